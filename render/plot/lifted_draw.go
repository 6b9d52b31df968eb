package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// LiftedStyle says how a Lifted is drawn.
type LiftedStyle struct {
	Turn     Turn
	Risen    float64 // from 0, on the floor, to 1
	WithHeld bool
	Wrong    []bool // for each point of the set; nil rings none
	Used     []int  // the points of the update
	Keys     []Key
}

// Lifted draws the floor, the points and the planes in r.
func (p Pen) Lifted(r scene.Rect, l *Lifted, style LiftedStyle) {
	t, view := p.Theme, l.Box.In(r.Inset(8, 4), style.Turn)
	labels := Labels{Within: r}
	radius := max(2.6, dotRadius(r, len(l.Points))*0.85)
	arrived := math.Pow(style.Risen, 6) // the planes come last
	p.Floor(&view)
	if l.Kind != run.Unlifted {
		p.shadows(&view, l, style, radius)
	}
	dash := 4.0
	if len(l.Planes) > 1 { // each boundary is traced from both sides
		dash = 0
	}
	for _, cut := range l.cuts {
		p.Path(risen(&view, cut, 0), t.Ink.Fade(0.8), 1.5, dash)
	}
	for _, line := range l.mesh {
		for _, part := range partsInCube(line, l) {
			p.Path(risen(&view, part, style.Risen), t.Outline.Fade(0.36), 1, 0)
		}
	}
	if len(l.Points) <= fewPoints {
		p.stems(&view, l, style.Risen)
	}

	p.risenPoints(&view, l, style, radius, true)
	for _, face := range l.faces {
		corners := view.Outline(face)
		p.Polygon(corners, t.Card.Mix(t.Muted, 0.3).Fade(0.42*arrived))
		p.Path(append(corners, corners[0]), t.Ink.Fade(0.75*arrived), 1.2, 0)
	}
	for _, cut := range l.cuts {
		for _, part := range partsInCube(cut, l) {
			p.Path(risen(&view, part, style.Risen), t.Ink.Fade(arrived), 2.2, 0)
		}
	}
	p.risenPoints(&view, l, style, radius, false)
	for _, point := range style.Used {
		if i, shown := slices.BinarySearch(l.Points, point); shown {
			p.Circle(risen(&view, l.points[i:i+1], style.Risen)[0], radius*1.3+6, scene.Color{}, t.Accent, 2.4)
		}
	}
	x, y, z := l.AxisNames(p)
	p.AxisNames(&view, &labels, x, y, z)
	labels.Avoid = append(risen(&view, l.points, 1), risen(&view, l.points, 0)...)
	p.Legend(&labels, style.Keys)
}

// risen returns where some places are drawn, a share of the way up.
func risen(v *View3D, places []riser, share float64) []scene.Point {
	at := make([]scene.Point, len(places))
	for i, place := range places {
		at[i] = v.At(place.from.Lerp(place.to, share))
	}
	return at
}

// partsInCube returns the parts of a line that rise neither past the top of the cube nor short of its bottom.
func partsInCube(line []riser, l *Lifted) (parts [][]riser) {
	if l.Kind == run.Unlifted || !slices.ContainsFunc(line, func(r riser) bool { return r.to.Z < 0 || r.to.Z > 1 }) {
		return [][]riser{line}
	}
	var part []riser
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		za, zb := max(0, min(1, a.to.Z)), max(0, min(1, b.to.Z))
		if za == zb && za != a.to.Z {
			continue
		}
		at := func(z float64) riser {
			if z == b.to.Z {
				return b
			}
			return a.lerp(b, (z-a.to.Z)/(b.to.Z-a.to.Z))
		}
		if part == nil && za == a.to.Z {
			part = append(part, a)
		} else if part == nil {
			part = append(part, at(za))
		}
		part = append(part, at(zb))
		if zb != b.to.Z {
			parts = append(parts, part)
			part = nil
		}
	}
	return append(parts, part)
}

// shadows marks where the points stood on the floor.
func (p Pen) shadows(v *View3D, l *Lifted, style LiftedStyle, radius float64) {
	points, eachClass := l.state.Points(), l.state.Settings().Model().EachClass()
	var groups [len(scene.ClassMarkers)][]scene.Point
	for i, point := range l.Points {
		if style.WithHeld || !l.state.Held(point) {
			look := Look(points, points.Class(point), eachClass)
			groups[look] = append(groups[look], v.At(l.points[i].from))
		}
	}
	for look, at := range groups {
		p.Markers(at, scene.ClassMarkers[look], max(1.5, radius*0.45), p.Theme.Classes[look].Fade(0.4), scene.Color{}, 0)
	}
}

// stems ties each of a few points to the floor. Points that differ in one feature of three are joined,
// which makes a gate's truth table a cube.
func (p Pen) stems(v *View3D, l *Lifted, share float64) {
	at := risen(v, l.points, share)
	for i, point := range l.points {
		p.Path([]scene.Point{v.At(point.from), at[i]}, p.Theme.Outline.Fade(0.7), 1, 3)
		for j, other := range l.points[:i] {
			way := point.to.minus(other.to)
			if l.Kind == run.ByFeature && way.X*way.Y == 0 && way.Y*way.Z == 0 && way.Z*way.X == 0 {
				p.Line(at[i], at[j], p.Theme.Outline, 1.2)
			}
		}
	}
}

// risenPoints draws either the points that a lone plane would hide, or the rest.
func (p Pen) risenPoints(v *View3D, l *Lifted, style LiftedStyle, radius float64, behind bool) {
	var chosen []int
	facing := l.normal.dot(v.eye)
	for i := range l.Points {
		if hidden := l.scores != nil && l.scores[i]*facing < 0; hidden == behind {
			chosen = append(chosen, i)
		}
	}
	var dots Dots
	flat := View{Rect: v.Rect, Center: v.Rect.Center(), Scale: scene.Pt(1, -1)}
	dots.arrange(newDotsKey(l.state, flat, 0, style.WithHeld), l.state.Held, len(chosen), func(k int) (int, scene.Point) {
		point := l.points[chosen[k]]
		return l.Points[chosen[k]], v.At(point.from.Lerp(point.to, style.Risen))
	})
	dots.Radius = radius
	p.Dots(&dots)
	if style.Wrong != nil && (l.faces != nil || l.Planes == nil) { // with no plane in view, most would be ringed
		p.Rings(&dots, func(dot int) bool { return style.Wrong[dots.Index[dot]] })
	}
}

// AxisNames returns the names of the floor's two sides, and of what the points rise by.
func (l *Lifted) AxisNames(p Pen) (x, y, z string) {
	features := l.state.Points().Features
	x, y = features[0], features[1]
	switch l.Kind {
	case run.Unlifted:
	case run.ByFeature:
		z = features[2]
	case run.ByBend:
		z = p.T("lifted.score")
	case run.ByInputs:
		var terms []string
		for k, part := range l.Height {
			if part = RoundTo(part, 0.01); part != 0 {
				terms = append(terms, signedTerm(part, " "+InputName(l.state, k)))
			}
		}
		z = joinTerms(terms)
	case run.ByUnits:
		unit := func(index int) string { return NamesOf(l.state).Unit(Unit{l.state.Network().Layers() - 1, index}) }
		if len(features) > 2 {
			return unit(0), unit(1), unit(2)
		}
		z = "(" + unit(0) + ", " + unit(1) + ", " + unit(2) + ")"
	}
	return x, y, z
}
