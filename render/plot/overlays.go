package plot

import (
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// mostMarks is how many points an overlay decorates before it would hide the picture.
const mostMarks = 300

// Band draws an SVM's margin: its line, the band around it, and a diamond on each support vector.
func (p *Plane) Band(svm *sim.SVM, label string) {
	if !svm.Plane.Exists() {
		return
	}
	if p.State.Settings().Curved() { // the band is no strip of the plot
		p.supportVectors(svm)
		return
	}
	color, plane := p.Theme.Good, p.State.InFileUnits(svm.Plane)
	var corners []scene.Point
	for _, side := range []float64{-1, 1} {
		edge := sim.Plane{W: plane.W, B: plane.B + side}
		p.Hyperplane(edge, "", color.Fade(0.7), 1, 5)
		line := p.View.OnScreen(p.Axes.Slice(edge, p.State))
		radius := p.View.Rect.W + p.View.Rect.H
		foot := p.View.Rect.Center().Sub(line.W.Mul(max(-radius, min(radius, line.B))))
		along := line.W.Perp().Mul(radius * side)
		corners = append(corners, foot.Sub(along), foot.Add(along))
	}
	p.Polygon(corners, color.Fade(0.1))
	p.Hyperplane(plane, label, color, 2, 0)
	p.supportVectors(svm)
}

// supportVectors puts a diamond on each.
func (p *Plane) supportVectors(svm *sim.SVM) {
	if rows := p.State.Rows(); len(svm.Support) <= mostMarks && len(svm.Alpha) == len(rows) {
		var at []scene.Point
		for _, row := range svm.Support {
			at = append(at, p.Place(rows[row]))
		}
		p.Markers(at, scene.Marker{Sides: 4, Turn: 1}, dotRadius(p.View.Rect, len(rows))*1.3+3, scene.Color{}, p.Theme.Good, 1.6)
	}
}

// Fan draws the lines that other sample orders end on.
func (p *Plane) Fan(endings []sim.Ending) {
	for i, ending := range endings {
		label := ""
		if i == 0 {
			label = p.T("plot.fan", "n", len(endings))
		}
		p.Hyperplane(p.State.InFileUnits(ending.Plane), label, p.Theme.Muted.Fade(0.55), 1, 0)
	}
}

// Distances draws the shortest way from each mistake to the line.
func (p *Plane) Distances(plane sim.Plane, wrong []bool) {
	norm, points, drawn := plane.Norm(), p.State.Points(), 0
	for i := 0; norm > 0 && i < min(len(wrong), points.Len()) && drawn < mostMarks; i++ {
		if wrong[i] && !p.State.Held(i) {
			x := points.Row(i)
			foot := p.Axes.Of(x).Sub(p.Axes.Of(plane.W).Mul(1 / norm).Mul(plane.Score(x) / norm))
			p.Line(p.Place(i), p.View.At(foot), p.Theme.Mistake, 1.4)
			drawn++
		}
	}
}

// Hulls are the two classes' convex hulls in the plotted plane, and what they share.
type Hulls struct{ Positive, Negative, Shared sim.Polygon }

// FindHulls returns the hulls of d along two axes.
func FindHulls(d sim.Data, axes Axes, pace sim.Pace) (h Hulls, err error) {
	if h.Positive, err = sim.Hull(d, 1, axes, pace); err != nil {
		return h, err
	}
	if h.Negative, err = sim.Hull(d, -1, axes, pace); err != nil {
		return h, err
	}
	h.Shared, err = h.Positive.Overlap(h.Negative, pace)
	return h, err
}

// unscale returns a point of the learner's inputs, along the plotted axes, in the file's units.
func (p *Plane) unscale(point scene.Point) scene.Point {
	if inputs := p.State.Inputs(); inputs.Mean != nil {
		spread := p.Axes.Of(inputs.Spread)
		return scene.Pt(point.X*spread.X, point.Y*spread.Y).Add(p.Axes.Of(inputs.Mean))
	}
	return point
}

// Hulls draws the hulls and their overlap.
func (p *Plane) Hulls(h Hulls) {
	draw := func(polygon sim.Polygon, color scene.Color, fill float64) {
		var corners []scene.Point
		for _, corner := range polygon {
			corners = append(corners, p.View.At(p.unscale(scene.Point(corner))))
		}
		p.Area(corners, color, fill, 1.4)
	}
	draw(h.Positive, p.Theme.Classes[0], 0.07)
	draw(h.Negative, p.Theme.Classes[1], 0.07)
	draw(h.Shared, p.Theme.Mistake, 0.12)
}

// Witness marks a point that lies in both hulls, which no line can put on both of its sides.
func (p *Plane) Witness(w sim.Witness) {
	at := p.View.At(p.unscale(p.Axes.Of(w.X)))
	for _, arm := range []scene.Point{{X: 5, Y: 5}, {X: 5, Y: -5}} {
		p.Path([]scene.Point{at.Sub(arm), at.Add(arm)}, p.Theme.Mistake, 2.6, 0)
	}
	p.Note(at, scene.Pt(1, 0), p.T("plot.witness"), scene.Small, p.Theme.Mistake)
}

// Alphas writes α beside the points that have any, largest first while there is room.
func (p *Plane) Alphas(alpha []float64, largest []int) {
	for _, point := range largest {
		at := p.Place(point)
		p.Note(at, at.Sub(p.View.Rect.Center()), "α = "+locale.Digits(alpha[point], 3), scene.Small, p.Theme.Ink)
	}
}
