package portable

import (
	"math"
	"math/rand/v2"
)

// Uniform draws evenly from [−limit, limit).
func Uniform(r *rand.Rand, limit float64) float64 {
	return float64((float64(r.Float64()) - 0.5) * (2 * limit))
}

// Normal draws from the standard normal distribution, by the Box–Muller transform.
func Normal(r *rand.Rand) float64 {
	radius := math.Sqrt(-2 * Log(1-float64(r.Float64())))
	return float64(radius * Cos(Uniform(r, math.Pi)))
}
