package app

import (
	"slices"
	"strings"
	"time"

	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// The formats of a picture, which are also its file's extension.
const (
	PNG = "png"
	SVG = "svg"
	GIF = "gif"
)

// WholeScreen is the Picture.Figure for all that the window shows.
const WholeScreen = "screen"

// Picture says what to export.
type Picture struct {
	Figure        string // a value of the setting "figure", or WholeScreen
	Format        string
	Width, Height int // in pixels; 0 for the usual size
}

// sized returns the picture with the usual size if it has none: a slide, or less for an animation.
func (p Picture) sized() Picture {
	switch {
	case p.Width > 0:
	case p.Format != GIF:
		p.Width, p.Height = 1920, 1080
	case p.Figure == WholeScreen:
		p.Width, p.Height = 1440, 810
	default:
		p.Width, p.Height = 960, 540
	}
	return p
}

// Render returns the file of a picture of a run at its step, or an animation of it up to the
// furthest step that it has reached. The view settings are those of its script, with lang
// as the language unless it gives one. r is left as it is.
func Render(r *run.Run, p Picture, lang locale.Lang, pace sim.Pace) ([]byte, error) {
	bare, view := splitView(r.Script())
	s := newStudio(r.Fork(), view, p)
	if !view.Given("lang") {
		s.setView("lang", string(lang))
	}
	s.setView("screen", screenFor(view, bare))
	if opened := s.screenCalled(s.screenName()).opened; opened != nil && p.Figure == WholeScreen && !isLab(s.screenName()) {
		opened(!bare.Equal(run.Script{}))
	}
	return s.render(pace)
}

// studio is a second app, with no display and a run of its own, in which pictures are taken. So an
// export looks as the screen does, and the user's run goes on undisturbed.
type studio struct {
	*App
	Picture
	scale    float64 // pixels to a scene unit
	overflow bool    // the figure wants more room than the last scene gave it
}

func newStudio(r *run.Run, view run.Settings, p Picture) *studio {
	s := &studio{App: New(ui.NoHost{}), Picture: p.sized()}
	s.run, s.view = r, view
	if p.Figure != WholeScreen {
		s.ui = ui.New(s.buildFigure)
		s.view = view.Without("present")
		s.setView("embed", "true")
		s.setView("hide", "tools,editing,learner,"+view.Get("hide"))
	}
	s.followLanguage()
	return s
}

// studio returns one that looks at the run as the user does now.
func (a *App) studio(p Picture, dark bool) *studio {
	s := newStudio(a.run.Fork(), a.view, p)
	s.setView("lang", string(a.lang))
	s.setView("theme", map[bool]string{true: "dark", false: "light"}[dark])
	s.plane.window, s.plane.fitted, s.plane.output = a.window(), a.plane.fitted, a.plane.output
	s.chart.metric, s.gates, s.network.picked = a.chart.metric, a.gates, a.network.picked
	s.network.seeds.updates = a.network.seeds.updates
	from, to := &a.network.inside, &s.network.inside
	to.fromLast, to.unbent, to.class = from.fromLast, from.unbent, from.class
	return s
}

// The scene units along a picture's shorter side. The fewer they are, the larger the type.
const (
	screenUnits = 810
	figureUnits = 450
	wordsUnits  = 280 // for a figure that is all words, and does not stretch
	mostUnits   = 1400
)

func (s *studio) setUnits(units float64) {
	s.scale = float64(min(s.Width, s.Height)) / units
	s.SetEnv(ui.Env{Width: float64(s.Width) / s.scale, Height: float64(s.Height) / s.scale})
}

// compose returns the finished scene, with the largest type at which all of the figure fits.
func (s *studio) compose(pace sim.Pace) (*scene.Scene, error) {
	if names := s.figureNames(); s.Figure != WholeScreen && !slices.Contains(names, s.Figure) {
		return nil, problem.New("export.no-figure", "name", s.Figure, "names", strings.Join(names, ", "))
	}
	units := float64(figureUnits)
	switch {
	case s.scale > 0: // it only ever shrinks, so that every frame of an animation fits
		units = float64(min(s.Width, s.Height)) / s.scale
	case s.Figure == WholeScreen:
		units = screenUnits
	case s.Figure == "update" || s.Figure == "gram" || s.Figure == "proof":
		units = wordsUnits
	case s.Figure == "table":
		const heading, row = 56, 26
		units = max(wordsUnits, min(units, float64(heading+row*(s.lastStep()+1))))
	}
	for ; ; units *= 1.06 {
		s.setUnits(units)
		if err := s.develop(pace); err != nil {
			return nil, err
		}
		if !s.overflow || units > mostUnits {
			s.tickPlane(untilRest)
			return s.View(), nil
		}
	}
}

// untilRest is long enough for the plot's easing to end.
const untilRest = time.Minute

// develop waits for all that the scene's figures are working out.
func (s *studio) develop(pace sim.Pace) error {
	for s.View(); !s.jobs.idle(); s.View() {
		if !pace.Continue(0) {
			for _, j := range slices.Concat(s.jobs.queue, s.jobs.looks) {
				j.cancel()
			}
			return sim.ErrStopped
		}
		if len(s.jobs.queue) > 0 {
			s.runTasks()
		}
		s.tickLooks(lookSlice)
	}
	if !pace.Continue(0) { // building a scene cannot pause, so the next one starts afresh
		return sim.ErrStopped
	}
	return nil
}

func (s *studio) render(pace sim.Pace) ([]byte, error) {
	if s.Format == GIF {
		return s.film(pace)
	}
	picture, err := s.compose(pace)
	if err != nil {
		return nil, err
	}
	// A large window has a zoom of its own.
	scale := s.scale * picture.Zoom
	if s.Format == SVG {
		return export.SVG(picture), nil
	}
	return export.PNG(picture, scale, pace)
}

// buildFigure makes a scene of the one figure, with no controls.
func (s *studio) buildFigure() {
	s.begin(1)
	u, room := s.ui, s.ui.Bounds()
	u.Background, u.Title = u.Theme.Card, s.t("label.figure."+s.Figure)
	if !slices.Contains([]string{"update", "progress", "table", "seeds", "proof", "circuit", "activations"}, s.Figure) {
		s.drawCaption(room.CutBottom(32))
	}
	if s.Figure == plotFigure {
		s.drawPlane(room, false)
		return
	}
	f, _ := s.figureCalled(s.Figure)
	room = room.Inset(20, ui.Padding)
	c := u.Column(room)
	f.draw(c)
	s.overflow = c.Used() > room.H+1 || len(u.Shortened) > 0
}

// drawCaption says which update the picture shows, and how well the model does there.
func (s *studio) drawCaption(r scene.Rect) {
	u := s.ui
	u.Fill(scene.R(r.X, r.Y, r.W, 1), 0, u.Theme.Border)
	title := s.t("label.model." + s.run.Settings().Model().Name)
	if makesUpdates(s.run.Settings()) {
		title = s.t("timeline.at", "step", locale.Count(s.run.Step()))
	}
	r = r.Inset(ui.Gutter, 0)
	r.CutLeft(u.Text(r, title, scene.Strong, u.Theme.Ink, scene.Left).W + ui.Gutter)
	text := ""
	for _, stat := range s.stats() {
		next := s.t("export.stat", "value", scene.ToneStrong.Mark(stat.Value), "name", stat.Label)
		if text != "" {
			next = text + "   ·   " + next
		}
		if scene.Body.Measure(next) <= r.W {
			text = next
		}
	}
	u.Text(r, text, scene.Body, u.Theme.Muted, scene.Right)
}
