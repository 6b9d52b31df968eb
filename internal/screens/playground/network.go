package playground

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/ui"
)

// Network is the screen for the multilayer perceptron.
type Network struct {
	*Playground
	screens.Plain
}

// Page returns the plot beside the diagram or, where the arithmetic is what is being read, the
// diagram beside that.
func (s *Network) Page(m lab.Moment) screens.Page {
	if m.Network() == nil { // a link to this screen is on its way here
		return screens.Page{Story: func(*ui.Column) {}}
	}
	p := screens.Page{
		Figures: withLifted(m, "plot", "network", "progress", "update", "hidden", "landscape", "compare"),
		Share:   0.36,
		Bar:     s.bar(m, s.SettingChoice(m, "activation"), s.rateChoice(m), s.SettingChoice(m, "optimizer")),
		Setup: func(c *ui.Column) {
			s.dataCard(c, m, "circle", "xor", "moons", "quadrants", "spiral", "bumps")
			c.Card(func(c *ui.Column) { s.drawTrainingCard(c, m) })
			c.Card(func(c *ui.Column) { s.drawFineTuningCard(c, m) })
		},
		Timeline: true,
	}
	if m.Points().IsCurve() {
		p.Share = 0.58
	}
	if m.Speed == lab.Explain || m.DataName() == "mazur" || m.Script().OwnPoints() != nil && m.Points().Len() == 1 {
		p.Figures = []string{"network", "update", "progress", "plot", "hidden"}
		p.Share = 0.5
	}
	return p
}
