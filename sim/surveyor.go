package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/fast"
)

// Surveyor evaluates a network at every point of a Grid, for pictures. It works in float32, many
// points at a time, so its last bits may differ between platforms; its values are always finite.
// The zero value is ready to use. It keeps its memory: a call allocates nothing unless it needs
// more than any before it, and overwrites what the last call returned. A normalised network is Folded anew.
type Surveyor struct {
	terms          []Term
	identity       []Term // terms that pass each feature on as it is
	activation     *activationRow
	features       []ramp       // each standardised feature over the grid
	angles         [][]angle    // for each sine term, by column and then by row
	weights        []float32    // each layer's, as fast.Affine32 reads them
	layers         []laneLayer  // the derived inputs, if any, then the network's layers
	lanes          []fast.Lanes // column, row, and then every layer's values
	result, coarse mapSet
	grouped        [][][]float32 // slices of result
	doubtful       []bool        // for each coarse point: a boundary may be near
	lead           []float32     // of one output over the best of the rest, at each coarse point
	queue          []int         // points that wait to be evaluated

	exact       *Network  // set where float32 may overflow, or break a tie between steps
	point, rows []float64 // working memory for that
}

// mapSet is a set of maps of one size, each with room for a whole number of fast.Lanes.
type mapSet struct {
	values []float32
	maps   [][]float32
}

func (m *mapSet) resize(count, points int) {
	room := (points + fast.Width - 1) / fast.Width * fast.Width
	m.values = resized(m.values, count*room)
	m.maps = m.maps[:0]
	for i := range count {
		m.maps = append(m.maps, m.values[i*room:][:points:room])
	}
}

// ramp is origin + column·across + row·down.
type ramp struct{ origin, across, down float64 }

type laneLayer struct {
	in, out []fast.Lanes
	weights []float32
}

// Logits returns, for each output, its z at every point, row after row. The grid is in the features'
// own units, and rest is a point that gives the features off its axes; it may be nil for zeros.
// With one output the boundary is z = 0; with several the largest wins; in regression z is the prediction.
// For a large network on a fine grid, it interpolates three points in four away from any boundary.
func (s *Surveyor) Logits(n *Network, inputs InputMap, grid Grid, rest []float64) [][]float32 {
	s.prepare(n, inputs, grid, rest)
	outputs := s.layers[len(s.layers)-1:]
	if len(s.weights) < refinedWeights || min(grid.Cols, grid.Rows) < refinedSide || n.Activation.IsStep() {
		return s.evaluate(&s.result, grid.Cols, grid.Rows, 1, outputs)
	}
	return s.refine(grid, n.Competes())
}

// Units returns a map for every unit, indexed [column of the diagram][unit]: the inputs, each
// hidden layer's activations, and the outputs' z. Its arguments are those of Logits.
func (s *Surveyor) Units(n *Network, inputs InputMap, grid Grid, rest []float64) [][][]float32 {
	if inputs.Terms == nil {
		s.identity = s.identity[:0]
		for i := range n.Inputs() {
			s.identity = append(s.identity, Term{I: i})
		}
		inputs.Terms = s.identity
	}
	s.prepare(n, inputs, grid, rest)
	maps := s.evaluate(&s.result, grid.Cols, grid.Rows, 1, s.layers)
	s.grouped = s.grouped[:0]
	for _, units := range n.sizes {
		s.grouped, maps = append(s.grouped, maps[:units]), maps[units:]
	}
	return s.grouped
}

// prepare lays the network out for the kernels, as a function of column and row.
func (s *Surveyor) prepare(n *Network, inputs InputMap, grid Grid, rest []float64) {
	n = n.Folded()
	s.terms, s.activation = inputs.Terms, &activations[n.Activation]
	s.placeFeatures(inputs.features(n.Inputs()), inputs, grid, rest)
	s.exact = nil
	if n.Activation.IsStep() || s.mayOverflow(n, grid) {
		s.exact = n
	}
	s.tabulateSines(grid)
	units := 2
	for _, size := range n.sizes {
		units += fast.Padded32(size)
	}
	s.lanes = resized(s.lanes, units)
	clear(s.lanes)
	s.weights = resized(s.weights, len(n.all)+fast.Quad*units)[:0]
	s.layers = s.layers[:0]

	in, free := s.lanes[:2], s.lanes[2:]
	if s.terms != nil {
		s.layers = append(s.layers, laneLayer{out: free[:len(s.terms)]})
		in, free = cutLanes(free, len(s.terms))
	}
	for l := range n.layers {
		layer, start := &n.layers[l], len(s.weights)
		for to := range layer.B {
			if l == 0 && s.terms == nil {
				s.appendFolded(layer, to)
			} else {
				s.appendUnit(layer, to)
			}
		}
		s.layers = append(s.layers, laneLayer{in, free[:len(layer.B)], s.weights[start:]})
		in, free = cutLanes(free, len(layer.B))
	}
}

// placeFeatures works out how each standardised feature changes over the grid.
func (s *Surveyor) placeFeatures(count int, inputs InputMap, grid Grid, rest []float64) {
	s.features = s.features[:0]
	step := grid.Step()
	for i := range count {
		var x ramp
		switch {
		case i == grid.Axes[0]:
			x = ramp{origin: grid.First.X, across: step.X}
		case i == grid.Axes[1]:
			x = ramp{origin: grid.First.Y, down: step.Y}
		case rest != nil:
			x = ramp{origin: rest[i]}
		}
		if inputs.Mean != nil {
			spread := inputs.Spread[i]
			x = ramp{(x.origin - inputs.Mean[i]) / spread, x.across / spread, x.down / spread}
		}
		s.features = append(s.features, x)
	}
}

// cutLanes takes the lanes for so many units, with their padding, off the front.
func cutLanes(lanes []fast.Lanes, units int) (taken, rest []fast.Lanes) {
	return lanes[:fast.Padded32(units)], lanes[fast.Padded32(units):]
}

func (s *Surveyor) appendUnit(layer *fast.Weights, to int) {
	s.weights = append(s.weights, float32(layer.B[to]))
	for from := range fast.Padded32(layer.W.Rows) {
		s.weights = append(s.weights, float32(layer.W.Row(from)[to]))
	}
}

// appendFolded appends a first-layer unit as a function of column and row. So the number of
// features costs nothing, and a grid far from the origin loses no precision.
func (s *Surveyor) appendFolded(layer *fast.Weights, to int) {
	z := ramp{origin: layer.B[to]}
	for from, x := range s.features {
		w := layer.W.Row(from)[to]
		z = ramp{z.origin + w*x.origin, z.across + w*x.across, z.down + w*x.down}
	}
	s.weights = append(s.weights, float32(z.origin), float32(z.across), float32(z.down))
}

// evaluate fills a map for each unit of the shown layers. Its points are step apart.
func (s *Surveyor) evaluate(into *mapSet, cols, rows int, step float32, shown []laneLayer) [][]float32 {
	units := 0
	for _, layer := range shown {
		units += len(layer.out)
	}
	into.resize(units, cols*rows)
	for first := 0; first < cols*rows; first += fast.Width {
		fast.Coordinates32(&s.lanes[0], &s.lanes[1], first, cols, step)
		s.forward()
		maps := into.maps
		for _, layer := range shown {
			for j := range layer.out {
				fast.Finite32((*fast.Lanes)(maps[j][first:first+fast.Width]), &layer.out[j])
			}
			maps = maps[len(layer.out):]
		}
	}
	return into.maps
}

func (s *Surveyor) forward() {
	if s.exact != nil {
		s.forwardExactly()
		return
	}
	for l := range s.layers {
		layer := &s.layers[l]
		if layer.weights == nil {
			s.derive(layer.out)
			continue
		}
		fast.Affine32(layer.out, layer.in, layer.weights)
		if l == len(s.layers)-1 {
			return
		}
		if f := s.activation; f.vector != nil {
			f.vector.Apply32(layer.out)
		} else {
			activateLanes(layer.out, f.at)
		}
	}
}

func activateLanes(units []fast.Lanes, f function) {
	for j := range units {
		unit := &units[j]
		for p := range unit {
			a, _ := f(float64(unit[p]))
			unit[p] = float32(a)
		}
	}
}

// derive computes the network's inputs from column and row.
func (s *Surveyor) derive(inputs []fast.Lanes) {
	cols, rows := &s.lanes[0], &s.lanes[1]
	for k, term := range s.terms {
		xi, xj, input := s.features[term.I], s.features[term.J], &inputs[k]
		switch term.Kind {
		case TermFeature:
			for p := range input {
				input[p] = float32(xi.at(cols[p], rows[p]))
			}
		case TermProduct:
			for p := range input {
				input[p] = float32(xi.at(cols[p], rows[p]) * xj.at(cols[p], rows[p]))
			}
		case TermSine:
			byCol, byRow := s.angles[2*k], s.angles[2*k+1]
			for p := range input {
				a, b := byCol[int(cols[p])], byRow[int(rows[p])]
				input[p] = a.sin*b.cos + a.cos*b.sin
			}
		}
	}
}

// tabulateSines takes sines once a column and once a row, where derive would need one a point.
func (s *Surveyor) tabulateSines(grid Grid) {
	s.angles = resized(s.angles, 2*len(s.terms))
	for k, term := range s.terms {
		if x := s.features[term.I]; term.Kind == TermSine {
			// The last lanes, and the coarse grid, reach past the edge.
			s.angles[2*k] = angles(s.angles[2*k], grid.Cols+2, x.origin, x.across)
			s.angles[2*k+1] = angles(s.angles[2*k+1], grid.Rows+2+fast.Width, 0, x.down)
		}
	}
}

type angle struct{ sin, cos float32 }

func angles(old []angle, n int, first, step float64) []angle {
	table := resized(old, n)
	for i := range table {
		sin, cos := math.Sincos(first + float64(i)*step)
		table[i] = angle{float32(sin), float32(cos)}
	}
	return table
}

func (a ramp) at(col, row float32) float64 {
	return a.origin + float64(col)*a.across + float64(row)*a.down
}

// resized returns a slice of length n, in the memory of old if that is enough.
func resized[T any](old []T, n int) []T { return slices.Grow(old[:0], n)[:n] }
