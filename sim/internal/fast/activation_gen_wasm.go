// Code generated from unroll/activation.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func activateTanh(l *Layer)
func activateReLU(l *Layer)
func activateLeakyReLU(l *Layer)
func activateSigmoid(l *Layer)
func activateSign(l *Layer)
func activateIdentity(l *Layer)
func logistic(l *Layer)
func compare(l *Layer, share float64)
func compareWithSlope(l *Layer, share float64)
