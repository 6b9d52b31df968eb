package plot

import (
	"math"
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

// LinearPhases writes out the update that led to a state of a perceptron or of logistic
// regression. Before the first update it gives the rule alone.
func LinearPhases(l locale.Lang, s *run.State) []Phase {
	model := s.Settings().Model().Name
	u, made := s.LastUpdate()
	pick := Phase{l.T("phase.pick"), []string{l.T("phase.pick." + s.Settings().Get("order"))}}
	if s.Settings().Get("scale") != run.None { // so the card's numbers are not those on the plot
		pick.Title = l.T("phase.pick.scaled")
	}
	if made {
		pick.Lines[0] = accent("x = " + locale.Vector(u.X) + ",  y = " + locale.Signed(u.Y))
	}
	switch model {
	case run.Dual, run.Kernel:
		return []Phase{pick, dualTest(l, s, u, made), dualMove(l, s, u, made)}
	case run.Logistic:
		test := Phase{l.T("phase.weigh"), []string{"g = σ(−y (w·x + b))"}}
		if made {
			test.Lines = append(test.Lines, "= σ(−"+locale.Factor(u.Y)+" × ("+scoreSum(u)+"))",
				"= σ("+locale.Num(-u.Y*u.Score)+") = "+accent(locale.Num(u.Step/u.Rate/u.Y)))
		}
		return []Phase{pick, test, primalMove(l, u, made, "η g y")}
	}
	test := Phase{l.T("phase.test"), []string{l.T("phase.test.rule", "score", "y (w·x + b)")}}
	if made {
		test.Lines = []string{"y (w·x + b)", "= " + locale.Signed(u.Y) + " × (" + scoreSum(u) + ")", verdictLine(l, u)}
	}
	return []Phase{pick, test, primalMove(l, u, made, "η y")}
}

func scoreSum(u run.Update) string {
	var terms []string
	if len(u.X) > 4 {
		terms = []string{locale.Num(sim.Plane{W: u.Before.W}.Score(u.X))}
	} else {
		for j, x := range u.X {
			terms = append(terms, locale.Factor(u.Before.W[j])+"×"+locale.Factor(x))
		}
	}
	return strings.Join(append(terms, locale.Factor(u.Before.B)), " + ")
}

func verdictLine(l locale.Lang, u run.Update) string {
	return l.T("phase.test.mistake", "value", scene.ToneMistake.Mark(locale.Num(u.Y*u.Score)+" ≤ 0"))
}

func primalMove(l locale.Lang, u run.Update, made bool, step string) Phase {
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
	return move
}

func biasLine(u run.Update, step string) string {
	return "b ← b + " + accent(step) + " = " + locale.Num(u.Before.B) + " + " + accent(locale.Factor(u.Step)) + " = " + strong(locale.Num(u.After.B))
}

// GramOf returns a learner's inner product of two training rows, and its name.
func GramOf(s *run.State) (gram func(i, j int) float64, symbol string) {
	if kernel, ok := s.Learner().(*sim.KernelPerceptron); ok {
		return kernel.Gram, "K(xⱼ, x)"
	}
	return s.Train().Gram, "xⱼ·x"
}

func dualTest(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	gram, product := GramOf(s)
	score := "y (Σ αⱼ yⱼ " + product + " + b)"
	if !made {
		return Phase{l.T("phase.test"), []string{l.T("phase.test.rule", "score", score)}}
	}
	sum, terms := u.Score-u.Before.B, dualTerms(s, u, gram)
	if terms == nil {
		terms = []string{locale.Num(sum)}
	}
	return Phase{l.T("phase.test"), []string{
		score, "= " + locale.Signed(u.Y) + " × (" + strings.Join(terms, " + ") + " + " + locale.Factor(u.Before.B) + ")", verdictLine(l, u),
	}}
}

// dualTerms writes αⱼ × yⱼ × the product for each point that had any α before the update. It returns
// nil if they are many, or if an edit since means that they no longer add up to the score.
func dualTerms(s *run.State, u run.Update, gram func(i, j int) float64) (terms []string) {
	const most = 4
	alpha, train, sum, size := s.Alpha(), s.Train(), u.Before.B, math.Abs(u.Before.B)
	if u.Update.Point >= train.Len() {
		return nil
	}
	for row, point := range s.Rows() {
		a := alpha[point]
		if row == u.Update.Point {
			a -= u.Rate
		}
		if a > u.Rate*1e-9 {
			if len(terms) == most {
				return nil
			}
			product := gram(row, u.Update.Point)
			sum, size = sum+a*train.Y[row]*product, size+math.Abs(a*product)
			terms = append(terms, locale.Num(a)+"×"+locale.Factor(train.Y[row])+"×"+locale.Factor(product))
		}
	}
	if math.Abs(sum-u.Score) > 1e-9*size {
		return nil
	}
	return terms
}

func dualMove(l locale.Lang, s *run.State, u run.Update, made bool) Phase {
	if !made {
		return Phase{l.T("phase.count.rule"), []string{"αᵢ ← αᵢ + " + accent("η"), "b ← b + " + accent("η y")}}
	}
	name := "α" + locale.Subscript(u.Point+1)
	line := name + " ← " + name + " + " + accent("η")
	if alpha := s.Alpha(); u.Point < len(alpha) && alpha[u.Point] >= u.Rate {
		line += " = " + locale.Num(alpha[u.Point]-u.Rate) + " + " + accent(locale.Num(u.Rate)) + " = " + strong(locale.Num(alpha[u.Point]))
	}
	return Phase{l.T("phase.count", "rate", locale.Num(u.Rate)), []string{line, biasLine(u, "η y")}}
}
