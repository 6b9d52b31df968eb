package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// stepSize is η, measured in units of the first η. The perceptrons count in those units, so from a
// zero start η takes no part in any decision: it only scales the answer.
type stepSize struct {
	rate  float64
	unit  decimal.Number
	units decimal.Number // rate/unit
}

func newStepSize(rate float64) stepSize {
	s := stepSize{unit: decimal.Of(rate)}
	s.set(rate)
	return s
}

func (s *stepSize) set(rate float64) {
	s.rate = rate
	s.units = decimal.Of(rate).Over(s.unit)
}

// times returns ηy, in units.
func (s *stepSize) times(y float64) decimal.Number { return s.units.Signed(y) }

// value turns a number of units into a plain number.
func (s *stepSize) value(units decimal.Number) float64 {
	if units.Hi == 0 {
		return 0 // never −0, nor NaN from an η too large to multiply
	}
	return s.unit.Times(units).Hi
}

// values is value for a list.
func (s *stepSize) values(units []decimal.Number) []float64 {
	plain := make([]float64, len(units))
	for i, u := range units {
		plain[i] = s.value(u)
	}
	return plain
}

// fits reports whether a weight of that many units is short of diverging.
func (s *stepSize) fits(units float64) bool {
	return math.Abs(units) < maxWeight && math.Abs(units)*s.unit.Hi < maxWeight
}

// weights is (w, b) in units of a stepSize.
type weights struct {
	w []decimal.Number
	b decimal.Number
}

func newWeights(dim int) weights { return weights{w: make([]decimal.Number, dim)} }

func weightsOf(p Plane, s *stepSize) weights {
	v := newWeights(len(p.W))
	for j, w := range p.W {
		v.w[j] = decimal.Of(w).Over(s.unit)
	}
	v.b = decimal.Of(p.B).Over(s.unit)
	return v
}

func (v *weights) clone() weights { return weights{slices.Clone(v.w), v.b} }

func (v *weights) copyFrom(other weights) {
	copy(v.w, other.w)
	v.b = other.b
}

// inRange reports whether every weight is short of diverging.
func (v *weights) inRange(s *stepSize) bool {
	for _, w := range v.w {
		if !s.fits(w.Hi) {
			return false
		}
	}
	return s.fits(v.b.Hi)
}

// scoreRow returns w·x + b for row i, as a Perceptron's Test sums it.
func (v *weights) scoreRow(rows *Rows, i int, room []float64) float64 {
	dot, size := 0.0, math.Abs(v.b.Hi)
	if ink, isPicture := rows.ink(i); isPicture {
		for k, j := range ink.Where {
			term := float64(v.w[j].Hi * fast.Greys[ink.Levels[k]])
			dot, size = dot+term, size+math.Abs(term)
		}
	} else {
		for j, x := range rows.read(i, room) {
			term := float64(v.w[j].Hi * x)
			dot, size = dot+term, size+math.Abs(term)
		}
	}
	return vec.ZeroIfTie(dot+v.b.Hi, size, len(v.w), learnerSlack)
}

func (v *weights) plane(s *stepSize) Plane { return Plane{s.values(v.w), s.value(v.b)} }

// planeOf views (w₁ … wₙ, b) as a plane.
func planeOf(v []float64) Plane {
	dim := len(v) - 1
	return Plane{v[:dim:dim], v[dim]}
}
