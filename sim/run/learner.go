package run

import "perceptronlab/sim"

// learner is what the timeline needs of a model and its trainer.
// Work is counted in multiplications, roughly; a million take about a millisecond.
type learner interface {
	clone() learner
	bytes() int // of a clone
	counts() sim.Counts

	// advance makes up to so many updates, and no more once it has done that much work. forced is
	// the training row for the first of them, or −1. After sim.Diverged the learner is of no use.
	advance(updates, work, forced int, pace sim.Pace) (spent int, outcome sim.Outcome)

	// checkEnd makes the visits that end a run, if no update can follow, and says why none can.
	// Otherwise it changes nothing and returns sim.Updated.
	checkEnd() sim.Outcome

	wants(row int) bool // reports whether an update can be forced on a training row
	batchSize() int     // the most training rows in an update
	lastRows() []int    // the training rows of the last update

	setData(train sim.Data, from []int)
	setRates(settings Settings)

	// accepts reports whether an edit of the weights fits the model, and setWeights makes one that does.
	accepts(e *Edit) bool
	setWeights(e *Edit, data *runData)

	// measure scores the training points, or others, unless that would take more than so much work:
	// then it estimates from a sample.
	measure(d sim.Data, training bool, work int, pace sim.Pace) (sim.Fit, error)
	mistakes(d sim.Data, training bool, pace sim.Pace) ([]bool, error)

	// predict returns the class of each row, or of a model with one score 1 for the positive class and 0 for any other.
	predict(d sim.Data, pace sim.Pace) ([]int, error)
	pointWork() int // of scoring one point
}

func newLearner(settings Settings, data *runData) (learner, error) {
	model := settings.Model()
	if err := model.check(); err != nil {
		return nil, err
	}
	switch {
	case model.Network:
		return newNetwork(settings, data)
	case model.Multiclass:
		return newMulticlass(settings, data)
	case model.Solved:
		return &solved{plane: sim.Plane{W: make([]float64, data.train.Dim)}, loss: model.Loss}, nil
	}
	return newOnline(settings, data)
}

func epochLimit(settings Settings) int {
	if settings.Given("epochs") {
		return settings.Int("epochs")
	}
	return sim.NoLimit
}
