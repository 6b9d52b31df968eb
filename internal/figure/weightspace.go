package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// weightSpace is the loss over the two plotted weights, with the path that they took.
type weightSpace struct {
	*Set
	frame     plot.Window
	landscape work.Lazy[landscapeKey, plot.Landscape]
}

type landscapeKey struct {
	data run.DataID
	view plot.View
	axes plot.Axes
	rest *run.State // the other weights, where there are any
	b    float64
}

func (f *weightSpace) Draw(c *ui.Column, m lab.Moment) {
	axes := Axes(m)
	plane, _ := m.CurrentPlane()
	now := axes.Of(plane.W)
	var path []scene.Point
	whole := []scene.Point{now}
	for _, sample := range m.History() {
		w := axes.Of(sample.Plane.W)
		whole = append(whole, w)
		if sample.Updates < m.Step() {
			path = append(path, w)
		}
	}
	path = append(path[max(0, len(path)-600):], now)
	if !c.Dragging() || f.frame.Half.X == 0 {
		f.frame = plot.Roomy(whole)
	}

	caption := f.inviting(m, f.T("weights.caption", "b", locale.Num(plane.B)), "weights.invitation")
	r := c.Rest(200)
	below := r.CutBottom(max(2*scene.Small.LineHeight(), c.TextHeight(f.T("weights.none", "b", "−0.000"), scene.Small, r.W)))
	r.CutBottom(ui.Gap / 2)
	view := f.frame.In(r)
	landscape, ready := f.landscapeIn(m, view, plane)
	if ready && len(landscape.Solutions) == 0 && !m.Racing {
		caption = f.T("weights.none", "b", locale.Num(plane.B))
	}
	f.Pen().WeightSpace(view, landscape, m.Points(), axes, path, now)
	f.addSurface(m, view, plane)
	c.Paragraph(below, caption, scene.Small, c.Theme.Muted, scene.Left)
}

func (f *weightSpace) landscapeIn(m lab.Moment, view plot.View, plane sim.Plane) (plot.Landscape, bool) {
	d, ready := f.unscaled(m)
	if !ready {
		return plot.Landscape{}, false
	}
	key := landscapeKey{data: m.DataID(), view: view, axes: Axes(m), b: plane.B}
	if len(plane.W) > 2 {
		key.rest = m.State
	}
	return f.landscape.Get(f.Work, key, func(pace sim.Pace) (plot.Landscape, error) {
		return plot.SampleWeights(d, plane, key.axes, view, pace)
	})
}

func (f *weightSpace) addSurface(m lab.Moment, view plot.View, plane sim.Plane) {
	u, now := f.UI, Axes(m).Of(plane.W)
	u.On(scene.Control{
		ID: f.ID("weight-space"), Role: scene.RoleSurface, Bounds: view.Rect, Cursor: scene.CursorCrosshair,
		Label: f.T("weights.picture"), Value: "w = " + locale.Vector(plane.W),
	}, func(action ui.Action) bool {
		to := view.Snap(action.Pos)
		way, isArrow := ArrowKeys[action.Text]
		switch {
		case !LineIsEditable(m) || m.Hides("editing"):
			return false
		case action.Kind == ui.Press:
			return !u.Finger || action.Pos.Sub(view.At(now)).Len() < u.Size()/2
		case isArrow:
			grain := view.Grain()
			to = scene.Pt(plot.RoundTo(now.X+way.X*grain.X, grain.X), plot.RoundTo(now.Y+way.Y*grain.Y, grain.Y))
		case action.Kind != ui.Drag && action.Kind != ui.Activate || !view.Rect.Contains(action.Pos):
			return false
		}
		m.Do.Edit("line", run.SetLine(Axes(m).Put(plane.W, to), plane.B))
		return true
	})
}
