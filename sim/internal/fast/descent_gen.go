// Code generated from unroll/descent.tmpl. DO NOT EDIT.

//go:build goexperiment.simd && (amd64 || arm64)

package fast

import (
	"simd/archsimd"
	"unsafe"
)

func descendVector(weights, gradient []float64, rate float64) Overflow {
	eta, scale := archsimd.BroadcastFloat64x2(rate), c.limitToTwo
	var seen archsimd.Uint64x2
	var stepped pair
	var zero pair
	for i := 0; i < len(gradient); i += Block {
		w, g := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i)*int(unsafe.Sizeof(weights[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient)), (i)*int(unsafe.Sizeof(gradient[0]))))
		stepped = w[0].Sub(eta.Mul(g[0]))
		w[0], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[0] = zero
		stepped = w[1].Sub(eta.Mul(g[1]))
		w[1], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[1] = zero
		stepped = w[2].Sub(eta.Mul(g[2]))
		w[2], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[2] = zero
		stepped = w[3].Sub(eta.Mul(g[3]))
		w[3], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[3] = zero
		stepped = w[4].Sub(eta.Mul(g[4]))
		w[4], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[4] = zero
		stepped = w[5].Sub(eta.Mul(g[5]))
		w[5], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[5] = zero
		stepped = w[6].Sub(eta.Mul(g[6]))
		w[6], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[6] = zero
		stepped = w[7].Sub(eta.Mul(g[7]))
		w[7], seen = stepped, seen.Or(stepped.Mul(scale).ToBits())
		g[7] = zero
	}
	return Overflow((seen.GetElem(0) | seen.GetElem(1)) >> 62 & 1)
}

func penaliseVector(gradient, weights []float64, l1, l2 float64) {
	lasso, ridge := archsimd.BroadcastFloat64x2(l1), archsimd.BroadcastFloat64x2(l2)
	var zero pair
	for i := 0; i < len(gradient); i += Block {
		w, g := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(weights)), (i)*int(unsafe.Sizeof(weights[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient)), (i)*int(unsafe.Sizeof(gradient[0]))))
		g[0] = g[0].Add(ridge.Mul(w[0]).Add(lasso.Masked(w[0].Greater(zero))).Sub(lasso.Masked(w[0].Less(zero))))
		g[1] = g[1].Add(ridge.Mul(w[1]).Add(lasso.Masked(w[1].Greater(zero))).Sub(lasso.Masked(w[1].Less(zero))))
		g[2] = g[2].Add(ridge.Mul(w[2]).Add(lasso.Masked(w[2].Greater(zero))).Sub(lasso.Masked(w[2].Less(zero))))
		g[3] = g[3].Add(ridge.Mul(w[3]).Add(lasso.Masked(w[3].Greater(zero))).Sub(lasso.Masked(w[3].Less(zero))))
		g[4] = g[4].Add(ridge.Mul(w[4]).Add(lasso.Masked(w[4].Greater(zero))).Sub(lasso.Masked(w[4].Less(zero))))
		g[5] = g[5].Add(ridge.Mul(w[5]).Add(lasso.Masked(w[5].Greater(zero))).Sub(lasso.Masked(w[5].Less(zero))))
		g[6] = g[6].Add(ridge.Mul(w[6]).Add(lasso.Masked(w[6].Greater(zero))).Sub(lasso.Masked(w[6].Less(zero))))
		g[7] = g[7].Add(ridge.Mul(w[7]).Add(lasso.Masked(w[7].Greater(zero))).Sub(lasso.Masked(w[7].Less(zero))))
	}
}

func momentumVector(gradient, velocity []float64, keep float64) {
	mu := archsimd.BroadcastFloat64x2(keep)
	for i := 0; i < len(gradient); i += Block {
		g, v := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient)), (i)*int(unsafe.Sizeof(gradient[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(velocity)), (i)*int(unsafe.Sizeof(velocity[0]))))
		v0 := mu.Mul(v[0]).Add(g[0])
		v[0], g[0] = v0, v0
		v1 := mu.Mul(v[1]).Add(g[1])
		v[1], g[1] = v1, v1
		v2 := mu.Mul(v[2]).Add(g[2])
		v[2], g[2] = v2, v2
		v3 := mu.Mul(v[3]).Add(g[3])
		v[3], g[3] = v3, v3
		v4 := mu.Mul(v[4]).Add(g[4])
		v[4], g[4] = v4, v4
		v5 := mu.Mul(v[5]).Add(g[5])
		v[5], g[5] = v5, v5
		v6 := mu.Mul(v[6]).Add(g[6])
		v[6], g[6] = v6, v6
		v7 := mu.Mul(v[7]).Add(g[7])
		v[7], g[7] = v7, v7
	}
}

func adamVector(gradient, first, second []float64, k *AdamStep) {
	beta1, beta2, epsilon := archsimd.BroadcastFloat64x2(k.Beta1), archsimd.BroadcastFloat64x2(k.Beta2), archsimd.BroadcastFloat64x2(k.Epsilon)
	rest1, rest2 := c.one.Sub(beta1), c.one.Sub(beta2)
	unbias1, unbias2 := archsimd.BroadcastFloat64x2(k.Unbias1), archsimd.BroadcastFloat64x2(k.Unbias2)
	for i := 0; i < len(gradient); i += Block {
		g, m, v := (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(gradient)), (i)*int(unsafe.Sizeof(gradient[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(first)), (i)*int(unsafe.Sizeof(first[0])))), (*[8]pair)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(second)), (i)*int(unsafe.Sizeof(second[0]))))
		{
			mean, square := beta1.Mul(m[0]).Add(rest1.Mul(g[0])), beta2.Mul(v[0]).Add(rest2.Mul(g[0].Mul(g[0])))
			m[0], v[0], g[0] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[1]).Add(rest1.Mul(g[1])), beta2.Mul(v[1]).Add(rest2.Mul(g[1].Mul(g[1])))
			m[1], v[1], g[1] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[2]).Add(rest1.Mul(g[2])), beta2.Mul(v[2]).Add(rest2.Mul(g[2].Mul(g[2])))
			m[2], v[2], g[2] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[3]).Add(rest1.Mul(g[3])), beta2.Mul(v[3]).Add(rest2.Mul(g[3].Mul(g[3])))
			m[3], v[3], g[3] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[4]).Add(rest1.Mul(g[4])), beta2.Mul(v[4]).Add(rest2.Mul(g[4].Mul(g[4])))
			m[4], v[4], g[4] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[5]).Add(rest1.Mul(g[5])), beta2.Mul(v[5]).Add(rest2.Mul(g[5].Mul(g[5])))
			m[5], v[5], g[5] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[6]).Add(rest1.Mul(g[6])), beta2.Mul(v[6]).Add(rest2.Mul(g[6].Mul(g[6])))
			m[6], v[6], g[6] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
		{
			mean, square := beta1.Mul(m[7]).Add(rest1.Mul(g[7])), beta2.Mul(v[7]).Add(rest2.Mul(g[7].Mul(g[7])))
			m[7], v[7], g[7] = mean, square, mean.Mul(unbias1).Div(square.Mul(unbias2).Sqrt().Add(epsilon))
		}
	}
}
