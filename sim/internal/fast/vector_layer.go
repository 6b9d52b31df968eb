//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import "simd/archsimd"

// smallSet holds the kernels for one shape of small layer.
type smallSet struct {
	sum, propagate func(*Layer)
	accumulate     func(*Layer, *Weights)
}

// smallSize gives the index in smallKernels for a count of inputs or units.
var smallSize = [...]int{1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 2}

func chooseKernels(l *Layer, f *Activation) {
	inputs, units := l.W.Rows, l.W.Cols
	l.kernels = kernels{
		sum: sumWide, activate: f.layer, compare: compareWithSlope, propagate: propagateWidest,
		accumulate: accumulateWide, step: stepWide, learn: learn,
	}
	if quads := l.W.Stride / Quad; quads <= len(widePropagate) {
		l.propagate = widePropagate[quads-1]
	}
	if max(inputs, units) < len(smallSize) {
		small := &smallKernels[smallSize[inputs]][smallSize[units]]
		l.sum = small.sum
		l.propagate = small.propagate
		l.accumulate = small.accumulate
		l.learn = smallLearn(l, f, smallSize[inputs], smallSize[units])
	}
	if f.noSlope {
		l.compare = compare
	}
	if f == Logistic && units == 1 {
		l.activate = logistic
	}
	if inputs == 2 {
		l.load = loadPairs
		if top(l).W.Cols == 1 {
			l.loadLone = loadPairAndLabel
		}
	}
	if units == 1 {
		l.loadTargets = loadLabels
	}
	addKernelMemory(l, f)
}

func addKernelMemory(l *Layer, f *Activation) {
	if f.masked {
		l.mask = NewMatrix(l.A.Rows, l.A.Cols)
		for s := range l.mask.Rows {
			for j := range l.mask.Cols {
				l.mask.Row(s)[j] = 1
			}
		}
	}
	if l.Below == nil {
		l.back, l.backSlope = make([]float64, l.X.Stride), make([]float64, l.X.Stride)
	} else {
		l.back, l.backSlope = l.Below.Delta.Data, l.Below.Slope.Data
	}
}

func top(l *Layer) *Layer {
	for l.Above != nil {
		l = l.Above
	}
	return l
}

func smallLearn(l *Layer, f *Activation, inputs, units int) func(*Layer, float64) Overflow {
	switch {
	case f == Logistic && l.W.Cols == 1:
		return learnLogistic[inputs]
	case l.Above == nil:
		return learn
	case f.learn != nil:
		return f.learn[inputs][units]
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

func compare(l *Layer, share float64) {
	for i := 0; ; {
		delta, a, t := at[[4]pair](l.Delta.Data, i), at[[4]pair](l.A.Data, i), at[[4]pair](l.Target.Data, i)
		k := archsimd.BroadcastFloat64x2(share)
		delta[0], delta[1] = k.Mul(a[0].Sub(t[0])), k.Mul(a[1].Sub(t[1]))
		delta[2], delta[3] = k.Mul(a[2].Sub(t[2])), k.Mul(a[3].Sub(t[3]))
		i += 2 * Quad
		if i >= l.Z.Rows*l.Z.Stride {
			return
		}
	}
}

func compareWithSlope(l *Layer, share float64) {
	compare(l, share)
	for i, slope := range l.Slope.Data[:l.Slope.Rows*l.Slope.Stride] {
		l.Delta.Data[i] *= slope
	}
}

// propagateWidest serves the layers that are too wide for an unrolled kernel.
func propagateWidest(l *Layer) {
	for s := range l.Samples() {
		back, slope := l.Below.Delta.Row(s), l.Below.Slope.Row(s)
		for i := range back {
			var sum pair
			for j := 0; j < l.W.Stride; j += Quad {
				delta, w := at[[2]pair](l.Delta.Data, s*l.Delta.Stride+j), at[[2]pair](l.W.Data, i*l.W.Stride+j)
				sum = sum.Add(delta[0].Mul(w[0])).Add(delta[1].Mul(w[1]))
			}
			back[i] = (sum.GetElem(0) + sum.GetElem(1)) * slope[i]
		}
	}
}

func sumWide(l *Layer) {
	j := 0
	for ; j+16 <= l.W.Stride; j += 16 {
		sumColumns16(l, j)
	}
	if l.W.Stride&8 != 0 {
		sumColumns8(l, j)
	}
	if l.W.Stride&4 != 0 {
		sumColumns4(l, l.W.Stride-4)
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

func stepWide(l *Layer, rate float64) Overflow {
	var overflow Overflow
	for j := 0; j+8 <= l.W.Stride; j += 8 {
		overflow |= stepColumns8(l, rate, j)
	}
	if l.W.Stride&4 != 0 {
		overflow |= stepColumns4(l, rate, l.W.Stride-4)
	}
	return overflow
}
