package figure

import (
	"slices"

	"perceptronlab/internal/lab"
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

// Diagram is the network's units and weights, with the controls that edit them.
type Diagram struct {
	*Set
	// Enlarged means that the user has given it the whole stage.
	Enlarged bool

	picture      plot.Diagram
	tiles, large unitMaps

	cursor  plot.Unit // the unit that the pointer, a finger or the keys are at
	pointed sim.Param
	grabbed float64 // the picked weight's value when the pointer went down
	pulled  float64 // how far it has gone up since
	pulling bool
}

// Draw adds the diagram to a column.
func (f *Diagram) Draw(c *ui.Column, m lab.Moment) { f.DrawIn(c.Rest(f.LeastHeight(m)), m, false) }

// unitMaps are heat maps, and what they were last made for.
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

// unitMapsFor brings maps up to date. While updates race they are coarser, and ease so as not to flash.
func (f *Diagram) unitMapsFor(m lab.Moment, maps *unitMaps, view plot.View, finest int) *plot.UnitMaps {
	if key := (unitMapsKey{m.State, view, Axes(m), m.Racing}); key != maps.key {
		cost, share := 6_000_000, float32(1)
		if key.racing {
			cost = 40_000 * finest
		}
		if key.racing && maps.key.racing && key.view == maps.key.view {
			share = 0.2
		}
		maps.key = key
		maps.Sample(key.state, view, key.axes, cost, finest, share)
	}
	return &maps.UnitMaps
}

// LeastHeight returns the least height at which the diagram and its controls are legible.
func (f *Diagram) LeastHeight(m lab.Moment) float64 {
	widest := slices.Max(m.Network().Sizes())
	return 2*f.UI.Size() + min(240, max(130, 42*float64(widest)))
}

// DrawIn draws the network in r with the controls that edit it. staged says that it shares the
// stage with the plot, and so can take all of it.
func (f *Diagram) DrawIn(r scene.Rect, m lab.Moment, staged bool) {
	u, d, s := f.UI, &f.picture, m.State
	var header, footer, inputs scene.Rect
	if !m.Hides("tools") && !m.Hides("editing") {
		footer = r.CutBottom(u.Size())
		r.CutBottom(4)
	}
	if !m.Hides("tools") && !m.Hides("learner") {
		if !u.Finger && r.W >= 520 && r.H >= float64(len(f.inputNames(m)))*inputChipHeight {
			inputs = r.CutLeft(58)
			r.CutLeft(ui.Gutter + ui.Gap)
		}
		if f.Cramped() { // a small panel shows the picture first
			header = r.CutBottom(f.shapeBarHeight(m, r.W))
		} else {
			header = r.CutTop(f.shapeBarHeight(m, r.W))
		}
	}
	d.Layout = plot.LayOutNetwork(r.Inset(2, 3), s.Network().Sizes())
	if !inputs.Empty() {
		f.drawInputChips(inputs, m)
	}
	if !header.Empty() {
		f.drawShapeBar(header, m, inputs.Empty())
	}
	d.Net = s.Network()
	d.Names = plot.NamesOf(s)
	d.Picked = f.picked(m)
	d.Opened = f.openedUnit(m)
	d.Flow = f.flow(m)
	d.Pointed = noParam
	if u.Hovered(f.ID(diagramID)) {
		d.Pointed = f.pointed
	}
	f.addSurface(r, m)
	if u.Shows(r) {
		finest := int(max(16, min(48, 0.6*d.Layout.Tile(plot.Unit{Column: 1}).W)))
		d.Maps = f.unitMapsFor(m, &f.tiles, f.Window(m).In(scene.R(0, 0, 100, 100)), finest)
		f.Pen().Diagram(d)
	}
	if !footer.Empty() {
		f.drawWeightBar(footer, m, staged)
	}
	if d.Opened != noUnit && !f.Plot.boundary.drawn && !staged {
		f.drawOpenedInset(r, m)
	}
}

// flow returns the update that is on its way through the diagram, if one is being explained.
func (f *Diagram) flow(m lab.Moment) *plot.Flow {
	if !m.Phase.Explaining && m.Speed != lab.Explain || !m.Phase.UnderWay() && m.EditedSinceUpdate() {
		return nil
	}
	trace := f.trace(m)
	if trace == nil {
		return nil
	}
	return &plot.Flow{Trace: trace, Sample: &trace.Samples[f.tracedSample(trace)], Phase: m.Phase.Index, Through: m.Phase.Through}
}

// openedUnit returns the unit whose heat map is shown large, or noUnit.
func (f *Diagram) openedUnit(m lab.Moment) plot.Unit {
	u, cursor, net := f.UI, f.cursor, m.Network()
	attended := u.Hovered(f.ID(diagramID)) || u.Focused(f.ID(diagramID)) || u.Finger && u.HasFocus(f.ID(diagramID))
	if net == nil || !attended || u.Dragging() || !cursor.In(net.Sizes()) {
		return noUnit
	}
	return cursor
}

// drawOpenedMap fills a view with the opened unit's heat map, and reports whether there is one.
func (f *Diagram) drawOpenedMap(m lab.Moment, view plot.View, radius float64) bool {
	opened := f.openedUnit(m)
	if opened != noUnit {
		f.Pen().UnitMap(view.Rect, radius, f.unitMapsFor(m, &f.large, view, 96), opened, 0.5)
	}
	return opened != noUnit
}

// openedCaption says whose heat map is shown large, if any unit's is.
func (f *Diagram) openedCaption(m lab.Moment) string {
	if f.openedUnit(m) == noUnit {
		return ""
	}
	key := "network.opened"
	if f.large.Silent(f.openedUnit(m)) {
		key = "network.silent"
	}
	return f.T(key, "unit", plot.NamesOf(m.State).Unit(f.openedUnit(m)))
}

// drawOpenedInset shows the opened unit at the far side of the diagram, where there is no plot to show it.
func (f *Diagram) drawOpenedInset(r scene.Rect, m lab.Moment) {
	u, d := f.UI, &f.picture
	side := min(r.H, r.W*0.42)
	box := scene.R(r.X, r.Center().Y-side/2, side, side)
	if d.Layout.Tile(d.Opened).Center().X < r.Center().X {
		box.X = r.Right() - side
	}
	u.Box(box.Inset(-1, -1), ui.Corner, u.Theme.Card, u.Theme.Ink, 1)
	f.drawOpenedMap(m, f.Window(m).In(box), ui.Corner)
	u.Text(box.Inset(ui.Gap, 4).Intersect(scene.R(box.X, box.Y, side, 28)), d.Names.Unit(d.Opened), scene.Strong, u.Theme.Ink, scene.Left)
}
