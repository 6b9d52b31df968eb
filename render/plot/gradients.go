package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// GradientRow is the least height of a layer's row in Gradients.
const GradientRow = 30.0

// DeadUnits counts a layer's dead units.
func DeadUnits(h sim.LayerHealth) (count int) {
	for _, dead := range h.Dead {
		if dead {
			count++
		}
	}
	return count
}

// LayerName names one of so many layers, of which the last is the output.
func LayerName(l locale.Lang, layer, layers int) string {
	if layer == layers-1 {
		return l.T("gradients.output")
	}
	return l.T("gradients.layer", "n", layer+1)
}

// Gradients draws a bar for the size of each layer's gradient, on a scale of powers of ten, and
// under it a mark for each unit: a cross if it is dead.
func (p Pen) Gradients(r scene.Rect, layers []sim.LayerHealth) {
	t, names, gutter := p.Theme, make([]string, len(layers)), 0.0
	low, high := -4.0, 0.0
	for l, h := range layers {
		names[l] = LayerName(p.Lang, l, len(layers))
		gutter = max(gutter, scene.Small.Measure(names[l])+8)
		if power := math.Log10(h.Gradient); power > -300 && power < 300 {
			low, high = min(low, math.Floor(power-0.3)), max(high, math.Ceil(power))
		}
	}
	pitch := (r.H - 20) / float64(len(layers))
	scale := r.CutBottom(18)
	bars := scene.R(r.X+gutter, r.Y, r.W-gutter-72, r.H)
	x := func(power float64) float64 { return bars.X + bars.W*max(0, min(1, (power-low)/(high-low))) }
	for power, step := high, math.Ceil((high-low)*48/max(48, bars.W)); power >= low; power -= step {
		p.Fill(scene.R(x(power)-0.5, r.Y, 1, r.H), 0, t.Border)
		p.Text(scene.R(x(power)-24, scale.Y, 48, scale.H), "10"+locale.Superscript(int(power)), scene.Small, t.Muted, scene.Center)
	}
	for l, h := range layers {
		row, size := r.CutTop(pitch), locale.Digits(h.Gradient, 2)
		p.Say(row, scene.RoleText, p.T("gradients.row", "layer", names[l], "size", size, "dead", DeadUnits(h)))
		line := scene.Around(row.Center().Sub(scene.Pt(0, 4)), row.W, min(32, pitch-16))
		p.Text(line, names[l], scene.Small, t.Ink, scene.Left)
		p.Text(line, size, scene.Font{Size: 13, Bold: true}, t.Ink, scene.Right)
		if h.Gradient > 0 {
			p.Fill(scene.R(bars.X, line.Y, x(math.Log10(h.Gradient))-bars.X, line.H), 3, t.Accent)
		}
		spacing := min(12, (row.Right()-bars.X)/float64(max(1, len(h.Dead))))
		for unit, dead := range h.Dead {
			at, arm := scene.Pt(bars.X+spacing*(float64(unit)+0.5), line.Bottom()+7), min(3.2, spacing*0.36)
			if dead {
				p.Line(at.Sub(scene.Pt(arm, arm)), at.Add(scene.Pt(arm, arm)), t.Mistake, 1.5)
				p.Line(at.Sub(scene.Pt(arm, -arm)), at.Add(scene.Pt(arm, -arm)), t.Mistake, 1.5)
			} else {
				p.Circle(at, arm*0.8, t.Outline, scene.Color{}, 0)
			}
		}
	}
}
