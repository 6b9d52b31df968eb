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
	if !plane.Exists() {
		return l.T("plot.no-line", "b", locale.Num(plane.B))
	}
	if len(plane.W) > 4 {
		return "w·x " + signedTerm(plane.B, "") + " = 0"
	}
	var terms []string
	for j, w := range plane.W {
		if w != 0 {
			terms = append(terms, signedTerm(w, " "+points.Symbol(j)))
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

// LinearPhases writes out the update that led to a state, on the card that its model names. Before
// the first update it gives the rule alone. After an edit it tells the update as it was made, and
// leaves out what the state no longer holds. A model with no such card gets one phase that says so.
func LinearPhases(l locale.Lang, s *run.State) []Phase {
	u, made := s.LastUpdate()
	switch s.Settings().Model().Card {
	case run.PrimalCard:
		return []Phase{pick(l, s, u, made), primalTest(l, s, u, made), primalMove(l, s, u, made, "η y")}
	case run.DualCard:
		return []Phase{pick(l, s, u, made), dualTest(l, s, u, made), dualMove(l, s, u, made)}
	case run.LogisticCard:
		return []Phase{pick(l, s, u, made), logisticTest(l, u, made), primalMove(l, s, u, made, "η g y")}
	}
	return []Phase{{l.T("phase.none"), []string{l.T("phase.none.why", "model", s.Settings().Model().Name)}}}
}

func standardised(s *run.State) bool { return s.Inputs().Mean != nil }

func pickTitle(l locale.Lang, s *run.State) string {
	if standardised(s) {
		return l.T("phase.pick.scaled")
	}
	return l.T("phase.pick")
}

// plottedAs says where a point is on the plot, if the learner saw it as other numbers, x.
func plottedAs(l locale.Lang, s *run.State, point int, x []float64) []string {
	if !standardised(s) || point < 0 || !slices.Equal(s.Inputs().Append(nil, s.Points().Row(point)), x) {
		return nil
	}
	return []string{l.T("phase.pick.plotted", "x", locale.Vector(s.Points().Row(point)))}
}

func pick(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	phase := Phase{Title: pickTitle(l, s)}
	if !made {
		phase.Lines = []string{l.T("phase.pick." + s.Settings().Get("order"))}
		return phase
	}
	phase.Lines = append(plottedAs(l, s, u.Point, u.X), accent("x = "+locale.Vector(u.X)+",  y = "+locale.Signed(u.Y)))
	return phase
}

func primalTest(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	const score = "y (w·x + b)"
	if !made {
		return Phase{l.T("phase.test"), []string{ruleLine(l, s, score)}}
	}
	return Phase{l.T("phase.test"), []string{score, "= " + locale.Signed(u.Y) + " × (" + scoreSum(u.Before, u.X) + ")", verdictLine(l, s, u)}}
}

func logisticTest(l locale.Lang, u run.Update, made bool) Phase {
	test := Phase{l.T("phase.weigh"), []string{"g = σ(−y (w·x + b))"}}
	if made {
		test.Lines = append(test.Lines, "= σ(−"+locale.Factor(u.Y)+" × ("+scoreSum(u.Before, u.X)+"))",
			"= σ("+locale.Num(-u.Y*u.Score)+") = "+accent(locale.Num(u.Step/u.Rate/u.Y)))
	}
	return test
}

func scoreSum(p sim.Plane, x []float64) string {
	var terms []string
	if len(x) > 4 {
		terms = []string{locale.Num(sim.Plane{W: p.W}.Score(x))}
	} else {
		for j, w := range p.W {
			terms = append(terms, locale.Factor(w)+"×"+locale.Factor(x[j]))
		}
	}
	return strings.Join(append(terms, locale.Factor(p.B)), " + ")
}

func ruleLine(l locale.Lang, s *run.State, score string) string {
	if tie := s.Settings().Tie(); tie != sim.TieMistake {
		return l.T("phase.test.rule.tie", "score", score, "y", locale.Signed(-tie.Excuses()))
	}
	return l.T("phase.test.rule", "score", score)
}

func verdictLine(l locale.Lang, s *run.State, u run.Update) string {
	margin, mark := locale.Num(u.Y*u.Score), scene.ToneMistake.Mark
	switch tie := s.Settings().Tie(); {
	case tie == sim.TieMistake:
		return l.T("phase.test.mistake", "value", mark(margin+" ≤ 0"))
	case u.Y*u.Score < 0:
		return l.T("phase.test.mistake", "value", mark(margin+" < 0"))
	default:
		return l.T("phase.test.tie", "value", mark("0"), "y", locale.Signed(tie.Predict(0)))
	}
}

func primalMove(l locale.Lang, s *run.State, u run.Update, made bool, step string) Phase {
	move := Phase{l.T("phase.move", "rate", locale.Num(u.Rate)), []string{"w ← w + " + accent(step+" x")}}
	if !made {
		return Phase{l.T("phase.move.rule"), append(move.Lines, "b ← b + "+accent(step))}
	}
	change := make([]float64, len(u.X))
	for j, x := range u.X {
		change[j] = u.Step * x
	}
	move.Lines = append(move.Lines,
		"= "+locale.Vector(u.Before.W)+" + "+accent(locale.Vector(change)),
		"= "+strong(locale.Vector(u.After.W)),
		biasLine(u, step))
	if standardised(s) {
		after := s.InFileUnits(u.After)
		move.Lines = append(move.Lines, l.T("phase.move.plotted", "w", locale.Vector(after.W), "b", locale.Num(after.B)))
	}
	return move
}

func biasLine(u run.Update, step string) string {
	return "b ← b + " + accent(step) + " = " + locale.Num(u.Before.B) + " + " + accent(locale.Factor(u.Step)) + " = " + strong(locale.Num(u.After.B))
}

func dualTest(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	_, product := GramOf(s)
	score := "y (Σ αⱼ yⱼ " + product + " + b)"
	if !made {
		return Phase{l.T("phase.test"), []string{ruleLine(l, s, score)}}
	}
	const most = 4
	terms, whole := dualTerms(s, u)
	if !whole && s.Settings().Model().Linear { // w may hold more than the sum
		return primalTest(l, s, u, made)
	}
	sum := locale.Num(u.Score - u.Before.B)
	if whole && len(terms) > 0 && len(terms) <= most {
		texts := make([]string, len(terms))
		for i, t := range terms {
			texts[i] = locale.Num(t.alpha) + "×" + locale.Factor(t.y) + "×" + locale.Factor(t.product)
		}
		sum = strings.Join(texts, " + ")
	}
	return Phase{l.T("phase.test"), []string{
		score, "= " + locale.Signed(u.Y) + " × (" + sum + " + " + locale.Factor(u.Before.B) + ")", verdictLine(l, s, u),
	}}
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

func dualMove(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	line := "αᵢ ← αᵢ + " + accent("η")
	if !made {
		return Phase{l.T("phase.count.rule"), []string{line, "b ← b + " + accent("η y")}}
	}
	if u.Point >= 0 {
		name, before := "α"+locale.Subscript(u.Point+1), alphaBefore(s, u)[u.Update.Point]
		line = name + " ← " + name + " + " + accent("η") +
			" = " + locale.Num(before) + " + " + accent(locale.Num(u.Rate)) + " = " + strong(locale.Num(before+u.Rate))
	}
	return Phase{l.T("phase.count", "rate", locale.Num(u.Rate)), []string{line, biasLine(u, "η y")}}
}
