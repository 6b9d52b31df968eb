package lab

import (
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// An update is told in three phases: pick, test and move; or forward, backward and step. The
// weights change in the last, so until then the run stays at the step before.
const (
	Phases    = 3
	LastPhase = Phases - 1
	PhaseTime = 1500 * time.Millisecond
)

// Phase says how much of an update has been told.
type Phase struct {
	Index      int     // from 0; LastPhase once the update is made
	Through    float64 // the share of this phase that has passed
	Explaining bool    // the update is being taken a phase at a time

	next *run.State // what the update leads to, while it is under way
}

// UnderWay reports whether the update being told has yet to change the weights.
func (p Phase) UnderWay() bool { return p.next != nil }

// Held returns the phase as [Place] and the setting "phase" count it.
func (p Phase) Held() int {
	if !p.UnderWay() {
		return 0
	}
	return p.Index + 1
}

// explanation is the telling of an update. The zero value has nothing left to tell.
type explanation struct {
	on     bool
	next   *run.State // until the last phase
	at     float64    // from 0 to Phases
	moving bool
}

// holding returns the explanation that waits at a phase of r's next update, if there is one.
func holding(r *run.Run, held int, pace sim.Pace) explanation {
	if held == 0 || r.Ended() {
		return explanation{}
	}
	next, ok := r.Next(pace)
	if !ok {
		return explanation{}
	}
	return explanation{on: true, next: next, at: float64(held - 1)}
}

func (e explanation) phase(reducedMotion bool) Phase {
	if !e.on {
		return Phase{Index: LastPhase, Through: 1}
	}
	p := Phase{Index: LastPhase, Through: 1, Explaining: true, next: e.next}
	if p.UnderWay() {
		p.Index = min(int(e.at), LastPhase-1)
	}
	if e.moving && !reducedMotion {
		p.Through = min(1, e.at-float64(p.Index))
	}
	return p
}

// ShowPhase stops at one phase of the update that is being told.
func (l *Lab) ShowPhase(index int) {
	updated := l.Moment().Updated().Step()
	if index == LastPhase {
		l.Hold(updated, 0)
	} else {
		l.Hold(updated-1, index+1)
	}
}

// Turn is a clicker's press. It steps, but at Explain speed by one phase, and there it waits.
func (l *Lab) Turn(by int) {
	if l.speed() != Explain {
		l.Step(by)
		return
	}
	l.Pause()
	l.task(func(pace sim.Pace) error {
		here := l.place()
		to := max(0, here.Step*Phases+here.Held+by)
		return l.seek(to/Phases, to%Phases, pace)
	})
}

// explainNext starts to tell the next update, and reports whether there is one.
func (l *Lab) explainNext(pace sim.Pace) bool {
	e := holding(l.run, 1, pace)
	e.moving = e.on
	l.explanation = e
	l.autosave.due = true
	return e.on
}

func (l *Lab) tickExplanation(elapsed time.Duration) {
	e := &l.explanation
	if !e.moving {
		return
	}
	before := int(e.at)
	e.at += elapsed.Seconds() / PhaseTime.Seconds()
	l.kit.UI.Invalidate()
	if int(e.at) != before {
		l.autosave.due = true
	}
	switch goal := l.playback.goal; {
	case e.next == nil && e.at >= Phases:
		*e = explanation{}
	case e.next == nil || l.work.Busy():
	case goal != nil && goal.Step == l.run.Step() && e.at >= float64(goal.Held):
		l.Hold(goal.Step, goal.Held)
	case e.at >= LastPhase:
		l.task(l.finishUpdate)
	}
}

// finishUpdate makes the update that is under way, and goes on to its last phase.
func (l *Lab) finishUpdate(pace sim.Pace) error {
	err := l.advance(run.Stint{Updates: 1}, pace)
	if err == nil {
		l.explanation = explanation{on: true, at: LastPhase, moving: true}
	}
	return err
}
