package run

import (
	"perceptronlab/sim"
)

// What it takes to count as solved. It is less than converging, which noisy points never do.
const (
	SolvedAccuracy = 0.95 // of the training points are right
	SolvedVariance = 0.05 // of a regression's variance is left
)

// Solved reports whether the model has learned its training points, give or take their noise.
func (s *State) Solved() bool {
	fit := s.Metrics().Train
	if s.data.points.Regression() {
		return fit.Points > 0 && fit.Loss <= SolvedVariance*s.data.constantLoss()
	}
	return fit.Points > 0 && fit.Accuracy() >= SolvedAccuracy
}

// FitShare returns the share of the training points that are right or, in regression, of their
// variance that is explained.
func (s *State) FitShare() float64 { return max(0, 1-s.data.errorOf(s.Metrics().Train)) }

// Unseeded returns the set-up to try with other seeds: the script with no seed, cap or hand-set
// weights. Points that have been edited stay as they are.
func (r *Run) Unseeded() Script {
	script := r.script.withPointEditsOnly()
	if script.HasEditedPoints() {
		script = script.withPointsOf(script)
	}
	hidden := script.settings.Get("hidden")
	script.settings = script.settings.Without("seed", "weights", "epochs", "step")
	if script.settings.Get("hidden") != hidden {
		script.settings = script.settings.set("hidden", hidden)
	}
	return script
}

// SeedMatters reports whether the Unseeded set-up trains differently from each seed: from other
// weights, in another order or on other points.
func (r *Run) SeedMatters() bool {
	settings, n := r.Unseeded().settings, r.data.train.Len()
	_, given := settings.Start()
	sameStart := given || settings.Get("init") == sim.InitZero.String() || settings.Get("init") == sim.InitEqual.String()
	sameOrder := !settings.Order().IsRandom() || r.learner.batchSize() >= n
	samePoints := settings.Given("points-seed") || settings.builtin().Fixed && r.data.test.Len() == 0
	return !sameStart || !sameOrder || !samePoints
}

// Try trains a script until it stops by itself or has made so many updates.
func Try(script Script, updates int, pace sim.Pace) (*Run, error) {
	r, err := New(script, pace)
	if err == nil {
		_, err = r.Advance(updates, pace)
	}
	return r, err
}
