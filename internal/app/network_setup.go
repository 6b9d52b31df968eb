package app

import (
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

var (
	batchStops   = []float64{2, 4, 5, 8, 10, 16, 20, 30, 32, 64, 100, 128, 256}
	testStops    = []float64{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9}
	penaltyStops = []float64{0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10}
)

func (a *App) drawTrainingCard(c *ui.Column) {
	settings := a.run.Settings()
	c.Heading(a.t("network.training"))
	c.SelectRow(a.settingChoice("activation"))
	if a.run.Points().Regression() {
		c.SelectRow(a.settingChoice("loss", "squared"))
	} else {
		c.SelectRow(a.settingChoice("loss"))
	}
	c.Segments(c.Row(), a.settingChoice("optimizer"))
	a.dial(c, "rate", settings.Float("rate"), rateStops, a.setRate)

	batches := map[string]string{"stochastic": "1", "mini": "10", "full": "0"}
	descent := "mini"
	for name, size := range batches {
		if size == settings.Get("batch") {
			descent = name
		}
	}
	c.SelectRow(a.choice("descent", descent, func(name string) { a.set("", "batch", batches[name]) }, "stochastic", "mini", "full"))
	if descent == "mini" {
		a.settingDial(c, "batch", batchStops)
	}
	a.settingDial(c, "test", testStops)
	if a.run.Test().Len() > 0 {
		c.SwitchRow(a.overlaySwitch("test"))
	}
	if !a.run.Points().Regression() {
		c.SwitchRow(a.overlaySwitch("hard"))
	}
	c.Y += c.Gap - 2
}

func (a *App) drawFineTuningCard(c *ui.Column) {
	c.Heading(a.t("network.tuning"))
	a.penaltyDial(c, "l1", run.SetL1)
	a.penaltyDial(c, "l2", run.SetL2)
	c.SelectRow(a.settingChoice("init"))
	c.SelectRow(a.settingChoice("order", "shuffled", "cyclic"))
	c.SwitchRow(a.settingSwitch("biases", "trained", "frozen"))
	c.SwitchRow(a.settingSwitch("scale", "standard", run.None))
	c.Y += c.Gap - 2
}

// penaltyDial adds a dial for a penalty, which applies from this step on and keeps the weights.
func (a *App) penaltyDial(c *ui.Column, name string, edit func(float64) run.Edit) {
	a.dial(c, name, a.run.Settings().Float(name), penaltyStops, func(gesture string, value float64) {
		if a.run.Step() == 0 && len(a.run.Script().Edits()) == 0 {
			a.set(gesture, name, settingText(value))
		} else {
			a.edit(gesture, edit(value))
		}
	})
}
