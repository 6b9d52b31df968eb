package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// Landscape is the perceptron's loss over two of its weights, with the others and b held.
type Landscape struct {
	view      View
	fields    []scene.Field // the shading, then its contour lines
	Solutions sim.Polygon   // the weights that make no mistake
}

// SampleWeights works out the landscape in a view of two weights of a plane.
func SampleWeights(d sim.Data, at sim.Plane, axes Axes, v View, pace sim.Pace) (Landscape, error) {
	const detail, levels = 48, 5
	grid := v.grid(axes, detail)
	loss, err := sim.LossSurface(d, at, grid, pace)
	if err != nil {
		return Landscape{}, err
	}
	l := Landscape{view: v}
	if most := slices.Max(loss); most > 0 && most < math.MaxFloat64 {
		for level := range levels {
			// Contours at squares of even steps, so that the low ground shows its shape too.
			height := float64(level*level) / (levels * levels)
			values := make([]float32, len(loss))
			for i, value := range loss {
				values[i] = float32(value/most - height)
			}
			l.fields = append(l.fields, scene.Field{Cols: detail, Rows: detail, Values: values, Soft: 1})
		}
	}
	l.Solutions, err = sim.SolutionRegion(d, at, grid, pace)
	return l, err
}

// WeightSpace draws a landscape, the path that the weights took through it, and where they are now.
// The points give the weights their names.
func (p Pen) WeightSpace(v View, l Landscape, points *dataset.Set, axes Axes, path []scene.Point, now scene.Point) {
	t, labels := p.Theme, Labels{Within: v.Rect}
	p.Within(v.Rect, func() {
		for level := range l.fields {
			if field := &l.fields[level]; level == 0 {
				field.Positive = t.Mistake.Fade(0.4)
			} else {
				field.Contour, field.ContourWidth = t.Mistake.Fade(0.35), 1
			}
			if l.view == v {
				p.Field(v.Rect, 0, &l.fields[level])
			}
		}
		p.Grid(v)
		corners, middle := v.Outline(l.Solutions), scene.Point{}
		for _, corner := range corners {
			middle = middle.Add(corner.Mul(1 / float64(len(corners))))
		}
		trail := make([]scene.Point, len(path))
		for i, w := range path {
			trail[i] = v.At(w)
		}
		p.Path(trail, t.Card.Mix(t.Ink, 0.55), 1.1, 0)
		if len(trail) <= 60 {
			p.Markers(trail, scene.Marker{}, 2.2, t.Ink, scene.Color{}, 0)
		}
		p.Area(corners, t.Good, 0.4, 1.6)
		p.Circle(v.At(now), 5.5, t.Accent, t.Card, 1.5)
		labels.Avoid = trail
		p.Scales(v, &labels, "w"+points.Subscript(axes[0]), "w"+points.Subscript(axes[1]))
		p.Tag(&labels, v.At(now), scene.Pt(-1, -1), "w", scene.Strong, t.Accent)
		if len(corners) > 0 {
			p.Tag(&labels, middle, scene.Pt(1, 1), p.T("weights.solutions"), scene.Small, t.Good)
		}
	})
	p.Box(v.Rect, 0, scene.Color{}, t.Border, 1)
}

// Roomy returns a window around the points and the origin whose edges are round numbers, so that it
// holds still while they move a little.
func Roomy(points []scene.Point) Window {
	low, high := scene.Extent(append(slices.Clip(points), scene.Point{}))
	extent := max(high.X-low.X, high.Y-low.Y)
	if !(extent > 1e-200 && extent < 1e200) {
		return Window{Half: scene.Pt(3, 3), Square: true}
	}
	step := tickStep(extent / 6)
	outward := func(low, high float64) (center, half float64) {
		low, high = (math.Floor(low/step)-1)*step, (math.Ceil(high/step)+1)*step
		return (low + high) / 2, (high - low) / 2
	}
	w := Window{Square: true}
	w.Center.X, w.Half.X = outward(low.X, high.X)
	w.Center.Y, w.Half.Y = outward(low.Y, high.Y)
	return w
}
