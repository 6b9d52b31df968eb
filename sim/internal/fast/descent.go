package fast

import "math"

// Limit is the size, about 10¹⁵, at which a parameter has diverged. Below it, seven layers still
// cannot overflow a float64.
const Limit = 0x1p50

// Overflow is not zero if a parameter has reached Limit. Unlike bools, these combine without a jump.
type Overflow uint64

// OverflowIn returns the Overflow of one parameter. NaN has one.
func OverflowIn(w float64) Overflow { return Overflow(math.Float64bits(w*(2/Limit)) >> 62 & 1) }

// StepRow sets w ← w − ηxδ, for the weights of one input.
func StepRow(w []float64, x float64, delta []float64, rate float64) Overflow {
	var overflow Overflow
	w = w[:len(delta)]
	for j, d := range delta {
		w[j] -= float64(rate * (x * d))
		overflow |= OverflowIn(w[j])
	}
	return overflow
}

// Rules holds the optimisers' loops. They take slices of one length, a multiple of Block.
type Rules struct {
	Penalise func(g, w []float64, l1, l2 float64)
	Momentum func(g, v []float64, mu float64)
	Adam     func(g, m, v []float64, c *AdamStep)
	Descend  func(w, g []float64, rate float64) Overflow
}

// VectorRules is nil where there are no vector instructions.
var VectorRules *Rules

// AdamStep holds the constants of one of Adam's updates.
type AdamStep struct {
	Beta1, Beta2, Epsilon float64
	Unbias1, Unbias2      float64 // 1/(1−β₁ᵗ) and 1/(1−β₂ᵗ)
}
