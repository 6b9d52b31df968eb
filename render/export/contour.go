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
	next, starts := marchSquares(f)
	entered := map[gridEdge]bool{}
	for _, to := range next {
		entered[to] = true
	}
	for _, loops := range []bool{false, true} { // open lines first, from their starts
		for _, edge := range starts {
			if _, left := next[edge]; !left || entered[edge] != loops {
				continue
			}
			var line []scene.Point
			for more := true; more; {
				if p := edge.zero(f, area); len(line) == 0 || p.Sub(line[len(line)-1]).Len() > 1e-3 {
					line = append(line, p)
				}
				from := edge
				edge, more = next[from]
				delete(next, from)
			}
			if last := len(line) - 1; last > 0 {
				if !loops {
					start := beyond(line[1], line[0], overrun)
					end := beyond(line[last-1], line[last], overrun)
					line[0], line[last] = start, end
				}
				lines = append(lines, line)
			}
		}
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

// gridEdge joins two neighbouring samples, given by their indices in order.
type gridEdge struct{ a, b int }

func (e gridEdge) zero(f *scene.Field, area scene.Rect) scene.Point {
	place := func(i int) scene.Point {
		return scene.Pt(area.X+area.W*float64(i%f.Cols)/float64(f.Cols-1), area.Y+area.H*float64(i/f.Cols)/float64(f.Rows-1))
	}
	a, b := float64(f.Values[e.a]), float64(f.Values[e.b])
	return place(e.a).Lerp(place(e.b), a/(a-b))
}

// marchSquares links each edge by which the contour enters a cell to the edge by which it leaves.
func marchSquares(f *scene.Field) (next map[gridEdge]gridEdge, starts []gridEdge) {
	next = map[gridEdge]gridEdge{}
	for i := range (f.Rows - 1) * f.Cols {
		if i%f.Cols == f.Cols-1 {
			continue
		}
		corners := [4]int{i, i + 1, i + 1 + f.Cols, i + f.Cols} // clockwise
		value := func(k int) float64 { return float64(f.Values[corners[k%4]]) }
		side := func(k int) gridEdge {
			a, b := corners[k%4], corners[(k+1)%4]
			return gridEdge{min(a, b), max(a, b)}
		}
		for k := range 4 {
			if value(k) > 0 || !(value(k+1) > 0) {
				continue
			}
			exit := k + 1
			for value(exit+1) > 0 {
				exit++
			}
			saddle := exit == k+1 && value(k+3) > 0
			if saddle && value(k+1)*value(k+3) > value(k)*value(k+2) {
				exit = k + 3 // the positive corners are joined through the middle
			}
			next[side(k)] = side(exit)
			starts = append(starts, side(k))
		}
	}
	return next, starts
}
