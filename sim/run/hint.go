package run

import (
	"slices"

	"perceptronlab/sim"
)

// Hint is something worth telling about a run besides its verdict.
type Hint string

// The hints.
const (
	NoHint       Hint = ""
	NoPoints     Hint = "no-points"      // there is nothing to train on
	OneClass     Hint = "one-class"      // every training point has the same label
	NoHardMargin Hint = "no-hard-margin" // the classes overlap, so the SVM needs the setting "c"
	NoUsefulLine Hint = "no-useful-line" // the SVM's optimum does no better than guessing
	Coinciding   Hint = "coinciding"     // points of different classes lie in the same place
	SignNetwork  Hint = "sign-network"   // no gradient reaches the hidden weights
	Overshoots   Hint = "overshoots"     // the steps have driven the loss far above its start
	Slow         Hint = "slow"           // a plane exists, and the perceptron is taking long to find it
	Stuck        Hint = "stuck"          // the fit is poor and the loss has stopped falling
	Overlap      Hint = "overlap"        // the mistakes that are left are those of classes that mix
	Learning     Hint = "learning"       // the budget ran out while the loss was falling
)

// Key returns the key of the hint's sentence in the message catalogues.
func (h Hint) Key() string { return "run.hint." + string(h) }

// HintKey is Key, worded for this run: rows of one class are a fair test of given weights.
func (s *State) HintKey(h Hint) string {
	if h == OneClass && s.settings.Given("weights") && s.settings.Model().Takes("weights") {
		return h.Key() + ".weights"
	}
	if h == Slow && s.data.multiclass {
		return h.Key() + ".classes"
	}
	return h.Key()
}

// earlyUpdates are the first after an edit, in which it is too soon to say how training goes.
const earlyUpdates = 1000

// Hint returns the first of the hints that applies.
func (r *Run) Hint() Hint {
	train, net, model := r.data.train, r.Network(), r.settings.Model()
	since, verdict := r.Step()-r.script.lastEditOf(r.State), r.Verdict()
	switch {
	case train.Len() == 0:
		return NoPoints
	case !r.data.points.Regression() && slices.Equal(train.Y[train.Outputs:], train.Y[:len(train.Y)-train.Outputs]):
		return OneClass
	case model.WidestMargin && !r.settings.Given("c") && r.provedInseparable():
		return NoHardMargin
	case r.SVM() != nil && r.data.errorOf(r.Metrics().Train) >= r.guess().error:
		return NoUsefulLine
	case verdict == NotSeparable && !model.Linear && !model.Multiclass:
		return Coinciding
	case net != nil && net.Activation.IsStep() && net.Layers() > 1:
		return SignNetwork
	case (verdict == Running || verdict == NotSeparable) && r.watch().overshoots:
		return Overshoots
	case verdict == Converged, verdict == Diverged, since < earlyUpdates && verdict != Limit:
		return NoHint
	case model.Linear && model.Perceptron && since >= 100 && r.provedSeparable(),
		model.Multiclass && since >= 100 && r.knownClassSeparation().Separable:
		return Slow
	case r.Stuck():
		return Stuck
	case net != nil && since >= earlyUpdates && r.overlaps(r.judgedFit()):
		return Overlap
	case r.outOfBudget() && r.falling():
		return Learning
	}
	return NoHint
}

// Stuck reports whether a network's loss has stopped falling at a fit that is not worth having.
func (r *Run) Stuck() bool { return r.watch().ending == flat && r.Verdict() == Limit }

// judgedFit returns the training fit that hints go by. It changes only as the run grows by a quarter
// or ends, so that they do not flicker while the fit swings.
func (r *Run) judgedFit() sim.Fit {
	if w := r.watch(); w.ending != notEnding {
		return r.sampleAt(w.since).Train
	}
	edit, since := r.script.lastEditOf(r.State), earlyUpdates
	for edit+since+since/4 <= r.Step() {
		since += since / 4
	}
	return r.sampleAt(edit + since).Train
}

// overlaps reports whether the classes mix, and a network's fit is as good as that allows.
func (s *State) overlaps(fit sim.Fit) bool {
	const leastMixing = 0.05
	if s.penalised() && s.data.errorOf(fit) <= clearGain { // so few may be all the penalty's doing
		return false
	}
	return !s.data.points.Regression() && fit.Errors > 0 && s.data.noiseFloor() >= leastMixing &&
		s.data.atNoiseFloor(s.data.errorOf(fit)) && s.worthHaving(fit)
}

func (s *State) penalised() bool { return s.Trainer().L1+s.Trainer().L2 > 0 }

// falling reports whether the later half of training has a lower loss than the quarter before it.
func (r *Run) falling() bool {
	edit := r.script.lastEditOf(r.State)
	length := r.Step() - edit
	earlier := between(r.history.samples, edit+length/4, edit+length/2)
	later := between(r.history.samples, edit+length/2, r.Step()+1)
	if r.settings.Model().Perceptron || len(earlier) == 0 || len(later) == 0 {
		return false
	}
	return r.data.spreadOf(later).goodLoss < r.data.spreadOf(earlier).goodLoss
}
