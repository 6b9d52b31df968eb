// Code generated from unroll/picture.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

var affine32Kernels = [...]func(out, in []Lanes, weights []float32){affine32From2, affine32From4, affine32From8, affine32From12, affine32From16, affine32From20, affine32From24, affine32From28, affine32From32}

func affine32From2(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[2][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[3]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*3)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From4(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[4][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[5]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*5)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From8(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[8][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[9]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*9)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From12(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[12][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[13]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*13)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From16(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[16][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[17]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*17)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		w = archsimd.BroadcastFloat32x4(ws[13])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[12][0])), s1.Add(w.Mul(x[12][1])), s2.Add(w.Mul(x[12][2])), s3.Add(w.Mul(x[12][3])), s4.Add(w.Mul(x[12][4])), s5.Add(w.Mul(x[12][5])), s6.Add(w.Mul(x[12][6])), s7.Add(w.Mul(x[12][7]))
		w = archsimd.BroadcastFloat32x4(ws[14])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[13][0])), s1.Add(w.Mul(x[13][1])), s2.Add(w.Mul(x[13][2])), s3.Add(w.Mul(x[13][3])), s4.Add(w.Mul(x[13][4])), s5.Add(w.Mul(x[13][5])), s6.Add(w.Mul(x[13][6])), s7.Add(w.Mul(x[13][7]))
		w = archsimd.BroadcastFloat32x4(ws[15])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[14][0])), s1.Add(w.Mul(x[14][1])), s2.Add(w.Mul(x[14][2])), s3.Add(w.Mul(x[14][3])), s4.Add(w.Mul(x[14][4])), s5.Add(w.Mul(x[14][5])), s6.Add(w.Mul(x[14][6])), s7.Add(w.Mul(x[14][7]))
		w = archsimd.BroadcastFloat32x4(ws[16])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[15][0])), s1.Add(w.Mul(x[15][1])), s2.Add(w.Mul(x[15][2])), s3.Add(w.Mul(x[15][3])), s4.Add(w.Mul(x[15][4])), s5.Add(w.Mul(x[15][5])), s6.Add(w.Mul(x[15][6])), s7.Add(w.Mul(x[15][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From20(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[20][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[21]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*21)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		w = archsimd.BroadcastFloat32x4(ws[13])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[12][0])), s1.Add(w.Mul(x[12][1])), s2.Add(w.Mul(x[12][2])), s3.Add(w.Mul(x[12][3])), s4.Add(w.Mul(x[12][4])), s5.Add(w.Mul(x[12][5])), s6.Add(w.Mul(x[12][6])), s7.Add(w.Mul(x[12][7]))
		w = archsimd.BroadcastFloat32x4(ws[14])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[13][0])), s1.Add(w.Mul(x[13][1])), s2.Add(w.Mul(x[13][2])), s3.Add(w.Mul(x[13][3])), s4.Add(w.Mul(x[13][4])), s5.Add(w.Mul(x[13][5])), s6.Add(w.Mul(x[13][6])), s7.Add(w.Mul(x[13][7]))
		w = archsimd.BroadcastFloat32x4(ws[15])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[14][0])), s1.Add(w.Mul(x[14][1])), s2.Add(w.Mul(x[14][2])), s3.Add(w.Mul(x[14][3])), s4.Add(w.Mul(x[14][4])), s5.Add(w.Mul(x[14][5])), s6.Add(w.Mul(x[14][6])), s7.Add(w.Mul(x[14][7]))
		w = archsimd.BroadcastFloat32x4(ws[16])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[15][0])), s1.Add(w.Mul(x[15][1])), s2.Add(w.Mul(x[15][2])), s3.Add(w.Mul(x[15][3])), s4.Add(w.Mul(x[15][4])), s5.Add(w.Mul(x[15][5])), s6.Add(w.Mul(x[15][6])), s7.Add(w.Mul(x[15][7]))
		w = archsimd.BroadcastFloat32x4(ws[17])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[16][0])), s1.Add(w.Mul(x[16][1])), s2.Add(w.Mul(x[16][2])), s3.Add(w.Mul(x[16][3])), s4.Add(w.Mul(x[16][4])), s5.Add(w.Mul(x[16][5])), s6.Add(w.Mul(x[16][6])), s7.Add(w.Mul(x[16][7]))
		w = archsimd.BroadcastFloat32x4(ws[18])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[17][0])), s1.Add(w.Mul(x[17][1])), s2.Add(w.Mul(x[17][2])), s3.Add(w.Mul(x[17][3])), s4.Add(w.Mul(x[17][4])), s5.Add(w.Mul(x[17][5])), s6.Add(w.Mul(x[17][6])), s7.Add(w.Mul(x[17][7]))
		w = archsimd.BroadcastFloat32x4(ws[19])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[18][0])), s1.Add(w.Mul(x[18][1])), s2.Add(w.Mul(x[18][2])), s3.Add(w.Mul(x[18][3])), s4.Add(w.Mul(x[18][4])), s5.Add(w.Mul(x[18][5])), s6.Add(w.Mul(x[18][6])), s7.Add(w.Mul(x[18][7]))
		w = archsimd.BroadcastFloat32x4(ws[20])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[19][0])), s1.Add(w.Mul(x[19][1])), s2.Add(w.Mul(x[19][2])), s3.Add(w.Mul(x[19][3])), s4.Add(w.Mul(x[19][4])), s5.Add(w.Mul(x[19][5])), s6.Add(w.Mul(x[19][6])), s7.Add(w.Mul(x[19][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From24(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[24][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[25]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*25)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		w = archsimd.BroadcastFloat32x4(ws[13])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[12][0])), s1.Add(w.Mul(x[12][1])), s2.Add(w.Mul(x[12][2])), s3.Add(w.Mul(x[12][3])), s4.Add(w.Mul(x[12][4])), s5.Add(w.Mul(x[12][5])), s6.Add(w.Mul(x[12][6])), s7.Add(w.Mul(x[12][7]))
		w = archsimd.BroadcastFloat32x4(ws[14])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[13][0])), s1.Add(w.Mul(x[13][1])), s2.Add(w.Mul(x[13][2])), s3.Add(w.Mul(x[13][3])), s4.Add(w.Mul(x[13][4])), s5.Add(w.Mul(x[13][5])), s6.Add(w.Mul(x[13][6])), s7.Add(w.Mul(x[13][7]))
		w = archsimd.BroadcastFloat32x4(ws[15])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[14][0])), s1.Add(w.Mul(x[14][1])), s2.Add(w.Mul(x[14][2])), s3.Add(w.Mul(x[14][3])), s4.Add(w.Mul(x[14][4])), s5.Add(w.Mul(x[14][5])), s6.Add(w.Mul(x[14][6])), s7.Add(w.Mul(x[14][7]))
		w = archsimd.BroadcastFloat32x4(ws[16])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[15][0])), s1.Add(w.Mul(x[15][1])), s2.Add(w.Mul(x[15][2])), s3.Add(w.Mul(x[15][3])), s4.Add(w.Mul(x[15][4])), s5.Add(w.Mul(x[15][5])), s6.Add(w.Mul(x[15][6])), s7.Add(w.Mul(x[15][7]))
		w = archsimd.BroadcastFloat32x4(ws[17])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[16][0])), s1.Add(w.Mul(x[16][1])), s2.Add(w.Mul(x[16][2])), s3.Add(w.Mul(x[16][3])), s4.Add(w.Mul(x[16][4])), s5.Add(w.Mul(x[16][5])), s6.Add(w.Mul(x[16][6])), s7.Add(w.Mul(x[16][7]))
		w = archsimd.BroadcastFloat32x4(ws[18])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[17][0])), s1.Add(w.Mul(x[17][1])), s2.Add(w.Mul(x[17][2])), s3.Add(w.Mul(x[17][3])), s4.Add(w.Mul(x[17][4])), s5.Add(w.Mul(x[17][5])), s6.Add(w.Mul(x[17][6])), s7.Add(w.Mul(x[17][7]))
		w = archsimd.BroadcastFloat32x4(ws[19])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[18][0])), s1.Add(w.Mul(x[18][1])), s2.Add(w.Mul(x[18][2])), s3.Add(w.Mul(x[18][3])), s4.Add(w.Mul(x[18][4])), s5.Add(w.Mul(x[18][5])), s6.Add(w.Mul(x[18][6])), s7.Add(w.Mul(x[18][7]))
		w = archsimd.BroadcastFloat32x4(ws[20])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[19][0])), s1.Add(w.Mul(x[19][1])), s2.Add(w.Mul(x[19][2])), s3.Add(w.Mul(x[19][3])), s4.Add(w.Mul(x[19][4])), s5.Add(w.Mul(x[19][5])), s6.Add(w.Mul(x[19][6])), s7.Add(w.Mul(x[19][7]))
		w = archsimd.BroadcastFloat32x4(ws[21])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[20][0])), s1.Add(w.Mul(x[20][1])), s2.Add(w.Mul(x[20][2])), s3.Add(w.Mul(x[20][3])), s4.Add(w.Mul(x[20][4])), s5.Add(w.Mul(x[20][5])), s6.Add(w.Mul(x[20][6])), s7.Add(w.Mul(x[20][7]))
		w = archsimd.BroadcastFloat32x4(ws[22])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[21][0])), s1.Add(w.Mul(x[21][1])), s2.Add(w.Mul(x[21][2])), s3.Add(w.Mul(x[21][3])), s4.Add(w.Mul(x[21][4])), s5.Add(w.Mul(x[21][5])), s6.Add(w.Mul(x[21][6])), s7.Add(w.Mul(x[21][7]))
		w = archsimd.BroadcastFloat32x4(ws[23])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[22][0])), s1.Add(w.Mul(x[22][1])), s2.Add(w.Mul(x[22][2])), s3.Add(w.Mul(x[22][3])), s4.Add(w.Mul(x[22][4])), s5.Add(w.Mul(x[22][5])), s6.Add(w.Mul(x[22][6])), s7.Add(w.Mul(x[22][7]))
		w = archsimd.BroadcastFloat32x4(ws[24])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[23][0])), s1.Add(w.Mul(x[23][1])), s2.Add(w.Mul(x[23][2])), s3.Add(w.Mul(x[23][3])), s4.Add(w.Mul(x[23][4])), s5.Add(w.Mul(x[23][5])), s6.Add(w.Mul(x[23][6])), s7.Add(w.Mul(x[23][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From28(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[28][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[29]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*29)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		w = archsimd.BroadcastFloat32x4(ws[13])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[12][0])), s1.Add(w.Mul(x[12][1])), s2.Add(w.Mul(x[12][2])), s3.Add(w.Mul(x[12][3])), s4.Add(w.Mul(x[12][4])), s5.Add(w.Mul(x[12][5])), s6.Add(w.Mul(x[12][6])), s7.Add(w.Mul(x[12][7]))
		w = archsimd.BroadcastFloat32x4(ws[14])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[13][0])), s1.Add(w.Mul(x[13][1])), s2.Add(w.Mul(x[13][2])), s3.Add(w.Mul(x[13][3])), s4.Add(w.Mul(x[13][4])), s5.Add(w.Mul(x[13][5])), s6.Add(w.Mul(x[13][6])), s7.Add(w.Mul(x[13][7]))
		w = archsimd.BroadcastFloat32x4(ws[15])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[14][0])), s1.Add(w.Mul(x[14][1])), s2.Add(w.Mul(x[14][2])), s3.Add(w.Mul(x[14][3])), s4.Add(w.Mul(x[14][4])), s5.Add(w.Mul(x[14][5])), s6.Add(w.Mul(x[14][6])), s7.Add(w.Mul(x[14][7]))
		w = archsimd.BroadcastFloat32x4(ws[16])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[15][0])), s1.Add(w.Mul(x[15][1])), s2.Add(w.Mul(x[15][2])), s3.Add(w.Mul(x[15][3])), s4.Add(w.Mul(x[15][4])), s5.Add(w.Mul(x[15][5])), s6.Add(w.Mul(x[15][6])), s7.Add(w.Mul(x[15][7]))
		w = archsimd.BroadcastFloat32x4(ws[17])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[16][0])), s1.Add(w.Mul(x[16][1])), s2.Add(w.Mul(x[16][2])), s3.Add(w.Mul(x[16][3])), s4.Add(w.Mul(x[16][4])), s5.Add(w.Mul(x[16][5])), s6.Add(w.Mul(x[16][6])), s7.Add(w.Mul(x[16][7]))
		w = archsimd.BroadcastFloat32x4(ws[18])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[17][0])), s1.Add(w.Mul(x[17][1])), s2.Add(w.Mul(x[17][2])), s3.Add(w.Mul(x[17][3])), s4.Add(w.Mul(x[17][4])), s5.Add(w.Mul(x[17][5])), s6.Add(w.Mul(x[17][6])), s7.Add(w.Mul(x[17][7]))
		w = archsimd.BroadcastFloat32x4(ws[19])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[18][0])), s1.Add(w.Mul(x[18][1])), s2.Add(w.Mul(x[18][2])), s3.Add(w.Mul(x[18][3])), s4.Add(w.Mul(x[18][4])), s5.Add(w.Mul(x[18][5])), s6.Add(w.Mul(x[18][6])), s7.Add(w.Mul(x[18][7]))
		w = archsimd.BroadcastFloat32x4(ws[20])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[19][0])), s1.Add(w.Mul(x[19][1])), s2.Add(w.Mul(x[19][2])), s3.Add(w.Mul(x[19][3])), s4.Add(w.Mul(x[19][4])), s5.Add(w.Mul(x[19][5])), s6.Add(w.Mul(x[19][6])), s7.Add(w.Mul(x[19][7]))
		w = archsimd.BroadcastFloat32x4(ws[21])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[20][0])), s1.Add(w.Mul(x[20][1])), s2.Add(w.Mul(x[20][2])), s3.Add(w.Mul(x[20][3])), s4.Add(w.Mul(x[20][4])), s5.Add(w.Mul(x[20][5])), s6.Add(w.Mul(x[20][6])), s7.Add(w.Mul(x[20][7]))
		w = archsimd.BroadcastFloat32x4(ws[22])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[21][0])), s1.Add(w.Mul(x[21][1])), s2.Add(w.Mul(x[21][2])), s3.Add(w.Mul(x[21][3])), s4.Add(w.Mul(x[21][4])), s5.Add(w.Mul(x[21][5])), s6.Add(w.Mul(x[21][6])), s7.Add(w.Mul(x[21][7]))
		w = archsimd.BroadcastFloat32x4(ws[23])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[22][0])), s1.Add(w.Mul(x[22][1])), s2.Add(w.Mul(x[22][2])), s3.Add(w.Mul(x[22][3])), s4.Add(w.Mul(x[22][4])), s5.Add(w.Mul(x[22][5])), s6.Add(w.Mul(x[22][6])), s7.Add(w.Mul(x[22][7]))
		w = archsimd.BroadcastFloat32x4(ws[24])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[23][0])), s1.Add(w.Mul(x[23][1])), s2.Add(w.Mul(x[23][2])), s3.Add(w.Mul(x[23][3])), s4.Add(w.Mul(x[23][4])), s5.Add(w.Mul(x[23][5])), s6.Add(w.Mul(x[23][6])), s7.Add(w.Mul(x[23][7]))
		w = archsimd.BroadcastFloat32x4(ws[25])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[24][0])), s1.Add(w.Mul(x[24][1])), s2.Add(w.Mul(x[24][2])), s3.Add(w.Mul(x[24][3])), s4.Add(w.Mul(x[24][4])), s5.Add(w.Mul(x[24][5])), s6.Add(w.Mul(x[24][6])), s7.Add(w.Mul(x[24][7]))
		w = archsimd.BroadcastFloat32x4(ws[26])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[25][0])), s1.Add(w.Mul(x[25][1])), s2.Add(w.Mul(x[25][2])), s3.Add(w.Mul(x[25][3])), s4.Add(w.Mul(x[25][4])), s5.Add(w.Mul(x[25][5])), s6.Add(w.Mul(x[25][6])), s7.Add(w.Mul(x[25][7]))
		w = archsimd.BroadcastFloat32x4(ws[27])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[26][0])), s1.Add(w.Mul(x[26][1])), s2.Add(w.Mul(x[26][2])), s3.Add(w.Mul(x[26][3])), s4.Add(w.Mul(x[26][4])), s5.Add(w.Mul(x[26][5])), s6.Add(w.Mul(x[26][6])), s7.Add(w.Mul(x[26][7]))
		w = archsimd.BroadcastFloat32x4(ws[28])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[27][0])), s1.Add(w.Mul(x[27][1])), s2.Add(w.Mul(x[27][2])), s3.Add(w.Mul(x[27][3])), s4.Add(w.Mul(x[27][4])), s5.Add(w.Mul(x[27][5])), s6.Add(w.Mul(x[27][6])), s7.Add(w.Mul(x[27][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func affine32From32(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		x, ws, sums := (*[32][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (j>>62)*int(unsafe.Sizeof(in[0])))), (*[33]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (j*33)*int(unsafe.Sizeof(weights[0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		w := archsimd.BroadcastFloat32x4(ws[0])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		w = archsimd.BroadcastFloat32x4(ws[1])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
		w = archsimd.BroadcastFloat32x4(ws[2])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
		w = archsimd.BroadcastFloat32x4(ws[3])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
		w = archsimd.BroadcastFloat32x4(ws[4])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
		w = archsimd.BroadcastFloat32x4(ws[5])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[4][0])), s1.Add(w.Mul(x[4][1])), s2.Add(w.Mul(x[4][2])), s3.Add(w.Mul(x[4][3])), s4.Add(w.Mul(x[4][4])), s5.Add(w.Mul(x[4][5])), s6.Add(w.Mul(x[4][6])), s7.Add(w.Mul(x[4][7]))
		w = archsimd.BroadcastFloat32x4(ws[6])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[5][0])), s1.Add(w.Mul(x[5][1])), s2.Add(w.Mul(x[5][2])), s3.Add(w.Mul(x[5][3])), s4.Add(w.Mul(x[5][4])), s5.Add(w.Mul(x[5][5])), s6.Add(w.Mul(x[5][6])), s7.Add(w.Mul(x[5][7]))
		w = archsimd.BroadcastFloat32x4(ws[7])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[6][0])), s1.Add(w.Mul(x[6][1])), s2.Add(w.Mul(x[6][2])), s3.Add(w.Mul(x[6][3])), s4.Add(w.Mul(x[6][4])), s5.Add(w.Mul(x[6][5])), s6.Add(w.Mul(x[6][6])), s7.Add(w.Mul(x[6][7]))
		w = archsimd.BroadcastFloat32x4(ws[8])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[7][0])), s1.Add(w.Mul(x[7][1])), s2.Add(w.Mul(x[7][2])), s3.Add(w.Mul(x[7][3])), s4.Add(w.Mul(x[7][4])), s5.Add(w.Mul(x[7][5])), s6.Add(w.Mul(x[7][6])), s7.Add(w.Mul(x[7][7]))
		w = archsimd.BroadcastFloat32x4(ws[9])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[8][0])), s1.Add(w.Mul(x[8][1])), s2.Add(w.Mul(x[8][2])), s3.Add(w.Mul(x[8][3])), s4.Add(w.Mul(x[8][4])), s5.Add(w.Mul(x[8][5])), s6.Add(w.Mul(x[8][6])), s7.Add(w.Mul(x[8][7]))
		w = archsimd.BroadcastFloat32x4(ws[10])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[9][0])), s1.Add(w.Mul(x[9][1])), s2.Add(w.Mul(x[9][2])), s3.Add(w.Mul(x[9][3])), s4.Add(w.Mul(x[9][4])), s5.Add(w.Mul(x[9][5])), s6.Add(w.Mul(x[9][6])), s7.Add(w.Mul(x[9][7]))
		w = archsimd.BroadcastFloat32x4(ws[11])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[10][0])), s1.Add(w.Mul(x[10][1])), s2.Add(w.Mul(x[10][2])), s3.Add(w.Mul(x[10][3])), s4.Add(w.Mul(x[10][4])), s5.Add(w.Mul(x[10][5])), s6.Add(w.Mul(x[10][6])), s7.Add(w.Mul(x[10][7]))
		w = archsimd.BroadcastFloat32x4(ws[12])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[11][0])), s1.Add(w.Mul(x[11][1])), s2.Add(w.Mul(x[11][2])), s3.Add(w.Mul(x[11][3])), s4.Add(w.Mul(x[11][4])), s5.Add(w.Mul(x[11][5])), s6.Add(w.Mul(x[11][6])), s7.Add(w.Mul(x[11][7]))
		w = archsimd.BroadcastFloat32x4(ws[13])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[12][0])), s1.Add(w.Mul(x[12][1])), s2.Add(w.Mul(x[12][2])), s3.Add(w.Mul(x[12][3])), s4.Add(w.Mul(x[12][4])), s5.Add(w.Mul(x[12][5])), s6.Add(w.Mul(x[12][6])), s7.Add(w.Mul(x[12][7]))
		w = archsimd.BroadcastFloat32x4(ws[14])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[13][0])), s1.Add(w.Mul(x[13][1])), s2.Add(w.Mul(x[13][2])), s3.Add(w.Mul(x[13][3])), s4.Add(w.Mul(x[13][4])), s5.Add(w.Mul(x[13][5])), s6.Add(w.Mul(x[13][6])), s7.Add(w.Mul(x[13][7]))
		w = archsimd.BroadcastFloat32x4(ws[15])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[14][0])), s1.Add(w.Mul(x[14][1])), s2.Add(w.Mul(x[14][2])), s3.Add(w.Mul(x[14][3])), s4.Add(w.Mul(x[14][4])), s5.Add(w.Mul(x[14][5])), s6.Add(w.Mul(x[14][6])), s7.Add(w.Mul(x[14][7]))
		w = archsimd.BroadcastFloat32x4(ws[16])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[15][0])), s1.Add(w.Mul(x[15][1])), s2.Add(w.Mul(x[15][2])), s3.Add(w.Mul(x[15][3])), s4.Add(w.Mul(x[15][4])), s5.Add(w.Mul(x[15][5])), s6.Add(w.Mul(x[15][6])), s7.Add(w.Mul(x[15][7]))
		w = archsimd.BroadcastFloat32x4(ws[17])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[16][0])), s1.Add(w.Mul(x[16][1])), s2.Add(w.Mul(x[16][2])), s3.Add(w.Mul(x[16][3])), s4.Add(w.Mul(x[16][4])), s5.Add(w.Mul(x[16][5])), s6.Add(w.Mul(x[16][6])), s7.Add(w.Mul(x[16][7]))
		w = archsimd.BroadcastFloat32x4(ws[18])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[17][0])), s1.Add(w.Mul(x[17][1])), s2.Add(w.Mul(x[17][2])), s3.Add(w.Mul(x[17][3])), s4.Add(w.Mul(x[17][4])), s5.Add(w.Mul(x[17][5])), s6.Add(w.Mul(x[17][6])), s7.Add(w.Mul(x[17][7]))
		w = archsimd.BroadcastFloat32x4(ws[19])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[18][0])), s1.Add(w.Mul(x[18][1])), s2.Add(w.Mul(x[18][2])), s3.Add(w.Mul(x[18][3])), s4.Add(w.Mul(x[18][4])), s5.Add(w.Mul(x[18][5])), s6.Add(w.Mul(x[18][6])), s7.Add(w.Mul(x[18][7]))
		w = archsimd.BroadcastFloat32x4(ws[20])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[19][0])), s1.Add(w.Mul(x[19][1])), s2.Add(w.Mul(x[19][2])), s3.Add(w.Mul(x[19][3])), s4.Add(w.Mul(x[19][4])), s5.Add(w.Mul(x[19][5])), s6.Add(w.Mul(x[19][6])), s7.Add(w.Mul(x[19][7]))
		w = archsimd.BroadcastFloat32x4(ws[21])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[20][0])), s1.Add(w.Mul(x[20][1])), s2.Add(w.Mul(x[20][2])), s3.Add(w.Mul(x[20][3])), s4.Add(w.Mul(x[20][4])), s5.Add(w.Mul(x[20][5])), s6.Add(w.Mul(x[20][6])), s7.Add(w.Mul(x[20][7]))
		w = archsimd.BroadcastFloat32x4(ws[22])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[21][0])), s1.Add(w.Mul(x[21][1])), s2.Add(w.Mul(x[21][2])), s3.Add(w.Mul(x[21][3])), s4.Add(w.Mul(x[21][4])), s5.Add(w.Mul(x[21][5])), s6.Add(w.Mul(x[21][6])), s7.Add(w.Mul(x[21][7]))
		w = archsimd.BroadcastFloat32x4(ws[23])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[22][0])), s1.Add(w.Mul(x[22][1])), s2.Add(w.Mul(x[22][2])), s3.Add(w.Mul(x[22][3])), s4.Add(w.Mul(x[22][4])), s5.Add(w.Mul(x[22][5])), s6.Add(w.Mul(x[22][6])), s7.Add(w.Mul(x[22][7]))
		w = archsimd.BroadcastFloat32x4(ws[24])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[23][0])), s1.Add(w.Mul(x[23][1])), s2.Add(w.Mul(x[23][2])), s3.Add(w.Mul(x[23][3])), s4.Add(w.Mul(x[23][4])), s5.Add(w.Mul(x[23][5])), s6.Add(w.Mul(x[23][6])), s7.Add(w.Mul(x[23][7]))
		w = archsimd.BroadcastFloat32x4(ws[25])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[24][0])), s1.Add(w.Mul(x[24][1])), s2.Add(w.Mul(x[24][2])), s3.Add(w.Mul(x[24][3])), s4.Add(w.Mul(x[24][4])), s5.Add(w.Mul(x[24][5])), s6.Add(w.Mul(x[24][6])), s7.Add(w.Mul(x[24][7]))
		w = archsimd.BroadcastFloat32x4(ws[26])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[25][0])), s1.Add(w.Mul(x[25][1])), s2.Add(w.Mul(x[25][2])), s3.Add(w.Mul(x[25][3])), s4.Add(w.Mul(x[25][4])), s5.Add(w.Mul(x[25][5])), s6.Add(w.Mul(x[25][6])), s7.Add(w.Mul(x[25][7]))
		w = archsimd.BroadcastFloat32x4(ws[27])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[26][0])), s1.Add(w.Mul(x[26][1])), s2.Add(w.Mul(x[26][2])), s3.Add(w.Mul(x[26][3])), s4.Add(w.Mul(x[26][4])), s5.Add(w.Mul(x[26][5])), s6.Add(w.Mul(x[26][6])), s7.Add(w.Mul(x[26][7]))
		w = archsimd.BroadcastFloat32x4(ws[28])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[27][0])), s1.Add(w.Mul(x[27][1])), s2.Add(w.Mul(x[27][2])), s3.Add(w.Mul(x[27][3])), s4.Add(w.Mul(x[27][4])), s5.Add(w.Mul(x[27][5])), s6.Add(w.Mul(x[27][6])), s7.Add(w.Mul(x[27][7]))
		w = archsimd.BroadcastFloat32x4(ws[29])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[28][0])), s1.Add(w.Mul(x[28][1])), s2.Add(w.Mul(x[28][2])), s3.Add(w.Mul(x[28][3])), s4.Add(w.Mul(x[28][4])), s5.Add(w.Mul(x[28][5])), s6.Add(w.Mul(x[28][6])), s7.Add(w.Mul(x[28][7]))
		w = archsimd.BroadcastFloat32x4(ws[30])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[29][0])), s1.Add(w.Mul(x[29][1])), s2.Add(w.Mul(x[29][2])), s3.Add(w.Mul(x[29][3])), s4.Add(w.Mul(x[29][4])), s5.Add(w.Mul(x[29][5])), s6.Add(w.Mul(x[29][6])), s7.Add(w.Mul(x[29][7]))
		w = archsimd.BroadcastFloat32x4(ws[31])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[30][0])), s1.Add(w.Mul(x[30][1])), s2.Add(w.Mul(x[30][2])), s3.Add(w.Mul(x[30][3])), s4.Add(w.Mul(x[30][4])), s5.Add(w.Mul(x[30][5])), s6.Add(w.Mul(x[30][6])), s7.Add(w.Mul(x[30][7]))
		w = archsimd.BroadcastFloat32x4(ws[32])
		s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[31][0])), s1.Add(w.Mul(x[31][1])), s2.Add(w.Mul(x[31][2])), s3.Add(w.Mul(x[31][3])), s4.Add(w.Mul(x[31][4])), s5.Add(w.Mul(x[31][5])), s6.Add(w.Mul(x[31][6])), s7.Add(w.Mul(x[31][7]))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

// affine32Widest serves the layers that have too many inputs for an unrolled kernel.
func affine32Widest(units, in []Lanes, weights []float32) {
	for j := 0; ; {
		first := j * (len(in) + 1)
		w := archsimd.BroadcastFloat32x4(weights[first])
		s0, s1, s2, s3, s4, s5, s6, s7 := w, w, w, w, w, w, w, w
		for i := 0; ; {
			x, ws := (*[4][8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(in)), (i)*int(unsafe.Sizeof(in[0])))), (*[4]float32)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (first+1+i)*int(unsafe.Sizeof(weights[0]))))
			w = archsimd.BroadcastFloat32x4(ws[0])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[0][0])), s1.Add(w.Mul(x[0][1])), s2.Add(w.Mul(x[0][2])), s3.Add(w.Mul(x[0][3])), s4.Add(w.Mul(x[0][4])), s5.Add(w.Mul(x[0][5])), s6.Add(w.Mul(x[0][6])), s7.Add(w.Mul(x[0][7]))
			w = archsimd.BroadcastFloat32x4(ws[1])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[1][0])), s1.Add(w.Mul(x[1][1])), s2.Add(w.Mul(x[1][2])), s3.Add(w.Mul(x[1][3])), s4.Add(w.Mul(x[1][4])), s5.Add(w.Mul(x[1][5])), s6.Add(w.Mul(x[1][6])), s7.Add(w.Mul(x[1][7]))
			w = archsimd.BroadcastFloat32x4(ws[2])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[2][0])), s1.Add(w.Mul(x[2][1])), s2.Add(w.Mul(x[2][2])), s3.Add(w.Mul(x[2][3])), s4.Add(w.Mul(x[2][4])), s5.Add(w.Mul(x[2][5])), s6.Add(w.Mul(x[2][6])), s7.Add(w.Mul(x[2][7]))
			w = archsimd.BroadcastFloat32x4(ws[3])
			s0, s1, s2, s3, s4, s5, s6, s7 = s0.Add(w.Mul(x[3][0])), s1.Add(w.Mul(x[3][1])), s2.Add(w.Mul(x[3][2])), s3.Add(w.Mul(x[3][3])), s4.Add(w.Mul(x[3][4])), s5.Add(w.Mul(x[3][5])), s6.Add(w.Mul(x[3][6])), s7.Add(w.Mul(x[3][7]))
			if i += 4; i == len(in) {
				break
			}
		}
		sums := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0]))))
		sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if j++; j == len(units) {
			return
		}
	}
}

func coordinates32Vector(cols, rows *Lanes, first, across int, step float32) {
	col, row := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(cols[:])), (0)*int(unsafe.Sizeof(cols[:][0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(rows[:])), (0)*int(unsafe.Sizeof(rows[:][0]))))
	width, half, stride := archsimd.BroadcastFloat32x4(float32(across)), archsimd.BroadcastFloat32x4(0.5), archsimd.BroadcastFloat32x4(4)
	scale := archsimd.BroadcastFloat32x4(step)
	index, top := archsimd.BroadcastFloat32x4(float32(first%across)).Add(c.count), archsimd.BroadcastFloat32x4(float32(first/across))
	wraps0 := index.Add(half).Div(width).Floor()
	col[0], row[0] = index.Sub(wraps0.Mul(width)).Mul(scale), top.Add(wraps0).Mul(scale)
	index = index.Add(stride)
	wraps1 := index.Add(half).Div(width).Floor()
	col[1], row[1] = index.Sub(wraps1.Mul(width)).Mul(scale), top.Add(wraps1).Mul(scale)
	index = index.Add(stride)
	wraps2 := index.Add(half).Div(width).Floor()
	col[2], row[2] = index.Sub(wraps2.Mul(width)).Mul(scale), top.Add(wraps2).Mul(scale)
	index = index.Add(stride)
	wraps3 := index.Add(half).Div(width).Floor()
	col[3], row[3] = index.Sub(wraps3.Mul(width)).Mul(scale), top.Add(wraps3).Mul(scale)
	index = index.Add(stride)
	wraps4 := index.Add(half).Div(width).Floor()
	col[4], row[4] = index.Sub(wraps4.Mul(width)).Mul(scale), top.Add(wraps4).Mul(scale)
	index = index.Add(stride)
	wraps5 := index.Add(half).Div(width).Floor()
	col[5], row[5] = index.Sub(wraps5.Mul(width)).Mul(scale), top.Add(wraps5).Mul(scale)
	index = index.Add(stride)
	wraps6 := index.Add(half).Div(width).Floor()
	col[6], row[6] = index.Sub(wraps6.Mul(width)).Mul(scale), top.Add(wraps6).Mul(scale)
	index = index.Add(stride)
	wraps7 := index.Add(half).Div(width).Floor()
	col[7], row[7] = index.Sub(wraps7.Mul(width)).Mul(scale), top.Add(wraps7).Mul(scale)
}

func finite32Vector(to, from *Lanes) {
	out, z := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(to[:])), (0)*int(unsafe.Sizeof(to[:][0])))), (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(from[:])), (0)*int(unsafe.Sizeof(from[:][0]))))
	high, low := archsimd.BroadcastFloat32x4(Largest32), archsimd.BroadcastFloat32x4(-Largest32)
	out[0] = z[0].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[1] = z[1].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[2] = z[2].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[3] = z[3].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[4] = z[4].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[5] = z[5].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[6] = z[6].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
	out[7] = z[7].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
}

// tanh32 works by a ratio of polynomials.
func tanh32(units []Lanes) {
	for j, k := 0, &c.tanh; ; {
		z, high, low := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0])))), k.high, k.low
		var x, u four
		x = z[0].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[0] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[1].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[1] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[2].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[2] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[3].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[3] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[4].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[4] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[5].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[5] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[6].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[6] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[7].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[7] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		if j++; j == len(units) {
			return
		}
	}
}

// sigmoid32 works by a ratio of polynomials.
func sigmoid32(units []Lanes) {
	for j, k := 0, &c.sigmoid; ; {
		z, high, low := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0])))), k.high, k.low
		var x, u four
		x = z[0].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[0] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[1].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[1] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[2].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[2] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[3].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[3] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[4].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[4] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[5].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[5] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[6].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[6] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		x = z[7].ToBits().BitsToInt32().Min(high.ToBits().BitsToInt32()).ToBits().Min(low.ToBits()).BitsToFloat32()
		u = x.Mul(x)
		z[7] = x.Mul(k.p[3].Mul(u).Add(k.p[2]).Mul(u).Add(k.p[1]).Mul(u).Add(k.p[0])).Div(u.Add(k.q[2]).Mul(u).Add(k.q[1]).Mul(u).Add(k.q[0])).Add(k.middle)
		if j++; j == len(units) {
			return
		}
	}
}

func relu32(units []Lanes) {
	for j := 0; ; {
		z, slope := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0])))), archsimd.BroadcastFloat32x4(0)
		var zero archsimd.Int32x4
		above0 := z[0].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[0] = z[0].Sub(above0).Mul(slope).Add(above0)
		above1 := z[1].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[1] = z[1].Sub(above1).Mul(slope).Add(above1)
		above2 := z[2].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[2] = z[2].Sub(above2).Mul(slope).Add(above2)
		above3 := z[3].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[3] = z[3].Sub(above3).Mul(slope).Add(above3)
		above4 := z[4].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[4] = z[4].Sub(above4).Mul(slope).Add(above4)
		above5 := z[5].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[5] = z[5].Sub(above5).Mul(slope).Add(above5)
		above6 := z[6].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[6] = z[6].Sub(above6).Mul(slope).Add(above6)
		above7 := z[7].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[7] = z[7].Sub(above7).Mul(slope).Add(above7)
		if j++; j == len(units) {
			return
		}
	}
}

func leakyReLU32(units []Lanes) {
	for j := 0; ; {
		z, slope := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0])))), archsimd.BroadcastFloat32x4(leak)
		var zero archsimd.Int32x4
		above0 := z[0].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[0] = z[0].Sub(above0).Mul(slope).Add(above0)
		above1 := z[1].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[1] = z[1].Sub(above1).Mul(slope).Add(above1)
		above2 := z[2].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[2] = z[2].Sub(above2).Mul(slope).Add(above2)
		above3 := z[3].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[3] = z[3].Sub(above3).Mul(slope).Add(above3)
		above4 := z[4].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[4] = z[4].Sub(above4).Mul(slope).Add(above4)
		above5 := z[5].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[5] = z[5].Sub(above5).Mul(slope).Add(above5)
		above6 := z[6].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[6] = z[6].Sub(above6).Mul(slope).Add(above6)
		above7 := z[7].ToBits().BitsToInt32().Max(zero).ToBits().BitsToFloat32()
		z[7] = z[7].Sub(above7).Mul(slope).Add(above7)
		if j++; j == len(units) {
			return
		}
	}
}

func sign32(units []Lanes) {
	for j := 0; ; {
		z, plus, minus := (*[8]four)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(units)), (j)*int(unsafe.Sizeof(units[0])))), archsimd.BroadcastFloat32x4(1), archsimd.BroadcastFloat32x4(-1)
		var zero four
		z[0] = plus.IfElse(z[0].GreaterEqual(zero), minus)
		z[1] = plus.IfElse(z[1].GreaterEqual(zero), minus)
		z[2] = plus.IfElse(z[2].GreaterEqual(zero), minus)
		z[3] = plus.IfElse(z[3].GreaterEqual(zero), minus)
		z[4] = plus.IfElse(z[4].GreaterEqual(zero), minus)
		z[5] = plus.IfElse(z[5].GreaterEqual(zero), minus)
		z[6] = plus.IfElse(z[6].GreaterEqual(zero), minus)
		z[7] = plus.IfElse(z[7].GreaterEqual(zero), minus)
		if j++; j == len(units) {
			return
		}
	}
}
