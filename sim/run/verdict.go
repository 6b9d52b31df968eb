package run

import "perceptronlab/sim"

// Verdict is how a run stands at a step.
type Verdict string

// The verdicts.
const (
	Running      Verdict = "running"
	Converged    Verdict = "converged"     // no training point is a mistake
	Levelled     Verdict = "levelled"      // the loss has stopped improving, at a fit worth having
	NotSeparable Verdict = "not-separable" // proved from the points; updates may still follow
	Limit        Verdict = "limit"         // a cap was reached, which proves nothing, or the run is Stuck
	Diverged     Verdict = "diverged"      // this is the last good step
)

// Verdict returns how the run stands. On points too many to prove anything about quickly, it
// says NotSeparable only once Finish, Result or Separation has been called.
func (r *Run) Verdict() Verdict {
	switch w := r.watch(); {
	case r.data.train.Len() == 0:
		return Running
	case r.diverged && r.Ended():
		return Diverged
	case r.outcome == sim.Converged, r.fits(), w.ending == fitted && w.since == r.Step():
		return Converged
	case r.provedHopeless():
		return NotSeparable
	case w.ending == flat && r.worthHaving(r.sampleAt(w.since).Train):
		return Levelled
	case w.ending == flat, r.Ended(), r.Step() >= r.limit, r.outOfBudget():
		return Limit
	}
	return Running
}

// watch returns what has been made of the history up to this step.
func (r *Run) watch() watch {
	if w := r.sampleAt(r.Step()).watch; w.edits == r.applied {
		return w
	}
	return watch{}
}

// sampleAt returns the last sample at or before a step.
func (r *Run) sampleAt(step int) Sample {
	samples := between(r.history.samples, 0, step+1)
	if len(samples) == 0 {
		return Sample{}
	}
	return samples[len(samples)-1]
}

// outOfBudget reports whether this is the step at which the run gives up undecided.
func (r *Run) outOfBudget() bool {
	w := r.watch()
	return w.ending == spent && w.since == r.Step() && !r.settings.Given("epochs")
}

// The errors, as in errorOf, of a good fit, whatever the noise.
const (
	goodClasses    = 0.1
	goodRegression = 0.2
)

// worthHaving reports whether a network's fit beats guessing, and is either good or as good as the
// noise in the points allows.
func (s *State) worthHaving(fit sim.Fit) bool {
	good := goodClasses
	if s.data.points.Regression() {
		good = goodRegression
	}
	wrong, guess := s.data.errorOf(fit), s.guess()
	beatsGuessing := wrong <= guess.error/2 || wrong < guess.error && fit.Loss <= 0.9*guess.loss
	return beatsGuessing && (wrong <= good || s.data.atNoiseFloor(wrong))
}

// hopeless reports whether the model can never get every training point right: a Linear one where
// the classes' hulls meet, the multiclass perceptron where no planes rank them rightly, and any other
// where points of different classes coincide.
func (s *State) hopeless(pace sim.Pace) (bool, error) {
	if s.settings.Model().Multiclass {
		proof, err := s.ClassSeparation(pace)
		return proof.Inseparable, err
	}
	if !s.settings.Model().Linear {
		return s.data.coincide(pace)
	}
	if !s.Provable() {
		return false, nil
	}
	proof, err := s.Separation(pace)
	return err == nil && !proof.Separable, err
}

// provedHopeless is hopeless as far as is known. A network has a use for such points, so it never is.
func (s *State) provedHopeless() bool {
	if s.settings.Model().Linear {
		return s.provedInseparable()
	}
	if s.settings.Model().Multiclass {
		return s.knownClassSeparation().Inseparable
	}
	return s.Network() == nil && s.data.provedCoinciding()
}

// The losses below which a model that could always do a little better counts as converged.
const (
	fittedEntropy  = 0.02  // the right class gets about 98%
	fittedSquares  = 0.002 // a sigmoid output is within about 0.06
	fittedVariance = 0.001 // the share of a regression's variance that is left
)

// fits reports whether a model other than a perceptron has converged.
func (s *State) fits() bool {
	return !s.settings.Model().Perceptron && !s.IsEstimated() && s.isCloseFit(s.Metrics().Train)
}

func (s *State) isCloseFit(fit sim.Fit) bool {
	switch net := s.Network(); {
	case fit.Points == 0 || fit.Mistakes > 0:
		return false
	case s.data.points.Regression():
		return fit.Loss <= fittedVariance*s.data.constantLoss()
	case net != nil && net.Loss == sim.SquaredSigmoid:
		return fit.Loss <= fittedSquares
	}
	return fit.Loss <= s.settings.Model().FittedLoss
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

// patience returns the step at which a model gives up, if it is hopeless.
func (r *Run) patience() int {
	model := r.settings.Model()
	if r.settings.Given("epochs") || model.Patience == (Patience{}) {
		return unknown
	}
	batches := 1 + (r.data.train.Len()-1)/r.learner.batchSize()
	return r.script.LastEditStep() + max(model.Patience.Least, model.Patience.PerPoint*batches)
}
