package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// traces holds every number of the update that the card and the diagram tell.
type traces struct {
	trace work.Lazy[traceKey, *sim.Trace]

	// The state last asked about, from which the next update is traced with no replay.
	previous       *run.State
	previousScript run.Script
}

type traceKey struct {
	state    *run.State
	underWay bool
}

// trace returns the numbers of the update, or nil if there is none or they are still being worked out.
func (s *Set) trace(m lab.Moment) *sim.Trace {
	t, find := &s.traces, m.LastTrace
	switch {
	case m.Phase.UnderWay():
		find = m.NextTrace
	case t.previous != nil && t.previous.Step()+1 == m.Step() && t.previousScript.Equal(m.Script()):
		find = t.previous.NextTrace
	}
	t.previous, t.previousScript = m.State, m.Script()
	trace, _ := t.trace.Get(s.Work, traceKey{m.State, m.Phase.UnderWay()}, find)
	return trace
}

func (s *Set) tracedSample(trace *sim.Trace) int { return min(s.sample, len(trace.Samples)-1) }
