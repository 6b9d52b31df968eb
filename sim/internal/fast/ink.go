package fast

import "perceptronlab/sim/internal/vec"

// Greys is the value of each level of a pixel.
var Greys = func() (values [256]float64) {
	for level := range values {
		values[level] = float64(level) / 255
	}
	return values
}()

// Ink is the pixels of a picture that are not 0.
type Ink struct {
	Where  []uint16 // in rising order
	Levels []byte
}

// biasInk is the one input of a layer's biases, which is always 1.
var biasInk = Ink{[]uint16{0}, []byte{255}}

// pictures stands in for the X of a first layer. Adding a product with 0 changes no sum, so while the
// weights and δ are finite the loops over ink give the bits of those over X.
type pictures struct {
	Inks   []Ink  // of each sample
	tiles  []tile // which cover the columns
	inked  []bool // for each input: it has added to a gradient since EachInked
	inUse  bool
	others kernels // those for ink while X is in use, and those for X while ink is
}

// tile is the loops over one picture for some columns. w is the weights or their gradient from the
// first of those columns on, with stride numbers for each input.
type tile struct {
	first, width int

	sum  func(z, w []float64, stride int, ink *Ink)                            // z ← z + Σᵢ xᵢwᵢ
	add  func(delta, w []float64, stride int, ink *Ink, inked []bool)          // wᵢ ← wᵢ + xᵢδ
	step func(delta, w []float64, stride int, ink *Ink, rate float64) Overflow // wᵢ ← wᵢ − ηxᵢδ
}

// vectorTiles has the widest first, and ends with a Quad. It is nil where there are no vector instructions.
var vectorTiles []tile

func tilesFor(w *Matrix) (tiles []tile) {
	if vectorTiles == nil {
		return []tile{{width: w.Cols, sum: sumInk, add: addInk, step: stepInk}}
	}
	first := 0
	for _, t := range vectorTiles {
		for ; first+t.width <= w.Stride; first += t.width {
			t.first = first
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// UseInk chooses whether a first layer's samples are in Inks or in X. It comes before any are loaded.
func (l *Layer) UseInk(use bool) {
	room := len(l.Z.Data) / l.Z.Stride
	if !use && l.X.Data == nil {
		l.X.Data = make([]float64, room*l.X.Stride)
	}
	if use && l.Inks == nil {
		l.Inks, l.tiles, l.inked = make([]Ink, room), tilesFor(&l.W), make([]bool, l.W.Rows)
		l.others = l.kernels
		l.others.sum, l.others.accumulate, l.others.learn = (*Layer).SumInk, (*Layer).AddInkGradient, learnInk
	}
	if use != l.inUse {
		l.inUse = use
		l.kernels, l.others = l.others, l.kernels
	}
}

// UsesInk reports whether the layer's samples are in Inks. Its X then means nothing.
func (l *Layer) UsesInk() bool { return l.inUse }

// SumInk sets Z.
func (l *Layer) SumInk() {
	for s := range l.Samples() {
		copy(l.Z.Data[s*l.Z.Stride:], l.B[:l.Z.Stride])
	}
	for _, t := range l.tiles {
		for s := range l.Samples() {
			t.sum(l.Z.Data[s*l.Z.Stride+t.first:][:t.width], l.W.Data[t.first:], l.W.Stride, &l.Inks[s])
		}
	}
}

// AddInkGradient adds every sample's gradient to that of the layer.
func (l *Layer) AddInkGradient(g *Weights) {
	for _, t := range l.tiles {
		for s := range l.Samples() {
			delta := l.Delta.Data[s*l.Delta.Stride+t.first:][:t.width]
			t.add(delta, g.B[t.first:l.W.Stride], 0, &biasInk, l.inked)
			t.add(delta, g.W.Data[t.first:], l.W.Stride, &l.Inks[s], l.inked)
		}
	}
}

// StepInk is plain SGD on a lone sample.
func (l *Layer) StepInk(rate float64) (overflow Overflow) {
	for _, t := range l.tiles {
		delta := l.Delta.Data[t.first:][:t.width]
		overflow |= t.step(delta, l.B[t.first:l.W.Stride], 0, &biasInk, rate)
		overflow |= t.step(delta, l.W.Data[t.first:], l.W.Stride, &l.Inks[0], rate)
	}
	return overflow
}

func learnInk(l *Layer, rate float64) (overflow Overflow) {
	l.SumInk()
	l.activate(l)
	if l.Above != nil {
		overflow = l.Above.Learn(rate)
	} else {
		l.compare(l, 1)
	}
	return l.StepInk(rate) | overflow
}

// EachInked visits the stretches of W.Data that hold the weights of every input that has had ink since
// the last call. They are whole Blocks, and so may hold others too.
func (l *Layer) EachInked(visit func(from, to int)) {
	from, to := 0, 0
	for i, inked := range l.inked {
		if !inked {
			continue
		}
		if start := i * l.W.Stride &^ (Block - 1); start > to {
			if to > from {
				visit(from, to)
			}
			from = start
		}
		to = Blocks((i + 1) * l.W.Stride)
	}
	if to > from {
		visit(from, to)
	}
	clear(l.inked)
}

func sumInk(z, w []float64, stride int, ink *Ink) {
	for k, i := range ink.Where {
		vec.AddScaled(z, Greys[ink.Levels[k]], w[int(i)*stride:])
	}
}

func addInk(delta, w []float64, stride int, ink *Ink, inked []bool) {
	for k, i := range ink.Where {
		vec.AddScaled(w[int(i)*stride:][:len(delta)], Greys[ink.Levels[k]], delta)
		inked[i] = true
	}
}

func stepInk(delta, w []float64, stride int, ink *Ink, rate float64) (overflow Overflow) {
	for k, i := range ink.Where {
		overflow |= StepRow(w[int(i)*stride:], Greys[ink.Levels[k]], delta, rate)
	}
	return overflow
}
