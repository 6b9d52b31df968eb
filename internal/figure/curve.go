package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// curveName is the figure that takes the plot's place in a regression on one feature.
const curveName = "curve"

func onCurve(m lab.Moment) bool { return m.State != nil && m.Points().IsCurve() }

// curve is y against x, over what each unit of the last hidden layer adds to it.
type curve struct {
	*Set
	fit   sampledCurve
	truth work.Lazy[string, *dataset.Set]
	dots  plot.Dots

	view, partsView plot.View
	sketcher
	corners
}

func newCurve(s *Set) Figure {
	f := &curve{Set: s, corners: corners{unit: -1}}
	return Figure{Draw: f.Draw, Fill: f.Fill, DrawTools: f.DrawTools}
}

// sampledCurve is a network's output across a view.
type sampledCurve struct {
	lazy work.Lazy[curveKey, run.Curve]
}

type curveKey struct {
	state    *run.State
	from, to float64
	output   int
}

// across returns the curve, or one with no places until it is ready. A large network gets fewer.
func (c *sampledCurve) across(s *Set, state *run.State, view plot.View) run.Curve {
	const fewest, most, multiplications = 48, 240, 2_000_000
	low, high := view.Corners()
	key := curveKey{state, low.X, high.X, s.outputOf(state)}
	sampled, _ := c.lazy.Get(s.Work, key, func(pace sim.Pace) (run.Curve, error) {
		return state.Curve(key.from, key.to, max(fewest, min(most, multiplications/state.Network().Count())), key.output, pace)
	})
	return sampled
}

// outputOf returns the target that is shown of a run, which may be pinned and have fewer than the moment's.
func (s *Set) outputOf(state *run.State) int { return min(s.Output, len(state.Points().Labels)-1) }

func (f *curve) Draw(c *ui.Column, m lab.Moment) { f.Fill(c.Rest(280), m, false) }

// Fill draws the figure in r, on a card of its own if framed.
func (f *curve) Fill(r scene.Rect, m lab.Moment, framed bool) {
	u, window := f.UI, f.Window(m)
	if framed && r.X > 0 {
		u.Panel(r)
		r = r.Inset(ui.Gap, ui.Gap)
	} else {
		u.Fill(r, 0, u.Theme.Card)
	}
	hasRow := !f.Cramped() // its pane's
	if framed {
		hasRow = r.H > 330
	}
	if framed && hasRow && !m.Hides("tools") {
		f.DrawTools(r.CutTop(u.Size()), m)
		r.CutTop(4)
	}
	var below, between scene.Rect
	caption := f.partsCaption(m)
	if m.Network().Layers() > 1 {
		below = r.CutBottom(r.H * 0.31)
	}
	if height := u.TextHeight(caption, scene.Small, r.W-2*ui.Gap) + 6; !below.Empty() && r.H-height >= 150 {
		between = r.CutBottom(height)
	}
	f.view = window.In(r)
	fit := f.fit.across(f.Set, m.State, f.view)
	f.addSketchSurface(m, fit)
	labels := plot.Labels{Within: r}
	if !hasRow && !m.Hides("tools") && maySketch(m) && f.stroke == nil {
		menu := f.toolMenu(m)
		corner := scene.R(r.Right()-menu.SelectWidth()-4, r.Y+4, menu.SelectWidth(), u.Size())
		labels.Reserve(corner)
		defer u.Select(corner, menu) // over the picture
	}
	var keys []plot.Key
	u.Within(r, func() { keys = f.drawFit(m, fit, &labels) })
	if below.Empty() {
		return
	}
	u.Fill(scene.R(r.X, r.Bottom(), r.W, 1), 0, u.Theme.Border)
	if !holdsLegend(r) && len(keys) <= 2 { // more would leave the parts no room
		row := below.Inset(ui.Gap, 0)
		f.Pen().KeyRows(&row, keys)
		below.CutTop(row.Y - below.Y)
	}
	f.partsView = plot.PartsView(below, f.view, fit)
	f.addCornerSurface(m, fit, caption)
	u.Within(below, func() { f.Pen().Parts(f.partsView, fit, f.pickedUnit(m)) })
	f.pointOutCorner(m, fit)
	if !between.Empty() {
		u.Paragraph(between.Inset(ui.Gap, 5), caption, scene.Small, u.Theme.Muted, scene.Left)
	}
}

// holdsLegend reports whether a picture is large enough for a legend not to hide its points.
func holdsLegend(r scene.Rect) bool { return r.H >= 170 && r.W*r.H >= 90_000 }

// drawFit draws the points, the network's curve and those to compare it with, and returns their keys.
func (f *curve) drawFit(m lab.Moment, fit run.Curve, labels *plot.Labels) []plot.Key {
	pen, t, points := f.Pen(), f.Theme(), m.Points()
	pen.Grid(f.view)
	f.dots.Arrange(m.State, f.view, Axes(m), f.Output, m.Shows("test"))
	labels.Avoid = f.dots.At
	keys := f.drawOthers(m)
	pen.Dots(&f.dots)
	if used := m.Updated().LastPoints(); !m.Racing && len(used) <= 8 && len(used) < m.Train().Len() {
		for _, point := range used {
			pen.Circle(f.view.At(plot.OnCurve(points, point, f.Output)), f.dots.Radius+5, scene.Color{}, t.Accent, 2)
		}
	}
	pen.Graph(f.view, fit.X, fit.Y, t.Ink, 2.6, 0)
	if f.stroke != nil {
		f.drawStroke()
	}
	pen.Scales(f.view, labels, points.Features[0], points.Labels[f.Output])
	switch r := f.view.Rect; {
	case f.stroke != nil:
	case holdsLegend(r):
		pen.Legend(labels, keys)
	case maySketch(m) && m.Step() == 0: // there is no room to say so underneath
		pen.Tag(labels, scene.Pt(r.Center().X, r.Y), scene.Pt(0, 1), f.T("curve.sketch-here"), scene.Small, t.Muted)
	}
	if point := f.hoveredPoint(); point >= 0 {
		pen.Readout(f.view.Rect, f.view.At(plot.OnCurve(points, point, f.Output)), f.Plot.describe(m, point))
	}
	return keys
}

// drawOthers draws the curve that made the points and those of the pinned runs, and returns the legend.
func (f *curve) drawOthers(m lab.Moment) (keys []plot.Key) {
	pen, t := f.Pen(), f.Theme()
	truth, _ := f.truth.Get(f.Work, m.DataName(), func(sim.Pace) (*dataset.Set, error) { return m.Settings().TrueCurve(), nil })
	if truth != nil && m.Settings().Float("noise") >= 0.1 { // with less, the points themselves show it
		pen.Graph(f.view, truth.X, truth.Y, t.Good, 1.6, 6)
		keys = append(keys, plot.Stroke(f.T("curve.truth"), t.Good, 6))
	}
	for _, pin := range f.pins(m) {
		if r := pin.replayed(f.Set).run; r != nil && r.Points().IsCurve() && sharesPlane(r.State, pin.place.Script, m) {
			pinned := pin.curve.across(f.Set, r.State, f.view)
			pen.Graph(f.view, pinned.X, pinned.Y, pin.color(t).Fade(0.75), 1.6, 0)
			keys = append(keys, plot.Stroke(pin.name(f.Set, m), pin.color(t), 0))
		}
	}
	if test := m.Metrics().Test; test.Points > 0 && m.Shows("test") {
		keys = append(keys, plot.Key{Label: f.T("curve.held", "loss", Roughly(test)+locale.Digits(test.Loss, 3)), Hollow: true})
	}
	return keys
}

// partsCaption says how the lower lines make the curve, which depends on the network.
func (f *curve) partsCaption(m lab.Moment) string {
	net, key := m.Network(), "curve.parts.steps"
	switch {
	case net.Layers() > 2:
		key = "curve.parts.deep"
	case !m.HasCorners():
		key = "curve.parts"
	case !net.Activation.IsBounded():
		key = "curve.parts.ramps"
	}
	caption := f.T(key)
	if net.Loss != sim.SquaredLinear {
		caption = f.T("curve.parts.squashed")
	}
	switch {
	case !mayMoveCorners(m):
		return caption
	case net.Activation.IsBounded():
		return f.inviting(m, caption, "curve.invitation.steps")
	}
	return f.inviting(m, caption, "curve.invitation.ramps")
}

// aboutCurve returns the message that says what the upper marks mean.
func aboutCurve(m lab.Moment) string {
	if maySketch(m) {
		return "about.curve.sketch"
	}
	return "about.curve"
}

// describeFit gives a screen reader the curve's height at a few places.
func (f *curve) describeFit(m lab.Moment, fit run.Curve) string {
	const places = 9
	if fit.X == nil || m.Playing {
		return ""
	}
	pairs := make([]string, places)
	for k := range pairs {
		i := k * (len(fit.X) - 1) / (places - 1)
		pairs[k] = "(" + locale.Digits(fit.X[i], 3) + ", " + locale.Digits(fit.Y[i], 3) + ")"
	}
	return f.T("curve.passes", "places", strings.Join(pairs, " "))
}
