package pixel

import "perceptronlab/render/scene"

// Window is a rectangle given by its edges.
type Window struct{ Left, Top, Right, Bottom float64 }

// WindowOf returns the edges of r.
func WindowOf(r scene.Rect) Window { return Window{r.X, r.Y, r.Right(), r.Bottom()} }

// Bounds returns the smallest window that holds the points.
func Bounds(points []scene.Point) Window {
	w := Window{points[0].X, points[0].Y, points[0].X, points[0].Y}
	for _, p := range points[1:] {
		w = Window{atMost(w.Left, p.X), atMost(w.Top, p.Y), atLeast(w.Right, p.X), atLeast(w.Bottom, p.Y)}
	}
	return w
}

// Rect is the inverse of WindowOf.
func (w Window) Rect() scene.Rect { return scene.R(w.Left, w.Top, w.Right-w.Left, w.Bottom-w.Top) }

// Grow moves each edge outwards.
func (w Window) Grow(by float64) Window {
	return Window{w.Left - by, w.Top - by, w.Right + by, w.Bottom + by}
}

// Holds reports whether p is in the window or on its edge.
func (w *Window) Holds(p scene.Point) bool {
	return p.X >= w.Left && p.X <= w.Right && p.Y >= w.Top && p.Y <= w.Bottom
}

// depths returns how far inside each edge p lies.
func (w *Window) depths(p scene.Point) [4]float64 {
	return [4]float64{p.X - w.Left, p.Y - w.Top, w.Right - p.X, w.Bottom - p.Y}
}

// Span returns the fractions of the way from a to b between which the segment is in the window.
func (w *Window) Span(a, b scene.Point) (from, to float64, ok bool) {
	if w.Holds(a) && w.Holds(b) {
		return 0, 1, true
	}
	from, to = 0, 1
	atA, atB := w.depths(a), w.depths(b)
	for i, depth := range atA {
		switch crossing := depth / (depth - atB[i]); {
		case depth < 0 && atB[i] < 0:
			return 0, 0, false
		case depth < 0:
			from = max(from, crossing)
		case atB[i] < 0:
			to = min(to, crossing)
		}
	}
	return from, to, from < to && Finite(a) && Finite(b)
}

// Cut returns the part of a convex polygon that is in the window, or nil. The result is
// polygon itself, or lives in scratch.
func (w *Window) Cut(polygon []scene.Point, scratch *[2][]scene.Point) []scene.Point {
	whole := true
	for _, p := range polygon {
		if !Finite(p) {
			return nil
		}
		whole = whole && w.Holds(p)
	}
	for edge := 0; edge < 4 && !whole && len(polygon) >= 3; edge++ {
		kept := scratch[edge%2][:0]
		last := polygon[len(polygon)-1]
		for _, p := range polygon {
			before, now := w.depths(last)[edge], w.depths(p)[edge]
			if (before < 0) != (now < 0) {
				kept = append(kept, w.onto(last.Lerp(p, before/(before-now)), edge))
			}
			if now >= 0 {
				kept = append(kept, p)
			}
			last = p
		}
		scratch[edge%2], polygon = kept, kept
	}
	if len(polygon) < 3 {
		return nil
	}
	return polygon
}

// onto puts p exactly on an edge, whatever rounding did to it.
func (w *Window) onto(p scene.Point, edge int) scene.Point {
	at := [4]float64{w.Left, w.Top, w.Right, w.Bottom}[edge]
	if edge%2 == 0 {
		return scene.Pt(at, p.Y)
	}
	return scene.Pt(p.X, at)
}

// Finite reports whether p is a point that arithmetic can be trusted with.
func Finite(p scene.Point) bool {
	const far = 1e12
	return p.X > -far && p.X < far && p.Y > -far && p.Y < far
}

func (t *Tracer) clipped(hull []scene.Point) []scene.Point {
	for _, p := range hull {
		if !t.window.Holds(p) {
			return t.window.Cut(hull, &t.cut)
		}
	}
	return hull
}
