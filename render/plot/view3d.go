package plot

import (
	"math"

	"perceptronlab/render/scene"
)

// Point3 is a place in space. Z is its height.
type Point3 struct{ X, Y, Z float64 }

// Lerp returns the point a fraction t of the way from p to q.
func (p Point3) Lerp(q Point3, t float64) Point3 {
	return Point3{p.X + t*(q.X-p.X), p.Y + t*(q.Y-p.Y), p.Z + t*(q.Z-p.Z)}
}

func (p Point3) minus(q Point3) Point3  { return Point3{p.X - q.X, p.Y - q.Y, p.Z - q.Z} }
func (p Point3) times(k float64) Point3 { return Point3{k * p.X, k * p.Y, k * p.Z} }
func (p Point3) dot(q Point3) float64   { return p.X*q.X + p.Y*q.Y + p.Z*q.Z }

func point3(p [3]float64) Point3 { return Point3{p[0], p[1], p[2]} }

// unit returns p at a length of 1, or 0 if it has no length that can be measured.
func (p Point3) unit() Point3 {
	length := math.Sqrt(p.dot(p))
	if !(length > 0) || math.IsInf(length, 0) {
		return Point3{}
	}
	return p.times(1 / length)
}

// Box is a part of space, in the data's units. High is above Low on every axis.
type Box struct{ Low, High Point3 }

// Level returns the corners of the box's floor, raised to the height z.
func (b Box) Level(z float64) []Point3 {
	return []Point3{{b.Low.X, b.Low.Y, z}, {b.High.X, b.Low.Y, z}, {b.High.X, b.High.Y, z}, {b.Low.X, b.High.Y, z}}
}

// Turn is where a box is seen from, in degrees. With both at 0 the eye is level with it, X runs to
// the right and Y away. At a Tilt of 90 it is seen from above, as a flat plot shows it.
type Turn struct{ Around, Tilt float64 }

// View3D maps a box onto a rectangle of the scene. It has no perspective, so a plane seen edge on is a line.
type View3D struct {
	Rect scene.Rect
	Box  Box

	// What a step of 1 along each axis of the box, which runs from −1 to 1, adds to each.
	right, up, near Point3

	eye Point3 // the way to it, in the data's units
}

// boxHeight is the height at which a box is drawn, against the side of its floor.
const boxHeight = 0.62

// In fits the box into r, at a size that stays the same as it goes around.
func (b Box) In(r scene.Rect, turn Turn) View3D {
	sin, cos := math.Sincos(turn.Around * math.Pi / 180)
	rise, level := math.Sincos(turn.Tilt * math.Pi / 180)
	k := max(1, min(r.W/math.Sqrt2, r.H/(math.Sqrt2*rise+boxHeight*level))) / 2
	size := b.High.minus(b.Low)
	return View3D{
		Rect: r, Box: b,
		right: Point3{k * cos, -k * sin, 0},
		up:    Point3{k * sin * rise, k * cos * rise, k * boxHeight * level},
		near:  Point3{-sin * level, -cos * level, boxHeight * rise},
		eye:   Point3{-sin * level * size.X, -cos * level * size.Y, rise / boxHeight * size.Z},
	}
}

// along returns how far p lies from the middle of the box, by one of the view's three measures.
func (v *View3D) along(way, p Point3) float64 {
	low, high := v.Box.Low, v.Box.High
	return way.X*(2*(p.X-low.X)/(high.X-low.X)-1) + way.Y*(2*(p.Y-low.Y)/(high.Y-low.Y)-1) + way.Z*(2*(p.Z-low.Z)/(high.Z-low.Z)-1)
}

// At returns where p is drawn.
func (v *View3D) At(p Point3) scene.Point {
	return v.Rect.Center().Add(scene.Pt(v.along(v.right, p), -v.along(v.up, p)))
}

// Outline returns where each of the points is drawn.
func (v *View3D) Outline(points []Point3) []scene.Point {
	at := make([]scene.Point, len(points))
	for i, p := range points {
		at[i] = v.At(p)
	}
	return at
}

// Nearness is greater for a point that is nearer to the eye, and so is to be drawn later.
func (v *View3D) Nearness(p Point3) float64 { return v.along(v.near, p) }

// Floor draws the bottom of the box, and the upright edge at its farthest corner.
func (p Pen) Floor(v *View3D) {
	floor := v.Box.Level(v.Box.Low.Z)
	corners := v.Outline(floor)
	p.Polygon(corners, p.Theme.Well.Fade(0.7))
	p.Path(append(corners, corners[0]), p.Theme.Outline.Fade(0.5), 1, 0)
	foot, top := v.post()
	p.Line(v.At(foot), v.At(top), p.Theme.Outline.Fade(0.5), 1)
}

// post returns the ends of the box's farthest upright edge.
func (v *View3D) post() (foot, top Point3) {
	foot = v.Box.Low
	for _, corner := range v.Box.Level(foot.Z) {
		if v.Nearness(corner) < v.Nearness(foot) {
			foot = corner
		}
	}
	return foot, Point3{foot.X, foot.Y, v.Box.High.Z}
}

// AxisNames names X and Y beside the near edges of the floor, and Z in the view's top left corner.
func (p Pen) AxisNames(v *View3D, labels *Labels, x, y, z string) {
	short := func(name string) string { return scene.Strong.Shorten(name, v.Rect.W/3) }
	within := labels.Within.Inset(6, 4) // clear of the ring of focus
	title := scene.R(within.X, within.Y, within.W, scene.Strong.LineHeight())
	if z != "" {
		labels.Reserve(p.Text(title, scene.Strong.Shorten("↑ "+z, title.W), scene.Strong, p.Theme.Muted, scene.Left))
	}
	floor := v.Box.Level(v.Box.Low.Z)
	for i, name := range []string{x, y} {
		edge, opposite := floor[i].Lerp(floor[i+1], 0.5), floor[i+2].Lerp(floor[(i+3)%4], 0.5)
		if v.Nearness(opposite) > v.Nearness(edge) {
			edge, opposite = opposite, edge
		}
		p.Tag(labels, v.At(edge), v.At(edge).Sub(v.At(opposite)), short(name), scene.Strong, p.Theme.Muted)
	}
}
