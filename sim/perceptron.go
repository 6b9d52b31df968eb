package sim

import (
	"slices"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/vec"
)

// Perceptron is Rosenblatt's algorithm in its primal form:
//
//	w ← 0, b ← 0
//	while some point has yᵢ(w·xᵢ + b) ≤ 0:
//		w ← w + ηyᵢxᵢ
//		b ← b + ηyᵢ
type Perceptron struct {
	data  Data
	eta   stepSize
	w     weights          // w and b
	alpha []decimal.Number // for each point, the sum of η over its updates

	last          Update
	before, spare weights // w before the last update, and room for the next
}

// NewPerceptron returns a perceptron at w = 0, b = 0.
func NewPerceptron(d Data, rate float64) *Perceptron {
	return &Perceptron{
		data: d, eta: newStepSize(rate), w: newWeights(d.Dim), alpha: make([]decimal.Number, d.Len()),
		last: Update{Point: -1}, before: newWeights(d.Dim), spare: newWeights(d.Dim),
	}
}

// Test returns yᵢ(w·xᵢ + b), divided by the first η.
func (p *Perceptron) Test(i int) float64 { return p.data.Y[i] * p.w.score(p.data.Row(i)) }

// Learn moves the plane towards point i.
func (p *Perceptron) Learn(i int) bool {
	x, y := p.data.Row(i), p.data.Y[i]
	next := p.spare
	next.setSum(p.w, p.eta.times(y), x) // (w, b) + ηy(x, 1)
	if !p.eta.fits(vec.MaxAbs(next.rounded)) {
		return false
	}
	p.w, p.before, p.spare = next, p.w, p.before
	p.alpha[i] = p.alpha[i].Plus(p.eta.units)
	p.last.Point, p.last.X, p.last.Y, p.last.Rate = i, x, y, p.eta.rate
	return true
}

// Last returns the numbers of the latest update.
func (p *Perceptron) Last() Update {
	u := p.last
	if u.Point < 0 {
		return u
	}
	eta, after := p.eta, newWeights(len(u.X))
	eta.set(u.Rate)
	after.setSum(p.before, eta.times(u.Y), u.X)
	u.X, u.Step = slices.Clone(u.X), u.Rate*u.Y
	u.Before, u.After = p.before.plane(&eta), after.plane(&eta)
	u.Score, u.ScoreAfter = u.Before.Score(u.X), u.After.Score(u.X)
	return u
}

// Alpha returns αᵢ = nᵢη for each point, where nᵢ counts the updates on it.
func (p *Perceptron) Alpha() []float64 { return p.eta.values(p.alpha) }

// Current returns w and b.
func (p *Perceptron) Current() Plane { return p.w.plane(&p.eta) }

// Plane returns w and b.
func (p *Perceptron) Plane() Plane { return p.Current() }

// Model returns the Plane.
func (p *Perceptron) Model() Classifier { return p.Plane() }

// Tally measures the Plane against the training points.
func (p *Perceptron) Tally() Fit { return p.Plane().Tally(p.data) }

// Data returns the training points.
func (p *Perceptron) Data() Data { return p.data }

// SetPlane replaces w and b. It leaves α alone.
func (p *Perceptron) SetPlane(to Plane) { p.w.setPlane(to, &p.eta) }

// SetRate changes η.
func (p *Perceptron) SetRate(rate float64) { p.eta.set(rate) }

// SetData replaces the points. The plane stays where it is, and each point keeps its α.
func (p *Perceptron) SetData(d Data, from []int) {
	p.data, p.alpha = d, carried(p.alpha, from, d.Len())
}

// Clone returns an independent copy.
func (p *Perceptron) Clone() Learner { return p.clone() }

func (p *Perceptron) clone() *Perceptron {
	c := *p
	c.w, c.before, c.spare, c.alpha = p.w.clone(), p.before.clone(), p.spare.clone(), slices.Clone(p.alpha)
	return &c
}
