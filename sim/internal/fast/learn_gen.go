// Code generated from unroll/learn.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

func climbTanh(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					{
						y := z0.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[0], slope[0] = y, c.one.Sub(y.Mul(y))
					}
					{
						y := z1.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[1], slope[1] = y, c.one.Sub(y.Mul(y))
					}
					{
						y := z2.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[2], slope[2] = y, c.one.Sub(y.Mul(y))
					}
					{
						y := z3.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[3], slope[3] = y, c.one.Sub(y.Mul(y))
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					{
						y := z0.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[0], slope[0] = y, c.one.Sub(y.Mul(y))
					}
					{
						y := z1.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[1], slope[1] = y, c.one.Sub(y.Mul(y))
					}
					{
						y := z2.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						below, above := s.Sub(c.one), s.Add(c.one)
						y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
						a[2], slope[2] = y, c.one.Sub(y.Mul(y))
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				{
					y := z0.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					below, above := s.Sub(c.one), s.Add(c.one)
					y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
					a[0], slope[0] = y, c.one.Sub(y.Mul(y))
				}
				{
					y := z1.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					below, above := s.Sub(c.one), s.Add(c.one)
					y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
					a[1], slope[1] = y, c.one.Sub(y.Mul(y))
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				{
					y := z0.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					below, above := s.Sub(c.one), s.Add(c.one)
					y = below.Mul(q).Add(above.Mul(p)).Div(above.Mul(q).Add(below.Mul(p)))
					a[0], slope[0] = y, c.one.Sub(y.Mul(y))
				}
			}
		}
	}
}

// learnEachTanh is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachTanh(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbTanh(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func climbReLU(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					var zero pair
					{
						on := z0.Greater(zero)
						a[0], slope[0] = z0.Masked(on), c.one.Masked(on)
					}
					{
						on := z1.Greater(zero)
						a[1], slope[1] = z1.Masked(on), c.one.Masked(on)
					}
					{
						on := z2.Greater(zero)
						a[2], slope[2] = z2.Masked(on), c.one.Masked(on)
					}
					{
						on := z3.Greater(zero)
						a[3], slope[3] = z3.Masked(on), c.one.Masked(on)
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					var zero pair
					{
						on := z0.Greater(zero)
						a[0], slope[0] = z0.Masked(on), c.one.Masked(on)
					}
					{
						on := z1.Greater(zero)
						a[1], slope[1] = z1.Masked(on), c.one.Masked(on)
					}
					{
						on := z2.Greater(zero)
						a[2], slope[2] = z2.Masked(on), c.one.Masked(on)
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				var zero pair
				{
					on := z0.Greater(zero)
					a[0], slope[0] = z0.Masked(on), c.one.Masked(on)
				}
				{
					on := z1.Greater(zero)
					a[1], slope[1] = z1.Masked(on), c.one.Masked(on)
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				var zero pair
				{
					on := z0.Greater(zero)
					a[0], slope[0] = z0.Masked(on), c.one.Masked(on)
				}
			}
		}
	}
}

// learnEachReLU is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachReLU(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbReLU(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func climbLeakyReLU(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					var zero pair
					{
						s := c.one.IfElse(z0.Greater(zero), c.leak)
						a[0], slope[0] = s.Mul(z0), s
					}
					{
						s := c.one.IfElse(z1.Greater(zero), c.leak)
						a[1], slope[1] = s.Mul(z1), s
					}
					{
						s := c.one.IfElse(z2.Greater(zero), c.leak)
						a[2], slope[2] = s.Mul(z2), s
					}
					{
						s := c.one.IfElse(z3.Greater(zero), c.leak)
						a[3], slope[3] = s.Mul(z3), s
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					var zero pair
					{
						s := c.one.IfElse(z0.Greater(zero), c.leak)
						a[0], slope[0] = s.Mul(z0), s
					}
					{
						s := c.one.IfElse(z1.Greater(zero), c.leak)
						a[1], slope[1] = s.Mul(z1), s
					}
					{
						s := c.one.IfElse(z2.Greater(zero), c.leak)
						a[2], slope[2] = s.Mul(z2), s
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				var zero pair
				{
					s := c.one.IfElse(z0.Greater(zero), c.leak)
					a[0], slope[0] = s.Mul(z0), s
				}
				{
					s := c.one.IfElse(z1.Greater(zero), c.leak)
					a[1], slope[1] = s.Mul(z1), s
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				var zero pair
				{
					s := c.one.IfElse(z0.Greater(zero), c.leak)
					a[0], slope[0] = s.Mul(z0), s
				}
			}
		}
	}
}

// learnEachLeakyReLU is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachLeakyReLU(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbLeakyReLU(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func climbSigmoid(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					mask := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
					{
						y := z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[0], slope[0] = y.Mul(mask[0]), y.Mul(c.one.Sub(y))
					}
					{
						y := z1.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[1], slope[1] = y.Mul(mask[1]), y.Mul(c.one.Sub(y))
					}
					{
						y := z2.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[2], slope[2] = y.Mul(mask[2]), y.Mul(c.one.Sub(y))
					}
					{
						y := z3.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[3], slope[3] = y.Mul(mask[3]), y.Mul(c.one.Sub(y))
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					mask := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
					{
						y := z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[0], slope[0] = y.Mul(mask[0]), y.Mul(c.one.Sub(y))
					}
					{
						y := z1.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[1], slope[1] = y.Mul(mask[1]), y.Mul(c.one.Sub(y))
					}
					{
						y := z2.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
						k := y.Add(c.rounder)
						r := y.Sub(k.Sub(c.rounder))
						u := r.Mul(r)
						p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
						s = s.Mul(q.Add(p))
						y = s.Div(s.Add(q.Sub(p)))
						a[2], slope[2] = y.Mul(mask[2]), y.Mul(c.one.Sub(y))
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				mask := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
				{
					y := z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					s = s.Mul(q.Add(p))
					y = s.Div(s.Add(q.Sub(p)))
					a[0], slope[0] = y.Mul(mask[0]), y.Mul(c.one.Sub(y))
				}
				{
					y := z1.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					s = s.Mul(q.Add(p))
					y = s.Div(s.Add(q.Sub(p)))
					a[1], slope[1] = y.Mul(mask[1]), y.Mul(c.one.Sub(y))
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				mask := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
				{
					y := z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
					k := y.Add(c.rounder)
					r := y.Sub(k.Sub(c.rounder))
					u := r.Mul(r)
					p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
					s = s.Mul(q.Add(p))
					y = s.Div(s.Add(q.Sub(p)))
					a[0], slope[0] = y.Mul(mask[0]), y.Mul(c.one.Sub(y))
				}
			}
		}
	}
}

// learnEachSigmoid is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachSigmoid(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbSigmoid(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func climbSign(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					mask := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
					var zero pair
					{
						a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
					}
					{
						a[1], slope[1] = mask[1].IfElse(z1.GreaterEqual(zero), zero.Sub(mask[1])), zero
					}
					{
						a[2], slope[2] = mask[2].IfElse(z2.GreaterEqual(zero), zero.Sub(mask[2])), zero
					}
					{
						a[3], slope[3] = mask[3].IfElse(z3.GreaterEqual(zero), zero.Sub(mask[3])), zero
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					mask := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
					var zero pair
					{
						a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
					}
					{
						a[1], slope[1] = mask[1].IfElse(z1.GreaterEqual(zero), zero.Sub(mask[1])), zero
					}
					{
						a[2], slope[2] = mask[2].IfElse(z2.GreaterEqual(zero), zero.Sub(mask[2])), zero
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				mask := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
				var zero pair
				{
					a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
				}
				{
					a[1], slope[1] = mask[1].IfElse(z1.GreaterEqual(zero), zero.Sub(mask[1])), zero
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				mask := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
				var zero pair
				{
					a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
				}
			}
		}
	}
}

// learnEachSign is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachSign(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbSign(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func climbIdentity(l *Layer) {
	for ; l.Above != nil; l = l.Above {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		for first, xs := 0, l.X.Data; first < units; first += 8 {
			if units-first > 4 {
				if units-first > 6 {
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					{
						a[0], slope[0] = z0, c.one
					}
					{
						a[1], slope[1] = z1, c.one
					}
					{
						a[2], slope[2] = z2, c.one
					}
					{
						a[3], slope[3] = z3, c.one
					}
				} else {
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					a, slope := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
					{
						a[0], slope[0] = z0, c.one
					}
					{
						a[1], slope[1] = z1, c.one
					}
					{
						a[2], slope[2] = z2, c.one
					}
				}
			} else if units-first > 2 {
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				a, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				{
					a[0], slope[0] = z0, c.one
				}
				{
					a[1], slope[1] = z1, c.one
				}
			} else {
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := 0, inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				a, slope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (first)*int(unsafe.Sizeof(l.A.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (first)*int(unsafe.Sizeof(l.Slope.Data[0]))))
				{
					a[0], slope[0] = z0, c.one
				}
			}
		}
	}
}

// learnEachIdentity is learnEach where the output is one logistic unit. The calls through the
// layer's kernels would add a quarter to a small network's time.
func learnEachIdentity(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k := 0; k < len(rows); k++ {
		row, dim := rows[k], l.W.Rows
		for i := 0; i < dim; i++ {
			l.X.Data[i] = inputs[row*dim+i]
		}
		l.output.Target.Data[0] = targets[row]
		climbIdentity(l)
		judgeLogistic(l.output)
		if stepDown(l.output, l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func judgeLogistic(l *Layer) {
	xs, weights, stride, first := l.X.Data, l.W.Data, Quad, 0
	b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
	z0 := b[0]
	for i, end, row := 0, l.W.Rows, first; i < end; i, row = i+2, row+2*stride {
		x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
		x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
		z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
	}
	y := z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
	k := y.Add(c.rounder)
	r := y.Sub(k.Sub(c.rounder))
	u := r.Mul(r)
	p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
	s = s.Mul(q.Add(p))
	y = s.Div(s.Add(q.Sub(p)))
	*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (0)*int(unsafe.Sizeof(l.Delta.Data[0])))) = y.Sub(archsimd.BroadcastFloat64x2(*(*float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Target.Data)), (0)*int(unsafe.Sizeof(l.Target.Data[0])))))).SetElem(1, 0)
}

// stepDown steps the weights of each layer from l down to last, and sets the Delta below it.
func stepDown(l, last *Layer, rate float64) Overflow {
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	var seen archsimd.Uint64x2
	var stepped pair
	for ; ; l = l.Below {
		weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
		if l.Below == nil {
			xs, deltas := l.X.Data, l.Delta.Data
			if units > 8 {
				for k := 0; k < inputs; k += 2 {
					x := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					for j, row := 0, k*stride; j < units; j, row = j+2, row+2 {
						w0, w1, d := (*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0])))), *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (j)*int(unsafe.Sizeof(deltas[0]))))
						u0, u1 := *w0, *w1
						stepped = u0.Sub(eta.Mul(x0.Mul(d)))
						*w0, seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = u1.Sub(eta.Mul(x1.Mul(d)))
						*w1, seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
				}
				for j := 0; j < units; j += 2 {
					b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (j)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (j)*int(unsafe.Sizeof(deltas[0]))))))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				}
			} else {
				if units > 4 {
					if units > 6 {
						delta := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
						d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
						for k := 0; k < inputs; k += 2 {
							x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
							x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
							stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
							w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
							w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][2].Sub(eta.Mul(x0.Mul(d2)))
							w[0][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][3].Sub(eta.Mul(x0.Mul(d3)))
							w[0][3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
							w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
							w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][2].Sub(eta.Mul(x1.Mul(d2)))
							w[1][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][3].Sub(eta.Mul(x1.Mul(d3)))
							w[1][3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						}
						b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
						stepped = b[0].Sub(eta.Mul(d0))
						b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[1].Sub(eta.Mul(d1))
						b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[2].Sub(eta.Mul(d2))
						b[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[3].Sub(eta.Mul(d3))
						b[3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					} else {
						delta := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
						d0, d1, d2 := delta[0], delta[1], delta[2]
						for k := 0; k < inputs; k += 2 {
							x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
							x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
							stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
							w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
							w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][2].Sub(eta.Mul(x0.Mul(d2)))
							w[0][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
							w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
							w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][2].Sub(eta.Mul(x1.Mul(d2)))
							w[1][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						}
						b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
						stepped = b[0].Sub(eta.Mul(d0))
						b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[1].Sub(eta.Mul(d1))
						b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[2].Sub(eta.Mul(d2))
						b[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
				} else if units > 2 {
					delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
					d0, d1 := delta[0], delta[1]
					for k := 0; k < inputs; k += 2 {
						x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
						w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
						w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
						w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
						w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
					b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(d0))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					stepped = b[1].Sub(eta.Mul(d1))
					b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				} else {
					delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
					d0 := delta[0]
					for k := 0; k < inputs; k += 2 {
						x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
						w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
						w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
					b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(d0))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				}
			}
		} else {
			xs, deltas := l.X.Data, l.Delta.Data
			backs, slopes := l.Below.Delta.Data, l.Below.Slope.Data
			if units > 8 {
				for k := 0; k < inputs; k += 2 {
					x := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					var s0, s1 pair
					for j, row := 0, k*stride; j < units; j, row = j+2, row+2 {
						w0, w1, d := (*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0])))), *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (j)*int(unsafe.Sizeof(deltas[0]))))
						u0, u1 := *w0, *w1
						s0, s1 = s0.Add(d.Mul(u0)), s1.Add(d.Mul(u1))
						stepped = u0.Sub(eta.Mul(x0.Mul(d)))
						*w0, seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = u1.Sub(eta.Mul(x1.Mul(d)))
						*w1, seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
					*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
				}
				for j := 0; j < units; j += 2 {
					b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (j)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (j)*int(unsafe.Sizeof(deltas[0]))))))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				}
			} else {
				if units > 4 {
					if units > 6 {
						delta := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
						d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
						for k := 0; k < inputs; k += 2 {
							x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
							x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
							s0, s1 := d0.Mul(w[0][0]), d0.Mul(w[1][0])
							s0, s1 = s0.Add(d1.Mul(w[0][1])), s1.Add(d1.Mul(w[1][1]))
							s0, s1 = s0.Add(d2.Mul(w[0][2])), s1.Add(d2.Mul(w[1][2]))
							s0, s1 = s0.Add(d3.Mul(w[0][3])), s1.Add(d3.Mul(w[1][3]))
							*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
							stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
							w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
							w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][2].Sub(eta.Mul(x0.Mul(d2)))
							w[0][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][3].Sub(eta.Mul(x0.Mul(d3)))
							w[0][3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
							w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
							w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][2].Sub(eta.Mul(x1.Mul(d2)))
							w[1][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][3].Sub(eta.Mul(x1.Mul(d3)))
							w[1][3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						}
						b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
						stepped = b[0].Sub(eta.Mul(d0))
						b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[1].Sub(eta.Mul(d1))
						b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[2].Sub(eta.Mul(d2))
						b[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[3].Sub(eta.Mul(d3))
						b[3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					} else {
						delta := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
						d0, d1, d2 := delta[0], delta[1], delta[2]
						for k := 0; k < inputs; k += 2 {
							x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
							x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
							s0, s1 := d0.Mul(w[0][0]), d0.Mul(w[1][0])
							s0, s1 = s0.Add(d1.Mul(w[0][1])), s1.Add(d1.Mul(w[1][1]))
							s0, s1 = s0.Add(d2.Mul(w[0][2])), s1.Add(d2.Mul(w[1][2]))
							*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
							stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
							w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
							w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[0][2].Sub(eta.Mul(x0.Mul(d2)))
							w[0][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
							w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
							w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
							stepped = w[1][2].Sub(eta.Mul(x1.Mul(d2)))
							w[1][2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						}
						b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
						stepped = b[0].Sub(eta.Mul(d0))
						b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[1].Sub(eta.Mul(d1))
						b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = b[2].Sub(eta.Mul(d2))
						b[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
				} else if units > 2 {
					delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
					d0, d1 := delta[0], delta[1]
					for k := 0; k < inputs; k += 2 {
						x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						s0, s1 := d0.Mul(w[0][0]), d0.Mul(w[1][0])
						s0, s1 = s0.Add(d1.Mul(w[0][1])), s1.Add(d1.Mul(w[1][1]))
						*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
						stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
						w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[0][1].Sub(eta.Mul(x0.Mul(d1)))
						w[0][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
						w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][1].Sub(eta.Mul(x1.Mul(d1)))
						w[1][1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
					b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(d0))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					stepped = b[1].Sub(eta.Mul(d1))
					b[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				} else {
					delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (0)*int(unsafe.Sizeof(deltas[0]))))
					d0 := delta[0]
					for k := 0; k < inputs; k += 2 {
						x, w := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (k*stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						s0, s1 := d0.Mul(w[0][0]), d0.Mul(w[1][0])
						*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
						stepped = w[0][0].Sub(eta.Mul(x0.Mul(d0)))
						w[0][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
						stepped = w[1][0].Sub(eta.Mul(x1.Mul(d0)))
						w[1][0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
					}
					b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
					stepped = b[0].Sub(eta.Mul(d0))
					b[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
				}
			}
		}
		if l == last {
			return Overflow((seen.GetElem(0) | seen.GetElem(1)) >> 62 & 1)
		}
	}
}
