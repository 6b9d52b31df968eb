// Package app is the program behind the window and the page: its state, its actions and its screens.
//
// App.View builds a scene from the state. Each control in it leaves a handler, which App.Apply runs.
// The run changes only through the methods in session.go and playback.go, which keep undo, the
// link and long work in order.
package app

import (
	"encoding/json"
	"time"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// App is the whole program. It is a ui.Program.
type App struct {
	ui   *ui.UI
	host ui.Host
	now  time.Duration
	lang locale.Lang

	run  *run.Run     // its script holds no view settings
	view run.Settings // the view settings

	screens []screen
	figures []figure

	session  session
	playback playback
	jobs     jobs
	keeper   keeper
	plane    planeFigure
	linear   linearFigures
	network  networkState
	gates    gateSwitches
	chart    chartState
	table    updateTable
	demo     demo
	course   course
	drill    drillState
	importer importer
	exporter exporter
	sharer   sharer

	sheet   func() ui.Sheet // the open sheet, if any
	notice  notice
	panel   string             // which of the story and the set-up a narrow layout shows
	heights map[string]float64 // see steady
	changed bool               // the scene has been built since the last Frame
}

// New returns the app at its opening run, paused.
func New(host ui.Host) *App {
	a := &App{host: host, lang: locale.English, panel: "story", heights: map[string]float64{}}
	a.ui = ui.New(a.build)
	a.run, _ = run.New(run.Script{}, nil) // the opening run is always valid
	a.plane.selected, a.plane.hovered = -1, -1
	a.sharer.site = string(host.Load(siteKey))
	a.screens = []screen{
		a.perceptronScreen(),
		a.gatesScreen(),
		a.networkScreen(),
		a.lessonsScreen(),
		a.drillScreen(),
	}
	a.figures = a.commonFigures()
	a.figures = append(a.figures, a.perceptronFigures()...)
	a.figures = append(a.figures, a.networkFigures()...)
	a.figures = append(a.figures, a.gateFigures()...)
	return a
}

// SetEnv describes the display.
func (a *App) SetEnv(env ui.Env) {
	if a.ui.Env.Fullscreen && !env.Fullscreen {
		a.setView("present", "")
	}
	a.ui.Env = env
	a.followLanguage()
	a.ui.Invalidate()
}

func (a *App) followLanguage() {
	a.lang = locale.Match(a.ui.Env.Lang)
	if a.view.Given("lang") {
		a.lang = locale.Match(a.view.Get("lang"))
	}
}

// Handle takes raw input, and reports whether it was used.
func (a *App) Handle(e ui.Event) bool {
	if a.demo.running && (e.Kind == ui.EventDown || e.Kind == ui.EventKey || e.Kind == ui.EventWheel) {
		a.stopDemo()
		return true
	}
	if a.demo.running && (e.Kind == ui.EventFile || e.Kind == ui.EventPaste) {
		a.stopDemo()
	}
	switch e.Kind {
	case ui.EventLink:
		a.openLink(e.Text)
	case ui.EventFile:
		a.openFile(e.Text, e.Data)
	case ui.EventPaste:
		if !a.ui.Handle(e) {
			a.paste(e.Text)
		}
	case ui.EventSaved:
		a.tell("export.saved", "file", scene.Literal(e.Text))
	case ui.EventFailure:
		a.sharer.copied = false // in case copying is what failed
		a.complain(e.Err)
	case ui.EventFonts:
	case ui.EventKey:
		if !a.ui.Handle(e) && !a.shortcut(e) {
			return false
		}
	case ui.EventDown:
		a.session.gesture = ""
		return a.ui.Handle(e)
	default:
		return a.ui.Handle(e)
	}
	a.ui.Invalidate()
	return true
}

// Apply acts on a control of the current scene.
func (a *App) Apply(action ui.Action) { a.ui.Apply(action) }

// View returns the scene for the current state.
func (a *App) View() *scene.Scene { return a.ui.View() }

// Frame moves time on to now, and returns the scene and whether it has changed since the last call.
func (a *App) Frame(now time.Duration) (s *scene.Scene, changed bool) {
	const longest = 100 * time.Millisecond // a hidden tab or an idle spell is not time spent animating
	elapsed := max(0, min(now-a.now, longest))
	a.now = now
	a.ui.Tick(now)
	a.tickDemo(elapsed)
	a.tickPlayback(elapsed)
	a.tickJobs(elapsed)
	a.tickLesson()
	a.tickPlane(elapsed)
	a.tickNotice(elapsed)
	a.tickKeeper(elapsed)
	if a.opening() && a.jobs.long() == nil && len(a.ui.Items) > 0 {
		return &a.ui.Scene, false // a link that opens in a moment does not flash its step 0 first
	}
	s = a.View()
	changed, a.changed = a.changed, false
	return s, changed
}

// Idle reports that frames will change nothing until the next input.
func (a *App) Idle() bool {
	return a.ui.Idle() && !a.changed && a.jobs.idle() && a.playback.idle() && !a.plane.moving() &&
		a.notice.left <= 0 && !a.keeper.due && !a.demo.running && !a.watching()
}

// State returns the object that `train --json` prints, for the step on screen.
func (a *App) State() []byte {
	result, _ := a.run.Result(nil)  // only a Pace can stop it
	text, _ := json.Marshal(result) // its numbers are all finite
	return text
}

// t returns a message in the current language.
func (a *App) t(key string, args ...any) string { return a.lang.T(key, args...) }

func (a *App) pen() plot.Pen { return plot.Pen{Canvas: &a.ui.Canvas, Lang: a.lang} }

func (a *App) theme() *scene.Theme { return a.ui.Theme }

// setView changes a view setting; an empty value brings back its default.
func (a *App) setView(name, value string) {
	view, err := a.view.With(name, value)
	if err != nil {
		a.complain(err)
	}
	a.view = view
	a.followLanguage()
	a.keeper.due = true
}
