package app

import (
	"math"
	"slices"
	"strings"
	"time"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// planeFigure is the state of the main figure: the points, the regions and the camera on them.
type planeFigure struct {
	window plot.Window
	fitted *fitKey // what the window was last fitted to
	view   plot.View
	output int // which of a regression's targets is shown

	dots     plot.Dots
	regions  plot.Regions
	survey   lazy[surveyKey, bool]
	mistakes lazy[*run.State, []bool]
	drawn    bool // in the current scene

	weight, weightAim scene.Point // w as it is drawn, and as it is
	arrows            plot.Arrows
	hasHandle         bool

	tool              string // "", eraseTool, or the index of the class to add
	selected, hovered int    // points, or −1
	grab              grab
	cursor            scene.Cursor
}

// fitKey tells one data set from another, whatever points have been edited in it.
type fitKey struct {
	own      any
	settings [5]string
	axes     plot.Axes
}

type surveyKey struct {
	state          *run.State
	view           plot.View
	axes           plot.Axes
	output, detail int
}

func (p *planeFigure) moving() bool {
	return p.drawn && (p.regions.Moving() || p.weight != p.weightAim)
}

func (a *App) axes() plot.Axes {
	dim := a.run.Points().Dim()
	if a.run.Network() != nil && dim == 4 && a.dataName() == "iris" && !a.view.Given("axes") {
		return plot.Axes{2, 3} // the petals: a slice through the sepals misses the third species
	}
	if chosen := a.view.Ints("axes"); len(chosen) == 2 && chosen[0] != chosen[1] && max(chosen[0], chosen[1]) <= dim {
		return plot.Axes{chosen[0] - 1, chosen[1] - 1}
	}
	return plot.Axes{0, 1}
}

func (a *App) fit() { a.plane.window = a.axes().Fit(a.run.Points()) }

// window returns the part of the plane on view, which is fitted afresh to each new data set.
func (a *App) window() plot.Window {
	p, script := &a.plane, a.run.Script()
	key := fitKey{own: script.OwnPoints(), axes: a.axes()}
	for i, name := range []string{"data", "points", "noise", "seed", "features"} {
		key.settings[i] = script.Settings().Get(name)
	}
	if p.fitted == nil || *p.fitted != key {
		p.fitted, p.selected, p.hovered, p.tool, p.output = &key, -1, -1, "", 0
		a.fit()
	}
	return p.window
}

// tickPlane eases the picture towards the model: briskly after one update, and slowly while they
// race by, so that regions never flash.
func (a *App) tickPlane(elapsed time.Duration) {
	p := &a.plane
	if !p.moving() {
		return
	}
	plane, linear := a.shown().Plane()
	blank := linear && !plane.Exists() && plane.B == 0 // shrinking towards it would leave the old line in place
	seconds := 0.07
	switch {
	case a.racing():
		seconds = 0.2
	case a.ui.Env.ReducedMotion || a.ui.Dragging() || blank:
		seconds = 0
	case a.playback.animating:
		seconds = 0.22
	}
	share := 1 - math.Exp(-max(elapsed.Seconds(), 1e-3)/seconds)
	p.regions.Ease(share)
	if p.weight = p.weight.Lerp(p.weightAim, share); !(p.weight.Sub(p.weightAim).Len() > 1e-3*p.weightAim.Len()+1e-9) {
		p.weight = p.weightAim
	}
	a.ui.Invalidate()
}

// drawPlane draws the main figure in r, on a card of its own if framed.
func (a *App) drawPlane(r scene.Rect, framed bool) {
	u, p, s := a.ui, &a.plane, a.shown()
	window, radius, bleeds := a.window(), ui.Rounded, r.X <= 0 || !framed
	if bleeds {
		radius = 0
	}
	u.Fill(r, radius, u.Theme.Card)
	frame := r
	if framed && !a.hides("tools") && !a.toolsInPanel() && r.H > 330 {
		a.drawTools(r.CutTop(u.Size()+ui.Gutter).Inset(ui.Gap, 6))
	}
	p.view, p.drawn, p.hasHandle = window.In(r), true, false
	a.planeSurface(r)

	figure := plot.Plane{Pen: a.pen(), View: p.view, Axes: a.axes(), State: s}
	figure.Labels.Within = r
	p.dots.Arrange(s, p.view, figure.Axes, p.output, a.shows("test") || s.Network() == nil)
	figure.Labels.Avoid, figure.Keys = p.dots.At, figure.ClassKeys(s, p.output)
	if s.Test().Len() > 0 && (a.shows("test") || s.Network() == nil) {
		figure.Keys = append(figure.Keys, plot.Key{Label: a.t("plot.held"), Hollow: true})
	}
	var wrong []bool
	if s.Network() == nil && s.Points().Dim() <= 2 || !a.racing() { // other rings would flicker
		wrong, _ = p.mistakes.get(a, s, s.Mistakes)
	}
	u.Within(r, func() {
		a.drawRegions(&figure, radius)
		figure.Grid(p.view)
		if s.Network() == nil {
			a.drawUnderPoints(&figure, wrong)
		}
		figure.Dots(&p.dots)
		a.drawRings(&figure, wrong)
		if s.Network() == nil {
			a.drawOverPoints(&figure)
		}
		a.namePoints(&figure)
		a.drawCaptions(&figure)
		figure.Finish()
		a.drawPointReadout(&figure)
	})
	if !bleeds {
		u.Box(frame, radius, scene.Color{}, u.Theme.Border, 1)
	}
}

func (a *App) drawRegions(figure *plot.Plane, radius float64) {
	p, s := &a.plane, figure.State
	key := surveyKey{s, p.view, figure.Axes, p.output, 128}
	costly := s.Settings().Model().Name == run.Kernel || s.Network() != nil && s.Network().Bytes() > 16<<10
	if costly && (a.playback.playing || a.ui.Dragging()) {
		key.detail = 64
	}
	surveyed, _ := p.survey.get(a, key, func(pace sim.Pace) (bool, error) {
		return true, p.regions.Survey(s, key.view, key.axes, key.output, key.detail, pace)
	})
	if !a.drawOpenedMap(p.view, radius) && surveyed {
		figure.Regions(&p.regions, radius, a.shows("hard"), figure.Theme.Ink, 2.2)
	}
}

// drawRings circles the mistakes, the points of the last update, and the one in hand.
func (a *App) drawRings(figure *plot.Plane, wrong []bool) {
	p, s, t := &a.plane, figure.State, figure.Theme
	points := s.Points()
	if line, ok := p.regions.Line(); ok && a.racing() && points.Dim() <= 2 {
		// By the line as it is drawn, which does not flicker as the true one does.
		figure.Rings(&p.dots, func(dot int) bool {
			return s.Sign(p.dots.Index[dot])*line.Score(p.dots.At[dot].Sub(p.view.Rect.Center())) <= 0
		})
	} else if len(wrong) == points.Len() && (s.Network() == nil || s.Step() > 0) {
		figure.Rings(&p.dots, func(dot int) bool { return wrong[p.dots.Index[dot]] })
	}
	ring := p.dots.Radius*1.3 + 7
	if used := a.run.LastPoints(); !a.racing() && len(used) <= 32 && !a.ringsOnePoint() && !a.erasedSinceUpdate() {
		for _, point := range used {
			if point < points.Len() {
				figure.Circle(figure.Place(point), ring, scene.Color{}, t.Accent, 3-min(1.2, float64(len(used)-1)))
			}
		}
	}
	if point, ok := a.forced(); ok && point < points.Len() {
		at := figure.Place(point)
		figure.Circle(at, ring, t.Accent.Fade(0.18), t.Accent, 1.2)
		figure.Note(at.Add(scene.Pt(0, -ring/2)), scene.Pt(0, -1), a.t("plot.next"), scene.Strong, t.Accent)
	}
	if p.selected >= 0 && p.selected < points.Len() {
		side := 2*ring + 5
		figure.Box(scene.Around(figure.Place(p.selected), side, side), 5, scene.Color{}, t.Ink, 1.5)
	}
}

// editsHere returns the edits made at the current step.
func (a *App) editsHere() []run.Edit {
	return slices.DeleteFunc(a.run.Script().Edits(), func(e run.Edit) bool { return e.Step != a.run.Step() })
}

// erasedSinceUpdate reports whether points have been renumbered since the last update.
func (a *App) erasedSinceUpdate() bool {
	return slices.ContainsFunc(a.editsHere(), func(e run.Edit) bool { return e.Kind == run.Erases })
}

// forced returns the point that the user has chosen for the next update.
func (a *App) forced() (point int, ok bool) {
	for _, e := range slices.Backward(a.editsHere()) {
		if e.Kind == run.Forces || e.Kind == run.Erases {
			return e.At[0], e.Kind == run.Forces
		}
	}
	return 0, false
}

// drawCaptions writes the equation, and says what the picture leaves out.
func (a *App) drawCaptions(figure *plot.Plane) {
	r, s := figure.View.Rect.Inset(10, 10), figure.State
	chip := func(text string, font scene.Font, color scene.Color) {
		width := min(r.W-44, font.Measure(text)+21)
		box := scene.R(r.Right()-width, r.Y, width, figure.TextHeight(text, font, width-20)+10)
		figure.Box(box, ui.Corner, figure.Theme.Card.Fade(0.94), figure.Theme.Border, 1)
		figure.Paragraph(box.Inset(10, 5), text, font, color, scene.Left)
		figure.Labels.Reserve(box)
		r.CutTop(box.H + 4)
	}
	if plane, ok := s.Plane(); ok && !a.hides("equation") && s.Points().Len() > 0 {
		equation, font := plot.Equation(a.lang, plane, s.Points()), scene.Reading
		if font.Measure(equation)+21 > r.W-44 {
			font = scene.Small
		}
		chip(equation, font, figure.Theme.Ink)
	}
	if a.openedUnit() != noUnit {
		chip(a.openedCaption(), scene.Strong, figure.Theme.Ink)
	}
	if dim := s.Points().Dim(); dim > 2 {
		chip(a.t("plot.slice", "n", dim-2), scene.Small, figure.Theme.Muted)
	}
	if s.Points().Len() == 0 && r.H > 120 {
		box := scene.Around(r.Center().Sub(scene.Pt(0, r.H/4)), min(r.W-80, 300), 0)
		box.H = figure.Paragraph(box, a.t("plot.empty"), scene.Reading, figure.Theme.Muted, scene.Center)
		figure.Labels.Reserve(box)
	}
}

// pointInHand returns the point under the mouse or else the selected one, or −1.
func (a *App) pointInHand() int {
	for _, point := range []int{a.plane.hovered, a.plane.selected} {
		if point >= 0 && point < a.shown().Points().Len() {
			return point
		}
	}
	return -1
}

func (a *App) drawPointReadout(figure *plot.Plane) {
	point := a.pointInHand()
	if point >= 0 && a.plane.grab.kind != grabsView && figure.View.Rect.Contains(figure.Place(point)) {
		figure.Readout(figure.View.Rect, figure.Place(point), a.describePoint(point))
	}
}

// describePoint says where a point is and what the model makes of it.
func (a *App) describePoint(point int) string {
	s := a.shown()
	points := s.Points()
	x, prediction := points.Row(point), s.Predict(points.Row(point))
	lines := []string{scene.ToneStrong.Mark(a.t("point.title", "n", point+1, "x", locale.Vector(x)))}
	switch {
	case points.Regression():
		lines = append(lines, a.t("point.value", "y", locale.Vector(points.Target(point)), "prediction", locale.Vector(prediction.Outputs)))
	case s.Network() != nil:
		predicted := a.t("plot.rest")
		if prediction.Class >= 0 {
			predicted = points.Classes[prediction.Class]
		}
		lines = append(lines, a.t("point.class", "class", points.Classes[points.Class(point)]),
			a.t("point.output", "output", locale.Vector(prediction.Outputs), "class", predicted))
	default:
		y, score := s.Sign(point), prediction.Outputs[0]
		lines = append(lines, a.t("point.score", "y", locale.Signed(y), "score", locale.Num(score)),
			a.t("point.functional", "margin", locale.Num(y*score)))
		if plane, ok := s.Plane(); ok && plane.Exists() {
			lines = append(lines, a.t("point.geometric", "margin", locale.Num(plane.GeometricMargin(x, y))))
		}
	}
	if s.Held(point) {
		lines = append(lines, a.t("plot.held"))
	}
	return strings.Join(lines, "\n")
}
