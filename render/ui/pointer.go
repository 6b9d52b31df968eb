package ui

import (
	"math"
	"time"

	"perceptronlab/render/scene"
)

// gesture is what a held pointer is doing.
type gesture uint8

const (
	noGesture gesture = iota
	tapping           // it may still become a drag
	grabbing          // a surface has it
	sliding
	scrolling
	thumbing // dragging a scroll bar
	pinching
	spent // nothing more happens until it lifts
)

type pointerState struct {
	hover string

	gesture   gesture
	id        int
	target    scene.Control
	start     scene.Point
	last      scene.Point
	lastTime  time.Duration
	moved     bool
	secondary bool // the right button
	secondID  int
	second    scene.Point

	scroll   *scrollArea
	velocity float64 // scene units a second
	coasting *scrollArea
}

// hit returns the topmost control at p that takes input, and the scrolling area there.
func (u *UI) hit(p scene.Point) (scene.Control, *scrollArea) {
	live := u.Live()
	for i := len(live) - 1; i >= 0; i-- {
		if c := &live[i]; c.Role >= scene.RoleScroll && c.Visible().Contains(p) {
			if c.Role == scene.RoleScroll {
				return *c, u.scrolls[c.ID]
			}
			return *c, u.handlers[c.ID].scroll
		}
	}
	return scene.Control{}, nil
}

func (u *UI) pointerDown(e Event) bool {
	p := &u.pointer
	if p.gesture != noGesture && e.Pointer != p.id {
		if p.target.Role == scene.RoleSurface && p.gesture != pinching {
			u.Apply(Action{ID: p.target.ID, Kind: Release, Pos: p.last})
			p.gesture = pinching
			p.secondID = e.Pointer
			p.second = e.Pos
		}
		return true
	}
	u.endGesture()
	target, scroll := u.hit(e.Pos)
	stopsCoast := p.coasting != nil && math.Abs(p.velocity) > 300
	*p = pointerState{
		hover: p.hover, gesture: tapping, id: e.Pointer, target: target, scroll: scroll,
		start: e.Pos, last: e.Pos, lastTime: e.Time, secondary: e.Secondary,
	}
	u.tip, u.stale = tooltip{}, true
	if stopsCoast {
		p.gesture = scrolling
		return true
	}
	if target.ID != u.focus.id {
		u.moveFocus(nextFocusable([]scene.Control{target}, 0, 1), false)
	}
	u.focus.visible = false
	switch {
	case target.Role == scene.RoleSurface:
		if u.Apply(Action{ID: target.ID, Kind: Press, Pos: e.Pos, Secondary: e.Secondary, Shift: e.Shift}) {
			p.gesture = grabbing
		}
	case e.Secondary:
		p.gesture = spent
	case target.Role == scene.RoleSlider && (!e.Touch || scroll == nil):
		p.gesture = sliding
		u.slideTo(e.Pos)
	case target.Role == scene.RoleScroll && scroll != nil && !e.Touch && e.Pos.X > target.Bounds.Right()-Gutter:
		p.gesture = thumbing
	}
	return target.ID != ""
}

func (u *UI) pointerMove(e Event) bool {
	p := &u.pointer
	switch {
	case p.gesture == noGesture:
		if !e.Touch {
			u.hoverAt(e.Pos)
		}
		return false
	case p.gesture == pinching:
		u.pinch(e)
		return true
	case e.Pointer != p.id:
		return true
	}
	if slop := u.Size() / 4; !p.moved && e.Pos.Sub(p.start).Len() < slop && p.gesture <= grabbing {
		return true
	}
	p.moved = true
	if p.gesture == tapping {
		p.gesture = u.dragKind(e)
	}
	delta := e.Pos.Sub(p.last)
	switch p.gesture {
	case grabbing:
		u.Apply(Action{ID: p.target.ID, Kind: Drag, Pos: e.Pos, Delta: delta, Shift: e.Shift})
	case sliding:
		u.slideTo(e.Pos)
	case scrolling:
		u.stale = p.scroll.scrollBy(-delta.Y) || u.stale
		if seconds := (e.Time - p.lastTime).Seconds(); seconds > 0 {
			p.velocity = 0.4*p.velocity + 0.6*-delta.Y/max(seconds, 0.004)
		}
	case thumbing:
		u.stale = p.scroll.scrollBy(delta.Y*p.scroll.content/p.scroll.view.H) || u.stale
	default:
	}
	p.last, p.lastTime = e.Pos, e.Time
	return true
}

// dragKind decides what a tap turns into once it has moved.
func (u *UI) dragKind(e Event) gesture {
	p := &u.pointer
	way := e.Pos.Sub(p.start)
	switch {
	case p.target.Role == scene.RoleSlider && math.Abs(way.X) > math.Abs(way.Y):
		return sliding
	case e.Touch && p.scroll != nil:
		return scrolling
	default:
		return tapping
	}
}

func (u *UI) pinch(e Event) {
	p := &u.pointer
	span, middle := p.last.Sub(p.second).Len(), p.last.Lerp(p.second, 0.5)
	switch e.Pointer {
	case p.id:
		p.last = e.Pos
	case p.secondID:
		p.second = e.Pos
	}
	now := p.last.Lerp(p.second, 0.5)
	factor := max(1, p.last.Sub(p.second).Len()) / max(1, span)
	u.Apply(Action{ID: p.target.ID, Kind: Zoom, Pos: now, Delta: now.Sub(middle), Value: factor})
}

func (u *UI) pointerUp(e Event) bool {
	p := &u.pointer
	if p.gesture == noGesture {
		if e.Kind == EventCancel {
			u.hoverAt(scene.Pt(-1, -1))
		}
		return false
	}
	if e.Pointer != p.id && (p.gesture != pinching || e.Pointer != p.secondID) {
		return true
	}
	lifted := e.Kind == EventUp
	tapped := lifted && (p.gesture == tapping && p.target.Visible().Contains(e.Pos) || p.gesture == grabbing && !p.moved)
	switch {
	case tapped && p.target.Role == scene.RoleSlider:
		p.gesture = sliding
		u.slideTo(e.Pos)
	case lifted && p.gesture == scrolling && e.Time-p.lastTime < 80*time.Millisecond && !u.Env.ReducedMotion:
		p.coasting = p.scroll
	}
	u.endGesture()
	if tapped && !p.secondary {
		u.Apply(Action{ID: p.target.ID, Pos: e.Pos, Shift: e.Shift})
	}
	u.stale = true
	return true
}

func (u *UI) endGesture() {
	p := &u.pointer
	if p.gesture == grabbing || p.gesture == sliding {
		u.Apply(Action{ID: p.target.ID, Kind: Release, Pos: p.last})
	}
	p.gesture = noGesture
}

func (u *UI) slideTo(pos scene.Point) {
	track := sliderTrack(u.pointer.target.Bounds)
	u.Apply(Action{ID: u.pointer.target.ID, Kind: SetValue, Value: (pos.X - track.X) / track.W})
}

func (u *UI) hoverAt(pos scene.Point) {
	target, _ := u.hit(pos)
	if left := u.pointer.hover; target.ID != left {
		u.Apply(Action{ID: left, Kind: Hover, Pos: pos})
		u.pointer.hover, u.stale = target.ID, true
		u.tip = tooltip{}
		if target.Hint != "" {
			u.tip.id = target.ID
		}
	}
	if target.Role == scene.RoleSurface {
		u.Apply(Action{ID: target.ID, Kind: Hover, Pos: pos})
	}
}

func (u *UI) wheel(e Event) bool {
	if u.Embedded && !e.Ctrl {
		return false
	}
	target, scroll := u.hit(e.Pos)
	if target.Role == scene.RoleSurface && (scroll == nil || e.Ctrl) {
		factor := math.Exp(-max(-100, min(100, e.Delta.Y)) / 500)
		return u.Apply(Action{ID: target.ID, Kind: Zoom, Pos: e.Pos, Value: factor})
	}
	if e.Ctrl || !scroll.scrollBy(e.Delta.Y) {
		return false
	}
	u.tip, u.stale = tooltip{}, true
	return true
}

// Dragging reports whether a pointer is holding a figure or a slider.
func (u *UI) Dragging() bool { return u.pointer.gesture == grabbing || u.pointer.gesture == sliding }

func (u *UI) pressed(id string) bool {
	return u.pointer.gesture == tapping && u.pointer.target.ID == id
}

func (u *UI) cursor() scene.Cursor {
	if control := u.Control(u.pointer.hover); control != nil && !control.Disabled {
		return control.Cursor
	}
	return scene.CursorDefault
}
