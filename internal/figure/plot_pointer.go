package figure

import (
	"math"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// hand is what the user is doing to the plot.
type hand struct {
	tool   string // "", eraseTool, or the index of the class to add
	grab   grab
	cursor scene.Cursor

	// The mouse is remembered as a place and not as a point, since points move and are renumbered.
	mouse    scene.Point
	pointing bool
	// A selection lapses when the count of points changes, for the same reason.
	selection, among int
}

// grab is what a pointer that is down on the plane has hold of.
type grab struct {
	kind   grabKind
	point  int
	offset scene.Point  // from the pointer to the point
	points *dataset.Set // as they were numbered then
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

func (p *Plot) selected(m lab.Moment) (point int, ok bool) {
	return p.selection, p.among > 0 && p.among == m.Points().Len()
}

// choose selects one of so many points, or none if point is −1.
func (p *Plot) choose(point, among int) {
	p.selection, p.among = point, among
	if point < 0 {
		p.deselect()
	}
}

func (p *Plot) deselect() { p.among = 0 }

func (p *Plot) hovered() (point int, ok bool) {
	if !p.pointing || p.UI.Dragging() || !p.view.Rect.Contains(p.mouse) {
		return -1, false
	}
	point = p.dots.Nearest(p.mouse, p.reach())
	return point, point >= 0
}

func (p *Plot) reach() float64 { return p.UI.Size() * 0.4 }

// LineIsEditable reports whether the model has a w and b that can be set by hand.
func LineIsEditable(m lab.Moment) bool {
	return m.Model().Linear && !m.Model().Solved && !m.Settings().Curved() && !m.Hides("line")
}

func (p *Plot) addSurface(r scene.Rect, m lab.Moment) {
	count := locale.Count(m.Points().Len())
	control := scene.Control{ID: p.ID("plot"), Role: scene.RoleSurface, Bounds: r, Cursor: p.cursor, Label: p.T("label.plot", "n", count)}
	if m.Hides("editing") || p.inBest {
		control.Label = p.T("plot.locked", "n", count)
	}
	if p.inBest {
		control.Label = p.T("sentences", "first", control.Label, "second", p.T(aboutBest(m)))
	}
	if point, ok := p.selected(m); ok {
		control.Value = strings.ReplaceAll(scene.Plain(p.describe(m, point)), "\n", "; ")
	}
	p.UI.On(control, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			return p.hover(m, action.Pos)
		case ui.Press:
			return p.press(m, action)
		case ui.Drag:
			p.drag(m, action)
		case ui.Release:
			p.grab = grab{}
			p.mouse = action.Pos
		case ui.Activate:
			p.tap(m, action.Pos)
		case ui.Zoom:
			p.move(action.Pos, action.Value, action.Delta)
		case ui.Key:
			return p.key(m, action.Text, action.Shift)
		default:
			return false
		}
		return true
	})
}

func (p *Plot) grabAt(m lab.Moment, at scene.Point) grab {
	reach := p.reach()
	point := p.dots.Nearest(at, reach)
	var offset scene.Point
	if point >= 0 {
		offset = p.Place(m, point).Sub(at)
	}
	line, hasLine := p.boundary.regions.Line(true)
	switch toTip := p.arrows.Tip(p.boundary.weight).Sub(at).Len(); {
	case m.Hides("editing") || !p.view.Rect.Contains(at):
		return grab{kind: grabsView}
	case p.tool == "" && p.hasHandle && toTip < reach+2 && (point < 0 || toTip <= offset.Len()+2):
		return grab{kind: grabsWeight}
	case point >= 0 && !m.Hides("points"):
		return grab{grabsPoint, point, offset, m.Points()}
	case p.tool == "" && hasLine && !p.inBest && LineIsEditable(m) && !Notation(m).NoBias && line.W.Len() > 0.9 && math.Abs(line.Score(at.Sub(p.view.Rect.Center()))) < reach*0.7:
		return grab{kind: grabsLine}
	}
	return grab{kind: grabsView}
}

func (p *Plot) hover(m lab.Moment, at scene.Point) (changed bool) {
	pointBefore, _ := p.hovered()
	cursorBefore := p.cursor
	p.mouse, p.pointing = at, true
	switch {
	case p.grabAt(m, at).holds():
		p.cursor = scene.CursorMove
	case p.tool != "":
		p.cursor = scene.CursorCrosshair
	default:
		p.cursor = scene.CursorDefault
	}
	point, _ := p.hovered()
	return point != pointBefore || p.cursor != cursorBefore
}

func (p *Plot) press(m lab.Moment, action ui.Action) (grabbed bool) {
	under := p.grabAt(m, action.Pos)
	if action.Secondary && under.kind == grabsPoint {
		relabel(m, under.point)
		return false
	}
	p.grab = under
	if under.holds() {
		m.Do.Grab()
	}
	return true
}

func (p *Plot) drag(m lab.Moment, action ui.Action) {
	plane, _ := m.CurrentPlane()
	switch axes := Axes(m); {
	case p.grab.kind == grabsNothing:
	case p.grab.kind == grabsView:
		p.move(action.Pos, 1, action.Delta)
	case p.inBest:
		p.grab = grab{}
		p.offerColumns(m)
	case p.grab.kind == grabsPoint:
		r, to := p.view.Rect, action.Pos.Add(p.grab.offset)
		to = scene.Pt(max(r.X, min(r.Right(), to.X)), max(r.Y, min(r.Bottom(), to.Y)))
		p.choose(p.grab.point, p.grab.points.Len())
		movePoint(m, p.grab.points, p.grab.point, p.view.Snap(to))
	case !LineIsEditable(m):
	case p.grab.kind == grabsWeight:
		m.Do.Edit("line", run.SetLine(axes.Put(plane.W, p.arrows.Vector(action.Pos)), plane.B))
	case p.grab.kind == grabsLine && axes.Of(plane.W).Len() > 0:
		w := axes.Of(plane.W)
		b := plane.B - axes.Slice(plane, m.State).Score(p.view.Data(action.Pos))
		grain := plot.GrainAt(1 / math.Hypot(w.X/p.view.Scale.X, w.Y/p.view.Scale.Y))
		m.Do.Edit("line", run.SetLine(plane.W, plot.RoundTo(b, grain)))
	}
}

func (p *Plot) tap(m lab.Moment, at scene.Point) {
	under := p.grabAt(m, at)
	onPoint := under.kind == grabsPoint
	selected, hasSelection := p.selected(m)
	switch {
	case m.Hides("editing"):
		p.choose(p.dots.Nearest(at, p.reach()), m.Points().Len())
	case !p.view.Rect.Contains(at):
	case p.tool == "" && onPoint && (!hasSelection || under.point != selected):
		p.choose(under.point, m.Points().Len())
		learnNext(m, under.point)
	case p.tool == "":
		p.deselect()
	case p.tool == eraseTool && onPoint:
		p.Erase(m, under.point)
	case p.tool == eraseTool:
	case onPoint:
		m.Do.Edit("", run.RelabelPoint(under.point, p.toolTarget(m)...))
	case p.inBest:
		p.offerColumns(m)
	default:
		p.AddPoint(m, p.view.Snap(at))
	}
}

// AddPoint adds a point with the label of the tool in hand.
func (p *Plot) AddPoint(m lab.Moment, at scene.Point, then ...func()) {
	m.Do.Edit("", run.AddPoint(Axes(m).Put(m.Means(), at), p.toolTarget(m)...), then...)
}

// Erase removes a point.
func (p *Plot) Erase(m lab.Moment, point int) {
	p.deselect()
	m.Do.Edit("", run.ErasePoint(point))
}

func movePoint(m lab.Moment, points *dataset.Set, point int, to scene.Point) {
	m.Do.Edit("point"+strconv.Itoa(point), run.MovePoint(point, Axes(m).Put(points.Row(point), to)))
}

// relabel gives a point the next class.
func relabel(m lab.Moment, point int) {
	if points := m.Points(); !points.Regression() {
		m.Do.Edit("", run.RelabelPoint(point, float64((points.Class(point)+1)%len(points.Classes))))
	}
}

// learnNext makes a point the next update, if a perceptron would learn from it.
func learnNext(m lab.Moment, point int) {
	if already, ok := m.Forced(); ok && already == point {
		return
	}
	if m.Model().Perceptron && m.WouldLearn(point) {
		m.Do.Edit("", run.Force(point))
	}
}
