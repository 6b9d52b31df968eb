// Package convex solves the convex problems behind the proofs and comparisons in package sim: the
// widest margin, the soft-margin SVM, logistic regression and least squares.
//
// The widest margin is found by Goldfarb and Idnani's active-set method in 32-digit arithmetic, the soft
// margin by the method of multipliers, and logistic regression by Newton's. None stores an n × n matrix.
//
// All of them are deterministic, give the same bits on every platform, and report to a vec.Meter.
// What they return after the meter has stopped them means nothing.
package convex

// Points are labelled rows.
type Points struct {
	Dim int
	X   []float64 // len(Y) × Dim
	Y   []float64 // ±1

	Read func(i int) []float64 // gives a row, good until the next call, if there is no X
}

func (p *Points) row(i int) []float64 {
	if p.X == nil {
		return p.Read(i)
	}
	return p.X[i*p.Dim : (i+1)*p.Dim]
}
