package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// gradients is the size of each layer's gradient, and its dead units.
type gradients struct {
	*Set
	health work.Lazy[*run.State, []sim.LayerHealth]
}

func (f *gradients) Draw(c *ui.Column, m lab.Moment) {
	s := m.State
	health, _ := f.health.Get(f.Work, s, func(pace sim.Pace) ([]sim.LayerHealth, error) { return s.Network().Health(s.Train(), pace) })
	c.Aside(f.T("gradients.about"))
	if len(health) == 0 {
		return
	}
	dead := 0
	for _, layer := range health {
		dead += plot.DeadUnits(layer)
	}
	note := f.T("gradients.alive")
	if dead > 0 {
		note = f.T("gradients.dead", "n", dead)
	}
	if share := health[0].Gradient / health[len(health)-1].Gradient; share < 0.01 {
		note = f.T("gradients.vanishing", "share", locale.Digits(share, 2), "dead", note)
	}
	if len(health) == 1 {
		note = f.T("hidden.none")
	}
	height := float64(len(health)) * plot.GradientRow
	r := widget.RestAbove(c, c.TextHeight(note, scene.Small, c.W)+c.Gap, height+20)
	r.H = min(r.H, 4*height)
	c.Y = r.Bottom() + c.Gap
	f.Pen().Gradients(r, health)
	c.Aside(note)
}
