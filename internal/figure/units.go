package figure

import (
	"math"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// units is a network on pictures: the picture in hand, each first-layer unit's weights as a picture,
// and the activity from there to the outputs.
type units struct{ *Set }

// unitWeights is the first layer of one state, unit by unit. Each weight w is held as w|w|, so that
// what has been learned stands out from the small random weights of the start.
type unitWeights struct {
	state *run.State
	all   []float64
	full  float64
}

func (s *Set) firstLayer(m lab.Moment) *unitWeights {
	w := &s.unitWeights
	if w.state != m.State {
		w.state = m.State
		w.all = m.Network().UnitWeights(0, w.all)
		for i, weight := range w.all {
			w.all[i] *= math.Abs(weight)
		}
		w.full = 0.6 * plot.FullWeight(w.all)
	}
	return w
}

// updatePoint returns the point of the update that is being told, or else the first that is trained on.
func (s *Set) updatePoint(m lab.Moment) (point int, ok bool) {
	points := m.Updated().LastPoints()
	if len(points) > 0 {
		return points[min(s.sample, len(points)-1)], true
	}
	if rows := m.Rows(); len(rows) > 0 {
		return rows[0], true
	}
	return 0, false
}

// inHand is the picture whose way through the network is shown.
type inHand struct {
	x       []float64
	label   string
	layers  []sim.LayerTrace
	isDrawn bool
}

func (f units) inHand(m lab.Moment) inHand {
	net := m.Network()
	x, hand := f.drawn(m), inHand{label: f.T("units.drawn"), isDrawn: true}
	if f.sketch.lent != nil {
		hand.label = f.T("mistakes.in-hand")
	}
	point, hasPoint := f.updatePoint(m)
	switch {
	case x != nil && f.sketch.inHand && !m.Phase.UnderWay():
		hand.x = x
		hand.layers = net.Activity(m.Inputs().Append(nil, x))
	case hasPoint:
		row, _ := m.Row(point) // updates learn from training points
		hand = inHand{x: m.Points().Row(point), label: f.T("units.label", "class", m.Points().Classes[m.Points().Class(point)])}
		hand.layers = net.TraceSample(m.Train().Row(row), m.Train().Target(row)).Layers
		if net.TrainsDifferently() && m.Phase.UnderWay() {
			if trace := f.trace(m); trace != nil {
				hand.layers = trace.Samples[f.tracedSample(trace)].Layers
			}
		}
	default:
		hand = inHand{x: make([]float64, m.Points().Dim())}
		hand.layers = net.Activity(m.Inputs().Append(nil, hand.x))
	}
	return hand
}

func (f units) Draw(c *ui.Column, m lab.Moment) {
	const leastFlow, goodFlow, detailHeight, detailText = 170, 210, 112, 126
	hand, caption, below := f.inHand(m), f.caption(m), 0.0
	// What would leave the network too little room is a scroll away.
	if needed := c.TextHeight(caption, scene.Small, c.W) + c.Gap; c.Left() >= goodFlow+needed {
		below = needed
	}
	if needed := below + detailText + c.Gap; c.Left() >= goodFlow+needed && c.W >= wideFlow && !m.Hides("tools") {
		below = needed
	}
	f.drawFlow(widget.RestAbove(c, below, leastFlow), m, hand)
	c.Aside(caption)
	if !m.Hides("tools") {
		f.addUnit(c, m, hand, detailHeight)
	}
}

func (f units) caption(m lab.Moment) string {
	key := "units.about"
	switch {
	case m.Phase.UnderWay() && m.Phase.Index == 0:
		key = "units.forward"
	case m.Phase.UnderWay():
		key = "units.backward"
	}
	if m.Phase.UnderWay() && m.Settings().Drops() {
		return f.T("sentences", "first", f.withColours(key), "second", f.T("units.dark"))
	}
	return f.withColours(key)
}

// wideFlow is the width from which the network runs from left to right.
const wideFlow = 560

// drawFlow lays the network out from left to right or, where it is narrow, its two ends over the units.
func (f units) drawFlow(r scene.Rect, m lab.Moment, hand inHand) {
	const arrow, later = 22, 30
	pen, net, scores := f.Pen(), m.Network(), f.scores(m, nil)
	scores.Reading = m.ReadOutputs(hand.layers[len(hand.layers)-1].A) // which may be those of training
	scores.Marked = scores.Read
	var picture, outputs scene.Rect
	wide := r.W >= wideFlow
	if wide {
		picture = r.CutLeft(min(120, r.W*0.12))
		f.drawArrow(r.CutLeft(arrow))
		outputs = r.CutRight(min(170, r.W*0.17))
		outputs = scene.Around(outputs.Center(), outputs.W, min(outputs.H, 28*float64(len(scores.Names))))
		r.CutRight(ui.Gap)
		f.drawArrow(r.CutRight(arrow))
	} else {
		outputs = r.CutTop(56)
		picture = outputs.CutLeft(56)
		f.drawArrow(outputs.CutLeft(arrow))
		r.CutTop(ui.Gap)
	}
	f.drawInHand(picture, m, hand, wide)
	f.UI.Say(outputs, scene.RoleImage, f.T("units.outputs", "scores", spokenScores(scores)))
	if _, _, shown := signals(m, hand, net.Layers()-1); shown < 1 && m.Phase.Index == 0 {
		scores.Scores = nil
		scores.Marked = -1
	}
	if wide {
		pen.ScoreRows(outputs, scores)
	} else {
		pen.ScoreColumns(outputs, scores)
	}
	for layer := net.Layers() - 2; layer > 0; layer-- {
		values, backward, shown := signals(m, hand, layer)
		pen.UnitSignals(r.CutRight(later).Inset(3, 0), values, f.signalColor(backward), shown)
	}
	f.drawGrid(r, m, hand, scores)
}

// signals returns a layer's activity or, while the error is being sent back, its δ. shown is how far
// that has arrived.
func signals(m lab.Moment, hand inHand, layer int) (values []float64, backward bool, shown float64) {
	layers := float64(len(hand.layers))
	reached := func(place float64) float64 { return max(0, min(1, m.Phase.Through*1.5*layers-place)) }
	switch {
	case !m.Phase.UnderWay():
		return hand.layers[layer].A, false, 1
	case m.Phase.Index == 0:
		return hand.layers[layer].A, false, reached(float64(layer))
	}
	return hand.layers[layer].Delta, true, reached(layers - 1 - float64(layer))
}

func (f units) signalColor(backward bool) scene.Color {
	if backward {
		return f.Theme().Accent
	}
	return f.Theme().Ink
}

func (f units) drawArrow(r scene.Rect) {
	f.UI.Text(r, "→", scene.Title, f.Theme().Muted, scene.Center)
}

// drawInHand draws the picture. Once there is a drawing, it is also the switch between the two.
func (f units) drawInHand(r scene.Rect, m lab.Moment, hand inHand, labelled bool) {
	u, tile, color := f.UI, scene.Around(r.Center(), r.W, r.W), f.Theme().Accent
	if hand.isDrawn {
		color = f.Theme().Ink
	}
	f.Pen().Ink(tile, m.Points().Picture.Width, hand.x, color)
	if labelled {
		u.Lines(scene.R(tile.X-6, tile.Bottom()+4, tile.W+12, 0), hand.label, scene.Small, f.Theme().Muted, scene.Center)
	}
	if f.drawn(m) == nil || m.Phase.UnderWay() {
		u.Say(tile, scene.RoleImage, f.T("units.in-hand", "picture", hand.label))
		return
	}
	control := scene.Control{ID: f.ID("units.switch"), Role: scene.RoleSwitch, Bounds: tile, Checked: hand.isDrawn}
	control.Label, control.Hint = f.Words("units.switch")
	u.Box(tile, 6, u.Touched(control.ID, scene.Color{}), f.Theme().Outline, 1)
	u.Icon(scene.Pt(tile.Right()-9, tile.Y+9), ui.IconRight, f.Theme().Muted)
	u.Clickable(control, func() { f.sketch.inHand = !hand.isDrawn })
}

func (f units) drawGrid(r scene.Rect, m lab.Moment, hand inHand, scores plot.Scores) {
	u, net, weights := f.UI, m.Network(), f.firstLayer(m)
	values, backward, shown := signals(m, hand, 0)
	label := 0.0
	if net.Layers() == 1 && net.Outputs() > 1 { // the units are the classes
		label = 18
	}
	grid := plot.NewUnitGrid(r, len(values), label)
	f.Pen().UnitPictures(grid, m.Points().Picture.Width, weights.all, weights.full, values, f.signalColor(backward), shown)
	f.Pen().DroppedTiles(grid, hand.layers[0].Mask)
	for unit := 0; label > 0 && unit < grid.Units; unit++ {
		tile := grid.Tile(unit)
		u.Text(scene.R(tile.X, tile.Bottom()+5, tile.W, label), scene.Small.Shorten(scores.Names[unit], tile.W), scene.Small, f.Theme().Muted, scene.Center)
	}
	about := f.T("units.grid", "n", grid.Units)
	if m.Hides("tools") {
		u.Say(grid.Rect, scene.RoleImage, about)
		return
	}
	at := f.pickedPixel(m)
	f.Pen().TileRing(grid.Tile(at.To), f.Theme().Accent)
	u.On(scene.Control{
		ID: f.ID("units"), Role: scene.RoleSurface, Bounds: grid.Rect, Cursor: scene.CursorPointer,
		Label: f.T("sentences", "first", about, "second", f.T("units.grid.keys")),
		Value: plot.NamesOf(m.State).Unit(plot.Target(at)) + " = " + locale.Num(hand.layers[0].A[at.To]),
	}, func(a ui.Action) bool {
		unit, chosen := choiceInGrid(a, at.To, grid.Cols, grid.Units, grid.At)
		if chosen {
			f.pick(sim.Param{From: at.From, To: unit})
			f.revealsUnit = a.Kind == ui.Activate
		}
		return chosen
	})
}

// choiceInGrid returns the cell, of n in rows of cols, that a tap or an arrow key chooses.
func choiceInGrid(a ui.Action, current, cols, n int, cellAt func(scene.Point) int) (cell int, chosen bool) {
	if way, isArrow := ArrowKeys[a.Text]; a.Kind == ui.Key && isArrow {
		if next := current + int(way.X) - cols*int(way.Y); next >= 0 && next < n {
			return next, true
		}
		return current, true
	}
	return cellAt(a.Pos), a.Kind == ui.Activate
}
