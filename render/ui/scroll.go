package ui

import (
	"math"
	"time"

	"perceptronlab/render/scene"
)

type scrollArea struct {
	offset  float64
	laidOut float64 // the offset at which the scene has its content
	content float64 // its height
	view    scene.Rect
	outer   *scrollArea
}

// Scroll lays content out as a column in r, less a margin on every side, and lets it scroll if it
// is taller. It returns the height that the content and its margins want.
func (u *UI) Scroll(id string, r scene.Rect, margin scene.Point, content func(c *Column)) float64 {
	area := u.scrolls[id]
	if area == nil {
		area = &scrollArea{}
		u.scrolls[id] = area
	}
	area.view, area.outer = r, u.inScroll
	area.laidOut = area.offset
	u.On(scene.Control{ID: id, Role: scene.RoleScroll, Bounds: r}, nil)

	u.inScroll = area
	column := u.Column(r.Inset(margin.X, margin.Y))
	column.shift(-math.Round(area.offset))
	u.Within(r, func() { content(column) })
	u.inScroll = area.outer

	area.content = column.Used() + 2*margin.Y
	if limit := area.limit(); area.offset > limit {
		area.offset, u.stale = limit, true
	} else if limit > 1 {
		length := max(24, r.H*r.H/area.content)
		thumb := scene.R(r.Right()-5, r.Y+(r.H-length)*area.offset/limit, 4, length)
		u.Fill(thumb.Inset(0, 3), 2, u.Theme.Outline.Fade(0.7))
	}
	return area.content
}

// ScrollTo sets how far an area is scrolled.
func (u *UI) ScrollTo(id string, offset float64) {
	if area := u.scrolls[id]; area != nil && area.offset != max(0, offset) {
		area.offset, u.stale = max(0, offset), true
	}
}

// Reveal scrolls r, which was laid out in this frame, into view.
func (c *Column) Reveal(r scene.Rect) {
	if c.inScroll != nil {
		c.inScroll.content = math.Inf(1) // not yet known; Scroll brings the offset back within its limit
		c.stale = c.inScroll.reveal(r) || c.stale
	}
}

func (s *scrollArea) limit() float64 { return max(0, s.content-s.view.H) }

// scrollBy moves the area or, at its end, the one around it, and reports whether anything moved.
func (s *scrollArea) scrollBy(distance float64) bool {
	if s == nil {
		return false
	}
	return s.move(distance) != 0 || s.outer.scrollBy(distance)
}

func (s *scrollArea) move(distance float64) float64 {
	before := s.offset
	s.offset = max(0, min(s.limit(), s.offset+distance))
	return s.offset - before
}

func (s *scrollArea) reveal(r scene.Rect) bool {
	if s == nil {
		return false
	}
	r.Y -= s.offset - s.laidOut // it may have been scrolled since
	distance := min(max(0, r.Bottom()+Gap-s.view.Bottom()), r.Y-Gap-s.view.Y)
	moved := s.move(distance)
	r.Y -= moved
	return s.outer.reveal(r) || math.Abs(moved) >= 1
}

func (u *UI) coast(elapsed time.Duration) {
	p := &u.pointer
	if p.coasting == nil {
		return
	}
	const friction = 0.325 // seconds for the speed to fall by a factor of e
	seconds := min(elapsed.Seconds(), 0.05)
	moved := p.coasting.scrollBy(p.velocity * seconds)
	p.velocity *= math.Exp(-seconds / friction)
	if !moved && seconds > 0 || math.Abs(p.velocity) < 20 {
		p.coasting = nil
	}
	u.stale = true
}
