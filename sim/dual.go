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
func (d *Dual) Rebuilt() Plane {
	sum, _ := d.rebuilt()
	return sum.plane(&d.eta)
}

// Remainder returns the w₀ and b₀ in w = w₀ + Σ αᵢyᵢxᵢ, b = b₀ + Σ αᵢyᵢ. They are exactly 0 until the
// plane is set by hand, or a point with α > 0 is moved, relabelled or erased.
func (d *Dual) Remainder() Plane {
	sum, size := d.rebuilt()
	rest := newWeights(d.data.Dim)
	for j := range rest.w {
		rest.w[j] = leftOver(d.w[j], sum.w[j], size.W[j])
	}
	rest.b = leftOver(d.b, sum.b, size.B)
	return rest.plane(&d.eta)
}

// rebuilt returns the two sums, and the same sums of their terms' absolute values.
func (d *Dual) rebuilt() (sum weights, size Plane) {
	sum = newWeights(d.data.Dim)
	size = Plane{W: make([]float64, d.data.Dim)}
	for i, alpha := range d.alpha {
		if alpha.Hi == 0 {
			continue
		}
		step := alpha.Signed(d.data.Y[i]) // αᵢyᵢ
		for j, x := range d.data.Row(i) {
			sum.w[j] = sum.w[j].Plus(step.Times(decimal.Of(x)))
			size.W[j] += float64(alpha.Hi * math.Abs(x))
		}
		if !d.noBias {
			sum.b = sum.b.Plus(step)
			size.B += alpha.Hi
		}
	}
	return sum, size
}

// leftOver returns whole − part, or 0 if they are one sum of that size, rounded in different orders.
func leftOver(whole, part decimal.Number, size float64) decimal.Number {
	rest := whole.Plus(part.Signed(-1))
	if math.Abs(rest.Hi) < 1e-18*size {
		return decimal.Number{}
	}
	return rest
}

// Clone returns an independent copy.
func (d *Dual) Clone() Learner { return &Dual{d.clone()} }

// Gram returns xᵢ·xⱼ, one entry of the Gram matrix.
func (d Data) Gram(i, j int) float64 { return Plane{W: d.Row(i)}.Score(d.Row(j)) }
