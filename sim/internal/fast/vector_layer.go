//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import "simd/archsimd"

func chooseKernels(l *Layer, f *Activation) {
	inputs, units := l.W.Rows, l.W.Cols
	l.kernels = kernels{
		sum: sum, activate: f.layer, compare: compareWithSlope, propagate: propagate, accumulate: accumulate,
		learn: learn, learnEach: learnEach, judge: judge,
	}
	if units > 8 {
		l.propagate = propagateWide
	}
	if f.noSlope {
		l.compare = compare
	}
	if f == Logistic && units == 1 {
		l.activate, l.judge = logistic, judgeLogistic
	}
	if inputs == 2 {
		l.load = loadPairs
		if l.output.W.Cols == 1 {
			l.loadLone = loadPairAndLabel
		}
	}
	if units == 1 {
		l.loadTargets = loadLabels
	}
	l.mask = make([]float64, l.W.Stride)
	for j := range units {
		l.mask[j] = 1
	}
}

func learn(l *Layer, rate float64) Overflow {
	l.climb(l)
	l.output.judge(l.output)
	return stepDown(l.output, l, rate)
}

func learnEach(l *Layer, inputs, targets []float64, rows []int, rate float64) int {
	for k, row := range rows {
		l.LoadLone(inputs, targets, row)
		if learn(l, rate) != 0 {
			return k
		}
	}
	return len(rows)
}

func judge(l *Layer) {
	sum(l)
	l.activate(l)
	l.compare(l, 1)
}

// The loaders do check bounds, since rows come from outside.

func loadPairAndLabel(l *Layer, inputs, targets []float64, row int) {
	*at[pair](l.X.Data, 0) = archsimd.LoadFloat64x2(inputs[2*row:])
	*at[float64](l.output.Target.Data, 0) = targets[row]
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
