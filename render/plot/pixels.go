package plot

import (
	"math"
	"sync"

	"perceptronlab/render/scene"
	"perceptronlab/sim/ink"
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
	p.tile(r, func() {
		p.Pixels(PixelArea(r, width, len(pixels)), tileRadius(r), width, pixels, darkest, color, scene.Color{})
	})
}

// WeightPicture draws a weight for each pixel on a tile in r, in the colours of +1 and −1. Negative
// ones are striped too, so that a sign does not rest on colour alone. Weights of size full or more have
// the full colour; pictures that are to be compared share a FullWeight.
func (p Pen) WeightPicture(r scene.Rect, width int, weights []float64, full float64) {
	p.tile(r, func() {
		area := PixelArea(r, width, len(weights))
		if area.W <= 2*float64(width) {
			var room [1024]float64 // a layer has a tile for each unit, in every frame
			p.Pixels(area, tileRadius(r), width, woven(room[:0], weights, width), full, p.Theme.Classes[0], p.Theme.Classes[1])
			return
		}
		p.Pixels(area, tileRadius(r), width, weights, full, scene.Color{}, p.Theme.Classes[1])
		p.stripe(area.Inset(1, 1))
		p.Pixels(area, tileRadius(r), width, weights, full, p.Theme.Classes[0], scene.Color{})
	})
}

// stripePitch is the distance from one stripe to the next, along a row.
const stripePitch = 4.5

// woven appends weights with every third diagonal of the negative ones left blank. That stripes a
// picture too fine to rule lines over.
func woven(to, weights []float64, width int) []float64 {
	to = append(to, weights...)
	for row := range len(to) / width {
		for i := row*width + 2*row%3; i < (row+1)*width; i += 3 {
			to[i] = (to[i] + math.Abs(to[i])) / 2 // a branch on the sign would be guessed wrongly half the time
		}
	}
	return to
}

// stripe rules slanting lines of the card's colour over r.
func (p Pen) stripe(r scene.Rect) {
	for along := stripePitch; along < r.W+r.H; along += stripePitch {
		from, to := scene.Pt(min(along, r.W), max(0, along-r.W)), scene.Pt(max(0, along-r.H), min(along, r.H))
		p.Line(from.Add(scene.Pt(r.X, r.Y)), to.Add(scene.Pt(r.X, r.Y)), p.Theme.Card.Fade(0.6), 0.9)
	}
}

// Evidence draws a picture whose ink is coloured by what each pixel counts for a class, or against it.
// Ink that counts for little stays grey.
func (p Pen) Evidence(r scene.Rect, width int, pixels, evidence []float64) {
	p.Ink(r, width, pixels, p.Theme.Border)
	p.Pixels(PixelArea(r, width, len(pixels)), tileRadius(r), width, evidence, FullWeight(evidence)/2, p.Theme.Classes[0], p.Theme.Classes[1])
}

const anyDigitWidth = 16

var anyDigit = sync.OnceValue(func() []float64 {
	three := []ink.Point{{X: 3, Y: 2}, {X: 5, Y: 1.5}, {X: 6.5, Y: 2.5}, {X: 6, Y: 4}, {X: 4.5, Y: 5}, {X: 6.5, Y: 5.5}, {X: 7, Y: 7}, {X: 5.5, Y: 8.5}, {X: 3, Y: 8}}
	return ink.Drawing{three}.Picture(ink.Format{Width: anyDigitWidth, Height: anyDigitWidth, Box: anyDigitWidth - 3})
})

// AnyDigit draws a digit that stands for the real ones, which the page fetches only when they are wanted.
func (p Pen) AnyDigit(r scene.Rect) {
	p.Pixels(PixelArea(r, anyDigitWidth, len(anyDigit())), 0, anyDigitWidth, anyDigit(), 1, p.Theme.Ink, scene.Color{})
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

// PixelArea returns the part of a tile that so many square pixels fill.
func PixelArea(r scene.Rect, width, pixels int) scene.Rect {
	cols, rows := float64(width), float64(pixels/width)
	side := min(r.W/cols, r.H/rows)
	return scene.Around(r.Center(), side*cols, side*rows)
}

func (p Pen) tile(r scene.Rect, content func()) {
	p.Fill(r, tileRadius(r), p.Theme.Card)
	content()
	p.Box(r, tileRadius(r), scene.Color{}, p.Theme.Border, 1)
}
