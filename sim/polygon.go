package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Point is a place in a picture of two features, or of two weights.
type Point struct{ X, Y float64 }

// Polygon is a convex polygon, its corners anticlockwise. It may have shrunk to a segment, a point
// or nothing.
type Polygon []Point

// Hull returns the convex hull of the points labelled y, seen along two features (from 0). A feature
// that d lacks reads as 0. The only error is ErrStopped.
func Hull(d Data, y float64, axes [2]int, pace Pace) (Polygon, error) {
	var points []Point
	if err := d.EachRow(pace.Part(0, 0), func(i int, x []float64) {
		if d.Y[i] == y {
			points = append(points, project(x, axes))
		}
	}); err != nil {
		return nil, err
	}
	if len(points) == 0 {
		return nil, nil
	}
	first, last := points[0], points[0]
	for _, p := range points {
		if p.before(first) {
			first = p
		} else if last.before(p) {
			last = p
		}
	}
	hull, work := Polygon{first}, vec.Meter{Report: pace}
	if first != last {
		hull = append(hull.extend(first, last, points, &work), last).extend(last, first, points, &work)
	}
	if work.Stopped() {
		return nil, ErrStopped
	}
	return hull, nil
}

func project(x []float64, axes [2]int) Point {
	var p [2]float64
	for k, j := range axes {
		if j >= 0 && j < len(x) {
			p[k] = x[j]
		}
	}
	return Point{p[0], p[1]}
}

func (p Point) before(q Point) bool { return p.X < q.X || p.X == q.X && p.Y < q.Y }

// extend appends the hull's corners strictly between a and b (quickhull). It reorders points.
func (hull Polygon) extend(a, b Point, points []Point, work *vec.Meter) Polygon {
	outside, depth, apex := 0, 0.0, a
	for k, p := range points {
		if !work.Spend(expCost, 0) {
			return hull
		}
		left := leftOf(a, b, p)
		if left >= 0 {
			continue
		}
		points[k], points[outside] = points[outside], p
		outside++
		if left < depth || left == depth && apex.before(p) { // of several in line, only an end is a corner
			depth, apex = left, p
		}
	}
	if outside == 0 {
		return hull
	}
	return append(hull.extend(a, apex, points[:outside], work), apex).extend(apex, b, points[:outside], work)
}

// leftOf is positive if p lies left of the way from a to b, and 0 if it is in line on paper.
func leftOf(a, b, p Point) float64 {
	ab, ap := Point{b.X - a.X, b.Y - a.Y}, Point{p.X - a.X, p.Y - a.Y}
	cross := float64(ab.X*ap.Y) - float64(ab.Y*ap.X)
	x, y := math.Abs(a.X)+math.Abs(b.X)+math.Abs(p.X), math.Abs(a.Y)+math.Abs(b.Y)+math.Abs(p.Y)
	size := float64(y*(math.Abs(ab.X)+math.Abs(ap.X))) + float64(x*(math.Abs(ab.Y)+math.Abs(ap.Y)))
	if math.Abs(cross) < 2*vec.Roundoff*size {
		return 0
	}
	return cross
}

// Overlap returns the part that two convex polygons share. Hulls that only touch share a segment or
// a point. The only error is ErrStopped.
func (hull Polygon) Overlap(other Polygon, pace Pace) (Polygon, error) {
	if len(hull) < len(other) {
		hull, other = other, hull
	}
	if len(hull) < 3 {
		other = other.within(hull) // the two sides of a segment do not bound its length
	}
	work := vec.Meter{Report: pace}
	for k, a := range hull {
		if !work.Spend(len(other)*expCost, float64(k)/float64(len(hull))) {
			return nil, ErrStopped
		}
		other = other.Clip(func(p Point) float64 { return leftOf(a, hull[(k+1)%len(hull)], p) })
	}
	return slices.Clone(other), nil
}

// within clips to the box around a segment or a point.
func (hull Polygon) within(ends Polygon) Polygon {
	if len(ends) == 0 {
		return nil
	}
	a, b := ends[0], ends[len(ends)-1]
	for _, side := range []Plane{
		{[]float64{1, 0}, -min(a.X, b.X)}, {[]float64{-1, 0}, max(a.X, b.X)},
		{[]float64{0, 1}, -min(a.Y, b.Y)}, {[]float64{0, -1}, max(a.Y, b.Y)},
	} {
		hull = hull.Clip(func(p Point) float64 { return side.Score([]float64{p.X, p.Y}) })
	}
	return hull
}

// Clip returns the part where the linear function height is 0 or more.
func (hull Polygon) Clip(height func(Point) float64) Polygon {
	if !slices.ContainsFunc(hull, func(p Point) bool { return height(p) < 0 }) {
		return hull
	}
	var kept Polygon
	for k, p := range hull {
		q := hull[(k+1)%len(hull)]
		hp, hq := height(p), height(q)
		if hp >= 0 {
			kept = append(kept, p)
		}
		if hp > 0 && hq < 0 {
			kept = append(kept, p.towards(q, hp/(hp-hq)))
		} else if hp < 0 && hq > 0 {
			kept = append(kept, q.towards(p, hq/(hq-hp))) // from the inside, so a segment's two sides agree
		}
	}
	kept = slices.Compact(kept)
	if len(kept) > 1 && kept[0] == kept[len(kept)-1] {
		kept = kept[1:]
	}
	return kept
}

func (p Point) towards(q Point, t float64) Point {
	return Point{p.X + float64(t*(q.X-p.X)), p.Y + float64(t*(q.Y-p.Y))}
}
