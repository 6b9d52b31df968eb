package screen

import (
	"math"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
	"perceptronlab/render/screen/kage"
)

// Most pixels of a frame are inside cards and regions of one colour. This file finds those parts, so
// that they can be drawn at the flat level.

const tileSide = 48

func (m *mesh) addWindow(needs kage.Level, s *pixel.Shape, w pixel.Window) {
	if w.Left < w.Right && w.Top < w.Bottom {
		m.add(needs, s, []scene.Point{{X: w.Left, Y: w.Top}, {X: w.Right, Y: w.Top}, {X: w.Right, Y: w.Bottom}, {X: w.Left, Y: w.Bottom}})
	}
}

// largeBox adds the part of an upright box that is in view, as a flat middle and four sides.
func (m *mesh) largeBox(s *pixel.Shape, view pixel.Window) {
	rim := math.Ceil(s.Radius + s.HalfStroke + 0.5)
	middle := scene.Around(s.Center, 2*s.HalfW, 2*s.HalfH).Inset(rim, rim).Intersect(view.Rect())
	if middle.Empty() {
		m.addWindow(kage.Plain, s, view)
		return
	}
	in := pixel.WindowOf(middle)
	if s.Fill.A > 0 {
		m.addWindow(kage.Flat, s, in)
	}
	m.addWindow(kage.Plain, s, pixel.Window{Left: view.Left, Top: view.Top, Right: view.Right, Bottom: in.Top})
	m.addWindow(kage.Plain, s, pixel.Window{Left: view.Left, Top: in.Bottom, Right: view.Right, Bottom: view.Bottom})
	m.addWindow(kage.Plain, s, pixel.Window{Left: view.Left, Top: in.Top, Right: in.Left, Bottom: in.Bottom})
	m.addWindow(kage.Plain, s, pixel.Window{Left: in.Right, Top: in.Top, Right: view.Right, Bottom: in.Bottom})
}

// tiledField adds the part of a field that is in view: first its flat tiles, then the others.
func (m *mesh) tiledField(f *scene.Field, s *pixel.Shape, view pixel.Window, halfContour float64) {
	side := max(tileSide, math.Ceil(s.HalfW/8))
	if f.Pixels {
		m.addWindow(kage.Pictures, s, view)
		return
	}
	if s.HalfW < 2*side || s.Radius > side {
		m.addWindow(kage.Full, s, view)
		return
	}
	area := scene.Around(s.Center, 2*s.HalfW, 2*s.HalfH)
	straight := pixel.WindowOf(area).Grow(-s.Radius)
	m.tiles = m.tiles[:0]
	for y := view.Top; y < view.Bottom; y += side {
		for x := view.Left; x < view.Right; x += side {
			tile := pixel.Window{Left: x, Top: y, Right: min(x+side, view.Right), Bottom: min(y+side, view.Bottom)}
			atCorner := (tile.Left < straight.Left || tile.Right > straight.Right) && (tile.Top < straight.Top || tile.Bottom > straight.Bottom)
			switch fill, even := evenFill(f, area, tile.Grow(halfContour+1)); {
			case even && fill.A == 0: // as most of a field that is only a contour is
			case even && !atCorner:
				solid := pixel.Shape{Center: s.Center, Axis: s.Axis, HalfW: s.HalfW, HalfH: s.HalfH, Fill: fill}
				m.addWindow(kage.Flat, &solid, tile)
			default:
				m.tiles = append(m.tiles, tile)
			}
		}
	}
	for _, tile := range m.tiles {
		m.addWindow(kage.Full, s, tile)
	}
}

// evenFill reports whether f, stretched over area, is at full colour all over a tile, and which.
func evenFill(f *scene.Field, area scene.Rect, tile pixel.Window) (fill scene.Color, even bool) {
	left, right := (tile.Left-area.X)/area.W, (tile.Right-area.X)/area.W
	top, bottom := (tile.Top-area.Y)/area.H, (tile.Bottom-area.Y)/area.H
	values, cols := f.Values, f.Cols
	firstCol, endCol := samplesRound(left, right, f.Cols)
	row, endRow := samplesRound(top, bottom, f.Rows)
	var corners [4]float32
	if f.Cols == 2 && f.Rows == 2 { // one cell, whose extremes in the tile are at the tile's corners
		a, b, c, d := float64(values[0]), float64(values[1]), float64(values[2]), float64(values[3])
		for i, p := range [4]scene.Point{{X: left, Y: top}, {X: right, Y: top}, {X: left, Y: bottom}, {X: right, Y: bottom}} {
			corners[i] = float32(a + p.X*(b-a) + p.Y*(c-a) + p.X*p.Y*(a-b-c+d))
		}
		values = corners[:]
		firstCol = 0
		endCol = 2
		row = 0
		endRow = 2
	}
	fill, sign, soft := f.Positive, float32(1), float32(f.Soft)
	if values[row*cols+firstCol] < 0 {
		fill, sign = f.Negative, -1
	}
	for ; row < endRow; row++ {
		for _, v := range values[row*cols+firstCol : row*cols+endCol] {
			if !(sign*v > soft) {
				return fill, false
			}
		}
	}
	return fill, true
}

// samplesRound returns the range of n samples that decide the values between two fractions of the way.
func samplesRound(from, to float64, n int) (first, end int) {
	return max(0, min(n-1, int(from*float64(n-1)))), min(n, int(to*float64(n-1))+2)
}
