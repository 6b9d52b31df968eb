package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

// Arrows says how weight vectors are drawn in a view: from Tail, at Factor times their length.
type Arrows struct {
	view   View
	Tail   scene.Point // in the data's units
	Factor float64
}

// NewArrows returns the way to draw the given vectors so that all of them fit. They start at the
// origin and have their true length wherever they can.
func NewArrows(v View, vectors ...scene.Point) Arrows {
	a := Arrows{view: v, Factor: 1}
	room := v.Rect.Inset(22, 22)
	if !room.Inset(8, 8).Contains(v.At(scene.Point{})) {
		a.Tail = v.Center
	}
	longest := 0.0
	for _, w := range vectors {
		longest = max(longest, math.Hypot(w.X, w.Y)*v.Scale.X)
	}
	if !(longest > 1e-200 && longest < 1e200) {
		return a
	}
	const shortest = 20
	if size := math.Hypot(room.W, room.H); longest < shortest {
		a.Factor = tickStep(3 * shortest / longest)
	} else if longest > size {
		a.Factor = 1 / tickStep(longest/size)
	}
	for range 4 {
		fits := true
		for _, w := range vectors {
			fits = fits && room.Contains(a.Tip(w))
		}
		if fits || longest*a.Factor < 3*shortest {
			break
		}
		a.Factor = 1 / tickStep(1.01/a.Factor)
	}
	return a
}

// Tip returns where the arrow for w ends.
func (a Arrows) Tip(w scene.Point) scene.Point { return a.view.At(a.Tail.Add(w.Mul(a.Factor))) }

// Vector returns the w whose arrow ends at p, rounded as a pointer's position is.
func (a Arrows) Vector(p scene.Point) scene.Point {
	w := a.view.Data(p).Sub(a.Tail).Mul(1 / a.Factor)
	grain := GrainAt(a.view.Scale.X * a.Factor)
	return scene.Pt(RoundTo(w.X, grain), RoundTo(w.Y, grain))
}

func (a Arrows) name(l locale.Lang, symbol string) string {
	switch {
	case a.Factor > 1:
		return l.T("plot.longer", "w", symbol, "factor", locale.Num(a.Factor))
	case a.Factor < 1:
		return l.T("plot.shorter", "w", symbol, "factor", locale.Num(1/a.Factor))
	}
	return symbol
}

// vector draws an arrow, and keeps labels off its head.
func (p *Plane) vector(from, to scene.Point, color scene.Color, width, dash float64) {
	const head = 12
	p.Arrow(from, to, color, width, dash)
	if from != to {
		p.Labels.Reserve(scene.Around(to.Add(from.Sub(to).Unit().Mul(head/2)), head, head+4))
	}
}

// Weight draws w, with a handle at its tip if it can be dragged.
func (p *Plane) Weight(a Arrows, w scene.Point, name string, handle bool) {
	tail, tip := a.Tip(scene.Point{}), a.Tip(w)
	if handle {
		p.Circle(tip, 11, p.Theme.Ink.Fade(0.1), p.Theme.Ink.Fade(0.35), 1)
	}
	p.vector(tail, tip, p.Theme.Ink, 2.4, 0)
	if w == (scene.Point{}) {
		name += " = 0"
	} else {
		name = a.name(p.Lang, name)
	}
	p.Note(tip.Add(tip.Sub(tail).Unit().Mul(6)), tip.Sub(tail), name, scene.Strong, p.Theme.Ink)
}

// Addition draws an update as a sum of vectors: w as it was, and the step from its tip.
// grown, from 0 to 1, is how much of the step has been drawn.
func (p *Plane) Addition(a Arrows, before, after scene.Point, beforeName, stepName string, grown float64) {
	tail, from, to := a.Tip(scene.Point{}), a.Tip(before), a.Tip(after)
	p.vector(tail, from, p.Theme.Muted, 1.4, 4)
	p.vector(from, from.Lerp(to, grown), p.Theme.Accent, 2.6, 0)
	outward := to.Sub(from).Perp()
	if outward.Dot(from.Sub(tail)) < 0 {
		outward = outward.Mul(-1)
	}
	if to.Sub(from).Len() <= 14 { // the two arrows look like one, which is named w
		return
	}
	p.Note(from.Lerp(to, 0.5), outward, stepName, scene.Strong, p.Theme.Accent)
	if from.Sub(tail).Len() > 14 {
		p.Note(from, from.Sub(to), beforeName, scene.Small, p.Theme.Muted)
	}
}

// Side points from a line into its positive side. It stands in for w where the axes differ in
// scale, since w itself would not look perpendicular there.
func (p *Plane) Side(screen Line) {
	if screen.W.Len() == 0 {
		return
	}
	normal := screen.W.Unit()
	foot := p.View.Rect.Center().Sub(normal.Mul(screen.B / screen.W.Len()))
	if tip := foot.Add(normal.Mul(48)); p.View.Rect.Contains(tip) {
		p.Arrow(foot, tip, p.Theme.Ink, 2.4, 0)
		p.Note(tip, normal, NotationOf(p.State.Settings()).T(p.Lang, "plot.side"), scene.Strong, p.Theme.Ink)
	}
}
