// Code generated from unroll/small.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

var smallKernels = [3][3]smallSet{
	{
		{sum2x2, propagate2x2, accumulate2x2},
		{sum2x4, propagate2x4, accumulate2x4},
		{sum2x8, propagate2x8, accumulate2x8},
	},
	{
		{sum4x2, propagate4x2, accumulate4x2},
		{sum4x4, propagate4x4, accumulate4x4},
		{sum4x8, propagate4x8, accumulate4x8},
	},
	{
		{sum8x2, propagate8x2, accumulate8x2},
		{sum8x4, propagate8x4, accumulate8x4},
		{sum8x8, propagate8x8, accumulate8x8},
	},
}

func sum2x2(l *Layer) {
	for s := 0; ; {
		w, b := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0 := b[0]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0 = z0.Add(xi.Mul(w[0][0]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0 = z0.Add(xi.Mul(w[1][0]))
		z[0] = z0
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate2x2(l *Layer) {
	for s := 0; ; {
		w, delta := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		back, backSlope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0])
		s1 := d0.Mul(w[1][0])
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate2x2(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		b[0] = b[0].Add(d0)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0] = w[0][0].Add(x0.Mul(d0))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0] = w[1][0].Add(x1.Mul(d0))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum2x4(l *Layer) {
	for s := 0; ; {
		w, b := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1 := b[0], b[1]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1]))
		z[0], z[1] = z0, z1
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate2x4(l *Layer) {
	for s := 0; ; {
		w, delta := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		back, backSlope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate2x4(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[2][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		b[0], b[1] = b[0].Add(d0), b[1].Add(d1)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum2x8(l *Layer) {
	for s := 0; ; {
		w, b := (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*8)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1])), z2.Add(xi.Mul(w[0][2])), z3.Add(xi.Mul(w[0][3]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1])), z2.Add(xi.Mul(w[1][2])), z3.Add(xi.Mul(w[1][3]))
		z[0], z[1], z[2], z[3] = z0, z1, z2, z3
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate2x8(l *Layer) {
	for s := 0; ; {
		w, delta := (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		back, backSlope := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1])).Add(d2.Mul(w[0][2])).Add(d3.Mul(w[0][3]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1])).Add(d2.Mul(w[1][2])).Add(d3.Mul(w[1][3]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate2x8(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[2][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		b[0], b[1], b[2], b[3] = b[0].Add(d0), b[1].Add(d1), b[2].Add(d2), b[3].Add(d3)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1], w[0][2], w[0][3] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1)), w[0][2].Add(x0.Mul(d2)), w[0][3].Add(x0.Mul(d3))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1], w[1][2], w[1][3] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1)), w[1][2].Add(x1.Mul(d2)), w[1][3].Add(x1.Mul(d3))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum4x2(l *Layer) {
	for s := 0; ; {
		w, b := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0 := b[0]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0 = z0.Add(xi.Mul(w[0][0]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0 = z0.Add(xi.Mul(w[1][0]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0 = z0.Add(xi.Mul(w[2][0]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0 = z0.Add(xi.Mul(w[3][0]))
		z[0] = z0
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate4x2(l *Layer) {
	for s := 0; ; {
		w, delta := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		back, backSlope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0])
		s1 := d0.Mul(w[1][0])
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0])
		s3 := d0.Mul(w[3][0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate4x2(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		b[0] = b[0].Add(d0)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0] = w[0][0].Add(x0.Mul(d0))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0] = w[1][0].Add(x1.Mul(d0))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0] = w[2][0].Add(x2.Mul(d0))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0] = w[3][0].Add(x3.Mul(d0))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum4x4(l *Layer) {
	for s := 0; ; {
		w, b := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1 := b[0], b[1]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0, z1 = z0.Add(xi.Mul(w[2][0])), z1.Add(xi.Mul(w[2][1]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0, z1 = z0.Add(xi.Mul(w[3][0])), z1.Add(xi.Mul(w[3][1]))
		z[0], z[1] = z0, z1
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate4x4(l *Layer) {
	for s := 0; ; {
		w, delta := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		back, backSlope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0]).Add(d1.Mul(w[2][1]))
		s3 := d0.Mul(w[3][0]).Add(d1.Mul(w[3][1]))
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate4x4(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		b[0], b[1] = b[0].Add(d0), b[1].Add(d1)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0], w[2][1] = w[2][0].Add(x2.Mul(d0)), w[2][1].Add(x2.Mul(d1))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0], w[3][1] = w[3][0].Add(x3.Mul(d0)), w[3][1].Add(x3.Mul(d1))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum4x8(l *Layer) {
	for s := 0; ; {
		w, b := (*[4][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*8)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1])), z2.Add(xi.Mul(w[0][2])), z3.Add(xi.Mul(w[0][3]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1])), z2.Add(xi.Mul(w[1][2])), z3.Add(xi.Mul(w[1][3]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[2][0])), z1.Add(xi.Mul(w[2][1])), z2.Add(xi.Mul(w[2][2])), z3.Add(xi.Mul(w[2][3]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[3][0])), z1.Add(xi.Mul(w[3][1])), z2.Add(xi.Mul(w[3][2])), z3.Add(xi.Mul(w[3][3]))
		z[0], z[1], z[2], z[3] = z0, z1, z2, z3
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate4x8(l *Layer) {
	for s := 0; ; {
		w, delta := (*[4][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		back, backSlope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*4)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*4)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1])).Add(d2.Mul(w[0][2])).Add(d3.Mul(w[0][3]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1])).Add(d2.Mul(w[1][2])).Add(d3.Mul(w[1][3]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0]).Add(d1.Mul(w[2][1])).Add(d2.Mul(w[2][2])).Add(d3.Mul(w[2][3]))
		s3 := d0.Mul(w[3][0]).Add(d1.Mul(w[3][1])).Add(d2.Mul(w[3][2])).Add(d3.Mul(w[3][3]))
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate4x8(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[4][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*4)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		b[0], b[1], b[2], b[3] = b[0].Add(d0), b[1].Add(d1), b[2].Add(d2), b[3].Add(d3)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1], w[0][2], w[0][3] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1)), w[0][2].Add(x0.Mul(d2)), w[0][3].Add(x0.Mul(d3))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1], w[1][2], w[1][3] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1)), w[1][2].Add(x1.Mul(d2)), w[1][3].Add(x1.Mul(d3))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0], w[2][1], w[2][2], w[2][3] = w[2][0].Add(x2.Mul(d0)), w[2][1].Add(x2.Mul(d1)), w[2][2].Add(x2.Mul(d2)), w[2][3].Add(x2.Mul(d3))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0], w[3][1], w[3][2], w[3][3] = w[3][0].Add(x3.Mul(d0)), w[3][1].Add(x3.Mul(d1)), w[3][2].Add(x3.Mul(d2)), w[3][3].Add(x3.Mul(d3))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum8x2(l *Layer) {
	for s := 0; ; {
		w, b := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0 := b[0]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0 = z0.Add(xi.Mul(w[0][0]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0 = z0.Add(xi.Mul(w[1][0]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0 = z0.Add(xi.Mul(w[2][0]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0 = z0.Add(xi.Mul(w[3][0]))
		xi = archsimd.BroadcastFloat64x2(x[4])
		z0 = z0.Add(xi.Mul(w[4][0]))
		xi = archsimd.BroadcastFloat64x2(x[5])
		z0 = z0.Add(xi.Mul(w[5][0]))
		xi = archsimd.BroadcastFloat64x2(x[6])
		z0 = z0.Add(xi.Mul(w[6][0]))
		xi = archsimd.BroadcastFloat64x2(x[7])
		z0 = z0.Add(xi.Mul(w[7][0]))
		z[0] = z0
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate8x2(l *Layer) {
	for s := 0; ; {
		w, delta := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		back, backSlope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*8)*int(unsafe.Sizeof(l.back[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*8)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0])
		s1 := d0.Mul(w[1][0])
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0])
		s3 := d0.Mul(w[3][0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		s4 := d0.Mul(w[4][0])
		s5 := d0.Mul(w[5][0])
		back[2] = s4.SetElem(1, s5.GetElem(0)).Add(s5.SetElem(0, s4.GetElem(1))).Mul(backSlope[2])
		s6 := d0.Mul(w[6][0])
		s7 := d0.Mul(w[7][0])
		back[3] = s6.SetElem(1, s7.GetElem(0)).Add(s7.SetElem(0, s6.GetElem(1))).Mul(backSlope[3])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate8x2(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0 := delta[0]
		b[0] = b[0].Add(d0)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0] = w[0][0].Add(x0.Mul(d0))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0] = w[1][0].Add(x1.Mul(d0))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0] = w[2][0].Add(x2.Mul(d0))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0] = w[3][0].Add(x3.Mul(d0))
		x4 := archsimd.BroadcastFloat64x2(x[4])
		w[4][0] = w[4][0].Add(x4.Mul(d0))
		x5 := archsimd.BroadcastFloat64x2(x[5])
		w[5][0] = w[5][0].Add(x5.Mul(d0))
		x6 := archsimd.BroadcastFloat64x2(x[6])
		w[6][0] = w[6][0].Add(x6.Mul(d0))
		x7 := archsimd.BroadcastFloat64x2(x[7])
		w[7][0] = w[7][0].Add(x7.Mul(d0))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum8x4(l *Layer) {
	for s := 0; ; {
		w, b := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*4)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1 := b[0], b[1]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0, z1 = z0.Add(xi.Mul(w[2][0])), z1.Add(xi.Mul(w[2][1]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0, z1 = z0.Add(xi.Mul(w[3][0])), z1.Add(xi.Mul(w[3][1]))
		xi = archsimd.BroadcastFloat64x2(x[4])
		z0, z1 = z0.Add(xi.Mul(w[4][0])), z1.Add(xi.Mul(w[4][1]))
		xi = archsimd.BroadcastFloat64x2(x[5])
		z0, z1 = z0.Add(xi.Mul(w[5][0])), z1.Add(xi.Mul(w[5][1]))
		xi = archsimd.BroadcastFloat64x2(x[6])
		z0, z1 = z0.Add(xi.Mul(w[6][0])), z1.Add(xi.Mul(w[6][1]))
		xi = archsimd.BroadcastFloat64x2(x[7])
		z0, z1 = z0.Add(xi.Mul(w[7][0])), z1.Add(xi.Mul(w[7][1]))
		z[0], z[1] = z0, z1
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate8x4(l *Layer) {
	for s := 0; ; {
		w, delta := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		back, backSlope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*8)*int(unsafe.Sizeof(l.back[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*8)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0]).Add(d1.Mul(w[2][1]))
		s3 := d0.Mul(w[3][0]).Add(d1.Mul(w[3][1]))
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		s4 := d0.Mul(w[4][0]).Add(d1.Mul(w[4][1]))
		s5 := d0.Mul(w[5][0]).Add(d1.Mul(w[5][1]))
		back[2] = s4.SetElem(1, s5.GetElem(0)).Add(s5.SetElem(0, s4.GetElem(1))).Mul(backSlope[2])
		s6 := d0.Mul(w[6][0]).Add(d1.Mul(w[6][1]))
		s7 := d0.Mul(w[7][0]).Add(d1.Mul(w[7][1]))
		back[3] = s6.SetElem(1, s7.GetElem(0)).Add(s7.SetElem(0, s6.GetElem(1))).Mul(backSlope[3])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate8x4(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[8][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1 := delta[0], delta[1]
		b[0], b[1] = b[0].Add(d0), b[1].Add(d1)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0], w[2][1] = w[2][0].Add(x2.Mul(d0)), w[2][1].Add(x2.Mul(d1))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0], w[3][1] = w[3][0].Add(x3.Mul(d0)), w[3][1].Add(x3.Mul(d1))
		x4 := archsimd.BroadcastFloat64x2(x[4])
		w[4][0], w[4][1] = w[4][0].Add(x4.Mul(d0)), w[4][1].Add(x4.Mul(d1))
		x5 := archsimd.BroadcastFloat64x2(x[5])
		w[5][0], w[5][1] = w[5][0].Add(x5.Mul(d0)), w[5][1].Add(x5.Mul(d1))
		x6 := archsimd.BroadcastFloat64x2(x[6])
		w[6][0], w[6][1] = w[6][0].Add(x6.Mul(d0)), w[6][1].Add(x6.Mul(d1))
		x7 := archsimd.BroadcastFloat64x2(x[7])
		w[7][0], w[7][1] = w[7][0].Add(x7.Mul(d0)), w[7][1].Add(x7.Mul(d1))
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func sum8x8(l *Layer) {
	for s := 0; ; {
		w, b := (*[8][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (0)*int(unsafe.Sizeof(l.B[0]))))
		x, z := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*8)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
		xi := archsimd.BroadcastFloat64x2(x[0])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[0][0])), z1.Add(xi.Mul(w[0][1])), z2.Add(xi.Mul(w[0][2])), z3.Add(xi.Mul(w[0][3]))
		xi = archsimd.BroadcastFloat64x2(x[1])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[1][0])), z1.Add(xi.Mul(w[1][1])), z2.Add(xi.Mul(w[1][2])), z3.Add(xi.Mul(w[1][3]))
		xi = archsimd.BroadcastFloat64x2(x[2])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[2][0])), z1.Add(xi.Mul(w[2][1])), z2.Add(xi.Mul(w[2][2])), z3.Add(xi.Mul(w[2][3]))
		xi = archsimd.BroadcastFloat64x2(x[3])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[3][0])), z1.Add(xi.Mul(w[3][1])), z2.Add(xi.Mul(w[3][2])), z3.Add(xi.Mul(w[3][3]))
		xi = archsimd.BroadcastFloat64x2(x[4])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[4][0])), z1.Add(xi.Mul(w[4][1])), z2.Add(xi.Mul(w[4][2])), z3.Add(xi.Mul(w[4][3]))
		xi = archsimd.BroadcastFloat64x2(x[5])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[5][0])), z1.Add(xi.Mul(w[5][1])), z2.Add(xi.Mul(w[5][2])), z3.Add(xi.Mul(w[5][3]))
		xi = archsimd.BroadcastFloat64x2(x[6])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[6][0])), z1.Add(xi.Mul(w[6][1])), z2.Add(xi.Mul(w[6][2])), z3.Add(xi.Mul(w[6][3]))
		xi = archsimd.BroadcastFloat64x2(x[7])
		z0, z1, z2, z3 = z0.Add(xi.Mul(w[7][0])), z1.Add(xi.Mul(w[7][1])), z2.Add(xi.Mul(w[7][2])), z3.Add(xi.Mul(w[7][3]))
		z[0], z[1], z[2], z[3] = z0, z1, z2, z3
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func propagate8x8(l *Layer) {
	for s := 0; ; {
		w, delta := (*[8][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (0)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		back, backSlope := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*8)*int(unsafe.Sizeof(l.back[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*8)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0 := d0.Mul(w[0][0]).Add(d1.Mul(w[0][1])).Add(d2.Mul(w[0][2])).Add(d3.Mul(w[0][3]))
		s1 := d0.Mul(w[1][0]).Add(d1.Mul(w[1][1])).Add(d2.Mul(w[1][2])).Add(d3.Mul(w[1][3]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(backSlope[0])
		s2 := d0.Mul(w[2][0]).Add(d1.Mul(w[2][1])).Add(d2.Mul(w[2][2])).Add(d3.Mul(w[2][3]))
		s3 := d0.Mul(w[3][0]).Add(d1.Mul(w[3][1])).Add(d2.Mul(w[3][2])).Add(d3.Mul(w[3][3]))
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(backSlope[1])
		s4 := d0.Mul(w[4][0]).Add(d1.Mul(w[4][1])).Add(d2.Mul(w[4][2])).Add(d3.Mul(w[4][3]))
		s5 := d0.Mul(w[5][0]).Add(d1.Mul(w[5][1])).Add(d2.Mul(w[5][2])).Add(d3.Mul(w[5][3]))
		back[2] = s4.SetElem(1, s5.GetElem(0)).Add(s5.SetElem(0, s4.GetElem(1))).Mul(backSlope[2])
		s6 := d0.Mul(w[6][0]).Add(d1.Mul(w[6][1])).Add(d2.Mul(w[6][2])).Add(d3.Mul(w[6][3]))
		s7 := d0.Mul(w[7][0]).Add(d1.Mul(w[7][1])).Add(d2.Mul(w[7][2])).Add(d3.Mul(w[7][3]))
		back[3] = s6.SetElem(1, s7.GetElem(0)).Add(s7.SetElem(0, s6.GetElem(1))).Mul(backSlope[3])
		if s++; s == l.Z.Rows {
			return
		}
	}
}

func accumulate8x8(l *Layer, gradient *Weights) {
	for s := 0; ; {
		w, b := (*[8][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (0)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (0)*int(unsafe.Sizeof(gradient.B[0]))))
		x, delta := (*[8]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*8)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		b[0], b[1], b[2], b[3] = b[0].Add(d0), b[1].Add(d1), b[2].Add(d2), b[3].Add(d3)
		x0 := archsimd.BroadcastFloat64x2(x[0])
		w[0][0], w[0][1], w[0][2], w[0][3] = w[0][0].Add(x0.Mul(d0)), w[0][1].Add(x0.Mul(d1)), w[0][2].Add(x0.Mul(d2)), w[0][3].Add(x0.Mul(d3))
		x1 := archsimd.BroadcastFloat64x2(x[1])
		w[1][0], w[1][1], w[1][2], w[1][3] = w[1][0].Add(x1.Mul(d0)), w[1][1].Add(x1.Mul(d1)), w[1][2].Add(x1.Mul(d2)), w[1][3].Add(x1.Mul(d3))
		x2 := archsimd.BroadcastFloat64x2(x[2])
		w[2][0], w[2][1], w[2][2], w[2][3] = w[2][0].Add(x2.Mul(d0)), w[2][1].Add(x2.Mul(d1)), w[2][2].Add(x2.Mul(d2)), w[2][3].Add(x2.Mul(d3))
		x3 := archsimd.BroadcastFloat64x2(x[3])
		w[3][0], w[3][1], w[3][2], w[3][3] = w[3][0].Add(x3.Mul(d0)), w[3][1].Add(x3.Mul(d1)), w[3][2].Add(x3.Mul(d2)), w[3][3].Add(x3.Mul(d3))
		x4 := archsimd.BroadcastFloat64x2(x[4])
		w[4][0], w[4][1], w[4][2], w[4][3] = w[4][0].Add(x4.Mul(d0)), w[4][1].Add(x4.Mul(d1)), w[4][2].Add(x4.Mul(d2)), w[4][3].Add(x4.Mul(d3))
		x5 := archsimd.BroadcastFloat64x2(x[5])
		w[5][0], w[5][1], w[5][2], w[5][3] = w[5][0].Add(x5.Mul(d0)), w[5][1].Add(x5.Mul(d1)), w[5][2].Add(x5.Mul(d2)), w[5][3].Add(x5.Mul(d3))
		x6 := archsimd.BroadcastFloat64x2(x[6])
		w[6][0], w[6][1], w[6][2], w[6][3] = w[6][0].Add(x6.Mul(d0)), w[6][1].Add(x6.Mul(d1)), w[6][2].Add(x6.Mul(d2)), w[6][3].Add(x6.Mul(d3))
		x7 := archsimd.BroadcastFloat64x2(x[7])
		w[7][0], w[7][1], w[7][2], w[7][3] = w[7][0].Add(x7.Mul(d0)), w[7][1].Add(x7.Mul(d1)), w[7][2].Add(x7.Mul(d2)), w[7][3].Add(x7.Mul(d3))
		if s++; s == l.Z.Rows {
			return
		}
	}
}
