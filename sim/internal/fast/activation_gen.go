// Code generated from unroll/activation.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import "unsafe"

func activateTanh(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3 := z[0], z[1], z[2], z[3]
		var y, k, r, u, p, q, s pair
		y = z0.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		k, s = s.Sub(c.one), s.Add(c.one)
		y = k.Mul(q).Add(s.Mul(p)).Div(s.Mul(q).Add(k.Mul(p)))
		a[0], slope[0] = y, c.one.Sub(y.Mul(y))
		y = z1.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		k, s = s.Sub(c.one), s.Add(c.one)
		y = k.Mul(q).Add(s.Mul(p)).Div(s.Mul(q).Add(k.Mul(p)))
		a[1], slope[1] = y, c.one.Sub(y.Mul(y))
		y = z2.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		k, s = s.Sub(c.one), s.Add(c.one)
		y = k.Mul(q).Add(s.Mul(p)).Div(s.Mul(q).Add(k.Mul(p)))
		a[2], slope[2] = y, c.one.Sub(y.Mul(y))
		y = z3.Mul(c.twoLog2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		k, s = s.Sub(c.one), s.Add(c.one)
		y = k.Mul(q).Add(s.Mul(p)).Div(s.Mul(q).Add(k.Mul(p)))
		a[3], slope[3] = y, c.one.Sub(y.Mul(y))
		if i += 8; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func activateReLU(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
		one := c.one
		var zero pair
		on0 := z0.Greater(zero).ToInt64x2().ToBits()
		a[0], slope[0] = z0.ToBits().And(on0).BitsToFloat64(), one.ToBits().And(on0).BitsToFloat64()
		on1 := z1.Greater(zero).ToInt64x2().ToBits()
		a[1], slope[1] = z1.ToBits().And(on1).BitsToFloat64(), one.ToBits().And(on1).BitsToFloat64()
		on2 := z2.Greater(zero).ToInt64x2().ToBits()
		a[2], slope[2] = z2.ToBits().And(on2).BitsToFloat64(), one.ToBits().And(on2).BitsToFloat64()
		on3 := z3.Greater(zero).ToInt64x2().ToBits()
		a[3], slope[3] = z3.ToBits().And(on3).BitsToFloat64(), one.ToBits().And(on3).BitsToFloat64()
		on4 := z4.Greater(zero).ToInt64x2().ToBits()
		a[4], slope[4] = z4.ToBits().And(on4).BitsToFloat64(), one.ToBits().And(on4).BitsToFloat64()
		on5 := z5.Greater(zero).ToInt64x2().ToBits()
		a[5], slope[5] = z5.ToBits().And(on5).BitsToFloat64(), one.ToBits().And(on5).BitsToFloat64()
		on6 := z6.Greater(zero).ToInt64x2().ToBits()
		a[6], slope[6] = z6.ToBits().And(on6).BitsToFloat64(), one.ToBits().And(on6).BitsToFloat64()
		on7 := z7.Greater(zero).ToInt64x2().ToBits()
		a[7], slope[7] = z7.ToBits().And(on7).BitsToFloat64(), one.ToBits().And(on7).BitsToFloat64()
		if i += 16; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func activateLeakyReLU(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
		one := c.one
		var zero pair
		s0 := one.IfElse(z0.Greater(zero), c.leak)
		a[0], slope[0] = s0.Mul(z0), s0
		s1 := one.IfElse(z1.Greater(zero), c.leak)
		a[1], slope[1] = s1.Mul(z1), s1
		s2 := one.IfElse(z2.Greater(zero), c.leak)
		a[2], slope[2] = s2.Mul(z2), s2
		s3 := one.IfElse(z3.Greater(zero), c.leak)
		a[3], slope[3] = s3.Mul(z3), s3
		s4 := one.IfElse(z4.Greater(zero), c.leak)
		a[4], slope[4] = s4.Mul(z4), s4
		s5 := one.IfElse(z5.Greater(zero), c.leak)
		a[5], slope[5] = s5.Mul(z5), s5
		s6 := one.IfElse(z6.Greater(zero), c.leak)
		a[6], slope[6] = s6.Mul(z6), s6
		s7 := one.IfElse(z7.Greater(zero), c.leak)
		a[7], slope[7] = s7.Mul(z7), s7
		if i += 16; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func activateSigmoid(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3 := z[0], z[1], z[2], z[3]
		var y, k, r, u, p, q, s pair
		mask := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask.Data)), (i)*int(unsafe.Sizeof(l.mask.Data[0]))))
		y = z0.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[0], slope[0] = y.Mul(mask[0]), y.Mul(c.one.Sub(y))
		y = z1.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[1], slope[1] = y.Mul(mask[1]), y.Mul(c.one.Sub(y))
		y = z2.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[2], slope[2] = y.Mul(mask[2]), y.Mul(c.one.Sub(y))
		y = z3.Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[3], slope[3] = y.Mul(mask[3]), y.Mul(c.one.Sub(y))
		if i += 8; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func activateSign(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
		mask := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.mask.Data)), (i)*int(unsafe.Sizeof(l.mask.Data[0]))))
		var zero pair
		a[0], slope[0] = mask[0].IfElse(z0.GreaterEqual(zero), zero.Sub(mask[0])), zero
		a[1], slope[1] = mask[1].IfElse(z1.GreaterEqual(zero), zero.Sub(mask[1])), zero
		a[2], slope[2] = mask[2].IfElse(z2.GreaterEqual(zero), zero.Sub(mask[2])), zero
		a[3], slope[3] = mask[3].IfElse(z3.GreaterEqual(zero), zero.Sub(mask[3])), zero
		a[4], slope[4] = mask[4].IfElse(z4.GreaterEqual(zero), zero.Sub(mask[4])), zero
		a[5], slope[5] = mask[5].IfElse(z5.GreaterEqual(zero), zero.Sub(mask[5])), zero
		a[6], slope[6] = mask[6].IfElse(z6.GreaterEqual(zero), zero.Sub(mask[6])), zero
		a[7], slope[7] = mask[7].IfElse(z7.GreaterEqual(zero), zero.Sub(mask[7])), zero
		if i += 16; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func activateIdentity(l *Layer) {
	for i := 0; ; {
		z, a, slope := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Slope.Data)), (i)*int(unsafe.Sizeof(l.Slope.Data[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 := z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]
		one := c.one
		a[0], slope[0] = z0, one
		a[1], slope[1] = z1, one
		a[2], slope[2] = z2, one
		a[3], slope[3] = z3, one
		a[4], slope[4] = z4, one
		a[5], slope[5] = z5, one
		a[6], slope[6] = z6, one
		a[7], slope[7] = z7, one
		if i += 16; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

// logistic is the sigmoid of one output, four samples at a time.
func logistic(l *Layer) {
	for i := 0; ; {
		z, a := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (i)*int(unsafe.Sizeof(l.Z.Data[0])))), (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.A.Data)), (i)*int(unsafe.Sizeof(l.A.Data[0]))))
		var y, k, r, u, p, q, s, zero pair
		y = z[0][0].SetElem(1, z[1][0].GetElem(0)).Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[0][0], a[1][0] = zero.SetElem(0, y.GetElem(0)), zero.SetElem(0, y.GetElem(1))
		y = z[2][0].SetElem(1, z[3][0].GetElem(0)).Mul(c.log2E).ToBits().ReshapeToUint32s().BitsToInt32().Min(c.highest).ToBits().Min(c.lowest).ReshapeToUint64s().BitsToFloat64()
		k = y.Add(c.rounder)
		r = y.Sub(k.Sub(c.rounder))
		u = r.Mul(r)
		p, q, s = r.Mul(c.p0.Add(u.Mul(c.p1.Add(u.Mul(c.p2))))), c.q0.Add(u.Mul(c.q1.Add(u))), k.ToBits().ShiftAllLeft(52).BitsToFloat64()
		s = s.Mul(q.Add(p))
		y = s.Div(s.Add(q.Sub(p)))
		a[2][0], a[3][0] = zero.SetElem(0, y.GetElem(0)), zero.SetElem(0, y.GetElem(1))
		if i += Block; i >= l.Z.Rows*Quad {
			return
		}
	}
}
