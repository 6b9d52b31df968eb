package sim

import (
	"math"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// Tie is the rule for a score of exactly 0.
//
// Under each rule a perceptron updates only where y·score ≤ 0, so Novikoff's bound holds for all of
// them. They also converge on the same points, since a small change of b takes a plane off the
// points of one class that lie on it. With no b they need not: see [Convention].
type Tie int

// The rules.
const (
	TieMistake  Tie = iota // it predicts +1, but is a mistake for either label
	TiePositive            // it predicts +1, and is a mistake only for the label −1
	TieNegative            // it predicts −1, and is a mistake only for the label +1
)

// Ties lists every rule.
var Ties = []Tie{TieMistake, TiePositive, TieNegative}

// String returns the name that settings use.
func (t Tie) String() string { return [...]string{"mistake", "positive", "negative"}[t] }

// Predict returns the label, ±1, that a score stands for.
func (t Tie) Predict(score float64) float64 {
	if score > 0 || score == 0 && t != TieNegative {
		return 1
	}
	return -1
}

// Excuses returns the label for which a score of 0 is no mistake, or 0 if there is none.
func (t Tie) Excuses() float64 { return [...]float64{0, 1, -1}[t] }

// Mistake reports whether a point is a mistake, from its label and its margin y·score.
func (t Tie) Mistake(y, margin float64) bool {
	return !(margin > 0) && (margin != 0 || y != t.Excuses())
}

// Tally measures a plane against d.
func (t Tie) Tally(p Plane, d Data) Fit {
	f, _ := t.Measure(p, d, nil) // only a Pace can stop it
	return f
}

// Measure is Tally at a pace. The only error is ErrStopped.
func (t Tie) Measure(p Plane, d Data, pace Pace) (Fit, error) {
	score := func(scores []float64, first int) { vec.Scores(scores, p.W, p.B, d.X[first*d.Dim:], d.Dim, planeSlack) }
	if d.Rows != nil {
		score = oneByOne(func(i int) float64 { return p.ScoreRow(&d, i) })
	}
	work := vec.Meter{Report: pace}
	f := t.fitOf(d, func(scores []float64, first int) {
		if work.Spend(len(scores)*d.Dim, float64(first)/float64(d.Len())) {
			score(scores, first)
		}
	})
	if work.Stopped() {
		return Fit{}, ErrStopped
	}
	f.Distance = p.distance(f.Loss)
	f.Margin = p.distance(f.FunctionalMargin)
	return f, nil
}

// IsMistake reports whether a learner's rule finds fault with training point i.
func IsMistake(l Rule, i int) bool {
	test := l.Test(i)
	return !(test > 0) && l.Tie().Mistake(l.Data().Y[i], test)
}

// sign is the activation Sign under the rule.
func (t Tie) sign(z float64) (a, slope float64) { return t.Predict(z), 0 }

// zeroTies makes each z of a layer that is 0 on paper exactly 0, as a Plane's score is.
func zeroTies(layer *fast.Layer) {
	for s := range layer.Samples() {
		x, z := layer.X.Row(s), layer.Z.Row(s)
		for j := range z {
			size := math.Abs(layer.B[j])
			for i := range x {
				size += math.Abs(float64(x[i] * layer.W.Row(i)[j]))
			}
			z[j] = vec.ZeroIfTie(z[j], size, len(x), planeSlack)
		}
	}
}
