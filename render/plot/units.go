package plot

import (
	"math"

	"perceptronlab/render/scene"
)

// UnitGrid is where the tiles of a layer's units lie.
type UnitGrid struct {
	Rect        scene.Rect // that the tiles fill
	Cols, Units int
	pitch       scene.Point
	side        float64
}

// The room between two tiles, and under each for its bar.
const unitGap, unitBar = 3.0, 5.0

// NewUnitGrid fits the largest tiles into the middle of r. Each leaves room for a label of the given height.
func NewUnitGrid(r scene.Rect, units int, label float64) UnitGrid {
	const largest = 120
	g, best := UnitGrid{Units: units, Cols: 1, side: 1}, 0.0
	for cols := 1; cols <= units; cols++ {
		rows := float64((units + cols - 1) / cols)
		side := min(largest, (r.W+unitGap)/float64(cols)-unitGap, (r.H+unitGap)/rows-unitGap-unitBar-label)
		worth := side
		if units%cols != 0 {
			worth *= 0.85 // full rows are easier to take in
		}
		if worth >= best {
			best = worth
			g.Cols = cols
			g.side = side
		}
	}
	g.pitch = scene.Pt(g.side+unitGap, g.side+unitGap+unitBar+label)
	g.Rect = scene.Around(r.Center(), float64(g.Cols)*g.pitch.X-unitGap, float64((units+g.Cols-1)/g.Cols)*g.pitch.Y-unitGap)
	return g
}

// Tile returns a unit's square.
func (g UnitGrid) Tile(unit int) scene.Rect {
	return scene.R(g.Rect.X+float64(unit%g.Cols)*g.pitch.X, g.Rect.Y+float64(unit/g.Cols)*g.pitch.Y, g.side, g.side)
}

// At returns the unit that is nearest to p.
func (g UnitGrid) At(p scene.Point) int {
	col, row := int((p.X-g.Rect.X)/g.pitch.X), int((p.Y-g.Rect.Y)/g.pitch.Y)
	return min(g.Units-1, max(0, row)*g.Cols+max(0, min(g.Cols-1, col)))
}

// UnitPictures draws each unit's weights as a picture, width pixels to a row, over a bar for its
// signal. weights holds one unit after another. Units with little signal fade. shown, from 0 to 1,
// is how far the signals have arrived.
func (p Pen) UnitPictures(g UnitGrid, width int, weights []float64, full float64, signals []float64, color scene.Color, shown float64) {
	pixels, strongest := len(weights)/g.Units, largestSize(signals)
	for unit, signal := range signals {
		tile, share := g.Tile(unit), math.Abs(signal)/strongest
		p.WeightPicture(tile, width, weights[unit*pixels:][:pixels], full)
		p.Fill(tile, tileRadius(tile), p.Theme.Card.Fade(shown*0.5*(1-math.Sqrt(share))))
		bar := scene.R(tile.X, tile.Bottom()+1, tile.W*share*shown, unitBar-1)
		if signal < 0 {
			bar.X = tile.Right() - bar.W
		}
		p.Fill(bar, 1, color)
	}
}

// DroppedTiles darkens the units that dropout's m leaves out.
func (p Pen) DroppedTiles(g UnitGrid, mask []float64) {
	for unit, m := range mask {
		if tile := g.Tile(unit); m == 0 {
			p.Fill(tile, tileRadius(tile), p.Theme.Dropped)
		}
	}
}

// UnitSignals draws a later layer as a block of cells in r, each as dark as its unit's signal is strong.
func (p Pen) UnitSignals(r scene.Rect, signals []float64, color scene.Color, shown float64) {
	cols := (len(signals) + 31) / 32
	rows, strongest := (len(signals)+cols-1)/cols, largestSize(signals)
	side := min(r.W/float64(cols), r.H/float64(rows))
	r = scene.Around(r.Center(), side*float64(cols), side*float64(rows))
	for unit, signal := range signals {
		cell := scene.R(r.X+side*float64(unit%cols), r.Y+side*float64(unit/cols), side-1, side-1)
		p.Fill(cell, 1, p.Theme.Well.Mix(color, shown*math.Abs(signal)/strongest))
	}
}

// largestSize is above 0, and leaves out what is not a number.
func largestSize(values []float64) float64 {
	largest := math.SmallestNonzeroFloat64
	for _, v := range values {
		if math.Abs(v) > largest {
			largest = math.Abs(v)
		}
	}
	return largest
}

// PixelRing marks one pixel of the picture on a tile.
func (p Pen) PixelRing(r scene.Rect, width, pixels, pixel int) {
	area := PixelArea(r, width, pixels)
	side := area.W / float64(width)
	cell := scene.R(area.X+side*float64(pixel%width), area.Y+side*float64(pixel/width), side, side)
	p.Box(cell.Inset(-4, -4), 3, scene.Color{}, p.Theme.Card, 4)
	p.Box(cell.Inset(-3, -3), 2, scene.Color{}, p.Theme.Accent, 2)
}
