package sim

import (
	"math"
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
//
// Another [Tie] lets a score of 0 pass for one of the labels.
type Perceptron struct {
	LearnerDefaults
	pauser
	data    Data
	eta     stepSize
	weights                  // w and b, summed in decimal as on paper
	alpha   []decimal.Number // for each point, the sum of η over its updates
	log     updateLog
	tie     Tie
	noBias  bool
	room    []float64 // for a picture, unpacked
}

// Test returns yᵢ(w·xᵢ + b), divided by the first η.
func (p *Perceptron) Test(i int) float64 {
	if p.data.Rows != nil {
		return p.data.Y[i] * p.scoreRow(p.data.Rows, i, p.room) // the same sum, without a picture's zeros
	}
	x, y := p.data.plainRow(i), p.data.Y[i]
	dot, size := 0.0, math.Abs(p.b.Hi)
	for j, w := range p.w {
		term := float64(w.Hi * x[j]) // wⱼxᵢⱼ
		dot += term
		size += math.Abs(term)
	}
	return y * vec.ZeroIfTie(dot+p.b.Hi, size, len(x), learnerSlack)
}

// Learn moves the plane towards point i.
func (p *Perceptron) Learn(i int) bool {
	x, y := p.data.row(i, p.room), p.data.Y[i]
	p.log.backup.copyFrom(p.weights)

	step := p.eta.times(y) // ηyᵢ
	for j := range p.w {
		if x[j] != 0 {
			p.w[j] = p.w[j].Plus(step.Times(decimal.Of(x[j]))) // w ← w + ηyᵢxᵢ
		}
	}
	if !p.noBias {
		p.b = p.b.Plus(step) // b ← b + ηyᵢ
	}

	if !p.inRange(&p.eta) {
		p.copyFrom(p.log.backup)
		return false
	}
	p.alpha[i] = p.alpha[i].Plus(p.eta.units) // αᵢ ← αᵢ + η
	p.log.record(i, keptRow{x, p.data.Rows}, y, p.eta.rate)
	return true
}

// NewPerceptron returns a perceptron at w = 0, b = 0.
func NewPerceptron(d Data, rate float64) *Perceptron {
	return &Perceptron{
		data: d, eta: newStepSize(rate), weights: newWeights(d.Dim), alpha: make([]decimal.Number, d.Len()),
		log: newUpdateLog(d.Dim), room: make([]float64, d.Dim),
	}
}

// Last returns the numbers of the latest update.
func (p *Perceptron) Last() Update { return p.log.update(p.weights, &p.eta) }

// Alpha returns αᵢ = nᵢη for each point, where nᵢ counts the updates on it.
func (p *Perceptron) Alpha() []float64 { return p.eta.values(p.alpha) }

// Current returns w and b.
func (p *Perceptron) Current() Plane { return p.plane(&p.eta) }

// Plane returns w and b.
func (p *Perceptron) Plane() Plane { return p.Current() }

// Model returns the Plane.
func (p *Perceptron) Model() Classifier { return p.Plane() }

// Tally measures the Plane against the training points.
func (p *Perceptron) Tally() Fit { return p.tie.Tally(p.Plane(), p.data) }

// Tie returns the rule for a score of 0.
func (p *Perceptron) Tie() Tie { return p.tie }

// SetTie chooses that rule, before training.
func (p *Perceptron) SetTie(t Tie) { p.tie = t }

// FreezeBias keeps b as it is from now on.
func (p *Perceptron) FreezeBias() bool {
	p.noBias = true
	return true
}

// Data returns the training points.
func (p *Perceptron) Data() Data { return p.data }

// SetPlane replaces w and b. It leaves α alone.
func (p *Perceptron) SetPlane(to Plane) {
	p.log.keepResult(p.weights)
	p.weights = weightsOf(to, &p.eta)
}

// SetRate changes η.
func (p *Perceptron) SetRate(rate float64) { p.eta.set(rate) }

// SetData replaces the points. The plane stays where it is, and each point keeps its α.
func (p *Perceptron) SetData(d Data, from []int) {
	p.data = d
	p.alpha = carried(p.alpha, from, d.Len())
}

// Clone returns an independent copy.
func (p *Perceptron) Clone() Learner { return p.clone() }

func (p *Perceptron) clone() *Perceptron {
	c := *p
	c.weights = p.weights.clone()
	c.alpha = slices.Clone(p.alpha)
	c.log = p.log.clone()
	c.room = slices.Clone(p.room)
	return &c
}
