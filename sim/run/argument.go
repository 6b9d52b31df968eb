package run

import (
	"slices"

	"perceptronlab/sim"
)

// leg is the start of a stretch of a run with one rate and one set of points, in which only
// updates move the weights.
type leg struct {
	step  int
	plane sim.Plane // in the learner's units
}

func (s *State) startLeg() {
	if s.settings.Model().Novikoff {
		s.leg = leg{s.Step(), s.Learner().Current()}
	}
}

// Argument is Novikoff's argument about the stretch of a run between two edits.
type Argument struct {
	sim.Squeeze
	From int // the step at which the stretch starts, with k = 0

	// Path has some of the stretch's steps in order, as far as it has been played. Path[Now] is the step on screen.
	Path []sim.Reach
	Now  int
}

// Argument applies a bound that holds to the stretch that the run is in. For a model that the
// theorem is not about it has no Path, and is that of a perceptron from zero with η = 1.
func (r *Run) Argument(bound sim.Novikoff) Argument {
	const mostSamples = 150
	if !r.settings.Model().Novikoff {
		return Argument{Squeeze: sim.Squeeze{Novikoff: bound, Rate: 1}}
	}
	a := Argument{Squeeze: sim.Squeeze{Novikoff: bound, Rate: r.settings.Float("rate")}, From: r.leg.step}
	a.Start = bound.Reach(0, r.leg.plane)
	past, future := between(r.History(), a.From+1, max(a.From+1, r.Step())), between(r.History(), r.Step()+1, r.legEnd())
	stride := 1 + (len(past)+len(future))/mostSamples
	add := func(samples []Sample) {
		for i, sample := range samples {
			if i%stride == 0 || i == len(samples)-1 {
				plane := r.data.fromFile(append(slices.Clip(sample.Plane.W), sample.Plane.B))
				a.Path = append(a.Path, bound.Reach(sample.Updates-a.From, plane))
			}
		}
	}
	if r.Step() > a.From {
		a.Path = append(a.Path, a.Start)
	}
	add(past)
	a.Now = len(a.Path)
	a.Path = append(a.Path, bound.Reach(r.Step()-a.From, r.Learner().Current()))
	add(future)
	return a
}

// legEnd returns the step at which the next leg starts.
func (r *Run) legEnd() int {
	for _, e := range r.script.edits[r.script.editsBy(r.Step()):] {
		if e.Kind != Forces {
			return e.Step
		}
	}
	return unknown
}
