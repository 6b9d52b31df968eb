package sim

import "slices"

// Grid is an even grid of samples over two features, or two weights. Values on it are stored row
// after row. First and Last are samples themselves, and either may be the greater.
type Grid struct {
	Axes        [2]int // which two, from 0; one that does not exist has no effect
	First, Last Point
	Cols, Rows  int
}

// At returns the place of one sample.
func (g Grid) At(col, row int) Point {
	step := g.Step()
	return Point{g.First.X + float64(float64(col)*step.X), g.First.Y + float64(float64(row)*step.Y)}
}

// Step returns the distance from one column to the next, and from one row to the next.
func (g Grid) Step() Point {
	return Point{(g.Last.X - g.First.X) / float64(max(g.Cols-1, 1)), (g.Last.Y - g.First.Y) / float64(max(g.Rows-1, 1))}
}

// Place returns a copy of v with p along the axes.
func (g Grid) Place(v []float64, p Point) []float64 {
	v = slices.Clone(v)
	for k, value := range [2]float64{p.X, p.Y} {
		if j := g.Axes[k]; j >= 0 && j < len(v) {
			v[j] = value
		}
	}
	return v
}
