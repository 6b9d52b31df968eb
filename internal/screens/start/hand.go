package start

import (
	"math"
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// hand is what the visitor is doing on the table. Places are in the fruit's units.
type hand struct {
	holding bool
	held    int // which handle, or which of the visitor's plums; one past the last is the whole line, or a new plum
	pointer scene.Point
	ends    [2]scene.Point // the handles, where they were last put
	chosen  int            // the fruit whose numbers are shown, counted on from the last
}

func (s *Screen) addSurface(view plot.View, m lab.Moment) {
	control := scene.Control{ID: tableID, Role: scene.RoleSurface, Bounds: view.Rect, Label: s.T("start.table")}
	var act func(plot.View, lab.Moment, ui.Action) bool
	switch stepOf(m.View) {
	case sorting:
		act = s.moveLine
		control.Cursor, control.Value = scene.CursorMove, s.T("start.keys.line")
	case nudging:
		s.UI.Say(view.Rect, scene.RoleImage, control.Label)
		return
	case beating, growing:
		act = s.movePlum
		control.Cursor, control.Value = scene.CursorCrosshair, s.T("start.keys.plum")
	default:
		act = s.chooseFruit
		control.Cursor, control.Value = scene.CursorPointer, s.T("start.keys.fruit")
	}
	s.UI.On(control, func(a ui.Action) bool { return act(view, m, a) })
}

// nearest returns which of the places is drawn nearest to a pointer, or their number if none is in reach.
func (s *Screen) nearest(view plot.View, places []scene.Point, pointer scene.Point) int {
	nearest, least := len(places), max(s.UI.Size()*0.7, view.Scale.Y*apart/2)
	for i, place := range places {
		if distance := view.At(place).Sub(pointer).Len(); distance < least {
			nearest, least = i, distance
		}
	}
	return nearest
}

// lineThrough returns the line from one handle to the other, with the plums' side on its left.
func lineThrough(ends [2]scene.Point) sim.Plane {
	normal := ends[1].Sub(ends[0]).Unit().Perp()
	round := func(x float64) float64 { return plot.RoundTo(x, 0.001) }
	return sim.Plane{W: []float64{round(normal.X), round(normal.Y)}, B: round(-normal.Dot(ends[0]))}
}

// handles returns where the visitor left them or, if the line came some other way, two places on it.
func (s *Screen) handles(m lab.Moment) [2]scene.Point {
	line, _ := m.Plane()
	if left := lineThrough(s.ends); s.holding || slices.Equal(left.W, line.W) && left.B == line.B {
		return s.ends
	}
	normal := plot.Axes{0, 1}.Of(line.W).Unit()
	foot := normal.Mul(-line.B / max(grain, line.Norm()))
	along := normal.Perp().Mul(math.Sqrt(max(apart, 0.9*reach*reach-foot.Dot(foot))))
	return [2]scene.Point{within(foot.Add(along)), within(foot.Sub(along))}
}

// moveLine turns the line by a handle, or slides it by any other place. A tap brings the nearer handle.
func (s *Screen) moveLine(view plot.View, m lab.Moment, a ui.Action) bool {
	ends, at := s.handles(m), view.Data(a.Pos)
	switch way, isArrow := figure.ArrowKeys[a.Text]; {
	case a.Kind == ui.Press:
		s.hand = hand{holding: true, held: s.nearest(view, ends[:], a.Pos), pointer: at, ends: ends}
		return true
	case a.Kind == ui.Release:
		s.holding = false
		return true
	case a.Kind == ui.Drag && s.held < len(ends):
		ends[s.held] = at
	case a.Kind == ui.Drag:
		shift := at.Sub(s.pointer)
		ends = [2]scene.Point{ends[0].Add(shift), ends[1].Add(shift)}
		s.pointer = at
	case a.Kind == ui.Activate && view.Rect.Contains(a.Pos) && at.Sub(ends[0]).Len() < at.Sub(ends[1]).Len():
		ends[0] = at
	case a.Kind == ui.Activate && view.Rect.Contains(a.Pos):
		ends[1] = at
	case a.Kind == ui.Key && isArrow:
		along := ends[1].Sub(ends[0]).Unit().Perp().Mul(0.1)
		ends = [2]scene.Point{ends[0].Add(along.Mul(way.Y + way.X)), ends[1].Add(along.Mul(way.Y - way.X))}
	default:
		return false
	}
	ends = [2]scene.Point{within(ends[0]), within(ends[1])}
	if ends[0].Sub(ends[1]).Len() >= apart {
		s.ends = ends
		s.load(perceptron(m.Points(), lineThrough(ends)))
	}
	return true
}

// movePlum picks up one of the visitor's plums, or else a new one, and drops it where it is let go.
func (s *Screen) movePlum(view plot.View, m lab.Moment, a ui.Action) bool {
	plums := plumsIn(m.Points())
	switch way, isArrow := figure.ArrowKeys[a.Text]; {
	case a.Kind == ui.Press:
		s.hand = hand{holding: true, held: s.nearest(view, plums, a.Pos), pointer: view.Data(a.Pos)}
	case a.Kind == ui.Drag:
		s.pointer = view.Data(a.Pos)
	case a.Kind == ui.Release && s.holding:
		s.holding = false
		s.drop(m, s.held, s.pointer)
	case a.Kind == ui.Key && isArrow && plums != nil:
		s.drop(m, len(plums)-1, plums[len(plums)-1].Add(way.Mul(0.4)))
	case a.Kind == ui.Key && (isArrow || a.Text == "Enter"):
		s.drop(m, len(plums), scene.Point{})
	default:
		return false
	}
	return true
}

// drop puts down one of the visitor's plums, or a new one. Past the most, the oldest makes way.
func (s *Screen) drop(m lab.Moment, which int, at scene.Point) {
	plums := plumsIn(m.Points())
	if which < len(plums) {
		plums = slices.Delete(plums, which, which+1)
	}
	plums = plums[max(0, len(plums)+1-mostPlums):]
	s.setPlums(m, append(plums, settle(at, plums)))
}

// setPlums lets a perceptron go on from its line, and a network start afresh.
func (s *Screen) setPlums(m lab.Moment, plums []scene.Point) {
	if line, ok := m.Plane(); ok {
		s.load(perceptron(fruit(s.Lang, plums), line))
	} else {
		s.grow(fruit(s.Lang, plums), neurons(m))
	}
}

func (s *Screen) chooseFruit(view plot.View, m lab.Moment, a ui.Action) bool {
	all := slices.Concat(basket, plumsIn(m.Points()))
	switch way, isArrow := figure.ArrowKeys[a.Text]; {
	case a.Kind == ui.Key && isArrow:
		s.chosen += int(way.X + way.Y)
	case a.Kind == ui.Activate && s.nearest(view, all, a.Pos) < len(all):
		s.chosen = s.nearest(view, all, a.Pos) + 1
	default:
		return false
	}
	return true
}
