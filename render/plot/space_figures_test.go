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

func lifted(risen float64) func(plot.Pen, *run.Run) {
	return func(p plot.Pen, r *run.Run) {
		turn := plot.Turn{Around: r.Settings().Float("turn"), Tilt: r.Settings().Float("tilt")}
		space := must(plot.SampleLifted(r.State, r.SomePoints(200), 4, nil))
		p.Lifted(p.Bounds(), space, plot.LiftedStyle{Turn: turn, Risen: risen, Wrong: must(r.Mistakes(nil)), Used: r.LastPoints()})
	}
}

func best(p plot.Pen, r *run.Run) {
	figure := newPlane(p, r.State, firstTwo, plot.BestWindow)
	figure.Best = must(plot.SampleBest(r.State, must(r.Spread(nil)), 0, r.SomePoints(200), nil))
	p.Sides(figure.View, figure.Best, 0)
	if r.SVM() != nil {
		figure.Margin(r.SVM())
		figure.Drops(must(r.Mistakes(nil)))
	}
	var dots plot.Dots
	dots.ArrangeBest(figure.Best, figure.View, 0, true)
	p.Dots(&dots)
	figure.Finish()
}
