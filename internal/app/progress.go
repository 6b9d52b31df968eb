package app

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// chartState is what the progress chart remembers.
type chartState struct {
	metric string
	probe  scene.Point
}

func (a *App) stats() []plot.Stat {
	s := a.shown()
	m := s.Metrics()
	about := ""
	if m.Train.Estimated {
		about = "≈"
	}
	loss := plot.Stat{Value: about + locale.Digits(m.Train.Loss, 3), Label: a.t("stat.loss")}
	accuracy := plot.Stat{Value: about + locale.Percent(m.Train.Accuracy()), Label: a.t("stat.accuracy")}
	testLoss := plot.Stat{Value: locale.Digits(m.Test.Loss, 3), Label: a.t("stat.test-loss")}
	testAccuracy := plot.Stat{Value: locale.Percent(m.Test.Accuracy()), Label: a.t("stat.test-accuracy")}
	var stats []plot.Stat
	switch {
	case m.Train.Points == 0:
		return []plot.Stat{{Value: locale.Missing, Label: loss.Label}}
	case s.Points().Regression():
		stats, testAccuracy = []plot.Stat{loss}, testLoss
	case s.Network() != nil:
		stats = []plot.Stat{loss, accuracy}
	default:
		mistakes := plot.Stat{Value: about + locale.Count(m.Train.Mistakes), Label: a.t("stat.mistakes", "n", m.Train.Mistakes, "total", locale.Count(m.Train.Points))}
		if stats = []plot.Stat{mistakes, accuracy}; m.Test.Points == 0 {
			stats = append(stats, loss)
		}
	}
	if m.Test.Points > 0 {
		stats = append(stats, testAccuracy)
	}
	return stats
}

// counts says how long training has taken, in its three different measures.
func (a *App) counts() string {
	n := a.run.Counts()
	return a.t("stat.counts", "updates", locale.Count(n.Updates), "visits", locale.Count(n.Visits), "epochs", locale.Count(n.Epochs))
}

func (a *App) drawProgressFigure(c *ui.Column) {
	a.pen().Stats(c.Next(plot.StatsHeight), a.stats()...)
	c.Aside(a.counts())
	metrics := []string{"mistakes", "loss"}
	switch {
	case a.run.Points().Regression():
		metrics = []string{"loss"}
	case a.run.Settings().Model().Network:
		metrics = []string{"loss", "accuracy"}
	}
	metric := metrics[max(0, slices.Index(metrics, a.chart.metric))]
	r := c.Rest(150)
	var switcher scene.Rect
	choice := a.choice("metric", metric, func(m string) { a.chart.metric = m }, metrics...)
	if len(metrics) > 1 && !a.hides("tools") {
		row := r.CutBottom(c.Size())
		switcher = row.CutRight(min(row.W, choice.Width(12)))
		r.CutBottom(ui.Gap / 2)
	} else if len(metrics) > 1 {
		c.Text(r.CutTop(20), a.t("label.metric."+metric), scene.Strong, c.Theme.Muted, scene.Center)
	}
	chart := a.historyChart(metric)
	area := a.pen().Chart(r, chart)
	a.ui.On(scene.Control{
		ID: "chart", Role: scene.RoleSurface, Bounds: area, Cursor: scene.CursorPointer,
		Label: a.t("label.chart", "metric", a.t("label.metric."+metric)),
	}, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			a.chart.probe = action.Pos
		case ui.Press:
			return !a.ui.Finger // a finger scrolls the panel, and seeks with a tap
		case ui.Drag, ui.Activate:
			a.seek(plot.StepAt(area, chart.Last, action.Pos.X))
		default:
			return false
		}
		return true
	})
	if !switcher.Empty() {
		c.Segments(switcher, choice)
	}
}

func (a *App) historyChart(metric string) plot.Chart {
	t := a.theme()
	chart := plot.Chart{Now: a.run.Step(), Last: a.lastStep(), Format: func(x float64) string { return locale.Digits(x, 3) }}
	if a.ui.Hovered("chart") {
		chart.Probe = a.chart.probe
	}
	value := func(fit sim.Fit) float64 { return fit.Loss }
	switch metric {
	case "mistakes":
		chart.Whole, value = true, func(fit sim.Fit) float64 { return float64(fit.Mistakes) }
	case "accuracy":
		chart.Top, chart.Format, value = 1, locale.Percent, func(fit sim.Fit) float64 { return fit.Accuracy() }
	}
	train := plot.Series{Label: a.t("label.metric." + metric), Color: t.Ink}
	test := plot.Series{Label: a.t("chart.test"), Color: t.Classes[2], Dash: 4}
	add := func(s run.Sample) {
		chart.Steps = append(chart.Steps, s.Updates)
		train.Values, test.Values = append(train.Values, value(s.Train)), append(test.Values, value(s.Test))
	}
	// Between the history's samples the curve also passes through the step on screen.
	history, placed := a.run.History(), false
	stride := chart.Last / 600
	for i := range history {
		s := &history[i]
		if !placed && s.Updates >= chart.Now {
			add(a.run.Sample())
			placed = true
		}
		if n := len(chart.Steps); n == 0 || s.Updates > chart.Steps[n-1]+stride {
			add(*s)
		}
	}
	if !placed {
		add(a.run.Sample())
	}
	if chart.Series = []plot.Series{train}; a.run.Test().Len() > 0 {
		train.Label = a.t("chart.train")
		chart.Series = []plot.Series{train, test}
	}
	return chart
}
