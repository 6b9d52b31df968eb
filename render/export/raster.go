package export

import (
	"image"
	"math"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

// raster is the pixel.Painter that works on the CPU.
type raster struct {
	picture  *image.RGBA
	progress *progress
	glyphs   map[pixel.Glyph]*image.Alpha
	within   *pixel.Shape // if set, shapes show only inside it
}

func newRaster(picture *image.RGBA, p *progress) *raster {
	return &raster{picture: picture, progress: p, glyphs: map[pixel.Glyph]*image.Alpha{}}
}

func (r *raster) draw(s *scene.Scene, scale float64) {
	clear(r.picture.Pix)
	size := r.picture.Rect.Max
	for y := 0; y < size.Y && r.progress.advance(size.X/8); y++ {
		fillSpan(r.row(y, 0, size.X), s.Background)
	}
	var tracer pixel.Tracer
	tracer.Begin(r, r.picture.Rect, scale)
	for i := 0; i < len(s.Items) && !r.progress.stopped; i++ {
		r.progress.done = float64(i) / float64(len(s.Items))
		tracer.Item(&s.Items[i])
	}
}

func (r *raster) row(y, from, to int) []uint8 {
	start := y * r.picture.Stride
	return r.picture.Pix[start+4*from : start+4*to]
}

// scan calls span for each row of pixels whose centres lie in the convex hull.
func (r *raster) scan(hull []scene.Point, span func(y, from, to int)) {
	bounds, size := pixel.Bounds(hull), r.picture.Rect.Max
	for y, end := firstCentre(bounds.Top, size.Y), firstCentre(bounds.Bottom, size.Y); y < end && !r.progress.stopped; y++ {
		left, right := crossings(hull, float64(y)+0.5)
		if from, to := firstCentre(left, size.X), firstCentre(right, size.X); from < to {
			span(y, from, to)
			r.progress.advance(to - from + 4)
		}
	}
}

// firstCentre returns the first pixel, from 0 to limit, whose centre is not before at.
func firstCentre(at float64, limit int) int { return max(0, min(limit, int(math.Ceil(at-0.5)))) }

func crossings(hull []scene.Point, y float64) (left, right float64) {
	left, right = MaxSide, 0
	last := hull[len(hull)-1]
	for _, p := range hull {
		a, b := last, p
		last = p
		if a.Y > b.Y {
			a, b = b, a // hulls that share an edge must get the same answer
		}
		if a.Y > y || y >= b.Y {
			continue
		}
		x := a.X + (y-a.Y)/(b.Y-a.Y)*(b.X-a.X)
		if x < left {
			left = x
		}
		if x > right {
			right = x
		}
	}
	return left, right
}

func (r *raster) Shape(s *pixel.Shape, hull []scene.Point) {
	r.scan(hull, func(y, from, to int) {
		for x := from; x < to; {
			centre := scene.Pt(float64(x)+0.5, float64(y)+0.5)
			d, shown := s.Distance(centre), 1.0
			if r.within != nil {
				shown = coverage(r.within.Distance(centre))
			} else if depth := -d - s.HalfStroke - 0.5; depth >= 0 {
				end := min(to, x+1+int(depth)) // no edge is nearer than this
				fillSpan(r.row(y, x, end), s.Fill)
				x = end
				continue
			}
			at := r.row(y, x, x+1)
			blend(at, s.Fill, shown*coverage(d))
			if s.HalfStroke > 0 {
				blend(at, s.Stroke, coverage(d-s.HalfStroke)-coverage(d+s.HalfStroke))
			}
			x++
		}
	})
}

func (r *raster) Glyph(g pixel.Glyph, pen image.Point, clip image.Rectangle, color scene.Color) {
	mask := r.glyphs[g]
	if mask == nil {
		mask = g.Mask()
		r.glyphs[g] = mask
		r.progress.advance(2000)
	}
	area := mask.Rect.Add(pen).Intersect(clip)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, alphas := r.row(y, area.Min.X, area.Max.X), mask.Pix[mask.PixOffset(area.Min.X-pen.X, y-pen.Y):]
		for x, alpha := range alphas[:area.Dx()] {
			if alpha > 0 {
				blend(row[4*x:], color, float64(alpha)/255)
			}
		}
	}
	r.progress.advance(len(mask.Pix))
}

// coverage returns how much of a pixel is covered when its centre is d outside an edge.
func coverage(d float64) float64 {
	switch {
	case d <= -0.5:
		return 1
	case d < 0.5:
		return 0.5 - d
	}
	return 0
}

// blend lays c, with its alpha scaled by k, over the premultiplied pixel at the start of at.
func blend(at []uint8, c scene.Color, k float64) {
	const one = 1 << 16
	over := uint32(k*float64(c.A)*(one/255.0) + 0.5)
	under := one - over
	at = at[:4]
	at[0] = uint8((uint32(c.R)*over + uint32(at[0])*under + one/2) >> 16)
	at[1] = uint8((uint32(c.G)*over + uint32(at[1])*under + one/2) >> 16)
	at[2] = uint8((uint32(c.B)*over + uint32(at[2])*under + one/2) >> 16)
	at[3] = uint8((255*over + uint32(at[3])*under + one/2) >> 16)
}

func fillSpan(row []uint8, c scene.Color) {
	switch c.A {
	case 0:
	case 255:
		*(*[4]uint8)(row) = [4]uint8{c.R, c.G, c.B, c.A}
		for done := 4; done < len(row); done *= 2 {
			copy(row[done:], row[:done])
		}
	default:
		for i := 0; i < len(row); i += 4 {
			blend(row[i:], c, 1)
		}
	}
}
