package screen

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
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
	vertices []ebiten.Vertex
	indices  []uint32
	glyphs   *atlas
	fields   fieldStore
}

func (m *mesh) reset() {
	m.vertices, m.indices = m.vertices[:0], m.indices[:0]
	m.fields.reset()
}

func packed(c scene.Color) (redGreen, blueAlpha float32) {
	return float32(int32(c.R)<<8 | int32(c.G)), float32(int32(c.B)<<8 | int32(c.A))
}

func (m *mesh) Shape(s *pixel.Shape, hull []scene.Point) {
	v := ebiten.Vertex{
		Custom0: float32(s.HalfW), Custom1: float32(s.HalfH), Custom2: float32(s.Radius), Custom3: float32(s.HalfStroke),
	}
	if s.Sides > 0 {
		v.Custom2 = -float32(s.Sides)
	}
	v.ColorR, v.ColorG = packed(s.Fill)
	v.ColorB, v.ColorA = packed(s.Stroke)
	for i, corners := 0, m.fan(len(hull)); i < len(hull); i++ {
		p, local := hull[i], s.Local(hull[i])
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(p.X), float32(p.Y), float32(local.X), float32(local.Y)
		corners[i] = v
	}
}

func (m *mesh) Field(f *scene.Field, frame *pixel.Shape, hull []scene.Point) {
	place, fits := m.fields.add(f, frame.HalfStroke)
	if fits {
		s := *frame
		s.Fill, s.Stroke, s.HalfStroke = f.Positive, f.Negative, float64(-1-place)
		m.Shape(&s, hull)
	}
}

func (m *mesh) Glyph(g pixel.Glyph, pen image.Point, clip image.Rectangle, color scene.Color) {
	slot := m.glyphs.slot(g)
	area := slot.bounds.Add(pen).Intersect(clip)
	if area.Empty() {
		return
	}
	v, shift, corners := ebiten.Vertex{Custom0: -1}, slot.shift.Sub(pen), m.fan(4)
	v.ColorR, v.ColorG = packed(color)
	for i, p := range [4]image.Point{area.Min, {area.Max.X, area.Min.Y}, area.Max, {area.Min.X, area.Max.Y}} {
		v.DstX, v.DstY, v.SrcX, v.SrcY = float32(p.X), float32(p.Y), float32(p.X+shift.X), float32(p.Y+shift.Y)
		corners[i] = v
	}
}

// fan adds a convex polygon of n corners, and returns them to be filled in.
func (m *mesh) fan(n int) []ebiten.Vertex {
	first := len(m.vertices)
	if first+n > cap(m.vertices) {
		m.vertices = append(make([]ebiten.Vertex, 0, 2*(first+n)), m.vertices...)
	}
	m.vertices = m.vertices[:first+n]
	for i := uint32(first + 2); i < uint32(first+n); i++ {
		m.indices = append(m.indices, uint32(first), i-1, i)
	}
	return m.vertices[first:]
}
