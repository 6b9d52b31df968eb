package plot

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// NetworkLayout places a network's units. A layer too wide for one file of legible tiles is folded
// into a block, read row by row.
type NetworkLayout struct {
	Rect   scene.Rect
	blocks []block
	gap    float64 // between blocks
	edges  int
}

type block struct {
	scene.Rect
	units, cols int
	pitch       scene.Point
	side        float64 // of a tile
	apron       float64 // room for numbers beside small tiles, which their edges cross before they fan out
}

// roomyTile is the least side at which numbers fit above and below a tile's edges.
const roomyTile = 34

// LayOutNetwork fits layers of the given sizes into r.
func LayOutNetwork(r scene.Rect, sizes []int) NetworkLayout {
	l := NetworkLayout{Rect: r, blocks: make([]block, len(sizes))}
	share := func(units int) float64 { return math.Sqrt(float64(max(units, 16))) }
	shares, used := 0.0, 0.0
	for column, units := range sizes {
		shares += share(units)
		if column > 0 {
			l.edges += units * sizes[column-1]
		}
	}
	largest := max(56, min(r.W/9, r.H/4.5))
	if len(sizes) == 3 { // on a phone, smaller tiles leave one hidden layer room for the outputs' values
		largest = min(largest, max(40, r.W/8))
	}
	for column, units := range sizes {
		if column == len(sizes)-1 && units <= 2 {
			largest *= 1.3
		}
		l.blocks[column] = newBlock(units, 0.66*r.W*share(units)/shares, r.H, largest)
		used += l.blocks[column].W
	}
	margin := 4.0
	if room := (r.W - used) / float64(len(sizes)); room >= 64 {
		margin = min(room, 76) // for the outputs' values
	}
	l.gap = (r.W - used - margin) / float64(len(sizes)-1)
	x := r.X
	for column := range l.blocks {
		b := &l.blocks[column]
		b.X, b.Y = x, r.Y+(r.H-b.H)/2
		if column > 0 && b.cols == 1 && b.pitch.Y >= 17 && b.side < roomyTile && l.gap >= 130 {
			b.apron = 62
		}
		x += b.W + l.gap
	}
	return l
}

func newBlock(units int, width, height, largest float64) block {
	const legible = 19
	b := block{units: units}
	for cols := 1; cols <= units && (b.side < legible || b.cols > 1); cols++ {
		rows := float64((units + cols - 1) / cols)
		pitch := min(height/rows, width/float64(cols))
		if side := min(largest, pitch-max(1, min(6, pitch/11))); side > b.side*1.2 || cols == 1 {
			b.cols = cols
			b.side = max(0.5, side)
			b.pitch.X = pitch
			b.pitch.Y = min(height/rows, 1.2*side)
			if cols == 1 {
				b.pitch.Y = min(height/rows, 2*side)
			}
			b.W, b.H = float64(cols-1)*pitch+b.side, (rows-1)*b.pitch.Y+b.side
		}
	}
	return b
}

// curved reports whether edges are few enough to be drawn as curves.
func (l *NetworkLayout) curved() bool { return l.edges <= 150 }

// span returns where the edges of a layer of weights start to fan out, and how far they then go.
func (l *NetworkLayout) span(layer int) (left, width float64) {
	b := &l.blocks[layer]
	return b.Right() + b.apron, l.gap - b.apron
}

// roomy reports whether a column's units have room for numbers beside them.
func (l *NetworkLayout) roomy(column int) bool {
	b := &l.blocks[column]
	outer := column == 0 || column == len(l.blocks)-1
	return b.apron > 0 || b.cols == 1 && l.gap >= 64 && (b.side >= roomyTile || outer && b.pitch.Y >= 17)
}

// Column returns the room that a layer's units take.
func (l *NetworkLayout) Column(column int) scene.Rect { return l.blocks[column].Rect }

// Tile returns where a unit is drawn.
func (l *NetworkLayout) Tile(u Unit) scene.Rect {
	b := &l.blocks[u.Column]
	return scene.R(b.X+float64(u.Index%b.cols)*b.pitch.X, b.Y+float64(u.Index/b.cols)*b.pitch.Y, b.side, b.side)
}

// UnitAt returns the unit under p.
func (l *NetworkLayout) UnitAt(p scene.Point) (Unit, bool) {
	for column, b := range l.blocks {
		for index := 0; b.Inset(-3, -3).Contains(p) && index < b.units; index++ {
			if u := (Unit{column, index}); l.Tile(u).Inset(-2, -2).Contains(p) {
				return u, true
			}
		}
	}
	return Unit{}, false
}

// port returns the height at which a unit's edges meet its block: within its row, each unit has its own.
func (l *NetworkLayout) port(u Unit) float64 {
	b := &l.blocks[u.Column]
	return b.Y + float64(u.Index/b.cols)*b.pitch.Y + b.side*(float64(u.Index%b.cols)+0.5)/float64(b.cols)
}

// along returns the point a share t of the way along a weight's edge.
func (l *NetworkLayout) along(at sim.Param, t float64) scene.Point {
	from, to, rise := l.port(Source(at)), l.port(Target(at)), t
	if l.curved() {
		rise = t * t * (3 - 2*t)
	}
	left, width := l.span(at.Layer)
	return scene.Pt(left+t*width, from+rise*(to-from))
}

// edge appends the points of a weight's edge.
func (l *NetworkLayout) edge(points []scene.Point, at sim.Param) []scene.Point {
	pieces := 1
	if l.curved() {
		pieces = max(1, min(20, int(2*math.Sqrt(math.Abs(l.port(Source(at))-l.port(Target(at)))))))
	}
	if b := &l.blocks[at.Layer]; b.apron > 0 {
		points = append(points, scene.Pt(b.Right(), l.port(Source(at))))
	}
	for i := range pieces + 1 {
		points = append(points, l.along(at, float64(i)/float64(pieces)))
	}
	return points
}

// distance returns about how far p is from a weight's edge.
func (l *NetworkLayout) distance(at sim.Param, p scene.Point) float64 {
	left, width := l.span(at.Layer)
	t := (p.X - left) / width
	switch {
	case !(p.X >= l.blocks[at.Layer].Right() && t <= 1):
		return math.Inf(1)
	case t < 0:
		return math.Abs(p.Y - l.port(Source(at)))
	}
	on := l.along(at, t)
	return math.Abs(p.Sub(on).Dot(l.along(at, t+0.01).Sub(on).Unit().Perp()))
}
