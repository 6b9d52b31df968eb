package run

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

// Metrics are a model's fit to the training and to the held-out points. Each Loss is the model's
// own: see Model.Loss. In regression Mistakes and Accuracy are 0.
type Metrics struct{ Train, Test sim.Fit }

// quickWork is the most that a look at the metrics may cost.
const quickWork = 1_000_000

// leastMeasured returns the fewest points of d that a large model is measured on, so that sets of an
// everyday size are exact. That many pictures, or rows as wide, would take most of a frame.
func leastMeasured(d sim.Data) int {
	if d.HasPixels() || d.Dim > 512 {
		return 400
	}
	return 1000
}

// quickPoints returns the most training points that Metrics measures, of a network or a linear model.
func (s *State) quickPoints() int {
	if n, ok := s.learner.(*network); ok {
		return n.mostMeasured(s.data.train, quickWork)
	}
	return max(leastSample, quickWork/s.learner.pointWork())
}

// IsEstimated reports whether the training fit in Metrics is an estimate. Where that can be told from
// the sizes it measures nothing, since a verdict asks in every frame.
func (s *State) IsEstimated() bool {
	if model := s.settings.Model(); s.metrics == nil && (model.Network || model.Linear) {
		return s.quickPoints() < s.data.train.Len()
	}
	return s.Metrics().Train.Estimated
}

// Metrics returns the fit at this step, in a few milliseconds at most: see sim.Fit.Estimated.
func (s *State) Metrics() Metrics {
	if s.metrics == nil {
		_, _ = s.measure(quickWork, nil) // only a Pace can stop it
	}
	return *s.metrics
}

// CurrentFit returns the training fit of the weights being trained, as quickly as Metrics. It is
// Metrics().Train unless the model keeps an answer apart from them.
func (s *State) CurrentFit() sim.Fit {
	if !s.settings.Model().KeepsAnswer {
		return s.Metrics().Train
	}
	return s.measureCurrent(quickWork, nil)
}

// measureCurrent needs a pace that does not stop it.
func (s *State) measureCurrent(work int, pace sim.Pace) sim.Fit {
	fit, _ := measurePlane(s.Learner().Current(), s.data.train, s.Learner().Tie(), s.settings.Model().Loss, work, pace)
	fit.Loss = finite(fit.Loss)
	return fit
}

// Measure returns the exact fit at this step, which Metrics gives too from then on.
func (s *State) Measure(pace sim.Pace) (Metrics, error) {
	if m := s.Metrics(); !m.Train.Estimated && !m.Test.Estimated {
		return m, nil
	}
	return s.measure(math.MaxInt, pace)
}

func (s *State) measure(work int, pace sim.Pace) (m Metrics, err error) {
	m.Train, err = s.learner.measure(s.data.train, true, work, pace)
	if err != nil {
		return m, err
	}
	m.Test, err = s.learner.measure(s.data.test, false, work, pace)
	if err != nil {
		return m, err
	}
	if s.data.points.Regression() {
		m.Train = classless(m.Train)
		m.Test = classless(m.Test)
	}
	m.Train.Loss = finite(m.Train.Loss)
	m.Test.Loss = finite(m.Test.Loss)
	s.metrics = &m
	return m, nil
}

// classless returns the fit of a regression, in which no point is either wrong or right.
func classless(f sim.Fit) sim.Fit {
	f.Mistakes = 0
	f.Errors = f.Points
	return f
}

// finite stands the largest number in for one that has overflowed.
func finite(x float64) float64 {
	if math.IsNaN(x) {
		return math.MaxFloat64
	}
	return max(-math.MaxFloat64, min(x, math.MaxFloat64))
}

// planeWork is the work of scoring one point.
func planeWork(features int) int { return features + 8 }

func measurePlane(p sim.Plane, d sim.Data, tie sim.Tie, loss marginloss.Loss, work int, pace sim.Pace) (sim.Fit, error) {
	some := sample(d, work/planeWork(d.Dim))
	fit, err := tie.Measure(p, some, pace)
	if err == nil && loss != marginloss.Perceptron {
		fit.Loss, err = loss.Measure(p, some, pace)
	}
	return scaled(fit, d.Len(), loss == marginloss.Perceptron), err
}

// scaled turns the fit to a sample into an estimate for all the points.
func scaled(f sim.Fit, points int, summedLoss bool) sim.Fit {
	if f.Points == points || f.Points == 0 {
		return f
	}
	factor := float64(points) / float64(f.Points)
	f.Points = points
	f.Mistakes = int(float64(f.Mistakes) * factor)
	f.Errors = int(float64(f.Errors) * factor)
	f.Distance *= factor
	f.Estimated = true
	if summedLoss {
		f.Loss *= factor
	}
	return f
}

const leastSample = 16

// sample returns about so many rows from all over d. They lie a golden section apart, since a
// regular stride would see one class only where classes alternate.
func sample(d sim.Data, rows int) sim.Data {
	rows = max(rows, leastSample)
	if rows >= d.Len() {
		return d
	}
	picked := make([]int, rows)
	for i := range picked {
		picked[i] = sampledRow(i, rows, d.Len())
	}
	return d.Pick(picked)
}

// sampledRow returns which of all the rows is row i in a sample of some of them.
func sampledRow(i, some, all int) int {
	if some == all {
		return i
	}
	return int(uint64(uint32(i)*0x9e3779b9) * uint64(all) >> 32)
}
