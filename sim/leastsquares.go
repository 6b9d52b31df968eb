package sim

import (
	"perceptronlab/sim/internal/convex"
	"perceptronlab/sim/internal/vec"
)

// LeastSquares is linear regression on the labels: the w and b that minimise
//
//	Σ (yᵢ − (w·xᵢ + b))²
//
// That is (w, b) = X⁺y, where X has a row (xᵢ, 1) for each point and X⁺ is its pseudo-inverse. If the
// columns of X are independent it is (XᵀX)⁻¹Xᵀy, and otherwise the shortest of the many answers.
// The only error is ErrStopped.
func LeastSquares(d Data, pace Pace) (Plane, error) { return Convention{}.LeastSquares(d, pace) }

// LeastSquares is the function [LeastSquares] under the convention.
func (c Convention) LeastSquares(d Data, pace Pace) (Plane, error) {
	one := 1.0
	if c.NoBias {
		one = 0 // b then changes no score, and the shortest answer leaves it 0
	}
	work := vec.Meter{Report: pace}
	v := convex.LeastSquares(d.points(), one, &work)
	if work.Stopped() {
		return Plane{}, ErrStopped
	}
	return planeOf(v), nil
}
