package app

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/screens/gates"
	"perceptronlab/internal/screens/interview"
	"perceptronlab/internal/screens/lessons"
	"perceptronlab/internal/screens/playground"
	"perceptronlab/internal/screens/start"
	"perceptronlab/internal/writing"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// window lays a screen's page out, between the header and the transport. It draws a moment and
// keeps nothing of the run, so a picture of the whole screen is drawn by one too.
type window struct {
	*screens.Env
	screens    map[string]screens.Screen
	playground *playground.Playground
	lessons    *lessons.Screen
	start      *start.Screen
	interview  *interview.Screen
	desk       *writing.Desk

	commands commands
	caption  string // the message that stands in for a presentation's verdict, if any
}

// commands are what the header's buttons do.
type commands struct{ export, share, help func() }

// newWindow returns a window with a lab of its own, in which r is the run.
func newWindow(figures *figure.Set, host ui.Host, r *run.Run, view run.Settings) *window {
	env := &screens.Env{Kit: figures.Kit, Host: host, Work: figures.Work, Figures: figures}
	w := &window{Env: env, playground: &playground.Playground{Env: env}, desk: &writing.Desk{Env: env}}
	w.lessons = &lessons.Screen{Env: env, Desk: w.desk}
	w.interview = &interview.Screen{Env: env, Desk: w.desk}
	w.start = &start.Screen{Env: env, Progress: w.lessons.Progress}
	w.screens = map[string]screens.Screen{
		lab.PerceptronScreen: playground.Perceptron{Playground: w.playground},
		lab.GatesScreen:      &gates.Screen{Env: env},
		lab.NetworkScreen:    &playground.Network{Playground: w.playground},
		lab.DigitsScreen:     playground.Digits{Playground: w.playground},
		lab.LessonsScreen:    w.lessons,
		lab.StartScreen:      w.start,
		lab.DrillScreen:      w.interview,
	}
	w.playground.Offer = w.start.Offer
	env.Lab = lab.New(env.Kit, host, env.Work, w, r, view)
	env.Lab.IsExample = interview.IsDemonstration
	return w
}

// WholeScreen is the [picture.Screen] that draws all that the window shows.
func WholeScreen(figures *figure.Set, m lab.Moment, pace sim.Pace) (lab.Moment, func(lab.Moment), error) {
	w := newWindow(figures, ui.NoHost{}, m.Fork(), m.View)
	draw := func(m lab.Moment) { w.draw(m, w.screen().Page) }
	w.screen().Opened(!m.Script().Equal(run.Script{}))
	if err := w.Work.Wait(pace); err != nil {
		return m, nil, err
	}
	opened := w.Lab.Moment()
	if opened.State == m.State {
		opened.Phase = m.Phase
	}
	return opened, draw, nil
}

func (w *window) screen() screens.Screen { return w.screens[w.Lab.ScreenName()] }

// refresh takes on what another tab has stored.
func (w *window) refresh() {
	w.Lab.Refresh()
	w.desk.Refresh()
	for _, screen := range w.screens {
		screen.Refresh()
	}
}

// Rules is for the lab: see [lab.Screen].
func (w *window) Rules(s *run.State) lab.Rules { return w.screen().Rules(s) }

// Enter is for the lab.
func (w *window) Enter() { w.screen().Enter() }

// Opened is for the lab.
func (w *window) Opened(hasRun bool) {
	w.Figures.Refit()
	w.screen().Opened(hasRun)
	w.start.OfferAfter(hasRun)
}

// draw starts a scene, and fills it with a moment's page.
func (w *window) draw(m lab.Moment, page func(lab.Moment) screens.Page) {
	w.Figures.BeginScene(m, w.zoom(m))
	w.UI.Title = w.T("app.window", "screen", w.T("label.screen."+m.Screen()))
	w.drawPage(m, page(m))
}

// zoom returns the CSS pixels to a scene unit.
func (w *window) zoom(m lab.Moment) float64 {
	env := w.UI.Env
	zoom := max(1, min(env.Width/1680, env.Height/940))
	if m.View.Bool("present") || m.Screen() == lab.StartScreen {
		zoom = max(1, min(env.Width/1100, env.Height/620))
	} else if m.Screen() == lab.LessonsScreen { // it has few controls, and is read from a projector
		zoom = max(1, min(env.Width/1440, env.Height/810))
	}
	if env.TextScale > 0 {
		zoom *= env.TextScale
	}
	return max(0.1, min(zoom, env.Width/320, max(1, env.Height/320)))
}
