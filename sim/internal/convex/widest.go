package convex

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/vec"
)

// Widest is the answer to a widest-margin problem.
type Widest struct {
	// Found is false if no plane separates the points by more than the rounding of their scores.
	Found bool

	// U is the shortest vector that gives every point a functional margin of 1 or more.
	U []float64

	// Share weighs the points that hold U in place, or that rule out any U. It sums to 1 over each
	// class for BetweenClasses, and over all points for ThroughOrigin.
	Share []float64
}

// BetweenClasses solves the hard-margin SVM: the shortest w with w·(p − q)/2 ≥ 1 for every positive
// p and negative q. Working with differences removes b, and with it any offset of the data. Both
// classes must be present.
func BetweenClasses(p Points, work *vec.Meter) Widest {
	return solveWidest(newConstraints(p, false, work))
}

// ThroughOrigin finds the shortest (w, b) with y(w·x + b) ≥ 1 for every point, which is the margin
// of Novikoff's theorem. There must be a point.
func ThroughOrigin(p Points, work *vec.Meter) Widest {
	return solveWidest(newConstraints(p, true, work))
}

// activeSet is Goldfarb and Idnani's dual method for the shortest u with a·u ≥ 1 for many a. It
// keeps u the shortest solution of the constraints taken in so far, u = Σ λₖaₖ with λ ≥ 0, and takes
// in a violated one until there is none. This is the nearest point to the origin of the a's convex
// hull, inverted. ‖u‖ grows at every step, so no set of constraints comes round twice.
type activeSet struct {
	*constraints
	u      []number
	active []constraint
	lambda []number
	basis  basis
}

// solveWidest falls back on evening out the features if they differ so much in size that the
// rounding of one may have hidden another. That changes which plane is widest, but not whether
// there is one.
func solveWidest(c *constraints) Widest {
	if widest := shortest(c); widest.Found || !c.evenOut() {
		return widest
	}
	return shortest(c)
}

func shortest(c *constraints) Widest {
	s := activeSet{constraints: c, u: make([]number, len(c.extent))}
	u := make([]float64, len(s.u))
	for steps := 0; ; steps++ {
		for j, v := range s.u {
			u[j] = float64(v.Hi * c.scale[j])
		}
		next, state := c.mostViolated(u)
		if state != violated || steps > 100*(len(u)+10) { // only rounding can make it take so long
			return Widest{state == satisfied, u, s.shares(s.active, s.lambda)}
		}
		if proof := s.takeIn(next); proof != nil {
			return Widest{Share: proof}
		}
	}
}

// takeIn lengthens u until it meets c, letting go of constraints that no longer bind. If that is
// impossible it returns the shares of a convex combination of constraints that is zero.
func (s *activeSet) takeIn(c constraint) (proof []float64) {
	var own number // c's λ
	for s.work.Spend(50*(len(s.active)+1)*len(s.u), float64(len(s.active))/float64(len(s.u)+1)) {
		along, across := s.basis.split(c.a)
		weights := s.basis.combination(along)
		leaving, step := s.firstToLeave(weights)

		independent := len(s.active) < len(s.u) && !s.negligible(across, c, weights)
		if !independent && leaving < 0 {
			decimal.Scale(weights, one.Signed(-1))
			return s.shares(append(s.active, c), append(weights, one))
		}
		if independent {
			shortfall := one.Plus(decimal.Dot(c.a, s.u).Signed(-1))
			if full := shortfall.Over(decimal.Dot(across, across)); leaving < 0 || full.Hi <= step.Hi {
				leaving, step = -1, full
			}
			decimal.AddScaled(s.u, step, across)
		}
		decimal.AddScaled(s.lambda, step.Signed(-1), weights)
		own = own.Plus(step)
		if leaving < 0 {
			s.active, s.lambda = append(s.active, c), append(s.lambda, own)
			s.basis.add(along, across)
			break
		}
		s.active, s.lambda = slices.Delete(s.active, leaving, leaving+1), slices.Delete(s.lambda, leaving, leaving+1)
		s.basis.remove(leaving)
	}
	return nil
}

// firstToLeave returns the constraint whose λ − step·weight reaches 0 first, or −1.
func (s *activeSet) firstToLeave(weights []number) (leaving int, step number) {
	leaving = -1
	for k, weight := range weights {
		if weight.Hi <= 0 {
			continue
		}
		if t := s.lambda[k].Over(weight); leaving < 0 || t.Hi < step.Hi {
			leaving, step = k, t
		}
	}
	return leaving, step
}

// negligible reports whether across = c − Σ weightₖaₖ is, feature by feature, no more than the
// rounding of the coordinates that went into it.
func (s *activeSet) negligible(across []number, c constraint, weights []number) bool {
	for j, v := range across {
		size := c.size[j]
		for k, weight := range weights {
			size += float64(math.Abs(weight.Hi) * s.active[k].size[j])
		}
		if math.Abs(v.Hi) > float64(2*vec.Roundoff*size)+float64(1e-27*s.extent[j]*s.scale[j]) {
			return false
		}
	}
	return true
}

// shares spreads weights on constraints over the points that make them, scaled to sum to 1.
func (s *activeSet) shares(list []constraint, weights []number) []float64 {
	shares, total := make([]float64, len(s.Y)), 0.0
	for _, weight := range weights {
		total += max(weight.Hi, 0)
	}
	for k, c := range list {
		for _, i := range c.rows {
			if share := weights[k].Hi / total; share > 0 {
				shares[i] += share
			}
		}
	}
	return shares
}
