package screen

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
	"perceptronlab/render/screen/kage"
)

// mesh is the pixel.Painter that collects triangles for scene.kage. A vertex holds:
//
//	         Src            Color                 Custom
//	shape    local place    fill, stroke          half sizes, radius or −sides, half stroke
//	field    local place    positive, negative    half sizes, radius, −1 − its place among the fields
//	glyph    atlas place    fill                  −1
//
// Each colour takes two numbers of 16 bits.
type mesh struct {
	batch
	glyphs atlas
	fields fieldStore
	tiles  []pixel.Window
}

func packed(c scene.Color) (redGreen, blueAlpha float32) {
	return float32(int32(c.R)<<8 | int32(c.G)), float32(int32(c.B)<<8 | int32(c.A))
}

func (m *mesh) Shape(s *pixel.Shape, hull []scene.Point) {
	switch {
	case s.Sides > 0:
		m.add(kage.Full, s, hull)
	case s.HalfH > tileSide && s.HalfW > tileSide && s.Axis.X == 1 && s.Radius < tileSide && isUpright(hull):
		m.largeBox(s, pixel.Bounds(hull))
	default:
		m.add(kage.Plain, s, hull)
	}
}

// isUpright reports whether every side of hull lies along an axis. Those of a polygon's wedge do not,
// even where its outer edge does.
func isUpright(hull []scene.Point) bool {
	for i, p := range hull {
		if next := hull[(i+1)%len(hull)]; p.X != next.X && p.Y != next.Y {
			return false
		}
	}
	return true
}

func (m *mesh) add(needs kage.Level, s *pixel.Shape, hull []scene.Point) {
	v := ebiten.Vertex{
		Custom0: float32(s.HalfW), Custom1: float32(s.HalfH), Custom2: float32(s.Radius), Custom3: float32(s.HalfStroke),
	}
	if s.Sides > 0 {
		v.Custom2 = -float32(s.Sides)
	}
	v.ColorR, v.ColorG = packed(s.Fill)
	v.ColorB, v.ColorA = packed(s.Stroke)
	area := math.Abs(hull[2].Sub(hull[1]).Dot(hull[1].Sub(hull[0]).Perp())) // exact for a rectangle
	corners := m.fan(len(hull), needs, area)
	for i, p := range hull {
		local := s.Local(p)
		v.DstX = float32(p.X)
		v.DstY = float32(p.Y)
		v.SrcX = float32(local.X)
		v.SrcY = float32(local.Y)
		corners[i] = v
	}
}

func (m *mesh) Field(f *scene.Field, frame *pixel.Shape, hull []scene.Point) {
	place, fits := m.fields.add(f, frame.HalfStroke)
	if fits {
		s := *frame
		s.Fill = f.Positive
		s.Stroke = f.Negative
		s.HalfStroke = float64(-1 - place)
		m.tiledField(f, &s, pixel.Bounds(hull), frame.HalfStroke)
	}
}

func (m *mesh) Glyph(g pixel.Glyph, pen image.Point, clip image.Rectangle, color scene.Color) {
	slot := m.glyphs.slot(g)
	area := slot.bounds.Add(pen).Intersect(clip)
	if area.Empty() {
		return
	}
	v, shift, corners := ebiten.Vertex{Custom0: -1}, slot.shift.Sub(pen), m.fan(4, kage.Plain, float64(area.Dx()*area.Dy()))
	v.ColorR, v.ColorG = packed(color)
	for i, p := range [4]image.Point{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
		v.DstX = float32(p.X)
		v.DstY = float32(p.Y)
		v.SrcX = float32(p.X + shift.X)
		v.SrcY = float32(p.Y + shift.Y)
		corners[i] = v
	}
}
