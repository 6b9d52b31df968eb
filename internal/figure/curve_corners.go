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
	"perceptronlab/sim/run"
)

const cornersID = "curve.parts"

// corners is what the user is doing to a curve's parts.
type corners struct {
	unit   int     // that the pointer, a finger or the keys are at, or −1
	offset float64 // from the pointer to the corner that it holds
}

func mayMoveCorners(m lab.Moment) bool {
	return m.HasCorners() && !m.Hides("editing") && (m.Rules.Allows == nil || m.Rules.Allows(run.SetBias(0, 0, 0)))
}

// pickedUnit returns the unit of the last hidden layer that is attended to, here or in the diagram, or −1.
func (f *curve) pickedUnit(m lab.Moment) int {
	u, id := f.UI, f.ID(cornersID)
	if opened := f.Diagram.openedUnit(m); opened.Column == m.Network().Layers()-1 {
		return opened.Index
	}
	if u.Hovered(id) || u.HasFocus(id) {
		return f.unit
	}
	return -1
}

// pointOutCorner names the picked part, and leads the eye from its corner up to the curve.
func (f *curve) pointOutCorner(m lab.Moment, fit run.Curve) {
	unit := f.pickedUnit(m)
	if unit < 0 || unit >= len(fit.Parts) {
		return
	}
	at, shown := f.partsView.Corner(fit.Parts[unit])
	if shown {
		lead := func(from, to float64) {
			f.UI.Path([]scene.Point{{X: at.X, Y: from}, {X: at.X, Y: to}}, f.Theme().Accent, 1.2, 3)
		}
		lead(at.Y-8, f.partsView.Rect.Y) // the caption lies between the two
		lead(f.view.Rect.Bottom(), f.view.Rect.Y)
	} else {
		at = f.partsView.Rect.Center()
	}
	f.Pen().Tag(&plot.Labels{Within: f.partsView.Rect}, at, scene.Pt(1, -1), partName(m, unit), scene.Strong, f.Theme().Accent)
}

func partName(m lab.Moment, unit int) string {
	return plot.NamesOf(m.State).Unit(plot.Unit{Column: m.Network().Layers() - 1, Index: unit})
}

func (f *curve) addCornerSurface(m lab.Moment, fit run.Curve, caption string) {
	control := scene.Control{
		ID: f.ID(cornersID), Role: scene.RoleSurface, Bounds: f.partsView.Rect,
		Label: f.T("sentences", "first", caption, "second", f.T("curve.keys.pick")),
	}
	if mayMoveCorners(m) {
		control.Label = f.T("sentences", "first", control.Label, "second", f.T("curve.keys.move"))
	}
	if f.unit >= len(fit.Parts) && fit.Parts != nil {
		f.unit = -1
	}
	if f.unit >= 0 && fit.Parts != nil {
		control.Value = f.describePart(m, fit.Parts[f.unit])
		if mayMoveCorners(m) {
			control.Cursor = scene.CursorMove
		}
	}
	f.UI.On(control, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			before := f.unit
			f.unit = f.cornerAt(fit, action.Pos)
			return f.unit != before
		case ui.Press:
			return f.pressCorner(m, fit, action.Pos)
		case ui.Drag:
			f.moveCorner(m, f.view.Snap(action.Pos.Add(scene.Pt(f.offset, 0))).X)
			return true
		case ui.Key:
			return f.cornerKey(m, fit, action.Text, action.Shift)
		default:
			return false
		}
	})
}

func (f *curve) describePart(m lab.Moment, part run.Part) string {
	key := "curve.part"
	if part.HasCorner {
		key = "curve.part.corner"
	}
	return f.T(key, "unit", partName(m, f.unit), "x", locale.Num(part.CornerX),
		"from", locale.Digits(part.Y[0], 3), "to", locale.Digits(part.Y[len(part.Y)-1], 3))
}

// cornerAt returns the unit whose corner is nearest to a position, if one is within reach, or −1.
func (f *curve) cornerAt(fit run.Curve, pos scene.Point) int {
	nearest, reach := -1, f.UI.Size()*0.55
	for unit, part := range fit.Parts {
		if at, shown := f.partsView.Corner(part); shown && at.Sub(pos).Len() <= reach {
			nearest, reach = unit, at.Sub(pos).Len()
		}
	}
	return nearest
}

func (f *curve) pressCorner(m lab.Moment, fit run.Curve, pos scene.Point) (grabbed bool) {
	f.unit = f.cornerAt(fit, pos)
	if f.unit < 0 || !mayMoveCorners(m) {
		return false
	}
	at, _ := f.partsView.Corner(fit.Parts[f.unit])
	f.offset = at.X - pos.X
	m.Do.Grab()
	return true
}

// moveCorner slides the picked part to x, or as near as keeps its corner in view.
func (f *curve) moveCorner(m lab.Moment, x float64) {
	if f.unit < 0 || !mayMoveCorners(m) || f.unit >= m.Network().Sizes()[1] {
		return
	}
	low, high := f.view.Corners()
	margin := 4 / f.view.Scale.X
	m.Do.Edit("corner"+strconv.Itoa(f.unit), m.MoveCorner(f.unit, max(low.X+margin, min(high.X-margin, x))))
}

func (f *curve) cornerKey(m lab.Moment, fit run.Curve, key string, shift bool) bool {
	n, way := len(fit.Parts), ArrowKeys[key]
	switch key = strings.ToLower(key); {
	case n == 0:
		return false
	case key == "n" || way.Y < 0:
		f.unit = (f.unit + 1) % n
	case key == "p" || way.Y > 0:
		f.unit = (max(0, f.unit) + n - 1) % n
	case f.unit < 0:
		return false
	case key == "escape":
		f.unit = -1
	case way.X != 0 && mayMoveCorners(m) && fit.Parts[f.unit].HasCorner:
		grain := f.view.Grain().X
		stride := grain * math.Ceil(4/f.view.Scale.X/grain)
		if shift {
			stride *= 10
		}
		f.moveCorner(m, plot.RoundTo(fit.Parts[f.unit].CornerX+way.X*stride, grain))
	default:
		return false
	}
	return true
}
