package app

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// gramRows chooses up to n training rows for the Gram matrix: all of them if they fit, and otherwise
// the one in use and those with the most α.
func gramRows(s *run.State, inUse, n int) []int {
	var rows []int
	add := func(row int) {
		if row >= 0 && row < s.Train().Len() && len(rows) < n && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	add(inUse)
	for _, point := range largest(s.Alpha(), n) {
		row, _ := s.Row(point) // only training points have any α
		add(row)
	}
	for row := range n + 1 {
		add(row)
	}
	slices.Sort(rows)
	return rows
}

func (a *App) drawGram(c *ui.Column) {
	s, inUse := a.shown(), -1
	if u, made := a.run.LastUpdate(); made && !a.erasedSinceUpdate() {
		inUse = u.Update.Point
	}
	rows := gramRows(s, inUse, max(2, min(12, int(c.W/plot.GramCell.X)-1)))
	a.pen().Gram(c.Next(plot.GramCell.Y*float64(len(rows)+2)), a.run.State, rows, inUse)
	if s.Settings().Model().Linear {
		lines, broken := plot.Rebuilt(a.lang, s)
		a.steady("rebuilt", c, func() { c.Body(strings.Join(lines, "\n")) })
		if broken {
			c.Note(a.t("gram.broken"), c.Theme.Warn, c.Theme.WarnWash)
		}
	}
	c.Aside(plot.GramCaption(a.lang, a.run.State, inUse))
	if n := s.Train().Len(); len(rows) < n {
		c.Aside(a.t("gram.some", "shown", len(rows), "n", locale.Count(n)))
	}
}

// rawTraining returns the training points with ±1 labels in the file's units, which is where the
// planes on screen live. It is empty until it is ready.
func (a *App) rawTraining(s *run.State) sim.Data {
	if s.Inputs().Mean == nil {
		return s.Train()
	}
	d, _ := a.linear.raw.get(a, s.Points(), func(sim.Pace) (sim.Data, error) {
		d := sim.Data{Dim: s.Points().Dim(), Outputs: 1, Y: s.Train().Y}
		for _, point := range s.Rows() {
			d.X = append(d.X, s.Points().Row(point)...)
		}
		return d, nil
	})
	return d
}

func (a *App) drawLosses(c *ui.Column) {
	s := a.shown()
	plane, _ := s.Plane()
	d := a.rawTraining(s)
	tally, _ := a.linear.tally.get(a, s, func(sim.Pace) (sim.Fit, error) { return plane.Tally(d), nil })
	distance := locale.Missing
	if plane.Exists() {
		distance = locale.Digits(tally.Distance, 3)
	}
	a.pen().Stats(c.Next(plot.StatsHeight),
		plot.Stat{Value: locale.Count(tally.Mistakes), Label: a.t("losses.mistakes")},
		plot.Stat{Value: distance, Label: a.t("losses.distance")},
		plot.Stat{Value: locale.Digits(tally.Loss, 3), Label: "L = −Σ y (w·x + b)"})
	if plane.Exists() {
		c.Aside(a.t("losses.relation", "norm", locale.Digits(plane.Norm(), 3)))
	} else {
		c.Aside(a.t("losses.zero"))
	}
	margins := make([]float64, min(d.Len(), 300))
	for i := range margins {
		row := i * d.Len() / len(margins)
		margins[i] = plane.FunctionalMargin(d.Row(row), d.Y[row])
	}
	a.pen().LossCurves(c.Rest(200), margins)
}

type landscapeKey struct {
	points *dataset.Set
	view   plot.View
	axes   plot.Axes
	rest   *run.State // the other weights, where there are any
	b      float64
}

func (a *App) drawWeightSpace(c *ui.Column) {
	s, axes, f := a.shown(), a.axes(), &a.linear
	plane, _ := s.CurrentPlane()
	now := axes.Of(plane.W)
	var path []scene.Point
	whole := []scene.Point{now}
	for _, sample := range a.run.History() {
		if whole = append(whole, axes.Of(sample.Plane.W)); sample.Updates < s.Step() {
			path = append(path, whole[len(whole)-1])
		}
	}
	path = append(path[max(0, len(path)-600):], now)
	if !a.ui.Dragging() || f.weightWindow.Half.X == 0 {
		f.weightWindow = plot.Roomy(whole)
	}
	caption := a.inviting(a.t("weights.caption", "b", locale.Num(plane.B)), "weights.invitation")
	r := c.Rest(250)
	below := r.CutBottom(max(2*scene.Small.LineHeight(), c.TextHeight(a.t("weights.none", "b", "−0.000"), scene.Small, r.W)))
	r.CutBottom(ui.Gap / 2)
	view, d := f.weightWindow.In(r), a.rawTraining(s)
	key := landscapeKey{points: s.Points(), view: view, axes: axes, b: plane.B}
	if len(plane.W) > 2 {
		key.rest = s
	}
	landscape, ready := f.landscape.get(a, key, func(pace sim.Pace) (plot.Landscape, error) { return plot.SurveyWeights(d, plane, axes, view, pace) })
	if ready && len(landscape.Solutions) == 0 && !a.racing() {
		caption = a.t("weights.none", "b", locale.Num(plane.B))
	}
	a.pen().WeightSpace(view, landscape, a.run.Points(), axes, path, now)
	a.ui.On(scene.Control{
		ID: "weight-space", Role: scene.RoleSurface, Bounds: r, Cursor: scene.CursorCrosshair,
		Label: a.t("weights.picture"), Value: "w = " + locale.Vector(plane.W),
	}, func(action ui.Action) bool {
		to := view.Snap(action.Pos)
		way, isArrow := arrowKeys[action.Text]
		switch {
		case !a.lineIsEditable() || a.hides("editing"):
			return false
		case action.Kind == ui.Press:
			return !a.ui.Finger || action.Pos.Sub(view.At(now)).Len() < a.ui.Size()/2
		case isArrow:
			grain := view.Grain()
			to = scene.Pt(plot.RoundTo(now.X+way.X*grain.X, grain.X), plot.RoundTo(now.Y+way.Y*grain.Y, grain.Y))
		case action.Kind != ui.Drag && action.Kind != ui.Activate || !r.Contains(action.Pos):
			return false
		}
		a.edit("line", run.SetLine(axes.Put(plane.W, to), plane.B))
		return true
	})
	c.Paragraph(below, caption, scene.Small, c.Theme.Muted, scene.Left)
}
