// Code generated from unroll/ink.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func sumInk4(sums, weights []float64, stride int, ink *Ink)
func addInk4(deltas, weights []float64, stride int, ink *Ink, inked []bool)
func stepInk4(deltas, weights []float64, stride int, ink *Ink, rate float64) Overflow
func sumInk16(sums, weights []float64, stride int, ink *Ink)
func addInk16(deltas, weights []float64, stride int, ink *Ink, inked []bool)
func stepInk16(deltas, weights []float64, stride int, ink *Ink, rate float64) Overflow
