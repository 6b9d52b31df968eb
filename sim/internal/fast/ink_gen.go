// Code generated from unroll/ink.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

func sumInk4(sums, weights []float64, stride int, ink *Ink) {
	z := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (0)*int(unsafe.Sizeof(sums[0]))))
	z0, z1 := z[0], z[1]
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		z0, z1 = z0.Add(x.Mul(w[0])), z1.Add(x.Mul(w[1]))
	}
	z[0], z[1] = z0, z1
}

func addInk4(deltas, weights []float64, stride int, ink *Ink, inked []bool) {
	delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1 := delta[0], delta[1]
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		w[0] = w[0].Add(x.Mul(d0))
		w[1] = w[1].Add(x.Mul(d1))
		inked[i] = true
	}
}

func stepInk4(deltas, weights []float64, stride int, ink *Ink, rate float64) Overflow {
	delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1 := delta[0], delta[1]
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	var seen archsimd.Uint64x2
	var stepped pair
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		stepped = w[0].Sub(eta.Mul(x.Mul(d0)))
		w[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[1].Sub(eta.Mul(x.Mul(d1)))
		w[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
	}
	return Overflow((seen.GetElem(0) | seen.GetElem(1)) >> 62 & 1)
}

func sumInk16(sums, weights []float64, stride int, ink *Ink) {
	z := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (0)*int(unsafe.Sizeof(sums[0]))))
	z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x.Mul(w[0])), z1.Add(x.Mul(w[1])), z2.Add(x.Mul(w[2])), z3.Add(x.Mul(w[3])), z4.Add(x.Mul(w[4])), z5.Add(x.Mul(w[5])), z6.Add(x.Mul(w[6])), z7.Add(x.Mul(w[7]))
	}
	z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = z0, z1, z2, z3, z4, z5, z6, z7
}

func addInk16(deltas, weights []float64, stride int, ink *Ink, inked []bool) {
	delta := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1, d2, d3, d4, d5, d6, d7 := delta[0], delta[1], delta[2], delta[3], delta[4], delta[5], delta[6], delta[7]
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		w[0] = w[0].Add(x.Mul(d0))
		w[1] = w[1].Add(x.Mul(d1))
		w[2] = w[2].Add(x.Mul(d2))
		w[3] = w[3].Add(x.Mul(d3))
		w[4] = w[4].Add(x.Mul(d4))
		w[5] = w[5].Add(x.Mul(d5))
		w[6] = w[6].Add(x.Mul(d6))
		w[7] = w[7].Add(x.Mul(d7))
		inked[i] = true
	}
}

func stepInk16(deltas, weights []float64, stride int, ink *Ink, rate float64) Overflow {
	delta := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1, d2, d3, d4, d5, d6, d7 := delta[0], delta[1], delta[2], delta[3], delta[4], delta[5], delta[6], delta[7]
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	var seen archsimd.Uint64x2
	var stepped pair
	where, levels, pixels := ink.Where, ink.Levels, len(ink.Where)
	for k := 0; k < pixels; k++ {
		i := int(where[k])
		x, w := archsimd.BroadcastFloat64x2(Greys[levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0]))))
		stepped = w[0].Sub(eta.Mul(x.Mul(d0)))
		w[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[1].Sub(eta.Mul(x.Mul(d1)))
		w[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[2].Sub(eta.Mul(x.Mul(d2)))
		w[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[3].Sub(eta.Mul(x.Mul(d3)))
		w[3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[4].Sub(eta.Mul(x.Mul(d4)))
		w[4], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[5].Sub(eta.Mul(x.Mul(d5)))
		w[5], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[6].Sub(eta.Mul(x.Mul(d6)))
		w[6], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		stepped = w[7].Sub(eta.Mul(x.Mul(d7)))
		w[7], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
	}
	return Overflow((seen.GetElem(0) | seen.GetElem(1)) >> 62 & 1)
}
