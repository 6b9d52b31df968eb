package run

import (
	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

// solved is the SVM or least squares, which make no updates: the timeline hands them the optimum for the points.
type solved struct {
	plane sim.Plane
	loss  marginloss.Loss
}

func (s *solved) clone() learner                                   { return new(*s) }
func (s *solved) bytes() int                                       { return 8 * len(s.plane.W) }
func (*solved) counts() sim.Counts                                 { return sim.Counts{} }
func (*solved) advance(_, _, _ int, _ sim.Pace) (int, sim.Outcome) { return 0, sim.AtLimit }
func (*solved) checkEnd() sim.Outcome                              { return sim.AtLimit }
func (*solved) wants(int) bool                                     { return false }
func (*solved) lastRows() []int                                    { return nil }
func (*solved) batchSize() int                                     { return 1 }
func (*solved) setData(sim.Data, []int)                            {}
func (*solved) setRates(Settings)                                  {}
func (*solved) accepts(*Edit) bool                                 { return false }
func (*solved) setWeights(*Edit, *runData)                         {}
func (s *solved) pointWork() int                                   { return planeWork(len(s.plane.W)) }

func (s *solved) measure(d sim.Data, _ bool, work int, pace sim.Pace) (sim.Fit, error) {
	return measurePlane(s.plane, d, sim.TieMistake, s.loss, work, pace)
}

func (s *solved) mistakes(d sim.Data, _ bool, pace sim.Pace) ([]bool, error) {
	return mistakesOf(s.plane, d, sim.TieMistake, s.pointWork(), pace)
}

// SVM returns the support vector machine when that is the model, or nil. It is nil too where a hard
// margin is asked of classes that overlap.
func (s *State) SVM() *sim.SVM { return s.data.proofs.model }

// solve gives a model that is Solved its answer.
func (s *State) solve(pace sim.Pace) error {
	l, ok := s.learner.(*solved)
	if !ok {
		return nil
	}
	model, data := s.settings.Model(), s.data
	if model.WidestMargin {
		return s.solveSVM(l, pace)
	}
	plane, err := cached(&data.proofs.solution, func() (sim.Plane, error) { return model.Solve(data.convention, data.train, pace) })
	if err == nil {
		l.plane = *plane
		s.metrics = nil
	}
	return err
}

// Unsolvable reports whether a hard margin is asked of classes that overlap, so that there is no model.
func (s *State) Unsolvable() bool { return s.settings.Model().WidestMargin && s.SVM() == nil }

func (s *State) solveSVM(svm *solved, pace sim.Pace) error {
	p, d := s.data.proofs, s.data.train
	if s.settings.Given("c") {
		soft := func() (sim.SVM, error) { return s.data.convention.SoftMargin(d, s.settings.Float("c"), nil, pace) }
		if _, err := cached(&p.model, soft); err != nil {
			return err
		}
	} else if proof, err := s.Separation(pace); err != nil {
		return err
	} else if proof.Separable {
		p.model = &proof.SVM
	}
	svm.plane = sim.Plane{W: make([]float64, d.Dim)}
	s.metrics = nil
	if p.model != nil {
		svm.plane = p.model.Plane
	}
	return nil
}

func (s *solved) predict(d sim.Data, pace sim.Pace) ([]int, error) {
	return predictionsOf(s.plane, d, sim.TieMistake, s.pointWork(), pace)
}
