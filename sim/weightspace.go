package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// In weight space a plane is a point and each training point is a line: the weights on one side of
// it get that point right. These functions show the slice in which two weights vary, and b and any
// others stay as they are in a given plane.

// sliceMargin is a point's functional margin over the slice: slope·(w₁, w₂) + rest.
type sliceMargin struct {
	slope Point
	rest  float64
}

// marginInSlice takes the plane with the two varying weights at 0.
func marginInSlice(d Data, i int, fixed Plane, axes [2]int) sliceMargin {
	x, y := project(d.Row(i), axes), d.Y[i]
	return sliceMargin{Point{y * x.X, y * x.Y}, fixed.FunctionalMargin(d.Row(i), y)}
}

func (m sliceMargin) at(w Point) float64 {
	return vec.Score([]float64{w.X, w.Y}, m.rest, []float64{m.slope.X, m.slope.Y}, learnerSlack)
}

// SolutionRegion returns the weights, within the grid's rectangle, that make no mistake. Its
// edges are not solutions themselves, so it is empty unless it has an inside. The only error is
// ErrStopped.
func SolutionRegion(d Data, at Plane, g Grid, pace Pace) (Polygon, error) {
	low := Point{min(g.First.X, g.Last.X), min(g.First.Y, g.Last.Y)}
	high := Point{max(g.First.X, g.Last.X), max(g.First.Y, g.Last.Y)}
	region := Polygon{low, {high.X, low.Y}, high, {low.X, high.Y}}
	fixed, work := Plane{g.Place(at.W, Point{}), at.B}, vec.Meter{Report: pace}
	for i := range d.Len() {
		if !work.Spend(d.Dim+len(region)*expCost, float64(i)/float64(d.Len())) {
			return nil, ErrStopped
		}
		margin := marginInSlice(d, i, fixed, g.Axes)
		if !slices.ContainsFunc(region, func(w Point) bool { return margin.at(w) > 0 }) {
			return nil, nil
		}
		region = region.Clip(margin.at)
	}
	return region, nil
}

// LossSurface returns L = −Σ y(w·x + b), summed over the mistakes, at each sample of the grid.
// Along a row a point adds a straight line from some column on, or up to some column, so the cost
// is points × rows and not points × samples. The only error is ErrStopped.
func LossSurface(d Data, at Plane, g Grid, pace Pace) ([]float64, error) {
	// For each sample, the lines that start there and run right, and those that run left.
	type line struct{ height, slope float64 }
	rightwards, leftwards := make([]line, g.Cols*g.Rows), make([]line, g.Cols*g.Rows)

	fixed, step, work := Plane{g.Place(at.W, Point{}), at.B}, g.Step(), vec.Meter{Report: pace}
	for i := 0; i < d.Len() && g.Cols > 0; i++ {
		if !work.Spend(d.Dim+g.Rows*8, float64(i)/float64(d.Len())) {
			return nil, ErrStopped
		}
		margin := marginInSlice(d, i, fixed, g.Axes)
		first, slope, down := -margin.at(g.First), float64(-margin.slope.X*step.X), -margin.slope.Y*step.Y
		for row := range g.Rows {
			height := first + float64(float64(row)*down)
			if col, ok := lossEdge(height, slope, g.Cols); ok {
				to := &leftwards[row*g.Cols+col]
				if slope >= 0 {
					to = &rightwards[row*g.Cols+col]
				}
				to.height, to.slope = to.height+height, to.slope+slope
			}
		}
	}

	loss := make([]float64, g.Cols*g.Rows)
	for start := 0; start < len(loss); start += g.Cols {
		var sums [2]line
		for k := range g.Cols {
			for side, lines := range [2][]line{rightwards, leftwards} {
				col := k + side*(g.Cols-1-2*k)
				sum := &sums[side]
				sum.height, sum.slope = sum.height+lines[start+col].height, sum.slope+lines[start+col].slope
				loss[start+col] += max(0, sum.height+float64(sum.slope*float64(col)))
			}
		}
	}
	return loss, nil
}

// lossEdge returns the first column at which a rising height + slope·col is positive, or the last
// for a falling one, if there is any.
func lossEdge(height, slope float64, cols int) (col int, ok bool) {
	last := float64(cols - 1)
	atFirst, atLast := height > 0, height+float64(slope*last) > 0
	switch {
	case atFirst && slope >= 0:
		return 0, true
	case atLast && slope < 0:
		return cols - 1, true
	case atLast:
		return int(min(math.Floor(-height/slope)+1, last)), true
	case atFirst:
		return int(min(math.Floor(-height/slope), last)), true
	}
	return 0, false
}
