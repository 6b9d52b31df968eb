package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// proofs is what has been worked out about the training points, whatever the model has learned.
type proofs struct {
	separation work.Lazy[run.DataID, *sim.Separation]
	classes    work.Lazy[run.DataID, run.ClassSeparation]
	novikoff   work.Lazy[run.DataID, *sim.Novikoff]
	softMargin work.Lazy[costKey, *sim.SVM]
	logistic   work.Lazy[costKey, *sim.Plane]
	fan        work.Lazy[run.DataID, []sim.Ending]
	unscaled   work.Lazy[run.DataID, sim.Data]
}

type costKey struct {
	data run.DataID
	c    float64
}

// NeedsSeparable reports whether the model has no answer for points that no line separates.
func NeedsSeparable(m lab.Moment) bool {
	return m.Model().NeedsSeparable || m.Model().WidestMargin && !m.Settings().Given("c")
}

// Separation returns the proof that the points are separable or not, or nil until it is known.
// Unless they are Provable it never is.
func (s *Set) Separation(m lab.Moment) *sim.Separation {
	if !m.Provable() {
		return nil
	}
	proof, _ := s.proofs.separation.Get(s.Work, m.DataID(), m.Separation)
	return proof
}

// ClassSeparation returns what has been proved so far about a multiclass perceptron's points.
func (s *Set) ClassSeparation(m lab.Moment) run.ClassSeparation {
	proof, _ := s.proofs.classes.Get(s.Work, m.DataID(), m.ClassSeparation)
	return proof
}

func (s *Set) novikoff(m lab.Moment) *sim.Novikoff {
	bound, _ := s.proofs.novikoff.Get(s.Work, m.DataID(), m.Novikoff)
	return bound
}

func (s *Set) fan(m lab.Moment) []sim.Ending {
	fan, _ := s.proofs.fan.Get(s.Work, m.DataID(), m.Fan)
	return fan
}

// comparedSVM returns the SVM for these points: the soft one for the setting "c" if that is given,
// and otherwise the hard one. It is nil where there is none, and until it is known.
func (s *Set) comparedSVM(m lab.Moment) *sim.SVM {
	if m.Settings().Given("c") && m.Provable() {
		c := m.Settings().Float("c")
		svm, _ := s.proofs.softMargin.Get(s.Work, costKey{m.DataID(), c}, func(pace sim.Pace) (*sim.SVM, error) { return m.SoftMargin(c, pace) })
		return svm
	}
	if proof := s.Separation(m); proof != nil && proof.Separable {
		return &proof.SVM
	}
	return nil
}

// comparedLogistic returns the optimum of logistic regression. Without some penalty it would have
// none on separable points, so C is 1 unless it is given.
func (s *Set) comparedLogistic(m lab.Moment) *sim.Plane {
	if !m.Provable() {
		return nil
	}
	c := 1.0
	if m.Settings().Given("c") {
		c = m.Settings().Float("c")
	}
	plane, _ := s.proofs.logistic.Get(s.Work, costKey{m.DataID(), c}, func(pace sim.Pace) (*sim.Plane, error) { return m.Logistic(c, pace) })
	return plane
}

// unscaled returns the training points with ±1 labels in the file's units, which is where the
// planes on screen live, once they are ready.
func (s *Set) unscaled(m lab.Moment) (sim.Data, bool) {
	if m.Inputs().Mean == nil || m.Settings().Curved() {
		return m.Train(), true
	}
	return s.proofs.unscaled.Get(s.Work, m.DataID(), func(sim.Pace) (sim.Data, error) {
		d := m.Points().Data().Pick(m.Rows())
		d.Outputs, d.Y = 1, m.Train().Y
		return d, nil
	})
}
