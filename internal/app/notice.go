package app

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

// noticed is a message, and where the user was when it came.
type noticed struct {
	notice widget.Notice
	place  lab.Place
}

// followNotice takes an error away once the user has moved on to another screen or changed the run.
func (a *App) followNotice(m lab.Moment) {
	n, then := a.Notice(), a.noticed.place
	switch {
	case !n.Bad:
	case !n.Is(a.noticed.notice) || a.Lab.Opening():
		a.noticed = noticed{n, m.Place()}
	case m.Screen() != then.Screen || !m.Script().Equal(then.Script):
		a.Dismiss()
	}
}

// banner draws a raised box under the header. Clicks on it do not reach what it covers.
func (a *App) banner(content func(c *ui.Column)) {
	u := a.UI
	width := min(460, u.Width-2*ui.Gap)
	c := u.Column(scene.R((u.Width-width)/2, min(headerHeight+ui.Gap, u.Height/8), width, 0))
	shield := len(u.Controls)
	u.On(scene.Control{ID: "banner", Role: scene.RoleScroll}, nil)
	c.Inset(u.Theme.Card, u.Theme.Outline, ui.Rounded, scene.Pt(ui.Padding, ui.Gap), content)
	u.Controls[shield].Bounds = scene.R(c.X, c.Y-c.Gap-c.Used(), c.W, c.Used())
}

// announcement returns what a screen reader should say. It holds still while updates race by.
func (a *App) announcement(m lab.Moment) string {
	switch {
	case a.Notice().Text != nil && (a.Notice().Bad || a.Notice().Left > 0):
		return scene.Plain(a.Notice().Text())
	case !lab.IsFree(m.Screen()):
		return a.UI.Announce
	case m.Playing && m.Speed != lab.Explain:
		return a.T("say.playing")
	case m.Points().IsPictures():
		return a.T("say.pictures", "step", locale.Count(m.Step()), "verdict", scene.Plain(a.Verdict(m).Text))
	}
	fit := m.Metrics().Train
	text := a.T("say.step", "step", locale.Count(m.Step()), "mistakes", locale.Count(fit.Mistakes), "loss", locale.Num(fit.Loss))
	if m.Points().Regression() {
		text = a.T("say.regression", "step", locale.Count(m.Step()), "loss", locale.Num(fit.Loss))
	}
	if a.Lab.Finished() {
		text += " " + scene.Plain(a.Verdict(m).Text)
	}
	return text
}

// drawLongWork shows how far a long task has got, with a way to stop it.
func (a *App) drawLongWork() {
	j, isTask := a.Work.Long()
	if j == nil {
		return
	}
	label := j.Label
	if dataset.FetchingDigits() {
		label = "work.digits"
	}
	a.banner(func(c *ui.Column) {
		row := c.Row()
		c.ButtonsFromRight(&row, ui.Gap, a.Button("stop", func() {
			if !isTask {
				j.Cancel()
				return
			}
			a.Lab.Pause()
			a.Work.StopTasks()
		}))
		c.Label(row, a.T(label, "done", locale.Percent(j.Progress)), scene.Body, c.Theme.Ink, scene.Left)
		c.Bar(c.Next(4), j.Progress, c.Theme.Accent)
	})
}
