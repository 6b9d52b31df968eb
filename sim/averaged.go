package sim

import (
	"math"
	"slices"
)

// Averaged is a perceptron that answers with the mean of (w, b) over every visit, so a plane counts
// for as long as it survived. The mean holds still where the perceptron itself keeps swinging.
type Averaged struct {
	*Perceptron
	sum    []float64 // of the earlier planes, each times its visits
	visits int       // in sum
	held   int       // visits of the current plane, not yet in sum
}

// NewAveraged returns an averaged perceptron at w = 0, b = 0.
func NewAveraged(d Data, rate float64) *Averaged {
	return &Averaged{Perceptron: NewPerceptron(d, rate), sum: make([]float64, d.Dim+1)}
}

// Learn makes the perceptron's update. The visit counts for the new plane.
func (a *Averaged) Learn(i int) bool {
	if !a.Perceptron.Learn(i) {
		return false
	}
	addVisits(a.sum, a.held, &a.log.before)
	a.visits += a.held
	a.held = 1
	return true
}

// addVisits adds (w, b) to a sum, once for each visit.
func addVisits(sum []float64, visits int, v *weights) {
	for j, w := range v.w {
		sum[j] += float64(float64(visits) * w.Hi)
	}
	sum[len(v.w)] += float64(float64(visits) * v.b.Hi)
}

// Averager returns the learner itself.
func (a *Averaged) Averager() Averager { return a }

// Hold credits the current plane with visits that left it alone.
func (a *Averaged) Hold(visits int) { a.held += visits }

// Plane returns the mean plane.
func (a *Averaged) Plane() Plane {
	if a.visits == 0 {
		return a.Current()
	}
	mean := a.total()
	for j, v := range mean {
		mean[j] = v / float64(a.visits+a.held) * a.eta.unit.Hi
	}
	return planeOf(mean)
}

// Visits returns how many visits in the mean went to earlier planes, and how many to the current one.
func (a *Averaged) Visits() (earlier, held int) { return a.visits, a.held }

// total returns the sum of (w, b) over all visits.
func (a *Averaged) total() []float64 {
	total := slices.Clone(a.sum)
	addVisits(total, a.held, &a.weights)
	return total
}

// Lag returns how many more visits the mean needs before it too makes no mistake, given
// that the current plane makes none. If no number would do, as when the current plane passes through
// a point that the mean gets wrong, the mean goes to its limit at once.
func (a *Averaged) Lag() int {
	const most = 1 << 50 // visits are counted exactly up to here
	visits := 0
	total := planeOf(a.total())
	for i := range a.data.Len() {
		a.pause(i)
		margin := a.data.Y[i] * a.data.score(i, total.W, total.B, learnerSlack)
		if !a.tie.Mistake(a.data.Y[i], margin) {
			continue
		}
		level := int(min(-margin/math.Abs(a.Test(i)), most)) // the visits that bring the mean's score to 0
		if a.data.Y[i] != a.tie.Excuses() {
			level++
		}
		visits = max(visits, level, 1)
	}
	if visits > 0 && a.visits+a.held+visits >= most {
		a.forget() // the current plane is the mean's limit
		return 0
	}
	return visits
}

func (a *Averaged) forget() {
	clear(a.sum)
	a.visits = 0
	a.held = 0
}

// Model returns the Plane.
func (a *Averaged) Model() Classifier { return a.Plane() }

// Tally measures the Plane against the training points.
func (a *Averaged) Tally() Fit { return a.tie.Tally(a.Plane(), a.data) }

// SetPlane replaces the current plane and starts the mean again from it.
func (a *Averaged) SetPlane(to Plane) {
	a.Perceptron.SetPlane(to)
	a.forget()
}

// Clone returns an independent copy.
func (a *Averaged) Clone() Learner {
	return &Averaged{a.clone(), slices.Clone(a.sum), a.visits, a.held}
}
