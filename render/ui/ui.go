package ui

import (
	"time"

	"perceptronlab/render/scene"
)

// The spacing scale.
const (
	Gap     = 8.0
	Gutter  = 12.0 // between cards
	Padding = 14.0 // inside a card
	Corner  = 8.0  // of controls
	Rounded = 12.0 // of cards

	fingerSize = 44.0
	mouseSize  = 32.0
)

// UI holds what widgets remember between frames, and the frame being built.
type UI struct {
	scene.Canvas
	Env Env
	// Finger means that controls are sized for touch.
	Finger bool
	// CloseLabel names the button that closes a sheet.
	CloseLabel string

	view     func()
	stale    bool
	now      time.Duration
	handlers map[string]handler
	layers   []func()

	focus    focusState
	pointer  pointerState
	editor   editor
	tip      tooltip
	scrolls  map[string]*scrollArea
	inScroll *scrollArea
	menu     string             // the ID of the button whose menu is open
	heights  map[string]float64 // of sheets, as last laid out
}

type handler struct {
	act    func(Action) bool
	scroll *scrollArea // the area that the control lies in
}

// New returns a UI whose frames are built by view, which starts by calling Begin.
func New(view func()) *UI {
	return &UI{
		view: view, stale: true,
		handlers: map[string]handler{}, scrolls: map[string]*scrollArea{}, heights: map[string]float64{},
	}
}

// Begin starts a frame of the given size in scene units.
func (u *UI) Begin(width, height, zoom float64, theme *scene.Theme) {
	u.focus.resized = width != u.Width || height != u.Height
	u.Reset(width, height, theme)
	u.Zoom = zoom
	clear(u.handlers)
}

// Invalidate says that state has changed, so that the scene must be built again.
func (u *UI) Invalidate() { u.stale = true }

// View returns the scene for the current state.
func (u *UI) View() *scene.Scene {
	// Laying out can itself change things, such as a sheet's height or a scroll position.
	for pass := 0; u.stale && pass < 3; pass++ {
		u.stale = false
		u.view()
		for len(u.layers) > 0 { // a layer may ask for another above it
			draw := u.layers[0]
			u.layers = u.layers[1:]
			draw()
		}
		u.settleMenu()
		u.settleFocus()
		u.drawFocusRing()
		u.drawTooltip()
		u.Focus, u.Cursor = u.focus.id, u.cursor()
	}
	return &u.Scene
}

// Tick moves the clock on, and with it any scrolling that has momentum and a waiting tooltip.
func (u *UI) Tick(now time.Duration) {
	elapsed := now - u.now
	u.now = now
	u.coast(elapsed)
	u.tickTooltip(elapsed)
}

// Now returns the time of the last Tick.
func (u *UI) Now() time.Duration { return u.now }

// Idle reports that Tick will change nothing.
func (u *UI) Idle() bool { return !u.stale && u.pointer.coasting == nil && !u.tip.waiting() }

// Apply runs the handler of the action's control, and reports whether it did anything.
func (u *UI) Apply(a Action) bool {
	s := u.View()
	if a.Kind == Focus {
		if a.ID != u.focus.id {
			u.moveFocus(a.ID, true)
		}
		return true
	}
	control := s.Control(a.ID)
	act := u.handlers[a.ID].act
	if control == nil || control.Disabled || act == nil || !act(a) {
		return false
	}
	u.stale = true
	return true
}

// Handle turns a pointer, wheel, key or paste event into actions, and reports whether it was used.
func (u *UI) Handle(e Event) bool {
	zoom := u.View().Zoom
	e.Pos, e.Delta = e.Pos.Mul(1/zoom), e.Delta.Mul(1/zoom)
	switch e.Kind {
	case EventDown:
		return u.pointerDown(e)
	case EventMove:
		return u.pointerMove(e)
	case EventUp, EventCancel:
		return u.pointerUp(e)
	case EventWheel:
		return u.wheel(e)
	case EventKey:
		return u.key(e)
	case EventPaste:
		return u.paste(e.Text)
	default:
		return false
	}
}

// On adds a control and its handler, which reports whether it used the action.
func (u *UI) On(control scene.Control, act func(Action) bool) {
	u.Add(control)
	u.handlers[control.ID] = handler{act, u.inScroll}
}

// Above draws a layer over everything that the frame has drawn by the time view returns.
func (u *UI) Above(draw func()) { u.layers = append(u.layers, draw) }

// Size returns the height of a control.
func (u *UI) Size() float64 {
	if u.Finger {
		return fingerSize
	}
	return mouseSize
}

// Hovered reports whether the mouse is over the control.
func (u *UI) Hovered(id string) bool { return u.pointer.hover == id }

// Focused reports whether the keyboard is at the control.
func (u *UI) Focused(id string) bool { return u.focus.id == id && u.focus.visible }

// HasFocus reports whether the control was the last to be clicked, tapped or reached by keyboard.
func (u *UI) HasFocus(id string) bool { return u.focus.id == id }
