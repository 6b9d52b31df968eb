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

	watch watch // only in a history
}

// Sample returns this step as an entry of a history.
func (s *State) Sample() Sample {
	plane, _ := s.CurrentPlane()
	return Sample{Counts: s.Counts(), Metrics: s.Metrics(), Plane: plane}
}

// History returns samples from step 0 to the furthest step reached: every step at first, unless
// the points are pictures, then ever fewer, a few thousand at most. Which steps are sampled depends only on the script.
func (r *Run) History() []Sample { return r.history.samples }

// history samples a run at gaps that grow with the step, so it never has to be thinned.
type history struct {
	samples []Sample
	due     int   // the step of the next sample
	stops   []int // the steps at which an ending was reached

	least int // gap
	dense int // while samples cost more than training, the gap is step/dense
	cheap int // the gap at which they cost a twentieth of it
}

const (
	finestHistory = 256       // the gap is never less than step/finestHistory
	denseWork     = 1_500_000 // may go on sampling every one of the first steps
	leastPictures = 25        // are learned between samples, each of which costs as much as hundreds
)

func newHistory(origin *State) history {
	points := origin.data.points.Len() + 20
	perUpdate := max(1, min(origin.learner.batchSize(), origin.data.train.Len()))
	sampleWork := min(quickWork, points*origin.learner.pointWork())
	least := 1
	if origin.data.train.HasPixels() && origin.settings.Model().EachClass() {
		least = max(1, leastPictures/perUpdate)
	}
	return history{
		least: least,
		dense: max(4, min(denseWork/sampleWork, finestHistory)),
		cheap: 1 + 8*sampleWork/origin.learner.pointWork()/perUpdate,
	}
}

func (h *history) add(s Sample) {
	h.samples = append(h.samples, s)
	if s.watch.ending != notEnding && s.watch.since == s.Updates {
		h.stops = append(h.stops, s.Updates)
	}
	h.schedule()
}

func (h *history) schedule() {
	h.due = 0
	if len(h.samples) > 0 {
		step := h.samples[len(h.samples)-1].Updates
		h.due = step + max(h.least, step/finestHistory, min(step/h.dense, h.cheap))
	}
}

// between returns the samples from one step up to, but not at, another.
func between(samples []Sample, from, to int) []Sample {
	index := func(step int) int {
		return sort.Search(len(samples), func(i int) bool { return samples[i].Updates >= step })
	}
	return samples[index(from):index(to)]
}

// stopFrom returns the first stop at or after a step, or unknown.
func (h *history) stopFrom(step int) int {
	if i := sort.SearchInts(h.stops, step); i < len(h.stops) {
		return h.stops[i]
	}
	return unknown
}

// forgetFrom drops the samples from a step on, leaving alone the slices that History has returned.
func (h *history) forgetFrom(step int) {
	h.samples = slices.Clip(between(h.samples, 0, step))
	h.stops = slices.Clip(h.stops[:sort.SearchInts(h.stops, step)])
	h.schedule()
}
