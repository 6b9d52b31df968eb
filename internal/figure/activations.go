package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// activations is every activation function beside its slope.
type activations struct{ *Set }

func (f activations) Draw(c *ui.Column, m lab.Moment) {
	t, current := c.Theme, m.Network().Activation
	about := f.T("hint.activation." + current.String())
	r := widget.RestAbove(c, c.TextHeight(about, scene.Small, c.W)+c.Gap, 170)
	f.Pen().KeyRows(&r, []plot.Key{plot.Stroke("f(z)", t.Ink, 0), plot.Stroke(f.T("activations.slope"), t.Accent, 4)})
	r.CutTop(4)
	tile := widget.TileGrid(r, len(sim.Activations), 1.2, 6)
	for i, activation := range sim.Activations {
		id, box := f.ID("activations."+activation.String()), tile(i)
		label, hint := f.Words("activation." + activation.String())
		c.Tile(box, id, t.Card, activation == current)
		f.modelTile(m, scene.Control{ID: id, Role: scene.RoleChoice, Bounds: box, Label: label, Hint: hint, Checked: activation == current},
			func() { m.Do.Set("", "activation", activation.String()) })
		box = box.Inset(4, 4)
		c.Text(box.CutTop(18), label, scene.Small, t.Ink, scene.Center)
		f.Pen().Activation(box, activation)
	}
	c.Aside(about)
}
