package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Prediction is what a model says of a point.
type Prediction struct {
	// Outputs is a linear or kernel model's one score, a network's outputs, or a regression's
	// values in the file's units.
	Outputs []float64

	// Class is an index into the points' Classes. It is −1 in regression, and for "the rest" where a
	// two-class model takes one of several classes against them.
	Class int
}

// Predict returns what the model says of x, which is in the file's units.
func (s *State) Predict(x []float64) Prediction {
	points, net := s.world.points, s.Network()
	if net == nil {
		score := s.score(x)
		return Prediction{[]float64{score}, s.classOf(score >= 0)}
	}
	outputs := net.Predict(s.world.inputs.Append(nil, x))
	switch {
	case points.Regression():
		for j, mean := range s.world.targets.Mean {
			outputs[j] = outputs[j]*s.world.targets.Spread[j] + mean
		}
		return Prediction{outputs, -1}
	case len(outputs) == 1:
		return Prediction{outputs, s.classOf(outputs[0] >= 0.5)}
	}
	return Prediction{outputs, slices.Index(outputs, slices.Max(outputs))}
}

func (s *State) classOf(positive bool) int {
	switch points := s.world.points; {
	case positive:
		return points.Positive
	case len(points.Classes) == 2:
		return 1 - points.Positive
	}
	return -1
}

// score is for a model other than a network.
func (s *State) score(x []float64) float64 {
	if plane, ok := s.Plane(); ok {
		return plane.Score(x)
	}
	return s.kernelSum().Score(s.world.inputs.Append(nil, x))
}

// Mistakes says for each point, held-out ones too, whether the model gets it wrong. For a two-class
// model other than a network that is y·score ≤ 0.
func (s *State) Mistakes(pace sim.Pace) ([]bool, error) {
	wrong := make([]bool, 0, len(s.world.held))
	train, err := s.mistakesIn(s.world.train, true, pace)
	if err != nil {
		return nil, err
	}
	test, err := s.mistakesIn(s.world.test, false, pace)
	if err != nil {
		return nil, err
	}
	for _, held := range s.world.held {
		if held {
			wrong, test = append(wrong, test[0]), test[1:]
		} else {
			wrong, train = append(wrong, train[0]), train[1:]
		}
	}
	return wrong, nil
}

func (s *State) mistakesIn(d sim.Data, training bool, pace sim.Pace) ([]bool, error) {
	wrong := make([]bool, d.Len())
	var model sim.Classifier
	switch l := s.learner.(type) {
	case *network:
		if s.world.points.Regression() {
			return wrong, nil
		}
		_, err := l.trainer.Net.Score(d, wrong, pace)
		return wrong, err
	case *solved:
		model = l.plane
	case *online:
		model = l.Learner().Model()
	}
	margin, work := func(i int) float64 { return d.Y[i] * model.Score(d.Row(i)) }, s.scoreWork()
	if kernel, ok := s.Learner().(*sim.KernelPerceptron); ok && training {
		margin, work = kernel.Test, kernelWork
	}
	meter := vec.Meter{Report: pace}
	for i := range wrong {
		if wrong[i] = margin(i) <= 0; !meter.Spend(work, float64(i)/float64(len(wrong))) {
			return nil, sim.ErrStopped
		}
	}
	return wrong, nil
}

// scoreWork returns the work of scoring a new point.
func (s *State) scoreWork() int {
	if kernel, ok := s.Learner().(*sim.KernelPerceptron); ok {
		return 1 + kernel.Sum().Terms.Len()*(s.world.train.Dim+kernelWork)
	}
	return s.learner.pointWork()
}

// Means returns the mean of each feature over all the points.
func (s *State) Means() []float64 { return s.world.means }
