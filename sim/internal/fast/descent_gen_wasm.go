// Code generated from unroll/descent.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func descendVector(weights, gradient []float64, rate float64) Overflow
func penaliseVector(gradient, weights []float64, l1, l2 float64)
func momentumVector(gradient, velocity []float64, keep float64)
func adamVector(gradient, first, second []float64, k *AdamStep)
