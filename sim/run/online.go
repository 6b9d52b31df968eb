package run

import (
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// online is a learner that an OnlineTrainer feeds: the perceptrons, logistic regression and Adaline.
type online struct {
	*sim.OnlineTrainer
	epochs int
	batch  int
	model  *Model
}

func newOnline(settings Settings, data *runData) (learner, error) {
	model := settings.Model()
	o := &online{sim.NewOnlineTrainer(model.New(data.train, settings), settings.Order(), settings.OrderSeed()), epochLimit(settings), settings.Batch(), model}
	if !model.describes(o.Learner()) || !o.follow(data.convention) {
		return nil, problem.New("run.model-misfit", "model", model.Name)
	}
	if start, ok := settings.Start(); ok {
		values := flatten(start)
		e := SetLine(values[1:], values[0])
		if len(start.B) != 1 || len(start.B[0]) != 1 || !o.accepts(&e) {
			return nil, problem.New("run.weights-misfit", "model", settings.Model().Name, "n", data.train.Dim)
		}
		if t := settings.training(); t != nil && t.Settings["model"] == MLP {
			return nil, problem.New("run.weights-network", "model", model.Name)
		}
		if data.convention.NoBias && values[0] != 0 {
			return nil, problem.New("run.weights-bias", "b", formatNumber(values[0]))
		}
		o.setWeights(&e, data)
	}
	return o, nil
}

// follow sets the learner up for its batches and its bias, and reports whether it can do as asked.
func (o *online) follow(c sim.Convention) bool {
	return (o.batch == 1 || o.SetBatch(o.batch)) && (!c.NoBias || o.Learner().FreezeBias())
}

func (o *online) clone() learner { return &online{o.Clone(), o.epochs, o.batch, o.model} }

func (o *online) bytes() int {
	d := o.Learner().Data()
	return 800 + 44*d.Len() + 120*d.Dim
}

func (o *online) counts() sim.Counts { return o.Counts() }

func (o *online) advance(updates, work, forced int, _ sim.Pace) (spent int, outcome sim.Outcome) {
	d := o.Rule().Data()
	visit, update := o.Rule().Cost(d.Len(), d.Dim)
	update += max(0, min(o.batch, d.Len())-1) * 4 * d.Dim
	before := o.Counts()
	for done := 0; done < updates && spent < work; done++ {
		made := done == 0 && before.Epochs < o.epochs && o.Force(forced)
		if !made {
			outcome = o.Step(o.epochs)
		}
		if outcome != sim.Updated {
			break
		}
		spent = (done+1)*update + (o.Counts().Visits-before.Visits)*visit
	}
	return spent, outcome
}

func (o *online) checkEnd() sim.Outcome {
	if o.epochs == sim.NoLimit {
		if o.FinalPass(sim.NoLimit) {
			return sim.Converged
		}
		return sim.Updated
	}
	if o.isSureToUpdate() {
		return sim.Updated
	}
	probe := o.Clone()
	outcome := probe.Step(o.epochs)
	if outcome == sim.Updated || outcome == sim.Diverged {
		return sim.Updated
	}
	o.OnlineTrainer = probe
	if l := o.Rule(); !l.LearnsFromAll() && o.Clone().FinalPass(sim.NoLimit) && l.Tally().Mistakes == 0 {
		return sim.Converged // the cap fell within the pass that would have shown it
	}
	return outcome
}

// isSureToUpdate reports whether an update must come before the cap, which spares trying it. A mistake
// is met by the end of the next whole pass.
func (o *online) isSureToUpdate() bool {
	left := o.epochs - o.Counts().Epochs
	if o.LearnsFromAll() {
		return left > 0 && o.Rule().Data().Len() > 0
	}
	return left > 2 && o.HasMistake()
}

func (o *online) wants(row int) bool { return o.Wants(row) }

func (o *online) batchSize() int { return o.batch }

func (o *online) lastRows() []int {
	u := o.Learner().Last()
	if u.Batch != nil {
		return u.Batch
	}
	return []int{u.Point}
}

func (o *online) setData(train sim.Data, from []int) { o.SetData(train, from) }

func (o *online) setRates(settings Settings) { o.SetRate(settings.Float("rate")) }

func (o *online) accepts(e *Edit) bool {
	return o.model.Linear && e.Kind == SetsLine && len(e.Values) == o.Learner().Data().Dim+1
}

func (o *online) setWeights(e *Edit, data *runData) { o.SetPlane(data.fromFile(e.Values)) }

func (o *online) pointWork() int { return planeWork(o.Learner().Data().Dim) }

func (o *online) measure(d sim.Data, training bool, work int, pace sim.Pace) (sim.Fit, error) {
	l := o.Learner()
	if o.model.Linear {
		return measurePlane(l.Model().(sim.Plane), d, l.Tie(), o.model.Loss, work, pace)
	}
	if training {
		return l.Tally(), nil
	}
	sum := l.Model().(sim.KernelSum)
	fit, err := l.Tie().TallySum(sum, sample(d, work/sumWork(sum)), pace)
	return scaled(fit, d.Len(), true), err
}

// sumWork is the work of scoring one point with a kernel sum.
func sumWork(sum sim.KernelSum) int {
	const kernelWork = 30 // beyond its features: an exponential and a careful sum
	return 1 + sum.Terms.Len()*(sum.Terms.Dim+kernelWork)
}

func (o *online) mistakes(d sim.Data, training bool, pace sim.Pace) ([]bool, error) {
	l := o.Learner()
	if o.model.Linear {
		return mistakesOf(l.Model(), d, l.Tie(), o.pointWork(), pace)
	}
	if training {
		// Every mistake fails the rule's test. So if no more points fail it than there are
		// mistakes, they are the same points, and no kernel need be computed.
		if failed, count := failingTest(l); count == l.Tally().Mistakes {
			return failed, nil
		}
	}
	sum := l.Model().(sim.KernelSum)
	return mistakesOf(sum, d, l.Tie(), sumWork(sum), pace)
}

func (o *online) predict(d sim.Data, pace sim.Pace) ([]int, error) {
	l, work := o.Learner(), o.pointWork()
	if !o.model.Linear {
		work = sumWork(l.Model().(sim.KernelSum))
	}
	return predictionsOf(l.Model(), d, l.Tie(), work, pace)
}

// failingTest marks and counts the training points that a rule would learn from.
func failingTest(l sim.Learner) (failed []bool, count int) {
	failed = make([]bool, l.Data().Len())
	for i := range failed {
		if sim.IsMistake(l, i) {
			failed[i] = true
			count++
		}
	}
	return failed, count
}
