package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Terrain is a loss over a rectangle of places, ready to be drawn as a map or as a surface.
type Terrain struct {
	Low, High float64 // the least and the greatest loss

	grid     sim.Grid
	heights  []float64
	upper    float64     // the height that three quarters of them are under
	shade    scene.Field // of each height's level
	contours []contour
	facets   facets
}

type contour struct {
	loss  float64
	lines [][]scene.Point // in the places' units
}

const (
	contourCount = 11
	// levelBend spaces shades and contours nearly by the loss's logarithm, so that the low ground shows its shape too.
	levelBend = 150
)

// TerrainGrid returns the places at which to measure a terrain that fills a view: about
// detail² cells, nearly square, with a multiple of 8 along each side.
func (v View) TerrainGrid(detail int) sim.Grid {
	side := func(along, across float64) int {
		return 1 + 8*max(1, int(math.Round(float64(detail)/8*math.Sqrt(max(1, along)/max(1, across)))))
	}
	grid := v.grid(Axes{}, detail)
	grid.Cols, grid.Rows = side(v.Rect.W, v.Rect.H), side(v.Rect.H, v.Rect.W)
	return grid
}

// NewTerrain prepares the heights on a view's TerrainGrid. The only error is sim.ErrStopped.
func NewTerrain(grid sim.Grid, heights []float64, pace sim.Pace) (*Terrain, error) {
	sorted := slices.Sorted(slices.Values(heights))
	t := &Terrain{Low: sorted[0], High: sorted[len(sorted)-1], upper: sorted[len(sorted)*3/4], grid: grid, heights: heights}
	t.shade = scene.Field{Cols: grid.Cols, Rows: grid.Rows, Values: make([]float32, len(heights)), Soft: 1}
	if t.isFlat() {
		return t, nil
	}
	for i, height := range heights {
		t.shade.Values[i] = float32(t.level(height))
	}
	for k := range contourCount {
		if !pace.Continue(float64(k) / contourCount) {
			return nil, sim.ErrStopped
		}
		t.addContour(t.lossAt((float64(k) + 0.5) / contourCount))
	}
	return t, nil
}

func (t *Terrain) isFlat() bool { return t.High-t.Low <= 1e-12*t.High }

// level returns a loss's place from the lowest, 0, to the highest, 1.
func (t *Terrain) level(loss float64) float64 {
	return math.Log1p(levelBend*((loss-t.Low)/(t.High-t.Low))) / math.Log1p(levelBend)
}

// lossAt returns a round number near the loss at a level.
func (t *Terrain) lossAt(level float64) float64 {
	above := (t.High - t.Low) / levelBend * math.Expm1(level*math.Log1p(levelBend))
	return RoundTo(t.Low+above, powerBelow(above/4))
}

func (t *Terrain) addContour(loss float64) {
	const side = 1000 // any size that is large against the least segment
	// A bowl's square root is a cone, which is straight between samples.
	root := func(height float64) float64 { return math.Sqrt(max(0, height-t.Low) / (t.High - t.Low)) }
	field, level := t.shade, root(loss)
	field.Values = make([]float32, len(t.heights))
	for i, height := range t.heights {
		field.Values[i] = float32(root(height) - level)
	}
	lines, _ := field.Contours(scene.R(0, 0, side, side))
	c, first, last := contour{loss, lines}, t.grid.First, t.grid.Last
	for _, line := range c.lines {
		for i, p := range line {
			line[i] = scene.Pt(first.X+p.X/side*(last.X-first.X), first.Y+p.Y/side*(last.Y-first.Y))
		}
	}
	t.contours = append(t.contours, c)
}

// Trail is a way over a terrain. Its last place is where it has got to.
type Trail struct {
	Places []scene.Point
	Color  scene.Color
	Marker scene.Marker // of its last place
}

// TerrainMap draws a terrain from above, with trails over it. t may be nil, while it is being measured.
func (p Pen) TerrainMap(v View, t *Terrain, trails []Trail, xName, yName string, labels *Labels) {
	p.Within(v.Rect, func() {
		if t != nil {
			p.contours(v, t)
		}
		for _, trail := range trails {
			for _, stretch := range stretchesIn(trail.Places, func(place scene.Point) bool { return v.Rect.Contains(v.At(place)) }) {
				p.trail(placed(stretch, v.At), trail.Color)
			}
		}
		for _, trail := range trails {
			p.trailEnds(v.Rect, v.At(trail.Places[0]), v.At(trail.Places[len(trail.Places)-1]), trail)
		}
		p.Scales(v, labels, xName, yName)
		if t != nil {
			p.contourLabels(v, t, labels)
		}
	})
	p.Box(v.Rect, 0, scene.Color{}, p.Theme.Border, 1)
}

func placed(places []scene.Point, at func(scene.Point) scene.Point) []scene.Point {
	points := make([]scene.Point, len(places))
	for i, place := range places {
		points[i] = at(place)
	}
	return points
}

// stretchesIn returns a path without its steps from outside to outside, with which one that has
// diverged would black out the picture.
func stretchesIn(places []scene.Point, inside func(scene.Point) bool) (stretches [][]scene.Point) {
	from := 0
	for i := 1; i <= len(places); i++ {
		if i < len(places) && (inside(places[i-1]) || inside(places[i])) {
			continue
		}
		if i-from > 1 {
			stretches = append(stretches, places[from:i])
		}
		from = i
	}
	return stretches
}

// highGround is the tint of the greatest loss.
func (p Pen) highGround() scene.Color { return p.Theme.Outline.Fade(0.42) }

func (p Pen) contours(v View, t *Terrain) {
	t.shade.Positive = p.highGround()
	p.Field(v.Rect, 0, &t.shade)
	for _, c := range t.contours {
		for _, line := range c.lines {
			p.Path(placed(line, v.At), p.Theme.Outline.Fade(0.6), 1, 0)
		}
	}
}

// contourLabels writes the loss on every other contour, where it passes nearest to the top right corner.
func (p Pen) contourLabels(v View, t *Terrain, labels *Labels) {
	inner := v.Rect.Inset(48, 24)
	corner := scene.Pt(inner.Right(), inner.Y)
	for k := len(t.contours) - 2; k > 0; k -= 2 {
		best, nearest := scene.Point{}, math.Inf(1)
		for _, line := range t.contours[k].lines {
			for _, place := range line {
				if at := v.At(place); inner.Contains(at) && at.Sub(corner).Len() < nearest {
					best, nearest = at, at.Sub(corner).Len()
				}
			}
		}
		text := locale.Num(t.contours[k].loss)
		box := scene.Around(best, scene.Small.Measure(text)+6, 16)
		if !math.IsInf(nearest, 1) && labels.covered(box) == 0 && labels.Claim(box) {
			p.Fill(box, 4, p.Theme.Card.Fade(0.7))
			p.Text(box, text, scene.Small, p.Theme.Muted, scene.Center)
		}
	}
}

// trail draws a path, with a dot for each of its first updates that can be told from the one before.
func (p Pen) trail(points []scene.Point, color scene.Color) {
	const mostDots, apart = 64, 5
	p.Path(points, color, 1.8, 0)
	var dots []scene.Point
	for i := 1; i < min(len(points), mostDots); i++ {
		if points[i].Sub(points[i-1]).Len() > apart {
			dots = append(dots, points[i])
		}
	}
	p.Markers(dots, scene.Marker{}, 2.4, color, scene.Color{}, 0)
}

// trailEnds rings a trail's start and marks where it has got to, or points there if that is outside r.
func (p Pen) trailEnds(r scene.Rect, start, end scene.Point, trail Trail) {
	p.Circle(start, 5, p.Theme.Card, p.Theme.Ink, 1.6)
	if r.Contains(end) {
		p.Markers([]scene.Point{end}, trail.Marker, trail.Marker.Fit(6), trail.Color, p.Theme.Card, 1.5)
		return
	}
	way := end.Sub(r.Center())
	tip := r.Center().Add(way.Mul(min((r.W/2-3)/math.Abs(way.X), (r.H/2-3)/math.Abs(way.Y))))
	p.Arrow(tip.Sub(way.Unit().Mul(20)), tip, trail.Color, 3, 0)
}

// TrailKey writes a trail's label in r, after its mark.
func (p Pen) TrailKey(r scene.Rect, trail Trail, label string) {
	mark := r.CutLeft(TrailKeyWidth).Center().Sub(scene.Pt(2, 0))
	p.Markers([]scene.Point{mark}, trail.Marker, trail.Marker.Fit(5), trail.Color, scene.Color{}, 0)
	font := scene.Font{Size: scene.Small.Size, Bold: true}
	p.Text(r, font.Shorten(label, r.W), font, trail.Color, scene.Left)
}

// TrailKeyWidth is the room for the mark in a TrailKey.
const TrailKeyWidth = 16
