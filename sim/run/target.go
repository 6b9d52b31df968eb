package run

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// curveCells is how many cells a side of the square is cut into, where a boundary is curved.
const curveCells = 128

// Disagreement is the part of the square [−1, 1]² on which a model and its target differ.
type Disagreement struct {
	Pieces []sim.Polygon
	Share  float64 // of the square: the model's true error

	// Where a boundary is curved, Opposed has a number from −1 to 1 for each corner of the cells, row by
	// row from the lower left. It is positive where the two differ.
	Opposed [][]float32
}

// Target returns the rule that labelled the points, if there is one and the model sees their plane as it is.
func (s *State) Target() (t dataset.Target, ok bool) {
	builtin := s.settings.builtin()
	t, ok = builtin.Target(s.settings.PointsSeed())
	return t, ok && slices.Equal(s.data.points.Features, builtin.Outline().Features)
}

// TargetSign returns −1 if the class that counts as +1 is on the Target's negative side, and otherwise 1.
func (s *State) TargetSign() float64 {
	if points := s.data.points; points.Classes[points.Positive] != "+1" {
		return -1
	}
	return 1
}

// Disagreement returns where the model differs from the Target, or nil if there is none or no model.
// Between two lines it is exact. A curve is followed from cell to cell of a fine grid.
func (s *State) Disagreement(pace sim.Pace) (*Disagreement, error) {
	target, ok := s.Target()
	if !ok || s.Unsolvable() {
		return nil, nil
	}
	cells, score, err := s.scoresOnSquare(target, pace)
	if err != nil {
		return nil, err
	}
	// A score of exactly 0, as at the start, counts for the class that it predicts.
	tie, sign := s.settings.Tie().Predict(0)*tiny, s.TargetSign()
	if s.data.multiclass {
		tie = float64(1-2*s.data.points.Positive) * tiny // the first of equals
	}
	model := func(col, row int) float64 {
		if value := score(col, row); value != 0 {
			return sign * value
		}
		return sign * tie
	}
	truth := func(col, row int) float64 { return target.Score(sim.SquareCorner(cells, col, row)) }
	d := &Disagreement{Pieces: sim.Disagreement(cells, model, truth)}
	for _, piece := range d.Pieces {
		d.Share = min(1, d.Share+piece.Area()/4)
	}
	if cells > 1 {
		d.Opposed = opposed(cells+1, model, truth)
	}
	return d, nil
}

// opposed returns minus the product of two scores at corners × corners places, as a share of its largest size.
func opposed(corners int, f, g func(col, row int) float64) [][]float32 {
	const least = 1e-6 // keeps the sign of a tie
	most := tiny
	for i := range corners * corners {
		most = max(most, math.Abs(f(i%corners, i/corners)*g(i%corners, i/corners)))
	}
	rows := make([][]float32, corners)
	for row := range rows {
		rows[row] = make([]float32, corners)
		for col := range corners {
			share := -f(col, row) * g(col, row) / most
			rows[row][col] = float32(math.Copysign(max(least, math.Abs(share)), share))
		}
	}
	return rows
}

// scoresOnSquare returns the model's score for the positive class at the corners of so many cells.
func (s *State) scoresOnSquare(target dataset.Target, pace sim.Pace) (cells int, score func(col, row int) float64, err error) {
	if line, ok := s.Plane(); ok && !s.settings.Curved() && target.Bend == 0 {
		return 1, func(col, row int) float64 {
			p := sim.SquareCorner(1, col, row)
			return line.Score([]float64{p.X, p.Y})
		}, nil
	}
	const corners = curveCells + 1
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -1, Y: -1}, Last: sim.Point{X: 1, Y: 1}, Cols: corners, Rows: corners}
	maps, err := new(Surveyor).Scores(s, grid, pace)
	if err != nil {
		return 0, nil, err
	}
	rough := make([]float64, corners*corners)
	for i := range rough {
		rough[i] = leadOf(s.data.points.Positive, len(maps), func(output int) float64 { return float64(maps[output][i]) })
	}
	// A picture's scores differ between platforms in their last digits. Only those beside the boundary
	// move it, so the model itself is asked for those.
	scores := slices.Clone(rough)
	err = pace.EachRow(len(scores), 1, func(i int) {
		if besideBoundary(rough, corners, i) {
			scores[i] = s.scoreAt(sim.SquareCorner(curveCells, i%corners, i/corners))
		}
	})
	return curveCells, func(col, row int) float64 { return scores[row*corners+col] }, err
}

// scoreAt returns a number that is positive where the model predicts the positive class.
func (s *State) scoreAt(p sim.Point) float64 {
	outputs := s.Predict([]float64{p.X, p.Y}).Outputs
	if s.Network() != nil {
		return 4 * (outputs[0] - 0.5) // about its logit, near the boundary
	}
	return leadOf(s.data.points.Positive, len(outputs), func(output int) float64 { return outputs[output] })
}

// leadOf returns a model's one score or, if it has one for each of two classes, a class's lead.
func leadOf(class, outputs int, score func(output int) float64) float64 {
	if outputs == 1 {
		return score(0)
	}
	return score(class) - score(1-class)
}

// besideBoundary reports whether score i of a square grid has a neighbour of another sign.
func besideBoundary(scores []float64, side, i int) bool {
	col, row, sign := i%side, i/side, cmp.Compare(scores[i], 0)
	for r := max(0, row-1); r <= min(side-1, row+1); r++ {
		for c := max(0, col-1); c <= min(side-1, col+1); c++ {
			if cmp.Compare(scores[r*side+c], 0) != sign {
				return true
			}
		}
	}
	return false
}
