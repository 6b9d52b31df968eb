// Package lab holds the run that is in use, with its playback, undo and autosave, and hands out the
// [Moment] that each frame shows.
//
// Only tasks move the run, and a task may be suspended half way. So frames never see the run
// itself: they see a copy, which is renewed each time that a task has got somewhere.
package lab

import (
	"maps"
	"slices"
	"time"

	"perceptronlab/internal/runstore"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Lab is one run in use.
type Lab struct {
	// IsExample reports whether a script is one of the app's own, unchanged, and so none of the user's work.
	IsExample func(run.Script) bool

	kit    *widget.Kit
	host   ui.Host
	work   *work.Queue
	screen Screen

	run   *run.Run // its script holds no view settings
	shown *run.Run // the copy that frames see
	view  run.Settings

	playback    playback
	explanation explanation
	history     history
	autosave    autosave
	recent      recent
	started     bool // the run is no longer the one that the lab was made with

	store     *runstore.Store
	parked    map[string]parked        // by screen
	unread    map[string]runstore.Kept // the free lab's screens as an earlier visit left them
	lastPlane string                   // Perceptron or Network, whichever was parked last
}

// Screen is what the lab asks of whichever screen is on show.
type Screen interface {
	// Rules returns what it allows and hides, with the run in that state.
	Rules(s *run.State) Rules
	// Enter is called when it is shown with no run of its own to go back to.
	Enter()
	// Opened is called when a link to it has been opened. hasRun says whether the link held a run,
	// or only view settings.
	Opened(hasRun bool)
}

// New returns a lab with r as its run, paused.
func New(kit *widget.Kit, host ui.Host, queue *work.Queue, screen Screen, r *run.Run, view run.Settings) *Lab {
	store := runstore.Open(host, queue.Now)
	return &Lab{
		IsExample: func(run.Script) bool { return false },
		kit:       kit, host: host, work: queue, screen: screen,
		run: r, shown: r.Fork(), view: view,
		store: store, parked: map[string]parked{}, unread: maps.Clone(store.FreeLab().Screens), lastPlane: store.FreeLab().Last,
	}
}

// Moment returns what is on screen.
func (l *Lab) Moment() Moment {
	m := Moment{
		State: l.shown.State, Timeline: l.shown,
		Phase: l.explanation.phase(l.kit.UI.Env.ReducedMotion), View: l.view, Rules: l.rules(),
		Speed: l.speed(), Playing: l.playback.playing,
		CanUndo: len(l.history.undo) > 0, CanRedo: len(l.history.redo) > 0, Do: l,
	}
	m.Racing = m.Playing && Races(m.Speed) && !l.waitsForDrag()
	return m
}

func (l *Lab) rules() Rules { return l.screen.Rules(l.shown.State) }

// Tick moves time on, and with it playback and the work that is waiting.
func (l *Lab) Tick(elapsed time.Duration) {
	l.lookAhead()
	l.tickExplanation(elapsed)
	l.tickPlayback(elapsed)
	l.work.Tick(elapsed)
	l.tickAutosave(elapsed)
}

// Idle reports that Tick will change nothing.
func (l *Lab) Idle() bool { return l.work.Idle() && !l.Moving() && !l.autosave.due }

// task queues work that moves the run.
func (l *Lab) task(move func(pace sim.Pace) error) {
	l.work.Do(work.Task{Label: "work.training", Work: move})
}

// publish lets frames see where the run has got to. Whatever was being explained is over.
func (l *Lab) publish() {
	if !l.run.Script().Equal(l.shown.Script()) {
		l.playback.lookedAhead = false
		l.autosave.cancel()
		if replaces(l.shown.Script(), l.run.Script()) {
			l.leaveRun()
		}
		l.started = true
	}
	l.shown = l.run.Fork()
	l.explanation = explanation{}
	l.autosave.due = true
}

// seek goes to a step and, if it gets there, holds a phase of the next update.
func (l *Lab) seek(step, held int, pace sim.Pace) error {
	err := l.run.Seek(step, pace)
	l.arrive(step, held, pace)
	return err
}

func (l *Lab) arrive(step, held int, pace sim.Pace) {
	var e explanation
	if l.run.Step() == step {
		e = holding(l.run, held, pace)
	}
	l.publish()
	l.explanation = e
}

// GoTo moves the run and the screen to a place, with no undo. Only a task may call it.
func (l *Lab) GoTo(p Place, pace sim.Pace) error {
	err := l.run.SetScript(p.Script, p.Step, pace)
	if l.run.Script().Equal(p.Script) {
		l.arrive(p.Step, p.Held, pace)
		l.SetView("screen", p.Screen)
	}
	return err
}

// Replace makes r the run, with no undo. Only a task may call it.
func (l *Lab) Replace(r *run.Run) {
	l.run = r
	l.publish()
}

// View returns the view settings.
func (l *Lab) View() run.Settings { return l.view }

// SetView changes a view setting; an empty value brings back its default.
func (l *Lab) SetView(name, value string) {
	view, err := l.view.With(name, value)
	l.kit.Complain(err)
	l.view = view
	l.autosave.due = true
	l.kit.UI.Invalidate()
}

// CopyView gives the named view settings the values that they have in from.
func (l *Lab) CopyView(from run.Settings, names ...string) {
	l.view = l.view.Without(names...)
	for _, name := range from.Names() {
		if slices.Contains(names, name) {
			l.SetView(name, from.Get(name))
		}
	}
}

// figureSettings choose figures and overlays.
var figureSettings = []string{"show", "figure", "panes", "enlarged", "turn", "tilt", "surface", "slice", "race"}

// CopyFigures is CopyView for figureSettings, and for any others named.
func (l *Lab) CopyFigures(from run.Settings, others ...string) {
	l.CopyView(from, append(others, figureSettings...)...)
}

// ShowFigure brings a figure into view.
func (l *Lab) ShowFigure(name string) {
	l.kit.ShowsSetup = false
	l.SetView("enlarged", "")
	l.SetView("figure", name)
}

// replaceView takes on another view. The language and theme that the user chose stay unless it has its own.
func (l *Lab) replaceView(view run.Settings) {
	chosen := l.view
	l.view = view
	for _, name := range []string{"lang", "theme"} {
		if chosen.Given(name) && !view.Given(name) {
			l.SetView(name, chosen.Get(name))
		}
	}
}
