//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import (
	"math"
	"runtime"
	"simd/archsimd"
	"unsafe"

	"perceptronlab/sim/internal/portable"
)

// Vectors are 128 bits wide on every platform, which is what fixes the order of the sums.

type (
	pair = archsimd.Float64x2
	four = archsimd.Float32x4
)

// leak is the slope of the leaky ReLU below zero.
const leak = 0.01

// at views the memory of s, from element i on, as a T.
func at[T, E any](s []E, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(s)), uintptr(i)*unsafe.Sizeof(s[0])))
}

// c holds the kernels' constants, ready to load: Go has no vector constants.
var c constants

type constants struct {
	one, leak, log2E, twoLog2E  pair
	rounder, p0, p1, p2, q0, q1 pair
	highest                     archsimd.Int32x4  // the signed minimum with this clamps a float64 from above,
	lowest                      archsimd.Uint32x4 // and the unsigned minimum with this, from below
	limitToTwo                  pair
	count                       four // 0, 1, 2, 3
	tanh, sigmoid               squash
}

func init() {
	if runtime.GOARCH != "amd64" || archsimd.X86.AVX2() {
		useVectors()
	}
}

// useVectors is kept apart from init, so that no vector instruction runs before the check.
//
//go:noinline
func useVectors() {
	for field, value := range map[*pair]float64{
		&c.one: 1, &c.leak: leak, &c.log2E: math.Log2E, &c.twoLog2E: 2 * math.Log2E, &c.limitToTwo: 2 / Limit,
		&c.rounder: portable.Rounder, &c.p0: portable.P0, &c.p1: portable.P1, &c.p2: portable.P2,
		&c.q0: portable.Q0, &c.q1: portable.Q1,
	} {
		*field = archsimd.BroadcastFloat64x2(value)
	}
	high, low := int32(math.Float64bits(portable.MaxExponent)>>32), uint32(math.Float64bits(-portable.MaxExponent)>>32)
	c.highest = archsimd.LoadInt32x4([]int32{math.MaxInt32, high, math.MaxInt32, high})
	c.lowest = archsimd.LoadUint32x4([]uint32{math.MaxUint32, low, math.MaxUint32, low})
	c.count = archsimd.LoadFloat32x4([]float32{0, 1, 2, 3})
	c.tanh.set(1, 0)
	c.sigmoid.set(0.5, 0.5)

	Tanh = &Activation{layer: activateTanh, climb: climbTanh, learnEach: learnEachTanh, lanes: tanh32}
	ReLU = &Activation{layer: activateReLU, climb: climbReLU, learnEach: learnEachReLU, lanes: relu32}
	LeakyReLU = &Activation{layer: activateLeakyReLU, climb: climbLeakyReLU, learnEach: learnEachLeakyReLU, lanes: leakyReLU32}
	Sigmoid = &Activation{layer: activateSigmoid, climb: climbSigmoid, learnEach: learnEachSigmoid, lanes: sigmoid32}
	Sign = &Activation{layer: activateSign, climb: climbSign, learnEach: learnEachSign, lanes: sign32}
	Identity = &Activation{layer: activateIdentity, climb: climbIdentity, learnEach: learnEachIdentity, noSlope: true, lanes: func([]Lanes) {}}
	Logistic = &Activation{layer: activateSigmoid, noSlope: true}

	vectoriseLayer = chooseKernels
	VectorRules = &Rules{Penalise: penaliseVector, Momentum: momentumVector, Adam: adamVector, Descend: descendVector}
	vectorTiles = []tile{{width: 16, sum: sumInk16, add: addInk16, step: stepInk16}, {width: Quad, sum: sumInk4, add: addInk4, step: stepInk4}}
	Affine32 = affine32Vector
	Coordinates32 = coordinates32Vector
	Finite32 = finite32Vector
}

// squash holds the coefficients of middle + k·tanh(k·z).
type squash struct {
	p                 [4]four
	q                 [3]four
	high, low, middle four
}

// set scales a minimax fit to tanh on ±7, which is within 2·10⁻⁶ of it everywhere.
func (s *squash) set(k, middle float32) {
	scale := 1 / (k * k * k * k * k * k)
	for i, p := range [...]float32{6945.20724, 855.792801, 15.9259656, 0.0277520607} {
		if i < len(s.q) {
			s.q[i] = archsimd.BroadcastFloat32x4(scale * [...]float32{6945.21441, 3170.81055, 146.90236}[i])
		}
		scale *= k * k
		s.p[i] = archsimd.BroadcastFloat32x4(scale * p)
	}
	s.high, s.low = archsimd.BroadcastFloat32x4(7/k), archsimd.BroadcastFloat32x4(-7/k)
	s.middle = archsimd.BroadcastFloat32x4(middle)
}

func affine32Vector(out, in []Lanes, weights []float32) {
	if len(in)/Quad < len(affine32Kernels) {
		affine32Kernels[len(in)/Quad](out, in, weights)
	} else {
		affine32Widest(out, in, weights)
	}
}
