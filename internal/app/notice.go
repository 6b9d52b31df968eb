package app

import (
	"errors"
	"slices"
	"time"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// notice is a message over the page that does not get in the way of it. Its parts are functions so
// that it follows a change of language.
type notice struct {
	text    func() string
	actions func() []ui.Button // optional
	bad     bool
	left    time.Duration // until it goes by itself; 0 stays until it is dismissed
}

// tell shows a message for a few seconds.
func (a *App) tell(key string, args ...any) {
	a.notice = notice{text: func() string { return a.t(key, args...) }, left: 6 * time.Second}
	a.ui.Invalidate()
}

// complain shows an error until it is dismissed. Nil and a stop that was asked for are not errors.
func (a *App) complain(err error) {
	if err != nil && !errors.Is(err, sim.ErrStopped) {
		a.notice = notice{text: func() string { return a.lang.Problem(err) }, bad: true}
		a.ui.Invalidate()
	}
}

func (a *App) dismiss() { a.notice = notice{} }

func (a *App) tickNotice(elapsed time.Duration) {
	if a.notice.left > 0 {
		if a.notice.left -= elapsed; a.notice.left <= 0 {
			a.dismiss()
			a.ui.Invalidate()
		}
	}
}

func (a *App) drawNotice() {
	n := a.notice
	if n.text == nil || a.jobs.long() != nil {
		return
	}
	a.banner(func(c *ui.Column) {
		row, ink := scene.R(c.X, c.Y, c.W+ui.Gap, c.Size()), c.Theme.Ink
		if n.bad {
			ink = c.Theme.Mistake
		}
		dismiss := row.CutRight(c.Size())
		height := c.TextHeight(n.text(), scene.Body, row.W)
		row.Y += max(0, row.H-height) / 2
		c.Paragraph(row, n.text(), scene.Body, ink, scene.Left)
		c.Next(max(height, row.H))
		if n.actions != nil {
			c.Buttons(n.actions()...)
		}
		c.Button(dismiss, a.iconButton("dismiss", ui.IconClose, ui.Quiet, a.dismiss))
	})
}

// banner draws a raised box under the header. Clicks on it do not reach what it covers.
func (a *App) banner(content func(c *ui.Column)) {
	u := a.ui
	width := min(460, u.Width-2*ui.Gap)
	c := u.Column(scene.R((u.Width-width)/2, min(headerHeight+ui.Gap, u.Height/8), width, 0))
	shield := len(u.Controls)
	u.On(scene.Control{ID: "banner", Role: scene.RoleScroll}, nil)
	c.Inset(u.Theme.Card, u.Theme.Outline, ui.Rounded, scene.Pt(ui.Padding, ui.Gap), content)
	u.Controls[shield].Bounds = scene.R(c.X, c.Y-c.Gap-c.Used(), c.W, c.Used())
}

// announcement returns what a screen reader should say. It holds still while updates race by.
func (a *App) announcement() string {
	switch {
	case a.notice.text != nil && (a.notice.bad || a.notice.left > 0):
		return scene.Plain(a.notice.text())
	case !isLab(a.screenName()):
		return a.ui.Announce
	case a.playback.playing && a.speed() != explainSpeed:
		return a.t("say.playing")
	}
	fit := a.run.Metrics().Train
	text := a.t("say.step", "step", locale.Count(a.run.Step()), "mistakes", locale.Count(fit.Mistakes), "loss", locale.Num(fit.Loss))
	if a.run.Points().Regression() {
		text = a.t("say.regression", "step", locale.Count(a.run.Step()), "loss", locale.Num(fit.Loss))
	}
	if a.run.Ended() || a.playback.eager && !a.playback.playing {
		text += " " + scene.Plain(a.verdict().text)
	}
	return text
}

// drawLongWork shows how far a long task has got, with a way to stop it.
func (a *App) drawLongWork() {
	j := a.jobs.long()
	if j == nil {
		return
	}
	a.banner(func(c *ui.Column) {
		row := c.Row()
		c.ButtonsFromRight(&row, ui.Gap, a.button("stop", func() {
			if slices.Contains(a.jobs.errands, j) {
				j.cancel()
				return
			}
			a.pause()
			a.stopTasks()
		}))
		c.Label(row, a.t(j.label, "done", locale.Percent(j.progress)), scene.Body, c.Theme.Ink, scene.Left)
		c.Bar(c.Next(4), j.progress, c.Theme.Accent)
	})
}

func (a *App) copyText(text, confirmation string) {
	a.tell(confirmation) // first, so that a failure replaces it
	a.host.Copy(text)
}
