package run

import (
	"slices"
	"sort"

	"perceptronlab/sim"
)

// Sample is one entry of a run's history.
type Sample struct {
	sim.Counts
	Metrics
	Plane sim.Plane // the w and b being trained, in the file's units; none for a kernel or a network

	fits bool // see State.fits
}

// Sample returns this step as an entry of a history.
func (s *State) Sample() Sample {
	plane, _ := s.CurrentPlane()
	return Sample{Counts: s.Counts(), Metrics: s.Metrics(), Plane: plane, fits: s.fits()}
}

// History returns samples from step 0 to the furthest step reached: every step at first, then ever
// fewer, a few thousand at most. Which steps are sampled depends only on the script.
func (r *Run) History() []Sample { return r.history.samples }

// history samples a run at gaps that grow with the step, so it never has to be thinned.
type history struct {
	samples []Sample
	due     int // the step of the next sample

	dense int // while samples cost more than training, the gap is step/dense
	cheap int // the gap at which they cost a twentieth of it
}

const (
	finestHistory = 256       // the gap is never less than step/finestHistory
	denseWork     = 1_500_000 // may go on sampling every one of the first steps
)

func newHistory(origin *State) history {
	points := origin.data.points.Len() + 20
	perUpdate := max(1, min(origin.learner.batchSize(), origin.data.train.Len()))
	sampleWork := min(quickWork, points*origin.learner.pointWork())
	return history{
		dense: max(4, min(denseWork/sampleWork, finestHistory)),
		cheap: 1 + 8*sampleWork/origin.learner.pointWork()/perUpdate,
	}
}

func (h *history) add(s Sample) {
	h.samples = append(h.samples, s)
	h.schedule()
}

func (h *history) schedule() {
	h.due = 0
	if len(h.samples) > 0 {
		step := h.samples[len(h.samples)-1].Updates
		h.due = step + max(1, step/finestHistory, min(step/h.dense, h.cheap))
	}
}

// before returns the samples before a step.
func (h *history) before(step int) []Sample {
	return h.samples[:sort.Search(len(h.samples), func(i int) bool { return h.samples[i].Updates >= step })]
}

// forgetFrom drops the samples from a step on, leaving alone the slices that History has returned.
func (h *history) forgetFrom(step int) {
	h.samples = slices.Clip(h.before(step))
	h.schedule()
}
