package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// online is a learner that takes one point at a time: the perceptrons and logistic regression.
type online struct {
	*sim.OnlineTrainer
	epochs int
	loss   sim.MarginLoss
}

// kernelWork is the work of a kernel beyond its features: an exponential and a careful sum.
const kernelWork = 30

func newOnline(settings Settings, w *world) (learner, error) {
	model := settings.Model()
	order := sim.Order(slices.Index(sim.OrderNames(), settings.Get("order")))
	o := &online{sim.NewOnlineTrainer(model.New(w.train, settings), order, settings.Seed()), epochLimit(settings), model.Loss}
	if start, ok := settings.Start(); ok {
		values := flatten(start)
		e := SetLine(values[1:], values[0])
		if len(start.B) != 1 || len(start.B[0]) != 1 || !o.accepts(&e) {
			return nil, problem.New("run.weights-misfit", "model", settings.Model().Name, "features", w.train.Dim)
		}
		o.setWeights(&e, w)
	}
	return o, nil
}

func (o *online) clone() learner { return &online{o.Clone(), o.epochs, o.loss} }

func (o *online) bytes() int {
	d := o.Learner().Data()
	return 800 + 44*d.Len() + 120*d.Dim
}

func (o *online) counts() sim.Counts { return o.Counts() }

// prices returns the work of a visit and of an update.
func (o *online) prices() (visit, update int) {
	d := o.Learner().Data()
	visit, update = d.Dim+15, 40*(d.Dim+1)
	switch o.Learner().(type) {
	case *sim.Pocket:
		update += d.Len() * (d.Dim + 2) / 2
	case *sim.KernelPerceptron:
		visit, update = 15, d.Len()*(d.Dim+kernelWork)
	}
	return visit, update
}

func (o *online) advance(updates, work, forced int, _ sim.Pace) (spent int, outcome sim.Outcome) {
	visit, update := o.prices()
	before := o.Counts()
	for done := 0; done < updates && spent < work; done++ {
		if done > 0 || before.Epochs >= o.epochs || !o.Force(forced) {
			if outcome = o.Step(o.epochs); outcome != sim.Updated {
				break
			}
		}
		spent = (done+1)*update + (o.Counts().Visits-before.Visits)*visit
	}
	return spent, outcome
}

func (o *online) settle() sim.Outcome {
	if o.epochs == sim.NoLimit {
		if o.Settle(sim.NoLimit) {
			return sim.Converged
		}
		return sim.Updated
	}
	probe := o.Clone()
	outcome := probe.Step(o.epochs)
	if outcome == sim.Updated || outcome == sim.Diverged {
		return sim.Updated
	}
	o.OnlineTrainer = probe
	if _, endless := o.Learner().(*sim.Logistic); !endless && o.Learner().Tally().Mistakes == 0 && o.Clone().Settle(sim.NoLimit) {
		return sim.Converged // the cap fell within the pass that would have shown it
	}
	return outcome
}

func (o *online) wants(row int) bool { return o.Wants(row) }

func (o *online) lastRows() []int { return []int{o.Learner().Last().Point} }

func (o *online) setData(train sim.Data, from []int) { o.SetData(train, from) }

func (o *online) setRates(settings Settings) { o.SetRate(settings.Float("rate")) }

func (o *online) accepts(e *Edit) bool {
	_, linear := o.Learner().(sim.Linear)
	return linear && e.Kind == SetsLine && len(e.Values) == o.Learner().Data().Dim+1
}

func (o *online) setWeights(e *Edit, w *world) { o.SetPlane(w.fromFile(e.Values)) }

func (o *online) pointWork() int { return planeWork(o.Learner().Data().Dim) }

func (o *online) measure(d sim.Data, training bool, work int, pace sim.Pace) (sim.Fit, error) {
	switch rule := o.Learner().(type) {
	case *sim.KernelPerceptron:
		if training {
			return rule.Tally(), nil
		}
		sum := rule.Sum()
		tally, err := sum.Tally(sample(d, work/(1+sum.Terms.Len()*(d.Dim+kernelWork))), pace)
		return scaled(tally, d.Len(), true), err
	default:
		return measurePlane(rule.(sim.Linear).Plane(), d, o.loss, work), nil
	}
}
