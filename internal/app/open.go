package app

import (
	"bytes"
	"errors"
	"strings"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// openLink opens the fragment of a link. With none, the desktop reopens where it was closed.
func (a *App) openLink(fragment string) {
	if fragment == "" && !a.ui.Env.Browser {
		fragment = string(a.host.Load(lastLinkKey))
	}
	a.open(func(pace sim.Pace) (run.Script, error) { return a.parseAddress(fragment, pace) })
}

// open replaces the run and the view by those of a link or a saved run. If that fails, nothing changes.
func (a *App) open(read func(pace sim.Pace) (run.Script, error)) {
	a.playback.playing, a.sheet = false, nil
	a.stopTasks()
	a.do(task{label: "work.opening", work: func(pace sim.Pace) error {
		script, err := read(pace)
		if err != nil {
			a.keeper.due = false // the address stays as it was typed, to be mended
			return err
		}
		bare, view := splitView(script)
		to := moment{bare, script.Step(), screenFor(view, bare)}
		if to.screen == networkScreen && !bare.Settings().Model().Network {
			to.script = bare.Suggested()
		}
		from := a.moment()
		a.park()
		a.session.dragged = false
		if err = a.run.SetScript(to.script, 0, pace); err != nil {
			return err
		}
		a.arrive(from, to.screen, view)
		err = a.run.Seek(to.step, pace)
		hasRun := !bare.Equal(run.Script{}) || script.Settings().Given("step")
		if opened := a.screenCalled(to.screen).opened; opened != nil {
			opened(hasRun)
		}
		a.course.offered = !hasRun && a.progress().FirstVisit
		if isLab(to.screen) && !hasRun && !a.ui.Env.ReducedMotion {
			a.play()
		}
		return err
	}})
}

func screenFor(view run.Settings, script run.Script) string {
	switch name := view.Get("screen"); {
	case view.Given("screen") && (name != perceptronScreen || !script.Settings().Model().Network):
		return name
	case view.Given("lesson"):
		return lessonsScreen
	}
	return labScreen(script)
}

// arrive takes on a link's view. The language and theme that the user chose stay unless it has its own.
func (a *App) arrive(from moment, screen string, view run.Settings) {
	s, chosen := &a.session, a.view
	fresh := from.script.Equal(run.Script{}) && from.step == 0 && len(s.undo) == 0
	switch {
	case fresh:
		clear(s.parked)
	case isLab(from.screen) && isLab(screen):
		s.undo, s.redo = append(s.undo, from), nil
	default:
		s.undo, s.redo = nil, nil
	}
	a.view = view
	a.keepPreferences(chosen)
	a.setView("screen", screen)
	a.playback.settle()
	a.playback.eager, a.plane.fitted, a.plane.selected = false, nil, -1
}

// paste opens spreadsheet cells, a link or a saved run from the clipboard.
func (a *App) paste(text string) {
	line := strings.Trim(strings.TrimSpace(text), `'"`)
	if !strings.ContainsAny(line, "\n\r\t{") && strings.Contains(line, "=") {
		a.openLink(run.Fragment(line))
		return
	}
	a.openFile("", []byte(text))
}

// openFile opens a file by what it holds, whatever it is called.
func (a *App) openFile(name string, data []byte) {
	name = scene.Literal(name)
	text := bytes.TrimLeft(data, "\ufeff \t\r\n")
	switch {
	case run.IsSaved(data):
		a.open(func(pace sim.Pace) (run.Script, error) {
			script, err := run.Parse(string(data), pace)
			return script, inFile(name, err)
		})
	case lesson.Is(data):
		a.openLessonFile(name, data)
	case bytes.HasPrefix(text, []byte("{")) && bytes.Contains(text, []byte(`"W"`)):
		a.openWeights(name, string(text))
	default:
		a.openTable(name, data, "")
	}
}

// inFile names the file in an error, if both exist.
func inFile(name string, err error) error {
	if err == nil || name == "" || errors.Is(err, sim.ErrStopped) {
		return err
	}
	return problem.New("import.in-file", "file", scene.Body.Shorten(name, 300), "cause", err)
}

// openWeights starts the run from a file of weights.
func (a *App) openWeights(name, text string) {
	weights, err := run.ParseWeights(text)
	if err != nil {
		a.complain(inFile(name, err))
		return
	}
	a.inLab(func() {
		a.change("", func(m moment) (moment, error) {
			if len(weights.W) > 1 && !m.script.Settings().Model().Network {
				m.script = m.script.Suggested()
			}
			script, err := m.script.With("hidden", "")
			if err == nil {
				script, err = script.With("weights", run.WeightsJSON(weights))
			}
			return moment{script, 0, m.screen}.onItsScreen(), err
		}, a.pause, a.closeSheet, func() { a.tell("import.weights") })
	})
}

// keepPreferences brings back the language and the theme of an earlier view, unless this one has its own.
func (a *App) keepPreferences(earlier run.Settings) {
	for _, name := range []string{"lang", "theme"} {
		if earlier.Given(name) && !a.view.Given(name) {
			a.setView(name, earlier.Get(name))
		}
	}
}
