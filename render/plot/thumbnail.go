package plot

import (
	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
)

// Thumbnail is a set's first two features, to be drawn small with no axes; or its only one, against
// the target. A third runs away at a slant.
type Thumbnail struct {
	Pictures bool

	byLook [len(scene.ClassMarkers)][]scene.Point
	window Window
	radius float64
}

// NewThumbnail returns the thumbnail of some points.
func NewThumbnail(points *dataset.Set) *Thumbnail {
	if points.IsPictures() {
		return &Thumbnail{Pictures: true}
	}
	t, look := &Thumbnail{radius: 1.6}, looks(points, 0)
	places := make([]scene.Point, points.Len())
	for i := range places {
		places[i] = Axes{0, 1}.OfRow(points.Data(), i)
		switch points.Dim() {
		case 1:
			places[i].Y = points.Target(i)[0]
		case 3:
			places[i] = places[i].Add(scene.Pt(0.5, 0.35).Mul(points.Row(i)[2]))
		}
		t.byLook[look(i)] = append(t.byLook[look(i)], places[i])
	}
	t.window = Enclose(scene.Extent(places))
	if points.Len() <= 8 {
		t.window.Half, t.radius = t.window.Half.Mul(1.4), 4.5
	}
	return t
}

// Thumbnail draws t in r.
func (p Pen) Thumbnail(r scene.Rect, t *Thumbnail) {
	if !p.Shows(r) {
		return
	}
	if t.Pictures {
		p.AnyDigit(r)
		return
	}
	view, at := t.window.In(r), make([]scene.Point, 0, 128)
	for look, places := range t.byLook {
		at = at[:0]
		for _, place := range places {
			at = append(at, view.At(place))
		}
		p.ClassPoints(at, look, t.radius)
	}
}
