package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// progress is the headline numbers, over a chart of the run so far.
type progress struct {
	*Set
	probe scene.Point
}

// roughly returns the sign that goes before the numbers of an estimated fit.
func roughly(fit sim.Fit) string {
	if fit.Estimated {
		return "≈"
	}
	return ""
}

func mistakesText(fit sim.Fit) string { return roughly(fit) + locale.Count(fit.Mistakes) }

// Stats returns the headline numbers: how well the model does.
func (s *Set) Stats(m lab.Moment) []plot.Stat {
	if onGates(m) {
		return s.gateStats(m)
	}
	train, test := m.Metrics().Train, m.Metrics().Test
	loss := plot.Stat{Value: roughly(train) + locale.Digits(train.Loss, 3), Label: s.T("stat.loss")}
	accuracy := plot.Stat{Value: roughly(train) + locale.Percent(train.Accuracy()), Label: s.T("stat.accuracy")}
	onTest := plot.Stat{Value: roughly(test) + locale.Percent(test.Accuracy()), Label: s.T("stat.test-accuracy")}
	var stats []plot.Stat
	switch {
	case train.Points == 0:
		return []plot.Stat{{Value: locale.Missing, Label: loss.Label}}
	case m.Points().Regression():
		stats = []plot.Stat{loss}
		onTest = plot.Stat{Value: roughly(test) + locale.Digits(test.Loss, 3), Label: s.T("stat.test-loss")}
	case m.Network() != nil:
		stats = []plot.Stat{loss, accuracy}
	default:
		stats = []plot.Stat{{Value: mistakesText(train), Label: s.T("stat.mistakes", "n", train.Mistakes, "total", locale.Count(train.Points))}, accuracy}
		if test.Points == 0 {
			stats = append(stats, loss)
		}
	}
	if test.Points > 0 {
		stats = append(stats, onTest)
	}
	return stats
}

func (f *progress) Draw(c *ui.Column, m lab.Moment) {
	n := m.Counts()
	f.Pen().Stats(c.Next(plot.StatsHeight), f.Stats(m)...)
	c.Aside(f.T("stat.counts", "updates", locale.Count(n.Updates), "visits", locale.Count(n.Visits), "epochs", locale.Count(n.Epochs)))

	metrics := []string{"mistakes", "loss"}
	switch {
	case m.Points().Regression():
		metrics = []string{"loss"}
	case m.Model().Network:
		metrics = []string{"loss", "accuracy"}
	}
	metric := metrics[max(0, slices.Index(metrics, f.Metric))]
	r := c.Rest(150)
	var switcher scene.Rect
	choice := f.Choice("metric", metric, func(metric string) { f.Metric = metric }, metrics...)
	if len(metrics) > 1 && !m.Hides("tools") {
		row := r.CutBottom(c.Size())
		switcher = row.CutRight(min(row.W, choice.Width(12)))
		r.CutBottom(ui.Gap / 2)
	} else if len(metrics) > 1 {
		c.Text(r.CutTop(20), f.T("label.metric."+metric), scene.Strong, c.Theme.Muted, scene.Center)
	}
	f.addSurface(f.Pen().Chart(r, f.chart(m, metric)), m, metric)
	if !switcher.Empty() {
		c.Segments(switcher, choice)
	}
}

func (f *progress) addSurface(area scene.Rect, m lab.Moment, metric string) {
	f.UI.On(scene.Control{
		ID: f.ID("chart"), Role: scene.RoleSurface, Bounds: area, Cursor: scene.CursorPointer,
		Label: f.T("label.chart", "metric", f.T("label.metric."+metric)),
	}, func(action ui.Action) bool {
		switch action.Kind {
		case ui.Hover:
			f.probe = action.Pos
		case ui.Press:
			return !f.UI.Finger // a finger scrolls the panel, and seeks with a tap
		case ui.Drag, ui.Activate:
			m.Do.Seek(plot.StepAt(area, m.LastStep(), action.Pos.X))
		default:
			return false
		}
		return true
	})
}

func (f *progress) chart(m lab.Moment, metric string) plot.Chart {
	t := f.Theme()
	chart := plot.Chart{Now: m.Step(), Last: m.LastStep(), Format: func(x float64) string { return locale.Digits(x, 3) }}
	if f.UI.Hovered(f.ID("chart")) {
		chart.Probe = f.probe
	}
	value := func(fit *sim.Fit) float64 { return fit.Loss }
	switch metric {
	case "mistakes":
		chart.Whole = true
		value = func(fit *sim.Fit) float64 { return float64(fit.Mistakes) }
	case "accuracy":
		chart.Top, chart.Format = 1, locale.Percent
		value = (*sim.Fit).Accuracy
	}
	train := plot.Series{Label: f.T("label.metric." + metric), Color: t.Ink}
	test := plot.Series{Label: f.T("chart.test"), Color: t.Classes[2], Dash: 4}
	add := func(s *run.Sample) {
		chart.Steps = append(chart.Steps, s.Updates)
		train.Values = append(train.Values, value(&s.Train))
		test.Values = append(test.Values, value(&s.Test))
	}

	// Between the history's samples the curve also passes through the step on screen.
	history, now, placed := m.History(), m.Sample(), false
	stride := chart.Last / 600
	for i := range history {
		s := &history[i]
		if !placed && s.Updates >= chart.Now {
			add(&now)
			placed = true
		}
		if n := len(chart.Steps); n == 0 || s.Updates > chart.Steps[n-1]+stride {
			add(s)
		}
	}
	if !placed {
		add(&now)
	}
	chart.Series = []plot.Series{train}
	if m.Test().Len() > 0 {
		train.Label = f.T("chart.train")
		chart.Series = []plot.Series{train, test}
	}
	return chart
}
