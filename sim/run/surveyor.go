package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// Surveyor scores any model over a grid, for pictures. The zero value is ready to use. It keeps its
// memory, so each call overwrites what the last returned.
type Surveyor struct {
	sim.Surveyor
	scores []float32
}

// Scores returns, for each output, a finite value at every point of a grid, row after row. Features
// off its axes are at their means. With one output the boundary is where the value is 0; with several the
// largest wins; in regression it is the prediction in the file's units. Planes that are curved or several have
// their scores in proportion only. Only a kernel perceptron calls the pace.
func (v *Surveyor) Scores(s *State, grid sim.Grid, pace sim.Pace) ([][]float32, error) {
	if grid.Axes[1] == grid.Axes[0] {
		grid.Axes[1] = -1
	}
	if net := s.Network(); net != nil {
		return s.inFileUnits(v.Logits(net, s.data.inputs, grid, s.Means())), nil
	}
	if s.settings.Curved() {
		return [][]float32{v.curvedScores(s, grid)}, nil
	}
	planes := scaledToFit(s.Planes(), sim.InputMap{}, grid, s.Means())
	if p, ok := s.Plane(); ok {
		planes = sim.Planes{p}
	}
	v.scores = slices.Grow(v.scores[:0], max(1, len(planes))*grid.Cols*grid.Rows)
	if planes != nil {
		for _, p := range planes {
			v.addPlane(p, grid, s.Means())
		}
		return slices.Collect(slices.Chunk(v.scores, grid.Cols*grid.Rows)), nil
	}
	scores, err := s.kernelScores(grid, pace)
	if err != nil {
		return nil, err
	}
	for _, score := range scores {
		v.scores = append(v.scores, toFloat32(score))
	}
	return [][]float32{v.scores}, nil
}

// scaledToFit returns planes with the same boundaries, whose scores on a grid float32 can hold: the
// largest term at any corner is about 1. It scales by a power of two, so that ties stay ties.
func scaledToFit(planes sim.Planes, inputs sim.InputMap, grid sim.Grid, means []float64) (scaled sim.Planes) {
	largest := 0.0
	for _, corner := range []sim.Point{grid.First, grid.Last, grid.At(0, grid.Rows-1), grid.At(grid.Cols-1, 0)} {
		x := inputs.Append(nil, grid.Place(means, corner))
		for _, p := range planes {
			for j, w := range p.W {
				largest = max(largest, math.Abs(w*x[j]), math.Abs(p.B))
			}
		}
	}
	_, power := math.Frexp(largest)
	for _, p := range planes {
		p = p.Clone()
		for j, w := range p.W {
			p.W[j] = math.Ldexp(w, -power)
		}
		p.B = math.Ldexp(p.B, -power)
		scaled = append(scaled, p)
	}
	return scaled
}

func (v *Surveyor) addPlane(p sim.Plane, grid sim.Grid, means []float64) {
	origin := p.Score(grid.Place(means, grid.First))
	normal, zero, step := sim.Plane{W: p.W}, make([]float64, len(p.W)), grid.Step()
	across := normal.Score(grid.Place(zero, sim.Point{X: step.X}))
	down := normal.Score(grid.Place(zero, sim.Point{Y: step.Y}))
	for row := range grid.Rows {
		for col := range grid.Cols {
			v.scores = append(v.scores, toFloat32(origin+float64(col)*across+float64(row)*down))
		}
	}
}

// curvedScores scores a linear model on derived inputs, as the network of one unit that it is.
func (v *Surveyor) curvedScores(s *State, grid sim.Grid) []float32 {
	plane, _ := s.Plane()
	plane = scaledToFit(sim.Planes{plane}, s.data.inputs, grid, s.Means())[0]
	net := sim.NewNetwork([]int{len(plane.W), 1}, sim.Identity, sim.SquaredLinear)
	net.SetFlat(append([]float64{plane.B}, plane.W...))
	return v.Logits(net, s.data.inputs, grid, s.Means())[0]
}

// kernelScores takes the grid into the learner's units.
func (s *State) kernelScores(grid sim.Grid, pace sim.Pace) ([]float64, error) {
	first := s.data.inputs.Append(nil, grid.Place(s.Means(), grid.First))
	last := s.data.inputs.Append(nil, grid.Place(s.Means(), grid.Last))
	if j := grid.Axes[0]; j >= 0 && j < len(first) {
		grid.First.X, grid.Last.X = first[j], last[j]
	}
	if j := grid.Axes[1]; j >= 0 && j < len(first) {
		grid.First.Y, grid.Last.Y = first[j], last[j]
	}
	return s.kernelSum().Sample(grid, first, pace)
}

// inFileUnits turns the z of a regression's outputs into its predictions, in place.
func (s *State) inFileUnits(maps [][]float32) [][]float32 {
	if !s.data.points.Regression() {
		return maps
	}
	for j, values := range maps {
		value := s.valueOf(j)
		for i, z := range values {
			values[i] = toFloat32(value(float64(z)))
		}
	}
	return maps
}

// valueOf returns what turns the z of one of a regression's outputs into its prediction.
func (s *State) valueOf(output int) func(z float64) float64 {
	squashed, targets := s.Network().Loss == sim.SquaredSigmoid, s.data.targets
	return func(y float64) float64 {
		if squashed {
			y = sim.Probability(y)
		}
		if targets.Mean != nil {
			y = y*targets.Spread[output] + targets.Mean[output]
		}
		return y
	}
}

func toFloat32(x float64) float32 {
	const most = 1e30
	if math.Abs(x) <= most {
		return float32(x)
	}
	return float32(math.Copysign(most, x))
}
