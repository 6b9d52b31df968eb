package figure

import (
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// shapes counts each layer's parameters, and gives the shapes of its matrices in backpropagation.
type shapes struct{ *Set }

func (f shapes) Draw(c *ui.Column, m lab.Moment) {
	net, batch := m.Network(), min(m.Settings().Batch(), m.Train().Len())
	counts := [][]string{{"", "W", "b", f.T("shapes.parameters")}}
	passes := [][]string{{"", "X", "δ", "∂E/∂W", "∂E/∂b"}}
	for l := range net.Layers() {
		inputs, units := net.Sizes()[l], net.Sizes()[l+1]
		name := f.layerName(net, l)
		weights, biases := shape(inputs, units), strconv.Itoa(units)
		count := locale.Count((inputs + 1) * units)
		if net.Has(sim.Param{Layer: l, From: sim.Gamma}) {
			count += " + " + strconv.Itoa(2*units) + " (γ, β)"
		}
		counts = append(counts, []string{name, weights, biases, count})
		passes = append(passes, []string{name, shape(batch, inputs), shape(batch, units), weights, biases})
	}
	f.addGrid(c, append(counts, []string{f.T("shapes.total"), "", "", scene.ToneStrong.Mark(locale.Count(net.Count()))}))
	f.addGrid(c, passes)
	c.Aside(f.T("shapes.about", "batch", locale.Count(batch)))
}

func (s *Set) layerName(net *sim.Network, layer int) string {
	return plot.LayerName(s.Lang, layer, net.Layers())
}

func shape(rows, columns int) string { return strconv.Itoa(rows) + "×" + strconv.Itoa(columns) }
