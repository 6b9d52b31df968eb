// Package app is the shell of the program behind the window and the page: the header, the layout,
// the notices, and the wiring of screens and sheets to the lab.
//
// App.View builds a scene from the lab's moment. Each control in it leaves a handler, which
// App.Apply runs.
package app

import (
	"encoding/json"
	"time"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/sheets/export"
	"perceptronlab/internal/sheets/help"
	"perceptronlab/internal/sheets/importer"
	"perceptronlab/internal/sheets/recent"
	"perceptronlab/internal/sheets/share"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// App is the whole program. It is a ui.Program.
type App struct {
	*window
	importer *importer.Importer
	share    *share.Sheet
	tour     tour

	noticed noticed

	now     time.Duration
	waiting bool // as the screen last said
	changed bool // the scene has been built since the last Frame
}

// New returns the app at its opening run, paused. Long work is cut into slices by clock.
func New(host ui.Host, clock func() time.Time) *App {
	a := &App{}
	kit := widget.NewKit(a.build)
	opening, _ := run.New(run.Script{}, nil) // always valid
	a.window = newWindow(figure.NewSet(kit, work.NewQueue(clock, kit.UI.Invalidate, kit.Complain)), host, opening, run.Settings{})
	a.importer = &importer.Importer{Env: a.Env}
	a.share = share.New(a.Env, a.importer.FileStem)
	a.playground.Preview = a.importer.AddPreviewButton
	a.playground.OpenRecent = func() { recent.Open(a.Env) }
	a.lessons.LinkTo = a.share.LinkTo
	a.commands = commands{export: export.New(a.Env, a.importer.FileStem, WholeScreen).Open, share: a.share.Open, help: a.openHelp}
	return a
}

func (a *App) openHelp() { help.Open(a.Env, a.startTour) }

// SetEnv describes the display.
func (a *App) SetEnv(env ui.Env) {
	if a.UI.Env.Fullscreen && !env.Fullscreen {
		a.Lab.SetView("present", "")
	}
	a.UI.Env = env
	a.UI.Invalidate()
}

// Handle takes raw input, and reports whether it was used.
func (a *App) Handle(e ui.Event) bool {
	if a.touring() && (e.Kind == ui.EventDown || e.Kind == ui.EventKey || e.Kind == ui.EventWheel) {
		a.stopTour()
		return true
	}
	if a.touring() && (e.Kind == ui.EventFile || e.Kind == ui.EventPaste || e.Kind == ui.EventLink) {
		a.stopTour()
	}
	switch e.Kind {
	case ui.EventLink:
		a.Lab.OpenLink(e.Text)
	case ui.EventFile:
		a.openFile(e.Text, e.Data)
	case ui.EventPaste:
		if !a.UI.Handle(e) {
			a.paste(e.Text)
		}
	case ui.EventSaved:
		a.Tell("export.saved", "file", scene.Literal(e.Text))
	case ui.EventDownload:
		a.Tell("export.downloading", "file", scene.Literal(e.Text))
	case ui.EventCopied:
		a.Copied(e.Text)
	case ui.EventFailure:
		a.Complain(e.Err)
	case ui.EventStored:
		a.refresh()
	case ui.EventFonts:
	case ui.EventKey:
		if !a.UI.Handle(e) && !a.shortcut(e) {
			return false
		}
	case ui.EventDown:
		a.Lab.NewGesture()
		return a.UI.Handle(e)
	default:
		return a.UI.Handle(e)
	}
	a.UI.Invalidate()
	return true
}

// Apply acts on a control of the current scene. Like a click or a key, that only ends a tour.
func (a *App) Apply(action ui.Action) {
	if a.touring() && action.Kind != ui.Focus {
		a.stopTour()
		return
	}
	a.UI.Apply(action)
}

// View returns the scene for the current state.
func (a *App) View() *scene.Scene { return a.UI.View() }

// build makes the scene. All of it shows the one moment.
func (a *App) build() {
	m := a.Lab.Moment()
	a.followNotice(m)
	a.FollowScreen(m.Screen())
	a.draw(m, func(m lab.Moment) screens.Page { return a.importer.WithPreview(m, a.screen().Page(m)) })
	a.UI.Announce = a.announcement(m)
	a.DrawSheet()
	a.UI.Above(a.drawLongWork)
	a.changed = true
}

// Frame moves time on to now, and returns the scene and whether it has changed since the last call.
func (a *App) Frame(now time.Duration) (s *scene.Scene, changed bool) {
	const longest = 100 * time.Millisecond // a hidden tab or an idle spell is not time spent animating
	elapsed := max(0, min(now-a.now, longest))
	a.now = now
	a.UI.Tick(now)
	a.tickTour(elapsed)
	a.Lab.Tick(elapsed)
	a.waiting = a.screen().Tick()
	a.Figures.Tick(elapsed)
	a.TickNotice(elapsed)
	if long, _ := a.Work.Long(); a.Lab.Opening() && long == nil && len(a.UI.Items) > 0 {
		return &a.UI.Scene, false // a link that opens in a moment does not flash its step 0 first
	}
	s = a.View()
	changed = a.changed
	a.changed = false
	return s, changed
}

// Idle reports that frames will change nothing until the next input.
func (a *App) Idle() bool {
	return a.UI.Idle() && !a.changed && a.Lab.Idle() && !a.Figures.Moving() && a.Notice().Left <= 0 && !a.touring() && !a.waiting
}

// State returns the object that `train --json` prints, for the moment on screen.
func (a *App) State() []byte {
	result, _ := a.Lab.Moment().Result(nil) // only a Pace can stop it
	result.Repeats = a.Figures.RepeatsSummary(a.Lab.Moment())
	text, _ := json.Marshal(result) // its numbers are all finite
	return text
}

// Save writes the link and the stored run now.
func (a *App) Save() { a.Lab.Save() }
