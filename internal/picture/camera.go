package picture

import (
	"strings"
	"time"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// The scene units along a picture's shorter side. The fewer they are, the larger the type.
const (
	screenUnits = 810
	figureUnits = 450
	wordsUnits  = 280
	mostUnits   = 1400
)

// untilRest is long enough for any figure to come to rest.
const untilRest = time.Minute

// camera draws moments on a display of its own.
type camera struct {
	Picture
	figures *figure.Set
	moment  lab.Moment
	draw    func(lab.Moment)

	scale    float64 // pixels to a scene unit
	overflow bool    // the figure wants more room than the last scene gave it
}

func newCamera(p Picture, s Subject, pace sim.Pace) (c *camera, err error) {
	c = &camera{Picture: p.Sized()}
	kit := widget.NewKit(func() { c.draw(c.moment) })
	c.figures = figure.NewSet(kit, work.NewQueue(time.Now, kit.UI.Invalidate, kit.Complain))
	c.figures.Options = s.Options
	c.moment = lab.Still(s.Run, s.Held, s.View, pace)
	if p.Figure == WholeScreen {
		c.moment, c.draw, err = s.Screen(c.figures, c.moment, pace)
		return c, err
	}
	if p.Figure != figure.PlotName && figure.Find(c.moment, p.Figure) == nil { // something always takes the plot's place
		return nil, problem.New("export.no-figure", "name", p.Figure, "names", strings.Join(figure.Names(c.moment), ", "))
	}
	c.moment.View, _ = s.View.With("embed", "true") // a valid value
	c.moment.Rules.Hidden = []string{"tools", "editing", "learner"}
	c.draw = c.drawFigure
	return c, nil
}

// show makes m the moment that the next scene draws.
func (c *camera) show(m lab.Moment) {
	c.moment = m
	c.figures.UI.Invalidate()
}

// compose returns the finished scene, with the largest type at which all of the figure fits.
func (c *camera) compose(pace sim.Pace) (*scene.Scene, error) {
	u := c.figures.UI
	for units := c.firstUnits(); ; units *= 1.06 {
		c.scale = float64(min(c.Width, c.Height)) / units
		u.Env = ui.Env{Width: float64(c.Width) / c.scale, Height: float64(c.Height) / c.scale}
		u.Invalidate()
		if err := c.wait(pace); err != nil {
			return nil, err
		}
		if !c.overflow || units > mostUnits {
			c.figures.Tick(untilRest)
			return u.View(), nil
		}
	}
}

func (c *camera) firstUnits() float64 {
	switch spec := figure.Find(c.moment, c.Figure); {
	case c.scale > 0: // it only ever shrinks, so that every frame of an animation fits
		return float64(min(c.Width, c.Height)) / c.scale
	case c.Figure == WholeScreen:
		return screenUnits
	case spec.Words:
		return wordsUnits
	case spec.Whole != nil:
		return max(wordsUnits, min(figureUnits, spec.Whole(c.moment)))
	}
	return figureUnits
}

// wait builds the scene, and then again until its figures have all that they are working out.
func (c *camera) wait(pace sim.Pace) error {
	for {
		c.figures.UI.View()
		complete := c.figures.Work.Idle()
		if err := c.figures.Work.Wait(pace); err != nil || complete {
			return err
		}
	}
}

// drawFigure makes a scene of the one figure, with no controls.
func (c *camera) drawFigure(m lab.Moment) {
	figures, u := c.figures, c.figures.UI
	figures.BeginScene(m, 1)
	u.Background = u.Theme.Card
	u.Title = figures.T("label.figure." + figure.OrPlot(m, c.Figure))
	room := u.Bounds()
	if !figure.Find(m, figure.OrPlot(m, c.Figure)).Complete {
		c.drawCaption(room.CutBottom(32), m)
	}
	if f := figures.Figure(m, c.Figure); f.Fill != nil {
		f.Fill(room, m, false)
		return
	}
	room = room.Inset(20, ui.Padding)
	column := u.Column(room)
	figures.Add(column, m, c.Figure)
	c.overflow = column.Used() > room.H+1 || len(u.Shortened) > 0
}

// drawCaption says which update the picture shows, and how well the model does there.
func (c *camera) drawCaption(r scene.Rect, m lab.Moment) {
	figures, u := c.figures, c.figures.UI
	u.Fill(scene.R(r.X, r.Y, r.W, 1), 0, u.Theme.Border)
	title := figures.T("label.model." + m.Model().Name)
	switch {
	case figure.IsCircuit(m):
		title = figures.T("label.gate.mode.circuit")
	case figure.MakesUpdates(m):
		title = figures.T("timeline.at", "step", locale.Count(m.Step()))
	}
	r = r.Inset(ui.Gutter, 0)
	r.CutLeft(u.Text(r, title, scene.Strong, u.Theme.Ink, scene.Left).W + ui.Gutter)
	text := ""
	for _, stat := range figures.Stats(m) {
		next := figures.T("export.stat", "value", scene.ToneStrong.Mark(stat.Value), "name", stat.Label)
		if text != "" {
			next = text + "   ·   " + next
		}
		if scene.Body.Measure(next) <= r.W {
			text = next
		}
	}
	u.Text(r, text, scene.Body, u.Theme.Muted, scene.Right)
}
