package fast

import "perceptronlab/sim/internal/vec"

func load(l *Layer, table []float64, rows []int)        { l.X.gather(table, rows) }
func loadTargets(l *Layer, table []float64, rows []int) { l.Target.gather(table, rows) }

func loadLone(l, output *Layer, inputs, targets []float64, row int) {
	l.X.gather(inputs, []int{row})
	output.Target.gather(targets, []int{row})
}

func weigh(l *Layer) {
	for s := range l.Samples() {
		z := l.Z.Row(s)
		copy(z, l.B)
		for i, x := range l.X.Row(s) {
			vec.AddScaled(z, x, l.W.Row(i))
		}
	}
}

func compare(l *Layer, share float64) {
	for i, a := range l.A.used() {
		l.Delta.Data[i] = share * (a - l.Target.Data[i])
	}
}

func propagate(l *Layer) {
	for s := range l.Samples() {
		back, slope := l.Below.Delta.Row(s), l.Below.Slope.Row(s)
		for i := range back {
			back[i] = l.Upstream(s, i) * slope[i]
		}
	}
}

// Upstream returns ∂E/∂a for one sample and one unit of the layer below: Σⱼ δⱼ·wᵢⱼ.
func (l *Layer) Upstream(sample, unit int) float64 {
	delta, w := l.Delta.Data[sample*l.Delta.Stride:], l.W.Data[unit*l.W.Stride:]
	var even, odd float64
	for j := 0; j < l.W.Cols; j += 2 {
		even += float64(delta[j] * w[j])
		odd += float64(delta[j+1] * w[j+1])
	}
	return even + odd
}

func accumulate(l *Layer, gradient *Weights) {
	for s := range l.Samples() {
		delta := l.Delta.Row(s)
		vec.AddScaled(gradient.B, 1, delta)
		for i, x := range l.X.Row(s) {
			vec.AddScaled(gradient.W.Row(i), x, delta)
		}
	}
}

func learn(l *Layer, rate float64) Excess {
	l.Weigh()
	l.Activate()
	var excess Excess
	if l.Above != nil {
		excess = l.Above.Learn(rate)
	} else {
		l.Compare(1)
	}
	if l.Below != nil {
		l.Propagate()
	}
	return l.step(l, rate) | excess
}

func step(l *Layer, rate float64) Excess {
	delta := l.Delta.Row(0)
	excess := stepRow(l.B, 1, delta, rate)
	for i, x := range l.X.Row(0) {
		excess |= stepRow(l.W.Row(i), x, delta, rate)
	}
	return excess
}

func stepRow(w []float64, x float64, delta []float64, rate float64) Excess {
	var excess Excess
	for j, d := range delta {
		w[j] -= float64(rate * (x * d))
		excess |= ExcessIn(w[j])
	}
	return excess
}
