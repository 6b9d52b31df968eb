package plot

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Axes are the two features that are plotted, from 0. One that the points lack reads as 0.
type Axes [2]int

// Of returns the plotted part of a point or of a vector.
func (a Axes) Of(x []float64) scene.Point { return a.OfRow(sim.Data{Dim: len(x), X: x}, 0) }

// OfRow is Of for a row of d, of which it reads no more than it shows.
func (a Axes) OfRow(d sim.Data, row int) scene.Point {
	at := func(feature int) float64 {
		if feature >= d.Dim {
			return 0
		}
		return d.At(row, feature)
	}
	return scene.Pt(at(a[0]), at(a[1]))
}

// place returns where a point lies in the plot or, on a curve, by one of its targets.
func (a Axes) place(points *dataset.Set, point, output int) scene.Point {
	if points.IsCurve() {
		return OnCurve(points, point, output)
	}
	return a.OfRow(points.Data(), point)
}

// Put returns a copy of x with its plotted part replaced by p.
func (a Axes) Put(x []float64, p scene.Point) []float64 {
	x = slices.Clone(x)
	for i, value := range []float64{p.X, p.Y} {
		if a[i] < len(x) {
			x[a[i]] = value
		}
	}
	return x
}

// Slice returns the line in which a hyperplane cuts the plotted plane, with every other feature at its mean.
func (a Axes) Slice(p sim.Plane, s *run.State) Line {
	line := Line{a.Of(p.W), p.B}
	if len(p.W) > 2 {
		line.B = p.Score(a.Put(s.Means(), scene.Point{}))
	}
	return line
}

// Fit returns a window that holds all the points, and the origin too if it is near them.
func (a Axes) Fit(points *dataset.Set) Window {
	if points.IsCurve() {
		return FitCurve(points, 0)
	}
	if points.Len() == 0 {
		return Window{Half: scene.Pt(5.5, 5.5), Square: true}
	}
	var low, high scene.Point
	if a[0] < points.Dim() {
		low.X, high.X = points.Bounds(a[0])
	}
	if a[1] < points.Dim() {
		low.Y, high.Y = points.Bounds(a[1])
	}
	reach := max(high.X-low.X, high.Y-low.Y) / 2
	if Enclose(low, high).Square && max(low.X, low.Y, -high.X, -high.Y) <= reach {
		low, high = scene.Pt(min(low.X, 0), min(low.Y, 0)), scene.Pt(max(high.X, 0), max(high.Y, 0))
	}
	w := Enclose(low, high)
	if points.Len() <= 8 { // a worked example, whose lines and arrows need room around it
		w.Half = w.Half.Mul(1.5)
	}
	return w
}

// Plane is the main figure while it is being drawn: a run's points in a view.
type Plane struct {
	Pen
	View   View
	Axes   Axes
	Best   *Best // in place of Axes, if it is set
	State  *run.State
	Labels Labels
	Keys   []Key

	tags []func()
}

// Place returns where a point is drawn.
func (p *Plane) Place(point int) scene.Point {
	if p.Best != nil {
		return p.View.At(p.Best.Of(point))
	}
	return p.View.At(p.Axes.OfRow(p.State.Points().Data(), point))
}

// Hyperplane draws the line of a hyperplane that is in the file's units, and lists it in the legend
// if it has a label.
func (p *Plane) Hyperplane(plane sim.Plane, label string, color scene.Color, width, dash float64) {
	p.Rule(p.View, p.Axes.Slice(plane, p.State), color, width, dash)
	if label != "" {
		p.Keys = append(p.Keys, Stroke(label, color, dash))
	}
}

// Note asks for a label near anchor. Labels are written last, over everything, in the order asked.
func (p *Plane) Note(anchor, toward scene.Point, text string, font scene.Font, color scene.Color) {
	p.tags = append(p.tags, func() { p.Tag(&p.Labels, anchor, toward, text, font, color) })
}

// Finish writes the scales, the legend and the labels.
func (p *Plane) Finish() {
	name := func(feature int) string {
		if features := p.State.Points().Features; feature < len(features) {
			return features[feature]
		}
		return ""
	}
	if p.Best == nil {
		p.Scales(p.View, &p.Labels, name(p.Axes[0]), name(p.Axes[1]))
	} else { // its stretch changes with every update, so numbers would only flicker
		across, up := p.Best.axisNames(p.Pen)
		p.nameAxes(p.View.Rect, &p.Labels, across, up)
		if p.Best.InStrips() {
			p.nameStrips()
			p.Keys = slices.DeleteFunc(p.Keys, func(key Key) bool { return !key.Hollow || p.View.Rect.H < 300 }) // it would hide a strip
		}
	}
	p.Legend(&p.Labels, p.Keys)
	for _, tag := range p.tags {
		tag()
	}
}
