package pixel

import (
	"math"

	"perceptronlab/render/scene"
)

// hairline is the widest stroke, in scene units, that is snapped when it runs along the pixel grid.
const hairline = 2

func (t *Tracer) path(item *scene.Item) {
	width := StrokeWidth(item) * t.scale
	if width == 0 || len(item.Points) < 2 {
		return
	}
	t.shape = Shape{Fill: item.Stroke}
	if width < 1 {
		t.shape.Fill, width = item.Stroke.Fade(width), 1 // as much ink, over a whole pixel
	}
	snap := item.Width <= hairline && alongGrid(item.Points)
	if snap {
		width = round(width)
	}
	t.shape.HalfH = width / 2
	points := t.points[:0]
	for i, p := range item.Points {
		p = p.Mul(t.scale)
		if snap {
			p = scene.Pt(round(p.X-width/2)+width/2, round(p.Y-width/2)+width/2)
		}
		if i == 0 || p != points[len(points)-1] {
			points = append(points, p)
		}
	}
	t.points = points
	switch {
	case len(points) == 1:
		t.segment(points[0], points[0], rightwards, scene.Point{}, scene.Point{})
	case item.Dash > 0:
		t.dashed(points, atLeast(1, item.Dash*t.scale))
	default:
		t.solid(straightened(points))
	}
}

func alongGrid(points []scene.Point) bool {
	for i, p := range points[1:] {
		if p.X != points[i].X && p.Y != points[i].Y {
			return false
		}
	}
	return true
}

// straightened drops, in place, the points without which a path stays within a fifth of a pixel.
func straightened(points []scene.Point) []scene.Point {
	const tolerance = 0.2
	kept, strayed := points[:1], 0.0
	for i := 1; i+1 < len(points); i++ {
		in, out := points[i].Sub(kept[len(kept)-1]), points[i+1].Sub(points[i])
		strayed += math.Abs(in.Perp().Dot(out)) / in.Add(out).Len()
		if !(strayed < tolerance && in.Dot(out) > 0) {
			kept, strayed = append(kept, points[i]), 0
		}
	}
	return append(kept, points[len(points)-1])
}

func (t *Tracer) solid(points []scene.Point) {
	reach := t.window.Grow(t.shape.HalfH + 1)
	var before scene.Point
	for i, b := range points[1:] {
		a, after := points[i], scene.Point{}
		if i+2 < len(points) {
			after = t.joint(a, b, points[i+2])
		}
		if from, to, ok := reach.Span(a, b); ok {
			axis := b.Sub(a).Unit()
			if from > 0 || to < 1 {
				a, b = a.Lerp(b, from), a.Lerp(b, to)
			}
			t.segment(a, b, axis, before, after)
		}
		before = after
	}
}

// joint returns the offset from b to the corner where the hulls of ab and bc can meet without
// overlapping, which would show as a bead. It is zero where the turn is too sharp for that.
func (t *Tracer) joint(a, b, c scene.Point) scene.Point {
	in, out := b.Sub(a), c.Sub(b)
	lengthIn, lengthOut := in.Len(), out.Len()
	in, out = in.Mul(1/lengthIn), out.Mul(1/lengthOut)
	corner := in.Add(out).Perp().Mul((t.shape.HalfH + 0.5) / (1 + in.Dot(out)))
	if 2*math.Abs(corner.Dot(in)) < atMost(lengthIn, lengthOut) && in.Dot(out) > -0.9 {
		return corner
	}
	return scene.Point{}
}

// segment paints a stroke with round ends, cut short at those of its joints that are not zero.
func (t *Tracer) segment(a, b, axis, jointA, jointB scene.Point) {
	s := &t.shape
	s.Center = a.Lerp(b, 0.5)
	s.Axis = axis
	s.Radius = s.HalfH
	s.HalfW = b.Sub(a).Dot(axis)/2 + s.HalfH
	hull := t.boxHull(s.HalfW+0.5, s.HalfH+0.5)
	if jointA != (scene.Point{}) {
		hull[0], hull[3] = a.Sub(jointA), a.Add(jointA)
	}
	if jointB != (scene.Point{}) {
		hull[1], hull[2] = b.Sub(jointB), b.Add(jointB)
	}
	hull = t.clipped(hull)
	if hull != nil {
		t.painter.Shape(s, hull)
	}
}

// dashed paints dashes with square ends. Its work depends only on what is inside the clip.
func (t *Tracer) dashed(points []scene.Point, dash float64) {
	s, reach, travelled := &t.shape, t.window.Grow(t.shape.HalfH+1), 0.0
	for i, b := range points[1:] {
		a := points[i]
		length := b.Sub(a).Len()
		if from, to, ok := reach.Span(a, b); ok {
			from *= length
			to *= length
			s.Axis = b.Sub(a).Unit()
			for at := from - math.Mod(travelled+from, 2*dash); at < to; at += 2 * dash {
				start, end := atLeast(from, at), atMost(to, at+dash)
				if start < end {
					s.Center, s.HalfW = a.Add(s.Axis.Mul((start+end)/2)), (end-start)/2
					t.paint(s.HalfW+0.5, s.HalfH+0.5)
				}
			}
		}
		if Finite(a) && Finite(b) {
			travelled += length
		}
	}
}

// polygon paints a fan of triangles round the middle, each smoothed against its own outer edge.
func (t *Tracer) polygon(item *scene.Item) {
	points := t.polygonInPixels(item.Points)
	n := len(points)
	if n < 3 {
		return
	}
	middle, area := scene.Point{}, 0.0
	for i, p := range points {
		middle = middle.Add(p.Mul(1 / float64(n)))
		area += p.Sub(points[0]).Perp().Dot(points[(i+1)%n].Sub(points[0]))
	}
	if math.Abs(area) < 1e-3 {
		return
	}
	outward := func(a, b scene.Point) scene.Point { return b.Sub(a).Unit().Perp().Mul(math.Copysign(1, -area)) }
	normal := outward(points[0], points[1])
	corner := grown(points[0], outward(points[n-1], points[0]), normal)
	points = append(points, points[0], points[1])
	for i, p := range points[:n] {
		nextNormal, length := outward(points[i+1], points[i+2]), points[i+1].Sub(p).Len()
		depth := p.Sub(middle).Dot(normal) + 2
		t.shape = Shape{
			Center: p.Sub(normal.Mul(depth)), Axis: normal, Fill: item.Fill,
			HalfW: depth, HalfH: length + p.Sub(middle).Len() + 8, // so that only the outer edge is near
		}
		t.corners[0] = middle
		t.corners[1] = corner
		t.corners[2] = grown(points[i+1], normal, nextNormal)
		corner, normal = t.corners[2], nextNormal
		if hull := t.clipped(t.corners[:3]); hull != nil {
			t.painter.Shape(&t.shape, hull)
		}
	}
}

// grown returns where a corner goes if its two sides move half a pixel along their normals.
func grown(corner, before, after scene.Point) scene.Point {
	return corner.Add(before.Add(after).Mul(0.5 / atLeast(0.1, 1+before.Dot(after))))
}

// polygonInPixels returns the corners of what is near the clip, with none repeated.
func (t *Tracer) polygonInPixels(corners []scene.Point) []scene.Point {
	t.points = t.points[:0]
	for _, p := range corners {
		t.points = append(t.points, p.Mul(t.scale))
	}
	reach := t.window.Grow(2)
	near := reach.Cut(t.points, &t.cut)
	if near == nil {
		return nil
	}
	near = append(near, near[0])
	t.points = t.points[:0]
	for i, p := range near[:len(near)-1] {
		if p.Sub(near[i+1]).Len() > 1e-6 {
			t.points = append(t.points, p)
		}
	}
	return t.points
}
