package plot

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// The phases of a network's update.
const (
	Forward = iota
	Backward
	Stepping
)

// Unknown stands for a number that the update has not yet computed, which is not the same as 0.
const Unknown = "?"

// Flow is an update on its way through a diagram.
type Flow struct {
	Trace   *sim.Trace
	Sample  *sim.SampleTrace
	Phase   int
	Through float64 // the share of the phase that has passed
}

// front returns how far the phase has got, in columns from the inputs. It arrives a little early,
// to leave time for reading.
func (f *Flow) front() float64 {
	layers := float64(len(f.Sample.Layers))
	gone := min(1, f.Through/0.8) * layers
	if f.Phase == Backward {
		return layers - gone
	}
	return gone
}

func (f *Flow) hasValue(column int) bool { return f.Phase > Forward || f.front() >= float64(column) }

func (f *Flow) hasDelta(column int) bool {
	return f.Phase > Backward || f.Phase == Backward && f.front() <= float64(column)
}

// edgeText returns what an edge says: its weight, but its gradient while the error flows back.
func (f *Flow) edgeText(at sim.Param, weight string) string {
	switch {
	case f.Phase != Backward:
		return weight
	case f.hasDelta(at.Layer):
		return "∂ " + shortNumber(f.Sample.Gradient(at))
	}
	return scene.ToneMuted.Mark("∂ " + Unknown)
}

// flowPulses draws what travels along the edges: each one's share of z forward, and its share of
// the error back. In the step, edges glow by how much they change.
func (p Pen) flowPulses(d *Diagram) {
	f := d.Flow
	front := f.front()
	carried := func(at sim.Param) float64 {
		switch {
		case f.Phase == Stepping:
			return math.Abs(f.Trace.Change(at))
		case at.Layer != int(front) || front == math.Floor(front):
			return 0
		case f.Phase == Forward:
			return math.Abs(f.Sample.Feed(at) * f.Trace.Before.At(at))
		}
		return math.Abs(f.Sample.Layers[at.Layer].Delta[at.To] * f.Trace.Before.At(at))
	}
	most := 0.0
	for _, at := range d.edges {
		most = max(most, carried(at))
	}
	for _, at := range d.edges {
		size, color := math.Sqrt(carried(at)/most), p.Theme.Accent
		switch {
		case !(size > 0):
		case f.Phase == Stepping && f.Through < 1:
			p.Path(d.Layout.edge(d.path[:0], at), color.Fade(0.4*size*math.Sin(math.Pi*f.Through)), 9*size*d.thickness(), 0)
		case f.Phase == Forward:
			p.Circle(d.Layout.along(at, front-math.Floor(front)), (2.5+4*size)*d.thickness(), color, p.Theme.Card, 1)
		case f.Phase == Backward:
			pointsLeft := scene.Marker{Sides: 3, Turn: 6}
			place := []scene.Point{d.Layout.along(at, front-math.Floor(front))}
			p.Markers(place, pointsLeft, (2+3*size)*d.thickness(), p.Theme.Mistake, p.Theme.Card, 1)
		}
	}
}

// flowNumbers writes a unit's value and its δ beside it, or whichever belongs to the phase if
// there is room for only one.
func (p Pen) flowNumbers(d *Diagram, u Unit) {
	f, tile := d.Flow, d.Layout.Tile(u)
	room := min(d.Layout.gap, d.Layout.Rect.Right()-tile.Right()) - 7
	write := func(symbol string, tone scene.Tone, value float64, known bool) string {
		if !known {
			return scene.ToneMuted.Mark(symbol + Unknown)
		}
		text := symbol + shortNumber(value)
		if w, _ := d.numberSize(text); w > room && math.Abs(value) < 0.01 {
			text = symbol + "≈ 0"
			if math.Abs(value) >= 0.005 {
				text = symbol + shortNumber(math.Copysign(0.01, value))
			}
		}
		return tone.Mark(text)
	}
	var lines []string
	if u.Column == 0 {
		lines = []string{write("", scene.ToneAccent, f.Sample.Input[u.Index], true)}
		if x, ok := plotted(f.Sample, d.Names, u.Index); ok {
			both := scene.ToneMuted.Mark(shortNumber(x)+" → ") + lines[0]
			if w, _ := d.numberSize(both); w <= room {
				lines[0] = both
			}
		}
	} else {
		layer := &f.Sample.Layers[u.Column-1]
		lines = []string{
			write("a ", scene.ToneAccent, layer.A[u.Index], f.hasValue(u.Column)),
			write("δ ", scene.ToneMistake, layer.Delta[u.Index], f.hasDelta(u.Column)),
		}
	}
	_, h := d.numberSize("")
	tops := []float64{tile.Center().Y - h - 2, tile.Center().Y + 2}
	if d.Layout.blocks[u.Column].pitch.Y < 2*h+5 {
		lines, tops = lines[min(f.Phase, len(lines)-1):][:1], []float64{tile.Center().Y - h/2}
	}
	for i, text := range lines {
		w, _ := d.numberSize(text)
		if box := scene.R(tile.Right()+3, tops[i], w, h); d.labels.free(box) {
			p.chip(d, box, text)
		}
	}
}
