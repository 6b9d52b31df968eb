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
}

// NewMiniature takes the picture.
func NewMiniature(s *run.State, axes Axes) *Miniature {
	const detail, mostPoints, side = 32, 40, 200
	points := s.Points()
	m, view := &Miniature{count: min(points.Len(), mostPoints)}, axes.Fit(points).In(scene.R(0, 0, side, side))
	_ = m.regions.Aim(s, view, axes, 0, detail, nil) // only a Pace can stop it
	m.regions.surveyor = run.Surveyor{}
	look := looks(points, 0)
	for k := range m.count {
		// Odd and even in turn, since generated sets alternate their classes.
		point := min(k*points.Len()/m.count&^1+k%2, points.Len()-1)
		m.points[look(point)] = append(m.points[look(point)], view.At(axes.OfRow(points.Data(), point)).Mul(1.0/side))
	}
	return m
}

// Miniature stretches m over r. Its points are left out where they would only be specks.
func (p Pen) Miniature(r scene.Rect, m *Miniature) {
	m.regions.view.Rect = r
	p.Regions(&m.regions, RegionStyle{Radius: 6, LineWidth: 1.2})
	side := min(r.W, r.H)
	if m.count > 8 && side < 90 {
		return
	}
	for look, places := range m.points {
		at := make([]scene.Point, len(places))
		for i, place := range places {
			at[i] = scene.Pt(r.X+place.X*r.W, r.Y+place.Y*r.H)
		}
		p.ClassPoints(at, look, max(2.5, dotRadius(r, m.count)))
	}
}
