package convex

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Soft is a solution of the soft-margin SVM.
type Soft struct {
	W     []float64
	B     float64
	Share []float64 // αᵢ/C, from 0 to 1
}

// softSolver is the method of multipliers. Each round smooths the hinge's corner over a band, finds
// the minimum of that piecewise quadratic by Newton's method, moves the shares, and narrows the
// band. Repeated points and ties, on which pivoting methods stall, do not trouble it.
type softSolver struct {
	*frame
	v     []float64
	share []float64
	slack []float64 // 1 − margin; kept up by increments, so small ones keep their digits
	band  float64
	unit  float64 // the size of margin that matters: 1, or less when C holds w near 0

	zone  []int8 // where each point's share lies: at 0, between, or at 1
	kinks []kink
}

const (
	softTolerance = 1e-10 // how far a margin may miss the optimality conditions, in units
	warmBand      = 1e-2
	faintPenalty  = 1e-9 // reached when C × (a feature's range)² is about 10⁹
)

// SoftMargin minimises ‖w‖²/2 + C Σ max(0, 1 − y(w·x + b)). Both classes must be present. A start
// that solved nearly the same problem saves most of the work; it may be the zero value.
func SoftMargin(p Points, c float64, start Soft, work *vec.Meter) Soft {
	f := newFrame(p, c, work)
	best := newSoftSolver(f, p, start).solve()

	// A penalty lost in rounding no longer chooses among planes of equal hinge loss. But past some C
	// the answer stops changing, so a larger penalty finds it, unless the loss shows otherwise.
	if penalty := f.penalty[:p.Dim]; slices.Min(penalty) < faintPenalty {
		firm := *f
		firm.penalty = append(lifted(penalty), 0)
		other := newSoftSolver(&firm, p, start).solve()
		if !(f.hingeObjective(best.v) < f.hingeObjective(other.v)*(1-1e-8)) {
			best = other
		}
	}
	w, b := f.plane(best.v)
	return Soft{w, b, best.share}
}

// lifted raises the small penalties by a common factor, until none is faint or one is no longer small.
func lifted(penalty []float64) []float64 {
	const small = 1e4 * faintPenalty
	penalty = slices.Clone(penalty)
	reference := max(slices.Min(penalty), math.SmallestNonzeroFloat64) // becomes faintPenalty
	for _, p := range penalty {
		if p < small {
			reference = max(reference, p*faintPenalty/small)
		}
	}
	for j, p := range penalty {
		if p < small {
			penalty[j] = faintPenalty * max(p/reference, 1e-3)
		}
	}
	return penalty
}

// hingeObjective returns the most that the objective at v can be, allowing for rounding.
func (f *frame) hingeObjective(v []float64) float64 {
	sum := float64(f.penalised(v, v)/2) + float64(16*vec.Roundoff*float64(f.n)*vec.Norm(v))
	f.blocks(func(from, to int) {
		for i := from; i < to; i++ {
			sum += max(0, 1-vec.Dot(v, f.row(i)))
		}
	})
	return sum
}

func (s *softSolver) solve() *softSolver {
	for round := 1.0; s.work.Spend(0, 1-4/(round+3)); round++ {
		s.minimise()
		if s.moveShares() <= softTolerance*s.unit {
			break
		}
		s.band /= 10
	}
	s.dropIdleWeights()
	s.centreBias()
	return s
}

// dropIdleWeights makes w exactly 0 if it moves no score. That is the answer for XOR, and what
// rounding leaves would be drawn as a line.
func (s *softSolver) dropIdleWeights() {
	w := s.v[:s.width-1]
	for i := range s.n {
		if math.Abs(vec.Dot(w, s.row(i))) > 100*softTolerance*s.unit {
			return
		}
	}
	clear(w)
}

func newSoftSolver(f *frame, p Points, start Soft) *softSolver {
	s := &softSolver{
		frame: f, v: make([]float64, f.width), unit: min(1, 1/slices.Min(f.penalty[:p.Dim])),
		share: make([]float64, f.n), slack: make([]float64, f.n), zone: make([]int8, f.n),
	}
	if len(start.W) == p.Dim && len(start.Share) == f.n && s.unit > 1e-4 {
		s.v, s.band = f.vector(start.W, start.B), warmBand*s.unit
		copy(s.share, start.Share)
	} else {
		// As C → 0 the answer tends to w = 0 with b on the side of the larger class.
		surplus := 0.0
		for _, y := range p.Y {
			surplus += y
		}
		s.v[p.Dim], s.band = min(max(surplus, -1), 1), min(1, s.unit*float64(f.n))
	}
	f.blocks(func(from, to int) {
		for i := from; i < to; i++ {
			s.slack[i] = 1 - vec.Dot(s.v, f.row(i))
		}
	})
	return s
}

// pull returns what point i's share would become, before it is clipped to [0, 1].
func (s *softSolver) pull(i int) float64 { return s.share[i] + s.slack[i]/s.band }

// minimise finds the minimum for the present shares and band.
func (s *softSolver) minimise() {
	exact, onSamePiece := false, 0
	for range 100 + 10*s.width {
		onSamePiece++
		if s.differentiate() {
			exact, onSamePiece = false, 0
		}
		if exact || onSamePiece > 4 || s.work.Stopped() { // further steps would only chase rounding
			return
		}
		largest := s.newton()
		t := s.lineSearch()
		vec.AddScaled(s.v, t, s.direction)
		vec.AddScaled(s.slack, -t, s.change)
		if !(t*largest > 1e-12*s.band) {
			return
		}
		exact = math.Abs(t-1) < 1e-6 // a full step that stays on one quadratic piece ends at its minimum
	}
}

// differentiate sets the gradient and Hessian, and reports whether any point has changed zone.
func (s *softSolver) differentiate() (moved bool) {
	s.begin(s.v)
	s.blocks(func(from, to int) {
		for i := from; i < to; i++ {
			zone := int8(0)
			if pull := s.pull(i); pull >= 1 {
				zone = 2
				vec.AddScaled(s.gradient, -1, s.row(i))
			} else if pull > 0 {
				zone = 1
				vec.AddScaled(s.gradient, -pull, s.row(i))
				s.curve(i, 1/s.band)
			}
			moved, s.zone[i] = moved || zone != s.zone[i], zone
		}
	})
	if bias := &s.hessian[len(s.hessian)-1]; *bias == 0 {
		*bias = 1 / s.band // with no point in the band nothing else bounds the step in b
	}
	return moved
}

// lineSearch returns the step along the Newton direction at which the objective is least.
func (s *softSolver) lineSearch() float64 {
	curvature := s.penalised(s.direction, s.direction)
	s.kinks = s.kinks[:0]
	s.blocks(func(from, to int) {
		for i := from; i < to; i++ {
			change, zone := s.change[i], s.zone[i]
			if change == 0 || zone == 0 && change > 0 || zone == 2 && change < 0 {
				continue // it never meets the band
			}
			rate := change / s.band // at which its pull falls
			bend, pull := float64(change*rate), s.pull(i)
			enters, leaves := (pull-1)/rate, pull/rate
			if change < 0 {
				enters, leaves = leaves, enters
			}
			if zone == 1 {
				curvature += bend
			} else {
				s.kinks = append(s.kinks, kink{enters, bend})
			}
			s.kinks = append(s.kinks, kink{leaves, -bend})
		}
	})
	return firstZero(vec.Dot(s.gradient, s.direction), curvature, s.kinks, s.work)
}

// moveShares ends a round, and returns the largest miss of the optimality conditions.
func (s *softSolver) moveShares() (miss float64) {
	for i, old := range s.share {
		share := s.pull(i)
		if !(share > 0) {
			share = 0
		} else if share > 1 {
			share = 1
		}
		s.share[i] = share
		if share != old {
			miss = max(miss, math.Abs(share-old)*s.band)
		}
	}
	return miss
}

// centreBias settles b when no point lies on the margin to fix it. A whole interval is then
// optimal, and like LIBSVM it takes the middle.
func (s *softSolver) centreBias() {
	const hair = 1e-7
	low, high := math.Inf(-1), math.Inf(1)
	for i, share := range s.share {
		if share > hair && share < 1-hair {
			return
		}
		// The shift in b that puts the point on its margin bounds the interval on one side.
		if y := s.row(i)[s.width-1]; (share > 0.5) == (y > 0) {
			high = min(high, y*s.slack[i])
		} else {
			low = max(low, y*s.slack[i])
		}
	}
	if high-low > 1e-8*s.unit && !math.IsInf(high-low, 0) {
		s.v[s.width-1] += float64((low + high) / 2)
	}
}
