// Package plot draws the figures: points and regions, charts, the network and the arithmetic of a
// step. A figure reads a run and draws on a canvas; it holds no controls and changes nothing.
package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Pen is a canvas and the language to write on it.
type Pen struct {
	*scene.Canvas
	locale.Lang
}

// Window is a part of the plane, in the data's units.
type Window struct {
	Center scene.Point
	Half   scene.Point // half its width and height
	// Square means that both axes share a scale, so that right angles look right.
	Square bool
}

// Enclose returns a window around the box from low to high, with a margin.
// Axes of a like extent are taken to share a unit.
func Enclose(low, high scene.Point) Window {
	const margin, alike = 1.18, 4
	half := scene.Pt(high.X/2-low.X/2, high.Y/2-low.Y/2)
	w := Window{Center: low.Add(half)}
	longest, shortest := max(half.X, half.Y), min(half.X, half.Y)
	if longest == 0 {
		longest = max(1, math.Abs(w.Center.X)/2, math.Abs(w.Center.Y)/2)
	}
	if shortest == 0 {
		half = scene.Pt(longest, longest)
	}
	w.Square, w.Half = shortest == 0 || longest < alike*shortest, half.Mul(margin)
	return w
}

// View maps a window onto a rectangle of the scene.
type View struct {
	Rect   scene.Rect
	Center scene.Point
	Scale  scene.Point // scene units to a unit of the data
	Square bool
}

// In fits the window into r.
func (w Window) In(r scene.Rect) View {
	scale := scene.Pt(max(1, r.W)/2/w.Half.X, max(1, r.H)/2/w.Half.Y)
	if w.Square {
		scale.X = min(scale.X, scale.Y)
		scale.Y = scale.X
	}
	return View{Rect: r, Center: w.Center, Scale: scale, Square: w.Square}
}

// Moved returns the window zoomed by factor about the scene position pivot of v, and panned by shift.
func (w Window) Moved(v View, pivot scene.Point, factor float64, shift scene.Point) Window {
	// Further in, float64 has no digits left for the ticks.
	half := w.Half.Mul(1 / factor)
	if min(half.X/math.Abs(w.Center.X), half.Y/math.Abs(w.Center.Y)) < 1e-9 || min(half.X, half.Y) < 1e-100 || max(half.X, half.Y) > 1e100 {
		factor = 1
	}
	w.Center = v.Data(pivot).Lerp(w.Center, 1/factor).Add(scene.Pt(-shift.X/v.Scale.X, shift.Y/v.Scale.Y))
	w.Half = w.Half.Mul(1 / factor)
	return w
}

// At returns where the data point p is drawn. Points far outside are brought within reach of float32.
func (v View) At(p scene.Point) scene.Point {
	offset := scene.Pt((p.X-v.Center.X)*v.Scale.X, (v.Center.Y-p.Y)*v.Scale.Y)
	const reach = 1e6
	if far := max(math.Abs(offset.X), math.Abs(offset.Y)); far > math.MaxFloat64 {
		offset = scene.Pt(max(-reach, min(reach, offset.X)), max(-reach, min(reach, offset.Y)))
	} else if far > reach {
		offset = offset.Mul(reach / far)
	}
	return v.Rect.Center().Add(offset)
}

// Outline returns where a polygon's corners are drawn.
func (v View) Outline(polygon sim.Polygon) []scene.Point {
	corners := make([]scene.Point, len(polygon))
	for i, corner := range polygon {
		corners[i] = v.At(scene.Point(corner))
	}
	return corners
}

// Data returns the data point drawn at p.
func (v View) Data(p scene.Point) scene.Point {
	offset := p.Sub(v.Rect.Center())
	return scene.Pt(v.Center.X+offset.X/v.Scale.X, v.Center.Y-offset.Y/v.Scale.Y)
}

// Corners returns the data points at the bottom left and the top right.
func (v View) Corners() (low, high scene.Point) {
	return v.Data(scene.Pt(v.Rect.X, v.Rect.Bottom())), v.Data(scene.Pt(v.Rect.Right(), v.Rect.Y))
}

// Snap returns the data point at p, rounded to the shortest decimals that a pointer can tell apart.
func (v View) Snap(p scene.Point) scene.Point {
	point, grain := v.Data(p), v.Grain()
	return scene.Pt(RoundTo(point.X, grain.X), RoundTo(point.Y, grain.Y))
}

// Grain returns the powers of ten that Snap rounds to.
func (v View) Grain() scene.Point {
	return scene.Pt(GrainAt(v.Scale.X), GrainAt(v.Scale.Y))
}

// GrainAt returns the power of ten that a pointer can tell apart, with so many scene units to 1.
func GrainAt(scale float64) float64 { return powerBelow(14 / scale) }

func powerBelow(x float64) float64 { return math.Pow10(int(math.Floor(math.Log10(x)))) }

// RoundTo rounds x to a multiple of grain, a power of ten, giving the float that its decimals name.
func RoundTo(x, grain float64) float64 {
	if grain < 1 {
		parts := math.Round(1 / grain)
		return math.Round(x*parts)/parts + 0
	}
	return math.Round(x/grain)*grain + 0
}

// Line is the set of points where W · p + B = 0, in the plotted plane.
type Line struct {
	W scene.Point
	B float64
}

// Score returns W · p + B.
func (l Line) Score(p scene.Point) float64 { return l.W.Dot(p) + l.B }

// OnScreen returns the line in scene units, measured from the middle of the view, with a normal of
// length 1 so that its score is a distance. With W = 0 the score is the sign of B, made large.
func (v View) OnScreen(l Line) Line {
	normal := scene.Pt(l.W.X/v.Scale.X, -l.W.Y/v.Scale.Y)
	const far = 1e5
	length := math.Hypot(normal.X, normal.Y)
	if length == 0 || math.IsInf(1/length, 0) {
		if l.B == 0 {
			return Line{}
		}
		return Line{B: math.Copysign(far, l.B)}
	}
	return Line{normal.Mul(1 / length), max(-far, min(far, l.Score(v.Center)/length))}
}

// Ends returns two points of an OnScreen line that lie beyond the view on either side.
func (v View) Ends(screen Line) (a, b scene.Point, visible bool) {
	radius := math.Hypot(v.Rect.W, v.Rect.H) / 2
	if screen.W == (scene.Point{}) || !(math.Abs(screen.B) < radius) {
		return a, b, false
	}
	foot, along := v.Rect.Center().Sub(screen.W.Mul(screen.B)), screen.W.Perp().Mul(radius)
	return foot.Sub(along), foot.Add(along), true
}

// Rule draws l right across the view.
func (p Pen) Rule(v View, l Line, color scene.Color, width, dash float64) {
	if a, b, visible := v.Ends(v.OnScreen(l)); visible {
		p.Path([]scene.Point{a, b}, color, width, dash)
	}
}

// Area draws a convex polygon in a tint of its outline's colour.
func (p Pen) Area(corners []scene.Point, color scene.Color, tint, width float64) {
	if len(corners) > 0 {
		p.Polygon(corners, color.Fade(tint))
		p.Path(append(corners, corners[0]), color, width, 0)
	}
}
