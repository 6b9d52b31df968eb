package lab

import (
	"errors"
	"slices"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const mostUndos = 200

// waypoint is a place that Undo or Redo leads to.
type waypoint struct {
	Place
	pins *string // nil unless a link replaced them: they outlast every other change
}

type history struct {
	undo, redo []waypoint

	// gesture names the drag or run of key presses that made the last change. More of it replaces
	// that change, so that the whole gesture is one edit and one undo.
	gesture     string
	gestureStep int
	seen        Place // what was on screen as it began, by which its edits name a point
	grabbed     bool  // the pointer has hold of something that training would move away
}

// goesOn reports whether a change at a step is more of the last one.
func (h *history) goesOn(gesture string, step int) bool {
	return gesture != "" && gesture == h.gesture && step == h.gestureStep && len(h.undo) > 0
}

func (h *history) push(p waypoint) {
	h.undo = append(slices.Clip(h.undo[max(0, len(h.undo)-mostUndos):]), p) // a parked screen may share it
	h.redo = nil
}

// Change replaces the script, as one undoable step. next is given the place to start from and
// returns the one to go to; in the free lab that is on the screen for its model. gesture is empty
// unless a drag or repeated key may continue the change. Any functions in then run once the change
// has been made. If it replaces any of the user's work, they are told and offered Undo.
func (l *Lab) Change(gesture string, next func(from Place) (Place, error), then ...func()) {
	l.ChangeOwn(0, gesture, next, then...)
}

// ChangeOwn is Change where the user is reshaping some of their own work, and so need not be told
// that it has been replaced.
func (l *Lab) ChangeOwn(reshaped run.Work, gesture string, next func(from Place) (Place, error), then ...func()) {
	h, askedOn := &l.history, l.ScreenName()
	l.work.Do(work.Task{Label: "work.training", Brief: gesture != "", Work: func(pace sim.Pace) error {
		from := l.place()
		if from.Screen != askedOn && (!onPlane(from.Screen) || !onPlane(askedOn)) { // it was meant for another run
			return nil
		}
		goesOn := h.goesOn(gesture, from.Step)
		if goesOn {
			from = h.undo[len(h.undo)-1].Place
		}
		start := from
		start.Held = 0 // a change may make the next update another
		to, err := next(start)
		if err != nil {
			return err
		}
		if IsFree(to.Screen) {
			to.Screen = ScreenOf(to.Script)
		}
		if IsFree(to.Screen) && to.Step == 0 {
			to.Script = to.Script.ScaledAsEdited()
		}
		lost := l.lost(from, to) &^ reshaped
		switch {
		case switchesKind(from, to):
			l.park()
		case lost != 0 && !goesOn:
			l.leaveRun()
		}
		err = l.GoTo(to, pace)
		if !l.run.Script().Equal(to.Script) {
			return err
		}
		if !goesOn && (!to.Script.Equal(from.Script) || to.Screen != from.Screen) {
			h.push(waypoint{Place: from})
			h.gesture = gesture
		}
		h.gestureStep = l.run.Step()
		for _, f := range then {
			f()
		}
		l.TellReplaced(lost)
		return err
	}})
}

// Edit makes an edit at the step on screen, if the rules allow it. In the free lab, a run that
// played to its end takes up a change to its points at once.
func (l *Lab) Edit(gesture string, e run.Edit, then ...func()) {
	if allows := l.rules().Allows; allows != nil && !allows(e) {
		return
	}
	if e.ChangesPoints() && IsFree(l.ScreenName()) {
		then = append(then, l.Resume)
	}
	h, seen := &l.history, l.Moment().Place()
	l.Change(gesture, func(p Place) (Place, error) {
		if !h.goesOn(gesture, l.run.Step()) {
			h.seen = seen
		}
		e, ok := p.Script.Carried(e, h.seen.Script, h.seen.Step, p.Step) // work ahead of it may have changed the points
		if !ok {
			return p, sim.ErrStopped
		}
		p.Script = p.Script.Edit(p.Step, e)
		return p, nil
	}, then...)
}

// Teach is [run.Run.Teach] as one change, if the rules allow it. Its last update is made as Step
// makes one, so that it can be explained.
func (l *Lab) Teach(x []float64, class int) {
	if allows := l.rules().Allows; allows != nil && !allows(run.AddPoint(x, float64(class))) {
		return
	}
	l.Pause()
	seen := l.shown.Script()
	l.task(func(pace sim.Pace) error {
		if !l.run.Script().SamePointsAs(seen) { // it was meant for another run
			return nil
		}
		taught := l.run.Fork()
		switch err := taught.Teach(x, class, pace); {
		case err != nil:
			return err
		case taught.Step() == l.run.Step():
			l.Load(taught.Script(), taught.Step())
		default:
			l.Load(taught.Script(), taught.Step()-1, func() { l.Step(1) })
		}
		return nil
	})
}

// Set changes settings, given as pairs of name and value, and trains afresh.
func (l *Lab) Set(gesture string, pairs ...string) {
	l.ChangeOwn(run.OwnNetwork, gesture, func(p Place) (Place, error) { return p.Starting(p.Script).With(pairs...) }, l.Resume)
}

// Amend changes a setting that leaves the updates as they are, and so keeps the step and every edit.
func (l *Lab) Amend(gesture, name, value string) {
	l.Change(gesture, func(p Place) (_ Place, err error) {
		p.Script, err = p.Script.Amended(name, value)
		return p, err
	})
}

// Load replaces the run by another, at a step, as one undoable change.
func (l *Lab) Load(script run.Script, step int, then ...func()) {
	l.Change("", func(p Place) (Place, error) { return Place{Script: script, Step: step, Screen: p.Screen}, nil }, then...)
}

// Restart trains afresh on the points as they are now, from the same seed.
func (l *Lab) Restart() {
	l.Pause()
	l.Change("", func(p Place) (Place, error) { return p.Starting(p.Script.Restarted(p.Step)), nil })
}

// NewPoints draws the generated points again, and trains on them from the same start.
func (l *Lab) NewPoints() { l.Set("", "points-seed", after(l.shown.Settings().PointsSeed())) }

// NewStart trains on the same points from other starting weights, and in another order.
func (l *Lab) NewStart() { l.SetStart(after(l.shown.Settings().Seed())) }

// SetStart is NewStart with a chosen seed.
func (l *Lab) SetStart(seed string) {
	l.Change("", func(p Place) (Place, error) {
		script, err := p.Script.WithStart(seed)
		return p.Starting(p.keepingLine(script)), err
	}, l.Resume)
}

func after(seed uint64) string { return SettingText(float64(uint32(seed + 1))) }

// Undo goes back to the place before the last change.
func (l *Lab) Undo() { l.travel(&l.history.undo, &l.history.redo) }

// Redo makes again the last change that was undone.
func (l *Lab) Redo() { l.travel(&l.history.redo, &l.history.undo) }

func (l *Lab) travel(from, to *[]waypoint) {
	l.Pause()
	l.task(func(pace sim.Pace) error {
		if len(*from) == 0 {
			return nil
		}
		here, there := waypoint{Place: l.place()}, (*from)[len(*from)-1]
		err := l.GoTo(there.Place, pace)
		if err == nil || errors.Is(err, sim.ErrStopped) && l.run.Script().Equal(there.Script) {
			if there.pins != nil {
				here.pins = new(l.view.Get("pins"))
				l.SetView("pins", *there.pins)
			}
			*from = (*from)[:len(*from)-1]
			*to = append(*to, here)
			l.history.gesture = ""
		}
		return err
	})
}

// ForgetChanges leaves nothing to undo or redo.
func (l *Lab) ForgetChanges() { l.history = history{} }

// NewGesture says that a pointer has gone down, so that what follows is a change of its own.
func (l *Lab) NewGesture() {
	l.history.gesture = ""
	l.history.grabbed = false
}

// Grab makes training wait for as long as the pointer that has just gone down is dragged.
func (l *Lab) Grab() { l.history.grabbed = true }

func (l *Lab) waitsForDrag() bool {
	return l.kit.UI.Dragging() && (l.history.gesture != "" || l.history.grabbed)
}
