package playground

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

var (
	batchStops   = []float64{2, 4, 5, 8, 10, 16, 20, 30, 32, 64, 100, 128, 256}
	testStops    = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}
	dropoutStops = []float64{0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}
	penaltyStops = []float64{0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10}
)

func (g *Playground) drawTrainingCard(c *ui.Column, m lab.Moment) {
	settings := m.Settings()
	heading := c.Row()
	c.ButtonsFromRight(&heading, 0, g.Button("new-start", g.Lab.NewStart))
	c.Say(c.Text(heading, g.T("network.training"), scene.Strong, c.Theme.Muted, scene.Left), scene.RoleHeading, g.T("network.training"))
	c.SelectRow(g.SettingChoice(m, "activation"))
	if m.Points().Regression() {
		c.SelectRow(g.SettingChoice(m, "loss", "squared"))
	} else {
		c.SelectRow(g.SettingChoice(m, "loss"))
	}
	c.Segments(c.Row(), g.SettingChoice(m, "optimizer"))
	g.Dial(c, "rate", settings.Float("rate"), rateStops, g.setRate)
	g.addBatchControls(c, m)
	if m.Points().Held == nil {
		g.settingDial(c, m, "test", testStops)
	}
	if m.Script().Suits("show", "test") {
		c.SwitchRow(g.overlaySwitch(m, "test"))
	}
	if !m.Points().Regression() && m.Script().Suits("show", "hard") {
		c.SwitchRow(g.overlaySwitch(m, "hard"))
	}
	c.Y += c.Gap - 2
}

func (g *Playground) addBatchControls(c *ui.Column, m lab.Moment) {
	batches := map[string]string{"stochastic": "1", "mini": "10", "full": "0"}
	descent := "mini"
	for name, size := range batches {
		if size == m.Settings().Get("batch") {
			descent = name
		}
	}
	descents := []string{"stochastic", "mini", "full"}
	if m.Settings().Normalised() {
		descents = descents[1:]
	}
	c.SelectRow(g.Choice("descent", descent, func(name string) { g.Lab.Set("", "batch", batches[name]) }, descents...))
	if descent == "mini" {
		g.settingDial(c, m, "batch", batchStops)
	}
}

func (g *Playground) drawFineTuningCard(c *ui.Column, m lab.Moment) {
	c.Heading(g.T("network.tuning"))
	g.penaltyDial(c, m, "l1", run.SetL1)
	g.penaltyDial(c, m, "l2", run.SetL2)
	if m.Script().Applies("dropout") {
		g.settingDial(c, m, "dropout", dropoutStops)
		g.addNormSwitch(c, m)
	}
	c.SelectRow(g.SettingChoice(m, "init"))
	c.SelectRow(g.SettingChoice(m, "order", "shuffled", "shuffled-once", "cyclic"))
	c.SwitchRow(g.settingSwitch(m, "biases", "trained", "frozen"))
	if !m.Points().IsPictures() || m.Settings().Given("scale") {
		c.SwitchRow(g.settingSwitch(m, "scale", "standard", run.None))
	}
	c.Y += c.Gap - 2
}

// addNormSwitch adds the switch for batch normalisation, which brings its own batch in place of one that it cannot take.
func (g *Playground) addNormSwitch(c *ui.Column, m lab.Moment) {
	settings := m.Settings()
	c.SwitchRow(g.Toggle("norm", settings.Normalised(), func(on bool) {
		switch {
		case !on:
			g.Lab.Set("", "norm", run.None)
		case run.CheckNormBatch(settings.Batch(), m.Train().Len()) != nil:
			g.Lab.Set("", "batch", "", "norm", run.NormBatch)
		default:
			g.Lab.Set("", "norm", run.NormBatch)
		}
	}))
	if settings.Normalised() {
		c.Aside(g.T("norm.batches"))
	}
}

// penaltyDial adds a dial for a penalty, which applies from this step on and keeps the weights.
func (g *Playground) penaltyDial(c *ui.Column, m lab.Moment, name string, edit func(float64) run.Edit) {
	g.Dial(c, name, m.Settings().Float(name), penaltyStops, func(gesture string, value float64) {
		if m.Step() == 0 && len(m.Script().Edits()) == 0 || m.Comparing() {
			g.Lab.Set(gesture, name, lab.SettingText(value))
		} else {
			g.Lab.Edit(gesture, edit(value))
		}
	})
}
