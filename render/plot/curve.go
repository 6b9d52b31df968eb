package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// FitCurve returns a window that holds a curve's points, with room for a fit to stray above and below.
func FitCurve(points *dataset.Set, output int) Window {
	low, high := points.Bounds(0)
	middle, half := TargetRange(points, output)
	w := Window{Center: scene.Pt(low/2+high/2, middle), Half: scene.Pt((high/2-low/2)*1.06, half*1.4)}
	if w.Half.X == 0 {
		w.Half.X = max(5.5, math.Abs(low)/2)
	}
	// Any closer, and float64 would have no digits left for the ticks.
	w.Half.X = max(w.Half.X, math.Abs(w.Center.X)*1e-9, 1e-100)
	w.Half.Y = max(w.Half.Y, math.Abs(w.Center.Y)*1e-9, 1e-100)
	return w
}

// OnCurve returns a point of a curve: its feature, and one of its targets.
func OnCurve(points *dataset.Set, point, output int) scene.Point {
	return scene.Pt(points.Data().At(point, 0), points.Target(point)[output])
}

// Graph draws y against an ascending x.
func (p Pen) Graph(v View, x, y []float64, color scene.Color, width, dash float64) {
	r, path := v.Rect, make([]scene.Point, len(x))
	middle := r.Center()
	for i := range x {
		up := (y[i] - v.Center.Y) * v.Scale.Y
		if !(math.Abs(up) < 8*r.H) {
			up = math.Copysign(8*r.H, up)
		}
		path[i] = scene.Pt(middle.X+(x[i]-v.Center.X)*v.Scale.X, middle.Y-up)
	}
	p.Path(withoutStraights(path), color, width, dash)
}

// withoutStraights drops the points of a path from left to right that the eye would not miss, so that
// a ramp costs two segments.
func withoutStraights(path []scene.Point) []scene.Point {
	const tolerance = 0.15
	if len(path) < 3 {
		return path
	}
	kept := []scene.Point{path[0]}
	least, most := math.Inf(-1), math.Inf(1) // the slopes that pass near every point since the last one kept
	for i, at := range path[1:] {
		way := at.Sub(kept[len(kept)-1])
		if slope := way.Y / way.X; slope < least || slope > most {
			kept = append(kept, path[i])
			way = at.Sub(path[i])
			least, most = math.Inf(-1), math.Inf(1)
		}
		if slope := (way.Y - tolerance) / way.X; slope > least { // min and max are slow calls in wasm
			least = slope
		}
		if slope := (way.Y + tolerance) / way.X; slope < most {
			most = slope
		}
	}
	return append(kept, path[len(path)-1])
}

// PartsView returns a view in r that holds all of a curve's parts. It shares its x with the view above.
func PartsView(r scene.Rect, above View, c run.Curve) View {
	const margin = 9 // for a corner's ring
	var low, high float64
	for _, part := range c.Parts {
		for _, y := range part.Y {
			if y < low {
				low = y
			} else if y > high {
				high = y
			}
		}
	}
	height := high - low
	if height < 1e-100 {
		height = 2
	}
	return View{Rect: r, Center: scene.Pt(above.Center.X, low/2+high/2), Scale: scene.Pt(above.Scale.X, max(1, r.H-2*margin)/height)}
}

// Corner returns where a part's corner is drawn, if it is.
func (v View) Corner(part run.Part) (at scene.Point, shown bool) {
	at = v.At(scene.Pt(part.CornerX, part.CornerY))
	return at, part.HasCorner && v.Rect.Contains(at)
}

// Parts draws what each unit adds to a curve, in the colour of its weight to the output, with a ring at
// its corner. The one that is picked, if any, lies on top.
func (p Pen) Parts(v View, c run.Curve, picked int) {
	t, r := p.Theme, v.Rect
	low, high := v.Corners()
	step := tickStep(19 / v.Scale.Y)
	labels := Labels{Within: r}
	p.Fill(scene.R(r.X, v.At(scene.Pt(low.X, 0)).Y-0.5, r.W, 1), 0, t.Ink.Fade(0.28))

	width, radius := 1.6, 6.0
	if crowded := len(c.Parts) > 16 || r.H < 90; crowded {
		width, radius = 1.1, 4.5
	}
	for _, part := range c.Parts {
		p.Graph(v, c.X, part.Y, t.Signed(part.Weight).Fade(0.85), width, 0)
	}
	for _, y := range ticks(low.Y, high.Y, step) {
		text := tickText(y, step)
		if box := scene.R(r.X+3, v.At(scene.Pt(low.X, y)).Y-8, scene.Small.Measure(text)+6, 16); labels.Claim(box) {
			p.Fill(box, 4, t.Card.Fade(0.85))
			p.Text(box, text, scene.Small, t.Muted, scene.Center)
		}
	}
	for _, part := range c.Parts {
		if at, shown := v.Corner(part); shown {
			p.Circle(at, radius, t.Card, t.Signed(part.Weight), 1.8)
		}
	}
	if picked < 0 || picked >= len(c.Parts) {
		return
	}
	p.Graph(v, c.X, c.Parts[picked].Y, t.Accent, 3, 0)
	if at, shown := v.Corner(c.Parts[picked]); shown {
		p.Circle(at, radius+1.5, t.Card, t.Accent, 2.5)
	}
}

// smallGraph draws evenly spaced values across r, which holds those within ±reach.
func (p Pen) smallGraph(r scene.Rect, values []float32, reach float64, color scene.Color) {
	x, y := make([]float64, len(values)), make([]float64, len(values))
	for i, value := range values {
		x[i] = 2*float64(i)/float64(len(values)-1) - 1
		y[i] = float64(value)
	}
	reach = max(reach, slices.Max(y), -slices.Min(y))
	p.Fill(scene.R(r.X, r.Center().Y-0.5, r.W, 1), 0, p.Theme.Border)
	p.Graph(Window{Half: scene.Pt(1.1, 1.3*reach)}.In(r), x, y, color, min(2, max(1.2, r.W/24)), 0)
}
