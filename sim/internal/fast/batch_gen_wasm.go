// Code generated from unroll/batch.tmpl. DO NOT EDIT.

//go:build goexperiment.simd

package fast

func sum(l *Layer)
func propagate(l *Layer)
func propagateWide(l *Layer)
func accumulate(l *Layer, gradient *Weights)
