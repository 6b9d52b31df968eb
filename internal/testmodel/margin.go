// Package testmodel adds a model that the product lacks, by the recipe in docs/architecture.md, so
// that tests can see what the rest of the program makes of one.
package testmodel

import (
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Margin is the y(w·x + b) up to which the margin perceptron goes on learning.
const Margin = 1

// marginPerceptron is the perceptron with a stricter test:
//
//	while some point has yᵢ(w·xᵢ + b) ≤ Margin:
//		w ← w + ηyᵢxᵢ
//		b ← b + ηyᵢ
type marginPerceptron struct{ sim.Learner }

// NewMarginPerceptron returns a margin perceptron at w = 0, b = 0.
func NewMarginPerceptron(d sim.Data, rate float64) sim.Learner {
	return marginPerceptron{sim.NewPerceptron(d, rate)}
}

func (p marginPerceptron) Test(i int) float64 {
	d := p.Data()
	return p.Current().FunctionalMargin(d.Row(i), d.Y[i]) - Margin
}

func (p marginPerceptron) Clone() sim.Learner { return marginPerceptron{p.Learner.Clone()} }

// AddMargin makes the margin perceptron the model "margin" until the test ends. No other test may
// run meanwhile.
func AddMargin(t testing.TB) {
	t.Cleanup(run.Register(&run.Model{
		Name: "margin", Linear: true, Perceptron: true, NeedsSeparable: true,
		New:      func(d sim.Data, s run.Settings) sim.Learner { return NewMarginPerceptron(d, s.Float("rate")) },
		Patience: run.Patience{Least: 200, PerPoint: 5},
	}))
}
