// Code generated from unroll/learn.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func climbTanh(l *Layer)
func learnEachTanh(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func climbReLU(l *Layer)
func learnEachReLU(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func climbLeakyReLU(l *Layer)
func learnEachLeakyReLU(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func climbSigmoid(l *Layer)
func learnEachSigmoid(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func climbSign(l *Layer)
func learnEachSign(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func climbIdentity(l *Layer)
func learnEachIdentity(l *Layer, inputs, targets []float64, rows []int, rate float64) int
func judgeLogistic(l *Layer)
func stepDown(l, last *Layer, rate float64) Overflow
