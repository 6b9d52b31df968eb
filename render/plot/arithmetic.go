package plot

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Phase is one of the three parts of an update, with its arithmetic.
type Phase struct {
	Title string
	Lines []string
}

var (
	accent = scene.ToneAccent.Mark
	strong = scene.ToneStrong.Mark
)

// Equation writes w·x + b = 0 with its numbers and the points' symbols, or as w·x if it has too many.
func Equation(l locale.Lang, plane sim.Plane, points *dataset.Set) string {
	return DerivedEquation(l, plane, points, nil)
}

// DerivedEquation is Equation for a plane over inputs that are made from the features.
func DerivedEquation(l locale.Lang, plane sim.Plane, points *dataset.Set, inputs []sim.Term) string {
	names := Names{points: points, terms: inputs}
	if !plane.Exists() {
		return l.T("plot.no-line", "b", locale.Num(plane.B))
	}
	if len(plane.W) > 4 {
		return "w·x " + signedTerm(plane.B, "") + " = 0"
	}
	var terms []string
	for j, w := range plane.W {
		if w != 0 {
			terms = append(terms, signedTerm(w, " "+names.Unit(Unit{Index: j})))
		}
	}
	if plane.B != 0 {
		terms = append(terms, signedTerm(plane.B, ""))
	}
	return joinTerms(terms) + " = 0"
}

// joinTerms writes signed terms as a sum.
func joinTerms(terms []string) string {
	text := strings.TrimPrefix(strings.Join(terms, " "), "+ ")
	if rest, negative := strings.CutPrefix(text, "− "); negative {
		return "−" + rest
	}
	return text
}

func signedTerm(value float64, symbol string) string {
	text := locale.Num(math.Abs(value)) + symbol
	if symbol != "" {
		text = strings.TrimPrefix(text, "1 ")
	}
	if value < 0 {
		return "− " + text
	}
	return "+ " + text
}

// card is the update that led to a state, if one was made, with all that is needed to write it out.
type card struct {
	Notation
	l    locale.Lang
	s    *run.State
	u    run.Update
	made bool
}

func (c card) say(key string, args ...any) string { return c.T(c.l, key, args...) }

// LinearPhases writes out the update that led to a state, on the card that its model names. Before
// the first update it gives the rule alone. After an edit it tells the update as it was made, and
// leaves out what the state no longer holds. A model with no such card gets one phase that says so.
func LinearPhases(l locale.Lang, s *run.State) []Phase {
	c := card{Notation: NotationOf(s.Settings()), l: l, s: s}
	c.u, c.made = s.LastUpdate()
	switch s.Settings().Model().Card {
	case run.PrimalCard:
		return []Phase{c.pick(), c.primalTest(), c.primalMove()}
	case run.DualCard:
		return []Phase{c.pick(), c.dualTest(), c.dualMove()}
	case run.LogisticCard:
		return []Phase{c.pick(), c.logisticTest(), c.primalMove()}
	case run.AdalineCard:
		return []Phase{c.pick(), c.adalineTest(), c.primalMove()}
	}
	return []Phase{{l.T("phase.none"), []string{l.T("phase.none.why", "model", s.Settings().Model().Name)}}}
}

func standardised(s *run.State) bool { return s.Inputs().Mean != nil }

func pickTitle(l locale.Lang, s *run.State) string {
	switch {
	case s.Settings().Curved():
		return l.T("phase.pick.derived")
	case standardised(s):
		return l.T("phase.pick.scaled")
	}
	return l.T("phase.pick")
}

// plottedAs says where a point is on the plot, if the learner saw it as other numbers, x.
func plottedAs(l locale.Lang, s *run.State, point int, x []float64) []string {
	if !standardised(s) && !s.Settings().Curved() || point < 0 || !slices.Equal(s.Inputs().Append(nil, s.Points().Row(point)), x) {
		return nil
	}
	return []string{l.T("phase.pick.plotted", "x", locale.Vector(s.Points().Row(point)))}
}

func (c card) pick() Phase {
	phase, u := Phase{Title: pickTitle(c.l, c.s)}, c.u
	switch {
	case !c.made && c.batches:
		phase.Lines = []string{c.say("phase.pick.batch")}
	case !c.made:
		phase.Lines = []string{c.say("phase.pick."+c.s.Settings().Get("order"), "y", c.Target())}
	default:
		phase.Lines = append(plottedAs(c.l, c.s, u.Point, u.X), accent("x = "+locale.Vector(u.X)+",  "+c.Target()+" = "+c.Label(u.Y)))
	}
	if u.Batch != nil {
		phase.Lines = slices.Insert(phase.Lines, 0, c.say("phase.pick.first-of", "count", locale.Count(len(u.Batch))))
	}
	return phase
}

func (c card) primalTest() Phase {
	if c.Binary {
		return c.binaryTest()
	}
	return c.marginTest("y "+c.ScoreFactor(), c.products)
}

// marginTest writes out y·score against 0. sum gives the numbers of the score, without b.
func (c card) marginTest(margin string, sum func() string) Phase {
	if !c.made {
		return Phase{c.say("phase.test"), []string{c.ruleLine(margin)}}
	}
	return Phase{c.say("phase.test"), []string{margin, "= " + locale.Signed(c.u.Y) + " × (" + c.withBias(sum()) + ")", c.verdictLine()}}
}

// binaryTest writes out the output y, which on a mistake is 1 − t. So η(t − y) is ηy of the signed form.
func (c card) binaryTest() Phase {
	if !c.made {
		return Phase{c.say("phase.test"), []string{c.say("phase.output.rule."+c.Tie.String(), "score", c.Score())}}
	}
	key, value := "phase.output", locale.Num(c.u.Score)
	switch {
	case c.u.Score > 0:
		value += " > 0"
	case c.u.Score < 0:
		value += " < 0"
	case c.Tie == sim.TieMistake:
		key = "phase.output.tie"
	}
	verdict := c.say(key, "value", scene.ToneMistake.Mark(value), "y", c.Label(-c.u.Y))
	return Phase{c.say("phase.test"), []string{c.Score(), "= " + c.withBias(c.products()), verdict}}
}

func (c card) logisticTest() Phase {
	name, factor, sign := "g = σ(−y "+c.ScoreFactor()+")", "−"+locale.Factor(c.u.Y)+" × ", -c.u.Y
	if c.Binary {
		name, factor, sign = "y = σ("+c.Score()+")", "", 1
	}
	test := Phase{c.say("phase.weigh"), []string{name}}
	if !c.made {
		return test
	}
	sum, z := c.withBias(c.products()), sign*c.u.Score
	if factor != "" {
		sum = factor + "(" + sum + ")"
	}
	test.Lines = append(test.Lines, "= σ("+sum+")", "= σ("+locale.Num(z)+") = "+accent(locale.Num(sim.Probability(z))))
	return test
}

func (c card) adalineTest() Phase {
	test := Phase{c.say("phase.weigh"), []string{"e = y − " + c.ScoreFactor()}}
	if c.made {
		test.Lines = append(test.Lines, "= "+locale.Signed(c.u.Y)+" − ("+c.withBias(c.products())+")", "= "+accent(locale.Num(c.u.Y-c.u.Score)))
	}
	return test
}

// products writes the numbers of w·x before the update.
func (c card) products() string { return dotSum(c.u.Before.W, c.u.X) }

func scoreSum(p sim.Plane, x []float64) string { return dotSum(p.W, x) + " + " + locale.Factor(p.B) }

func dotSum(w, x []float64) string {
	if len(x) > 4 {
		return locale.Num(sim.Plane{W: w}.Score(x))
	}
	terms := make([]string, len(w))
	for j := range w {
		terms[j] = locale.Factor(w[j]) + "×" + locale.Factor(x[j])
	}
	return strings.Join(terms, " + ")
}

func (c card) withBias(sum string) string { return c.plusBias(sum, locale.Factor(c.u.Before.B)) }

func (c card) ruleLine(margin string) string {
	if c.Tie != sim.TieMistake {
		return c.say("phase.test.rule.tie", "score", margin, "y", locale.Signed(-c.Tie.Excuses()))
	}
	return c.say("phase.test.rule", "score", margin)
}

func (c card) verdictLine() string {
	margin, mark := c.u.Y*c.u.Score, scene.ToneMistake.Mark
	switch {
	case c.Tie == sim.TieMistake:
		return c.say("phase.test.mistake", "value", mark(locale.Num(margin)+" ≤ 0"))
	case margin < 0:
		return c.say("phase.test.mistake", "value", mark(locale.Num(margin)+" < 0"))
	default:
		return c.say("phase.test.tie", "value", mark("0"), "y", locale.Signed(c.Tie.Predict(0)))
	}
}

func (c card) primalMove() Phase {
	u, lines := c.u, []string{"w ← w + " + accent(c.Step()+" x")}
	if !c.made {
		return Phase{c.say("phase.move.rule"), append(lines, c.biasLines()...)}
	}
	change := make([]float64, len(u.X))
	for j, x := range u.X {
		change[j] = u.Step * x
		if u.Batch != nil {
			change[j] = u.After.W[j] - u.Before.W[j]
		}
	}
	lines = append(lines, "= "+locale.Vector(u.Before.W)+" + "+accent(locale.Vector(change)), "= "+strong(locale.Vector(u.After.W)))
	lines = append(lines, c.biasLines()...)
	if standardised(c.s) && !c.Curved {
		after := c.s.InFileUnits(u.After)
		lines = append(lines, c.say("phase.move.plotted", "w", locale.Vector(after.W), "b", locale.Num(after.B)))
	}
	return Phase{c.say("phase.move", "rate", locale.Num(u.Rate)), lines}
}

// biasLines returns the update of b, or nothing if there is no bias.
func (c card) biasLines() []string {
	line := "b ← b + " + accent(c.Step())
	switch {
	case c.NoBias:
		return nil
	case c.made:
		line += " = " + locale.Num(c.u.Before.B) + " + " + accent(locale.Factor(c.u.Step)) + " = " + strong(locale.Num(c.u.After.B))
	}
	return []string{line}
}

func (c card) dualTest() Phase {
	_, product := GramOf(c.s)
	margin := "y (" + c.plusBias("Σ αⱼ yⱼ "+product, "b") + ")"
	if !c.made {
		return c.marginTest(margin, nil)
	}
	terms, whole := dualTerms(c.s, c.u)
	if !whole && c.s.Settings().Model().Linear { // w may hold more than the sum
		return c.primalTest()
	}
	return c.marginTest(margin, func() string {
		const most = 4
		if !whole || len(terms) == 0 || len(terms) > most {
			return locale.Num(c.u.Score - c.u.Before.B)
		}
		texts := make([]string, len(terms))
		for i, t := range terms {
			texts[i] = locale.Num(t.alpha) + "×" + locale.Factor(t.y) + "×" + locale.Factor(t.product)
		}
		return strings.Join(texts, " + ")
	})
}

// dualTerm is αⱼ yⱼ K(xⱼ, x).
type dualTerm struct{ alpha, y, product float64 }

// dualTerms returns a term for each point that had any α before the update, and whether they and b
// add up to the score that was tested. After an edit it returns none.
func dualTerms(s *run.State, u run.Update) (terms []dualTerm, whole bool) {
	if s.EditedSinceUpdate() {
		return nil, false
	}
	gram, _ := GramOf(s)
	sum, size := u.Before.B, math.Abs(u.Before.B)
	for row, alpha := range alphaBefore(s, u) {
		if alpha == 0 {
			continue
		}
		t := dualTerm{alpha, s.Train().Y[row], gram(row, u.Update.Point)}
		terms = append(terms, t)
		sum += t.alpha * t.y * t.product
		size += math.Abs(t.alpha * t.product)
	}
	return terms, math.Abs(sum-u.Score) <= 1e-9*size
}

// alphaBefore returns each training row's α before the last update, whose point must still be there.
func alphaBefore(s *run.State, u run.Update) []float64 {
	alpha, row := s.Learner().Alpha(), u.Update.Point
	alpha[row] -= u.Rate
	if alpha[row] < u.Rate*1e-9 { // only rounding is left
		alpha[row] = 0
	}
	return alpha
}

func (c card) dualMove() Phase {
	u, line := c.u, "αᵢ ← αᵢ + "+accent("η")
	if !c.made {
		return Phase{c.say("phase.count.rule"), append([]string{line}, c.biasLines()...)}
	}
	if u.Point >= 0 {
		name, before := "α"+locale.Subscript(u.Point+1), alphaBefore(c.s, u)[u.Update.Point]
		line = name + " ← " + name + " + " + accent("η") +
			" = " + locale.Num(before) + " + " + accent(locale.Num(u.Rate)) + " = " + strong(locale.Num(before+u.Rate))
	}
	return Phase{c.say("phase.count", "rate", locale.Num(u.Rate)), append([]string{line}, c.biasLines()...)}
}
