package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/decimal"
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

func (s *stepSize) set(rate float64) { s.rate, s.units = rate, decimal.Of(rate).Over(s.unit) }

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

// weights is (w, b) in units of a stepSize, summed as on paper.
type weights struct {
	exact   []decimal.Number // w₁ … wₙ, b
	rounded []float64
}

func newWeights(dim int) weights {
	return weights{make([]decimal.Number, dim+1), make([]float64, dim+1)}
}

func (w weights) clone() weights { return weights{slices.Clone(w.exact), slices.Clone(w.rounded)} }

func (w weights) copyFrom(other weights) {
	copy(w.exact, other.exact)
	copy(w.rounded, other.rounded)
}

func (w weights) put(j int, v decimal.Number) { w.exact[j], w.rounded[j] = v, v.Hi }

// setSum sets w to from + step·(x, 1).
func (w weights) setSum(from weights, step decimal.Number, x []float64) {
	for j, v := range x {
		w.put(j, from.exact[j].Plus(step.Times(decimal.Of(v))))
	}
	w.put(len(x), from.exact[len(x)].Plus(step))
}

func (w weights) setPlane(p Plane, s *stepSize) {
	for j, v := range p.W {
		w.put(j, decimal.Of(v).Over(s.unit))
	}
	w.put(len(p.W), decimal.Of(p.B).Over(s.unit))
}

// score returns w·x + b, in units.
func (w weights) score(x []float64) float64 {
	return vec.Score(w.rounded[:len(x)], w.rounded[len(x)], x, learnerSlack)
}

func (w weights) plane(s *stepSize) Plane { return planeOf(s.values(w.exact)) }

// planeOf views (w₁ … wₙ, b) as a plane.
func planeOf(v []float64) Plane {
	dim := len(v) - 1
	return Plane{v[:dim:dim], v[dim]}
}
