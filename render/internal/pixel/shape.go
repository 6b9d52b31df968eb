// Package pixel breaks a scene's items into shapes, fields and glyphs in device pixels. All snapping,
// dashing and clipping happens here, so the GPU and the CPU paint the same picture.
package pixel

import (
	"image"
	"math"

	"perceptronlab/render/scene"
)

// Painter is a back end. A hull is a convex polygon, already clipped, and valid only during the call.
// The pixels whose centres lie in it are painted; hulls that share an edge share no pixel.
type Painter interface {
	Shape(s *Shape, hull []scene.Point)
	// Field stretches f over the box frame, whose HalfStroke is half the width of the contour.
	Field(f *scene.Field, frame *Shape, hull []scene.Point)
	// Glyph paints g with its pen at the given pixel.
	Glyph(g Glyph, pen image.Point, clip image.Rectangle, color scene.Color)
}

// Shape is a rounded box at any angle, which also serves as circle and line, or a regular polygon.
type Shape struct {
	Center       scene.Point
	Axis         scene.Point // the direction of the shape's own x axis, of length 1
	HalfW, HalfH float64
	Radius       float64
	Sides        int // above 0, a regular polygon whose sides are HalfW from the centre
	HalfStroke   float64
	Fill, Stroke scene.Color
}

// Local returns p in the shape's own axes.
func (s *Shape) Local(p scene.Point) scene.Point {
	x, y := p.X-s.Center.X, p.Y-s.Center.Y
	return scene.Pt(x*s.Axis.X+y*s.Axis.Y, y*s.Axis.X-x*s.Axis.Y)
}

// Distance returns how far p is outside the outline; inside it is negative.
// The shader in render/screen has the same function.
func (s *Shape) Distance(p scene.Point) float64 {
	p = s.Local(p)
	if s.Sides > 0 {
		sector := 2 * math.Pi / float64(s.Sides)
		angle := math.Atan2(p.X, p.Y)
		return p.Len()*math.Cos(angle-sector*round(angle/sector)) - s.HalfW
	}
	x, y := math.Abs(p.X)-s.HalfW+s.Radius, math.Abs(p.Y)-s.HalfH+s.Radius
	switch {
	case x > 0 && y > 0 && s.Radius > 0:
		return math.Sqrt(x*x+y*y) - s.Radius
	case x > y:
		return x - s.Radius
	}
	return y - s.Radius
}

// Glyph names one mask: a character, a style, a size in pixels and a fraction of a pixel to shift by.
// It is one integer because those make the fastest map keys.
type Glyph uint64

const (
	glyphRuneBits         = 21
	glyphBold       Glyph = 1 << glyphRuneBits
	glyphMono             = glyphBold << 1
	glyphPhaseShift       = glyphRuneBits + 2
	glyphSizeShift        = 32

	phases        = 3  // positions within a pixel
	sizesPerPixel = 16 // finer sizes share masks
)

func glyphStyle(f scene.Font) Glyph {
	g := Glyph(round(f.Size*sizesPerPixel)) << glyphSizeShift
	if f.Bold {
		g |= glyphBold
	}
	if f.Mono {
		g |= glyphMono
	}
	return g
}

// Mask draws the glyph, with its pen at the origin.
func (g Glyph) Mask() *image.Alpha {
	f := scene.Font{Size: float64(g>>glyphSizeShift) / sizesPerPixel, Bold: g&glyphBold != 0, Mono: g&glyphMono != 0}
	return f.Mask(rune(g&(glyphBold-1)), float64(uint32(g)>>glyphPhaseShift)/phases)
}

// round is math.Round but for negative halves, and is one instruction in wasm.
func round(x float64) float64 { return math.Floor(x + 0.5) }
