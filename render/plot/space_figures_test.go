package plot_test

import (
	"perceptronlab/render/plot"
	"perceptronlab/sim/run"
)

func emptyBox(p plot.Pen, _ *run.Run) {
	view := someBox.In(p.Bounds().Inset(10, 10), plot.Turn{Around: 25, Tilt: 20})
	p.Floor(&view)
	p.AxisNames(&view, &plot.Labels{Within: p.Bounds()}, "x₁", "x₂", "height")
}
