package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Window is a view of two features, numbered from 0, and a grid of points over it with one on each
// corner. A feature number that the points lack is an axis along which nothing changes.
type Window struct {
	Across, Down             int
	Left, Right, Top, Bottom float64
	Cols, Rows               int
}

// Grid returns the window's points, with every other feature at its mean.
func (s *State) Grid(w Window) sim.Grid {
	dim := s.world.points.Dim()
	g := sim.Grid{Origin: slices.Clone(s.Means()), Across: make([]float64, dim), Down: make([]float64, dim), Cols: w.Cols, Rows: w.Rows}
	if w.Down < dim && w.Down != w.Across {
		g.Origin[w.Down], g.Down[w.Down] = w.Top, (w.Bottom-w.Top)/float64(max(1, w.Rows-1))
	}
	if w.Across < dim {
		g.Origin[w.Across], g.Across[w.Across] = w.Left, (w.Right-w.Left)/float64(max(1, w.Cols-1))
	}
	return g
}

// Surveyor scores any model over a grid, for pictures. The zero value is ready to use. It keeps its
// memory, so each call overwrites what the last returned.
type Surveyor struct {
	sim.Surveyor
	scores []float32
}

// Scores returns, for each output, a finite value at every point of a State.Grid, row after row. With
// one output the boundary is where it is 0; with several the largest wins; in regression it is the
// prediction in the file's units. Only a kernel perceptron calls the pace.
func (v *Surveyor) Scores(s *State, grid sim.Grid, pace sim.Pace) ([][]float32, error) {
	if net := s.Network(); net != nil {
		return s.inFileUnits(v.Logits(net, s.world.inputs, grid)), nil
	}
	v.scores = slices.Grow(v.scores[:0], grid.Cols*grid.Rows)
	if p, ok := s.Plane(); ok {
		normal := sim.Plane{W: p.W}
		origin, across, down := p.Score(grid.Origin), normal.Score(grid.Across), normal.Score(grid.Down)
		for row := range grid.Rows {
			for col := range grid.Cols {
				v.scores = append(v.scores, toFloat32(origin+float64(col)*across+float64(row)*down))
			}
		}
		return [][]float32{v.scores}, nil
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

// kernelScores takes the grid, whose sides lie along two features, into the learner's units.
func (s *State) kernelScores(grid sim.Grid, pace sim.Pace) ([]float64, error) {
	corner := slices.Clone(grid.Origin)
	vec.AddScaled(corner, float64(grid.Cols-1), grid.Across)
	vec.AddScaled(corner, float64(grid.Rows-1), grid.Down)
	first, last := s.world.inputs.Append(nil, grid.Origin), s.world.inputs.Append(nil, corner)
	lattice := sim.Lattice{Cols: grid.Cols, Rows: grid.Rows}
	moves := func(step float64) bool { return step != 0 }
	lattice.Axes = [2]int{slices.IndexFunc(grid.Across, moves), slices.IndexFunc(grid.Down, moves)}
	if j := lattice.Axes[0]; j >= 0 {
		lattice.First.X, lattice.Last.X = first[j], last[j]
	}
	if j := lattice.Axes[1]; j >= 0 {
		lattice.First.Y, lattice.Last.Y = first[j], last[j]
	}
	return s.kernelSum().Sample(lattice, first, pace)
}

// inFileUnits turns the z of a regression's outputs into its predictions, in place.
func (s *State) inFileUnits(maps [][]float32) [][]float32 {
	squashed, targets := s.Network().Loss == sim.SquaredSigmoid, s.world.targets
	if !s.world.points.Regression() || !squashed && targets.Mean == nil {
		return maps
	}
	for j, values := range maps {
		for i, z := range values {
			y := float64(z)
			if squashed {
				y = sim.Probability(y)
			}
			if targets.Mean != nil {
				y = y*targets.Spread[j] + targets.Mean[j]
			}
			values[i] = toFloat32(y)
		}
	}
	return maps
}

func toFloat32(x float64) float32 {
	const most = 1e30
	if math.Abs(x) <= most {
		return float32(x)
	}
	return float32(math.Copysign(most, x))
}
