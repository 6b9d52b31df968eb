package plot

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Lifted is a run.Lift of some points and of the floor that they stand on, stretched to fill the unit cube.
type Lifted struct {
	run.Lift
	Points []int
	Box    Box // around the cube and the floor

	state  *run.State
	space  Box        // that is stretched to the cube, in the lift's units
	ground Window     // that is stretched to the floor, in the file's units
	points []riser    // one for each of Points
	mesh   [][]riser  // lines of the floor
	cuts   [][]riser  // where the planes cut the lifted floor, from the boundary on the floor
	faces  [][]Point3 // of the planes
	level  bool       // the height is the score, so the plane is at 0
	normal Point3     // of a lone plane
	scores []float64  // of the points, by that plane
}

// riser is a place on the floor, and where it is lifted to.
type riser struct{ from, to Point3 }

func (r riser) lerp(other riser, t float64) riser {
	return riser{r.from.Lerp(other.from, t), r.to.Lerp(other.to, t)}
}

const (
	meshCells   = 10   // along a side of the floor
	floorHeight = -0.3 // which leaves the floor's own picture in view
	fewPoints   = 12   // are given room, and a stem each
)

// SampleLifted lifts the points, and a grid over the floor with so many samples to a cell of the
// mesh. The only error is sim.ErrStopped.
func SampleLifted(s *run.State, points []int, detail int, pace sim.Pace) (*Lifted, error) {
	l := &Lifted{Lift: s.Lift(), Points: points, state: s, Box: Box{Point3{0, 0, floorHeight}, Point3{1, 1, 1}}}
	data := s.Points().Data().Pick(points)
	places, err := l.Place(data, pace)
	if err != nil {
		return nil, err
	}
	floor := make([]scene.Point, len(points))
	for i := range floor {
		floor[i] = Axes{0, 1}.OfRow(data, i)
	}
	l.ground = l.around(floor)
	side := meshCells*detail + 1
	var sheet [][3]float64
	if data.Dim == 2 {
		if sheet, err = l.Place(l.grid(side), pace); err != nil {
			return nil, err
		}
	} else {
		l.Box.Low.Z = 0
	}
	l.level = l.Kind == run.ByBend
	if l.Kind == run.ByUnits && sheet != nil && len(l.Planes) == 1 {
		l.makeLevel(places, sheet, side)
	}
	l.fit(places, sheet)
	for i, place := range places {
		to := l.inCube(place)
		from := Point3{to.X, to.Y, l.Box.Low.Z}
		if sheet != nil {
			offset := floor[i].Sub(l.ground.Center)
			from.X, from.Y = 0.5+offset.X/l.ground.Half.X/2, 0.5+offset.Y/l.ground.Half.Y/2
		}
		l.points = append(l.points, riser{from, to})
		if len(l.Planes) == 1 {
			l.scores = append(l.scores, l.Lead(0, place))
		}
	}
	if sheet != nil {
		l.addSheet(sheet, side, detail)
	}
	l.addFaces()
	return l, nil
}

// around returns a window that holds the places, with a margin.
func (l *Lifted) around(places []scene.Point) Window {
	w := Enclose(scene.Extent(places))
	if len(l.Points) <= fewPoints {
		w.Half = w.Half.Mul(1.25)
	}
	return w
}

// grid returns side × side points over the floor, a row at a time.
func (l *Lifted) grid(side int) sim.Data {
	g := sim.Grid{First: sim.Point(l.ground.Center.Sub(l.ground.Half)), Last: sim.Point(l.ground.Center.Add(l.ground.Half)), Cols: side, Rows: side}
	d := sim.Data{Dim: 2, X: make([]float64, 0, 2*side*side)}
	for i := range side * side {
		at := g.At(i%side, i/side)
		d.X = append(d.X, at.X, at.Y)
	}
	return d
}

// makeLevel gives the space of three hidden units new axes, which keep flat things flat. Up is the
// score, and the other two are the ways that the units move along the floor's sides. On the units'
// own axes the plane would lie at any angle, and often hide what it cuts.
func (l *Lifted) makeLevel(places, sheet [][3]float64, side int) {
	plane := l.Planes[0]
	up := Point3{plane.W[0], plane.W[1], plane.W[2]}.unit()
	var right, away Point3
	middle := float64(side-1) / 2
	for i, place := range sheet {
		right = right.minus(point3(place).times(middle - float64(i%side)))
		away = away.minus(point3(place).times(middle - float64(i/side)))
	}
	right, away = right.unit(), away.unit()
	right, away = right.minus(up.times(up.dot(right))), away.minus(up.times(up.dot(away)))
	for _, all := range [][][3]float64{places, sheet} {
		for i, place := range all {
			all[i] = [3]float64{right.dot(point3(place)), away.dot(point3(place)), run.Tamed(plane.Score(place[:]))}
		}
	}
	l.Planes = sim.Planes{{W: []float64{0, 0, 1}}}
	l.level = true
}

// fit chooses the space on view. It has all of the lifted floor, but for what rises past the points.
func (l *Lifted) fit(places, sheet [][3]float64) {
	extent := func(axis int, places [][3]float64, margin float64) (low, high float64) {
		for i, place := range places {
			if x := place[axis]; i == 0 {
				low, high = x, x
			} else if x < low {
				low = x
			} else if x > high {
				high = x
			}
		}
		if l.level && axis == 2 {
			low, high = min(low, 0), max(high, 0)
		}
		if !(high-low > 1e-9*math.Abs(low)+1e-300) {
			return low - max(1, math.Abs(low)), high + max(1, math.Abs(low))
		}
		return low - margin*(high-low), high + margin*(high-low)
	}
	wide, tall, margin, rim := sheet, places, 0.0, 0.04
	if len(places) <= fewPoints {
		rim = 0.2
	}
	if sheet == nil {
		wide, margin = places, rim
	} else if l.Kind == run.ByUnits && !l.level {
		tall, margin, rim = sheet, 0.15, 0.1
	}
	l.space.Low.X, l.space.High.X = extent(0, wide, margin)
	l.space.Low.Y, l.space.High.Y = extent(1, wide, margin)
	l.space.Low.Z, l.space.High.Z = extent(2, tall, rim)
}

func (l *Lifted) inCube(p [3]float64) Point3 {
	if l.Kind == run.Unlifted {
		p[2] = l.space.Low.Z + floorHeight*(l.space.High.Z-l.space.Low.Z)
	}
	offset, size := point3(p).minus(l.space.Low), l.space.High.minus(l.space.Low)
	return Point3{offset.X / size.X, offset.Y / size.Y, offset.Z / size.Z}
}

// addSheet takes the mesh and the cuts from the lifted grid.
func (l *Lifted) addSheet(sheet [][3]float64, side, detail int) {
	last := float64(side - 1)
	node := func(col, row int) riser {
		return riser{Point3{float64(col) / last, float64(row) / last, floorHeight}, l.inCube(sheet[row*side+col])}
	}
	for k := 0; k < side; k += detail {
		along, across := make([]riser, side), make([]riser, side)
		for i := range side {
			along[i], across[i] = node(i, k), node(k, i)
		}
		l.mesh = append(l.mesh, along, across)
	}
	field := scene.Field{Cols: side, Rows: side, Values: make([]float32, len(sheet))}
	for k := range l.Planes {
		for i, place := range sheet {
			field.Values[i] = float32(max(-1e30, min(1e30, l.Lead(k, place))))
		}
		lines, _ := field.Contours(scene.R(0, 0, last, last))
		for _, line := range lines {
			cut := make([]riser, len(line))
			for i, at := range line {
				col, row := max(0, min(int(at.X), side-2)), max(0, min(int(at.Y), side-2))
				u, v := at.X-float64(col), at.Y-float64(row)
				cut[i] = node(col, row).lerp(node(col+1, row), u).lerp(node(col, row+1).lerp(node(col+1, row+1), u), v)
			}
			l.cuts = append(l.cuts, cut)
		}
	}
}

// addFaces finds the parts of the cube where two classes meet.
func (l *Lifted) addFaces() {
	if l.Kind == run.Unlifted || l.state.ProjectionKind() == run.NoScores {
		return
	}
	low, size := l.space.Low, l.space.High.minus(l.space.Low)
	var slopes []slope
	for _, p := range l.Planes {
		slopes = append(slopes, slope{Point3{p.W[0] * size.X, p.W[1] * size.Y, p.W[2] * size.Z}, p.Score([]float64{low.X, low.Y, low.Z})})
	}
	if len(slopes) == 1 {
		l.normal = slopes[0].way
		slopes = append(slopes, slope{})
	}
	for i, first := range slopes {
		for j, second := range slopes[:i] {
			var limits []slope
			for k, other := range slopes {
				if k != i && k != j {
					limits = append(limits, first.minus(other))
				}
			}
			if face := first.minus(second).faceInCube(limits); len(face) > 2 {
				l.faces = append(l.faces, face)
			}
		}
	}
}

// slope is a linear function of a place in the cube.
type slope struct {
	way    Point3
	offset float64
}

func (s slope) at(p Point3) float64 { return s.way.dot(p) + s.offset }
func (s slope) minus(other slope) slope {
	return slope{s.way.minus(other.way), s.offset - other.offset}
}

// faceInCube returns the polygon in the unit cube where s is 0, and none of the limits is below 0.
func (s slope) faceInCube(limits []slope) []Point3 {
	length, middle := math.Sqrt(s.way.dot(s.way)), Point3{0.5, 0.5, 0.5}
	away := s.at(middle) / length
	if !(math.Abs(away) < 1) || math.IsInf(length, 0) {
		return nil
	}
	normal := s.way.times(1 / length)
	sin, cos := math.Sincos(math.Atan2(normal.Y, normal.X))
	level, steepest := Point3{-sin, cos, 0}, Point3{-normal.Z * cos, -normal.Z * sin, math.Hypot(normal.X, normal.Y)}
	place := func(p sim.Point) Point3 {
		return middle.minus(normal.times(away)).minus(level.times(p.X)).minus(steepest.times(p.Y))
	}
	for _, axis := range []Point3{{X: 1}, {Y: 1}, {Z: 1}} {
		limits = append(limits, slope{axis, 0}, slope{axis.times(-1), 1})
	}
	polygon := sim.Polygon{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}}
	for _, limit := range limits {
		polygon = polygon.Clip(func(p sim.Point) float64 { return limit.at(place(p)) })
	}
	face := make([]Point3, len(polygon))
	for i, corner := range polygon {
		face[i] = place(corner)
	}
	return face
}
