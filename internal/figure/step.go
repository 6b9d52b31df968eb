package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// optimiserStep is what the optimiser made of the gradient, for the first weight of each layer.
type optimiserStep struct{ *Set }

func (f optimiserStep) Draw(c *ui.Column, m lab.Moment) {
	const leastColumn, names = 76, 90
	var trace *sim.Trace
	if !m.Racing || !lab.Skips(m.Speed) {
		trace = f.trace(m)
	}
	if trace == nil {
		c.Aside(f.T("step.none"))
		return
	}
	layers, fit := trace.Before.Layers(), max(2, int((c.W-names)/leastColumn))
	head := []string{""}
	var weights []sim.Param
	for l := range layers {
		if l < fit-1 || l == layers-1 {
			head = append(head, f.layerName(trace.Before, l))
			weights = append(weights, sim.Param{Layer: l})
		}
	}
	row := func(name string, tone scene.Tone, value func(sim.Param) float64) []string {
		cells := []string{name}
		for _, at := range weights {
			cells = append(cells, tone.Mark(locale.Digits(value(at), 3)))
		}
		return cells
	}
	rows, memory := [][]string{head, row(f.T("step.gradient"), scene.ToneStrong, trace.Gradient.At)}, &trace.MomentsAfter
	switch trace.Optimiser {
	case sim.Momentum:
		rows = append(rows, row("v", scene.ToneNone, memory.First.At))
	case sim.Adam:
		mHat := func(at sim.Param) float64 { m, _ := memory.Unbiased(at); return m }
		vHat := func(at sim.Param) float64 { _, v := memory.Unbiased(at); return v }
		rows = append(rows, row("m", scene.ToneNone, memory.First.At), row("v", scene.ToneNone, memory.Second.At),
			row("m̂", scene.ToneStrong, mHat), row("v̂", scene.ToneNone, vHat))
	}
	f.addGrid(c, append(rows, row(f.T("step.change"), scene.ToneAccent, trace.Change)))
}
