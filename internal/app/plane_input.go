package app

import (
	"math"
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

const eraseTool = "erase"

// grab is what a pointer that is down on the plane has hold of.
type grab struct {
	kind   grabKind
	point  int
	offset scene.Point // from the pointer to the point
}

type grabKind uint8

const (
	grabsNothing grabKind = iota
	grabsView
	grabsPoint
	grabsWeight
	grabsLine
)

// holds reports whether the grab is of something that training would move away.
func (g grab) holds() bool { return g.kind >= grabsPoint }

func (a *App) planeSurface(r scene.Rect) {
	p, points := &a.plane, a.run.Points()
	control := scene.Control{
		ID: "plot", Role: scene.RoleSurface, Bounds: r, Cursor: p.cursor,
		Label: a.t("label.plot", "n", locale.Count(points.Len())),
	}
	if a.hides("editing") {
		control.Label = a.t("plot.locked", "n", locale.Count(points.Len()))
	}
	if p.selected >= 0 && p.selected < a.shown().Points().Len() {
		control.Value = strings.ReplaceAll(scene.Plain(a.describePoint(p.selected)), "\n", "; ")
	}
	a.ui.On(control, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			return a.hoverPlane(action.Pos)
		case ui.Press:
			p.grab = a.grabAt(action.Pos)
			if action.Secondary && p.grab.kind == grabsPoint {
				a.relabel(p.grab.point)
				p.grab = grab{}
				return false
			}
		case ui.Drag:
			a.dragPlane(action)
		case ui.Release:
			p.grab = grab{}
		case ui.Activate:
			a.tapPlane(action.Pos)
		case ui.Zoom:
			p.window = p.window.Moved(p.view, action.Pos, action.Value, action.Delta)
		case ui.Key:
			return a.planeKey(action.Text, action.Shift)
		default:
			return false
		}
		return true
	})
}

func (a *App) grabAt(at scene.Point) grab {
	p, reach := &a.plane, a.ui.Size()*0.4
	point := p.dots.Nearest(at, reach)
	if point >= a.run.Points().Len() {
		point = -1
	}
	var offset scene.Point
	if point >= 0 {
		offset = p.view.At(a.axes().Of(a.run.Points().Row(point))).Sub(at)
	}
	line, hasLine := p.regions.Line()
	switch toTip := p.arrows.Tip(p.weight).Sub(at).Len(); {
	case a.hides("editing") || !p.view.Rect.Contains(at):
		return grab{kind: grabsView}
	case p.tool == "" && p.hasHandle && toTip < reach+2 && (point < 0 || toTip <= offset.Len()+2):
		return grab{kind: grabsWeight}
	case point >= 0 && !a.hides("points"):
		return grab{grabsPoint, point, offset}
	case p.tool == "" && hasLine && a.lineIsEditable() && line.W.Len() > 0.9 && math.Abs(line.Score(at.Sub(p.view.Rect.Center()))) < reach*0.7:
		return grab{kind: grabsLine}
	}
	return grab{kind: grabsView}
}

func (a *App) hoverPlane(at scene.Point) (changed bool) {
	p, hovered, cursor := &a.plane, -1, scene.CursorDefault
	switch under := a.grabAt(at); {
	case under.holds():
		cursor = scene.CursorMove
	case p.tool != "":
		cursor = scene.CursorCrosshair
	}
	if p.view.Rect.Contains(at) {
		hovered = p.dots.Nearest(at, a.ui.Size()*0.4)
	}
	changed = hovered != p.hovered || cursor != p.cursor
	p.hovered, p.cursor = hovered, cursor
	return changed
}

// lineIsEditable reports whether the model has a w and b that can be set by hand.
func (a *App) lineIsEditable() bool {
	_, ok := a.run.CurrentPlane()
	return ok && a.run.Settings().Model().Name != run.SVM && !a.hides("line")
}

func (a *App) dragPlane(action ui.Action) {
	p := &a.plane
	plane, _ := a.run.CurrentPlane()
	switch p.grab.kind {
	case grabsView:
		p.window = p.window.Moved(p.view, action.Pos, 1, action.Delta)
	case grabsPoint:
		r, to := p.view.Rect, action.Pos.Add(p.grab.offset)
		to = scene.Pt(max(r.X, min(r.Right(), to.X)), max(r.Y, min(r.Bottom(), to.Y)))
		p.hovered, p.selected = -1, p.grab.point
		a.movePoint(p.grab.point, p.view.Snap(to))
	case grabsWeight:
		if a.lineIsEditable() {
			a.edit("line", run.SetLine(a.axes().Put(plane.W, p.arrows.Vector(action.Pos)), plane.B))
		}
	case grabsLine:
		if w := a.axes().Of(plane.W); a.lineIsEditable() && w.Len() > 0 {
			b := plane.B - a.axes().Slice(plane, a.run.State).Score(p.view.Data(action.Pos))
			grain := plot.GrainAt(1 / math.Hypot(w.X/p.view.Scale.X, w.Y/p.view.Scale.Y))
			a.edit("line", run.SetLine(plane.W, plot.RoundTo(b, grain)))
		}
	default:
	}
}

func (a *App) movePoint(point int, to scene.Point) {
	if points := a.run.Points(); point < points.Len() {
		a.edit("point"+strconv.Itoa(point), run.MovePoint(point, a.axes().Put(points.Row(point), to)))
	}
}

func (a *App) tapPlane(at scene.Point) {
	p, under := &a.plane, a.grabAt(at)
	onPoint := under.kind == grabsPoint
	switch {
	case a.hides("editing"):
		p.selected = p.dots.Nearest(at, a.ui.Size()*0.4)
	case !p.view.Rect.Contains(at):
	case p.tool == "" && onPoint && under.point != p.selected:
		p.selected = under.point
		a.chooseNext(under.point)
	case p.tool == "":
		p.selected = -1
	case p.tool == eraseTool && onPoint:
		a.erase(under.point)
	case p.tool == eraseTool:
	case onPoint:
		a.edit("", run.RelabelPoint(under.point, a.toolTarget()...))
	default:
		a.addPoint(p.view.Snap(at), a.toolTarget())
	}
}

// toolTarget returns the label that the current tool gives a point: its class or, in regression,
// one end of the targets' range.
func (a *App) toolTarget() []float64 {
	points := a.run.Points()
	class, err := strconv.Atoi(a.plane.tool)
	if !points.Regression() {
		if err != nil || class >= len(points.Classes) {
			class = points.Positive
		}
		return []float64{float64(class)}
	}
	targets := make([]float64, len(points.Labels))
	for output := range targets {
		middle, half := plot.TargetRange(points, output)
		targets[output] = middle + half*float64(1-2*class)
	}
	return targets
}

func (a *App) addPoint(at scene.Point, target []float64, then ...func()) {
	a.edit("", run.AddPoint(a.axes().Put(a.run.Means(), at), target...), then...)
}

func (a *App) erase(point int) {
	a.plane.selected, a.plane.hovered = -1, -1
	a.edit("", run.ErasePoint(point))
}

// relabel gives a point the next class.
func (a *App) relabel(point int) {
	if points := a.run.Points(); !points.Regression() && point < points.Len() {
		a.edit("", run.RelabelPoint(point, float64((points.Class(point)+1)%len(points.Classes))))
	}
}

// chooseNext makes a point the next update, if a perceptron would learn from it.
func (a *App) chooseNext(point int) {
	row, trains := a.run.Row(point)
	if already, ok := a.forced(); ok && already == point {
		return
	}
	if learner := a.run.Learner(); trains && learner != nil && a.run.Settings().Model().Perceptron && learner.Test(row) <= 0 {
		a.edit("", run.Force(point))
	}
}

var arrowKeys = map[string]scene.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: 1}, "ArrowDown": {Y: -1}}

func (a *App) planeKey(key string, shift bool) bool {
	p, n := &a.plane, a.run.Points().Len()
	way, isArrow := arrowKeys[key]
	if !isArrow {
		key = strings.ToLower(key)
	}
	switch {
	case key == "n" && n > 0:
		p.selected, p.hovered = (p.selected+1)%n, -1
	case key == "p" && n > 0:
		p.selected, p.hovered = (max(0, p.selected)+n-1)%n, -1
	case key == "+" || key == "=":
		a.zoomPlane(1.25)
	case key == "-":
		a.zoomPlane(0.8)
	case key == "0":
		a.fit()
	case key == "a" && !a.hides("editing"):
		a.addPoint(p.view.Snap(p.view.Rect.Center()), a.toolTarget(), func() { p.selected = a.run.Points().Len() - 1 })
	case p.selected >= 0 && p.selected < n:
		return a.selectedPointKey(key, shift)
	case isArrow && shift:
		p.window = p.window.Moved(p.view, p.view.Rect.Center(), 1, scene.Pt(-way.X, way.Y).Mul(40))
	default:
		return false
	}
	return true
}

func (a *App) selectedPointKey(key string, shift bool) bool {
	p := &a.plane
	switch way, isArrow := arrowKeys[key]; {
	case key == "escape":
		p.selected = -1
	case a.hides("editing"):
		return false
	case isArrow:
		at, grain := a.axes().Of(a.run.Points().Row(p.selected)), p.view.Grain()
		if shift {
			way = way.Mul(10)
		}
		if way.X != 0 {
			at.X = plot.RoundTo(at.X+way.X*grain.X, grain.X)
		} else {
			at.Y = plot.RoundTo(at.Y+way.Y*grain.Y, grain.Y)
		}
		a.movePoint(p.selected, at)
	case key == "r":
		a.relabel(p.selected)
	case key == "delete" || key == "backspace":
		a.erase(p.selected)
	case key == "enter":
		a.chooseNext(p.selected)
	default:
		return false
	}
	return true
}

func (a *App) zoomPlane(factor float64) {
	p := &a.plane
	p.window = p.window.Moved(p.view, p.view.Rect.Center(), factor, scene.Point{})
}
