// Package elementary lends the simulator's exp, log and their kin to arithmetic outside it. Unlike
// package math's, they give the same bits on every platform.
package elementary

import (
	"math"

	"perceptronlab/sim/internal/portable"
)

// Exp returns eˣ.
func Exp(x float64) float64 { return portable.Exp(x) }

// Log returns the natural logarithm of x.
func Log(x float64) float64 { return portable.Log(x) }

// Log1p returns ln(1 + x), keeping the digits of a small x.
func Log1p(x float64) float64 {
	if x > 1<<53 {
		return portable.Log(x)
	}
	return portable.Log1p(x)
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 { return portable.Tanh(x) }

// Sigmoid returns 1/(1+e⁻ˣ).
func Sigmoid(x float64) float64 { return portable.Sigmoid(x) }

// Sin returns the sine of x.
func Sin(x float64) float64 { return portable.Sin(x) }

// Cos returns the cosine of x.
func Cos(x float64) float64 { return portable.Cos(x) }

// Pow returns xʸ.
func Pow(x, y float64) float64 {
	if y == 2 {
		return x * x
	}
	whole, fraction := math.Modf(y)
	if fraction == 0 || y == 0.5 || math.IsInf(y, 0) || !(x > 0 && x != 1 && x <= math.MaxFloat64) {
		return math.Pow(x, y) // it needs no exp or log for these
	}
	return math.Pow(x, whole) * Exp(float64(fraction*Log(x)))
}
