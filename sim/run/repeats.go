package run

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// MaxRepeats is the most times that a set-up is run.
const MaxRepeats = 100_000

// The updates after which a repeated run is given up, unless the user has set its length. One that
// is driven by mistakes gets more, since they are few and a narrow gap can take thousands.
const (
	repeatUpdates           = 20_000
	repeatPerceptronUpdates = 100_000
)

// What can differ between repeated runs. The seed of each is the setting NAME-seed.
const (
	VaryPoints = "points"
	VaryStart  = "start"
	VaryOrder  = "order"
)

// Repeats is a set-up to be run many times. Run i, from 0, draws what varies from the setting
// "seed" plus i, and leaves that setting alone: so each of the runs has the same Repeats again.
// It is for one goroutine at a time, as a Run is.
type Repeats struct {
	Count    int
	Limit    int       // the step that no run goes past
	Varying  []string  // what differs between the runs; with none they are all the same
	Measures []Measure // that apply

	base    Script
	toLimit bool        // a run goes on to the Limit even where it would stop by itself
	seeded  []string    // what each run gets a seed for
	start   sim.Weights // the shape of a linear model's random start, if it has one
	data    *runData    // once it is made, if every run has the same
}

// Repeats returns the repeats of the run's set-up that the view settings "repeat", "vary" and
// "repeat-step" ask for. They train on the points as last edited, and at the last rate.
func (r *Run) Repeats(view Settings) *Repeats {
	vary, model := view.Get("vary"), r.settings.Model()
	p := &Repeats{Count: view.Int("repeat"), Measures: r.measures(), base: r.script.setUp()}
	if vary == "all" && !p.base.HasEditedPoints() && p.base.drawsPoints() {
		p.seed(VaryPoints)
	}
	if vary == VaryStart || vary == "all" && model.Network {
		p.varyStart(r.State)
	}
	if vary != VaryStart {
		p.varyOrder(r.State)
	}
	switch {
	case view.Given("repeat-step"):
		p.Limit = view.Int("repeat-step")
		p.toLimit = true
	case r.settings.Given("epochs"):
		p.Limit = MaxStep
	case model.Perceptron:
		p.Limit = repeatPerceptronUpdates
	default:
		p.Limit = repeatUpdates
	}
	return p
}

// HasRepeats reports whether the script's view settings ask for repeats, or for a figure of them.
func (s Script) HasRepeats() bool {
	shown := func(figure string) bool { return s.settings.Get("figure") == figure || s.settings.Has("panes", figure) }
	return slices.ContainsFunc([]string{"repeat", "vary", "repeat-step"}, s.settings.Given) || shown("repeats") || shown("seeds")
}

// setUp returns the script for training afresh, with no step and no view.
func (s Script) setUp() Script {
	s = s.Restarted(MaxStep)
	s.settings = s.settings.Without(slices.DeleteFunc(s.settings.Names(), func(name string) bool { return rowOf(name).shapesRun() })...)
	if s.settings.Model().Solved {
		return s.ScaledAsEdited() // as the lab has any run at step 0
	}
	return s
}

func (p *Repeats) seed(what string) {
	p.base.settings = p.base.settings.Without(what + "-seed")
	p.seeded = append(p.seeded, what)
	p.Varying = append(p.Varying, what)
}

// varyStart drops the weights that the user has given. A linear model, which would then start from
// zero, is given random ones.
func (p *Repeats) varyStart(s *State) {
	p.base = p.base.withPointEditsOnly()
	p.base.settings = p.base.settings.Without("weights").keeping(p.base.settings, []string{"model", "hidden"})
	if model := s.settings.Model(); p.base.drawsStart() {
		p.seed(VaryStart)
	} else if weights, ok := s.Weights(); ok && !model.Network && !model.Solved {
		p.start = weights
		p.Varying = append(p.Varying, VaryStart)
	}
}

// varyOrder shuffles a file's order once, if nothing else would differ.
func (p *Repeats) varyOrder(s *State) {
	matters := s.settings.Model().Takes("order") && s.learner.batchSize() < s.data.train.Len()
	if matters && p.Varying == nil && p.base.settings.Order() == sim.Cyclic {
		p.base.settings = p.base.settings.set("order", sim.ShuffledOnce.String())
	}
	if p.base.drawsOrder() && (matters || p.Varying != nil) { // in a full batch it still decides how a sum rounds
		p.seed(VaryOrder)
	}
	if !matters {
		p.Varying = slices.DeleteFunc(p.Varying, func(what string) bool { return what == VaryOrder })
	}
}

// SameRuns reports whether run i of the two is the same, for any i.
func (p *Repeats) SameRuns(other *Repeats) bool {
	return p.base.Equal(other.base) && p.Limit == other.Limit && p.toLimit == other.toLimit && slices.Equal(p.Varying, other.Varying)
}

// Changing returns a sentence that says what differs between the runs. Something must.
func (p *Repeats) Changing() error {
	what := strings.Join(p.Varying, "-")
	if p.base.settings.builtin().Fixed {
		what = strings.Replace(what, VaryPoints, "split", 1)
	}
	return problem.New("repeats.changing." + what)
}

func (p *Repeats) seedOf(i int) uint32 { return uint32(p.base.settings.Seed()) + uint32(i) }

// Script returns that of run i.
func (p *Repeats) Script(i int) Script {
	script, seed := p.base, uint64(p.seedOf(i))
	for _, what := range p.seeded {
		script.settings = script.settings.set(what+"-seed", strconv.FormatUint(seed, 10))
	}
	if p.start.W != nil {
		script.settings, _ = script.settings.With("weights", WeightsJSON(p.randomStart(seed))) // they have a model's shape
	}
	return script
}

// randomStart draws each weight, and each bias that trains, from −1 to 1 in hundredths.
func (p *Repeats) randomStart(seed uint64) sim.Weights {
	random := rand.NewPCG(seed, weightsStream)
	draw := func(n int) []float64 {
		values := make([]float64, n)
		for i := range values {
			values[i] = float64(int(random.Uint64()%201)-100) / 100
		}
		return values
	}
	classes := len(p.start.B[0])
	start := sim.Weights{W: make([][][]float64, 1), B: [][]float64{draw(classes)}}
	for range p.start.W[0] {
		start.W[0] = append(start.W[0], draw(classes))
	}
	if p.base.settings.Convention().NoBias {
		clear(start.B[0])
	}
	return start
}

// Try trains run i, and returns how it ended and its last state.
func (p *Repeats) Try(i int, pace sim.Pace) (Trial, *State, error) {
	r, err := p.open(i, pace)
	if err != nil {
		return Trial{}, nil, err
	}
	if r.settings.Model().Perceptron {
		r.history.due = unknown // its endings need no history, which would cost more than its updates
	}
	r.limit = p.Limit
	if p.toLimit {
		err = r.Seek(p.Limit, pace)
	} else {
		_, err = r.Advance(p.Limit, pace)
	}
	if err != nil {
		return Trial{}, nil, err
	}
	trial, err := r.trial(p.seedOf(i), pace)
	return trial, r.State, err
}

// open returns run i at step 0. Points that do not vary are prepared, and proved separable or not, only once.
func (p *Repeats) open(i int, pace sim.Pace) (*Run, error) {
	script := p.Script(i)
	if slices.Contains(p.Varying, VaryPoints) {
		return New(script, pace)
	}
	if p.data == nil {
		data, err := newRunData(script, pace)
		if err != nil {
			return nil, err
		}
		p.data = data
	}
	return newOn(p.data, script, pace)
}

// TryAll trains every run on so many goroutines, which make no difference to the trials. Only the
// caller's own calls the pace.
func (p *Repeats) TryAll(workers int, pace sim.Pace) ([]Trial, error) {
	b := &batch{trials: make([]Trial, p.Count), failures: make([]error, p.Count)}
	var others sync.WaitGroup
	for range min(workers, p.Count) - 1 {
		own := *p
		own.data = nil
		others.Go(func() { b.work(&own, func(float64) bool { return !b.stopped.Load() }) })
	}
	follow := func(float64) bool {
		if !b.stopped.Load() && !pace.Continue(float64(b.done.Load())/float64(p.Count)) {
			b.stopped.Store(true)
		}
		return !b.stopped.Load()
	}
	b.work(p, follow)
	for b.done.Load() < min(b.begun.Load(), int64(p.Count)) && follow(0) {
		time.Sleep(time.Millisecond) // the others' last runs may be long, and must still be stoppable
	}
	others.Wait()
	if b.stopped.Load() {
		return nil, sim.ErrStopped
	}
	return b.trials, cmp.Or(b.failures...)
}

// batch is what the goroutines of TryAll share. Each run has its own place in the lists.
type batch struct {
	trials   []Trial
	failures []error

	begun, done     atomic.Int64
	stopped, failed atomic.Bool
}

func (b *batch) work(p *Repeats, pace sim.Pace) {
	for pace(0) && !b.failed.Load() {
		i := int(b.begun.Add(1)) - 1
		if i >= p.Count {
			return
		}
		b.trials[i], _, b.failures[i] = p.Try(i, pace)
		if b.failures[i] != nil {
			b.failed.Store(true)
		}
		b.done.Add(1)
	}
}
