package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// lineDescent is gradient descent on w and b, which [Logistic] and [Adaline] share:
//
//	for every batch of n points, right or wrong:
//		w ← w + Σ stepᵢxᵢ / n
//		b ← b + Σ stepᵢ / n
type lineDescent struct {
	LearnerDefaults
	pauser
	step   func(rate, y, score float64) float64 // −η times the slope of a point's loss against its score
	data   Data
	rate   float64
	noBias bool
	plane  Plane

	last Update    // with no X, until the points are replaced
	next []float64 // w, apart from the steps of an update under way, which may yet overflow
	room []float64 // for a picture, unpacked
}

func newLineDescent(d Data, rate float64, step func(rate, y, score float64) float64) *lineDescent {
	zero := Plane{W: make([]float64, d.Dim)}
	return &lineDescent{
		step: step, data: d, rate: rate, plane: zero,
		last: Update{Point: -1, Before: zero.Clone(), After: zero.Clone()},
		next: make([]float64, d.Dim), room: make([]float64, d.Dim),
	}
}

// Test returns yᵢ(w·xᵢ + b).
func (l *lineDescent) Test(i int) float64 {
	return l.plane.FunctionalMargin(l.data.row(i, l.room), l.data.Y[i])
}

// Learn takes one step down the gradient of point i's loss.
func (l *lineDescent) Learn(i int) bool { return l.LearnBatch([]int{i}) }

// LearnBatch takes one step down the gradient of the rows' mean loss.
func (l *lineDescent) LearnBatch(rows []int) bool {
	total := 0.0
	for k, i := range rows {
		l.pause(k)
		x := l.data.row(i, l.room)
		score := l.plane.Score(x)
		step := l.step(l.rate, l.data.Y[i], score) / float64(len(rows))
		largestW, largestX := vec.AddScaledSized(l.next, step, x)
		if size := largestW + float64(math.Abs(step)*(1+largestX)); !(size < maxWeight && math.Abs(score) <= math.MaxFloat64) {
			copy(l.next, l.plane.W)
			return false
		}
		total += step
	}
	l.commit(rows, total)
	return true
}

// commit moves to the next plane, and keeps what Last needs. For a lone point it writes no pointer:
// in wasm a collection can stay open for long, and each then costs as much as the step.
func (l *lineDescent) commit(rows []int, step float64) {
	u := &l.last
	if len(rows) > 1 {
		u.Batch = append(u.Batch[:0], rows...)
	} else if u.Batch != nil {
		u.Batch = nil
	}
	if u.X != nil {
		u.X = nil
	}
	u.Point = rows[0]
	u.Y = l.data.Y[u.Point]
	u.Rate = l.rate
	u.Step = step
	for j, w := range l.next {
		u.Before.W[j] = l.plane.W[j]
		u.After.W[j] = w
		l.plane.W[j] = w
	}
	u.Before.B = l.plane.B
	if !l.noBias {
		l.plane.B += step
	}
	u.After.B = l.plane.B
}

// Last returns the numbers of the latest update.
func (l *lineDescent) Last() Update {
	if l.last.Point < 0 {
		return Update{Point: -1}
	}
	u := l.last.clone()
	u.X = slices.Clone(l.lastX())
	u.Score = u.Before.Score(u.X)
	u.ScoreAfter = u.After.Score(u.X)
	return u
}

func (l *lineDescent) lastX() []float64 {
	if l.last.X != nil || l.last.Point < 0 {
		return l.last.X
	}
	return l.data.Row(l.last.Point)
}

// LearnsFromAll returns true.
func (*lineDescent) LearnsFromAll() bool { return true }

// Plane returns w and b.
func (l *lineDescent) Plane() Plane { return l.plane.Clone() }

// Current returns w and b.
func (l *lineDescent) Current() Plane { return l.Plane() }

// Model returns the Plane.
func (l *lineDescent) Model() Classifier { return l.Plane() }

// Tally measures the Plane against the training points. Its Loss is the perceptron's; for the one
// that is being minimised see package marginloss.
func (l *lineDescent) Tally() Fit { return l.plane.Tally(l.data) }

// Data returns the training points.
func (l *lineDescent) Data() Data { return l.data }

// FreezeBias keeps b as it is from now on.
func (l *lineDescent) FreezeBias() bool {
	l.noBias = true
	return true
}

// Batcher returns the learner itself.
func (l *lineDescent) Batcher() Batcher { return l }

// SetPlane replaces w and b.
func (l *lineDescent) SetPlane(to Plane) {
	l.plane = to.Clone()
	copy(l.next, to.W)
}

// SetRate changes η.
func (l *lineDescent) SetRate(rate float64) { l.rate = rate }

// SetData replaces the points. The plane stays where it is.
func (l *lineDescent) SetData(d Data, _ []int) {
	l.last.X = l.lastX()
	l.data = d
}

func (l *lineDescent) clone() *lineDescent {
	c := *l
	c.plane = l.plane.Clone()
	c.last = l.last.clone()
	c.next = slices.Clone(l.next)
	c.room = slices.Clone(l.room)
	return &c
}

func (u Update) clone() Update {
	u.Batch = slices.Clone(u.Batch)
	u.Before = u.Before.Clone()
	u.After = u.After.Clone()
	return u
}
