package fast

import "math"

// Limit is the size, about 10¹⁵, at which a parameter has diverged. Below it, seven layers still
// cannot overflow.
const Limit = 0x1p50

// Excess is not zero if a parameter has reached Limit. Unlike bools, these combine without a jump.
type Excess uint64

// ExcessIn returns the Excess of one parameter. NaN has some.
func ExcessIn(w float64) Excess { return Excess(math.Float64bits(w*(2/Limit)) >> 62 & 1) }

// These kernels take slices of one length, a multiple of Block. Those that are given the gradient
// g to use up leave it zero, ready for the next update.
var (
	// Descend sets w = w − rate·g, uses up g, and returns the Excess of w.
	Descend = descend
	// Penalise adds l1·sign(w) + l2·w to g.
	Penalise = penalise
	// Momentum sets v = keep·v + g, and then g = v.
	Momentum = momentum
	// Adam updates the moments m and v from g, and then sets g = m̂/(√v̂ + ε).
	Adam = adam
)

// AdamStep holds the constants of one of Adam's updates.
type AdamStep struct {
	Beta1, Beta2, Epsilon float64
	Unbias1, Unbias2      float64 // 1/(1−β₁ᵗ) and 1/(1−β₂ᵗ)
}

func descend(w, g []float64, rate float64) Excess {
	var excess Excess
	for i := range w {
		w[i] -= float64(rate * g[i])
		g[i] = 0
		excess |= ExcessIn(w[i])
	}
	return excess
}

func penalise(g, w []float64, l1, l2 float64) {
	for i, wi := range w {
		pull := float64(l2 * wi)
		if wi > 0 {
			pull += l1
		} else if wi < 0 {
			pull -= l1
		}
		g[i] += pull
	}
}

func momentum(g, v []float64, keep float64) {
	for i := range g {
		v[i] = float64(keep*v[i]) + g[i]
		g[i] = v[i]
	}
}

func adam(g, m, v []float64, c *AdamStep) {
	for i, gi := range g {
		m[i] = float64(c.Beta1*m[i]) + float64((1-c.Beta1)*gi)
		v[i] = float64(c.Beta2*v[i]) + float64((1-c.Beta2)*float64(gi*gi))
		g[i] = (m[i] * c.Unbias1) / (math.Sqrt(v[i]*c.Unbias2) + c.Epsilon)
	}
}

// FlushTiny zeroes values that are decaying towards the subnormal numbers, on which some
// processors are a hundred times slower.
func FlushTiny(values []float64) {
	for i, v := range values {
		if math.Abs(v) < 1e-150 {
			values[i] = 0
		}
	}
}
