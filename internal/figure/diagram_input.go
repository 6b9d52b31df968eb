package figure

import (
	"math"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

func (f *Diagram) addSurface(r scene.Rect, m lab.Moment) {
	u, d, picked := f.UI, &f.picture, f.picked(m)
	control := scene.Control{
		ID: f.ID(diagramID), Role: scene.RoleSurface, Bounds: r, Label: f.T("label.diagram", "shape", f.shapeText(m)),
		Value: f.paramName(m, picked) + " = " + locale.Num(d.Net.At(picked)),
	}
	if dropped := f.droppedNames(); dropped != nil {
		control.Value += "; " + f.T("network.dropped", "units", strings.Join(dropped, ", "))
	}
	if d.Pointed != noParam {
		control.Cursor = scene.CursorPointer
	}
	u.On(control, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			return f.pointAt(action.Pos)
		case ui.Press:
			// A finger scrolls the panel, and picks with a tap.
			return !u.Finger && f.pickAt(m, action.Pos)
		case ui.Activate:
			if u.Finger { // a mouse has picked already, and numbers may since have appeared under it
				f.pickAt(m, action.Pos)
			}
		case ui.Drag:
			f.pull(m, -action.Delta.Y)
		case ui.Key:
			return f.key(m, action.Text, action.Shift)
		case ui.Release:
		default:
			return false
		}
		return true
	})
}

func (f *Diagram) droppedNames() (names []string) {
	for layer, mask := range f.picture.Mask {
		for index := range mask {
			if unit := (plot.Unit{Column: layer + 1, Index: index}); f.picture.Dropped(unit) {
				names = append(names, f.picture.Names.Unit(unit))
			}
		}
	}
	return names
}

func (f *Diagram) pointAt(at scene.Point) (changed bool) {
	d := &f.picture
	unit, onUnit := d.Layout.UnitAt(at)
	param, onParam := d.ParamAt(at, f.UI.Size()/4)
	if !onUnit {
		unit = noUnit
	}
	if !onParam {
		param = noParam
	}
	changed = unit != f.cursor || param != f.pointed
	f.cursor, f.pointed = unit, param
	return changed
}

// pull changes the picked weight by a drag upwards. A click that slips is no drag.
func (f *Diagram) pull(m lab.Moment, distance float64) {
	const slip, perUnit = 12, 40
	f.pulled += distance
	f.pulling = f.pulling || math.Abs(f.pulled) > slip
	if f.pulling && !m.Hides("editing") {
		f.setParam(m, "weight", f.picked(m), plot.RoundTo(f.grabbed+f.pulled/perUnit, 0.01))
	}
}

// pickAt picks the edge at a position, or the bias of the unit there.
func (f *Diagram) pickAt(m lab.Moment, at scene.Point) bool {
	f.pointAt(at)
	if !m.Network().Has(f.pointed) {
		return false
	}
	f.Weight, f.grabbed = f.pointed, m.Network().At(f.pointed)
	f.pulled, f.pulling = 0, false
	f.touched = true
	return true
}

func (f *Diagram) key(m lab.Moment, key string, shift bool) bool {
	net, picked := m.Network(), f.picked(m)
	sizes := net.Sizes()
	nudge := func(by float64) {
		f.setParam(m, "nudge "+f.paramName(m, picked), picked, plot.RoundTo(net.At(picked)+by, 1e-9))
	}
	way, isArrow := ArrowKeys[key]
	switch {
	case isArrow && shift && way.Y != 0:
		first := net.FirstFrom(picked.Layer) // the bias too, and any γ and β
		choices := sizes[picked.Layer] - first
		f.Weight = picked
		f.Weight.From = (picked.From-first-int(way.Y)+choices)%choices + first
	case isArrow:
		if !f.cursor.In(sizes) {
			f.cursor = plot.Target(picked)
		}
		column := max(0, min(len(sizes)-1, f.cursor.Column+int(way.X)))
		f.cursor = plot.Unit{Column: column, Index: max(0, min(sizes[column]-1, f.cursor.Index-int(way.Y)))}
		if column > 0 {
			f.Weight = sim.Param{Layer: column - 1, From: nearestFrom(net, column-1, picked.From), To: f.cursor.Index}
		} else {
			f.Weight = sim.Param{From: f.cursor.Index}
		}
	case m.Hides("editing"):
		return false
	case key == "+" || key == "=":
		nudge(0.1)
	case key == "-":
		nudge(-0.1)
	case key == "Enter" && !m.Hides("tools"):
		f.UI.SetFocus(f.ID("weight"))
	default:
		return false
	}
	f.touched = true
	return true
}
