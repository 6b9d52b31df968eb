package plot

import (
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// Miniature is a small picture of a trained model: its regions and some of its points. It keeps
// nothing of the run.
type Miniature struct {
	regions Regions
	sides   *Best                                  // in place of regions; it has no points
	points  [len(scene.ClassMarkers)][]scene.Point // by look, in the unit square
	count   int

	window Window
	curve  run.Curve // in place of the regions
}

// miniatureRect is where a miniature is laid out, before it is stretched.
var miniatureRect = scene.R(0, 0, 200, 200)

// NewMiniature takes the picture along two columns.
func NewMiniature(s *run.State, axes Axes) *Miniature {
	const detail = 32
	points := s.Points()
	m := &Miniature{window: axes.Fit(points)}
	view := m.window.In(miniatureRect)
	if low, high := view.Corners(); points.IsCurve() {
		m.curve, _ = s.Curve(low.X, high.X, 2*detail, 0, nil) // only a Pace can stop it
		m.curve.Parts = nil
	} else {
		_ = m.regions.Aim(s, view, axes, 0, detail, nil) // likewise
		m.regions.surveyor = run.Surveyor{}
	}
	m.addPoints(s, func(point int) scene.Point { return view.At(axes.place(points, point, 0)) })
	return m
}

// Miniature takes the picture in the best view.
func (b *Best) Miniature() *Miniature {
	m, view := &Miniature{sides: &Best{Projection: &run.Projection{Kind: b.Kind}, half: b.half}}, BestWindow.In(miniatureRect)
	m.addPoints(b.state, func(point int) scene.Point { return view.At(b.Of(point)) })
	return m
}

func (m *Miniature) addPoints(s *run.State, place func(point int) scene.Point) {
	const mostPoints = 40
	points := s.Points()
	m.count = min(points.Len(), mostPoints)
	look := looks(points, 0)
	for k := range m.count {
		// Odd and even in turn, since generated sets alternate their classes.
		point := min(k*points.Len()/m.count&^1+k%2, points.Len()-1)
		m.points[look(point)] = append(m.points[look(point)], place(point).Mul(1/miniatureRect.W))
	}
}

// Miniature stretches m over r. Its points are left out where they would only be specks.
func (p Pen) Miniature(r scene.Rect, m *Miniature) {
	if m.curve.X != nil {
		p.miniatureCurve(r, m)
		return
	}
	if m.sides != nil { // which is the same for every run, so the points are all there is to see
		p.Within(r, func() { p.Sides(BestWindow.In(r), m.sides, 6) })
	} else {
		m.regions.view.Rect = r
		p.Regions(&m.regions, RegionStyle{Radius: 6, LineWidth: 1.2})
		if m.count > 8 && min(r.W, r.H) < 90 {
			return
		}
	}
	for look, places := range m.points {
		p.ClassPoints(stretched(places, r), look, max(2.5, dotRadius(r, m.count)))
	}
}

func (p Pen) miniatureCurve(r scene.Rect, m *Miniature) {
	for _, places := range m.points {
		p.Markers(stretched(places, r), scene.Marker{}, 1.6, p.Theme.Outline, scene.Color{}, 0)
	}
	p.Within(r, func() { p.Graph(m.window.In(r), m.curve.X, m.curve.Y, p.Theme.Ink, 1.5, 0) })
}

// stretched takes places in the unit square to r.
func stretched(places []scene.Point, r scene.Rect) []scene.Point {
	at := make([]scene.Point, len(places))
	for i, place := range places {
		at[i] = scene.Pt(r.X+place.X*r.W, r.Y+place.Y*r.H)
	}
	return at
}
