package plot

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// A network of step units changes its mind only across the lines of its first layer. Its scores
// jump there, so a contour through them would follow the grid like the teeth of a saw.

// stepReach is a distance, in cells of the grid, that is more than a cell's diagonal.
const stepReach = 1.5

// straighten replaces a step network's scores by each sample's distance from the boundary, with the
// sign of its side. A contour through those is straight.
func straighten(values []float32, s *run.State, grid sim.Grid) {
	lines := firstLines{s, grid, s.Network().Folded().Weights()}
	inside := make([]bool, len(values))
	for i, value := range values {
		inside[i] = value > 0
	}
	for i := range values {
		col, row := i%grid.Cols, i/grid.Cols
		var across [][2]int
		for r := max(0, row-1); r <= min(grid.Rows-1, row+1); r++ {
			for c := max(0, col-1); c <= min(grid.Cols-1, col+1); c++ {
				if inside[r*grid.Cols+c] != inside[i] {
					across = append(across, [2]int{c, r})
				}
			}
		}
		values[i] = float32(sureScore * lines.distance(col, row, across) / stepReach)
		if !inside[i] {
			values[i] = -values[i]
		}
	}
}

// firstLines are the lines of a network's first layer, over a grid.
type firstLines struct {
	state   *run.State
	grid    sim.Grid
	weights sim.Weights
}

// z returns the first layer's weighted sums at a sample.
func (l firstLines) z(col, row int) []float64 {
	z := slices.Clone(l.weights.B[0])
	for i, x := range l.state.Inputs().Append(nil, l.grid.Place(l.state.Means(), l.grid.At(col, row))) {
		for j, w := range l.weights.W[0][i] {
			z[j] += x * w
		}
	}
	return z
}

// distance returns how many cells a sample is from the nearest line that parts it from any of some
// other samples, up to stepReach.
func (l firstLines) distance(col, row int, others [][2]int) float64 {
	const least = 1e-3 // so that a sample on a line keeps its side
	if others == nil {
		return stepReach
	}
	here, right, below := l.z(col, row), l.z(col+1, row), l.z(col, row+1)
	nearest := stepReach
	for _, other := range others {
		for j, there := range l.z(other[0], other[1]) {
			slope := math.Hypot(right[j]-here[j], below[j]-here[j])
			if parts := min(here[j], there) <= least*slope && max(here[j], there) >= -least*slope; parts && slope > 0 {
				nearest = min(nearest, math.Abs(here[j])/slope)
			}
		}
	}
	if !(nearest > least) {
		return least
	}
	return nearest
}
