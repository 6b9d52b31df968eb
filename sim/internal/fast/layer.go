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

	output *Layer    // the top of the stack
	mask   []float64 // for an f with f(0) ≠ 0: 1 for each unit and 0 in the padding, to multiply A by
	loaders
	kernels
	pictures
}

// loaders copy samples in. Common shapes have vector versions.
type loaders struct {
	load, loadTargets func(l *Layer, table []float64, rows []int)
	loadLone          func(l *Layer, inputs, targets []float64, row int)
}

// Stack returns a layer for each set of weights, whose memory it shares, with room for so many samples.
func Stack(weights []Weights, room int) []*Layer {
	layers := make([]*Layer, len(weights))
	var top *Layer
	for i, w := range weights {
		top = newLayer(top, w, room)
		layers[i] = top
	}
	top.Target = NewMatrix(room, top.W.Cols)
	for _, l := range layers {
		l.output = top
	}
	return layers
}

func newLayer(below *Layer, weights Weights, room int) *Layer {
	units := weights.W.Cols
	l := &Layer{
		Weights: weights, Below: below, loaders: loaders{load, loadTargets, loadLone},
		Z: NewMatrix(room, units), A: NewMatrix(room, units), Slope: NewMatrix(room, units),
		Delta: NewMatrix(room, units),
	}
	if below == nil {
		l.X = Matrix{Cols: weights.W.Rows, Stride: Padded(weights.W.Rows)} // UseInk gives it room
	} else {
		l.X, below.Above = below.A, l
	}
	return l
}

// SetSamples says how many rows are in use: at least one, and no more than there is room for.
func (l *Layer) SetSamples(n int) {
	for _, m := range [...]*Matrix{&l.X, &l.Z, &l.A, &l.Slope, &l.Delta, &l.Target} {
		m.Rows = n
	}
}

// Samples returns the number of rows in use.
func (l *Layer) Samples() int { return l.Z.Rows }

// Load copies one row of a table into X for each sample.
func (l *Layer) Load(table []float64, rows []int) { l.load(l, table, rows) }

// LoadTargets copies one row of a table into Target for each sample.
func (l *Layer) LoadTargets(table []float64, rows []int) { l.loadTargets(l, table, rows) }

// LoadLone is Load, and LoadTargets on the output layer, for a lone sample.
func (l *Layer) LoadLone(inputs, targets []float64, row int) { l.loadLone(l, inputs, targets, row) }

func load(l *Layer, table []float64, rows []int)        { l.X.gather(table, rows) }
func loadTargets(l *Layer, table []float64, rows []int) { l.Target.gather(table, rows) }

func loadLone(l *Layer, inputs, targets []float64, row int) {
	l.X.gather(inputs, []int{row})
	l.output.Target.gather(targets, []int{row})
}
