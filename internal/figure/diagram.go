package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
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

	picture      plot.Diagram
	tiles, large unitMaps

	touched bool      // the user has picked a weight here
	cursor  plot.Unit // the unit that the pointer, a finger or the keys are at
	pointed sim.Param
	grabbed float64 // the picked weight's value when the pointer went down
	pulled  float64 // how far it has gone up since
	pulling bool
}

// Draw adds the diagram to a column.
func (f *Diagram) Draw(c *ui.Column, m lab.Moment) {
	tools := !m.Hides("tools")
	barred := tools && !m.Hides("editing") && f.hasPicked()
	least := f.leastHeight(m)
	switch {
	case f.Cramped(): // the picture takes all the room, and the rest comes below the fold
		f.drawIn(c.Rest(min(least, 180)), m)
	case barred || tools || !m.Hides("verdict"):
		c.Gap = 2
		foot := max(c.Size(), c.TextHeight(f.about(m), scene.Small, c.W))
		f.drawIn(widget.RestAbove(c, foot+c.Gap, least), m)
		c.Gap = ui.Gap
	default:
		f.drawIn(c.Rest(least), m)
	}
	if barred {
		f.drawWeightBar(c.Row(), m)
	} else if !m.Hides("verdict") {
		c.Aside(f.about(m))
	}
}

// about says what the diagram's marks mean.
func (f *Diagram) about(m lab.Moment) string {
	about := f.T("about.network")
	if onCurve(m) {
		about = f.T("about.network.curve")
	}
	if showsFlow(m) {
		about = f.T("about.network.flow")
	}
	if plot.Thinned(m.Network()) {
		about = f.T("sentences", "first", about, "second", f.T("about.network.thinned"))
	}
	about = f.inviting(m, about, "about.network.invitation")
	if m.Settings().Drops() {
		about = f.T("sentences", "first", about, "second", f.T("about.network.dropout"))
	}
	return about
}

// hasPicked reports whether the user has taken up a weight, or the keys are at one.
func (f *Diagram) hasPicked() bool { return f.touched || f.Weight != sim.Param{} }

// lit returns the weight to pick out: none while the stage shows neither its value nor its update.
func (f *Diagram) lit(m lab.Moment) sim.Param {
	if f.Staged != nil && !slices.Contains(f.Staged, "update") && !f.hasPicked() && !f.UI.Focused(f.ID(diagramID)) {
		return noParam
	}
	return f.picked(m)
}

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

// leastHeight returns the least height at which the diagram and its controls are legible.
func (f *Diagram) leastHeight(m lab.Moment) float64 {
	widest := slices.Max(m.Network().Sizes())
	return f.UI.Size() + min(240, max(130, 42*float64(widest)))
}

// drawIn draws the network in r, with the controls that change its shape.
func (f *Diagram) drawIn(r scene.Rect, m lab.Moment) {
	u, d, s := f.UI, &f.picture, m.State
	var header, inputs scene.Rect
	if !m.Hides("tools") && !m.Hides("learner") {
		if !u.Finger && f.Roomy() && r.W >= 520 && r.H >= float64(len(f.inputNames(m)))*inputChipHeight {
			inputs = r.CutLeft(58)
			r.CutLeft(ui.Gutter + ui.Gap)
		}
		header = r.CutTop(f.shapeBarHeight(m, r.W))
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
	d.Picked = f.lit(m)
	d.Opened = f.openedUnit(m)
	d.Flow = f.flow(m)
	d.Mask = nil
	if !m.Racing { // or the units would flash
		d.Mask = m.Updated().LastMask(f.sample)
	}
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
	if d.Opened != noUnit && !f.Plot.boundary.drawn && !f.stagesPlot(m) {
		f.drawOpenedInset(r, m)
	}
}

// showsFlow reports whether updates are followed through the diagram, with their numbers.
func showsFlow(m lab.Moment) bool { return m.Phase.Explaining || m.Speed == lab.Explain }

// flow returns the update that is on its way through the diagram, if one is being explained.
func (f *Diagram) flow(m lab.Moment) *plot.Flow {
	if !showsFlow(m) || !m.Phase.UnderWay() && m.EditedSinceUpdate() {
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
