package widget

import (
	"errors"
	"time"

	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Notice is a message over the page that does not get in the way of it. Its parts are functions so
// that it follows a change of language. The zero value is no message.
type Notice struct {
	Text    func() string
	Actions func() []ui.Button // optional
	Bad     bool
	Aside   bool          // it goes at the foot of the page, clear of the tools that the user may be using
	Left    time.Duration // until it goes by itself; 0 stays until it is dismissed
}

// Notice returns the message on show.
func (d *Display) Notice() Notice { return d.notice }

// Notify replaces the message on show.
func (d *Display) Notify(n Notice) {
	d.notice = n
	d.UI.Invalidate()
}

// Tell shows a message for a few seconds.
func (d *Display) Tell(key string, args ...any) {
	d.Notify(Notice{Text: func() string { return d.T(key, args...) }, Left: 6 * time.Second})
}

// Complain shows an error until it is dismissed. Nil and a stop that was asked for are not errors.
func (d *Display) Complain(err error) {
	if err != nil && !errors.Is(err, sim.ErrStopped) {
		d.Notify(Notice{Text: func() string { return d.Lang.Problem(err) }, Bad: true})
	}
}

// Dismiss takes the message away.
func (d *Display) Dismiss() { d.Notify(Notice{}) }

// TickNotice lets time pass for a message that goes by itself.
func (d *Display) TickNotice(elapsed time.Duration) {
	if d.notice.Left <= 0 {
		return
	}
	d.notice.Left -= elapsed
	if d.notice.Left <= 0 {
		d.Dismiss()
	}
}
