package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Target draws the rule that labelled the points, and the square in which it holds. If it is known
// where the model differs, that is measured in the legend, and shaded on request.
func (p *Plane) Target(target dataset.Target, differs *run.Disagreement, shaded bool) {
	const width, dash = 2.2, 7
	color, shade := p.Theme.Good, p.Theme.Mistake.Fade(0.3)
	p.Keys = append(p.Keys, Stroke(p.T("plot.target"), color, dash))
	if differs != nil {
		p.Keys = append(p.Keys, Key{Label: p.T("plot.true-error", "share", locale.FinePercent(differs.Share)), Class: -1, Color: shade, Shade: true})
	}
	if differs != nil && shaded {
		p.shade(differs, shade)
	}
	square := sim.Polygon{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	p.Path(p.outline(square), p.Theme.Muted.Fade(0.6), 1, 0)
	if target.Bend == 0 {
		p.Hyperplane(sim.Plane{W: []float64{target.W.X, target.W.Y}, B: target.B}, "", color, width, dash)
		return
	}
	const sides = 96
	var circle sim.Polygon
	for k := range sides + 1 {
		sin, cos := math.Sincos(2 * math.Pi * float64(k) / sides)
		circle = append(circle, sim.Point{X: target.Radius() * cos, Y: target.Radius() * sin})
	}
	p.Path(p.outline(circle), color, width, dash)
}

// shade fills a disagreement. A curved one has hundreds of pieces, whose edges would show as seams, so it is a field.
func (p *Plane) shade(differs *run.Disagreement, color scene.Color) {
	n := len(differs.Opposed)
	if n == 0 {
		for _, piece := range differs.Pieces {
			p.Polygon(p.outline(piece), color)
		}
		return
	}
	field := &scene.Field{Cols: n, Rows: n, Positive: color, Values: make([]float32, 0, n*n)}
	for up := n - 1; up >= 0; up-- {
		for across := range n {
			var at [2]int
			at[p.Axes[0]], at[p.Axes[1]] = across, up
			field.Values = append(field.Values, differs.Opposed[at[1]][at[0]])
		}
	}
	from, to := p.View.At(scene.Pt(-1, 1)), p.View.At(scene.Pt(1, -1))
	p.Field(scene.R(from.X, from.Y, to.X-from.X, to.Y-from.Y), 0, field)
}

// outline returns where a polygon over the first two features is drawn, whichever way round the axes are.
func (p *Plane) outline(polygon sim.Polygon) []scene.Point {
	corners := make([]scene.Point, len(polygon))
	for i, corner := range polygon {
		corners[i] = p.View.At(p.Axes.Of([]float64{corner.X, corner.Y}))
	}
	return corners
}
