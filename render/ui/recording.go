package ui

import (
	"time"

	"perceptronlab/render/scene"
)

// Recording is what a visitor has seen of a recording of the program's start, and done to it.
type Recording struct {
	Env    Env // the Width, Height and Touch that it was made for
	Played time.Duration
	Taps   []Tap
}

// Tap is a press on a control and its release. Each place is in shares of the control's width and height.
type Tap struct {
	ID       string
	From, To scene.Point
}

// Events returns the input that makes a tap in the current scene, or none if it would miss its control.
func (u *UI) Events(t Tap) []Event {
	s := u.View()
	control := s.Control(t.ID)
	if control == nil {
		return nil
	}
	r := control.Visible()
	at := func(share scene.Point) scene.Point { return scene.Pt(r.X+share.X*r.W, r.Y+share.Y*r.H) }
	if topmost, _ := u.hit(at(t.From)); topmost.ID != t.ID {
		return nil
	}
	event := func(kind EventKind, share scene.Point) Event {
		return Event{Kind: kind, Time: u.now, Pos: at(share).Mul(s.Zoom), Touch: u.Env.Touch}
	}
	return []Event{event(EventDown, t.From), event(EventMove, t.To), event(EventUp, t.To), {Kind: EventCancel}}
}
