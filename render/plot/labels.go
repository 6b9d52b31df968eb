package plot

import (
	"math"

	"perceptronlab/render/scene"
)

// Labels keeps the words in a figure off each other and, where it can, off the points.
type Labels struct {
	Within scene.Rect
	Avoid  []scene.Point
	taken  []scene.Rect
}

// Claim takes box if it is inside the figure and free.
func (l *Labels) Claim(box scene.Rect) bool {
	if !l.free(box) {
		return false
	}
	l.Reserve(box)
	return true
}

// Reserve keeps labels out of box.
func (l *Labels) Reserve(box scene.Rect) { l.taken = append(l.taken, box.Inset(-3, -1)) }

func (l *Labels) free(box scene.Rect) bool {
	if inside := l.Within.Intersect(box); inside.W < box.W-0.5 || inside.H < box.H-0.5 {
		return false
	}
	for _, other := range l.taken {
		if other.Overlaps(box) {
			return false
		}
	}
	return true
}

func (l *Labels) covered(box scene.Rect) int {
	const most = 500 // beyond this there is no empty place to find
	box, count := box.Inset(-13, -13), 0
	for _, point := range l.Avoid[:min(len(l.Avoid), most)] {
		if box.Contains(point) {
			count++
		}
	}
	return count
}

// Tag writes text near anchor, in the direction toward if there is room. It is left out if there is none anywhere.
func (p Pen) Tag(l *Labels, anchor, toward scene.Point, text string, font scene.Font, color scene.Color) {
	w, h := font.Measure(text)+8, font.Size+5
	angle := math.Atan2(toward.Y, toward.X)
	best, bestCost := scene.Rect{}, math.MaxInt
	for _, distance := range []float64{8, 19, 30} {
		for _, turn := range []float64{0, 1, -1, 2, -2, 3, -3, 4} {
			sin, cos := math.Sincos(angle + turn*math.Pi/4)
			box := scene.Around(anchor.Add(scene.Pt(cos*(w/2+distance), sin*(h/2+distance))), w, h)
			if bestCost > 0 && l.free(box) {
				if cost := l.covered(box); cost < bestCost {
					best, bestCost = box, cost
				}
			}
		}
	}
	if !best.Empty() {
		l.Reserve(best)
		p.Fill(best, 5, p.Theme.Card.Fade(0.85))
		p.Text(best, text, font, color, scene.Center)
	}
}

// Key is one entry of a legend: a class's marker if Class is 0 or more, otherwise a stroke.
type Key struct {
	Label string
	Class int
	Color scene.Color
	Dash  float64
	// Hollow shows the marker as a held-out point.
	Hollow bool
	// Shade shows a patch of the colour in place of a stroke.
	Shade bool
}

// Stroke returns the key for a line.
func Stroke(label string, color scene.Color, dash float64) Key {
	return Key{Label: label, Class: -1, Color: color, Dash: dash}
}

const keyHeight, keySample = 20.0, 24.0

func (p Pen) key(r scene.Rect, k Key) {
	sample := r.CutLeft(keySample)
	middle := sample.Center().Sub(scene.Pt(3, 0))
	switch {
	case k.Hollow:
		p.Circle(middle, 4.2, p.Theme.Card, p.Theme.Muted, 1.6)
	case k.Shade:
		p.Fill(scene.Around(middle, 16, 11), 2, k.Color)
	case k.Class >= 0:
		p.ClassPoints([]scene.Point{middle}, k.Class, 5.5)
	default:
		p.Path([]scene.Point{middle.Sub(scene.Pt(8, 0)), middle.Add(scene.Pt(8, 0))}, k.Color, 2, min(k.Dash, 4))
	}
	p.Text(r, scene.Small.Shorten(k.Label, r.W), scene.Small, p.Theme.Ink, scene.Left)
}

// Legend lists keys in a box, in whichever corner of the figure hides the fewest points, or between
// two corners if all are taken.
func (p Pen) Legend(l *Labels, keys []Key) {
	width := 0.0
	for _, k := range keys {
		width = max(width, scene.Small.Measure(k.Label)+keySample)
	}
	width, height := min(width, l.Within.W*0.6)+16, keyHeight*float64(len(keys))+8
	room := l.Within.Inset(10, 26)
	room.CutLeft(26)
	best, bestCost := scene.Rect{}, math.MaxInt
	try := func(lefts ...float64) {
		for _, y := range []float64{room.Bottom() - height, room.Y + 22} {
			for _, x := range lefts {
				if box := scene.R(x, y, width, height); l.free(box) && l.covered(box) < bestCost {
					best, bestCost = box, l.covered(box)
				}
			}
		}
	}
	try(room.Right()-width, room.X)
	if best.Empty() {
		try(l.Within.Center().X - width/2)
	}
	if len(keys) == 0 || best.Empty() {
		return
	}
	l.Reserve(best)
	p.Box(best, 8, p.Theme.Card.Fade(0.9), p.Theme.Border, 1)
	rows := best.Inset(8, 4)
	for _, k := range keys {
		p.key(rows.CutTop(keyHeight), k)
	}
}

// KeyRows lists keys side by side along the top of r, and removes the room that they take.
func (p Pen) KeyRows(r *scene.Rect, keys []Key) {
	var row scene.Rect
	for _, k := range keys {
		width := min(r.W, scene.Small.Measure(k.Label)+keySample)
		if width > row.W {
			row = r.CutTop(keyHeight)
		}
		p.key(row.CutLeft(width), k)
		row.CutLeft(14)
	}
}

// Readout writes a few lines in a dark box beside anchor, inside r.
func (p Pen) Readout(r scene.Rect, anchor scene.Point, text string) {
	width := scene.Small.WrappedWidth(text, r.W-24)
	box := scene.R(anchor.X+16, anchor.Y+12, width+20, p.TextHeight(text, scene.Small, width)+12)
	if box.Right() > r.Right() {
		box.X = max(r.X+2, anchor.X-16-box.W)
	}
	if box.Bottom() > r.Bottom() {
		box.Y = max(r.Y+2, anchor.Y-12-box.H)
	}
	p.Fill(box, 8, p.Theme.Ink)
	p.Lines(box.Inset(10, 6), text, scene.Small, p.Theme.OnInk, scene.Left)
}
