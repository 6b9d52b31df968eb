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

// Reach is how far some weights w, with b as the last of them, have got after K updates.
type Reach struct {
	K      int
	Along  float64 // w·w*, where w* is the theorem's Plane
	Length float64 // ‖w‖
}

// Reach measures a plane.
func (n Novikoff) Reach(k int, p Plane) Reach {
	return Reach{K: k, Along: vec.Dot(p.W, n.Plane.W) + float64(p.B*n.Plane.B), Length: math.Hypot(p.Norm(), p.B)}
}

// Squeeze is the proof of the theorem, from any start w₀. An update adds ηyx to w, so
//
//	w·w* grows by at least ηγ, since y(w*·x) ≥ γ
//	‖w‖² grows by at most η²R², since y(w·x) ≤ 0 on a mistake
//
// But w·w* ≤ ‖w‖, so the updates must end before the one overtakes the other.
type Squeeze struct {
	Novikoff
	Rate  float64
	Start Reach
}

// Floor returns the least that w·w* can be after k updates: w₀·w* + kηγ.
func (s Squeeze) Floor(k float64) float64 { return s.Start.Along + float64(k*s.Rate*s.Gamma) }

// Ceiling returns the most that ‖w‖ can be after k updates: √(‖w₀‖² + kη²R²).
func (s Squeeze) Ceiling(k float64) float64 {
	return math.Hypot(s.Start.Length, math.Sqrt(k)*s.Rate*s.R)
}

// Crossing returns the k at which Floor meets Ceiling, or the largest float64 if it is more than
// that. From zero it is Bound.
func (s Squeeze) Crossing() float64 {
	if s.Start.Length == 0 {
		return s.Bound
	}
	// In units of ηγ it is the larger root of (along + k)² = length² + k·Bound.
	along, length := s.Start.Along/s.Rate/s.Gamma, s.Start.Length/s.Rate/s.Gamma
	half := float64(s.Bound/2) - along
	across := math.Sqrt(max(0, length-along)) * math.Sqrt(max(0, length+along))
	if k := half + math.Hypot(half, across); k < math.MaxFloat64 {
		return k
	}
	return math.MaxFloat64
}
