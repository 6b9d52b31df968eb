package app

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// screen is one of the tabs in the header.
type screen struct {
	name string
	page func() page
	// enter, if set, runs when the screen is shown with no run of its own to go back to.
	enter func()
	// opened, if set, runs when a link to the screen has been opened. hasRun says whether the link
	// held a run, or only view settings.
	opened func(hasRun bool)
	// key, if set, is offered each key that no control has used, in lower case.
	key func(key string) bool
}

// The two screens of the free lab, which share their points.
const (
	perceptronScreen = "perceptron"
	networkScreen    = "network"
)

func isLab(screen string) bool { return screen == perceptronScreen || screen == networkScreen }

func labScreen(script run.Script) string {
	if script.Settings().Model().Network {
		return networkScreen
	}
	return perceptronScreen
}

func (a *App) screenName() string { return a.view.Get("screen") }

func (a *App) screenCalled(name string) screen {
	return a.screens[max(0, slices.IndexFunc(a.screens, func(s screen) bool { return s.name == name }))]
}

// parked is how a screen was left.
type parked struct {
	moment
	view       run.Settings
	points     *dataset.Set
	undo, redo []moment
}

// screenViews are the view settings that each screen keeps for itself.
var screenViews = []string{"show", "figure", "axes", "lesson"}

// park remembers the current screen's run. The last lab screen is also remembered as "lab".
func (a *App) park() {
	s := &a.session
	if s.parked == nil {
		s.parked = map[string]parked{}
	}
	here := parked{a.moment(), a.view, a.run.Points(), s.undo, s.redo}
	s.parked[here.screen] = here
	if isLab(here.screen) {
		s.parked["lab"] = here
	}
}

// show changes screen. The two lab screens hand each other their points and share one undo list;
// every other screen has a run and an undo list to itself.
func (a *App) show(name string) {
	if name == a.screenName() {
		return
	}
	a.playback.playing, a.panel, a.keeper.push = false, "story", true
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		s, from := &a.session, a.screenName()
		a.park()
		if isLab(from) && isLab(name) {
			a.crossLab(name)
			return nil
		}
		there, known := s.parked[name]
		if isLab(name) {
			there, known = s.parked["lab"]
		} else if isLab(from) {
			a.keepLab(pace)
		}
		if isLab(name) && !known {
			there, known = a.keptLab(pace), true
		}
		s.undo, s.redo = there.undo, there.redo
		a.restoreView(there.view, screenViews...)
		if !known {
			a.setView("screen", name)
			if enter := a.screenCalled(name).enter; enter != nil {
				enter()
			}
			return nil
		}
		err := a.goTo(there.moment, pace)
		if there.screen != name {
			a.crossLab(name)
		}
		return err
	}})
}

func (a *App) restoreView(from run.Settings, names ...string) {
	a.view = a.view.Without(names...)
	for _, name := range names {
		if from.Given(name) {
			a.setView(name, from.Get(name))
		}
	}
}

// crossLab takes the points to the other lab screen, where the run is as it was left if the points
// are still the same.
func (a *App) crossLab(name string) {
	there, known := a.session.parked[name]
	here := a.run.Points()
	a.restoreView(there.view, "show", "figure")
	a.change("", func(m moment) (moment, error) {
		switch {
		case known && slices.Equal(here.X, there.points.X) && slices.Equal(here.Y, there.points.Y) && here.Positive == there.points.Positive:
			return there.moment, nil
		case name == networkScreen:
			return moment{m.script.Suggested(), 0, name}, nil
		case here.Regression() && known:
			return there.moment, nil
		case here.Regression():
			return moment{screen: name}, nil
		}
		m.step = 0
		return m.with("model", run.Perceptron, "scale", "", "test", "")
	}, func() {
		if a.run.Step() == 0 {
			a.resume()
		}
	})
}

// toLab opens a run in the free lab with the given view settings, from any screen. Undo brings back
// what the lab held.
func (a *App) toLab(script run.Script, step int, view run.Settings) {
	a.inLab(func() { a.load(script, step, func() { a.restoreView(view, "show", "figure", "axes") }) })
}

// inLab runs then once the free lab is on screen.
func (a *App) inLab(then func()) {
	if !isLab(a.screenName()) {
		a.playback.eager = false
		a.show(perceptronScreen)
	}
	a.whenStill(then)
}
