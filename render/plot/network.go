package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Diagram is the picture of a network: a tile for each unit and an edge for each weight.
type Diagram struct {
	Layout NetworkLayout
	Net    *sim.Network
	Names  Names
	Maps   *UnitMaps

	Picked  sim.Param   // its paths to the error are lit, if the network has it
	Pointed sim.Param   // the edge under the pointer, if the network has it
	Opened  Unit        // its edges stand out, if the network has it
	Flow    *Flow       // nil unless an update is being explained
	Mask    [][]float64 // dropout's m for each hidden layer, or nil

	edges  []sim.Param // those that are drawn
	labels Labels
	marks  []mark
	path   []scene.Point
}

// mark is a number written in the diagram, which stands for a weight or bias.
type mark struct {
	box scene.Rect
	at  sim.Param
}

const (
	mostEdges     = 64 // between two layers; of more, only the strongest are drawn
	labelledEdges = 12 // a network with no more has a number on each, if there is room
)

// Thinned reports whether a network's diagram leaves weak edges out.
func Thinned(net *sim.Network) bool {
	sizes := net.Sizes()
	for column, units := range sizes[1:] {
		if units*sizes[column] > mostEdges {
			return true
		}
	}
	return false
}

// ParamAt returns the weight or bias that is drawn at p, or within reach of it.
func (d *Diagram) ParamAt(p scene.Point, reach float64) (nearest sim.Param, found bool) {
	if u, ok := d.Layout.UnitAt(p); ok {
		return d.offset(u), u.Column > 0
	}
	for _, m := range d.marks {
		if m.box.Contains(p) {
			return m.at, true
		}
	}
	for _, at := range d.edges {
		if distance := d.Layout.distance(at, p); distance <= reach {
			nearest = at
			reach = distance
			found = true
		}
	}
	return nearest, found
}

// offset returns a unit's bias or, if it is normalised, the β that takes its place.
func (d *Diagram) offset(u Unit) sim.Param {
	if beta := (sim.Param{Layer: u.Column - 1, From: sim.Beta, To: u.Index}); d.Net.Has(beta) {
		return beta
	}
	return u.Bias()
}

// chooseEdges lists each unit's strongest incoming weights, and all those of the opened unit.
func (d *Diagram) chooseEdges() {
	sizes := d.Net.Sizes()
	d.edges = d.edges[:0]
	var strengths []float64
	for layer, units := range sizes[1:] {
		sources := sizes[layer]
		for to := range units {
			start, kept := len(d.edges), max(1, mostEdges/units)
			strengths = strengths[:0]
			for i := range sources {
				// Each unit starts from another source, so that equal weights still fill the picture.
				at := sim.Param{Layer: layer, From: (i + to*kept) % sources, To: to}
				strength := math.Abs(d.Net.At(at))
				if d.standsOut(at) {
					strength = math.Inf(1)
				}
				if len(strengths) < kept || strength > math.MaxFloat64 {
					d.edges, strengths = append(d.edges, at), append(strengths, strength)
				} else if weakest := weakestOf(strengths); strength > strengths[weakest] {
					d.edges[start+weakest], strengths[weakest] = at, strength
				}
			}
		}
	}
}

func weakestOf(strengths []float64) (weakest int) {
	for i, strength := range strengths {
		if strength < strengths[weakest] {
			weakest = i
		}
	}
	return weakest
}

// Dropped reports whether the Mask leaves a unit out.
func (d *Diagram) Dropped(u Unit) bool {
	return u.Column > 0 && u.Column <= len(d.Mask) && d.Mask[u.Column-1][u.Index] == 0
}

// standsOut reports whether an edge is the picked one or belongs to the opened unit.
func (d *Diagram) standsOut(at sim.Param) bool {
	return at == d.Picked || Source(at) == d.Opened || Target(at) == d.Opened
}

// Diagram draws d.
func (p Pen) Diagram(d *Diagram) {
	d.labels, d.marks = Labels{Within: d.Layout.Rect.Inset(-4, -4), taken: d.labels.taken[:0]}, d.marks[:0]
	d.chooseEdges()
	if d.Net.Has(d.Picked) {
		p.litPaths(d)
	}
	for _, onTop := range []bool{false, true} {
		for _, at := range d.edges {
			if d.standsOut(at) == onTop {
				p.weightEdge(d, at)
			}
		}
	}
	if d.Flow != nil {
		p.flowPulses(d)
	}
	for column, units := range d.Net.Sizes() {
		d.labels.taken = append(d.labels.taken, d.Layout.Column(column))
		for index := range units {
			p.unitTile(d, Unit{column, index})
		}
	}
	if d.detailed() {
		p.unitNumbers(d)
	}
	for _, at := range []sim.Param{d.Pointed, d.Picked} {
		if d.Net.Has(at) && at.IsWeight() {
			p.edgeNumber(d, at)
		}
	}
	if d.detailed() && len(d.edges) <= labelledEdges && float64(len(d.edges))*22 <= d.Layout.Rect.H && d.Layout.gap >= 90 {
		for _, at := range d.edges {
			p.edgeNumber(d, at)
		}
	}
}

// detailed reports whether anything calls for the units' names and biases.
func (d *Diagram) detailed() bool { return d.Net.Has(d.Picked) || d.Flow != nil }

// thickness returns how much wider than usual strokes are in a large diagram.
func (d *Diagram) thickness() float64 {
	return max(0.6, min(1.7, d.Layout.gap/150, d.Layout.Rect.H/190))
}

// litPaths underlays the picked weight and, while they are few, the ways from it to the error.
func (p Pen) litPaths(d *Diagram) {
	const most = 12
	onward := func(at sim.Param) bool { return Source(at) == Target(d.Picked) || at.Layer > d.Picked.Layer+1 }
	lit := make([]sim.Param, 0, most+2)
	for _, at := range d.edges {
		if onward(at) && len(lit) <= most {
			lit = append(lit, at)
		}
	}
	if len(lit) > most {
		lit = lit[:0]
	}
	for _, at := range lit {
		p.Path(d.Layout.edge(d.path[:0], at), p.Theme.Card.Mix(p.Theme.Accent, 0.16), 10*d.thickness(), 0)
	}
	if d.Picked.IsWeight() {
		p.Path(d.Layout.edge(d.path[:0], d.Picked), p.Theme.Card.Mix(p.Theme.Accent, 0.38), 12*d.thickness(), 0)
	}
}

// weightEdge draws a weight: wider the larger it is, and broken if it is negative.
func (p Pen) weightEdge(d *Diagram, at sim.Param) {
	w := d.Net.At(at)
	size := math.Abs(w) / (math.Abs(w) + 1.5)
	color, width, strength, dash := p.Theme.Signed(w), (0.8+4.4*size)*d.thickness(), min(1, 0.3+1.9*size), 0.0
	if !d.Layout.curved() {
		width, strength = width*0.7, strength*0.8
	}
	switch {
	case at == d.Pointed:
		width, strength = width+1.5, 1
	case d.standsOut(at):
		strength = 1
	case d.Opened.In(d.Net.Sizes()):
		strength *= 0.25
	}
	if d.Dropped(Source(at)) || d.Dropped(Target(at)) {
		color, strength = p.Theme.Outline, strength*0.4
	} else if w == 0 {
		color = p.Theme.Outline
	}
	if w < 0 {
		dash = 6 * d.thickness()
	}
	d.path = d.Layout.edge(d.path[:0], at)
	if dash > 0 && d.Layout.curved() {
		p.Path(d.path, p.Theme.Card.Mix(color, strength*0.35), width, 0)
	}
	p.Path(d.path, p.Theme.Card.Mix(color, strength), width, dash)
}

func (p Pen) unitTile(d *Diagram, u Unit) {
	t, tile := p.Theme, d.Layout.Tile(u)
	radius, border, width := min(6, tile.W/7), t.Ink.Fade(0.75), 1.0
	if tile.W < 30 {
		border = t.Outline.Fade(0.55)
	}
	switch {
	case u == d.Opened:
		border, width = t.Ink, 2.5
	case !d.Net.Has(d.Picked):
	case u == Target(d.Picked), u == Source(d.Picked) && tile.W < 30:
		border, width = t.Accent, 2
	}
	p.Fill(tile, radius, t.Card)
	p.UnitMap(tile, radius, d.Maps, u, 0.62)
	ink := t.Ink
	if d.Dropped(u) {
		p.Fill(tile, radius, t.Dropped)
		ink = t.OnDropped
	}
	p.Box(tile, radius, scene.Color{}, border, width)
	hidden := u.Column > 0 && u.Column < d.Net.Layers()
	if tile.W < roomyTile && (tile.W < 24 || u.Column > 0) || hidden && !d.detailed() {
		return
	}
	font := scene.Font{Size: max(13, min(18, tile.W/4.5)), Bold: true}
	if name := d.Names.Unit(u); font.Measure(name) <= tile.W-5 {
		p.Text(scene.R(tile.X+min(5, (tile.W-font.Measure(name))/2), tile.Y+2, tile.W, font.Size+3), name, font, ink, scene.Left)
	}
}

// unitNumbers writes each unit's bias and, in a flow, its values. A bias with no room for its
// number is a bar under the tile, to the right if it is positive.
func (p Pen) unitNumbers(d *Diagram) {
	for column, units := range d.Net.Sizes() {
		roomy := d.Layout.roomy(column)
		for index := range units {
			u := Unit{column, index}
			if d.Flow != nil && roomy {
				p.flowNumbers(d, u)
			}
			if column == 0 || roomy && p.biasNumber(d, u) {
				continue
			}
			bias, tile := d.Net.At(d.offset(u)), d.Layout.Tile(u)
			length := (tile.W/2 - 2) * bias / (math.Abs(bias) + 0.5)
			height := max(1.2, min(2.5, tile.W/14))
			p.Fill(scene.R(tile.Center().X+min(0, length), tile.Bottom()-1-height, math.Abs(length), height), 0, p.Theme.Ink.Fade(0.7))
		}
	}
}

func (p Pen) biasNumber(d *Diagram, u Unit) bool {
	tile, offset := d.Layout.Tile(u), d.offset(u)
	text := Symbol(offset) + " " + shortNumber(d.Net.At(offset))
	w, h := d.numberSize(text)
	box := scene.R(tile.Right()+3, tile.Y, w, h)
	if tile.H < roomyTile {
		box.Y = tile.Center().Y - h/2
	}
	switch {
	case u.Column == d.Net.Layers() && d.Net.Outputs() == 1:
		box = scene.Around(scene.Pt(tile.Center().X, tile.Bottom()+h/2+2), w, h)
	case d.Flow != nil && (tile.H < roomyTile || d.Layout.gap < 140):
		return false
	case d.Flow != nil:
		box.X = tile.X - 3 - w
	}
	if !d.labels.free(box) {
		return false
	}
	p.number(d, box, text, offset)
	return true
}

func (p Pen) edgeNumber(d *Diagram, at sim.Param) {
	if slices.ContainsFunc(d.marks, func(m mark) bool { return m.at == at }) {
		return
	}
	text := shortNumber(d.Net.At(at))
	if d.Flow != nil {
		text = d.Flow.edgeText(at, text)
	}
	w, h := d.numberSize(text)
	// Edges are furthest apart near the side with more units.
	places := []float64{0.72, 0.5, 0.6, 0.84, 0.36, 0.24}
	for _, t := range places {
		if sizes := d.Net.Sizes(); sizes[at.Layer] > sizes[at.Layer+1] {
			t = 1.1 - t
		}
		if box := scene.Around(d.Layout.along(at, t), w, h); d.labels.free(box) {
			p.number(d, box, text, at)
			return
		}
	}
}

func (d *Diagram) font() scene.Font { return scene.Font{Size: math.Round(max(13, 10*d.thickness()))} }

func (d *Diagram) numberSize(text string) (w, h float64) {
	bold := d.font()
	bold.Bold = true
	return bold.Measure(text) + 6, bold.Size + 3
}

// number writes the value of a weight or bias, and makes it a handle for it.
func (p Pen) number(d *Diagram, box scene.Rect, text string, at sim.Param) {
	switch at {
	case d.Picked:
		text = accent(scene.Plain(text))
	case d.Pointed:
		text = strong(scene.Plain(text))
	}
	d.marks = append(d.marks, mark{box, at})
	p.chip(d, box, text)
}

func (p Pen) chip(d *Diagram, box scene.Rect, text string) {
	d.labels.taken = append(d.labels.taken, box)
	p.Fill(box, 5, p.Theme.Card.Fade(0.88))
	p.Text(box, text, d.font(), p.Theme.Ink, scene.Center)
}

// shortNumber writes x in a few characters, and as 0 only if it is.
func shortNumber(x float64) string {
	if math.Abs(x) < 0.01 || math.Abs(x) >= 100 {
		return locale.Digits(x, 2)
	}
	return locale.Fixed(x, 2)
}
