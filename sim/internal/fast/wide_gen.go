// Code generated from unroll/wide.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

// sumColumns4 computes 4 columns of Z, from the column first on.
func sumColumns4(l *Layer, first int) {
	for s := 0; ; {
		b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
		z0, z1 := b[0], b[1]
		for i := 0; ; {
			x, stride := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0])))), l.W.Stride
			top := i*stride + first
			x0, w0 := archsimd.BroadcastFloat64x2(x[0]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+0*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x1, w1 := archsimd.BroadcastFloat64x2(x[1]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+1*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x2, w2 := archsimd.BroadcastFloat64x2(x[2]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+2*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x3, w3 := archsimd.BroadcastFloat64x2(x[3]), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+3*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			z0, z1 = z0.Add(x0.Mul(w0[0])), z1.Add(x0.Mul(w0[1]))
			z0, z1 = z0.Add(x1.Mul(w1[0])), z1.Add(x1.Mul(w1[1]))
			z0, z1 = z0.Add(x2.Mul(w2[0])), z1.Add(x2.Mul(w2[1]))
			z0, z1 = z0.Add(x3.Mul(w3[0])), z1.Add(x3.Mul(w3[1]))
			if i += 4; i == l.X.Stride {
				break
			}
		}
		z := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*l.Z.Stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z[0], z[1] = z0, z1
		if s++; s == l.Z.Rows {
			return
		}
	}
}

// sumColumns8 computes 8 columns of Z, from the column first on.
func sumColumns8(l *Layer, first int) {
	for s := 0; ; {
		b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
		z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
		for i := 0; ; {
			x, stride := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0])))), l.W.Stride
			top := i*stride + first
			x0, w0 := archsimd.BroadcastFloat64x2(x[0]), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+0*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x1, w1 := archsimd.BroadcastFloat64x2(x[1]), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+1*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x2, w2 := archsimd.BroadcastFloat64x2(x[2]), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+2*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x3, w3 := archsimd.BroadcastFloat64x2(x[3]), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+3*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])), z1.Add(x0.Mul(w0[1])), z2.Add(x0.Mul(w0[2])), z3.Add(x0.Mul(w0[3]))
			z0, z1, z2, z3 = z0.Add(x1.Mul(w1[0])), z1.Add(x1.Mul(w1[1])), z2.Add(x1.Mul(w1[2])), z3.Add(x1.Mul(w1[3]))
			z0, z1, z2, z3 = z0.Add(x2.Mul(w2[0])), z1.Add(x2.Mul(w2[1])), z2.Add(x2.Mul(w2[2])), z3.Add(x2.Mul(w2[3]))
			z0, z1, z2, z3 = z0.Add(x3.Mul(w3[0])), z1.Add(x3.Mul(w3[1])), z2.Add(x3.Mul(w3[2])), z3.Add(x3.Mul(w3[3]))
			if i += 4; i == l.X.Stride {
				break
			}
		}
		z := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*l.Z.Stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z[0], z[1], z[2], z[3] = z0, z1, z2, z3
		if s++; s == l.Z.Rows {
			return
		}
	}
}

// sumColumns16 computes 16 columns of Z, from the column first on.
func sumColumns16(l *Layer, first int) {
	for s := 0; ; {
		b := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
		z0, z1, z2, z3, z4, z5, z6, z7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
		for i := 0; ; {
			x, stride := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0])))), l.W.Stride
			top := i*stride + first
			x0, w0 := archsimd.BroadcastFloat64x2(x[0]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+0*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x1, w1 := archsimd.BroadcastFloat64x2(x[1]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+1*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x2, w2 := archsimd.BroadcastFloat64x2(x[2]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+2*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			x3, w3 := archsimd.BroadcastFloat64x2(x[3]), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (top+3*stride)*int(unsafe.Sizeof(l.W.Data[0]))))
			z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x0.Mul(w0[0])), z1.Add(x0.Mul(w0[1])), z2.Add(x0.Mul(w0[2])), z3.Add(x0.Mul(w0[3])), z4.Add(x0.Mul(w0[4])), z5.Add(x0.Mul(w0[5])), z6.Add(x0.Mul(w0[6])), z7.Add(x0.Mul(w0[7]))
			z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x1.Mul(w1[0])), z1.Add(x1.Mul(w1[1])), z2.Add(x1.Mul(w1[2])), z3.Add(x1.Mul(w1[3])), z4.Add(x1.Mul(w1[4])), z5.Add(x1.Mul(w1[5])), z6.Add(x1.Mul(w1[6])), z7.Add(x1.Mul(w1[7]))
			z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x2.Mul(w2[0])), z1.Add(x2.Mul(w2[1])), z2.Add(x2.Mul(w2[2])), z3.Add(x2.Mul(w2[3])), z4.Add(x2.Mul(w2[4])), z5.Add(x2.Mul(w2[5])), z6.Add(x2.Mul(w2[6])), z7.Add(x2.Mul(w2[7]))
			z0, z1, z2, z3, z4, z5, z6, z7 = z0.Add(x3.Mul(w3[0])), z1.Add(x3.Mul(w3[1])), z2.Add(x3.Mul(w3[2])), z3.Add(x3.Mul(w3[3])), z4.Add(x3.Mul(w3[4])), z5.Add(x3.Mul(w3[5])), z6.Add(x3.Mul(w3[6])), z7.Add(x3.Mul(w3[7]))
			if i += 4; i == l.X.Stride {
				break
			}
		}
		z := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*l.Z.Stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
		z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7] = z0, z1, z2, z3, z4, z5, z6, z7
		if s++; s == l.Z.Rows {
			return
		}
	}
}

var widePropagate = [...]func(*Layer){propagateWide4, propagateWide8, propagateWide12, propagateWide16, propagateWide20, propagateWide24, propagateWide28, propagateWide32}

func propagateWide4(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*4)*int(unsafe.Sizeof(l.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*4)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide8(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*8)*int(unsafe.Sizeof(l.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*8)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide12(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][6]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*12)*int(unsafe.Sizeof(l.W.Data[0])))), (*[6]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*12)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide16(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*16)*int(unsafe.Sizeof(l.W.Data[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*16)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		s0, s1, s2, s3 = s0.Add(delta[6].Mul(w[0][6])), s1.Add(delta[6].Mul(w[1][6])), s2.Add(delta[6].Mul(w[2][6])), s3.Add(delta[6].Mul(w[3][6]))
		s0, s1, s2, s3 = s0.Add(delta[7].Mul(w[0][7])), s1.Add(delta[7].Mul(w[1][7])), s2.Add(delta[7].Mul(w[2][7])), s3.Add(delta[7].Mul(w[3][7]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide20(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][10]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*20)*int(unsafe.Sizeof(l.W.Data[0])))), (*[10]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*20)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		s0, s1, s2, s3 = s0.Add(delta[6].Mul(w[0][6])), s1.Add(delta[6].Mul(w[1][6])), s2.Add(delta[6].Mul(w[2][6])), s3.Add(delta[6].Mul(w[3][6]))
		s0, s1, s2, s3 = s0.Add(delta[7].Mul(w[0][7])), s1.Add(delta[7].Mul(w[1][7])), s2.Add(delta[7].Mul(w[2][7])), s3.Add(delta[7].Mul(w[3][7]))
		s0, s1, s2, s3 = s0.Add(delta[8].Mul(w[0][8])), s1.Add(delta[8].Mul(w[1][8])), s2.Add(delta[8].Mul(w[2][8])), s3.Add(delta[8].Mul(w[3][8]))
		s0, s1, s2, s3 = s0.Add(delta[9].Mul(w[0][9])), s1.Add(delta[9].Mul(w[1][9])), s2.Add(delta[9].Mul(w[2][9])), s3.Add(delta[9].Mul(w[3][9]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide24(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][12]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*24)*int(unsafe.Sizeof(l.W.Data[0])))), (*[12]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*24)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		s0, s1, s2, s3 = s0.Add(delta[6].Mul(w[0][6])), s1.Add(delta[6].Mul(w[1][6])), s2.Add(delta[6].Mul(w[2][6])), s3.Add(delta[6].Mul(w[3][6]))
		s0, s1, s2, s3 = s0.Add(delta[7].Mul(w[0][7])), s1.Add(delta[7].Mul(w[1][7])), s2.Add(delta[7].Mul(w[2][7])), s3.Add(delta[7].Mul(w[3][7]))
		s0, s1, s2, s3 = s0.Add(delta[8].Mul(w[0][8])), s1.Add(delta[8].Mul(w[1][8])), s2.Add(delta[8].Mul(w[2][8])), s3.Add(delta[8].Mul(w[3][8]))
		s0, s1, s2, s3 = s0.Add(delta[9].Mul(w[0][9])), s1.Add(delta[9].Mul(w[1][9])), s2.Add(delta[9].Mul(w[2][9])), s3.Add(delta[9].Mul(w[3][9]))
		s0, s1, s2, s3 = s0.Add(delta[10].Mul(w[0][10])), s1.Add(delta[10].Mul(w[1][10])), s2.Add(delta[10].Mul(w[2][10])), s3.Add(delta[10].Mul(w[3][10]))
		s0, s1, s2, s3 = s0.Add(delta[11].Mul(w[0][11])), s1.Add(delta[11].Mul(w[1][11])), s2.Add(delta[11].Mul(w[2][11])), s3.Add(delta[11].Mul(w[3][11]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide28(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][14]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*28)*int(unsafe.Sizeof(l.W.Data[0])))), (*[14]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*28)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		s0, s1, s2, s3 = s0.Add(delta[6].Mul(w[0][6])), s1.Add(delta[6].Mul(w[1][6])), s2.Add(delta[6].Mul(w[2][6])), s3.Add(delta[6].Mul(w[3][6]))
		s0, s1, s2, s3 = s0.Add(delta[7].Mul(w[0][7])), s1.Add(delta[7].Mul(w[1][7])), s2.Add(delta[7].Mul(w[2][7])), s3.Add(delta[7].Mul(w[3][7]))
		s0, s1, s2, s3 = s0.Add(delta[8].Mul(w[0][8])), s1.Add(delta[8].Mul(w[1][8])), s2.Add(delta[8].Mul(w[2][8])), s3.Add(delta[8].Mul(w[3][8]))
		s0, s1, s2, s3 = s0.Add(delta[9].Mul(w[0][9])), s1.Add(delta[9].Mul(w[1][9])), s2.Add(delta[9].Mul(w[2][9])), s3.Add(delta[9].Mul(w[3][9]))
		s0, s1, s2, s3 = s0.Add(delta[10].Mul(w[0][10])), s1.Add(delta[10].Mul(w[1][10])), s2.Add(delta[10].Mul(w[2][10])), s3.Add(delta[10].Mul(w[3][10]))
		s0, s1, s2, s3 = s0.Add(delta[11].Mul(w[0][11])), s1.Add(delta[11].Mul(w[1][11])), s2.Add(delta[11].Mul(w[2][11])), s3.Add(delta[11].Mul(w[3][11]))
		s0, s1, s2, s3 = s0.Add(delta[12].Mul(w[0][12])), s1.Add(delta[12].Mul(w[1][12])), s2.Add(delta[12].Mul(w[2][12])), s3.Add(delta[12].Mul(w[3][12]))
		s0, s1, s2, s3 = s0.Add(delta[13].Mul(w[0][13])), s1.Add(delta[13].Mul(w[1][13])), s2.Add(delta[13].Mul(w[2][13])), s3.Add(delta[13].Mul(w[3][13]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

func propagateWide32(l *Layer) {
	for s, i := 0, 0; ; {
		w, delta := (*[4][16]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), (i*32)*int(unsafe.Sizeof(l.W.Data[0])))), (*[16]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*32)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		back, slope := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.back)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.back[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.backSlope)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.backSlope[0]))))
		s0, s1, s2, s3 := delta[0].Mul(w[0][0]), delta[0].Mul(w[1][0]), delta[0].Mul(w[2][0]), delta[0].Mul(w[3][0])
		s0, s1, s2, s3 = s0.Add(delta[1].Mul(w[0][1])), s1.Add(delta[1].Mul(w[1][1])), s2.Add(delta[1].Mul(w[2][1])), s3.Add(delta[1].Mul(w[3][1]))
		s0, s1, s2, s3 = s0.Add(delta[2].Mul(w[0][2])), s1.Add(delta[2].Mul(w[1][2])), s2.Add(delta[2].Mul(w[2][2])), s3.Add(delta[2].Mul(w[3][2]))
		s0, s1, s2, s3 = s0.Add(delta[3].Mul(w[0][3])), s1.Add(delta[3].Mul(w[1][3])), s2.Add(delta[3].Mul(w[2][3])), s3.Add(delta[3].Mul(w[3][3]))
		s0, s1, s2, s3 = s0.Add(delta[4].Mul(w[0][4])), s1.Add(delta[4].Mul(w[1][4])), s2.Add(delta[4].Mul(w[2][4])), s3.Add(delta[4].Mul(w[3][4]))
		s0, s1, s2, s3 = s0.Add(delta[5].Mul(w[0][5])), s1.Add(delta[5].Mul(w[1][5])), s2.Add(delta[5].Mul(w[2][5])), s3.Add(delta[5].Mul(w[3][5]))
		s0, s1, s2, s3 = s0.Add(delta[6].Mul(w[0][6])), s1.Add(delta[6].Mul(w[1][6])), s2.Add(delta[6].Mul(w[2][6])), s3.Add(delta[6].Mul(w[3][6]))
		s0, s1, s2, s3 = s0.Add(delta[7].Mul(w[0][7])), s1.Add(delta[7].Mul(w[1][7])), s2.Add(delta[7].Mul(w[2][7])), s3.Add(delta[7].Mul(w[3][7]))
		s0, s1, s2, s3 = s0.Add(delta[8].Mul(w[0][8])), s1.Add(delta[8].Mul(w[1][8])), s2.Add(delta[8].Mul(w[2][8])), s3.Add(delta[8].Mul(w[3][8]))
		s0, s1, s2, s3 = s0.Add(delta[9].Mul(w[0][9])), s1.Add(delta[9].Mul(w[1][9])), s2.Add(delta[9].Mul(w[2][9])), s3.Add(delta[9].Mul(w[3][9]))
		s0, s1, s2, s3 = s0.Add(delta[10].Mul(w[0][10])), s1.Add(delta[10].Mul(w[1][10])), s2.Add(delta[10].Mul(w[2][10])), s3.Add(delta[10].Mul(w[3][10]))
		s0, s1, s2, s3 = s0.Add(delta[11].Mul(w[0][11])), s1.Add(delta[11].Mul(w[1][11])), s2.Add(delta[11].Mul(w[2][11])), s3.Add(delta[11].Mul(w[3][11]))
		s0, s1, s2, s3 = s0.Add(delta[12].Mul(w[0][12])), s1.Add(delta[12].Mul(w[1][12])), s2.Add(delta[12].Mul(w[2][12])), s3.Add(delta[12].Mul(w[3][12]))
		s0, s1, s2, s3 = s0.Add(delta[13].Mul(w[0][13])), s1.Add(delta[13].Mul(w[1][13])), s2.Add(delta[13].Mul(w[2][13])), s3.Add(delta[13].Mul(w[3][13]))
		s0, s1, s2, s3 = s0.Add(delta[14].Mul(w[0][14])), s1.Add(delta[14].Mul(w[1][14])), s2.Add(delta[14].Mul(w[2][14])), s3.Add(delta[14].Mul(w[3][14]))
		s0, s1, s2, s3 = s0.Add(delta[15].Mul(w[0][15])), s1.Add(delta[15].Mul(w[1][15])), s2.Add(delta[15].Mul(w[2][15])), s3.Add(delta[15].Mul(w[3][15]))
		back[0] = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(slope[0])
		back[1] = s2.SetElem(1, s3.GetElem(0)).Add(s3.SetElem(0, s2.GetElem(1))).Mul(slope[1])
		if i += 4; i == l.X.Stride {
			i = 0
			if s++; s == l.Z.Rows {
				return
			}
		}
	}
}

// accumulateColumns4 adds to 4 columns of the gradient, from the column first on.
func accumulateColumns4(l *Layer, gradient *Weights, first int) {
	stride := l.W.Stride
	for s, i := 0, 0; ; {
		x, y := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), ((s+1)*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0]))))
		d, e := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Delta.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), ((s+1)*stride+first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		w0 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+0)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w1 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w2 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+2)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w3 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+3)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		d0, d1, e0, e1 := d[0], d[1], e[0], e[1]
		x0, y0 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(y[0])
		w0[0], w0[1] = w0[0].Add(x0.Mul(d0)).Add(y0.Mul(e0)), w0[1].Add(x0.Mul(d1)).Add(y0.Mul(e1))
		x1, y1 := archsimd.BroadcastFloat64x2(x[1]), archsimd.BroadcastFloat64x2(y[1])
		w1[0], w1[1] = w1[0].Add(x1.Mul(d0)).Add(y1.Mul(e0)), w1[1].Add(x1.Mul(d1)).Add(y1.Mul(e1))
		x2, y2 := archsimd.BroadcastFloat64x2(x[2]), archsimd.BroadcastFloat64x2(y[2])
		w2[0], w2[1] = w2[0].Add(x2.Mul(d0)).Add(y2.Mul(e0)), w2[1].Add(x2.Mul(d1)).Add(y2.Mul(e1))
		x3, y3 := archsimd.BroadcastFloat64x2(x[3]), archsimd.BroadcastFloat64x2(y[3])
		w3[0], w3[1] = w3[0].Add(x3.Mul(d0)).Add(y3.Mul(e0)), w3[1].Add(x3.Mul(d1)).Add(y3.Mul(e1))
		if i += 4; i == l.X.Stride {
			b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
			b[0], b[1] = b[0].Add(d0).Add(e0), b[1].Add(d1).Add(e1)
			if s, i = s+2, 0; s >= l.Z.Rows {
				return
			}
		}
	}
}

// stepColumns4 steps 4 columns of the weights, from the column first on.
func stepColumns4(l *Layer, rate float64, first int) Overflow {
	b, delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	d0, d1 := delta[0], delta[1]
	v0, v1 := b[0].Sub(eta.Mul(d0)), b[1].Sub(eta.Mul(d1))
	b[0], b[1] = v0, v1
	seen := v0.Mul(scale).ToBits().Or(v1.Mul(scale).ToBits())
	for i := 0; ; {
		x, delta := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (i)*int(unsafe.Sizeof(l.X.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
		var xi pair
		w0 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+0)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w1 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+1)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w2 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+2)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w3 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+3)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		d0, d1 := delta[0], delta[1]
		xi = archsimd.BroadcastFloat64x2(x[0])
		v0, v1 = w0[0].Sub(eta.Mul(xi.Mul(d0))), w0[1].Sub(eta.Mul(xi.Mul(d1)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits())
		w0[0], w0[1] = v0, v1
		xi = archsimd.BroadcastFloat64x2(x[1])
		v0, v1 = w1[0].Sub(eta.Mul(xi.Mul(d0))), w1[1].Sub(eta.Mul(xi.Mul(d1)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits())
		w1[0], w1[1] = v0, v1
		xi = archsimd.BroadcastFloat64x2(x[2])
		v0, v1 = w2[0].Sub(eta.Mul(xi.Mul(d0))), w2[1].Sub(eta.Mul(xi.Mul(d1)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits())
		w2[0], w2[1] = v0, v1
		xi = archsimd.BroadcastFloat64x2(x[3])
		v0, v1 = w3[0].Sub(eta.Mul(xi.Mul(d0))), w3[1].Sub(eta.Mul(xi.Mul(d1)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits())
		w3[0], w3[1] = v0, v1
		if i += 4; i == l.X.Stride {
			return overflowOf(seen)
		}
	}
}

// accumulateColumns8 adds to 8 columns of the gradient, from the column first on.
func accumulateColumns8(l *Layer, gradient *Weights, first int) {
	stride := l.W.Stride
	for s, i := 0, 0; ; {
		x, y := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (s*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), ((s+1)*l.X.Stride+i)*int(unsafe.Sizeof(l.X.Data[0]))))
		d, e := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Delta.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), ((s+1)*stride+first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		w0 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+0)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w1 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w2 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+2)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		w3 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+3)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
		d0, d1, d2, d3, e0, e1, e2, e3 := d[0], d[1], d[2], d[3], e[0], e[1], e[2], e[3]
		x0, y0 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(y[0])
		w0[0], w0[1], w0[2], w0[3] = w0[0].Add(x0.Mul(d0)).Add(y0.Mul(e0)), w0[1].Add(x0.Mul(d1)).Add(y0.Mul(e1)), w0[2].Add(x0.Mul(d2)).Add(y0.Mul(e2)), w0[3].Add(x0.Mul(d3)).Add(y0.Mul(e3))
		x1, y1 := archsimd.BroadcastFloat64x2(x[1]), archsimd.BroadcastFloat64x2(y[1])
		w1[0], w1[1], w1[2], w1[3] = w1[0].Add(x1.Mul(d0)).Add(y1.Mul(e0)), w1[1].Add(x1.Mul(d1)).Add(y1.Mul(e1)), w1[2].Add(x1.Mul(d2)).Add(y1.Mul(e2)), w1[3].Add(x1.Mul(d3)).Add(y1.Mul(e3))
		x2, y2 := archsimd.BroadcastFloat64x2(x[2]), archsimd.BroadcastFloat64x2(y[2])
		w2[0], w2[1], w2[2], w2[3] = w2[0].Add(x2.Mul(d0)).Add(y2.Mul(e0)), w2[1].Add(x2.Mul(d1)).Add(y2.Mul(e1)), w2[2].Add(x2.Mul(d2)).Add(y2.Mul(e2)), w2[3].Add(x2.Mul(d3)).Add(y2.Mul(e3))
		x3, y3 := archsimd.BroadcastFloat64x2(x[3]), archsimd.BroadcastFloat64x2(y[3])
		w3[0], w3[1], w3[2], w3[3] = w3[0].Add(x3.Mul(d0)).Add(y3.Mul(e0)), w3[1].Add(x3.Mul(d1)).Add(y3.Mul(e1)), w3[2].Add(x3.Mul(d2)).Add(y3.Mul(e2)), w3[3].Add(x3.Mul(d3)).Add(y3.Mul(e3))
		if i += 4; i == l.X.Stride {
			b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
			b[0], b[1], b[2], b[3] = b[0].Add(d0).Add(e0), b[1].Add(d1).Add(e1), b[2].Add(d2).Add(e2), b[3].Add(d3).Add(e3)
			if s, i = s+2, 0; s >= l.Z.Rows {
				return
			}
		}
	}
}

// stepColumns8 steps 8 columns of the weights, from the column first on.
func stepColumns8(l *Layer, rate float64, first int) Overflow {
	b, delta := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
	v0, v1, v2, v3 := b[0].Sub(eta.Mul(d0)), b[1].Sub(eta.Mul(d1)), b[2].Sub(eta.Mul(d2)), b[3].Sub(eta.Mul(d3))
	b[0], b[1], b[2], b[3] = v0, v1, v2, v3
	seen := v0.Mul(scale).ToBits().Or(v1.Mul(scale).ToBits()).Or(v2.Mul(scale).ToBits()).Or(v3.Mul(scale).ToBits())
	for i := 0; ; {
		x, delta := (*[4]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.X.Data)), (i)*int(unsafe.Sizeof(l.X.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Delta.Data)), (first)*int(unsafe.Sizeof(l.Delta.Data[0]))))
		eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
		var xi pair
		w0 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+0)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w1 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+1)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w2 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+2)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		w3 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.W.Data)), ((i+3)*l.W.Stride+first)*int(unsafe.Sizeof(l.W.Data[0]))))
		d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
		xi = archsimd.BroadcastFloat64x2(x[0])
		v0, v1, v2, v3 = w0[0].Sub(eta.Mul(xi.Mul(d0))), w0[1].Sub(eta.Mul(xi.Mul(d1))), w0[2].Sub(eta.Mul(xi.Mul(d2))), w0[3].Sub(eta.Mul(xi.Mul(d3)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits()).Or(v2.Mul(scale).ToBits()).Or(v3.Mul(scale).ToBits())
		w0[0], w0[1], w0[2], w0[3] = v0, v1, v2, v3
		xi = archsimd.BroadcastFloat64x2(x[1])
		v0, v1, v2, v3 = w1[0].Sub(eta.Mul(xi.Mul(d0))), w1[1].Sub(eta.Mul(xi.Mul(d1))), w1[2].Sub(eta.Mul(xi.Mul(d2))), w1[3].Sub(eta.Mul(xi.Mul(d3)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits()).Or(v2.Mul(scale).ToBits()).Or(v3.Mul(scale).ToBits())
		w1[0], w1[1], w1[2], w1[3] = v0, v1, v2, v3
		xi = archsimd.BroadcastFloat64x2(x[2])
		v0, v1, v2, v3 = w2[0].Sub(eta.Mul(xi.Mul(d0))), w2[1].Sub(eta.Mul(xi.Mul(d1))), w2[2].Sub(eta.Mul(xi.Mul(d2))), w2[3].Sub(eta.Mul(xi.Mul(d3)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits()).Or(v2.Mul(scale).ToBits()).Or(v3.Mul(scale).ToBits())
		w2[0], w2[1], w2[2], w2[3] = v0, v1, v2, v3
		xi = archsimd.BroadcastFloat64x2(x[3])
		v0, v1, v2, v3 = w3[0].Sub(eta.Mul(xi.Mul(d0))), w3[1].Sub(eta.Mul(xi.Mul(d1))), w3[2].Sub(eta.Mul(xi.Mul(d2))), w3[3].Sub(eta.Mul(xi.Mul(d3)))
		seen = seen.Or(v0.Mul(scale).ToBits()).Or(v1.Mul(scale).ToBits()).Or(v2.Mul(scale).ToBits()).Or(v3.Mul(scale).ToBits())
		w3[0], w3[1], w3[2], w3[3] = v0, v1, v2, v3
		if i += 4; i == l.X.Stride {
			return overflowOf(seen)
		}
	}
}
