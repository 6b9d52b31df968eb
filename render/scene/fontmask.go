package scene

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Mask draws r with Size taken in pixels, and its pen at (shift, 0) on the baseline. The mask's
// bounds say where it lies, and are empty where there is nothing to draw. Callers cache masks
// until FontVersion changes.
func (f Font) Mask(r rune, shift float64) *image.Alpha {
	glyph := fonts.outline(f, r)
	if len(glyph.points) == 0 {
		return &image.Alpha{}
	}
	low, high := Extent(glyph.points)
	mask := image.NewAlpha(image.Rect(
		int(math.Floor(low.X+shift)), int(math.Floor(low.Y)), int(math.Ceil(high.X+shift)), int(math.Ceil(high.Y))))
	glyph.fill(mask, Pt(shift-float64(mask.Rect.Min.X), -float64(mask.Rect.Min.Y)))
	return mask
}

// outline is a glyph in pixels. Each operation takes its points in turn.
type outline struct {
	ops    []sfnt.SegmentOp
	points []Point
}

var pointsTaken = [...]int{
	sfnt.SegmentOpMoveTo: 1, sfnt.SegmentOpLineTo: 1, sfnt.SegmentOpQuadTo: 2, sfnt.SegmentOpCubeTo: 3,
}

func (s *fontSet) outline(f Font, r rune) (glyph outline) {
	s.Lock()
	defer s.Unlock()
	face, index := s.find(f.style(), r)
	if invisible(r) || index == 0 && wide(r) && !s.chineseWhole {
		return glyph // the page shows a gap until the font arrives
	}
	if index == 0 {
		face, index = s.find(f.style(), missingSign)
	}
	// Loading at the font's own scale keeps sfnt from rounding.
	em := fixed.Int26_6(face.UnitsPerEm())
	segments, _ := face.LoadGlyph(&s.buffer, index, em, nil) // a damaged glyph is left blank
	for _, segment := range segments {
		glyph.ops = append(glyph.ops, segment.Op)
		for _, p := range segment.Args[:pointsTaken[segment.Op]] {
			glyph.points = append(glyph.points, Pt(float64(p.X), float64(p.Y)).Mul(f.Size/float64(em)))
		}
	}
	if f.Bold && face != s.faces[bold][0] {
		glyph.embolden(0.016 * f.Size)
	}
	return glyph
}

// embolden moves every edge outwards, for the faces that have no bold.
func (o outline) embolden(distance float64) {
	contours, area := o.contours(), 0.0
	for _, contour := range contours {
		for i, p := range contour {
			area += p.Perp().Dot(contour[(i+1)%len(contour)])
		}
	}
	distance = math.Copysign(distance, -area) // TrueType and CFF wind opposite ways
	for _, contour := range contours {
		moved := make([]Point, len(contour))
		for i, p := range contour {
			in, out := towards(contour, i, len(contour)-1).Mul(-1), towards(contour, i, 1)
			mitre := in.Add(out).Perp().Mul(1 / max(0.5, 1+in.Dot(out)))
			moved[i] = p.Add(mitre.Mul(distance))
		}
		copy(contour, moved)
	}
}

// towards returns the direction from contour[i] to the nearest different point, going round by step.
func towards(contour []Point, i, step int) Point {
	for j := (i + step) % len(contour); j != i; j = (j + step) % len(contour) {
		if contour[j] != contour[i] {
			return contour[j].Sub(contour[i]).Unit()
		}
	}
	return Point{}
}

func (o outline) contours() (contours [][]Point) {
	start, end := 0, 0
	for _, op := range o.ops {
		if op == sfnt.SegmentOpMoveTo && end > start {
			contours, start = append(contours, o.points[start:end]), end
		}
		end += pointsTaken[op]
	}
	return append(contours, o.points[start:])
}

func (o outline) fill(mask *image.Alpha, offset Point) {
	raster := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	raster.DrawOp = draw.Src
	points := o.points
	for _, op := range o.ops {
		var x, y [3]float32
		for i, p := range points[:pointsTaken[op]] {
			x[i], y[i] = float32(p.X+offset.X), float32(p.Y+offset.Y)
		}
		points = points[pointsTaken[op]:]
		switch op {
		case sfnt.SegmentOpMoveTo:
			raster.ClosePath()
			raster.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			raster.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			raster.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			raster.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	raster.ClosePath()
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}
