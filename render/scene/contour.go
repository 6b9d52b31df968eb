package scene

// Contours returns the lines between the positive values of f, stretched over area, and the rest.
// The first few are open, and end on the area's edge; the others are loops. Each has two points or more.
func (f *Field) Contours(area Rect) (lines [][]Point, open int) {
	next, starts := marchSquares(f)
	entered := map[gridEdge]bool{}
	for _, to := range next {
		entered[to] = true
	}
	for _, loops := range []bool{false, true} { // open lines first, from their starts
		open = len(lines)
		for _, edge := range starts {
			if _, left := next[edge]; !left || entered[edge] != loops {
				continue
			}
			var line []Point
			for more := true; more; {
				if p := edge.zero(f, area); len(line) == 0 || p.Sub(line[len(line)-1]).Len() > 1e-3 {
					line = append(line, p)
				}
				from := edge
				edge, more = next[from]
				delete(next, from)
			}
			if len(line) > 1 {
				lines = append(lines, line)
			}
		}
	}
	return lines, open
}

// gridEdge joins two neighbouring samples, given by their indices in order.
type gridEdge struct{ a, b int }

func (e gridEdge) zero(f *Field, area Rect) Point {
	place := func(i int) Point {
		return Pt(area.X+area.W*float64(i%f.Cols)/float64(f.Cols-1), area.Y+area.H*float64(i/f.Cols)/float64(f.Rows-1))
	}
	a, b := float64(f.Values[e.a]), float64(f.Values[e.b])
	return place(e.a).Lerp(place(e.b), a/(a-b))
}

// marchSquares links each edge by which the contour enters a cell to the edge by which it leaves.
func marchSquares(f *Field) (next map[gridEdge]gridEdge, starts []gridEdge) {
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
