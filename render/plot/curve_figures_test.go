package plot_test

import (
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

const ramps = "data=sine&points=60&hidden=8&activation=relu&optimizer=adam&batch=10&rate=0.03&step=2000"

func curveOverParts(p plot.Pen, r *run.Run) {
	room := p.Bounds()
	view := plot.FitCurve(r.Points(), 0).In(room.CutTop(170))
	low, high := view.Corners()
	curve := must(r.Curve(low.X, high.X, 240, 0, nil))
	var dots plot.Dots
	dots.Arrange(r.State, view, firstTwo, 0, true)
	p.Within(view.Rect, func() {
		p.Dots(&dots)
		p.Graph(view, curve.X, curve.Y, p.Theme.Ink, 2.6, 0)
	})
	p.Parts(plot.PartsView(room, view, curve), curve, 2)
}

func smallCurves(p plot.Pen, r *run.Run) {
	p.Miniature(scene.R(0, 0, 80, 80), plot.NewMiniature(r.State, firstTwo))
	var maps plot.UnitMaps
	maps.Sample(r.State, firstTwo.Fit(r.Points()).In(scene.R(0, 0, 100, 100)), firstTwo, 1e6, 48, 1)
	p.UnitMap(scene.R(80, 0, 80, 80), 0, &maps, plot.Unit{Column: 1}, 1)
	p.UnitMap(scene.R(160, 0, 80, 80), 0, &maps, plot.Unit{Column: 2}, 1)
}

func squeeze(p plot.Pen, r *run.Run) {
	p.Squeeze(p.Bounds().Inset(4, 4), r.Argument(*must(r.Novikoff(nil))))
}
