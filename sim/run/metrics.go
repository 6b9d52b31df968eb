package run

import (
	"math"

	"perceptronlab/sim"
)

// Fit says how well a model does on some points.
type Fit struct {
	Points   int
	Mistakes int     // for a linear model, the points with y·score ≤ 0; 0 in regression
	Accuracy float64 // the share predicted rightly; 0 in regression

	// Loss is a perceptron's L = −Σ y·score over its mistakes. For the other models it is the mean
	// of their own loss, with no penalty.
	Loss float64

	Estimated bool // from an even sample of the points, since measuring all would take too long
}

// Metrics are a model's fit to the training and to the held-out points.
type Metrics struct{ Train, Test Fit }

// glanceWork is the most that a look at the metrics may cost.
const glanceWork = 1_000_000

// Metrics returns the fit at this step, in a few milliseconds at most: see Fit.Estimated.
func (s *State) Metrics() Metrics {
	if s.metrics == nil {
		_, _ = s.measure(glanceWork, nil) // only a Pace can stop it
	}
	return *s.metrics
}

// Measure returns the exact fit at this step, which Metrics gives too from then on.
func (s *State) Measure(pace sim.Pace) (Metrics, error) {
	if m := s.Metrics(); !m.Train.Estimated && !m.Test.Estimated {
		return m, nil
	}
	return s.measure(math.MaxInt, pace)
}

func (s *State) measure(work int, pace sim.Pace) (m Metrics, err error) {
	if m.Train, err = s.learner.measure(s.world.train, true, work, pace); err != nil {
		return m, err
	}
	if m.Test, err = s.learner.measure(s.world.test, false, work, pace); err != nil {
		return m, err
	}
	if s.world.points.Regression() {
		m.Train.Mistakes, m.Train.Accuracy, m.Test.Mistakes, m.Test.Accuracy = 0, 0, 0, 0
	}
	m.Train.Loss, m.Test.Loss = finite(m.Train.Loss), finite(m.Test.Loss)
	s.metrics = &m
	return m, nil
}

// finite stands the largest number in for one that has overflowed.
func finite(x float64) float64 {
	if math.IsNaN(x) {
		return math.MaxFloat64
	}
	return max(-math.MaxFloat64, min(x, math.MaxFloat64))
}

func fitOf(t sim.Tally) Fit {
	return Fit{Points: t.Points, Mistakes: t.Mistakes, Accuracy: t.Accuracy(), Loss: t.Loss}
}

// planeWork is the work of scoring one point.
func planeWork(features int) int { return features + 8 }

func measurePlane(p sim.Plane, d sim.Data, loss sim.MarginLoss, work int) Fit {
	some := sample(d, work/planeWork(d.Dim))
	fit := fitOf(p.Tally(some))
	if loss != sim.PerceptronLoss {
		fit.Loss = loss.Mean(p, some)
	}
	return fit.scaledTo(d.Len(), loss == sim.PerceptronLoss)
}

// scaledTo turns the fit to a sample into an estimate for all the points.
func (f Fit) scaledTo(points int, summedLoss bool) Fit {
	if f.Points == points || f.Points == 0 {
		return f
	}
	factor := float64(points) / float64(f.Points)
	f.Points, f.Mistakes, f.Estimated = points, int(float64(f.Mistakes)*factor), true
	if summedLoss {
		f.Loss *= factor
	}
	return f
}

// sample returns about so many rows from all over d. They lie a golden section apart, since a
// regular stride would see one class only where classes alternate.
func sample(d sim.Data, rows int) sim.Data {
	if rows = max(rows, 16); rows >= d.Len() {
		return d
	}
	some := sim.Data{Dim: d.Dim, Outputs: d.Outputs, X: make([]float64, 0, rows*d.Dim)}
	for i := range uint32(rows) {
		row := int(uint64(i*0x9e3779b9) * uint64(d.Len()) >> 32)
		some.X, some.Y = append(some.X, d.Row(row)...), append(some.Y, d.Target(row)...)
	}
	return some
}
