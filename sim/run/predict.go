package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Prediction is what a model says of a point.
type Prediction struct {
	// Outputs is a linear or kernel model's one score, the multiclass perceptron's scores, a network's
	// outputs, or a regression's values in the file's units.
	Outputs []float64

	// Class is an index into the points' Classes. It is −1 in regression, and for "the rest" where a
	// two-class model takes one of several classes against them.
	Class int
}

// Predict returns what the model says of x, which is in the file's units.
func (s *State) Predict(x []float64) Prediction {
	points, net := s.data.points, s.Network()
	if m := s.Multiclass(); m != nil {
		scores := make([]float64, len(points.Classes))
		class := m.Planes().Predict(s.data.inputs.Append(nil, x), scores)
		return Prediction{scores, class}
	}
	if net == nil {
		score := s.score(x)
		return Prediction{[]float64{score}, s.classOf(s.settings.Tie().Predict(score) > 0)}
	}
	return s.fromOutputs(net.Predict(s.data.inputs.Append(nil, x)))
}

// fromOutputs returns what a network's outputs predict. It may change them.
func (s *State) fromOutputs(outputs []float64) Prediction {
	switch {
	case s.data.points.Regression():
		for j, mean := range s.data.targets.Mean {
			outputs[j] = outputs[j]*s.data.targets.Spread[j] + mean
		}
		return Prediction{outputs, -1}
	case len(outputs) == 1:
		return Prediction{outputs, s.classOf(s.Network().Tie.Predict(outputs[0]-0.5) > 0)}
	}
	return Prediction{outputs, slices.Index(outputs, slices.Max(outputs))}
}

func (s *State) classOf(positive bool) int {
	switch points := s.data.points; {
	case positive:
		return points.Positive
	case len(points.Classes) == 2:
		return 1 - points.Positive
	}
	return Rest
}

// score is for a model other than a network. It works in the learner's units, so that it finds the
// ties that the learner does.
func (s *State) score(x []float64) float64 {
	return s.classifier().Score(s.data.inputs.Append(nil, x))
}

// classifier returns a linear or kernel model, which works on Inputs.
func (s *State) classifier() sim.Classifier {
	if svm, ok := s.learner.(*solved); ok {
		return svm.plane
	}
	return s.Learner().Model()
}

// Mistakes says for each point, held-out ones too, whether the model gets it wrong. A score of 0
// goes by Settings.Tie.
func (s *State) Mistakes(pace sim.Pace) ([]bool, error) {
	wrong := make([]bool, len(s.data.held))
	if s.data.points.Regression() {
		return wrong, nil
	}
	s.Metrics() // a network marks its mistakes as it is measured
	train, err := s.learner.mistakes(s.data.train, true, pace)
	if err != nil {
		return nil, err
	}
	test, err := s.learner.mistakes(s.data.test, false, pace)
	if err != nil {
		return nil, err
	}
	for point, held := range s.data.held {
		if held {
			wrong[point] = test[0]
			test = test[1:]
		} else {
			wrong[point] = train[0]
			train = train[1:]
		}
	}
	return wrong, nil
}

// mistakesOf marks the mistakes among the points of d. Scoring one takes so much work.
func mistakesOf(model sim.Classifier, d sim.Data, tie sim.Tie, work int, pace sim.Pace) ([]bool, error) {
	wrong, meter := make([]bool, d.Len()), vec.Meter{Report: pace}
	score := scorer(model, d)
	for i := range wrong {
		wrong[i] = tie.Mistake(d.Y[i], d.Y[i]*score(i))
		if !meter.Spend(work, float64(i)/float64(len(wrong))) {
			return nil, sim.ErrStopped
		}
	}
	return wrong, nil
}

// scorer returns a two-class model's score for each row of d.
func scorer(model sim.Classifier, d sim.Data) func(row int) float64 {
	if plane, ok := model.(sim.Plane); ok {
		return func(row int) float64 { return plane.ScoreRow(&d, row) }
	}
	return func(row int) float64 { return model.Score(d.Row(row)) }
}

// Means returns the mean of each feature over all the points.
func (s *State) Means() []float64 { return s.data.means }
