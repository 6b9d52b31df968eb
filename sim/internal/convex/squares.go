package convex

import (
	"math"

	"perceptronlab/sim/internal/vec"
)

// What is lost in rounding: a column's part across the earlier ones, as a share of its length, and
// a weight's part in the scores, as a share of the labels' length.
const (
	dependent = 1e-11
	noWeight  = 1e-14
)

// LeastSquares returns the shortest v that minimises Σ (y − v·(x, last))². It works from a QR
// factorisation, since XᵀX would lose twice the digits.
func LeastSquares(p Points, last float64, work *vec.Meter) []float64 {
	width := p.Dim + 1
	r, row := newTriangle(width), make([]float64, width+1)
	for i := 0; i < len(p.Y) && work.Spend(2*width*width, float64(i)/float64(len(p.Y))); i++ {
		copy(row, p.row(i))
		row[p.Dim] = last
		row[width] = p.Y[i]
		r.fold(row)
	}
	lengths := r.columnLengths()
	var free []int
	for j := 0; j < width && work.Spend(width*width, 1); j++ {
		if r[j][j] <= dependent*lengths[j] {
			free = append(free, j)
			r.dropPivot(j)
		}
	}
	v := r.solve(width)
	var idle [][]float64 // an orthonormal basis of the changes to v that change no score
	for k := 0; k < len(free) && work.Spend(3*width*width, 1); k++ {
		u := r.solve(free[k])
		u[free[k]] = -1
		removeAlong(u, idle)
		vec.Scale(u, 1/vec.Norm(u))
		idle = append(idle, u)
	}
	removeAlong(v, idle)
	for j := range v {
		if math.Abs(v[j])*lengths[j] <= noWeight*math.Sqrt(float64(len(p.Y))) { // as on XOR, where no line is best
			v[j] = 0
		}
	}
	return v
}

// triangle is R of the factorisation X = QR, with Qᵀy as one more column.
type triangle [][]float64

func newTriangle(width int) triangle {
	r := make(triangle, width)
	for j := range r {
		r[j] = make([]float64, width+1)
	}
	return r
}

// fold takes in one more equation by Givens rotations, and overwrites it.
func (r triangle) fold(row []float64) {
	for j, pivot := range r {
		if row[j] == 0 {
			continue
		}
		length := vec.Norm([]float64{pivot[j], row[j]})
		cos, sin := pivot[j]/length, row[j]/length
		for k := j; k < len(row); k++ {
			pivot[k], row[k] = float64(cos*pivot[k])+float64(sin*row[k]), float64(cos*row[k])-float64(sin*pivot[k])
		}
	}
}

func (r triangle) columnLengths() []float64 {
	lengths, column := make([]float64, len(r)), make([]float64, len(r))
	for j := range lengths {
		for i := range column {
			column[i] = r[i][j]
		}
		lengths[j] = vec.Norm(column)
	}
	return lengths
}

// dropPivot empties row j, whose pivot is only rounding, into the rows below.
func (r triangle) dropPivot(j int) {
	row := r[j]
	row[j] = 0
	r[j] = make([]float64, len(row))
	r.fold(row)
}

// solve returns the weights on the columns that have a pivot which add up to another column.
func (r triangle) solve(column int) []float64 {
	v := make([]float64, len(r))
	for j := len(r) - 1; j >= 0; j-- {
		if r[j][j] != 0 {
			v[j] = (r[j][column] - vec.Dot(v[j+1:], r[j][j+1:])) / r[j][j]
		}
	}
	return v
}

// removeAlong leaves the part of v at right angles to some orthonormal vectors. The second round
// removes what cancellation has left of the first.
func removeAlong(v []float64, basis [][]float64) {
	for range 2 {
		for _, u := range basis {
			vec.AddScaled(v, -vec.Dot(u, v), u)
		}
	}
}
