package app

import (
	"math"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (a *App) drawNotice() {
	n := a.Notice()
	if long, _ := a.Work.Long(); n.Text == nil || long != nil {
		return
	}
	var actions []ui.Button
	if n.Actions != nil {
		actions = n.Actions()
	}
	top := a.bannerTop()
	if n.Aside {
		top = a.UI.Height - a.transportHeight() - ui.Gutter - a.noticeHeight
	}
	height := a.banner(top, func(c *ui.Column) {
		row, ink := scene.R(c.X, c.Y, c.W+ui.Gap, c.Size()), c.Theme.Ink
		if n.Bad {
			ink = c.Theme.Mistake
		}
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
		c.Button(dismiss, a.IconButton("dismiss", ui.IconClose, ui.Quiet, a.Dismiss))
	})
	if n.Aside && height != a.noticeHeight {
		a.noticeHeight = height
		a.UI.Invalidate()
	}
}

func (a *App) bannerTop() float64 { return min(headerHeight+ui.Gap, a.UI.Height/8) }

// banner draws a raised box, and returns its height. Clicks on it do not reach what it covers.
func (a *App) banner(top float64, content func(c *ui.Column)) float64 {
	u := a.UI
	width := min(460, u.Width-2*ui.Gap)
	c := u.Column(scene.R((u.Width-width)/2, top, width, 0))
	shield := len(u.Controls)
	u.On(scene.Control{ID: "banner", Role: scene.RoleScroll}, nil)
	c.Inset(u.Theme.Card, u.Theme.Outline, ui.Rounded, scene.Pt(ui.Padding, ui.Gap), content)
	u.Controls[shield].Bounds = scene.R(c.X, c.Y-c.Gap-c.Used(), c.W, c.Used())
	return math.Round(c.Used())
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
	a.banner(a.bannerTop(), func(c *ui.Column) {
		row := c.Row()
		c.ButtonsFromRight(&row, ui.Gap, a.Button("stop", func() {
			if !isTask {
				j.Cancel()
				return
			}
			a.Lab.Pause()
			a.Work.StopTasks()
		}))
		c.Label(row, a.T(j.Label, "done", locale.Percent(j.Progress)), scene.Body, c.Theme.Ink, scene.Left)
		c.Bar(c.Next(4), j.Progress, c.Theme.Accent)
	})
}
