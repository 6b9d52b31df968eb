package lab

import (
	"cmp"
	"errors"
	"slices"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// The values of the setting "screen". The first three are the free lab.
const (
	PerceptronScreen = "perceptron"
	NetworkScreen    = "network"
	DigitsScreen     = "digits"
	GatesScreen      = "gates"
	LessonsScreen    = "lessons"
	StartScreen      = "start"
	DrillScreen      = "drill"
)

// IsFree reports whether a screen is one of the free lab's.
func IsFree(screen string) bool { return onPlane(screen) || screen == DigitsScreen }

// onPlane reports whether a screen is one of the two that share their points.
func onPlane(screen string) bool { return screen == PerceptronScreen || screen == NetworkScreen }

// ScreenOf returns the free lab's screen for a script's points and model.
func ScreenOf(script run.Script) string {
	switch settings := script.Settings(); {
	case settings.Pictures():
		return DigitsScreen
	case settings.Model().Network:
		return NetworkScreen
	}
	return PerceptronScreen
}

// ScreenName returns the screen on show.
func (l *Lab) ScreenName() string { return l.view.Get("screen") }

// parked is how a screen was left.
type parked struct {
	Place
	view       run.Settings
	points     *dataset.Set
	undo, redo []waypoint
}

// PerceptronSettings returns the settings that the Perceptron screen was left with, if it has been on show.
func (l *Lab) PerceptronSettings() (_ run.Settings, ok bool) {
	left, ok := l.parked[PerceptronScreen]
	return left.Script.Settings(), ok
}

func (l *Lab) park() {
	here := parked{l.place(), l.view, l.run.Points(), l.history.undo, l.history.redo}
	l.parked[here.Screen] = here
	if IsFree(here.Screen) {
		l.leaveRun()
		delete(l.unread, here.Screen)
	}
	if onPlane(here.Screen) {
		l.lastPlane = here.Screen
	}
}

// read parks one of the free lab's screens as an earlier visit left it. It fails only if it is stopped,
// or if another try may do better.
func (l *Lab) read(name string, pace sim.Pace) error {
	kept, unread := l.unread[name]
	if !unread {
		return nil
	}
	script, err := l.store.Reopen(kept, pace)
	place, view := Split(script)
	var start *run.Run
	if err == nil {
		start, err = run.New(place.Script.Restarted(place.Step), pace)
	}
	if errors.Is(err, sim.ErrStopped) || work.MayPass(err) {
		return err
	}
	l.kit.Complain(err)
	delete(l.unread, name)
	place.Screen = ScreenOf(place.Script)
	if _, known := l.parked[place.Screen]; err == nil && !known {
		l.parked[place.Screen] = parked{Place: place, view: view, points: start.Points()}
	}
	if l.lastPlane == name {
		l.lastPlane = place.Screen
	}
	return nil
}

// Show changes screen. Perceptron and Network hand each other their points and share one undo list;
// every other screen has a run and an undo list to itself.
func (l *Lab) Show(name string) {
	if name == l.ScreenName() && !l.work.Busy() { // a waiting task may yet lead elsewhere
		return
	}
	l.interrupt()
	l.NewAddress()
	l.kit.ShowsSetup = false
	l.task(func(pace sim.Pace) error {
		from := l.ScreenName()
		if from == name {
			return nil
		}
		if err := l.readFor(name, pace); err != nil {
			return err
		}
		l.interrupt() // work ahead of this may have set it playing again
		l.started = true
		l.park()
		last, visited := l.parked[name]
		l.leaveEpochSpeed(last.view)
		if IsFree(name) && !visited {
			defer l.work.AfterTasks(l.welcome)
		}
		if onPlane(from) && onPlane(name) {
			l.cross(name)
			return nil
		}
		there, known := l.parkedFor(name)
		var err error
		if known {
			err = l.GoTo(there.Place, pace)
		} else {
			l.SetView("screen", name)
		}
		if l.ScreenName() == from { // its points could not be had
			return err
		}
		l.history = history{undo: there.undo, redo: there.redo}
		l.CopyFigures(there.view, "axes", "lesson", "card", "question", "exercise", "pins")
		switch {
		case !known:
			l.screen.Enter()
		case there.Screen != name:
			l.cross(name)
		}
		return err
	})
}

// readFor reads what going to a screen may need of an earlier visit.
func (l *Lab) readFor(name string, pace sim.Pace) error {
	if !IsFree(name) || name == l.ScreenName() {
		return nil
	}
	if onPlane(name) && !onPlane(l.ScreenName()) {
		if err := l.read(l.lastPlane, pace); err != nil {
			return err
		}
	}
	return l.read(name, pace)
}

func (l *Lab) parkedFor(name string) (there parked, known bool) {
	last := name
	if onPlane(name) {
		last, name = l.lastPlane, PerceptronScreen
	}
	if there, known = l.parked[last]; known || !IsFree(name) {
		return there, known
	}
	return parked{Place: Place{Script: firstRun(name), Screen: name}}, true
}

// cross takes the points to the plane's other screen, where the run is as it was left if the
// points are still the same. Those that a screen opens on stay with it.
func (l *Lab) cross(name string) {
	there, known := l.parked[name]
	here := l.run.Points()
	l.CopyFigures(there.view)
	l.Change("", func(p Place) (Place, error) {
		editedLater := slices.ContainsFunc(p.Script.Edits(), func(e run.Edit) bool { return e.ChangesPoints() && e.Step > p.Step })
		switch {
		case known && !editedLater && samePoints(here, there.points), known && p.hasFirstPoints() && there.hasFirstPoints():
			return there.Place, nil
		case !known && p.Script.Equal(firstRun(p.Screen)):
			return p.Starting(firstRun(name)), nil
		case name == NetworkScreen && there.Script.HasOwnNetwork():
			return p.Starting(there.Script.ModelFor(p.Script)), nil
		case name == NetworkScreen:
			return p.Starting(p.Script.Suggested()), nil
		case here.Regression() && known:
			return there.Place, nil
		case here.Regression():
			return p.Starting(run.FirstLine()), nil
		}
		p, err := p.Starting(p.Script).With("model", run.Perceptron, "scale", "", "test", "", "l2", "")
		p.Script, _ = p.Script.WithTableDefaults()
		return p, err
	}, func() {
		if l.run.Step() == 0 {
			l.Resume()
		}
	})
}

func samePoints(a, b *dataset.Set) bool {
	return a.Data().SameRows(b.Data()) && slices.Equal(a.Y, b.Y) && a.Positive == b.Positive
}

// InFreeLab goes to the free lab and runs then there, unless the lab cannot be reached or is left first.
func (l *Lab) InFreeLab(then func()) {
	if !IsFree(l.ScreenName()) {
		l.Pause()
		l.Show(cmp.Or(l.lastPlane, PerceptronScreen))
	}
	l.work.AfterTasks(func() {
		if IsFree(l.ScreenName()) {
			then()
		}
	})
}

// ToFreeLab opens a run in the free lab with the given view settings, from any screen. Undo brings
// back what the lab held.
func (l *Lab) ToFreeLab(p Place, view run.Settings) {
	p.Screen = PerceptronScreen
	l.InFreeLab(func() {
		l.Pause() // a first visit has set it playing
		l.Change("", func(Place) (Place, error) { return p, nil }, func() { l.CopyFigures(view, "axes") })
	})
}
