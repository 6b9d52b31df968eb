// Code generated from unroll/learn.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func climbTanh(l *Layer)
func climbReLU(l *Layer)
func climbLeakyReLU(l *Layer)
func climbSigmoid(l *Layer)
func climbSign(l *Layer)
func climbIdentity(l *Layer)
func judgeLogistic(l *Layer)
func stepDown(l, last *Layer, rate float64) Overflow
