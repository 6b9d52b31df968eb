package widget

import (
	"errors"
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Notice is a message that takes a little room on the page, and covers nothing. Its parts are functions so
// that it follows a change of language. The zero value is no message.
type Notice struct {
	Text    func() string
	Actions func() []ui.Button // optional
	Bad     bool
	Left    time.Duration // until it goes by itself; 0 stays until the user moves on

	serial int
}

// Notice returns the message on show.
func (d *Display) Notice() Notice { return d.notice }

// Notify replaces the message on show.
func (d *Display) Notify(n Notice) {
	n.serial = d.notice.serial + 1
	d.notice = n
	d.UI.Invalidate()
}

// Tell shows a message for a few seconds.
func (d *Display) Tell(key string, args ...any) {
	d.Notify(Notice{Text: func() string { return d.T(key, args...) }, Left: 6 * time.Second})
}

// Complain shows an error until the user moves on. Nil and a stop that was asked for are not errors.
// One that can be retried gets a button for that.
func (d *Display) Complain(err error) {
	if err == nil || errors.Is(err, sim.ErrStopped) {
		return
	}
	n := Notice{Text: func() string { return d.Lang.Problem(err) }, Bad: true}
	if failed, ok := errors.AsType[retryable](err); ok {
		retry := func() {
			d.Dismiss()
			failed.Retry()
		}
		n.Actions = func() []ui.Button { return []ui.Button{{ID: "try-again", Label: d.T("label.try-again"), Do: retry}} }
	}
	d.Notify(n)
}

type retryable interface {
	error
	Retry()
}

// Dismiss takes the message away.
func (d *Display) Dismiss() { d.Notify(Notice{}) }

// Is reports whether two notices come from one call of Notify.
func (n Notice) Is(other Notice) bool { return n.serial == other.serial }

// DrawNotice draws the message at the foot of room, and takes away what it needs. While a sheet is
// open the message is there instead.
func (k *Kit) DrawNotice(room *scene.Rect) {
	if k.sheet == nil {
		k.UI.Notice(room, k.Margin(), k.noticeContent())
	}
}

// noticeContent returns what lays the message out, or nil if there is none.
func (k *Kit) noticeContent() func(c *ui.Column) {
	n := k.notice
	if n.Text == nil {
		return nil
	}
	var actions []ui.Button
	if n.Actions != nil {
		actions = n.Actions()
	}
	ink, wash, border := k.Theme().Ink, k.Theme().AccentWash, k.Theme().Accent
	if n.Bad {
		ink = k.Theme().Mistake
		wash = k.Theme().MistakeWash
		border = k.Theme().Mistake
	}
	return func(c *ui.Column) {
		c.Inset(wash, border, ui.Rounded, scene.Pt(ui.Gutter, 6), func(c *ui.Column) {
			row := scene.R(c.X, c.Y, c.W+ui.Gap, c.Size())
			dismiss, beside := row.CutRight(c.Size()), scene.Rect{}
			if width := c.ButtonsWidth(actions...); width <= c.W/3 {
				beside = row.CutRight(width)
			}
			height := c.TextHeight(n.Text(), scene.Body, row.W)
			row.Y += max(0, row.H-height) / 2
			c.Paragraph(row, n.Text(), scene.Body, ink, scene.Left)
			c.Next(max(height, row.H))
			if beside.Empty() {
				c.Buttons(actions...)
			} else {
				c.ButtonsFromRight(&beside, 0, actions...)
			}
			c.Button(dismiss, k.IconButton("dismiss", ui.IconClose, ui.Quiet, k.Dismiss))
		})
	}
}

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
