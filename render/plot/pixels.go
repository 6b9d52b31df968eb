package plot

import (
	"math"

	"perceptronlab/render/scene"
)

// Ink draws a picture, width pixels to a row, as ink of one colour on a tile in r. Its darkest
// pixel has the full colour.
func (p Pen) Ink(r scene.Rect, width int, pixels []float64, color scene.Color) {
	darkest := 0.0
	for _, v := range pixels {
		if v > darkest {
			darkest = v
		}
	}
	p.tile(r, width, pixels, darkest, color, scene.Color{})
}

// WeightPicture draws a weight for each pixel on a tile in r, in the colours of +1 and −1. Weights
// of size full or more have the full colour; pictures that are to be compared share a FullWeight.
func (p Pen) WeightPicture(r scene.Rect, width int, weights []float64, full float64) {
	p.tile(r, width, weights, full, p.Theme.Classes[0], p.Theme.Classes[1])
}

// TileRing marks out the tile in r.
func (p Pen) TileRing(r scene.Rect, color scene.Color) {
	p.Box(r.Inset(-1, -1), tileRadius(r)+1, scene.Color{}, color, 2)
}

// FullWeight returns the size of weight that gets the full colour: a few times the typical size of
// those that are not 0, so that a handful of large ones do not leave the rest pale.
func FullWeight(pictures ...[]float64) float64 {
	squares, count := 0.0, 0
	for _, weights := range pictures {
		for _, w := range weights {
			if w != 0 {
				squares += w * w
				count++
			}
		}
	}
	return 2.5 * math.Sqrt(squares/float64(max(1, count)))
}

func tileRadius(r scene.Rect) float64 { return min(6, r.W/10) }

// tile keeps the pixels square, whatever the shape of r.
func (p Pen) tile(r scene.Rect, width int, values []float64, full float64, positive, negative scene.Color) {
	cols, rows := float64(width), float64(len(values)/width)
	side := min(r.W/cols, r.H/rows)
	p.Fill(r, tileRadius(r), p.Theme.Card)
	p.Pixels(scene.Around(r.Center(), side*cols, side*rows), tileRadius(r), width, values, full, positive, negative)
	p.Box(r, tileRadius(r), scene.Color{}, p.Theme.Border, 1)
}
