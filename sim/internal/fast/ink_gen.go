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
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
		z0, z1 = z0.Add(x.Mul(w[0])), z1.Add(x.Mul(w[1]))
	}
	z[0], z[1] = z0, z1
}

func addInk4(deltas, weights []float64, stride int, ink *Ink, inked []bool) {
	delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1 := delta[0], delta[1]
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
		w[0] = w[0].Add(x.Mul(d0))
		w[1] = w[1].Add(x.Mul(d1))
		inked[i] = true
	}
}

func stepInk4(deltas, weights []float64, stride int, ink *Ink, rate float64) Overflow {
	delta, eta, scale := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0])))), archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	d0, d1 := delta[0], delta[1]
	var seen archsimd.Uint64x2
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
		v0 := w[0].Sub(eta.Mul(x.Mul(d0)))
		w[0], seen = v0, seen.Or(v0.Mul(scale).ToBits())
		v1 := w[1].Sub(eta.Mul(x.Mul(d1)))
		w[1], seen = v1, seen.Or(v1.Mul(scale).ToBits())
	}
	return overflowOf(seen)
}

func sumInk16(sums, weights []float64, stride int, ink *Ink) {
	z := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (0)*int(unsafe.Sizeof(sums[0]))))
	z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x.Mul(w[0])), z1.Add(x.Mul(w[1])), z2.Add(x.Mul(w[2])), z3.Add(x.Mul(w[3])), z4.Add(x.Mul(w[4])), z5.Add(x.Mul(w[5])), z6.Add(x.Mul(w[6])), z7.Add(x.Mul(w[7]))
	}
	z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = z0, z1, z2, z3, z4, z5, z6, z7
}

func addInk16(deltas, weights []float64, stride int, ink *Ink, inked []bool) {
	delta := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
	d0, d1, d2, d3, d4, d5, d6, d7 := delta[0], delta[1], delta[2], delta[3], delta[4], delta[5], delta[6], delta[7]
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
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
	delta, eta, scale := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0])))), archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	d0, d1, d2, d3, d4, d5, d6, d7 := delta[0], delta[1], delta[2], delta[3], delta[4], delta[5], delta[6], delta[7]
	var seen archsimd.Uint64x2
	for k, i := range ink.Where {
		x, w := archsimd.BroadcastFloat64x2(Greys[ink.Levels[k]]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (int(i)*stride)*int(unsafe.Sizeof(weights[0]))))
		v0 := w[0].Sub(eta.Mul(x.Mul(d0)))
		w[0], seen = v0, seen.Or(v0.Mul(scale).ToBits())
		v1 := w[1].Sub(eta.Mul(x.Mul(d1)))
		w[1], seen = v1, seen.Or(v1.Mul(scale).ToBits())
		v2 := w[2].Sub(eta.Mul(x.Mul(d2)))
		w[2], seen = v2, seen.Or(v2.Mul(scale).ToBits())
		v3 := w[3].Sub(eta.Mul(x.Mul(d3)))
		w[3], seen = v3, seen.Or(v3.Mul(scale).ToBits())
		v4 := w[4].Sub(eta.Mul(x.Mul(d4)))
		w[4], seen = v4, seen.Or(v4.Mul(scale).ToBits())
		v5 := w[5].Sub(eta.Mul(x.Mul(d5)))
		w[5], seen = v5, seen.Or(v5.Mul(scale).ToBits())
		v6 := w[6].Sub(eta.Mul(x.Mul(d6)))
		w[6], seen = v6, seen.Or(v6.Mul(scale).ToBits())
		v7 := w[7].Sub(eta.Mul(x.Mul(d7)))
		w[7], seen = v7, seen.Or(v7.Mul(scale).ToBits())
	}
	return overflowOf(seen)
}
