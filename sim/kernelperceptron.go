package sim

import (
	"slices"

	"perceptronlab/sim/internal/decimal"
)

// KernelPerceptron is the dual form with a kernel in place of xⱼ·xᵢ, so its boundary can bend:
//
//	while some point has yᵢ(Σⱼ αⱼyⱼK(xⱼ, xᵢ) + b) ≤ 0:
//		αᵢ ← αᵢ + η
//		b ← b + ηyᵢ
//
// It keeps every point's sum up to date, so a test costs nothing and an update one row of kernels.
type KernelPerceptron struct {
	LearnerDefaults
	pauser
	data   Data
	kernel Kernel
	eta    stepSize
	alpha  []decimal.Number
	b      decimal.Number
	sums   []termSum // Σⱼ αⱼyⱼK(xⱼ, xᵢ) for each i
	reach  float64   // the largest K(xᵢ, xᵢ), which bounds every entry of the Gram matrix
	last   Update
	tie    Tie
	room   []float64 // for a picture, unpacked
}

// kernelCost is the work of one kernel beyond its features, in multiplications: an exponential and
// a careful sum.
const kernelCost = 30

// NewKernelPerceptron returns a kernel perceptron at α = 0, b = 0.
func NewKernelPerceptron(d Data, rate float64, k Kernel) *KernelPerceptron {
	return &KernelPerceptron{
		data: d, kernel: k, eta: newStepSize(rate), last: Update{Point: -1},
		alpha: make([]decimal.Number, d.Len()), sums: make([]termSum, d.Len()), reach: reachOf(k, d),
		room: make([]float64, d.Dim),
	}
}

func reachOf(k Kernel, d Data) (reach float64) {
	_ = d.EachRow(nil, func(_ int, x []float64) { reach = max(reach, k.At(x, x)) }) // only a Pace can stop it
	return reach
}

// Test returns yᵢf(xᵢ), divided by the first η.
func (p *KernelPerceptron) Test(i int) float64 {
	return p.data.Y[i] * p.sums[i].score(p.b.Hi, learnerSlack*p.kernel.roundings(p.data.Dim))
}

// Learn gives point i more say.
func (p *KernelPerceptron) Learn(i int) bool {
	x, y := p.data.Row(i), p.data.Y[i]
	step := p.eta.times(y)
	if !p.eta.fits(step.Hi * (1 + p.reach)) {
		return false
	}
	u := Update{Point: i, X: x, Y: y, Rate: p.eta.rate, Step: p.eta.rate * y}
	u.Score = p.score(i)
	u.Before = p.Current()

	p.alpha[i] = p.alpha[i].Plus(p.eta.units)
	p.b = p.b.Plus(step)
	p.addTerm(step.Hi, x)

	u.ScoreAfter = p.score(i)
	u.After = p.Current()
	p.last = u
	return true
}

// addTerm adds coefficient·K(x, xᵢ) to every point's sum.
func (p *KernelPerceptron) addTerm(coefficient float64, x []float64) {
	if rows := p.data.Rows; rows != nil {
		for i := range p.sums {
			p.pause(i)
			p.sums[i].add(float64(coefficient * p.kernel.At(x, rows.read(i, p.room))))
		}
		return
	}
	for i := range p.sums {
		p.pause(i)
		p.sums[i].add(float64(coefficient * p.kernel.At(x, p.data.plainRow(i))))
	}
}

func (p *KernelPerceptron) score(i int) float64 { return signed(p.data.Y[i], p.Test(i)*p.eta.unit.Hi) }

// Last returns the numbers of the latest update.
func (p *KernelPerceptron) Last() Update {
	u := p.last
	u.X = slices.Clone(u.X)
	return u
}

// Alpha returns αᵢ = nᵢη for each point, where nᵢ counts the updates on it.
func (p *KernelPerceptron) Alpha() []float64 { return p.eta.values(p.alpha) }

// Gram returns K(xᵢ, xⱼ), one entry of the kernel's Gram matrix.
func (p *KernelPerceptron) Gram(i, j int) float64 { return p.kernel.At(p.data.Row(i), p.data.Row(j)) }

// Sum returns the classifier learned so far.
func (p *KernelPerceptron) Sum() KernelSum {
	f := KernelSum{p.kernel, Data{Dim: p.data.Dim, Outputs: 1}, p.eta.value(p.b)}
	for i, alpha := range p.alpha {
		if alpha.Hi != 0 {
			f.Terms.X = append(f.Terms.X, p.data.Row(i)...)
			f.Terms.Y = append(f.Terms.Y, p.data.Y[i]*p.eta.value(alpha))
		}
	}
	return f
}

// Current returns b, with no w.
func (p *KernelPerceptron) Current() Plane { return Plane{B: p.eta.value(p.b)} }

// SetPlane does nothing, since there is no w.
func (*KernelPerceptron) SetPlane(Plane) {}

// Cost counts a row of kernels for each update, and no sum for a visit.
func (*KernelPerceptron) Cost(points, features int) (visit, update int) {
	return visitCost, points * (features + kernelCost)
}

// Model returns the Sum.
func (p *KernelPerceptron) Model() Classifier { return p.Sum() }

// Tally measures the Sum against the training points, without computing a kernel.
func (p *KernelPerceptron) Tally() Fit { return p.tie.fitOf(p.data, oneByOne(p.score)) }

// Tie returns the rule for a score of 0.
func (p *KernelPerceptron) Tie() Tie { return p.tie }

// SetTie chooses that rule, before training.
func (p *KernelPerceptron) SetTie(t Tie) { p.tie = t }

// Data returns the training points.
func (p *KernelPerceptron) Data() Data { return p.data }

// SetRate changes η.
func (p *KernelPerceptron) SetRate(rate float64) { p.eta.set(rate) }

// SetData replaces the points. There is no w to hold on to, so each term follows its point: it
// moves, changes sign or goes with it, and b stays Σ αᵢyᵢ. Each changed point costs a few updates.
func (p *KernelPerceptron) SetData(d Data, from []int) {
	old, oldAlpha := p.data, slices.Clone(p.alpha)
	p.data = d
	p.alpha = carried(p.alpha, from, d.Len())
	p.sums = carried(p.sums, from, d.Len())
	p.reach = reachOf(p.kernel, d)

	var changed []int
	for i := range d.Len() {
		was := formerRow(from, i, old.Len())
		if was >= 0 && old.Y[was] == d.Y[i] && slices.Equal(old.Row(was), d.Row(i)) {
			oldAlpha[was] = decimal.Number{} // its term stands
		} else {
			changed = append(changed, i)
		}
	}
	for was, alpha := range oldAlpha {
		p.shift(alpha.Signed(-old.Y[was]), old.Row(was))
	}
	for _, i := range changed {
		p.shift(p.alpha[i].Signed(d.Y[i]), d.Row(i))
	}
	for _, i := range changed {
		p.resum(i)
	}
}

// shift adds a whole term at x to f, with its share of b.
func (p *KernelPerceptron) shift(coefficient decimal.Number, x []float64) {
	if coefficient.Hi != 0 {
		p.b = p.b.Plus(coefficient)
		p.addTerm(coefficient.Hi, x)
	}
}

// resum computes point i's sum afresh.
func (p *KernelPerceptron) resum(i int) {
	p.sums[i] = termSum{}
	for j, alpha := range p.alpha {
		if alpha.Hi != 0 {
			p.sums[i].add(float64(alpha.Hi * p.data.Y[j] * p.Gram(j, i)))
		}
	}
}

// Clone returns an independent copy.
func (p *KernelPerceptron) Clone() Learner {
	c := *p
	c.alpha = slices.Clone(p.alpha)
	c.sums = slices.Clone(p.sums)
	c.room = slices.Clone(p.room)
	return &c
}
