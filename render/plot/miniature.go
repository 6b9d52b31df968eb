package plot

import (
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// Miniature is a small picture of a trained model: its regions and some of its points. It keeps
// nothing of the run.
type Miniature struct {
	regions Regions
	points  [len(scene.ClassMarkers)][]scene.Point // by look, in the unit square
	count   int

	window Window
	curve  run.Curve // in place of the regions
}

// NewMiniature takes the picture.
func NewMiniature(s *run.State, axes Axes) *Miniature {
	const detail, mostPoints, side = 32, 40, 200
	points := s.Points()
	m := &Miniature{count: min(points.Len(), mostPoints), window: axes.Fit(points)}
	view := m.window.In(scene.R(0, 0, side, side))
	if low, high := view.Corners(); points.IsCurve() {
		m.curve, _ = s.Curve(low.X, high.X, 2*detail, 0, nil) // only a Pace can stop it
		m.curve.Parts = nil
	} else {
		_ = m.regions.Aim(s, view, axes, 0, detail, nil) // likewise
		m.regions.surveyor = run.Surveyor{}
	}
	look := looks(points, 0)
	for k := range m.count {
		// Odd and even in turn, since generated sets alternate their classes.
		point := min(k*points.Len()/m.count&^1+k%2, points.Len()-1)
		m.points[look(point)] = append(m.points[look(point)], view.At(axes.place(points, point, 0)).Mul(1.0/side))
	}
	return m
}

// Miniature stretches m over r. Its points are left out where they would only be specks.
func (p Pen) Miniature(r scene.Rect, m *Miniature) {
	if m.curve.X != nil {
		p.miniatureCurve(r, m)
		return
	}
	m.regions.view.Rect = r
	p.Regions(&m.regions, RegionStyle{Radius: 6, LineWidth: 1.2})
	side := min(r.W, r.H)
	if m.count > 8 && side < 90 {
		return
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
