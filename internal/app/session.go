package app

import (
	"errors"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// moment is a place in the user's work, which undo and a return to a screen go back to.
type moment struct {
	script run.Script
	step   int
	screen string
}

type session struct {
	undo, redo []moment
	// gesture names the drag or run of key presses that made the last change. More of it replaces
	// that change, so that the whole gesture is one edit and one undo.
	gesture     string
	gestureStep int

	seen    run.Script // as of the last noticeScript
	edition int        // counts scripts, other than those that a gesture passes through
	dragged bool

	parked map[string]parked // by screen
}

const mostUndos = 200

func (a *App) moment() moment { return moment{a.run.Script(), a.run.Step(), a.screenName()} }

// change replaces the script, as one undoable step. next is given the moment to start from and
// returns the one to go to. gesture is empty unless a drag or repeated key may continue the change.
// Any functions in then run once the change has been made.
func (a *App) change(gesture string, next func(from moment) (moment, error), then ...func()) {
	s := &a.session
	a.do(task{
		label: "work.training",
		brief: gesture != "",
		work: func(pace sim.Pace) error {
			from := a.moment()
			goesOn := gesture != "" && gesture == s.gesture && from.step == s.gestureStep && len(s.undo) > 0
			if goesOn {
				from = s.undo[len(s.undo)-1]
			}
			to, err := next(from)
			if err != nil {
				return err
			}
			s.dragged = goesOn
			if err = a.goTo(to, pace); !a.run.Script().Equal(to.script) {
				return err
			}
			if !goesOn && (!to.script.Equal(from.script) || to.screen != from.screen) {
				s.undo, s.redo = append(s.undo[max(0, len(s.undo)-mostUndos):], from), nil
				s.gesture = gesture
			}
			s.gestureStep = a.run.Step()
			for _, f := range then {
				f()
			}
			return err
		},
	})
}

// goTo moves the run and the screen to a moment. Only a task may call it.
func (a *App) goTo(m moment, pace sim.Pace) error {
	err := a.run.SetScript(m.script, m.step, pace)
	if a.run.Script().Equal(m.script) {
		a.setView("screen", m.screen)
		a.playback.settle()
	}
	return err
}

// noticeScript drops whatever was worked out for a script that has since changed.
func (a *App) noticeScript() {
	s := &a.session
	if a.run.Script().Equal(s.seen) {
		return
	}
	for _, j := range a.jobs.looks {
		j.cancel()
	}
	if !s.dragged {
		s.edition++
	}
	s.seen, s.dragged = a.run.Script(), false
	a.keeper.due = true
}

// edit makes an edit at the current step. In the lab, a run that played to its end takes up a
// change to its points at once.
func (a *App) edit(gesture string, e run.Edit, then ...func()) {
	if !a.lessonAllows(e) {
		return
	}
	if e.ChangesPoints() && isLab(a.screenName()) {
		then = append(then, a.resume)
	}
	a.change(gesture, func(m moment) (moment, error) {
		m.script = m.script.Edit(m.step, e)
		return m, nil
	}, then...)
}

// set changes settings, given as pairs of name and value, and trains afresh.
func (a *App) set(gesture string, pairs ...string) {
	a.change(gesture, func(m moment) (moment, error) {
		m, err := m.with(pairs...)
		m.step = 0
		return m, err
	}, a.resume)
}

// with returns the moment with settings changed, on the screen for its model. A line that was set
// by hand before training stays, as the points do.
func (m moment) with(pairs ...string) (_ moment, err error) {
	edits := m.script.Edits()
	for i := 0; i < len(pairs) && err == nil; i += 2 {
		m.script, err = m.script.With(pairs[i], pairs[i+1])
	}
	settings := m.script.Settings()
	keepsLine := settings.Model().Linear && settings.Model().Name != run.SVM &&
		!slices.Contains(pairs, "data") && !slices.Contains(pairs, "features")
	for _, e := range slices.Backward(edits) {
		if keepsLine && e.Kind == run.SetsLine && e.Step == 0 {
			if !slices.ContainsFunc(m.script.Edits(), func(kept run.Edit) bool { return kept.Kind == run.SetsLine }) {
				m.script = m.script.Edit(0, e)
			}
			break
		}
	}
	return m.onItsScreen(), err
}

// onItsScreen moves a moment in the free lab to the screen that shows its model.
func (m moment) onItsScreen() moment {
	if isLab(m.screen) {
		m.screen = labScreen(m.script)
	}
	return m
}

// load replaces the run by another, at a step, as one undoable change.
func (a *App) load(script run.Script, step int, then ...func()) {
	a.change("", func(m moment) (moment, error) { return moment{script, step, m.screen}.onItsScreen(), nil }, then...)
}

func (a *App) undo() { a.travel(&a.session.undo, &a.session.redo) }
func (a *App) redo() { a.travel(&a.session.redo, &a.session.undo) }

func (a *App) travel(from, to *[]moment) {
	a.pause()
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		if len(*from) == 0 {
			return nil
		}
		here, there := a.moment(), (*from)[len(*from)-1]
		err := a.goTo(there, pace)
		if err == nil || errors.Is(err, sim.ErrStopped) && a.run.Script().Equal(there.script) {
			*from, *to, a.session.gesture = (*from)[:len(*from)-1], append(*to, here), ""
		}
		return err
	}})
}
