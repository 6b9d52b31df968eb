package screen

import (
	"math"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

// Most pixels of a frame are inside cards and regions of one colour. This file finds those parts, so
// that they can be drawn at the flat level.

const tileSide = 48

func (m *mesh) addWindow(needs level, s *pixel.Shape, w pixel.Window) {
	if w.Left < w.Right && w.Top < w.Bottom {
		m.add(needs, s, []scene.Point{{X: w.Left, Y: w.Top}, {X: w.Right, Y: w.Top}, {X: w.Right, Y: w.Bottom}, {X: w.Left, Y: w.Bottom}})
	}
}

// largeBox adds the part of an upright box that is in view, as a flat middle and four sides.
func (m *mesh) largeBox(s *pixel.Shape, view pixel.Window) {
	rim := math.Ceil(s.Radius + s.HalfStroke + 0.5)
	middle := scene.Around(s.Center, 2*s.HalfW, 2*s.HalfH).Inset(rim, rim).Intersect(view.Rect())
	if middle.Empty() {
		m.addWindow(plain, s, view)
		return
	}
	in := pixel.WindowOf(middle)
	if s.Fill.A > 0 {
		m.addWindow(flat, s, in)
	}
	m.addWindow(plain, s, pixel.Window{Left: view.Left, Top: view.Top, Right: view.Right, Bottom: in.Top})
	m.addWindow(plain, s, pixel.Window{Left: view.Left, Top: in.Bottom, Right: view.Right, Bottom: view.Bottom})
	m.addWindow(plain, s, pixel.Window{Left: view.Left, Top: in.Top, Right: in.Left, Bottom: in.Bottom})
	m.addWindow(plain, s, pixel.Window{Left: in.Right, Top: in.Top, Right: view.Right, Bottom: in.Bottom})
}

// tiledField adds the part of a field that is in view: first its flat tiles, then the others.
func (m *mesh) tiledField(f *scene.Field, s *pixel.Shape, view pixel.Window, halfContour float64) {
	side := max(tileSide, math.Ceil(s.HalfW/8))
	if s.HalfW < 2*side || s.Radius > side {
		m.addWindow(full, s, view)
		return
	}
	area := scene.Around(s.Center, 2*s.HalfW, 2*s.HalfH)
	straight := pixel.WindowOf(area).Grow(-s.Radius)
	m.tiles = m.tiles[:0]
	for y := view.Top; y < view.Bottom; y += side {
		for x := view.Left; x < view.Right; x += side {
			tile := pixel.Window{Left: x, Top: y, Right: min(x+side, view.Right), Bottom: min(y+side, view.Bottom)}
			atCorner := (tile.Left < straight.Left || tile.Right > straight.Right) && (tile.Top < straight.Top || tile.Bottom > straight.Bottom)
			low, high := valueRange(f, area, tile.Grow(halfContour+1))
			solid := pixel.Shape{Center: s.Center, Axis: s.Axis, HalfW: s.HalfW, HalfH: s.HalfH, Fill: f.Positive}
			if high < 0 {
				low, solid.Fill = -high, f.Negative
			}
			if low > f.Soft && !atCorner {
				m.addWindow(flat, &solid, tile)
			} else {
				m.tiles = append(m.tiles, tile)
			}
		}
	}
	for _, tile := range m.tiles {
		m.addWindow(full, s, tile)
	}
}

// valueRange returns bounds on the values that f, stretched over area, takes within a tile.
func valueRange(f *scene.Field, area scene.Rect, tile pixel.Window) (low, high float64) {
	left, right := (tile.Left-area.X)/area.W, (tile.Right-area.X)/area.W
	top, bottom := (tile.Top-area.Y)/area.H, (tile.Bottom-area.Y)/area.H
	low, high = math.Inf(1), math.Inf(-1)
	include := func(v float64) {
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
	}
	if f.Cols == 2 && f.Rows == 2 { // one cell, whose extremes in the tile are at the tile's corners
		a, b, c, d := float64(f.Values[0]), float64(f.Values[1]), float64(f.Values[2]), float64(f.Values[3])
		for _, p := range [4]scene.Point{{X: left, Y: top}, {X: right, Y: top}, {X: left, Y: bottom}, {X: right, Y: bottom}} {
			include(a + p.X*(b-a) + p.Y*(c-a) + p.X*p.Y*(a-b-c+d))
		}
		return low, high
	}
	firstCol, endCol := samplesRound(left, right, f.Cols)
	for row, endRow := samplesRound(top, bottom, f.Rows); row < endRow; row++ {
		for _, v := range f.Values[row*f.Cols+firstCol : row*f.Cols+endCol] {
			include(float64(v))
		}
	}
	return low, high
}

// samplesRound returns the range of n samples that decide the values between two fractions of the way.
func samplesRound(from, to float64, n int) (first, end int) {
	return max(0, int(from*float64(n-1))), min(n, int(to*float64(n-1))+2)
}
