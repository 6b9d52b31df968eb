package sim

import (
	"math"

	"perceptronlab/sim/internal/convex"
	"perceptronlab/sim/internal/vec"
)

// Novikoff holds the terms of Novikoff's theorem: from a zero start, at any fixed rate and in any
// order, a perceptron makes at most (R/γ)² updates on separable points.
//
// The theorem treats b as one more weight, on a feature that is always 1. So γ is not the SVM's
// margin, which leaves b free, and R is not the points' plain radius.
type Novikoff struct {
	R     float64 // the largest ‖(x, 1)‖
	Gamma float64 // the largest least y(w·x + b) under ‖(w, b)‖ = 1; 0 if there is no bound
	Bound float64 // (R/γ)², or the largest float64 if it is more than that
	Plane Plane   // the (w, b) that reaches γ
}

// Holds reports whether there is a bound, which takes at least one point, and separable ones.
func (n Novikoff) Holds() bool { return n.Gamma > 0 }

// NovikoffBound computes R, γ and the bound for d. The only error is ErrStopped.
func NovikoffBound(d Data, pace Pace) (Novikoff, error) { return novikoffBound(d, 1, pace) }

// novikoffBound takes R over the (x, last).
func novikoffBound(d Data, last float64, pace Pace) (Novikoff, error) {
	var n Novikoff
	if d.Len() == 0 {
		return n, nil
	}
	work := vec.Meter{Report: pace}
	for i := 0; i < d.Len() && work.Spend(d.Dim+expCost, 0); i++ {
		n.R = max(n.R, vec.Norm([]float64{vec.Norm(d.Row(i)), last}))
	}
	widest := convex.ThroughOrigin(d.points(), &work)
	if work.Stopped() {
		return Novikoff{}, ErrStopped
	}
	if widest.Found {
		length := vec.Norm(widest.U)
		n.Gamma, n.Bound = 1/length, min(n.R*length*(n.R*length), math.MaxFloat64)
		// A bound that is whole on paper can be met exactly, so it must not round to just below.
		if whole := math.Round(n.Bound); math.Abs(n.Bound-whole) < 1e-14*whole {
			n.Bound = whole
		}
		vec.Scale(widest.U, n.Gamma)
		n.Plane = planeOf(widest.U)
	}
	return n, nil
}
