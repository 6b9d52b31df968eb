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
	penaltyStops = []float64{0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10}
)

func (s *Network) drawTrainingCard(c *ui.Column, m lab.Moment) {
	settings := m.Settings()
	heading := c.Row()
	c.ButtonsFromRight(&heading, 0, s.Button("new-start", s.Lab.NewStart))
	c.Say(c.Text(heading, s.T("network.training"), scene.Strong, c.Theme.Muted, scene.Left), scene.RoleHeading, s.T("network.training"))
	c.SelectRow(s.SettingChoice(m, "activation"))
	if m.Points().Regression() {
		c.SelectRow(s.SettingChoice(m, "loss", "squared"))
	} else {
		c.SelectRow(s.SettingChoice(m, "loss"))
	}
	c.Segments(c.Row(), s.SettingChoice(m, "optimizer"))
	s.Dial(c, "rate", settings.Float("rate"), rateStops, s.setRate)

	batches := map[string]string{"stochastic": "1", "mini": "10", "full": "0"}
	descent := "mini"
	for name, size := range batches {
		if size == settings.Get("batch") {
			descent = name
		}
	}
	c.SelectRow(s.Choice("descent", descent, func(name string) { s.Lab.Set("", "batch", batches[name]) }, "stochastic", "mini", "full"))
	if descent == "mini" {
		s.settingDial(c, m, "batch", batchStops)
	}
	s.settingDial(c, m, "test", testStops)
	if m.Test().Len() > 0 {
		c.SwitchRow(s.overlaySwitch(m, "test"))
	}
	if !m.Points().Regression() {
		c.SwitchRow(s.overlaySwitch(m, "hard"))
	}
	c.Y += c.Gap - 2
}

func (s *Network) drawFineTuningCard(c *ui.Column, m lab.Moment) {
	c.Heading(s.T("network.tuning"))
	s.penaltyDial(c, m, "l1", run.SetL1)
	s.penaltyDial(c, m, "l2", run.SetL2)
	c.SelectRow(s.SettingChoice(m, "init"))
	c.SelectRow(s.SettingChoice(m, "order", "shuffled", "cyclic"))
	c.SwitchRow(s.settingSwitch(m, "biases", "trained", "frozen"))
	c.SwitchRow(s.settingSwitch(m, "scale", "standard", run.None))
	c.Y += c.Gap - 2
}

// penaltyDial adds a dial for a penalty, which applies from this step on and keeps the weights.
func (s *Network) penaltyDial(c *ui.Column, m lab.Moment, name string, edit func(float64) run.Edit) {
	s.Dial(c, name, m.Settings().Float(name), penaltyStops, func(gesture string, value float64) {
		if m.Step() == 0 && len(m.Script().Edits()) == 0 {
			s.Lab.Set(gesture, name, lab.SettingText(value))
		} else {
			s.Lab.Edit(gesture, edit(value))
		}
	})
}
