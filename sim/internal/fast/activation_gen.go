// Code generated from unroll/activation.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

func activateTanh(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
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

func activateReLU(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
			var zero pair
			{
				on := z0.Greater(zero)
				a[0], slope[0] = z0.Masked(on), c.one.Masked(on)
			}
		}
	}
}

func activateLeakyReLU(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
			var zero pair
			{
				s := c.one.IfElse(z0.Greater(zero), c.leak)
				a[0], slope[0] = s.Mul(z0), s
			}
		}
	}
}

func activateSigmoid(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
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

func activateSign(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
			mask := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask)), (first)*int(unsafe.Sizeof(l.mask[0]))))
			var zero pair
			{
				a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
			}
		}
	}
}

func activateIdentity(l *Layer) {
	sums, outputs, slopes, stride, end := l.Z.Data, l.A.Data, l.Slope.Data, l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			z0, a, slope := *(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(sums)), (i)*int(unsafe.Sizeof(sums[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (i)*int(unsafe.Sizeof(slopes[0]))))
			{
				a[0], slope[0] = z0, c.one
			}
		}
	}
}

// logistic is the sigmoid of one output, two samples at a time. It may run on into the padding rows.
func logistic(l *Layer) {
	var zero pair
	for i := 0; i < l.Z.Rows*Quad; i += 2 * Quad {
		z, a := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0]))))
		y := z[0][0].SetElem(1, z[1][0].GetElem(0)).Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k := y.Add(c.rounder)
		r := y.Sub(k.Sub(c.rounder))
		u := r.Mul(r)
		p, q, s := r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[0][0], a[1][0] = zero.SetElem(0, y.GetElem(0)), zero.SetElem(0, y.GetElem(1))
	}
}

func compare(l *Layer, share float64) {
	k, outputs, targets, deltas := archsimd.BroadcastFloat64x2(share), l.A.Data, l.Target.Data, l.Delta.Data
	stride, end := l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			a, t, delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(targets)), (i)*int(unsafe.Sizeof(targets[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (i)*int(unsafe.Sizeof(deltas[0]))))
			delta[0] = k.Mul(a[0].Sub(t[0]))
		}
	}
}

func compareWithSlope(l *Layer, share float64) {
	k, outputs, targets, deltas := archsimd.BroadcastFloat64x2(share), l.A.Data, l.Target.Data, l.Delta.Data
	stride, end := l.Z.Stride, l.Z.Rows*l.Z.Stride
	for first := 0; first < l.Z.Cols; first += 2 {
		for i := first; i < end; i += stride {
			a, t, delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(outputs)), (i)*int(unsafe.Sizeof(outputs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(targets)), (i)*int(unsafe.Sizeof(targets[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (i)*int(unsafe.Sizeof(deltas[0]))))
			delta[0] = k.Mul(a[0].Sub(t[0])).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0])))))
		}
	}
}
