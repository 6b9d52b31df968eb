package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// ending is the reason for which a run stops by itself, though more updates could follow.
type ending uint8

const (
	notEnding ending = iota
	fitted           // the model fits
	flat             // the loss has stopped falling
	spent            // the run has had its budget
)

// A run's budget, from its last edit. A perceptron is held to the work alone.
const (
	budgetWork    = 5_000_000_000
	budgetUpdates = 1_000_000
	budgetEpochs  = 1000 // if they are more updates
)

// The least training, from the last edit, before a loss may be called flat.
const (
	patientUpdates = 10_000
	patientEpochs  = 50
	patientTime    = 1000 // updates × rate: a small rate crosses the same plateau in more updates
)

// A loss is flat if the later half of training has gained no more than this on the stretch from an
// eighth to a quarter of the way. The sweep in sweep_test.go measures how often that misleads.
const (
	flatLoss  = 0.01 // of the loss of guessing
	smallLoss = 0.04 // of the loss itself, where that is small
	flatError = 0.01 // this and the next two are errors, as in errorOf
	closeFit  = 0.2  // below which more is allowed, the longer the run
	nearBest  = 0.02 // how far the run may stop above the least that it has met
)

// A loss that creeps or swings may yet find a way down, so it must be all but still to count as
// flat before so many updates. A network that cannot bend has no plateaus to cross.
const (
	matureUpdates       = 200_000
	matureLinearUpdates = 20_000
)

// watch is what has been made of a history, from its last edit up to one sample. Each sample has its
// own, worked out from the one before, so that endings depend on the script alone.
type watch struct {
	edits int // that have been made
	first int // the index of the first sample since

	ending ending
	since  int // the step at which the ending was reached

	hasFitted, hasSpent bool
	overshoots          bool

	due   int   // the step of the next test for flatness
	level level // what the last test found
}

// level describes the later half of training.
type level struct {
	flat        bool
	loss, error float64 // on a good step
}

// watchAfter returns the watch for this state's sample, which follows those given.
func (s *State) watchAfter(samples []Sample, sample Sample, edit int) watch {
	var w watch
	if len(samples) > 0 {
		w = samples[len(samples)-1].watch
	}
	if len(samples) == 0 || w.edits != s.applied {
		w = watch{edits: s.applied, first: len(samples), due: edit + s.leastPatience()}
	}
	step := s.Step()
	if w.first < len(samples) && s.settings.Model().Descends() {
		w.overshoots = s.overshoots(sample.Train.Loss, samples[w.first].Train.Loss, w.overshoots)
	}
	if w.hasFitted {
		return w
	}
	if (s.Network() != nil || s.settings.Model().Levels) && step >= w.due && sample.Epochs-samples[w.first].Epochs >= patientEpochs {
		w.level = s.levelOf(samples[w.first:], edit)
		if w.ending == flat && s.leaves(between(samples, w.since, unknown)) {
			w.ending = notEnding
			w.level = level{}
		}
		w.due = step + (step-edit)/8
	}
	next := notEnding
	switch fit := sample.Train; {
	case step > 0 && s.fits():
		next = fitted
		w.hasFitted = true
	case w.ending == flat:
		next = flat
	case w.level.flat && fit.Loss <= w.level.loss && s.data.errorOf(fit) <= w.level.error:
		next = flat // on a good step, since a loss that is flat may still swing
	case !w.hasSpent && s.hasSpent(edit):
		next = spent
	}
	if next != w.ending {
		w.ending = next
		w.since = step
	}
	w.hasSpent = w.hasSpent || next == spent
	return w
}

// overshoots reports whether a loss is far above both its start and that of guessing. One that already was
// must come back down to them, so that the answer holds still while it swings.
func (s *State) overshoots(loss, start float64, already bool) bool {
	factor := 100.0
	if already {
		factor = 1
	}
	return loss > factor*start && loss > factor*s.guess().loss
}

// leastPatience returns how many updates must follow an edit before the loss may be called flat.
func (s *State) leastPatience() int {
	rate := s.settings.Float("rate")
	if t := s.Trainer(); t != nil && t.Optimiser != sim.SGD {
		rate *= 10 // momentum adds up about ten gradients, and Adam moves as fast
	}
	return int(max(patientUpdates, min(patientTime/rate, MaxStep)))
}

func (s *State) hasSpent(edit int) bool {
	if s.trained >= budgetWork {
		return true
	}
	updates := s.Step() - edit
	if updates < budgetUpdates || s.settings.Model().Perceptron {
		return false
	}
	return updates >= budgetEpochs*(1+(s.data.train.Len()-1)/s.learner.batchSize())
}

// levelOf compares the later half of the samples since an edit with an earlier stretch.
func (s *State) levelOf(samples []Sample, edit int) level {
	length := s.Step() - edit
	earlier, later := between(samples, edit+length/8, edit+length/4), between(samples, edit+length/2, s.Step())
	if len(earlier) == 0 || len(later) == 0 {
		return level{}
	}
	was, now := s.data.spreadOf(earlier), s.data.spreadOf(later)
	gain, swing := was.goodLoss-now.goodLoss, now.usualLoss-now.goodLoss
	lossAllowed, errorAllowed, maturity := flatLoss*s.guess().loss, flatError, s.maturity(length)
	switch {
	case maturity < 1: // only a loss that is all but still
		gain = max(math.Abs(gain), swing)
		lossAllowed = min(lossAllowed, smallLoss*now.goodLoss) * maturity * maturity
	case now.goodError == 0: // it may be on its way to converging
		lossAllowed = min(lossAllowed, smallLoss*now.goodLoss)
	case now.goodError < closeFit: // there is little left to gain
		lossAllowed *= min(maturity, 5)
		errorAllowed *= min(maturity, 2.5)
	}
	if gain > lossAllowed || was.goodError-now.goodError > errorAllowed {
		return level{}
	}
	found := level{flat: true, loss: now.usualLoss, error: now.goodError}
	for _, sample := range between(samples, edit+length/8, s.Step()) {
		found.error = min(found.error, s.data.errorOf(sample.Train)+nearBest)
	}
	return found
}

// leaves reports whether the samples from a flat ending on have found a clearly better fit after all.
func (s *State) leaves(samples []Sample) bool {
	was, now := samples[0].Train, s.data.spreadOf(samples[len(samples)*3/4:])
	return now.goodError < s.data.errorOf(was)-nearBest || now.goodLoss < was.Loss-float64(clearGain*s.guess().loss)
}

// maturity returns the share that a network has had of the training that makes it mature.
func (s *State) maturity(updates int) float64 {
	mature := matureUpdates
	if net := s.Network(); net == nil || net.Layers() == 1 || net.Activation == sim.Identity {
		mature = matureLinearUpdates
	}
	return max(float64(updates)/float64(mature), float64(s.trained)/(budgetWork/2))
}

// spread sums up some samples. What is good is their lower quartile, and what is usual their median.
type spread struct{ goodLoss, usualLoss, goodError float64 }

func (data *runData) spreadOf(samples []Sample) spread {
	losses, errors := make([]float64, len(samples)), make([]float64, len(samples))
	for i := range samples {
		losses[i] = samples[i].Train.Loss
		errors[i] = data.errorOf(samples[i].Train)
	}
	slices.Sort(losses)
	slices.Sort(errors)
	return spread{losses[len(samples)/4], losses[len(samples)/2], errors[len(samples)/4]}
}
