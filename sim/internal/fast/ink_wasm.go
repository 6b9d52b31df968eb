//go:build goexperiment.simd

package fast

// The loops of a tile, in ink_wasm.s.

func sumInk4(z, w []float64, stride int, ink *Ink)
func sumInk16(z, w []float64, stride int, ink *Ink)
func addInk4(delta, w []float64, stride int, ink *Ink, inked []bool)
func addInk16(delta, w []float64, stride int, ink *Ink, inked []bool)
func stepInk4(delta, w []float64, stride int, ink *Ink, rate float64) Overflow
func stepInk16(delta, w []float64, stride int, ink *Ink, rate float64) Overflow
