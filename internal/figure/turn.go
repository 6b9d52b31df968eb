package figure

import (
	"math"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	degreesPerUnit = 0.5 // of a drag
	degreesPerKey  = 5
)

// turner lets a figure in three dimensions be turned. The turn itself is in the view settings, and
// so in links and exports.
type turner struct {
	held plot.Turn // with the fractions of a degree that a slow drag is made of
}

// turnOf returns where the moment's figures are seen from.
func turnOf(m lab.Moment) plot.Turn {
	return plot.Turn{Around: m.View.Float("turn"), Tilt: m.View.Float("tilt")}
}

// addSurface makes r a picture that a drag or the arrow keys turn, and that the key 0 turns back.
// label describes it. Any other action goes to other, which may be nil.
func (t *turner) addSurface(s *Set, m lab.Moment, id string, r scene.Rect, label string, other func(ui.Action) bool) {
	turn := turnOf(m)
	s.UI.On(scene.Control{
		ID: s.ID(id), Role: scene.RoleSurface, Bounds: r, Cursor: scene.CursorMove,
		Label: s.T("sentences", "first", label, "second", s.T("turn.keys")),
		Value: s.T("turn.value", "turn", m.View.Get("turn"), "tilt", m.View.Get("tilt")),
	}, func(action ui.Action) bool {
		switch way, isArrow := ArrowKeys[action.Text]; {
		case action.Kind == ui.Press:
			t.held = turn
		case action.Kind == ui.Drag:
			t.turnBy(m, action.Delta.Mul(degreesPerUnit))
		case action.Kind == ui.Key && isArrow:
			t.held = turn
			t.turnBy(m, scene.Pt(way.X, -way.Y).Mul(degreesPerKey))
		case action.Kind == ui.Key && action.Text == "0":
			m.Do.SetView("turn", "")
			m.Do.SetView("tilt", "")
		default:
			return other != nil && other(action)
		}
		return true
	})
}

// turnBy moves the near side of the picture to the right and down, by so many degrees.
func (t *turner) turnBy(m lab.Moment, by scene.Point) {
	t.held.Around += by.X
	t.held.Tilt = max(0, min(90, t.held.Tilt+by.Y))
	m.Do.SetView("turn", strconv.Itoa((int(math.Round(t.held.Around))%360+360)%360))
	m.Do.SetView("tilt", strconv.Itoa(int(math.Round(t.held.Tilt))))
}
