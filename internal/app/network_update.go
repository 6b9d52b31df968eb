package app

import (
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

type updateState struct {
	trace  lazy[*run.State, *sim.Trace]
	sample int // which of a batch is followed
}

// lastTrace returns the numbers of the last update, or of an earlier one while those are worked out.
func (a *App) lastTrace() (trace *sim.Trace, fresh bool) {
	return a.network.update.trace.get(a, a.run.State, a.run.LastTrace)
}

func (a *App) tracedSample(trace *sim.Trace) int {
	return min(a.network.update.sample, len(trace.Samples)-1)
}
