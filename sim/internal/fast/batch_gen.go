// Code generated from unroll/batch.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

func sum(l *Layer) {
	weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
	for first := 0; first < units; first += 8 {
		if units-first > 4 {
			if units-first > 6 {
				xs := l.X.Data
				for s := 0; s < l.Z.Rows; s++ {
					sample := s * l.X.Stride
					b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2, z3 := b[0], b[1], b[2], b[3]
					for i, end, row := sample, sample+inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2, z3 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2])), z3.Add(x0.Mul(w0[3])).Add(x1.Mul(w1[3]))
					}
					z := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
					z[0], z[1], z[2], z[3] = z0, z1, z2, z3
				}
			} else {
				xs := l.X.Data
				for s := 0; s < l.Z.Rows; s++ {
					sample := s * l.X.Stride
					b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
					z0, z1, z2 := b[0], b[1], b[2]
					for i, end, row := sample, sample+inputs, first; i < end; i, row = i+2, row+2*stride {
						x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						z0, z1, z2 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1])), z2.Add(x0.Mul(w0[2])).Add(x1.Mul(w1[2]))
					}
					z := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
					z[0], z[1], z[2] = z0, z1, z2
				}
			}
		} else if units-first > 2 {
			xs := l.X.Data
			for s := 0; s < l.Z.Rows; s++ {
				sample := s * l.X.Stride
				b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0, z1 := b[0], b[1]
				for i, end, row := sample, sample+inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0, z1 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0])), z1.Add(x0.Mul(w0[1])).Add(x1.Mul(w1[1]))
				}
				z := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
				z[0], z[1] = z0, z1
			}
		} else {
			xs := l.X.Data
			for s := 0; s < l.Z.Rows; s++ {
				sample := s * l.X.Stride
				b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.B)), (first)*int(unsafe.Sizeof(l.B[0]))))
				z0 := b[0]
				for i, end, row := sample, sample+inputs, first; i < end; i, row = i+2, row+2*stride {
					x, w0, w1 := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (i)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					z0 = z0.Add(x0.Mul(w0[0])).Add(x1.Mul(w1[0]))
				}
				z := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(l.Z.Data)), (s*stride+first)*int(unsafe.Sizeof(l.Z.Data[0]))))
				z[0] = z0
			}
		}
	}
}

// propagate serves layers of up to 8 units.
func propagate(l *Layer) {
	weights, stride, inputs, units := l.W.Data, l.W.Stride, l.W.Rows, l.W.Cols
	deltas, backs, slopes, end := l.Delta.Data, l.Below.Delta.Data, l.Below.Slope.Data, l.X.Rows*l.X.Stride
	if units > 4 {
		if units > 6 {
			for i := 0; i < inputs; i += 2 {
				w0, w1 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), ((i+1)*stride)*int(unsafe.Sizeof(weights[0]))))
				u0, u1, u2, u3, v0, v1, v2, v3 := w0[0], w0[1], w0[2], w0[3], w1[0], w1[1], w1[2], w1[3]
				for k, sample := i, 0; k < end; k, sample = k+l.X.Stride, sample+stride {
					delta := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					d0, d1, d2, d3 := delta[0], delta[1], delta[2], delta[3]
					s0, s1 := d0.Mul(u0), d0.Mul(v0)
					s0, s1 = s0.Add(d1.Mul(u1)), s1.Add(d1.Mul(v1))
					s0, s1 = s0.Add(d2.Mul(u2)), s1.Add(d2.Mul(v2))
					s0, s1 = s0.Add(d3.Mul(u3)), s1.Add(d3.Mul(v3))
					*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
				}
			}
		} else {
			for i := 0; i < inputs; i += 2 {
				w0, w1 := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), ((i+1)*stride)*int(unsafe.Sizeof(weights[0]))))
				u0, u1, u2, v0, v1, v2 := w0[0], w0[1], w0[2], w1[0], w1[1], w1[2]
				for k, sample := i, 0; k < end; k, sample = k+l.X.Stride, sample+stride {
					delta := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					d0, d1, d2 := delta[0], delta[1], delta[2]
					s0, s1 := d0.Mul(u0), d0.Mul(v0)
					s0, s1 = s0.Add(d1.Mul(u1)), s1.Add(d1.Mul(v1))
					s0, s1 = s0.Add(d2.Mul(u2)), s1.Add(d2.Mul(v2))
					*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
				}
			}
		}
	} else if units > 2 {
		for i := 0; i < inputs; i += 2 {
			w0, w1 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), ((i+1)*stride)*int(unsafe.Sizeof(weights[0]))))
			u0, u1, v0, v1 := w0[0], w0[1], w1[0], w1[1]
			for k, sample := i, 0; k < end; k, sample = k+l.X.Stride, sample+stride {
				delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
				d0, d1 := delta[0], delta[1]
				s0, s1 := d0.Mul(u0), d0.Mul(v0)
				s0, s1 = s0.Add(d1.Mul(u1)), s1.Add(d1.Mul(v1))
				*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
			}
		}
	} else {
		for i := 0; i < inputs; i += 2 {
			w0, w1 := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i*stride)*int(unsafe.Sizeof(weights[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), ((i+1)*stride)*int(unsafe.Sizeof(weights[0]))))
			u0, v0 := w0[0], w1[0]
			for k, sample := i, 0; k < end; k, sample = k+l.X.Stride, sample+stride {
				delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
				d0 := delta[0]
				s0, s1 := d0.Mul(u0), d0.Mul(v0)
				*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
			}
		}
	}
}

// propagateWide takes two samples at a time, and so may run on into the padding rows.
func propagateWide(l *Layer) {
	weights, stride, deltas := l.W.Data, l.W.Stride, l.Delta.Data
	for s := 0; s < l.X.Rows; s += 2 {
		for i := 0; i < l.W.Rows; i += 2 {
			var s0, s1, t0, t1 pair
			for row, sample, end := i*stride, s*stride, (s+1)*stride; sample < end; row, sample = row+Quad, sample+Quad {
				w0, w1 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row)*int(unsafe.Sizeof(weights[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (row+stride)*int(unsafe.Sizeof(weights[0]))))
				d, e := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample+stride)*int(unsafe.Sizeof(deltas[0]))))
				{
					u, v, dj, ej := w0[0], w1[0], d[0], e[0]
					s0, s1, t0, t1 = s0.Add(dj.Mul(u)), s1.Add(dj.Mul(v)), t0.Add(ej.Mul(u)), t1.Add(ej.Mul(v))
				}
				{
					u, v, dj, ej := w0[1], w1[1], d[1], e[1]
					s0, s1, t0, t1 = s0.Add(dj.Mul(u)), s1.Add(dj.Mul(v)), t0.Add(ej.Mul(u)), t1.Add(ej.Mul(v))
				}
			}
			backs, slopes, k := l.Below.Delta.Data, l.Below.Slope.Data, s*l.X.Stride+i
			*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = s0.SetElem(1, s1.GetElem(0)).Add(s1.SetElem(0, s0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
			k += l.X.Stride
			*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(backs)), (k)*int(unsafe.Sizeof(backs[0])))) = t0.SetElem(1, t1.GetElem(0)).Add(t1.SetElem(0, t0.GetElem(1))).Mul(*(*pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(slopes)), (k)*int(unsafe.Sizeof(slopes[0])))))
		}
	}
}

func accumulate(l *Layer, gradient *Weights) {
	xs, deltas, stride, end := l.X.Data, l.Delta.Data, l.W.Stride, l.Delta.Rows*l.W.Stride
	for first := 0; first < l.W.Cols; first += 8 {
		if l.W.Cols-first > 4 {
			if l.W.Cols-first > 6 {
				b := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
				b0, b1, b2, b3 := b[0], b[1], b[2], b[3]
				for sample := first; sample < end; sample += stride {
					delta := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					b0, b1, b2, b3 = b0.Add(delta[0]), b1.Add(delta[1]), b2.Add(delta[2]), b3.Add(delta[3])
				}
				b[0], b[1], b[2], b[3] = b0, b1, b2, b3
				for i, across := 0, l.X.Stride; i < l.W.Rows; i += 2 {
					w0, w1 := (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (i*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
					u0, u1, u2, u3, v0, v1, v2, v3 := w0[0], w0[1], w0[2], w0[3], w1[0], w1[1], w1[2], w1[3]
					for k, sample := i, first; sample < end; k, sample = k+across, sample+stride {
						x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[4]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						{
							d := delta[0]
							u0, v0 = u0.Add(x0.Mul(d)), v0.Add(x1.Mul(d))
						}
						{
							d := delta[1]
							u1, v1 = u1.Add(x0.Mul(d)), v1.Add(x1.Mul(d))
						}
						{
							d := delta[2]
							u2, v2 = u2.Add(x0.Mul(d)), v2.Add(x1.Mul(d))
						}
						{
							d := delta[3]
							u3, v3 = u3.Add(x0.Mul(d)), v3.Add(x1.Mul(d))
						}
					}
					w0[0], w0[1], w0[2], w0[3], w1[0], w1[1], w1[2], w1[3] = u0, u1, u2, u3, v0, v1, v2, v3
				}
			} else {
				b := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
				b0, b1, b2 := b[0], b[1], b[2]
				for sample := first; sample < end; sample += stride {
					delta := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					b0, b1, b2 = b0.Add(delta[0]), b1.Add(delta[1]), b2.Add(delta[2])
				}
				b[0], b[1], b[2] = b0, b1, b2
				for i, across := 0, l.X.Stride; i < l.W.Rows; i += 2 {
					w0, w1 := (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (i*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
					u0, u1, u2, v0, v1, v2 := w0[0], w0[1], w0[2], w1[0], w1[1], w1[2]
					for k, sample := i, first; sample < end; k, sample = k+across, sample+stride {
						x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[3]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
						x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
						{
							d := delta[0]
							u0, v0 = u0.Add(x0.Mul(d)), v0.Add(x1.Mul(d))
						}
						{
							d := delta[1]
							u1, v1 = u1.Add(x0.Mul(d)), v1.Add(x1.Mul(d))
						}
						{
							d := delta[2]
							u2, v2 = u2.Add(x0.Mul(d)), v2.Add(x1.Mul(d))
						}
					}
					w0[0], w0[1], w0[2], w1[0], w1[1], w1[2] = u0, u1, u2, v0, v1, v2
				}
			}
		} else if l.W.Cols-first > 2 {
			b := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
			b0, b1 := b[0], b[1]
			for sample := first; sample < end; sample += stride {
				delta := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
				b0, b1 = b0.Add(delta[0]), b1.Add(delta[1])
			}
			b[0], b[1] = b0, b1
			for i, across := 0, l.X.Stride; i < l.W.Rows; i += 2 {
				w0, w1 := (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (i*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
				u0, u1, v0, v1 := w0[0], w0[1], w1[0], w1[1]
				for k, sample := i, first; sample < end; k, sample = k+across, sample+stride {
					x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[2]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					{
						d := delta[0]
						u0, v0 = u0.Add(x0.Mul(d)), v0.Add(x1.Mul(d))
					}
					{
						d := delta[1]
						u1, v1 = u1.Add(x0.Mul(d)), v1.Add(x1.Mul(d))
					}
				}
				w0[0], w0[1], w1[0], w1[1] = u0, u1, v0, v1
			}
		} else {
			b := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.B)), (first)*int(unsafe.Sizeof(gradient.B[0]))))
			b0 := b[0]
			for sample := first; sample < end; sample += stride {
				delta := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
				b0 = b0.Add(delta[0])
			}
			b[0] = b0
			for i, across := 0, l.X.Stride; i < l.W.Rows; i += 2 {
				w0, w1 := (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), (i*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient.W.Data)), ((i+1)*stride+first)*int(unsafe.Sizeof(gradient.W.Data[0]))))
				u0, v0 := w0[0], w1[0]
				for k, sample := i, first; sample < end; k, sample = k+across, sample+stride {
					x, delta := (*[2]float64)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(xs)), (k)*int(unsafe.Sizeof(xs[0])))), (*[1]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(deltas)), (sample)*int(unsafe.Sizeof(deltas[0]))))
					x0, x1 := archsimd.BroadcastFloat64x2(x[0]), archsimd.BroadcastFloat64x2(x[1])
					{
						d := delta[0]
						u0, v0 = u0.Add(x0.Mul(d)), v0.Add(x1.Mul(d))
					}
				}
				w0[0], w1[0] = u0, v0
			}
		}
	}
}
