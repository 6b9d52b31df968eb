package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// neuron is the classic picture of a linear model, with the point of the update going through it.
type neuron struct{ *Set }

func hasPlane(m lab.Moment) bool {
	_, ok := m.CurrentPlane()
	return ok
}

func (f neuron) Draw(c *ui.Column, m lab.Moment) {
	if m.Train().Len() == 0 {
		c.Aside(f.T("neuron.empty"))
		return
	}
	n := plot.NeuronOf(m.Updated())
	caption := f.T("neuron.caption")
	if (n.Moved || Notation(m).Curved) && m.Inputs().Mean != nil {
		caption = f.T("sentences", "first", caption, "second", f.T("proof.scaled"))
	}
	n.Summed = m.Phase.Index > 0
	n.Moved = n.Moved && !m.Phase.UnderWay()

	r := widget.RestAbove(c, c.TextHeight(caption, scene.Small, c.W)+c.Gap, plot.NeuronHeight)
	f.Pen().Neuron(r, n)
	c.Say(r, scene.RoleImage, f.describe(m, n))
	c.Aside(caption)
}

func (f neuron) describe(m lab.Moment, n plot.Neuron) string {
	text := f.Say(m, "neuron.takes", "x", locale.Vector(n.X), "w", locale.Vector(n.Before.W), "b", locale.Num(n.Before.B), "y", Notation(m).Label(n.Y))
	if n.Summed {
		text = f.T("sentences", "first", text, "second", f.T("neuron.gives", "sum", locale.Num(n.Score), "output", n.Output(n.Score)))
	}
	if n.Moved {
		text = f.T("sentences", "first", text, "second", f.Say(m, "neuron.learns", "w", locale.Vector(n.After.W), "b", locale.Num(n.After.B)))
	}
	return text
}
