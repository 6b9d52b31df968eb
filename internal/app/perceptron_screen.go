package app

import (
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func (a *App) perceptronScreen() screen {
	return screen{name: perceptronScreen, page: func() page {
		return page{
			stage: func(r scene.Rect) { a.drawPlane(r, true) },
			story: func(c *ui.Column) {
				a.updateCard(c)
				a.inspector(c, "progress", "table", "gram", "losses", "weight-space", "proof")
			},
			setup: func(c *ui.Column) {
				a.toolsCard(c)
				a.dataCard(c, "blobs", "textbook", "overlap", "xor", "circle", "outlier")
				c.Card(a.drawLearnerCard)
				c.Card(a.drawOverlayCard)
			},
			timeline: true, verdict: true,
		}
	}}
}

func (a *App) perceptronFigures() []figure {
	notNetwork := func(s run.Settings) bool { return !s.Model().Network }
	return []figure{
		{"update", notNetwork, a.drawLinearUpdate},
		{"gram", func(s run.Settings) bool { return s.Model().DualForm }, a.drawGram},
		{"losses", func(s run.Settings) bool { return s.Model().Linear }, a.drawLosses},
		{"weight-space", func(s run.Settings) bool { return s.Model().Linear }, a.drawWeightSpace},
		{"proof", func(s run.Settings) bool { return s.Model().Linear }, a.drawProof},
	}
}

var (
	rateStops  = []float64{0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.5, 1, 2, 3, 10}
	powerStops = []float64{0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100}
)

func (a *App) modelChoice() ui.Choice {
	choice := a.settingChoice("model", run.Perceptron, run.Dual, run.Pocket, run.Averaged, run.Kernel, run.Logistic, run.SVM)
	choice.Set = func(model string) {
		// These make the same updates, so the step is kept for comparing them.
		twins := []string{run.Perceptron, run.Dual, run.Pocket, run.Averaged}
		if slices.Contains(twins, model) && slices.Contains(twins, a.run.Settings().Model().Name) {
			a.retell("", "model", model)
		} else {
			a.set("", "model", model)
		}
		if model == run.Dual {
			a.setView("figure", "gram")
		}
	}
	return choice
}

// retell changes a setting as if it had been so from the start, and returns to the same step.
func (a *App) retell(gesture, name, value string) {
	a.change(gesture, func(m moment) (moment, error) { return m.with(name, value) })
}

// setRate changes η. A perceptron's run is retold with it, which shows that η only rescales; once
// the user has edited the run on its way, or for any other model, it applies from here on.
func (a *App) setRate(gesture string, rate float64) {
	a.change(gesture, func(m moment) (moment, error) {
		editedOnTheWay := slices.ContainsFunc(m.script.Edits(), func(e run.Edit) bool { return e.Step > 0 || e.Kind >= run.SetsWeight })
		if !editedOnTheWay && (m.step == 0 || m.script.Settings().Model().Perceptron) {
			return m.with("rate", settingText(rate))
		}
		m.script = m.script.Edit(m.step, run.SetRate(rate))
		return m, nil
	})
}

func (a *App) drawLearnerCard(c *ui.Column) {
	settings := a.run.Settings()
	c.Heading(a.t("label.model"))
	c.Select(c.Row(), a.modelChoice())
	switch settings.Model().Name {
	case run.SVM:
		a.drawMarginControls(c)
	case run.Kernel:
		c.Segments(c.Row(), a.settingChoice("kernel"))
		if settings.Get("kernel") == "rbf" {
			a.settingDial(c, "gamma", powerStops)
		} else {
			a.settingDial(c, "degree", []float64{1, 2, 3, 4, 5, 6})
		}
	}
	if settings.Model().Name != run.SVM {
		a.dial(c, "rate", settings.Float("rate"), rateStops, a.setRate)
		c.SelectRow(a.settingChoice("order"))
	}
	if a.lineIsEditable() {
		a.drawLineFields(c)
	}
	c.SwitchRow(a.settingSwitch("scale", "standard", run.None))
}

// drawLineFields adds fields for the plotted weights and the bias.
func (a *App) drawLineFields(c *ui.Column) {
	plane, _ := a.run.CurrentPlane()
	features := slices.DeleteFunc([]int{a.axes()[0], a.axes()[1]}, func(j int) bool { return j >= len(plane.W) })
	names := c.Next(16)
	c.Y -= c.Gap - 2
	row := c.Row()
	add := func(column int, id, name string, value float64, set func(float64)) {
		field := a.numberField(id, name, value, set)
		field.Hint = a.t("hint.line")
		cell := row.Column(column, len(features)+1, 6)
		for digits := 5; digits > 1 && scene.Body.Measure(field.Text) > cell.W-2*ui.Gap; digits-- {
			field.Text = locale.Digits(value, digits)
		}
		c.Text(names.Column(column, len(features)+1, 6).Inset(2, 0), name, scene.Small, c.Theme.Muted, scene.Left)
		c.Field(cell, field)
	}
	for column, j := range features {
		add(column, "w"+strconv.Itoa(j+1), "w"+locale.Subscript(j+1), plane.W[j], func(value float64) {
			w := slices.Clone(plane.W)
			w[j] = value
			a.edit("", run.SetLine(w, plane.B))
		})
	}
	add(len(features), "b", "b", plane.B, func(value float64) { a.edit("", run.SetLine(plane.W, value)) })
}

// drawMarginControls adds the choice between the hard margin and a soft one.
func (a *App) drawMarginControls(c *ui.Column) {
	settings := a.run.Settings()
	c.SwitchRow(a.toggle("soft", settings.Given("c"), func(on bool) { a.retell("", "c", map[bool]string{true: "1"}[on]) }))
	if settings.Given("c") {
		a.dial(c, "c", settings.Float("c"), powerStops, func(gesture string, value float64) { a.retell(gesture, "c", settingText(value)) })
	}
}

func (a *App) drawOverlayCard(c *ui.Column) {
	model := a.run.Settings().Model().Name
	c.Heading(a.t("label.show"))
	overlays := []string{"weights", "previous", "distances", "hulls", "fan", run.Logistic, run.SVM}
	switch model {
	case run.Kernel:
		overlays = []string{"hard", "hulls", run.Logistic, run.SVM}
	case run.SVM:
		overlays = []string{"weights", "distances", "hulls", "fan", run.Logistic}
	}
	for _, overlay := range overlays {
		c.SwitchRow(a.overlaySwitch(overlay))
	}
	c.Y += c.Gap - 2
	if model != run.SVM && a.shows(run.SVM) {
		if proof := a.separation(); proof != nil && a.comparedSVM() == nil && !proof.Separable && !a.run.Settings().Given("c") {
			c.Aside(a.t("verdict.no-margin"))
		}
		a.drawMarginControls(c)
	}
}
