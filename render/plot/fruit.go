package plot

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Fruit draws a plum for the positive class or an orange for the negative, in the colour and the
// shape that a point of the class has.
func (p Pen) Fruit(at scene.Point, radius, sign float64) {
	t := p.Theme
	part := func(x, y float64) scene.Point { return at.Add(scene.Pt(x, y).Mul(radius)) }
	body := t.Signed(sign)
	if sign > 0 {
		p.Path([]scene.Point{part(0, -0.8), part(0.08, -1.15), part(0.3, -1.35)}, t.Classes[4], radius/7, 0)
		p.Circle(at, radius, body, t.Card, 1)
		p.Path([]scene.Point{part(0.05, -0.85), part(0.32, -0.5), part(0.42, 0), part(0.32, 0.45)}, body.Mix(scene.Light.Ink, 0.35), radius/10, 0)
	} else {
		p.Box(scene.Around(at, 1.95*radius, 1.9*radius), 0.62*radius, body, t.Card, 1)
		p.Polygon([]scene.Point{part(0, -0.8), part(0.1, -1.2), part(0.4, -1.4), part(0.85, -1.4), part(0.72, -1.05), part(0.4, -0.85)}, t.Classes[2])
	}
	p.Circle(part(-0.4, -0.35), radius/5.5, body.Mix(scene.Light.Card, 0.55), scene.Color{}, 0)
}

// Machine draws a model's neurons and connections with words and no numbers. It has one output.
func (p Pen) Machine(r scene.Rect, w sim.Weights, inputs []string, output string) {
	font, t := scene.Body, p.Theme
	r = scene.Around(r.Center(), min(r.W, 290+70*float64(len(w.W))), r.H)
	widest := 0.0
	for _, name := range inputs {
		widest = max(widest, font.Measure(name))
	}
	names, answer := r.CutLeft(widest+6), r.CutRight(font.Measure(output)+6)
	largest := min(20, r.H/4)
	r.CutRight(largest + 22)
	radius := func(layer int) float64 { return min(largest, r.H/float64(len(w.B[layer]))/2-1) }
	place := func(column, unit, units int) scene.Point {
		pitch := min(r.H/float64(units), 3*largest)
		return scene.Pt(r.X+r.W*float64(column)/float64(len(w.W)), r.Center().Y+pitch*(float64(unit)-float64(units-1)/2))
	}
	for layer, rows := range w.W {
		strongest := 0.0
		for _, row := range rows {
			for _, weight := range row {
				strongest = max(strongest, math.Abs(weight))
			}
		}
		for from, row := range rows {
			for to, weight := range row {
				p.weightLine([]scene.Point{place(layer, from, len(rows)), place(layer+1, to, len(row))}, weight, strongest, min(1, radius(0)/16+0.2))
			}
		}
	}
	p.Arrow(place(len(w.W), 0, 1), scene.Pt(answer.X, r.Center().Y), t.Ink, 1.5, 0)
	for layer, biases := range w.B {
		for unit := range biases {
			at := place(layer+1, unit, len(biases))
			p.Circle(at, radius(layer), t.Card, t.Ink, 1.5)
			if radius(layer) >= 8 {
				p.stepSign(at, radius(layer)/2, len(w.B) > 1)
			}
		}
	}
	for j, name := range inputs {
		p.Text(scene.R(names.X, place(0, j, len(inputs)).Y-10, widest, 20), name, font, t.Ink, scene.Right)
	}
	p.Text(answer, output, font, t.Ink, scene.Right)
}
