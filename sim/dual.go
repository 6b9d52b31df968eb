package sim

import (
	"math"

	"perceptronlab/sim/internal/decimal"
)

// Dual is the perceptron in its dual form, which counts updates instead of moving weights:
//
//	α ← 0, b ← 0
//	while some point has yᵢ(Σⱼ αⱼyⱼ xⱼ·xᵢ + b) ≤ 0:
//		αᵢ ← αᵢ + η
//		b ← b + ηyᵢ
//
// The sum over j equals w·xᵢ for w = Σ αⱼyⱼxⱼ. Dual keeps that w up to date and tests with it, so
// it needs no n × n Gram matrix and makes exactly the primal form's updates. [Dual.Terms] gives the
// same score the long way, and [KernelPerceptron] has only the long way.
type Dual struct{ *Perceptron }

// NewDual returns a dual perceptron at α = 0, b = 0.
func NewDual(d Data, rate float64) *Dual { return &Dual{NewPerceptron(d, rate)} }

// Terms returns αⱼyⱼ xⱼ·xᵢ for every j. Point i's score is their sum, plus Σ αⱼyⱼ, plus its score
// under the Remainder.
func (d *Dual) Terms(i int) []float64 {
	terms := d.Alpha()
	for j, alpha := range terms {
		terms[j] = signed(d.data.Y[j], alpha*d.data.Gram(j, i))
	}
	return terms
}

// Rebuilt returns Σ αᵢyᵢxᵢ and Σ αᵢyᵢ over the points as they are now.
func (d *Dual) Rebuilt() Plane { return d.rebuilt().plane(&d.eta) }

// Remainder returns the w₀ and b₀ in w = w₀ + Σ αᵢyᵢxᵢ, b = b₀ + Σ αᵢyᵢ. They are exactly 0 until the
// plane is set by hand, or a point with α > 0 is moved, relabelled or erased.
func (d *Dual) Remainder() Plane {
	rest := d.rebuilt()
	for j, sum := range rest.exact {
		difference := d.w.exact[j].Plus(sum.Signed(-1))
		if math.Abs(difference.Hi) < 1e-18*d.termSize(j) {
			difference = decimal.Number{} // the two sums were only rounded in different orders
		}
		rest.put(j, difference)
	}
	return rest.plane(&d.eta)
}

func (d *Dual) rebuilt() weights {
	sum := newWeights(d.data.Dim)
	for i, alpha := range d.alpha {
		if alpha.Hi != 0 {
			sum.setSum(sum, alpha.Signed(d.data.Y[i]), d.data.Row(i))
		}
	}
	return sum
}

// termSize returns Σ αᵢ|xᵢⱼ|, where the feature after the last is the 1 that goes with b.
func (d *Dual) termSize(j int) float64 {
	size := 0.0
	for i, alpha := range d.alpha {
		if j < d.data.Dim {
			size += float64(alpha.Hi * math.Abs(d.data.X[i*d.data.Dim+j]))
		} else {
			size += alpha.Hi
		}
	}
	return size
}

// Clone returns an independent copy.
func (d *Dual) Clone() Learner { return &Dual{d.clone()} }

// Gram returns xᵢ·xⱼ, one entry of the Gram matrix.
func (d Data) Gram(i, j int) float64 { return Plane{W: d.Row(i)}.Score(d.Row(j)) }
