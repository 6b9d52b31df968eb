package sim

// Area returns the polygon's area.
func (hull Polygon) Area() float64 {
	twice := 0.0
	for k, p := range hull {
		q := hull[(k+1)%len(hull)]
		twice += float64(p.X*q.Y) - float64(q.X*p.Y)
	}
	return max(0, twice/2)
}

// Disagreement returns the pieces of the square [−1, 1]² on which two scores have opposite signs.
//
// The square is cut into cells × cells, and f and g give the scores at their corners, which are
// numbered from the lower left. Between corners a score is taken to be linear, so for two lines one
// cell gives the exact answer.
func Disagreement(cells int, f, g func(col, row int) float64) (pieces []Polygon) {
	at := func(col, row int) Point { return SquareCorner(cells, col, row) }
	for row := range cells {
		wholeFrom := 0 // the cells since this one disagree all over, and make one piece
		endWhole := func(col int) {
			if col > wholeFrom {
				pieces = append(pieces, Polygon{at(wholeFrom, row), at(col, row), at(col, row+1), at(wholeFrom, row+1)})
			}
			wholeFrom = col + 1
		}
		for col := range cells {
			a, b := cornerScores(f, col, row), cornerScores(g, col, row)
			sides := a.side() * b.side()
			if sides < 0 {
				continue
			}
			endWhole(col)
			if sides == 0 {
				pieces = appendOpposed(pieces, at(col, row), at(col+1, row+1), a, b)
			}
		}
		endWhole(cells)
	}
	return pieces
}

// SquareCorner returns a corner of the cells in [Disagreement].
func SquareCorner(cells, col, row int) Point {
	return Point{float64(2*col-cells) / float64(cells), float64(2*row-cells) / float64(cells)}
}

// cellScores are a score at a cell's corners, anticlockwise from the lower left.
type cellScores [4]float64

func cornerScores(score func(col, row int) float64, col, row int) cellScores {
	return cellScores{score(col, row), score(col+1, row), score(col+1, row+1), score(col, row+1)}
}

// side returns the sign that the score has all over the cell, or 0 if it has no one sign.
func (c cellScores) side() int {
	switch {
	case c[0] > 0 && c[1] > 0 && c[2] > 0 && c[3] > 0:
		return 1
	case c[0] < 0 && c[1] < 0 && c[2] < 0 && c[3] < 0:
		return -1
	}
	return 0
}

// linear returns the linear function that fits the scores best, for the cell from low to high, times a sign.
func (c cellScores) linear(low, high Point, sign float64) func(Point) float64 {
	middle, mean := low.towards(high, 0.5), (c[0]+c[1]+c[2]+c[3])/4
	across, up := (c[1]+c[2]-c[0]-c[3])/2/(high.X-low.X), (c[2]+c[3]-c[0]-c[1])/2/(high.Y-low.Y)
	return func(p Point) float64 {
		return sign * (float64(mean) + float64(across*(p.X-middle.X)) + float64(up*(p.Y-middle.Y)))
	}
}

func appendOpposed(pieces []Polygon, low, high Point, a, b cellScores) []Polygon {
	cell := Polygon{low, {high.X, low.Y}, high, {low.X, high.Y}}
	for _, sign := range []float64{1, -1} {
		if piece := cell.Clip(a.linear(low, high, sign)).Clip(b.linear(low, high, -sign)); len(piece) > 2 {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}
