package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Look returns the index, into the theme's classes, of a class's colour and shape. Unless each
// class stands for itself, it is the positive class against the rest.
func Look(points *dataset.Set, class int, eachClass bool) int {
	switch {
	case eachClass && len(points.Classes) > 2:
		return class
	case class == points.Positive:
		return 0
	default:
		return 1
	}
}

// shades is how many strengths of each colour a regression's points come in.
const shades = 4

// TargetRange returns the middle of a regression's target and half its spread.
func TargetRange(points *dataset.Set, output int) (middle, half float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for i := range points.Len() {
		y := points.Target(i)[output]
		if y < low { // min and max are slow calls in wasm
			low = y
		}
		if y > high {
			high = y
		}
	}
	switch {
	case low > high:
		return 0, 1
	case low == high && low > 0 && low < 1: // a lone target for a sigmoid
		return 0.5, 0.5
	case low == high:
		return low, 1
	}
	return low/2 + high/2, high/2 - low/2
}

// Dots is where the points of a set are drawn. Of points that would hide one another only one is
// kept, so that 100,000 cost no more to draw than a few thousand.
type Dots struct {
	Radius float64
	Index  []int // of each dot's point
	At     []scene.Point

	key    dotsKey
	groups [2][10][]scene.Point // training and held-out, by look or by shade
}

type dotsKey struct {
	points              *dataset.Set
	view                View
	axes                Axes
	best                *Best
	output              int
	eachClass, withHeld bool
}

// Arrange places the points, unless nothing has changed since the last call. output chooses among
// a regression's targets.
func (d *Dots) Arrange(s *run.State, v View, axes Axes, output int, withHeld bool) {
	d.arrangeColumns(newDotsKey(s, v, output, withHeld), axes, s.Held)
}

// ArrangeSet is Arrange for points that belong to no run.
func (d *Dots) ArrangeSet(points *dataset.Set, v View) {
	d.arrangeColumns(dotsKey{points: points, view: v, eachClass: true}, Axes{0, 1}, func(int) bool { return false })
}

// ArrangeBest is Arrange for the points that a Best has placed.
func (d *Dots) ArrangeBest(b *Best, v View, output int, withHeld bool) {
	key := newDotsKey(b.state, v, output, withHeld)
	key.best = b
	d.arrange(key, b.state.Held, len(b.Points), func(k int) (int, scene.Point) { return b.Points[k], b.at[k] })
}

func newDotsKey(s *run.State, v View, output int, withHeld bool) dotsKey {
	return dotsKey{points: s.Points(), view: v, output: output, eachClass: s.Settings().Model().EachClass(), withHeld: withHeld}
}

func (d *Dots) arrangeColumns(key dotsKey, axes Axes, held func(point int) bool) {
	key.axes = axes
	d.arrange(key, held, key.points.Len(), func(point int) (int, scene.Point) { return point, axes.place(key.points, point, key.output) })
}

// arrange places n points. nth gives each one's number, and where it is in the view's window.
func (d *Dots) arrange(key dotsKey, held func(point int) bool, n int, nth func(k int) (point int, at scene.Point)) {
	if key == d.key {
		return
	}
	points, v, output := key.points, key.view, key.output
	*d = Dots{key: key, Radius: dotRadius(v.Rect, n), Index: d.Index[:0], At: d.At[:0]}
	if points.IsCurve() && n <= 40 { // or the curve would hide those that it goes through
		d.Radius += 1.5
	}
	var middle, half float64
	if points.Regression() {
		middle, half = TargetRange(points, output)
	}
	room := v.Rect.Inset(-8, -8)
	crowd := newCrowd(room, n)
	for k := range n {
		i, place := nth(crowd.turn(k, n))
		at := v.At(place)
		if held(i) && !key.withHeld || !room.Contains(at) || crowd.hides(at) {
			continue
		}
		var group, side int
		if points.Regression() {
			group = max(0, min(2*shades-1, int(((points.Target(i)[output]-middle)/half+1)*shades)))
		} else {
			group = Look(points, points.Class(i), key.eachClass)
		}
		if held(i) {
			side = 1
		}
		d.Index, d.At = append(d.Index, i), append(d.At, at)
		d.groups[side][group] = append(d.groups[side][group], at)
	}
}

func dotRadius(r scene.Rect, points int) float64 {
	side := max(1, min(r.W, r.H))
	return max(min(1.8, side/40), min(side/100+4.5, 9, 0.052*side/math.Sqrt(float64(points+1))+2.3))
}

// crowd is a grid of cells that each take one dot. It is empty while there are few points.
type crowd struct {
	room  scene.Rect
	cell  float64
	cols  int
	taken []bool
}

func newCrowd(room scene.Rect, points int) crowd {
	const few, cells = 3000, 24000
	if points <= few || room.Empty() {
		return crowd{}
	}
	c := crowd{room: room, cell: math.Sqrt(room.W * room.H / cells)}
	c.cols = int(room.W/c.cell) + 1
	c.taken = make([]bool, c.cols*(int(room.H/c.cell)+1))
	return c
}

// turn returns the k-th of n points to place. In a crowd they come from all over the file, or the
// class that is listed first would take every cell.
func (c crowd) turn(k, n int) int {
	const prime = 1_000_003 // above any number of points, so that each comes once
	if c.taken == nil {
		return k
	}
	return k * prime % n
}

func (c crowd) hides(at scene.Point) bool {
	if c.taken == nil {
		return false
	}
	cell := int((at.Y-c.room.Y)/c.cell)*c.cols + int((at.X-c.room.X)/c.cell)
	hidden := c.taken[cell]
	c.taken[cell] = true
	return hidden
}

// Nearest returns the point drawn nearest to p, if there is one within reach, or −1.
func (d *Dots) Nearest(p scene.Point, reach float64) int {
	nearest := -1
	for k, at := range d.At {
		if distance := at.Sub(p).Len(); distance <= reach {
			nearest, reach = d.Index[k], distance
		}
	}
	return nearest
}

// Dots draws the points: filled for training, hollow if held out. A regression's are circles above
// the middle of its range and squares below, stronger in colour further from it.
func (p Pen) Dots(d *Dots) {
	t := p.Theme
	for side, groups := range d.groups {
		for group, at := range groups {
			look, fill, edge := group, t.Classes[group], t.Card
			if d.key.points.IsCurve() { // a point's height is its target
				look = 0
				fill, edge = t.Outline.Fade(0.8), scene.Color{}
			} else if d.key.points.Regression() {
				strength := (float64(group) + 0.5 - shades) / shades
				look = 1 - min(1, group/shades)
				fill, edge = t.Card.Mix(t.Classes[look], min(1, math.Abs(strength)+0.125)), t.Ink.Fade(0.45)
			}
			marker, width := scene.ClassMarkers[look], min(1.2, max(0, d.Radius-2.5))
			radius := marker.Fit(d.Radius)
			if side == 1 {
				edge = t.Classes[look]
				if d.key.points.IsCurve() {
					edge = t.Muted
				}
				fill = t.Card
				width = min(1.8, radius/2.5)
				radius *= 0.8
			}
			p.Markers(at, marker, radius, fill, edge, width)
		}
	}
}

// Rings circles the dots that wrong picks out, unless they are so many that rings would hide the picture.
func (p Pen) Rings(d *Dots, wrong func(dot int) bool) {
	const most = 600
	var rings []scene.Point
	for k, at := range d.At {
		if wrong(k) {
			rings = append(rings, at)
			if len(rings) > most {
				return
			}
		}
	}
	p.Markers(rings, scene.Marker{}, d.Radius*1.3+2.2, scene.Color{}, p.Theme.Mistake, min(1.6, d.Radius/4))
}

// ClassKeys returns the legend for the points, or nothing where the colours' usual meaning, +1 and
// −1, is all there is to say.
func (p Pen) ClassKeys(s *run.State, output int) []Key {
	notation := NotationOf(s.Settings())
	points, eachClass := s.Points(), s.Settings().Model().EachClass()
	switch {
	case points.Regression():
		middle, half := TargetRange(points, output)
		name := points.Labels[output]
		return []Key{{Label: name + " = " + locale.Digits(middle+half, 3)}, {Label: name + " = " + locale.Digits(middle-half, 3), Class: 1}}
	case len(points.Classes) > 2 && !eachClass:
		return []Key{{Label: notation.Label(1) + ": " + points.Classes[points.Positive]}, {Label: notation.Label(-1) + ": " + p.T("plot.rest"), Class: 1}}
	}
	var keys []Key
	for class, name := range points.Classes {
		key := Key{Label: name, Class: Look(points, class, eachClass)}
		if len(points.Classes) <= 2 {
			sign := float64(1 - 2*key.Class)
			value, isNumber := locale.Parse(name)
			key.Label = notation.Label(sign)
			switch {
			case isNumber && value == sign && !notation.Binary:
				continue
			case notation.Binary && isNumber && (value == sign || value == max(0, sign)):
				key.Label = "t = " + key.Label
			default:
				key.Label += ": " + name
			}
		}
		keys = append(keys, key)
	}
	return keys
}

// looks returns the look of each point where every class has its own, and a regression's target
// is only high or low.
func looks(points *dataset.Set, output int) func(point int) int {
	if !points.Regression() {
		return func(point int) int { return Look(points, points.Class(point), true) }
	}
	middle, _ := TargetRange(points, output)
	return func(point int) int {
		if points.Target(point)[output] < middle {
			return 1
		}
		return 0
	}
}
