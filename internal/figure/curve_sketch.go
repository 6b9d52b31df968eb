package figure

import (
	"cmp"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

const (
	curveID    = "curve"
	sketchTool = "sketch"
	addTool    = "add"
)

// sketcher is what the user is doing to a curve's points.
type sketcher struct {
	tool   string         // "" for sketchTool
	stroke dataset.Stroke // the one being drawn, in the file's units
	typed  bool           // it is drawn with the keys
	mouse  scene.Point
}

// maySketch reports whether the user may replace the points.
func maySketch(m lab.Moment) bool {
	return mayEditPoints(m) && !m.Hides("data") && lab.IsFree(m.Screen())
}

func mayEditPoints(m lab.Moment) bool { return !m.Hides("editing") && !m.Hides("points") }

// DrawTools draws the tools for the points, the way to see overfitting, and Undo once it has anything to do.
func (f *curve) DrawTools(r scene.Rect, m lab.Moment) {
	u := f.UI
	var buttons []ui.Button
	if m.CanUndo || m.CanRedo {
		buttons = f.UndoButtons(m)
	}
	u.ButtonsFromRight(&r, 0, buttons...)
	if !maySketch(m) {
		return
	}
	tools, overfit := f.toolChoice(), f.overfitButton(m)
	width := tools.Width(10)
	if width+ui.Gap+u.ButtonWidth(overfit) > r.W {
		width = tools.SelectWidth()
	}
	u.Segments(r.CutLeft(min(r.W, width)), tools)
	r.CutLeft(ui.Gap)
	if !m.Hides("learner") && u.ButtonWidth(overfit) <= r.W {
		u.Button(r.CutLeft(u.ButtonWidth(overfit)), overfit)
	}
}

func (f *curve) toolChoice() ui.Choice {
	return f.Choice("curve.tool", cmp.Or(f.tool, sketchTool), func(tool string) { f.tool = tool }, sketchTool, addTool, eraseTool)
}

func (f *curve) overfitButton(m lab.Moment) ui.Button {
	return f.Button("curve.overfit", func() {
		m.Do.SetView("show", "test")
		m.Do.Load(run.Overfitting(), 0, m.Do.Play)
	})
}

// toolMenu returns the tools and the way to see overfitting as one menu, for where no row has room for them.
func (f *curve) toolMenu(m lab.Moment) ui.Choice {
	const overfitting = "overfit"
	menu, overfit := f.toolChoice(), f.overfitButton(m)
	menu.ID = f.ID("curve.menu")
	if !m.Hides("learner") {
		menu.Options = append(menu.Options, ui.Option{Value: overfitting, Label: overfit.Label, Hint: overfit.Hint})
	}
	setTool := menu.Set
	menu.Set = func(value string) {
		if value == overfitting {
			overfit.Do()
		} else {
			setTool(value)
		}
	}
	return menu
}

func (f *curve) addSketchSurface(m lab.Moment, fit run.Curve) {
	u, points := f.UI, m.Points()
	control := scene.Control{
		ID: f.ID(curveID), Role: scene.RoleSurface, Bounds: f.view.Rect, Value: f.describeFit(m, fit),
		Label: f.T("curve.picture", "n", locale.Count(points.Len()), "x", points.Features[0], "y", points.Labels[f.Output]),
	}
	if f.typed && !u.HasFocus(control.ID) || !f.typed && !u.Dragging() { // it was given up, as for a pinch
		f.stroke = nil
	}
	if maySketch(m) {
		control.Cursor = scene.CursorCrosshair
		control.Label = f.T("sentences", "first", control.Label, "second", f.T("curve.keys"))
	}
	if f.stroke != nil && f.typed {
		control.Value = f.T("curve.pen", "at", locale.Vector(f.stroke[len(f.stroke)-1][:]))
	}
	u.On(control, func(action ui.Action) bool {
		switch {
		case action.Kind == ui.Hover:
			before := f.hoveredPoint()
			f.mouse = action.Pos
			return f.hoveredPoint() != before
		case !maySketch(m):
			return false
		case action.Kind == ui.Key:
			return f.sketchKey(m, action.Text, action.Shift)
		}
		return f.usePointer(m, action)
	})
}

// hoveredPoint returns the point under the mouse, or −1.
func (f *curve) hoveredPoint() int {
	if !f.UI.Hovered(f.ID(curveID)) || f.UI.Dragging() {
		return -1
	}
	return f.dots.Nearest(f.mouse, f.dots.Radius+2)
}

func (f *curve) usePointer(m lab.Moment, action ui.Action) bool {
	switch tool := cmp.Or(f.tool, sketchTool); {
	case tool == sketchTool && action.Kind == ui.Press && !action.Secondary:
		f.typed = false
		f.mouse = scene.Point{} // or the point at the stroke's start would be described over the fit
		f.stroke = dataset.Stroke{f.penAt(action.Pos)}
		m.Do.Grab()
	case action.Kind == ui.Drag && f.stroke != nil:
		f.stroke = append(f.stroke, f.penAt(action.Pos))
	case action.Kind == ui.Release && f.stroke != nil:
		f.finishStroke(m)
	case tool == addTool && action.Kind == ui.Activate && f.view.Rect.Contains(action.Pos):
		at := f.view.Snap(action.Pos)
		targets := m.Predict([]float64{at.X}).Outputs // the others lie on their curves
		targets[f.Output] = at.Y
		m.Do.Edit("", run.AddPoint([]float64{at.X}, targets...))
	case tool == eraseTool && action.Kind == ui.Activate:
		if point := f.dots.Nearest(action.Pos, f.UI.Size()*0.4); point >= 0 {
			m.Do.Edit("", run.ErasePoint(point))
		}
	default:
		return false
	}
	return true
}

// penAt returns the place in view that is nearest to a position in the scene.
func (f *curve) penAt(pos scene.Point) [2]float64 {
	r := f.view.Rect
	at := f.view.Data(scene.Pt(max(r.X, min(r.Right(), pos.X)), max(r.Y, min(r.Bottom(), pos.Y))))
	return [2]float64{at.X, at.Y}
}

// sketchKey draws from left to right: the pen goes on by a stride, and its last place goes up and down.
func (f *curve) sketchKey(m lab.Moment, key string, shift bool) bool {
	const strides, rungs = 12, 16
	r := f.view.Rect.Inset(f.view.Rect.W*0.03, 0)
	if f.stroke == nil {
		if key == "Enter" {
			m.Do.Pause()
			f.typed = true
			f.stroke = dataset.Stroke{f.penAt(scene.Pt(r.X, r.Center().Y))}
		}
		return f.stroke != nil
	}
	last := len(f.stroke) - 1
	pen, rise := f.view.At(scene.Pt(f.stroke[last][0], f.stroke[last][1])), r.H/rungs
	if shift {
		rise *= 4
	}
	switch way, isArrow := ArrowKeys[key]; {
	case key == "Enter":
		f.finishStroke(m)
	case key == "Escape":
		f.stroke = nil
	case way.Y != 0:
		f.stroke[last] = f.penAt(pen.Sub(scene.Pt(0, way.Y*rise)))
	case way.X > 0 && last < strides:
		f.stroke = append(f.stroke, f.penAt(pen.Add(scene.Pt(r.W/strides, 0))))
	case way.X < 0 && last > 0:
		f.stroke = f.stroke[:last]
	default:
		return isArrow
	}
	return true
}

// finishStroke makes the stroke the points, unless it is so short that it must be a slip, and trains on them.
func (f *curve) finishStroke(m lab.Moment) {
	stroke, grain := f.stroke, f.view.Grain().Mul(0.1)
	f.stroke = nil
	if stroke.Width()*f.view.Scale.X < f.view.Rect.W/8 {
		return
	}
	f.sketched = stroke.Curve(m.Points().Features[0], m.Points().Labels[f.Output], func(x, y float64) (float64, float64) {
		return plot.RoundTo(x, grain.X), plot.RoundTo(y, grain.Y)
	})
	if !m.View.Given("speed") { // a fit takes thousands of updates
		m.Do.SetView("speed", "epoch")
	}
	m.Do.Load(m.Script().Sketched(f.sketched), 0, m.Do.Play)
}

// drawStroke fades what the stroke will replace, and draws it.
func (f *curve) drawStroke() {
	u, path := f.UI, make([]scene.Point, len(f.stroke))
	for i, at := range f.stroke {
		path[i] = f.view.At(scene.Pt(at[0], at[1]))
	}
	if len(path) > 1 || f.typed {
		u.Fill(f.view.Rect, 0, u.Theme.Card.Fade(0.75))
		u.Path(path, u.Theme.Accent, 3, 0)
		u.Circle(path[len(path)-1], 5, u.Theme.Card, u.Theme.Accent, 2.5)
	}
	if f.typed {
		u.Lines(f.view.Rect.Inset(40, 4), f.T("curve.keys.drawing"), scene.Small, u.Theme.Ink, scene.Center)
	}
}
