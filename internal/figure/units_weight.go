package figure

import (
	"math"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// hasPixelWeights reports whether a network's first weights are one for each pixel of a picture.
func hasPixelWeights(m lab.Moment) bool { return m.Points().IsPictures() && m.Inputs().Terms == nil }

func (s *Set) pick(at sim.Param) {
	s.Weight = at
	s.chosen = true
}

// tellingWeight returns a first-layer weight that the update has much to say about. Most pixels are
// blank and many units are silent, and their weights do not move.
func (s *Set) tellingWeight(m lab.Moment) sim.Param {
	shape := m.Points().Picture
	at := sim.Param{From: shape.Height/2*shape.Width + shape.Width/2}
	if m.Racing {
		return at
	}
	trace := s.trace(m)
	if trace == nil {
		return at
	}
	sample, best := &trace.Samples[s.tracedSample(trace)], 0.0
	for unit, delta := range sample.Layers[0].Delta {
		if math.Abs(delta) > math.Abs(sample.Layers[0].Delta[at.To]) {
			at.To = unit
		}
	}
	for pixel, x := range sample.Input {
		fromMiddle := math.Hypot(float64(pixel%shape.Width-shape.Width/2), float64(pixel/shape.Width-shape.Height/2))
		if worth := x / (1 + fromMiddle/float64(shape.Width)); worth > best {
			best = worth
			at.From = pixel
		}
	}
	return at
}

// pickedPixel returns the picked weight if it is a pixel's, and otherwise one into the first-layer unit that it touches.
func (s *Set) pickedPixel(m lab.Moment) sim.Param {
	picked := s.picked(m)
	if picked.Layer == 0 && picked.IsWeight() {
		return picked
	}
	at := sim.Param{From: s.tellingWeight(m).From}
	switch picked.Layer {
	case 0:
		at.To = picked.To
	case 1:
		at.To = max(0, picked.From)
	}
	return at
}

// drawPixelPicker draws a unit's weights beside a picture, in the left of r, which it cuts away.
// Either picks a pixel's weight.
func (s *Set) drawPixelPicker(r *scene.Rect, m lab.Moment, id string, x []float64, ink scene.Color) {
	pen, weights, at := s.Pen(), s.firstLayer(m), s.pickedPixel(m)
	width, pixels := m.Points().Picture.Width, len(x)
	both := r.CutLeft(2*r.H + ui.Gap)
	r.CutLeft(ui.Gutter)
	tiles := [2]scene.Rect{both.Column(0, 2, ui.Gap), both.Column(1, 2, ui.Gap)}
	pen.WeightPicture(tiles[0], width, weights.all[at.To*pixels:][:pixels], weights.full)
	pen.Ink(tiles[1], width, x, ink)
	if at == s.picked(m) {
		pen.PixelRing(tiles[0], width, pixels, at.From)
		pen.PixelRing(tiles[1], width, pixels, at.From)
	}
	pixelAt := func(p scene.Point) int {
		area := plot.PixelArea(tiles[0], width, pixels)
		if p.X > both.Center().X {
			area = plot.PixelArea(tiles[1], width, pixels)
		}
		col, row := int((p.X-area.X)/area.W*float64(width)), int((p.Y-area.Y)/area.W*float64(width))
		return max(0, min(pixels/width-1, row))*width + max(0, min(width-1, col))
	}
	s.UI.On(scene.Control{
		ID: s.ID(id), Role: scene.RoleSurface, Bounds: both, Cursor: scene.CursorCrosshair,
		Label: s.T("units.picker", "unit", plot.NamesOf(m.State).Unit(plot.Target(at))), Value: s.paramName(m, at),
	}, func(a ui.Action) bool {
		pixel, chosen := choiceInGrid(a, at.From, width, pixels, pixelAt)
		if chosen {
			s.pick(sim.Param{From: pixel, To: at.To})
		}
		return chosen
	})
}

// addUnit shows the picked unit large: its weights, its sum for the picture in hand, and where that goes.
func (f units) addUnit(c *ui.Column, m lab.Moment, hand inHand, height float64) {
	const leastText, onwardWidth = 240, 190
	r, ink := c.Next(min(height, (c.W-ui.Gap)/2)), f.Theme().Accent
	if hand.isDrawn {
		ink = f.Theme().Ink
	}
	if f.revealsUnit {
		f.revealsUnit = false
		c.Reveal(r)
	}
	f.drawPixelPicker(&r, m, "units.pixel", hand.x, ink)
	if net := m.Network(); net.Layers() == 2 && net.Outputs() > 1 && r.W >= leastText+onwardWidth {
		f.drawOnward(r.CutRight(onwardWidth), m)
		r.CutRight(ui.Gutter)
	}
	text := c
	if r.W >= leastText {
		text = c.Column(r)
		text.Gap = 4
	}
	names, picked := plot.NamesOf(m.State), f.picked(m)
	text.Body(f.sumText(m, &hand.layers[0], plot.Target(f.pickedPixel(m))))
	text.Body(scene.ToneAccent.Mark(names.Param(picked)) + " = " + locale.Num(m.Network().At(picked)))
	text.Aside(f.T("units.invitation", "card", f.T("label.figure.update")))
	c.Y = max(c.Y, text.Y)
}

// sumText leads from a first-layer unit's sum to what it passes on.
func (f units) sumText(m lab.Moment, layer *sim.LayerTrace, u plot.Unit) string {
	key, z := "units.sum", layer.Z[u.Index]
	if m.Network().Normalised() {
		key = "units.sum.norm"
	}
	say := func(a float64) string {
		return f.T(key, "unit", scene.ToneStrong.Mark(plot.NamesOf(m.State).Unit(u)), "z", locale.Num(z), "a", locale.Num(a))
	}
	if layer.Mask == nil {
		return say(layer.A[u.Index])
	}
	fate := f.T("units.dropped")
	if kept := layer.Mask[u.Index]; kept != 0 {
		fate = f.T("units.kept", "m", locale.Num(kept))
	}
	whole, _ := m.Network().Activation.At(z)
	return f.T("sentences", "first", say(whole), "second", fate)
}

// drawOnward draws the weights from the picked unit to each class. A bar picks its weight.
func (f units) drawOnward(r scene.Rect, m lab.Moment) {
	picked, unit, bars := f.picked(m), f.pickedPixel(m).To, f.scores(m, nil)
	bars.Chances = false
	bars.Read = -1
	for class := range bars.Names {
		bars.Scores = append(bars.Scores, m.Network().At(sim.Param{Layer: 1, From: unit, To: class}))
	}
	if picked.Layer == 1 && picked.From == unit {
		bars.Marked = picked.To
	}
	title := f.T("units.onward", "unit", plot.NamesOf(m.State).Unit(plot.Unit{Column: 1, Index: unit}))
	f.UI.Text(r.CutTop(20), title, scene.Small, f.Theme().Muted, scene.Center)
	f.drawBars(r, "units.onward", title, bars, func(class int) { f.pick(sim.Param{Layer: 1, From: unit, To: class}) })
}
