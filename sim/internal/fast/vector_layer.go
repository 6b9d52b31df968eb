//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import "simd/archsimd"

// smallSet holds the kernels for one shape of small layer.
type smallSet struct {
	weigh, propagate func(*Layer)
	accumulate       func(*Layer, *Weights)
}

// smallSize gives the index in smallKernels for a count of inputs or units.
var smallSize = [...]int{1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 2}

func vectorKernels(l *Layer) kernels {
	k := plainKernels(l)
	inputs, units := l.W.Rows, l.W.Cols
	k.weigh, k.accumulate, k.step, k.compare = weighWide, accumulateWide, stepWide, compareVector
	if quads := l.W.Stride / Quad; quads <= len(widePropagate) {
		k.propagate = widePropagate[quads-1]
	}
	if max(inputs, units) < len(smallSize) {
		small := &smallKernels[smallSize[inputs]][smallSize[units]]
		k.weigh, k.propagate, k.accumulate = small.weigh, small.propagate, small.accumulate
		k.learn = smallLearn(l, smallSize[inputs], smallSize[units])
	}
	switch {
	case l.f == Logistic && units == 1:
		k.activate = logistic
	case l.f == Logistic:
		k.activate = activateSigmoid
	case l.f != Softmax:
		k.activate = activationKernels[l.f]
	}
	if inputs == 2 {
		k.load = loadPairs
		if top(l).W.Cols == 1 {
			k.loadLone = loadPairAndLabel
		}
	}
	if units == 1 {
		k.loadTargets = loadLabels
	}
	return k
}

func top(l *Layer) *Layer {
	for l.Above != nil {
		l = l.Above
	}
	return l
}

func smallLearn(l *Layer, inputs, units int) func(*Layer, float64) Excess {
	switch {
	case l.f == Logistic && l.W.Cols == 1:
		return learnLogistic[inputs]
	case l.Above == nil:
		return learn
	case l.f == Tanh:
		return learnTanh[inputs][units]
	case l.f == Sigmoid:
		return learnSigmoid[inputs][units]
	case l.f == ReLU:
		return learnReLU[inputs][units]
	}
	return learnAny[inputs][units]
}

// The loaders do check bounds, since rows come from outside.

func loadPairAndLabel(l, output *Layer, inputs, targets []float64, row int) {
	*at[pair](l.X.Data, 0) = archsimd.LoadFloat64x2(inputs[2*row:])
	*at[float64](output.Target.Data, 0) = targets[row]
}

func loadPairs(l *Layer, table []float64, rows []int) {
	for s, row := range rows {
		*at[pair](l.X.Data, s*Quad) = archsimd.LoadFloat64x2(table[2*row:])
	}
}

func loadLabels(l *Layer, table []float64, rows []int) {
	for s, row := range rows {
		*at[float64](l.Target.Data, s*Quad) = table[row]
	}
}

func compareVector(l *Layer, share float64) {
	for i := 0; ; {
		delta, a, t := at[[4]pair](l.Delta.Data, i), at[[4]pair](l.A.Data, i), at[[4]pair](l.Target.Data, i)
		k := archsimd.BroadcastFloat64x2(share)
		delta[0], delta[1] = k.Mul(a[0].Sub(t[0])), k.Mul(a[1].Sub(t[1]))
		delta[2], delta[3] = k.Mul(a[2].Sub(t[2])), k.Mul(a[3].Sub(t[3]))
		if i += 2 * Quad; i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func weighWide(l *Layer) {
	j := 0
	for ; j+16 <= l.W.Stride; j += 16 {
		weighColumns16(l, j)
	}
	if l.W.Stride&8 != 0 {
		weighColumns8(l, j)
	}
	if l.W.Stride&4 != 0 {
		weighColumns4(l, l.W.Stride-4)
	}
}

func accumulateWide(l *Layer, gradient *Weights) {
	if n := l.Samples(); n%2 == 1 { // the kernels take two samples at once
		clear(l.X.Data[n*l.X.Stride:][:l.X.Stride])
		clear(l.Delta.Data[n*l.Delta.Stride:][:l.Delta.Stride])
	}
	for j := 0; j+8 <= l.W.Stride; j += 8 {
		accumulateColumns8(l, gradient, j)
	}
	if l.W.Stride&4 != 0 {
		accumulateColumns4(l, gradient, l.W.Stride-4)
	}
}

func stepWide(l *Layer, rate float64) Excess {
	var excess Excess
	for j := 0; j+8 <= l.W.Stride; j += 8 {
		excess |= stepColumns8(l, rate, j)
	}
	if l.W.Stride&4 != 0 {
		excess |= stepColumns4(l, rate, l.W.Stride-4)
	}
	return excess
}
