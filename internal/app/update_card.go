package app

import (
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// updateHeading titles the card with the last update's number, and says where its point came from.
func (a *App) updateHeading(c *ui.Column) {
	if a.run.Step() == 0 {
		c.Heading(a.t("update.first"))
		return
	}
	room := c.Heading(a.t("timeline.at", "step", locale.Count(a.run.Step())))
	if points := a.run.LastPoints(); len(points) > 0 {
		text := a.t("update.point", "n", locale.Count(points[0]+1))
		if len(points) > 1 {
			text = a.t("update.batch", "n", locale.Count(len(points)))
		}
		c.Label(room, text, scene.Small, c.Theme.Muted, scene.Right)
	}
}

// drawPhases lays out the three parts of an update. The one being explained is lit, those still to
// come are blank, and clicking one stops there.
func (a *App) drawPhases(c *ui.Column, parts []plot.Phase) {
	t, made := c.Theme, a.run.Step() > 0
	current, _ := a.phase()
	font := scene.Reading
	if c.W < 330 {
		font = scene.Body
	}
	outer := *c
	c.X, c.W, c.Gap = c.X-6, c.W+12, 0
	for i, part := range parts {
		id, top, wash := "phase."+strconv.Itoa(i), c.Y, scene.Color{}
		if made && i == current {
			wash = t.AccentWash
		}
		text := strings.Join(part.Lines, "\n")
		c.Inset(c.Touched(id, wash), scene.Color{}, ui.Corner, scene.Pt(ui.Gap, 5), func(c *ui.Column) {
			c.Gap = 0
			c.Write(strconv.Itoa(i+1)+" · "+part.Title, scene.Small, t.Muted)
			if made && i > current {
				c.Text(scene.R(c.X, c.Y, c.W, font.LineHeight()), "…", font, t.Muted, scene.Left)
				c.Next(c.TextHeight(text, font, c.W))
			} else {
				c.Write(text, font, t.Ink)
			}
		})
		if made {
			bounds := scene.R(c.X, top, c.W, c.Y-top)
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: bounds, Label: part.Title, Checked: i == current}, func() { a.showPhase(i) })
		}
	}
	c.X, c.W, c.Gap = outer.X, outer.W, outer.Gap
	c.Y += c.Gap - 4
}

func (a *App) drawLinearUpdate(c *ui.Column) {
	settings := a.run.Settings()
	if settings.Model().Name == run.SVM {
		a.drawSVMCard(c)
		return
	}
	a.updateHeading(c)
	a.drawPhases(c, plot.LinearPhases(a.lang, a.run.State))
	if a.speed() == explainSpeed && settings.Model().Perceptron {
		a.drawPseudoCode(c, settings.Model().DualForm)
	}
	if u, made := a.run.LastUpdate(); made && !a.racing() && settings.Model().Perceptron && a.shown() == a.run.State && u.Y*u.ScoreAfter <= 0 {
		c.Aside(a.t("update.still-wrong", "value", locale.Num(u.Y*u.ScoreAfter)))
	} else if !made {
		c.Aside(a.t("update.conventions"))
	}
}

// drawPseudoCode writes the algorithm, with the line that is being explained lit.
func (a *App) drawPseudoCode(c *ui.Column, dual bool) {
	lines := []string{a.t("code.repeat"), a.t("code.pick"), a.t("code.if", "test", "y (w·x + b) ≤ 0"), "w ← w + η y x,  b ← b + η y"}
	if dual {
		lines[2], lines[3] = a.t("code.if", "test", "y f(x) ≤ 0"), "αᵢ ← αᵢ + η,  b ← b + η y"
	}
	current, _ := a.phase()
	c.Inset(c.Theme.Well, scene.Color{}, ui.Corner, scene.Pt(ui.Gap, 6), func(c *ui.Column) {
		c.Gap = 0
		for i, line := range lines {
			row := c.Next(20)
			if a.run.Step() > 0 && i == current+1 {
				c.Fill(row.Inset(-3, 0), 4, c.Theme.Card)
				line = scene.ToneAccent.Mark(line)
			}
			row.CutLeft([]float64{0, 16, 16, 32}[i])
			c.Label(row, line, scene.Small, c.Theme.Ink, scene.Left)
		}
	})
}

// drawSVMCard stands in for the update, which an SVM does not have: it is solved at once.
func (a *App) drawSVMCard(c *ui.Column) {
	c.Heading(a.t("svm.title"))
	if settings := a.run.Settings(); settings.Given("c") {
		c.Body(a.t("svm.soft", "c", locale.Num(settings.Float("c"))))
	} else {
		c.Body(a.t("svm.hard"))
	}
	if svm := a.run.SVM(); svm != nil && svm.Plane.Exists() {
		c.Write(a.t("svm.answer", "w", scene.ToneStrong.Mark(locale.Vector(svm.Plane.W)), "b", scene.ToneStrong.Mark(locale.Num(svm.Plane.B)),
			"margin", scene.ToneStrong.Mark(locale.Num(svm.Margin)), "n", locale.Count(len(svm.Support))), scene.Reading, c.Theme.Ink)
	}
	c.Aside(a.t("svm.no-steps"))
}
