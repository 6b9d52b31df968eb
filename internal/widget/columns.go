package widget

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// RoomForTwo reports whether a column is wide enough to be split.
func RoomForTwo(c *ui.Column) bool { return c.W >= 680 }

// Abreast lays out two parts side by side, the first taking a share of the width; or, where there is
// no room, one under the other.
func Abreast(c *ui.Column, share, gap float64, first, second func(c *ui.Column)) {
	if !RoomForTwo(c) {
		first(c)
		second(c)
		return
	}
	room := c.Rest(0)
	left := c.Column(room.CutLeft((room.W - gap) * share))
	first(left)
	room.CutLeft(gap)
	room.H = max(room.H, left.Used()-(ui.Gutter-left.Gap)) // so that two tall cards end level
	right := c.Column(room)
	second(right)
	c.Y = max(left.Y, right.Y)
}

// LastCards fills the rest of the page with a card, or with two Abreast.
func LastCards(c *ui.Column, parts ...func(c *ui.Column)) {
	card := func(i int) func(c *ui.Column) {
		stretch := RoomForTwo(c) || i == len(parts)-1
		return func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				parts[i](c)
				if stretch {
					c.Y -= c.Gap
					c.Rest(0)
				}
			})
		}
	}
	if len(parts) == 1 {
		card(0)(c)
	} else {
		Abreast(c, 0.5, ui.Gutter, card(0), card(1))
	}
	c.Y -= ui.Gutter - c.Gap // no gutter follows the last
}

// RestAbove returns the room for a picture that leaves height for what follows it.
func RestAbove(c *ui.Column, height, atLeast float64) scene.Rect {
	r := c.Rest(atLeast + height)
	c.Y -= height
	r.H -= height
	return r
}

// TileGrid divides r among n tiles of about the given shape, as large as they can be.
func TileGrid(r scene.Rect, n int, aspect, gap float64) (tile func(i int) scene.Rect) {
	cols, best := 1, math.Inf(-1)
	for try := 1; try <= n; try++ {
		if size := min(r.W/float64(try)/aspect, r.H/float64(n/try)); n%try == 0 && size > best {
			cols, best = try, size
		}
	}
	pitch := (r.H + gap) / float64(n/cols)
	return func(i int) scene.Rect {
		return scene.R(r.X, r.Y+float64(i/cols)*pitch, r.W, pitch-gap).Column(i%cols, cols, gap)
	}
}
