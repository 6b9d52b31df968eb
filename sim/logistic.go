package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Logistic is logistic regression by stochastic gradient descent on log(1 + e^(−y(w·x + b))):
//
//	for every point, right or wrong:
//		g ← σ(−yᵢ(w·xᵢ + b))
//		w ← w + ηgyᵢxᵢ
//		b ← b + ηgyᵢ
//
// It is the perceptron's rule with the hard test y·score ≤ 0 softened into the weight g.
type Logistic struct {
	LearnerDefaults
	data  Data
	rate  float64
	plane Plane
	last  Update
	lastX keptRow
	room  []float64 // for a picture, unpacked
}

// NewLogistic returns logistic regression at w = 0, b = 0.
func NewLogistic(d Data, rate float64) *Logistic {
	zero := Plane{W: make([]float64, d.Dim)}
	return &Logistic{data: d, rate: rate, plane: zero, last: Update{Point: -1, Before: zero.Clone()}, room: make([]float64, d.Dim)}
}

// Test returns yᵢ(w·xᵢ + b).
func (l *Logistic) Test(i int) float64 { return signed(l.data.Y[i], l.plane.ScoreRow(&l.data, i)) }

// Learn takes one step down the gradient of point i's loss.
func (l *Logistic) Learn(i int) bool {
	x, y := l.data.ReadRow(i, l.room), l.data.Y[i]
	score := l.plane.Score(x)
	step := float64(l.rate * y * Probability(-y*score)) // ηgyᵢ
	if size := vec.MaxAbs(l.plane.W) + float64(math.Abs(step)*(1+vec.MaxAbs(x))); !(size < maxWeight) {
		return false
	}
	l.record(i, x, y, step, score)
	vec.AddScaled(l.plane.W, step, x) // w ← w + ηgyᵢxᵢ
	l.plane.B += step                 // b ← b + ηgyᵢ
	return true
}

// record keeps what Last needs of the update that is about to be made.
func (l *Logistic) record(i int, x []float64, y, step, score float64) {
	u := &l.last
	u.Point = i
	l.lastX = keptRow{x, l.data.Rows}
	u.Y = y
	u.Rate = l.rate
	u.Step = step
	u.Score = score
	u.Before.B = l.plane.B
	copy(u.Before.W, l.plane.W)
}

// LearnsFromAll returns true.
func (*Logistic) LearnsFromAll() bool { return true }

// Probability returns σ(score) = 1/(1 + e^(−score)), the chance that logistic regression gives to +1.
func Probability(score float64) float64 { return 1 / (1 + portable.Exp(-score)) }

// Last returns the numbers of the latest update.
func (l *Logistic) Last() Update {
	u := l.last
	if u.Point < 0 {
		return Update{Point: -1}
	}
	u.X = l.lastX.copy(u.Point)
	u.Before = u.Before.Clone()
	u.After = u.Before.Clone()
	vec.AddScaled(u.After.W, u.Step, u.X)
	u.After.B += u.Step
	u.ScoreAfter = u.After.Score(u.X)
	return u
}

// Plane returns w and b.
func (l *Logistic) Plane() Plane { return l.plane.Clone() }

// Current returns w and b.
func (l *Logistic) Current() Plane { return l.Plane() }

// Model returns the Plane.
func (l *Logistic) Model() Classifier { return l.Plane() }

// Tally measures the Plane against the training points. Its Loss is the perceptron's; for the one
// that is being minimised see package marginloss.
func (l *Logistic) Tally() Fit { return l.plane.Tally(l.data) }

// Data returns the training points.
func (l *Logistic) Data() Data { return l.data }

// SetPlane replaces w and b.
func (l *Logistic) SetPlane(to Plane) { l.plane = to.Clone() }

// SetRate changes η.
func (l *Logistic) SetRate(rate float64) { l.rate = rate }

// SetData replaces the points. The plane stays where it is.
func (l *Logistic) SetData(d Data, _ []int) { l.data = d }

// Clone returns an independent copy.
func (l *Logistic) Clone() Learner {
	c := *l
	c.plane = l.plane.Clone()
	c.last.Before = l.last.Before.Clone()
	c.room = slices.Clone(l.room)
	return &c
}
