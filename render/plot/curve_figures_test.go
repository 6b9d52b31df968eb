package plot_test

import (
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

const ramps = "data=sine&points=60&hidden=8&activation=relu&optimizer=adam&batch=10&rate=0.03&step=2000"

func init() {
	goldens = append(goldens, []golden{
		{"curve-ramps", 420, 260, ramps, curveOverParts},
		{"curve-steps-dark", 420, 260, "data=sine&points=30&test=0.5&noise=0.3&hidden=32&optimizer=adam&batch=0&rate=0.03&step=1000&theme=dark", curveOverParts},
		{"curve-small", 240, 80, ramps, smallCurves},
		{"squeeze", 460, 240, "data=textbook&step=7", squeeze},
		{"squeeze-started-dark", 460, 240, `data=textbook&weights={"W":[[[-3],[1]]],"b":[[4]]}&step=9&theme=dark`, squeeze},
		{"squeeze-tight", 300, 200, "data=or&step=9", squeeze},
		{"squeeze-bare", 300, 110, "data=textbook&step=7", bareSqueeze},
	}...)
}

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
	room, argument := p.Bounds().Inset(4, 4), r.Argument(*must(r.Novikoff(nil)))
	p.SqueezeKey(&room, argument)
	p.Squeeze(room, argument)
}

func bareSqueeze(p plot.Pen, r *run.Run) {
	p.Squeeze(p.Bounds().Inset(4, 4), r.Argument(*must(r.Novikoff(nil))))
}

// miniature is drawn large, and so small that its points are left out.
func miniature(p plot.Pen, r *run.Run) {
	m := plot.NewMiniature(r.State, firstTwo)
	p.Miniature(scene.R(0, 0, 120, 120), m)
	p.Miniature(scene.R(130, 0, 50, 50), m)
}
