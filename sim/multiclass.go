package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/vec"
)

// Multiclass is the perceptron for any number of classes, with a w and a b for each:
//
//	every wₖ ← 0, bₖ ← 0
//	while some point has ŷ ≠ y, where ŷ = argmaxₖ (wₖ·x + bₖ):
//		w[y] ← w[y] + ηx,  b[y] ← b[y] + η
//		w[ŷ] ← w[ŷ] − ηx,  b[ŷ] ← b[ŷ] − η
//
// Its targets are one-hot. Train it with [NewMulticlassTrainer].
type Multiclass struct {
	LearnerDefaults
	data   Data
	rate   float64
	planes Planes
	rests  Planes // what rounding has left out of planes, so that they add up in decimal as on paper
	last   ClassUpdate

	row, scores []float64 // working memory, as is the next
	nonzeros    []Feature
}

// Test returns the score of point i's class less that of the predicted one, if they differ, and
// otherwise 1. It is never 0, since the order of the classes settles a tie.
func (m *Multiclass) Test(i int) float64 {
	y, predicted := m.data.Class(i), m.predict(i)
	if predicted == y {
		return 1
	}
	return min(m.scores[y]-m.scores[predicted], -math.SmallestNonzeroFloat64)
}

// Learn adds point i to its own class, and takes it from the predicted one.
func (m *Multiclass) Learn(i int) bool {
	x, y := m.data.ReadRow(i, m.row), m.data.Class(i)
	predicted := m.predict(i)
	if !m.hasRoom(y, x) || !m.hasRoom(predicted, x) {
		return false
	}
	m.last.begin(i, x, m.rate, m.scores)
	m.add(y, +m.rate, x, &m.last.Right)
	m.add(predicted, -m.rate, x, &m.last.Wrong)
	return true
}

// predict returns ŷ for point i, and leaves each class's score in m.scores.
func (m *Multiclass) predict(i int) int {
	m.nonzeros = m.data.Nonzeros(i, m.nonzeros)
	return m.planes.PredictNonzeros(m.nonzeros, m.scores)
}

// add makes wₖ ← wₖ + step·x and bₖ ← bₖ + step, and records it.
func (m *Multiclass) add(k int, step float64, x []float64, record *ClassMove) {
	p, rest, eta := &m.planes[k], &m.rests[k], decimal.Of(step)
	record.Class = k
	record.Before.set(*p)
	for j, xj := range x {
		if xj != 0 {
			addOnPaper(&p.W[j], &rest.W[j], eta.Times(decimal.Of(xj)))
		}
	}
	addOnPaper(&p.B, &rest.B, eta)
	record.After.set(*p)
}

func addOnPaper(value, rest *float64, term decimal.Number) {
	sum := decimal.Number{Hi: *value, Lo: *rest}.Plus(term)
	*value, *rest = sum.Hi, sum.Lo
}

// hasRoom reports whether class k can take a step along x and stay short of diverging.
func (m *Multiclass) hasRoom(k int, x []float64) bool {
	return vec.MaxAbs(m.planes[k].W)+float64(m.rate*vec.MaxAbs(x)) < maxWeight
}

// NewMulticlass returns a multiclass perceptron with every weight 0, and a class for each of d.Outputs.
func NewMulticlass(d Data, rate float64) *Multiclass {
	return &Multiclass{
		data: d, rate: rate, planes: newPlanes(d.Outputs, d.Dim), rests: newPlanes(d.Outputs, d.Dim),
		last: ClassUpdate{Point: -1}, row: make([]float64, d.Dim), scores: make([]float64, d.Outputs),
	}
}

// Planes returns w and b for each class.
func (m *Multiclass) Planes() Planes { return m.planes.Clone() }

// PlanesCost is the Cost of the Planes, without their copy.
func (m *Multiclass) PlanesCost() int { return m.planes.Cost() }

// TallyOn is the Tally of the Planes, without their copy.
func (m *Multiclass) TallyOn(d Data, predicted []int, pace Pace) (Fit, error) {
	return m.planes.Tally(d, predicted, pace)
}

// Last returns the numbers of the latest update. Before the first, Point is −1.
func (m *Multiclass) Last() ClassUpdate { return m.last.clone() }

// Tally measures the Planes against the training points.
func (m *Multiclass) Tally() Fit {
	fit, _ := m.planes.Tally(m.data, nil, nil) // only a Pace can stop it
	return fit
}

// Cost counts a dot product for each class in a visit, and decimal sums for two classes in an update.
func (m *Multiclass) Cost(_, features int) (visit, update int) {
	return visitCost + m.planes.Cost(), 40 * (features + 1)
}

// Data returns the training points.
func (m *Multiclass) Data() Data { return m.data }

// SetRate changes η.
func (m *Multiclass) SetRate(rate float64) { m.rate = rate }

// SetData replaces the points by others of the same classes. The weights stay as they are.
func (m *Multiclass) SetData(d Data, _ []int) { m.data = d }

func (m *Multiclass) setPlanes(to Planes) {
	split := func(x float64) (value, rest float64) { return x, decimal.Of(x).Lo }
	for k, p := range to {
		for j, w := range p.W {
			m.planes[k].W[j], m.rests[k].W[j] = split(w)
		}
		m.planes[k].B, m.rests[k].B = split(p.B)
	}
}

// Clone returns an independent copy, which shares only the data.
func (m *Multiclass) Clone() *Multiclass {
	c := *m
	c.planes = m.planes.Clone()
	c.rests = m.rests.Clone()
	c.last = m.last.clone()
	c.row = slices.Clone(m.row)
	c.nonzeros = nil
	c.scores = slices.Clone(m.scores)
	return &c
}
