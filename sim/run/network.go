package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/problem"
)

// network is the multilayer perceptron with its trainer and its order of samples.
type network struct {
	trainer *sim.Trainer
	sampler *sim.Sampler
	train   sim.Data
	rows    []int // the last batch
	batch   int
	epochs  int // the cap
	done    sim.Counts
	weights int // how many
	inked   int // how many of them a picture meets, on average; 0 for other points
	staging int // the work of normalising one point and dropping units for it

	// The mistakes that measure last met, unless it only sampled the points.
	wrongInTrain, wrongInTest []bool
}

func newNetwork(settings Settings, data *runData) (learner, error) {
	order := settings.Order()
	if !order.InTurn() {
		return nil, problem.New("run.network-order", "order", order.String())
	}
	loss, err := chooseLoss(settings, data)
	if err != nil {
		return nil, err
	}
	if err := CheckNormBatch(settings.Batch(), data.train.Len()); err != nil && settings.Normalised() {
		return nil, err
	}
	sizes := slices.Concat([]int{data.train.Dim}, settings.Ints("hidden"), []int{data.outputs()})
	net := sim.NewNetwork(sizes, named(sim.Activations, settings.Get("activation")), loss)
	net.Tie = settings.Tie()
	net, err = startNetwork(net, settings)
	if err != nil {
		return nil, err
	}
	n := &network{
		trainer: sim.NewTrainer(net, sim.Descent{
			Optimiser: named(sim.Optimisers, settings.Get("optimizer")), FreezeBiases: settings.Get("biases") == "frozen",
		}),
		sampler: order.Sampler(data.train.Len(), settings.OrderSeed()),
		train:   data.train, batch: settings.Batch(), epochs: epochLimit(settings), weights: net.Count(),
	}
	if data.train.HasPixels() {
		n.inked = n.weights - (data.train.Dim-data.train.MeanInk())*sizes[1]
	}
	if net.TrainsDifferently() {
		for _, units := range settings.Ints("hidden") {
			n.staging += 6 * units
		}
	}
	n.setRates(settings)
	return n, nil
}

func chooseLoss(settings Settings, data *runData) (sim.Loss, error) {
	output, squared, regression := settings.Get("output"), settings.Get("loss") == "squared", data.points.Regression()
	switch {
	case regression && !squared:
		return 0, problem.New("run.regression-loss")
	case !regression && output == "linear":
		return 0, problem.New("run.linear-output")
	case regression && output != "sigmoid":
		return sim.SquaredLinear, nil
	case squared:
		return sim.SquaredSigmoid, nil
	case data.outputs() > 1 && output != "sigmoid":
		return sim.SoftmaxCrossEntropy, nil
	}
	return sim.CrossEntropy, nil
}

func (n *network) clone() learner {
	c := *n
	c.trainer = n.trainer.Clone()
	c.sampler = n.sampler.Clone()
	c.rows = slices.Clone(n.rows)
	return &c
}

func (n *network) bytes() int { return 300 + n.trainer.Bytes() + 4*n.train.Len() + 8*len(n.rows) }

func (n *network) counts() sim.Counts { return n.done }

// pointWork is measured: the loops over a picture's ink are the quickest there are.
func (n *network) pointWork() int {
	if n.inked > 0 {
		return 80 + n.inked/8 + n.staging
	}
	return 80 + n.weights/2 + n.staging
}

// stepWork is the work of changing the weights, once the gradient is known.
func (n *network) stepWork() int {
	if t := n.trainer; n.inked > 0 && t.Optimiser == sim.SGD && t.L1+t.L2 == 0 {
		return n.inked / 8
	}
	return n.weights
}

// deal chooses the next batch. A forced row is a batch by itself, out of turn.
func (n *network) deal(forced int) { n.dealUpTo(n.batch, forced) }

func (n *network) dealUpTo(size, forced int) {
	if forced >= 0 {
		n.rows = append(n.rows[:0], forced)
		return
	}
	n.rows = n.sampler.Batch(n.rows, size)
	if n.sampler.Left() == 1 && n.trainer.Net.Normalised() { // alone, it would have no variance
		n.rows = append(n.rows, n.sampler.Next())
	}
	if n.sampler.PassOver() {
		n.done.Epochs++
	}
}

func (n *network) advance(updates, work, forced int, pace sim.Pace) (spent int, outcome sim.Outcome) {
	sampleWork, stepWork := 3*n.pointWork(), n.stepWork()
	for last := n.done.Updates + updates; n.done.Updates < last && spent < work; forced = -1 {
		outcome = n.checkEnd()
		if outcome != sim.Updated {
			break
		}
		affordable := 1 + (work-spent-1)/(sampleWork+stepWork)
		visits, err := n.update(min(last-n.done.Updates, affordable), forced, pace)
		if err != nil {
			n.done.Updates = n.trainer.Updates - 1
			return spent, sim.Diverged
		}
		spent += visits*sampleWork + (n.trainer.Updates-n.done.Updates)*stepWork
		n.done.Updates = n.trainer.Updates
		n.done.Visits += visits
	}
	return spent, outcome
}

// update makes one update, or up to most if each has one row: those are too quick to make one by one.
func (n *network) update(most, forced int, pace sim.Pace) (visits int, err error) {
	if n.batch > 1 {
		n.deal(forced)
		return len(n.rows), n.trainer.Update(n.train, n.rows, pace)
	}
	const mostDealt = 256
	n.dealUpTo(min(most, mostDealt), forced)
	visits = len(n.rows)
	err = n.trainer.UpdateEach(n.train, n.rows)
	n.rows = append(n.rows[:0], n.rows[visits-1])
	return visits, err
}

func (n *network) checkEnd() sim.Outcome {
	if n.done.Epochs >= n.epochs || len(n.train.Y) == 0 {
		return sim.AtLimit
	}
	return sim.Updated
}

func (*network) wants(int) bool { return true }

func (n *network) batchSize() int { return n.batch }

func (n *network) lastRows() []int { return n.rows }

func (n *network) setData(train sim.Data, _ []int) {
	n.train = train
	n.sampler.Resize(train.Len())
}

func (n *network) setRates(settings Settings) {
	n.trainer.Rate = settings.Float("rate")
	n.trainer.L1 = settings.Float("l1")
	n.trainer.L2 = settings.Float("l2")
}

func (n *network) accepts(e *Edit) bool {
	switch {
	case e.Kind == SetsLine || slices.ContainsFunc(e.Values, func(x float64) bool { return math.Abs(x) >= fast.Limit }):
		return false
	case e.Kind == SetsWeights:
		return len(e.Values) == n.weights
	}
	return len(e.Values) == 1 && e.At[1] >= 0 && n.trainer.Net.Has(e.Param())
}

func (n *network) setWeights(e *Edit, _ *runData) {
	if e.Kind == SetsWeights {
		n.trainer.Net.SetFlat(e.Values)
	} else {
		n.trainer.Net.Set(e.Param(), e.Values[0])
	}
}

// mostMeasured returns how many points of d so much work can score.
func (n *network) mostMeasured(d sim.Data, work int) int {
	return max(leastMeasured(d), work/n.pointWork())
}

func (n *network) measure(d sim.Data, training bool, work int, pace sim.Pace) (sim.Fit, error) {
	some := sample(d, n.mostMeasured(d, work))
	wrong := make([]bool, some.Len())
	fit, err := n.trainer.Net.Score(some, wrong, pace)
	if err != nil || some.Len() < d.Len() {
		wrong = nil
	}
	*n.wrongIn(training) = wrong
	return scaled(fit, d.Len(), false), err
}

func (n *network) predict(d sim.Data, pace sim.Pace) ([]int, error) {
	return n.trainer.Net.Classify(d, pace)
}

func (n *network) wrongIn(training bool) *[]bool {
	if training {
		return &n.wrongInTrain
	}
	return &n.wrongInTest
}

func (n *network) mistakes(d sim.Data, training bool, pace sim.Pace) ([]bool, error) {
	if wrong := *n.wrongIn(training); wrong != nil {
		return wrong, nil
	}
	wrong := make([]bool, d.Len())
	_, err := n.trainer.Net.Score(d, wrong, pace)
	return wrong, err
}
