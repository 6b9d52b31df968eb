package pixel

import (
	"image"
	"math"

	"perceptronlab/render/scene"
)

// Tracer hands items to a Painter. It allocates nothing once it has warmed up.
type Tracer struct {
	painter Painter
	scale   float64
	bounds  image.Rectangle

	sceneClip scene.Rect // the last item's, from which the next two come
	clip      image.Rectangle
	window    Window

	shape   Shape
	corners [4]scene.Point
	points  []scene.Point
	cut     [2][]scene.Point
}

var rightwards = scene.Pt(1, 0)

// Begin starts a picture that covers bounds, with scale pixels to a scene unit.
func (t *Tracer) Begin(painter Painter, bounds image.Rectangle, scale float64) {
	t.painter = painter
	t.bounds = bounds
	t.scale = scale
	t.sceneClip, t.clip = scene.Rect{}, image.Rectangle{}
}

// Item paints one item. What is not finite is left out.
func (t *Tracer) Item(item *scene.Item) {
	if item.Clip != t.sceneClip {
		t.setClip(item.Clip)
	}
	if t.clip.Empty() {
		return
	}
	switch item.Kind {
	case scene.KindBox:
		t.box(item)
	case scene.KindPath:
		t.path(item)
	case scene.KindPolygon:
		t.polygon(item)
	case scene.KindMarkers:
		t.markers(item)
	case scene.KindText:
		t.text(item)
	case scene.KindField:
		t.field(item)
	}
}

func (t *Tracer) setClip(r scene.Rect) {
	t.sceneClip = r
	edge := func(at float64, limit int) int { return int(round(max(0, min(float64(limit), at*t.scale)))) }
	size := t.bounds.Max
	t.clip = image.Rectangle{
		Min: image.Pt(edge(r.X, size.X), edge(r.Y, size.Y)),
		Max: image.Pt(edge(r.Right(), size.X), edge(r.Bottom(), size.Y)),
	}.Intersect(t.bounds)
	t.window = Window{float64(t.clip.Min.X), float64(t.clip.Min.Y), float64(t.clip.Max.X), float64(t.clip.Max.Y)}
}

// paint paints t.shape, which reaches no further than these half sizes along its own axes.
func (t *Tracer) paint(halfW, halfH float64) {
	if hull := t.clipped(t.boxHull(halfW, halfH)); hull != nil {
		t.painter.Shape(&t.shape, hull)
	}
}

func (t *Tracer) boxHull(halfW, halfH float64) []scene.Point {
	c, along, across := t.shape.Center, t.shape.Axis.Mul(halfW), t.shape.Axis.Perp().Mul(halfH)
	t.corners[0], t.corners[1] = c.Sub(along).Sub(across), c.Add(along).Sub(across)
	t.corners[2], t.corners[3] = c.Add(along).Add(across), c.Sub(along).Add(across)
	return t.corners[:]
}

func (t *Tracer) box(item *scene.Item) {
	r, width := item.Rect, StrokeWidth(item)
	if r.W < 0 || r.H < 0 || r.Empty() && width == 0 {
		return
	}
	if r.W == r.H && 2*item.Radius >= r.W {
		t.points = append(t.points[:0], r.Center()) // a circle stays round and glides
		t.markers(&scene.Item{Points: t.points, Radius: r.W / 2, Fill: item.Fill, Stroke: item.Stroke, Width: width})
		return
	}
	t.snapBox(r, item.Radius, width)
	s := &t.shape
	s.Fill, s.Stroke = item.Fill, item.Stroke
	if s.Fill.A > 0 || width > 0 {
		t.paint(s.HalfW+s.HalfStroke, s.HalfH+s.HalfStroke)
	}
}

// StrokeWidth returns the width of an item's stroke, or 0 if it does not show.
func StrokeWidth(item *scene.Item) float64 {
	const widest = 1000 // the work of dashing grows with the width
	if item.Stroke.A > 0 && item.Width > 0 {
		return atMost(widest, item.Width)
	}
	return 0
}

// snapBox makes t.shape a box whose stroke and outer edges fall on whole pixels.
func (t *Tracer) snapBox(r scene.Rect, radius, width float64) {
	half := 0.0
	if width > 0 {
		half = round(atLeast(1, width*t.scale)) / 2
	}
	x, halfW := t.snapSpan(r.X-width/2, r.Right()+width/2)
	y, halfH := t.snapSpan(r.Y-width/2, r.Bottom()+width/2)
	halfW, halfH = atLeast(0, halfW-half), atLeast(0, halfH-half)
	radius = atLeast(0, atMost(radius*t.scale, atMost(halfW, halfH)))
	t.shape = Shape{Center: scene.Pt(x, y), Axis: rightwards, HalfW: halfW, HalfH: halfH, Radius: radius, HalfStroke: half}
}

func (t *Tracer) snapSpan(from, to float64) (middle, half float64) {
	const nudge = 1e-6 // keeps rounding errors from deciding a tie
	low, high := round(from*t.scale+nudge), round(to*t.scale+nudge)
	if high == low {
		return math.Floor((from+to)/2*t.scale) + 0.5, 0.5
	}
	return (low + high) / 2, (high - low) / 2
}

func (t *Tracer) field(item *scene.Item) {
	if !Drawable(item) {
		return
	}
	t.snapBox(item.Rect, item.Radius, 0)
	if item.Field.Contour.A > 0 && !item.Field.Pixels {
		t.shape.HalfStroke = atLeast(0, item.Field.ContourWidth*t.scale/2)
	}
	if hull := t.clipped(t.boxHull(t.shape.HalfW, t.shape.HalfH)); hull != nil {
		t.painter.Field(item.Field, &t.shape, hull)
	}
}

// Drawable reports whether a field item has an area and a whole grid of at least one cell.
func Drawable(item *scene.Item) bool {
	f := item.Field
	if item.Rect.Empty() || f == nil || len(f.Values) < f.Cols*f.Rows {
		return false
	}
	side := min(f.Cols, f.Rows)
	return side >= 2 || f.Pixels && side == 1
}

func (t *Tracer) markers(item *scene.Item) {
	radius, s := atLeast(0, item.Radius*t.scale), &t.shape
	*s = Shape{Axis: rightwards, Fill: item.Fill, Stroke: item.Stroke, HalfStroke: StrokeWidth(item) * t.scale / 2}
	if radius < 0.5 {
		s.Fill, radius = s.Fill.Fade(4*radius*radius), 0.5 // as much ink, over a whole pixel
	}
	s.HalfW, s.HalfH = radius, radius
	reach := radius + s.HalfStroke + 0.5
	if item.Marker.Turn != 0 {
		s.Axis.Y, s.Axis.X = math.Sincos(float64(item.Marker.Turn) * math.Pi / 4)
	}
	switch sides := int(item.Marker.Sides); {
	case sides < 3:
		s.Radius = radius
	case sides != 4: // a square is a box with sharp corners
		s.Sides, reach = sides, reach/math.Cos(math.Pi/float64(sides))
	}
	for _, p := range item.Points {
		s.Center = p.Mul(t.scale)
		t.paint(reach, reach)
	}
}

const (
	largestText   = 2000 // pixels
	subpixelBelow = 40   // larger text does not need to sit between pixels
	firstWideRune = 0x2e80
)

func (t *Tracer) text(item *scene.Item) {
	font := item.Font
	x, y := item.Rect.X*t.scale, round(font.Baseline(item.Rect)*t.scale)
	font.Size *= t.scale
	reach := t.window.Grow(1.5 * font.Size)
	if item.Fill.A == 0 || !(font.Size >= 1 && font.Size <= largestText && y > reach.Top && y < reach.Bottom) {
		return
	}
	style := glyphStyle(font)
	for _, r := range item.Text {
		if x > reach.Right {
			break
		}
		if r != ' ' && x > reach.Left {
			pen, phase := round(x), 0.0
			if font.Size < subpixelBelow && r < firstWideRune {
				steps := round(x * phases)
				pen = math.Floor(steps / phases)
				phase = steps - pen*phases
			}
			t.painter.Glyph(style|Glyph(phase)<<glyphPhaseShift|Glyph(r), image.Pt(int(pen), int(y)), t.clip, item.Fill)
		}
		x += font.Advance(r)
	}
}

// atLeast and atMost stand in for max and min, which are slow calls in wasm.
func atLeast(limit, x float64) float64 {
	if x < limit {
		return limit
	}
	return x
}

func atMost(limit, x float64) float64 {
	if x > limit {
		return limit
	}
	return x
}
