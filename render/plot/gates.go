package plot

import (
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// GateWindow is the unit square with room around it.
var GateWindow = Window{Center: scene.Pt(0.5, 0.5), Half: scene.Pt(0.92, 0.92), Square: true}

// GatePoint is a corner of the square, with the output that is wanted there.
type GatePoint struct {
	At       []float64
	Wanted   int
	Wrong    bool
	Selected bool
	Label    string
}

// side returns the part of the view's surroundings in which a neuron gives an output.
func side(v View, neuron sim.Plane, output int) sim.Polygon {
	low, high := v.Corners()
	radius, w := high.Sub(low).Len(), Axes{0, 1}.Of(neuron.W)
	normal, depth := scene.Pt(1, 0), float64(2*neuron.Fire([]float64{0, 0})-1)*radius
	if neuron.Exists() {
		normal, depth = w.Mul(1/neuron.Norm()), max(-radius, min(radius, neuron.GeometricMargin([]float64{v.Center.X, v.Center.Y}, 1)))
	}
	foot := v.Center.Sub(normal.Mul(depth))
	inward := normal.Mul(float64(2*output-1) * 3 * radius)
	along := inward.Perp()
	return sim.Polygon{sim.Point(foot.Add(along)), sim.Point(foot.Sub(along)), sim.Point(foot.Sub(along).Add(inward)), sim.Point(foot.Add(along).Add(inward))}
}

func (p Pen) gateRegion(v View, region sim.Polygon, output int) {
	p.Polygon(v.Outline(region), p.Theme.Classes[1-output].Fade(0.15))
}

// CircuitRegions colours the plane by a circuit's output, and draws each hidden neuron's line.
func (p *Plane) CircuitRegions(c sim.Circuit) {
	for row := range sim.GateRows {
		h := sim.GateInputs(row)
		cell, _ := side(p.View, c.Hidden[0], int(h[0])).Overlap(side(p.View, c.Hidden[1], int(h[1])), nil) // only a Pace can stop it
		p.gateRegion(p.View, cell, c.Output.Fire(h))
	}
	for unit, neuron := range c.Hidden {
		p.Hyperplane(neuron, NeuronName("h"+locale.Subscript(unit+1), neuron), p.Theme.Ink, 2.2, float64(7*unit))
	}
}

// NeuronRegions colours the plane by one neuron's output, and draws its line.
func (p *Plane) NeuronRegions(neuron sim.Plane) {
	for output := range 2 {
		p.gateRegion(p.View, side(p.View, neuron, output), output)
	}
	p.Hyperplane(neuron, "", p.Theme.Ink, 2.2, 0)
}

// NeuronName returns a neuron's symbol with the gate that it computes.
func NeuronName(symbol string, neuron sim.Plane) string {
	return symbol + ": " + neuron.Gate().String()
}

// GatePoints draws the corners, each with its wanted output written on it.
func (p *Plane) GatePoints(points []GatePoint, across, up string) {
	radius := max(10, min(15, p.View.Scale.X/11))
	for _, point := range points {
		at := p.View.At(Axes{0, 1}.Of(point.At))
		p.Labels.Reserve(scene.Around(at, 2*radius+12, 2*radius+12))
		p.ClassPoints([]scene.Point{at}, 1-point.Wanted, radius)
		ink := []scene.Color{scene.Light.Ink, p.Theme.OnInk}[point.Wanted]
		p.Text(scene.Around(at, 20, 20), strconv.Itoa(point.Wanted), scene.Strong, ink, scene.Center)
		if point.Wrong {
			p.Circle(at, radius*1.3+2, scene.Color{}, p.Theme.Mistake, 2)
		}
		if point.Selected {
			p.Circle(at, radius*1.3+7, scene.Color{}, p.Theme.Accent, 3)
		}
	}
	p.Scales(p.View, &p.Labels, across, up)
	for _, point := range points {
		if at := p.View.At(Axes{0, 1}.Of(point.At)); point.Label != "" {
			outward := scene.Pt(0, at.Y-p.View.Rect.Center().Y).Unit()
			p.Tag(&p.Labels, at.Add(outward.Mul(radius+8)), outward, point.Label, scene.Small, p.Theme.Ink)
		}
	}
	p.Legend(&p.Labels, p.Keys)
}

// Wiring is the neurons of a circuit diagram, layer by layer, and the inputs that it is given.
type Wiring struct {
	Layers [][]sim.Plane
	Inputs []float64
}

// Circuit draws the wiring with every weight and signal, and returns where the two inputs are, for
// the caller to put switches there.
func (p Pen) Circuit(r scene.Rect, w Wiring) (inputs [2]scene.Point) {
	const radius = 24.0
	r = scene.Around(r.Center(), min(r.W, 210+190*float64(len(w.Layers))), min(r.H, 260))
	r.CutLeft(56)
	r.CutRight(radius + 28)
	place := func(layer, unit, units int) scene.Point {
		y := r.Center().Y + (float64(unit)-float64(units-1)/2)*(r.H-2*radius-80)
		return scene.Pt(r.X+r.W*float64(layer)/float64(len(w.Layers)), y)
	}
	from, signals := []scene.Point{place(0, 0, 2), place(0, 1, 2)}, w.Inputs
	copy(inputs[:], from)
	for j, at := range from {
		p.Text(scene.R(at.X-52, at.Y-10, 22, 20), "x"+locale.Subscript(j+1), scene.Strong, p.Theme.Ink, scene.Right)
	}
	for layer, neurons := range w.Layers {
		var places []scene.Point
		var outputs []float64
		for unit, neuron := range neurons {
			at, symbol := place(layer+1, unit, len(neurons)), "y"
			if len(neurons) > 1 {
				symbol = "h" + locale.Subscript(unit+1)
			}
			for j, start := range from {
				p.wire(start, at, radius, neuron.W[j], signals[j] == 1, len(neurons) > 1 && j != unit)
			}
			p.neuron(at, radius, float64(2*unit-len(neurons)+1), symbol, neuron, neuron.Fire(signals))
			places, outputs = append(places, at), append(outputs, float64(neuron.Fire(signals)))
		}
		from, signals = places, outputs
	}
	return inputs
}

// wire draws a weight: thick while it carries a 1, thin while it carries a 0, and dashed if it is negative.
func (p Pen) wire(from, to scene.Point, radius, weight float64, live, crossing bool) {
	way := to.Sub(from).Unit()
	color, width, dash, along := p.Theme.Signed(weight), 3.0, 0.0, 0.5
	if !live {
		width = 1.2
	}
	if weight < 0 {
		dash = 3 + width
	}
	if crossing {
		along = 0.66
	}
	p.Arrow(from.Add(way.Mul(radius+2)), to.Sub(way.Mul(radius+2)), color, width, dash)
	text := locale.Digits(weight, 3)
	box := scene.Around(from.Lerp(to, along), scene.Small.Measure(text)+10, 19)
	p.Box(box, 6, p.Theme.Card, color, 1)
	p.Text(box, text, scene.Small, p.Theme.Ink, scene.Center)
}

// neuron draws a neuron with its name and bias: above it if side is −1, below if +1, and one each way if 0.
func (p Pen) neuron(at scene.Point, radius, side float64, symbol string, neuron sim.Plane, output int) {
	fill, ink := p.Theme.Card, p.Theme.Ink
	if output == 1 {
		fill, ink = p.Theme.Ink, p.Theme.OnInk
	}
	p.Circle(at, radius, fill, p.Theme.Ink, 2)
	p.Text(scene.Around(at, 30, 30), strconv.Itoa(output), scene.Title, ink, scene.Center)
	name := NeuronName(symbol, neuron)
	if scene.Strong.Measure(name) > 100 {
		name = symbol
	}
	nameY, biasY := -radius-12, radius+12
	if side != 0 {
		nameY, biasY = side*(radius+20)-8.5, side*(radius+20)+8.5
	}
	p.Text(scene.Around(at.Add(scene.Pt(0, nameY)), 104, 18), name, scene.Strong, p.Theme.Ink, scene.Center)
	p.Text(scene.Around(at.Add(scene.Pt(0, biasY)), 104, 18), "b = "+locale.Digits(neuron.B, 3), scene.Small, p.Theme.Muted, scene.Center)
}
