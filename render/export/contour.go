package export

import (
	"math"

	"perceptronlab/render/scene"
)

// contours returns the lines between the positive values of f, stretched over area, and the rest.
// Open ends run on by overrun, so that a stroke of that width meets the area's edge squarely.
func contours(f *scene.Field, area scene.Rect, overrun float64) (lines [][]scene.Point) {
	if !linear(f) {
		f = refined(f, area)
	}
	lines, open := f.Contours(area)
	for _, line := range lines[:open] {
		last := len(line) - 1
		start := beyond(line[1], line[0], overrun)
		end := beyond(line[last-1], line[last], overrun)
		line[0], line[last] = start, end
	}
	return lines
}

func beyond(from, to scene.Point, distance float64) scene.Point {
	return to.Add(to.Sub(from).Unit().Mul(distance))
}

// linear reports whether f is a plane, to within rounding.
func linear(f *scene.Field) bool {
	if f.Cols != 2 || f.Rows != 2 {
		return false
	}
	a, b, c, d := float64(f.Values[0]), float64(f.Values[1]), float64(f.Values[2]), float64(f.Values[3])
	return math.Abs(a-b-c+d) <= 1e-5*(math.Abs(a)+math.Abs(b)+math.Abs(c)+math.Abs(d))
}

// refined splits large cells, inside which the contour is a curve that one chord would miss.
func refined(f *scene.Field, area scene.Rect) *scene.Field {
	const largestCell, mostCells = 8, 512
	split := func(length float64, samples int) int {
		cells := samples - 1
		return cells*max(1, int(math.Ceil(min(mostCells, length/largestCell)/float64(cells)))) + 1
	}
	fine := &scene.Field{Cols: split(area.W, f.Cols), Rows: split(area.H, f.Rows)}
	if fine.Cols == f.Cols && fine.Rows == f.Rows {
		return f
	}
	samples := newSampler(f, scene.R(0, 0, float64(fine.Cols-1), float64(fine.Rows-1)))
	for y := range fine.Rows {
		samples.seek(float64(y))
		for x := range fine.Cols {
			v, _ := samples.at(float64(x))
			fine.Values = append(fine.Values, float32(v))
		}
	}
	return fine
}
