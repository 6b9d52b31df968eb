package run

import (
	"slices"

	"perceptronlab/sim"
)

// Verdict is how a run stands at a step.
type Verdict string

// The verdicts.
const (
	Running      Verdict = "running"
	Converged    Verdict = "converged"     // no training point is a mistake
	NotSeparable Verdict = "not-separable" // proved from the points; updates may still follow
	Limit        Verdict = "limit"         // a cap was reached, which proves nothing
	Diverged     Verdict = "diverged"      // this is the last good step
)

// Verdict returns how the run stands. On points too many to prove anything about quickly, it
// says NotSeparable only once Separation has been called.
func (r *Run) Verdict() Verdict {
	capped := r.limit != unknown && r.script.settings.Given("step") || r.settings.Given("epochs")
	switch {
	case r.data.train.Len() == 0:
		return Running
	case r.diverged && r.Ended():
		return Diverged
	case r.outcome == sim.Converged, r.fits() && (!capped || r.settings.Model().Solved):
		return Converged
	case r.settings.Model().Linear && r.provedInseparable():
		return NotSeparable
	case r.Ended() || r.Step() >= r.limit:
		return Limit
	}
	return Running
}

// The losses below which a model that could always do a little better counts as converged.
const (
	fittedEntropy  = 0.02  // the right class gets about 98%
	fittedSquares  = 0.002 // a sigmoid output is within about 0.06
	fittedVariance = 0.001 // the share of a regression's variance that is left
)

// fits reports whether a model other than a perceptron has converged.
func (s *State) fits() bool {
	model := s.settings.Model()
	if model.Perceptron {
		return false
	}
	fit := s.Metrics().Train
	switch net := s.Network(); {
	case fit.Points == 0 || fit.Mistakes > 0 || fit.Estimated:
		return false
	case s.data.points.Regression():
		return fit.Loss <= fittedVariance*s.data.constantLoss()
	case net != nil && net.Loss == sim.SquaredSigmoid:
		return fit.Loss <= fittedSquares
	}
	return fit.Loss <= model.FittedLoss
}

// constantLoss returns the squared loss of always predicting the targets' mean. Where they do not
// vary it is as if they were standardised.
func (data *runData) constantLoss() float64 {
	if data.baseline == 0 {
		targets, _ := sim.Standardise(sim.Data{Dim: data.train.Outputs, X: data.train.Y}, nil)
		for _, spread := range targets.Spread {
			data.baseline += float64(spread*spread) / 2
		}
	}
	return data.baseline
}

// patience returns the step at which a linear model gives up, if no plane separates the points.
func (r *Run) patience() int {
	model := r.settings.Model()
	if r.settings.Given("epochs") || model.Patience == (Patience{}) {
		return unknown
	}
	return r.script.LastEditStep() + max(model.Patience.Least, model.Patience.PerPoint*r.data.train.Len())
}

// Hint is something worth telling about a run besides its verdict.
type Hint string

// The hints.
const (
	NoHint       Hint = ""
	NoPoints     Hint = "no-points"      // there is nothing to train on
	OneClass     Hint = "one-class"      // every training point has the same label
	NoHardMargin Hint = "no-hard-margin" // the classes overlap, so the SVM needs the setting "c"
	SignNetwork  Hint = "sign-network"   // no gradient reaches the hidden weights
	Slow         Hint = "slow"           // a plane exists, and standardising may find it sooner
	Stuck        Hint = "stuck"          // the fit is poor and the loss has stopped falling
)

// Key returns the key of the hint's sentence in the message catalogues.
func (h Hint) Key() string { return "run.hint." + string(h) }

// patientUpdates is the least that a run is given before it is called slow or stuck.
const patientUpdates = 1000

// Hint returns the first of the hints that applies.
func (r *Run) Hint() Hint {
	train, net, since := r.data.train, r.Network(), r.Step()-r.script.LastEditStep()
	switch {
	case train.Len() == 0:
		return NoPoints
	case !r.data.points.Regression() && slices.Equal(train.Y[train.Outputs:], train.Y[:len(train.Y)-train.Outputs]):
		return OneClass
	case r.settings.Model().Solved && !r.settings.Given("c") && r.provedInseparable():
		return NoHardMargin
	case net != nil && net.Activation.IsStep() && net.Layers() > 1:
		return SignNetwork
	case since < patientUpdates && r.Verdict() != Limit:
		return NoHint
	case r.settings.Model().Linear && r.settings.Model().Perceptron && r.outcome != sim.Converged && since >= 100 && r.provedSeparable():
		return Slow
	case net != nil && since >= patientUpdates && r.stuck():
		return Stuck
	}
	return NoHint
}

// stuck reports whether a network fits poorly, and the later half of its training since the last
// edit has gained next to nothing on the earlier half.
func (r *Run) stuck() bool {
	fit := r.Metrics().Train
	poor := fit.Accuracy() < 0.9
	if r.data.points.Regression() {
		poor = fit.Loss > 0.3*r.data.constantLoss()
	}
	edit := r.script.LastEditStep()
	start, middle := len(r.history.before(edit)), len(r.history.before((edit+r.Step())/2))
	samples := r.history.before(r.Step() + 1)
	if !poor || start == middle || middle == len(samples) || r.Counts().Epochs-samples[start].Epochs < 20 {
		return false
	}
	least := func(samples []Sample) float64 {
		loss := samples[0].Train.Loss
		for _, s := range samples {
			loss = min(loss, s.Train.Loss)
		}
		return loss
	}
	return least(samples[middle:]) > 0.97*least(samples[start:middle])
}
