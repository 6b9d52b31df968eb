package run

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
)

// Advice says why a run has stalled, and what does better.
type Advice struct {
	Cause  Cause
	Offers []Offer // each has been tried, and helped
}

// Cause is why a run has stalled, where its verdict and its hint do not say.
type Cause string

// The causes. Those after Noise are known by the change that helped.
const (
	NoCause           Cause = ""
	CoincidingPoints  Cause = "coinciding"
	MixedClasses      Cause = "overlap"
	MixedAndPenalised Cause = "overlap-penalty"
	Noise             Cause = "noise"
	Penalty           Cause = "penalty"
	MuchDropout       Cause = "dropout"
	Vanishing         Cause = "vanishing"
	EqualStart        Cause = "equal-start"
	NoBend            Cause = "linear"
	DeadUnits         Cause = "dead-units"
	HighRate          Cause = "high-rate"
	LowRate           Cause = "low-rate"
	Unscaled          Cause = "scale"
	BadStart          Cause = "start"
	FewUnits          Cause = "few-units"
	LowCost           Cause = "low-c"
	WeakKernel        Cause = "kernel"
	Several           Cause = "several"     // only a whole other set-up helped
	Unexplained       Cause = "unexplained" // nothing did
)

// Key returns the key of the cause's sentence in the message catalogues.
func (c Cause) Key() string { return "run.cause." + string(c) }

// Offer is a script to train in place of one that has stalled.
type Offer struct {
	Name   string // in the message "label.offer.NAME"
	Script Script

	cause Cause // of the stall, if this helps
}

// Changes returns the settings in which the offer differs from a script, as pairs of name and value.
func (o Offer) Changes(from Script) (pairs []string) {
	was, now := from.withPointEditsOnly().settings, o.Script.settings
	for _, row := range table {
		value, given := now.Get(row.Name), was.Given(row.Name) || now.Given(row.Name)
		acts := o.Script.Applies(row.Name) || Script{settings: was, points: from.points}.Applies(row.Name)
		if given && acts && row.shapesRun() && value != "" && value != was.Get(row.Name) {
			was = was.set(row.Name, value)
			pairs = append(pairs, row.Name, value)
		}
	}
	return pairs
}

// Stall returns the step that Advise judges the run by, if it has stalled. That stays the same for
// as long as the stall lasts, and so does the advice.
func (r *Run) Stall() (step int, stalled bool) {
	hint, w := r.Hint(), r.watch()
	switch verdict := r.Verdict(); {
	case hint == NoPoints, hint == OneClass, verdict == Converged, r.applied < len(r.script.edits):
		return 0, false
	case verdict == Diverged, r.settings.Model().Solved, r.outOfBudget():
		return r.Step(), true
	case verdict == NotSeparable:
		return min(r.patience(), r.script.LastEditStep()+earlyUpdates), true
	case hint == Slow:
		return r.script.LastEditStep() + earlyUpdates, true
	}
	return w.since, w.ending == flat
}

// What trying one offer may cost.
const (
	trialWork  = 400_000_000
	firstRound = trialWork >> 6
)

// clearGain is how much lower an error, as in errorOf, must be to count as better.
const clearGain = 0.05

// Advise trains other set-ups off to the side, and returns those that help, with the cause that
// they point to. It is empty unless the run has stalled. The only error is sim.ErrStopped.
func (r *Run) Advise(pace sim.Pace) (Advice, error) {
	step, stalled := r.Stall()
	if !stalled {
		return Advice{}, nil
	}
	at, err := r.Peek(step, pace)
	if err != nil {
		return Advice{}, err
	}
	a := adviser{run: r, stall: at, usual: at.Metrics(), pace: pace, base: r.script.withPointEditsOnly()}
	a.base.settings = a.base.settings.Without("step", "epochs")
	switch model := r.settings.Model(); {
	case r.Verdict() == Diverged:
		a.adviseOnDivergence()
	case model.Network:
		a.adviseNetwork()
	case model.WidestMargin:
		a.adviseSVM()
	default:
		a.adviseOnline()
	}
	return a.Advice, a.err
}

// adviser gathers advice. After an error it tries nothing more.
type adviser struct {
	Advice
	run   *Run
	stall *State
	usual Metrics // of the stall
	base  Script  // the run's, to train afresh
	pace  sim.Pace
	err   error
}

// change returns the offer to change some settings, given as pairs of name and value.
func (a *adviser) change(name string, cause Cause, pairs ...string) Offer {
	script := a.base
	for i := 0; i < len(pairs); i += 2 {
		next, err := script.Change(pairs[i], pairs[i+1])
		if err != nil { // out of range
			return Offer{name, a.base, cause}
		}
		script = next
	}
	return Offer{name, script, cause}
}

// standardise is no change for pictures: their pixels share one scale, and the blank ones would become ink.
func (a *adviser) standardise() Offer {
	if a.base.settings.Pictures() {
		return Offer{Script: a.base}
	}
	return a.change("scale", Unscaled, "scale", "standard")
}

func (a *adviser) timesRate(name string, cause Cause, factor float64) Offer {
	return a.change(name, cause, "rate", strconv.FormatFloat(a.stall.settings.Float("rate")*factor, 'g', 6, 64))
}

// first takes the first of the offers whose trial helps, and reports whether there was one.
func (a *adviser) first(helps func(trial *Run) bool, offers ...Offer) bool {
	for _, offer := range offers {
		if a.err != nil || !a.isNew(offer.Script) || a.tooSlow(offer.Script) {
			continue
		}
		helped, err := a.try(offer.Script, helps)
		if errors.Is(err, sim.ErrStopped) || !a.pace.Continue(0) {
			a.err = sim.ErrStopped
		} else if helped {
			if len(a.Offers) == 0 {
				a.Cause = offer.cause
			}
			a.Offers = append(a.Offers, offer)
			return true
		}
	}
	return false
}

// try trains a script, for twice as long each round, until it ends or has helped in two rounds running.
func (a *adviser) try(script Script, helps func(trial *Run) bool) (helped bool, err error) {
	trial, err := New(script, a.pace)
	if err != nil {
		return false, err
	}
	for start, work := trial.work, firstRound; work <= trialWork; work *= 2 {
		stop, err := trial.play(goal{step: MaxStep, work: start + work}, a.pace)
		if err != nil || trial.diverged {
			return false, err
		}
		helpedBefore := helped
		helped = helps(trial)
		if stop || helped && helpedBefore {
			break
		}
	}
	return helped, nil
}

// tooSlow reports whether a script's model reads every point at each update, and they are so many
// that one update would hold up a frame.
func (a *adviser) tooSlow(script Script) bool {
	const mostNumbers = 4 << 20
	model, d := script.settings.Model().Name, a.stall.data.train
	return (model == Pocket || model == Kernel) && d.Len()*d.Dim > mostNumbers
}

// isNew reports whether a script trains unlike the run, and unlike what has been offered.
func (a *adviser) isNew(script Script) bool {
	alike := func(other Offer) bool {
		return !slices.ContainsFunc(table, func(row Setting) bool {
			return row.shapesRun() && script.settings.Get(row.Name) != other.Script.settings.Get(row.Name)
		})
	}
	return !alike(Offer{Script: a.base}) && !slices.ContainsFunc(a.Offers, alike)
}

// fitsBetter reports whether a trial fits clearly better than the stalled run.
func (a *adviser) fitsBetter(trial *Run) bool {
	was := min(a.stall.data.errorOf(a.usual.Train), a.stall.guess().error)
	return trial.data.errorOf(trial.Metrics().Train) < was-clearGain
}

// predictsBetter is fitsBetter where a closer fit may only be noise learned by heart, so that the
// held-out points must bear it out.
func (a *adviser) predictsBetter(trial *Run) bool {
	was, now := a.stall.data.errorOf(a.usual.Test), trial.data.errorOf(trial.Metrics().Test)
	return a.fitsBetter(trial) && now < min(was/2, was-clearGain)
}

// keepsBetterLine reports whether a trial makes fewer mistakes than the stalled run, and than guessing.
func (a *adviser) keepsBetterLine(trial *Run) bool {
	return trial.Metrics().Train.Mistakes < a.usual.Train.Mistakes && beatsGuessing(trial)
}

func converges(trial *Run) bool { return trial.Verdict() == Converged }

func beatsGuessing(trial *Run) bool {
	return trial.data.errorOf(trial.Metrics().Train) < trial.guess().error
}

func (a *adviser) adviseOnDivergence() {
	offers := []Offer{
		a.timesRate("slower", NoCause, 0.1), a.timesRate("slower", NoCause, 0.01),
		a.change("slower", NoCause, "rate", a.base.settings.Without("rate").Get("rate")),
		a.standardise(), a.change("no-penalty", Penalty, "l1", "0", "l2", "0"),
	}
	if a.stall.Network() != nil {
		offers = append(offers, Offer{"setup", a.base.Suggested(), NoCause})
	}
	a.first(beatsGuessing, offers...)
}

func (a *adviser) adviseNetwork() {
	if a.swings() { // it may have stopped on a lucky step
		later := slices.SortedStableFunc(slices.Values(a.laterHalf()), func(p, q Sample) int { return cmp.Compare(p.Train.Loss, q.Train.Loss) })
		a.usual = later[len(later)/2].Metrics
	}
	s, fit := a.stall, a.usual.Train
	wrong := s.data.errorOf(fit)
	noisy := wrong > 0 && s.data.atNoiseFloor(wrong) && s.worthHaving(fit)
	helps := a.fitsBetter
	if noisy {
		helps = a.predictsBetter
	}
	if wrong > clearGain && (!noisy || s.data.test.Len() > 0) {
		a.first(helps, a.networkChanges()...)
		a.first(helps, Offer{"setup", a.base.Suggested(), Several})
	}
	if len(a.Offers) > 0 || a.err != nil {
		return
	}
	var coincide bool
	coincide, a.err = s.data.coincide(a.pace)
	switch {
	case s.overlaps(fit) && s.penalised():
		a.Cause = MixedAndPenalised
	case s.overlaps(fit):
		a.Cause = MixedClasses
	case noisy && s.data.points.Regression():
		a.Cause = Noise
	case coincide && fit.Mistakes > 0:
		a.Cause = CoincidingPoints
	case wrong <= clearGain && s.penalised():
		a.Cause = Penalty // it keeps the loss up, though the fit is good
	case a.run.Stuck():
		a.Cause = Unexplained
	}
}

// networkChanges returns the single changes that may free a network, those with the plainest cause first.
func (a *adviser) networkChanges() []Offer {
	net, settings := a.stall.Network(), a.stall.settings
	offers := []Offer{a.change("no-penalty", Penalty, "l1", "0", "l2", "0"), a.change("no-dropout", MuchDropout, "dropout", "0")}
	if init := settings.Get("init"); init == sim.InitZero.String() || init == sim.InitEqual.String() {
		offers = append(offers, a.change("random", EqualStart, "init", sim.InitRandom.String()))
	}
	var layers []sim.LayerHealth
	layers, a.err = net.Health(sample(a.stall.data.train, 1000), a.pace)
	slower, dead := a.timesRate("slower", HighRate, 0.1), hasDeadUnits(layers)
	switch {
	case net.Layers() == 1:
		return append(offers, slower, a.timesRate("faster", LowRate, 10), a.change("units", NoBend, "hidden", "8"))
	case net.Activation.IsStep():
		return append(offers, a.change("tanh", NoCause, "activation", sim.Tanh.String()))
	case net.Activation == sim.Identity:
		offers = append(offers, a.change("tanh", NoBend, "activation", sim.Tanh.String()))
	case dead:
		slower.cause = DeadUnits
	case layers[0].Gradient < layers[len(layers)-1].Gradient/100 && !net.Normalised():
		offers = append(offers, a.change("norm", Vanishing, "norm", NormBatch, "batch", normBatch))
	}
	if a.run.outOfBudget() {
		offers = append(offers, a.timesRate("faster", LowRate, 10))
	}
	if dead || a.swings() {
		offers = append(offers, slower)
	}
	if dead {
		offers = append(offers, a.change("leaky", DeadUnits, "activation", sim.LeakyReLU.String()))
	}
	for next := range uint32(2) {
		if script, err := a.base.WithStart(strconv.FormatUint(uint64(uint32(settings.Seed())+1+next), 10)); err == nil {
			offers = append(offers, Offer{"seed", script, BadStart})
		}
	}
	var wider []string
	for _, units := range settings.Ints("hidden") {
		wider = append(wider, strconv.Itoa(min(MaxUnits, max(8, 3*units))))
	}
	return append(offers, a.change("units", FewUnits, "hidden", strings.Join(wider, ",")), a.standardise())
}

// swings reports whether the loss leaps about, or is above that of guessing, as with too large a rate.
func (a *adviser) swings() bool {
	later, guess := a.stall.data.spreadOf(a.laterHalf()), a.stall.guess().loss
	return later.usualLoss-later.goodLoss > flatLoss*guess || later.usualLoss > 1.02*guess
}

// laterHalf returns the samples of the later half of the way from the last edit to the stall.
func (a *adviser) laterHalf() []Sample {
	edit, step := a.run.script.LastEditStep(), a.stall.Step()
	return between(a.run.history.samples, (edit+step)/2, step+1)
}

// hasDeadUnits reports whether half or more of some layer's units pass no gradient.
func hasDeadUnits(layers []sim.LayerHealth) bool {
	return slices.ContainsFunc(layers, func(layer sim.LayerHealth) bool {
		alive := len(slices.DeleteFunc(slices.Clone(layer.Dead), func(dead bool) bool { return dead }))
		return len(layer.Dead) > 0 && 2*alive <= len(layer.Dead)
	})
}

func (a *adviser) adviseSVM() {
	switch settings := a.stall.settings; a.run.Hint() {
	case NoHardMargin:
		if a.first(beatsGuessing, a.change("soft", NoCause, "c", "1")) {
			return
		}
	case NoUsefulLine:
		if a.first(beatsGuessing, a.change("harder", LowCost, "c", formatNumber(max(1, 100*settings.Float("c"))))) {
			return
		}
	default:
		return
	}
	a.offerCurves()
}

// adviseOnline advises the other models.
func (a *adviser) adviseOnline() {
	switch model := a.stall.settings.Model(); {
	case a.run.Hint() == Coinciding:
		a.first(a.fitsBetter, Offer{"network", a.base.Suggested(), NoCause})
	case model.Multiclass && a.run.Hint() != Slow:
		a.first(a.fitsBetter, Offer{"network", a.base.Suggested(), NoCause})
	case !model.Linear && !model.Multiclass:
		a.first(converges, a.change("rbf", WeakKernel, "kernel", "rbf"), a.standardise())
	case a.run.Verdict() == NotSeparable:
		if a.stall.data.convention.NoBias {
			a.first(a.fitsBetter, a.change("bias", NoCause, "biases", ""))
		}
		if model.NeedsSeparable {
			a.first(a.keepsBetterLine, a.change(Pocket, NoCause, "model", Pocket))
		}
		a.offerCurves()
	case model.Solved, a.run.Verdict() == Levelled: // it is where it was going
	case model.Perceptron:
		a.first(a.convergesSooner, a.standardise())
	default:
		a.first(converges, a.timesRate("faster", LowRate, 10), a.standardise())
	}
}

// offerCurves offers the models whose boundary can bend.
func (a *adviser) offerCurves() {
	a.first(converges, a.change(Kernel, NoCause, "model", Kernel))
	a.first(a.fitsBetter, Offer{"network", a.base.Suggested(), NoCause})
}

// convergesSooner reports whether a trial converges in half the updates that the run needs, or fewer.
func (a *adviser) convergesSooner(trial *Run) bool {
	if !converges(trial) {
		return false
	}
	var own *State
	own, a.err = a.run.Peek(a.run.script.LastEditStep()+2*trial.Step(), a.pace)
	return a.err == nil && own.outcome != sim.Converged
}
