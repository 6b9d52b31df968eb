package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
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

// Roughly returns the sign that goes before the numbers of an estimated fit.
func Roughly(fit sim.Fit) string {
	if fit.Estimated {
		return "≈"
	}
	return ""
}

func fitLossText(fit sim.Fit) string { return Roughly(fit) + locale.Num(fit.Loss) }

func mistakesText(fit sim.Fit) string { return Roughly(fit) + locale.Count(fit.Mistakes) }

// Stats returns the headline numbers: how well the model does.
func (s *Set) Stats(m lab.Moment) []plot.Stat {
	stats := s.quickStats(m)
	if !m.Points().IsPictures() || m.Points().Regression() {
		return stats
	}
	// The sentence under pictures gives this number too, and two samples would disagree.
	counts, label := s.Confusion(m), s.T("stat.accuracy")
	if counts.Held {
		label = s.T("stat.test-accuracy")
	}
	for i := range stats {
		if stats[i].Label == label {
			stats[i].Value = ShareRight(counts)
		}
	}
	return stats
}

// quickStats is Stats from the moment's Metrics alone, which suits a pinned run too.
func (s *Set) quickStats(m lab.Moment) []plot.Stat {
	if onGates(m) {
		return s.gateStats(m)
	}
	train, test := m.Metrics().Train, m.Metrics().Test
	loss := plot.Stat{Value: Roughly(train) + locale.Digits(train.Loss, 3), Label: s.T("stat.loss")}
	accuracy := plot.Stat{Value: Roughly(train) + locale.Percent(train.Accuracy()), Label: s.T("stat.accuracy")}
	onTest := plot.Stat{Value: Roughly(test) + locale.Percent(test.Accuracy()), Label: s.T("stat.test-accuracy")}
	var stats []plot.Stat
	switch {
	case train.Points == 0:
		return []plot.Stat{{Value: locale.Missing, Label: loss.Label}}
	case m.Points().Regression():
		stats = []plot.Stat{loss}
		onTest = plot.Stat{Value: Roughly(test) + locale.Digits(test.Loss, 3), Label: s.T("stat.test-loss")}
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
	metrics := []string{"mistakes", "loss"}
	switch {
	case m.Points().Regression():
		metrics = []string{"loss"}
	case m.Model().Network:
		metrics = []string{"loss", "accuracy"}
	}
	metric := metrics[max(0, slices.Index(metrics, f.Metric))]
	choice := f.Choice("metric", metric, func(metric string) { f.Metric = metric }, metrics...)
	switches := len(metrics) > 1 && !m.Hides("tools")

	top := c.Next(plot.StatsHeight)
	beside := switches && c.W >= 330+choice.Width(12)
	var switcher scene.Rect
	if beside {
		switcher = scene.Around(top.CutRight(choice.Width(12)).Center(), choice.Width(12), c.Size())
	}
	f.Pen().Stats(top, f.Stats(m)...)
	if beside {
		c.Segments(switcher, choice)
	}
	if len(metrics) > 1 && !switches {
		c.Text(c.Next(12), f.T("label.metric."+metric), scene.Strong, c.Theme.Muted, scene.Center)
	}

	n := m.Counts()
	counts := f.T("stat.counts", "updates", locale.Count(n.Updates), "visits", locale.Count(n.Visits), "epochs", locale.Count(n.Epochs))
	below := c.TextHeight(counts, scene.Small, c.W) + c.Gap
	if switches && !beside {
		below += c.Size() + c.Gap
	}
	chart := f.chart(m, metric, new(m.Sample()))
	f.addPinned(&chart, m, metric)
	if f.UI.Hovered(f.ID("chart")) {
		chart.Probe = f.probe
	}
	f.addSurface(f.Pen().Chart(widget.RestAbove(c, below, 130), chart), m, metric, chart.Last)
	if switches && !beside {
		row := c.Row()
		c.Segments(row.CutRight(min(row.W, choice.Width(12))), choice)
	}
	c.Aside(counts)
}

// DrawTrend draws the loss so far as a small line, after its value. That is left out while updates race
// over many points, where it would take most of each frame.
func (s *Set) DrawTrend(r scene.Rect, m lab.Moment) {
	label := s.T("stat.loss")
	var now *run.Sample
	if !m.Racing || !m.IsEstimated() {
		now = new(m.Sample())
		label += " " + scene.ToneStrong.Mark(Roughly(now.Train)+locale.Digits(now.Train.Loss, 3))
	}
	s.UI.Label(r.CutLeft(r.W/2), label, scene.Small, s.Theme().Muted, scene.Right)
	r.CutLeft(ui.Gap)
	s.Pen().Trend(r, s.chart(m, "loss", now))
}

func (f *progress) addSurface(area scene.Rect, m lab.Moment, metric string, last int) {
	f.UI.On(scene.Control{
		ID: f.ID("chart"), Role: scene.RoleSurface, Bounds: area, Cursor: scene.CursorPointer,
		Label: f.T("label.chart", "metric", f.T("label.metric."+metric)),
	}, func(action ui.Action) bool {
		if action.Kind == ui.Hover {
			f.probe = action.Pos
			return true
		}
		return f.seekAt(m, action, plot.StepAt(area, last, action.Pos.X))
	})
}

// seekAt lets a chart of updates go to the step under the pointer, and reports whether it used the action.
func (s *Set) seekAt(m lab.Moment, action ui.Action, step int) bool {
	switch action.Kind {
	case ui.Press:
		return !s.UI.Finger // a finger scrolls the panel, and seeks with a tap
	case ui.Drag, ui.Activate:
		m.Do.Seek(step)
		return true
	default:
		return false
	}
}

var metricValues = map[string]func(*sim.Fit) float64{
	"loss":     func(fit *sim.Fit) float64 { return fit.Loss },
	"mistakes": func(fit *sim.Fit) float64 { return float64(fit.Mistakes) },
	"accuracy": (*sim.Fit).Accuracy,
}

// addPinned adds the pinned runs' curves to the moment's chart.
func (s *Set) addPinned(chart *plot.Chart, m lab.Moment, metric string) {
	curves := s.pinnedCurves(m, metric)
	if curves != nil {
		chart.Series[0].Label = s.ownName(m)
	}
	for _, curve := range curves {
		chart.Series = append(chart.Series, curve)
		chart.Last = max(chart.Last, curve.Steps[len(curve.Steps)-1])
	}
}

func (s *Set) chart(m lab.Moment, metric string, now *run.Sample) plot.Chart {
	t := s.Theme()
	chart := plot.Chart{Now: m.Step(), Last: m.LastStep(), Format: func(x float64) string { return locale.Digits(x, 3) }}
	value := metricValues[metric]
	switch metric {
	case "mistakes":
		chart.Whole = true
	case "accuracy":
		chart.Top, chart.Format = 1, locale.Percent
	}
	train := plot.Series{Label: s.T("label.metric." + metric), Color: t.Ink}
	test := plot.Series{Label: s.T("chart.test"), Color: t.Classes[2], Dash: 4}
	add := func(sample *run.Sample) {
		chart.Steps = append(chart.Steps, sample.Updates)
		train.Values = append(train.Values, value(&sample.Train))
		test.Values = append(test.Values, value(&sample.Test))
	}

	// Between the history's samples the curve also passes through the step on screen, unless now is nil.
	history, placed := m.History(), now == nil
	stride := chart.Last / 600
	for i := range history {
		sample := &history[i]
		if !placed && sample.Updates >= chart.Now {
			add(now)
			placed = true
		}
		if n := len(chart.Steps); n == 0 || sample.Updates > chart.Steps[n-1]+stride {
			add(sample)
		}
	}
	if !placed {
		add(now)
	}
	chart.Series = []plot.Series{train}
	if m.Test().Len() > 0 {
		train.Label = s.T("chart.train")
		chart.Series = []plot.Series{train, test}
	}
	return chart
}
