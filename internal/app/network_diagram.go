package app

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const diagramID = "diagram"

var (
	noUnit  = plot.Unit{Column: -1}
	noParam = sim.Param{Layer: -1}
)

type diagramState struct {
	plot.Diagram
	tiles, large unitMaps

	cursor  plot.Unit // the unit that the pointer, a finger or the keys are at
	pointed sim.Param
	grabbed float64 // the picked weight's value, less the drag so far
}

// unitMaps are heat maps, and what they were last surveyed for.
type unitMaps struct {
	plot.UnitMaps
	key unitMapsKey
}

type unitMapsKey struct {
	state  *run.State
	view   plot.View
	axes   plot.Axes
	racing bool
}

// surveyUnits brings maps up to date. While updates race they are coarser, and ease so as not to flash.
func (a *App) surveyUnits(m *unitMaps, view plot.View, finest int) *plot.UnitMaps {
	if key := (unitMapsKey{a.shown(), view, a.axes(), a.racing()}); key != m.key {
		work, share := 6_000_000, float32(1)
		if key.racing {
			work = 40_000 * finest
		}
		if key.racing && m.key.racing && key.view == m.key.view {
			share = 0.2
		}
		m.key = key
		m.Survey(key.state, view, key.axes, work, finest, share)
	}
	return &m.UnitMaps
}

// diagramHeight returns the least height at which the diagram and its controls are legible.
func (a *App) diagramHeight() float64 {
	widest := slices.Max(a.run.Network().Sizes())
	return 2*a.ui.Size() + min(240, max(130, 42*float64(widest)))
}

// drawDiagram draws the network in r with the controls that edit it. staged says that it shares the
// stage with the plot, and so can take all of it.
func (a *App) drawDiagram(r scene.Rect, staged bool) {
	u, d, s := a.ui, &a.network.diagram, a.shown()
	var header, footer, inputs scene.Rect
	if !a.hides("tools") && !a.hides("editing") {
		footer = r.CutBottom(u.Size())
		r.CutBottom(4)
	}
	if !a.hides("tools") && !a.hides("learner") {
		if !u.Finger && r.W >= 520 && r.H >= float64(len(a.inputNames()))*inputChipHeight {
			inputs = r.CutLeft(58)
			r.CutLeft(ui.Gutter + ui.Gap)
		}
		if a.cramped() { // a small panel shows the picture first
			header = r.CutBottom(a.shapeBarHeight(r.W))
		} else {
			header = r.CutTop(a.shapeBarHeight(r.W))
		}
	}
	d.Layout = plot.LayOutNetwork(r.Inset(2, 3), s.Network().Sizes())
	if !inputs.Empty() {
		a.drawInputChips(inputs)
	}
	if !header.Empty() {
		a.drawShapeBar(header, inputs.Empty())
	}
	d.Net, d.Names, d.Picked, d.Opened, d.Pointed, d.Flow = s.Network(), plot.NamesOf(s), a.picked(), a.openedUnit(), noParam, a.flow()
	if u.Hovered(diagramID) {
		d.Pointed = d.pointed
	}
	a.diagramSurface(r)
	if u.Shows(r) {
		finest := int(max(16, min(48, 0.6*d.Layout.Tile(plot.Unit{Column: 1}).W)))
		d.Maps = a.surveyUnits(&d.tiles, a.window().In(scene.R(0, 0, 100, 100)), finest)
		a.pen().Diagram(&d.Diagram)
	}
	if !footer.Empty() {
		a.drawWeightBar(footer, staged)
	}
	if d.Opened != noUnit && !a.plane.drawn && !staged {
		a.drawOpenedInset(r)
	}
}

// flow returns the update that is on its way through the diagram, if one is being explained.
func (a *App) flow() *plot.Flow {
	if a.playback.before == nil && a.speed() != explainSpeed {
		return nil
	}
	trace, fresh := a.lastTrace()
	if !fresh || trace == nil {
		return nil
	}
	phase, through := a.phase()
	return &plot.Flow{Trace: trace, Sample: &trace.Samples[a.tracedSample(trace)], Phase: phase, Through: through}
}

// openedUnit returns the unit whose heat map is shown large, or noUnit.
func (a *App) openedUnit() plot.Unit {
	u, cursor, net := a.ui, a.network.diagram.cursor, a.run.Network()
	attended := u.Hovered(diagramID) || u.Focused(diagramID) || u.Finger && u.HasFocus(diagramID)
	if net == nil || !attended || u.Dragging() || !cursor.In(net.Sizes()) {
		return noUnit
	}
	return cursor
}

// drawOpenedMap fills a view with the opened unit's heat map, and reports whether there is one.
func (a *App) drawOpenedMap(view plot.View, radius float64) bool {
	opened := a.openedUnit()
	if opened != noUnit {
		a.pen().UnitMap(view.Rect, radius, a.surveyUnits(&a.network.diagram.large, view, 96), opened, 0.5)
	}
	return opened != noUnit
}

func (a *App) openedCaption() string {
	key := "network.opened"
	if a.network.diagram.large.Silent(a.openedUnit()) {
		key = "network.silent"
	}
	return a.t(key, "unit", plot.NamesOf(a.run.State).Unit(a.openedUnit()))
}

// drawOpenedInset shows the opened unit at the far side of the diagram, where there is no plot to show it.
func (a *App) drawOpenedInset(r scene.Rect) {
	u, d := a.ui, &a.network.diagram
	side := min(r.H, r.W*0.42)
	box := scene.R(r.X, r.Center().Y-side/2, side, side)
	if d.Layout.Tile(d.Opened).Center().X < r.Center().X {
		box.X = r.Right() - side
	}
	u.Box(box.Inset(-1, -1), ui.Corner, u.Theme.Card, u.Theme.Ink, 1)
	a.drawOpenedMap(a.window().In(box), ui.Corner)
	u.Text(box.Inset(ui.Gap, 4).Intersect(scene.R(box.X, box.Y, side, 28)), d.Names.Unit(d.Opened), scene.Strong, u.Theme.Ink, scene.Left)
}

func (a *App) diagramSurface(r scene.Rect) {
	u, d, picked := a.ui, &a.network.diagram, a.picked()
	control := scene.Control{
		ID: diagramID, Role: scene.RoleSurface, Bounds: r, Label: a.t("label.diagram", "shape", a.shapeText()),
		Value: a.paramName(picked) + " = " + locale.Num(d.Net.At(picked)),
	}
	if d.Pointed != noParam {
		control.Cursor = scene.CursorPointer
	}
	u.On(control, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			return a.pointAtDiagram(action.Pos)
		case ui.Press:
			// A finger scrolls the panel, and picks with a tap.
			return !u.Finger && a.pickAt(action.Pos)
		case ui.Activate:
			a.pickAt(action.Pos)
		case ui.Drag:
			if d.grabbed -= action.Delta.Y / 40; !a.hides("editing") {
				a.setParam("weight", a.picked(), plot.RoundTo(d.grabbed, 0.01))
			}
		case ui.Key:
			return a.diagramKey(action.Text, action.Shift)
		case ui.Release:
		default:
			return false
		}
		return true
	})
}

func (a *App) pointAtDiagram(at scene.Point) (changed bool) {
	d := &a.network.diagram
	unit, onUnit := d.Layout.UnitAt(at)
	param, onParam := d.ParamAt(at, a.ui.Size()/4)
	if !onUnit {
		unit = noUnit
	}
	if !onParam {
		param = noParam
	}
	changed = unit != d.cursor || param != d.pointed
	d.cursor, d.pointed = unit, param
	return changed
}

// pickAt picks the edge at a position, or the bias of the unit there.
func (a *App) pickAt(at scene.Point) bool {
	d := &a.network.diagram
	a.pointAtDiagram(at)
	if !a.run.Network().Has(d.pointed) {
		return false
	}
	a.network.picked, d.grabbed = d.pointed, a.run.Network().At(d.pointed)
	return true
}

func (a *App) diagramKey(key string, shift bool) bool {
	d, net, picked := &a.network.diagram, a.run.Network(), a.picked()
	sizes := net.Sizes()
	nudge := func(by float64) {
		a.setParam("nudge "+a.paramName(picked), picked, plot.RoundTo(net.At(picked)+by, 1e-9))
	}
	way, isArrow := arrowKeys[key]
	switch {
	case isArrow && shift && way.Y != 0:
		choices := sizes[picked.Layer] + 1 // the bias too
		a.network.picked = picked
		a.network.picked.From = (picked.From+1-int(way.Y)+choices)%choices - 1
	case isArrow:
		if !d.cursor.In(sizes) {
			d.cursor = plot.Target(picked)
		}
		column := max(0, min(len(sizes)-1, d.cursor.Column+int(way.X)))
		d.cursor = plot.Unit{Column: column, Index: max(0, min(sizes[column]-1, d.cursor.Index-int(way.Y)))}
		if column > 0 {
			a.network.picked = sim.Param{Layer: column - 1, From: min(picked.From, sizes[column-1]-1), To: d.cursor.Index}
		} else {
			a.network.picked = sim.Param{From: d.cursor.Index}
		}
	case a.hides("editing"):
		return false
	case key == "+" || key == "=":
		nudge(0.1)
	case key == "-":
		nudge(-0.1)
	case key == "Enter" && !a.hides("tools"):
		a.ui.SetFocus("weight")
	default:
		return false
	}
	return true
}
