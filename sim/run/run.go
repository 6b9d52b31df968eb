package run

import (
	"errors"
	"math"
	"slices"

	"perceptronlab/sim"
)

// Run is a script's timeline and a place on it. It is for one goroutine at a time.
//
// Whatever takes a Pace works on a copy and replaces State only as it returns, so the run may be
// read, though not moved, while that Pace is suspended. Work that is stopped returns sim.ErrStopped
// and leaves the run at the step it had reached or, from the middle of an update, at the last that it had kept.
type Run struct {
	*State // at the current step

	script      Script
	checkpoints checkpoints
	history     history
	recent      [4]*State // that may be nearer than any checkpoint
	nearSVM     **sim.SVM // the last one found, by this run or a fork

	furthest int
	end      int // the step that no update can follow, or unknown
	diverged bool
	limit    int // the setting "step", once Finish has run to it, or unknown
}

// The places in Run.recent.
const (
	beforeLastEdit = iota // so that a drag replays nothing
	previous
	current
	tried // the update after the furthest step, so that it is not made twice
)

const unknown = math.MaxInt

// New returns a script's run at step 0. Settings that do not go together are an error.
func New(script Script, pace sim.Pace) (*Run, error) {
	data, err := newRunData(script, pace)
	if err != nil {
		return nil, err
	}
	return newOn(data, script, pace)
}

// newOn is New with the script's points prepared already.
func newOn(data *runData, script Script, pace sim.Pace) (*Run, error) {
	l, err := newLearner(script.settings, data)
	if err != nil {
		return nil, err
	}
	origin := &State{settings: script.settings, data: data, learner: l, forced: -1}
	origin.startLeg()
	if err := checkEdits(script.edits, 0, origin); err != nil {
		return nil, err
	}
	r := &Run{
		script: script, checkpoints: newCheckpoints(origin), history: newHistory(origin),
		nearSVM: new(*sim.SVM), end: unknown, limit: unknown,
	}
	if err := r.Seek(0, pace); err != nil {
		return nil, err
	}
	return r, nil
}

// Open returns a script's run at its setting "step". If stopped on the way there it returns the run
// as far as it got, along with the error.
func Open(script Script, pace sim.Pace) (*Run, error) {
	r, err := New(script, pace)
	if err != nil {
		return nil, err
	}
	return r, r.Seek(script.Step(), pace)
}

// Fork returns a second run at the same place, which replays nothing to get there. Moving or
// changing either leaves the other as it is. They share what has been worked out about their
// states, so both are for one goroutine at a time.
func (r *Run) Fork() *Run {
	fork := *r
	fork.checkpoints.states = slices.Clone(r.checkpoints.states)
	fork.history.samples = slices.Clip(r.history.samples)
	fork.history.stops = slices.Clip(r.history.stops)
	return &fork
}

// Script returns the run's script.
func (r *Run) Script() Script { return r.script }

// Furthest returns the furthest step reached with this script.
func (r *Run) Furthest() int { return r.furthest }

// End returns the step that no update can follow, once the run has been there.
func (r *Run) End() (step int, known bool) { return r.end, r.end != unknown }

// Ended reports whether no update can follow this step. An edit may change that.
func (r *Run) Ended() bool { return r.Step() >= r.end }

// SetScript changes to another script, as for an edit, an undo or a new setting, and seeks to a
// step of it. All that the two have in common is kept. If the script is refused nothing changes.
func (r *Run) SetScript(script Script, step int, pace sim.Pace) error {
	if script.points != r.script.points || !script.settings.sameRun(r.script.settings) || !script.sameScales(r.script) {
		fresh, err := New(script, pace)
		if err != nil {
			return err
		}
		*r = *fresh
		return r.Seek(step, pace)
	}
	shared := 0
	for shared < min(len(script.edits), len(r.script.edits)) && script.edits[shared].equal(r.script.edits[shared]) {
		shared++
	}
	if err := checkEdits(script.edits, shared, r.checkpoints.states[0]); err != nil {
		return err
	}
	parting := min(script.stepOf(shared), r.script.stepOf(shared))
	r.script = script
	if parting != unknown {
		r.forget(parting, shared)
	}
	return r.Seek(step, pace)
}

// Edit makes an edit at the current step.
func (r *Run) Edit(e Edit, pace sim.Pace) error {
	return r.SetScript(r.script.Edit(r.Step(), e), r.Step(), pace)
}

// stepOf returns the step of edit i, or unknown if there is none.
func (s Script) stepOf(i int) int {
	if i < 0 || i >= len(s.edits) {
		return unknown
	}
	return s.edits[i].Step
}

// LastEditStep returns the step of the last edit, or 0.
func (s Script) LastEditStep() int {
	if len(s.edits) == 0 {
		return 0
	}
	return s.stepOf(len(s.edits) - 1)
}

// lastEditOf returns the step of the last edit that has been made to a state, or 0.
func (s Script) lastEditOf(state *State) int {
	if state.applied == 0 {
		return 0
	}
	return s.stepOf(state.applied - 1)
}

// forget drops all that came after the first edits, at a step.
func (r *Run) forget(step, edits int) {
	valid := func(s *State) bool { return s.Step() <= step && s.applied <= edits }
	r.checkpoints.keep(func(_, s *State) bool { return valid(s) })
	for i, s := range r.recent {
		if s != nil && !valid(s) {
			r.recent[i] = nil
		}
	}
	r.history.forgetFrom(step)
	r.furthest = min(r.furthest, step)
	r.limit = unknown
	if r.end >= step {
		r.end = unknown
		r.diverged = false
	}
}

// Seek goes to a step, or to the run's end if that comes first. Seek(Step()+1) is one update.
func (r *Run) Seek(step int, pace sim.Pace) error {
	return r.moveTo(goal{step: max(0, step), work: unknown}, pace)
}

// Stint is how much to play at one go.
type Stint struct {
	Updates int         // at most
	Epochs  int         // if not 0, no further than the first update by which so many are complete
	Enough  func() bool // if set, it is asked between updates, and true ends the stint with sim.ErrStopped
}

// Play makes a stint's updates, and reports whether playing should stop: at the run's end,
// where a model first fits, where its loss has gone flat, once it has swung long enough on points
// that it cannot separate, or when its budget is spent. In all but the first case the next call goes
// on. The setting "epochs" takes the place of those. For Turbo ask for MaxStep updates, and say
// Enough when the frame's time is up: a Pace that said so would throw away the update under way.
func (r *Run) Play(s Stint, pace sim.Pace) (stop bool, err error) {
	return r.play(goal{step: r.Step() + min(s.Updates, MaxStep), work: unknown, epochs: s.Epochs, enough: s.Enough}, pace)
}

// Advance plays up to so many updates.
func (r *Run) Advance(updates int, pace sim.Pace) (stop bool, err error) {
	return r.Play(Stint{Updates: updates}, pace)
}

func (r *Run) play(to goal, pace sim.Pace) (stop bool, err error) {
	if r.settings.Given("epochs") {
		err = r.moveTo(to, pace)
		return r.Ended(), err
	}
	from := r.State
	to.stopsFrom = max(from.Step()+1, r.script.LastEditStep())
	stopped := func() bool { return r.Ended() || r.Step() == r.history.stopFrom(to.stopsFrom) }
	if patience := r.patience(); patience > from.Step() && patience <= to.step {
		early := to
		early.step = patience
		if err := r.moveTo(early, pace); r.Step() < patience {
			return stopped(), err
		}
		switch hopeless, err := r.hopeless(pace); {
		case errors.Is(err, sim.ErrStopped):
			r.State = from // or the next call would play on without asking
			return false, err
		case hopeless:
			return true, nil
		}
	}
	err = r.moveTo(to, pace)
	return stopped(), err
}

// Finish runs as the command line does: to the setting "step" if there is one, and otherwise until
// Play stops.
func (r *Run) Finish(pace sim.Pace) error {
	_, err := r.FinishBy(MaxStep, pace)
	return err
}

// FinishBy is Finish, but goes no further than a step. Until it has finished, the next call goes on.
func (r *Run) FinishBy(step int, pace sim.Pace) (finished bool, err error) {
	if settings := r.script.settings; settings.Given("step") {
		r.limit = settings.Int("step")
		err = r.Seek(min(step, r.limit), pace)
		return step >= r.limit || r.Step() < step, err
	}
	if r.patience() != unknown {
		if _, err := r.hopeless(pace); err != nil {
			return false, err
		}
	}
	stop, err := r.Advance(step-r.Step(), pace)
	return stop || step >= MaxStep || r.Step() < step, err
}
