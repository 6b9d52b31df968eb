package fast

// Weights holds a number for each weight and bias of a layer.
type Weights struct {
	W Matrix    // [from][to]
	B []float64 // followed in memory by its padding
}

// Layer is a dense layer with the working memory of a pass through it. Each matrix has a row for
// each sample.
type Layer struct {
	Weights
	X           Matrix // the input: the A of the layer below
	Z, A, Slope Matrix // z, f(z) and f′(z)
	Delta       Matrix // ∂E/∂z
	Target      Matrix // of the output layer only

	Below, Above *Layer

	f               Function
	back, backSlope []float64 // the Delta and Slope below; for the first layer, somewhere harmless
	mask            Matrix    // for an f with f(0) ≠ 0: 1 for each unit and 0 in the padding, to multiply A by
	kernels
}

// kernels is the code that a layer runs, chosen for its shape and its place.
type kernels struct {
	load            func(l *Layer, table []float64, rows []int)
	loadTargets     func(l *Layer, table []float64, rows []int)
	loadLone        func(l, output *Layer, inputs, targets []float64, row int)
	weigh, activate func(l *Layer)
	compare         func(l *Layer, share float64)
	propagate       func(l *Layer)
	accumulate      func(l *Layer, gradient *Weights)
	step, learn     func(l *Layer, rate float64) Excess
}

// chooseKernels is replaced where there are vector instructions.
var chooseKernels = plainKernels

func plainKernels(l *Layer) kernels {
	return kernels{load, loadTargets, loadLone, weigh, l.f.plain(), compare, propagate, accumulate, step, learn}
}

// Stack returns a layer for each set of weights, whose memory it shares, with room for so many samples.
func Stack(weights []Weights, hidden, output Function, room int) []*Layer {
	layers := make([]*Layer, len(weights))
	var top *Layer
	for i, w := range weights {
		f := hidden
		if i == len(weights)-1 {
			f = output
		}
		top = newLayer(top, w, f, room)
		layers[i] = top
	}
	top.Target = NewMatrix(room, top.W.Cols)
	for _, l := range layers {
		l.kernels = chooseKernels(l)
	}
	return layers
}

func newLayer(below *Layer, weights Weights, f Function, room int) *Layer {
	units := weights.W.Cols
	l := &Layer{
		Weights: weights, Below: below, f: f,
		Z: NewMatrix(room, units), A: NewMatrix(room, units), Slope: NewMatrix(room, units),
		Delta: NewMatrix(room, units),
	}
	if f == Sigmoid || f == Logistic || f == Sign {
		l.mask = NewMatrix(room, units)
		for s := range room {
			for j := range units {
				l.mask.Row(s)[j] = 1
			}
		}
	}
	if below == nil {
		l.X = NewMatrix(room, weights.W.Rows)
		l.back = make([]float64, l.X.Stride)
		l.backSlope = make([]float64, l.X.Stride)
	} else {
		l.X, below.Above = below.A, l
		l.back, l.backSlope = below.Delta.Data, below.Slope.Data
	}
	return l
}

// SetSamples says how many rows are in use: at least one, and no more than there is room for.
func (l *Layer) SetSamples(n int) {
	l.X.Rows, l.Z.Rows, l.A.Rows, l.Slope.Rows, l.Delta.Rows, l.Target.Rows = n, n, n, n, n, n
}

// Samples returns the number of rows in use.
func (l *Layer) Samples() int { return l.Z.Rows }

// Load copies one row of a table into X for each sample.
func (l *Layer) Load(table []float64, rows []int) { l.load(l, table, rows) }

// LoadTargets copies one row of a table into Target for each sample.
func (l *Layer) LoadTargets(table []float64, rows []int) { l.loadTargets(l, table, rows) }

// LoadLone is Load, and LoadTargets on output, for a lone sample.
func (l *Layer) LoadLone(output *Layer, inputs, targets []float64, row int) {
	l.loadLone(l, output, inputs, targets, row)
}

// Weigh sets Z = X·W + B.
func (l *Layer) Weigh() { l.weigh(l) }

// Activate sets A = f(Z) and Slope = f′(Z).
func (l *Layer) Activate() { l.activate(l) }

// Compare sets Delta = share·(A − Target), times Slope unless a cross-entropy cancels it.
func (l *Layer) Compare(share float64) {
	l.compare(l, share)
	if l.f == Sigmoid { // Linear's slope is 1
		for i, slope := range l.Slope.used() {
			l.Delta.Data[i] *= slope
		}
	}
}

// Propagate sets the Delta of the layer below to Delta·Wᵀ, times that layer's Slope.
func (l *Layer) Propagate() { l.propagate(l) }

// Accumulate adds Xᵀ·Delta to the gradient's W, and the rows of Delta to its B.
func (l *Layer) Accumulate(gradient *Weights) { l.accumulate(l, gradient) }

// Learn takes a lone loaded sample up through this layer and those above, and steps their weights
// on the way back down. It gives the bits of the methods above followed by [Descend], and the same
// result, but stores no gradient and leaves the working memory undefined.
func (l *Layer) Learn(rate float64) Excess { return l.learn(l, rate) }
