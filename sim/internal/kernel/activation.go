package kernel

import "perceptronlab/sim/internal/portable"

// Leak is the slope of the leaky ReLU below zero.
const Leak = 0.01

// The activation functions set a = f(z). Their Back partners multiply delta by f′(z), which each
// works out from a.
var (
	Tanh, TanhBack       = each(portable.Tanh), timesEach(func(a float64) float64 { return 1 - float64(a*a) })
	Sigmoid, SigmoidBack = each(portable.Sigmoid), timesEach(func(a float64) float64 { return a * (1 - a) })
	ReLU, ReLUBack       = rectifier(0)
	Leaky, LeakyBack     = rectifier(Leak)
	Sign, SignBack       = each(sign), timesEach(func(float64) float64 { return 0 })
	Linear, LinearBack   = each(func(z float64) float64 { return z }), func(_, _ *Matrix) {}
)

// Residual sets delta = scale·(a − target).
var Residual = residual

func residual(delta, a, target *Matrix, scale float64) {
	for i, ai := range a.used() {
		delta.Data[i] = scale * (ai - target.Data[i])
	}
}

func each(f func(z float64) float64) func(a, z *Matrix) {
	return func(a, z *Matrix) {
		for s := range z.Rows {
			row := a.Row(s)
			for j, zj := range z.Row(s) {
				row[j] = f(zj)
			}
		}
	}
}

func timesEach(slope func(a float64) float64) func(delta, a *Matrix) {
	return func(delta, a *Matrix) {
		for i, ai := range a.used() {
			delta.Data[i] *= slope(ai)
		}
	}
}

// rectifier returns the kernels of a function whose slope is 1 above zero and leak elsewhere.
func rectifier(leak float64) (forward, back func(_, _ *Matrix)) {
	slope := func(z float64) float64 {
		if z > 0 {
			return 1
		}
		return leak
	}
	return each(func(z float64) float64 { return z * slope(z) }), timesEach(slope)
}

func sign(z float64) float64 {
	if z >= 0 {
		return 1
	}
	return -1
}
