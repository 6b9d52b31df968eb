package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// repeats is a histogram of how the set-up's repeated runs end.
type repeats struct {
	*Set
	of        histogramKey
	histogram plot.Histogram
	stats     *run.Stats
	failed    int // runs that did not converge
	lit       int // the bar under the mouse or the arrow keys
}

type histogramKey struct {
	seriesKey
	measure run.Measure
	bars    int
}

// measure returns the one that the view asks for if it applies, or else the one that tells most.
func (s *series) measure(m lab.Moment) run.Measure {
	preferred := []run.Measure{run.TrueError, run.TestAccuracy, run.Accuracy, run.TestLoss, run.Loss}
	if model := m.Model(); model.Perceptron && !model.KeepsAnswer && !m.View.Given("repeat-step") {
		preferred = []run.Measure{run.Updates}
	}
	for _, measure := range s.Measures {
		if measure.String() == m.View.Get("measure") {
			return measure
		}
	}
	return preferred[slices.IndexFunc(preferred, func(measure run.Measure) bool { return slices.Contains(s.Measures, measure) })]
}

func (s *Set) measureChoice(m lab.Moment) ui.Choice {
	r := s.followSeries(m)
	var names []string
	for _, measure := range r.Measures {
		names = append(names, measure.String())
	}
	choice := s.viewChoice(m, "measure", names...)
	choice.Value = r.measure(m).String()
	return choice
}

func isShare(measure run.Measure) bool {
	return measure == run.Accuracy || measure == run.TestAccuracy || measure == run.TrueError
}

// count sorts the trials into bars, unless that has been done.
func (f *repeats) count(m lab.Moment, r *series, bars int) {
	trials, measure := r.done(), r.measure(m)
	key := histogramKey{seriesKey{r.Repeats, len(trials)}, measure, bars}
	if key == f.of {
		return
	}
	f.of = key
	f.failed = 0
	failed := func(i int) bool { return trials[i].Verdict != run.Converged && !m.Model().Solved }
	values := make([]float64, len(trials))
	for i, trial := range trials {
		values[i] = trial.Values[measure]
		if measure == run.Accuracy || measure == run.TestAccuracy {
			values[i] = 1 - values[i]
		}
		if failed(i) {
			f.failed++
		}
	}
	grains := map[run.Measure]float64{
		run.Updates: 1, run.Accuracy: 1 / float64(max(1, m.Train().Len())), run.TestAccuracy: 1 / float64(max(1, m.Test().Len())),
	}
	f.stats = run.StatsOf(values)
	f.histogram = plot.NewHistogram(values, func(i int) bool { return failed(i) && f.failed < len(trials) }, grains[measure], bars)
}

func (f *repeats) Draw(c *ui.Column, m lab.Moment) {
	r := f.followSeries(m)
	if r.Varying == nil {
		f.drawSameRuns(c, m, f.Kit)
		return
	}
	f.train(r)
	if r.failure != nil {
		c.Note(f.Lang.Problem(r.failure), c.Theme.Ink, c.Theme.MistakeWash)
		return
	}
	f.count(m, r, max(16, min(40, int(c.W/14))))
	roomy := c.Left() >= roomForAbout
	var buttons []ui.Button
	if len(r.trials) < r.Count {
		id, icon := "repeats.stop", ui.IconPause
		if r.stopped {
			id, icon = "repeats.resume", ui.IconPlay
		}
		stop := f.IconButton(id, icon, ui.Outlined, func() { r.stopped = !r.stopped })
		stop.ID = f.ID("repeats.stop") // which keeps the focus
		buttons = append(buttons, stop)
	}
	f.drawSeriesTitle(c, m, f.Kit, f.title(r, c.W-2*c.Size()), buttons...)

	caption := f.caption(m, r, roomy)
	below := c.TextHeight(caption, scene.Small, c.W) + c.Gap
	offersChoices := roomy && !m.Hides("tools")
	if offersChoices {
		below += c.Size() + c.Gap
	}
	f.drawBars(c.Next(max(72, c.Left()-below)), m, r)
	c.Aside(caption)
	if offersChoices {
		row := c.Row()
		for _, choice := range []ui.Choice{f.measureChoice(m), f.varyChoice(m)} {
			choice.ID += ".shown" // the sheet has them too
			choice.Named = true
			if choice.SelectWidth() <= row.W {
				c.Select(row.CutLeft(choice.SelectWidth()), choice)
				row.CutLeft(ui.Gap)
			}
		}
	}
}

// drawSeriesTitle writes a title of up to two lines, beside some buttons and the one for the settings.
func (s *Set) drawSeriesTitle(c *ui.Column, m lab.Moment, kit *widget.Kit, title string, buttons ...ui.Button) {
	buttons = append(buttons, kit.IconButton("repeats.settings", ui.IconSettings, ui.Quiet, s.openRepeatsSheet))
	if m.Hides("tools") {
		buttons = nil
	}
	width := c.W - c.ButtonsWidth(buttons...)
	height := c.TextHeight(title, scene.Strong, width)
	row := c.Next(max(height, c.Size()))
	c.Y -= c.Gap / 2
	c.Paragraph(scene.R(row.X, row.Center().Y-height/2, width, 0), title, scene.Strong, c.Theme.Ink, scene.Left)
	row.H = c.Size()
	c.ButtonsFromRight(&row, 4, buttons...)
}

func (f *repeats) text(value float64) string {
	switch measure := f.of.measure; {
	case isShare(measure):
		return locale.FinePercent(value)
	case measure == run.Updates && (value >= 100 || value == float64(int(value))):
		return locale.Count(int(value + 0.5))
	}
	return locale.Digits(value, 3)
}

func (f *repeats) title(r *series, width float64) string {
	runs := f.T("repeats.runs", "n", locale.Count(r.Count))
	if done := len(r.done()); done < r.Count {
		runs = f.T("repeats.runs-so-far", "done", locale.Count(done), "n", locale.Count(r.Count))
	}
	if f.stats == nil {
		return runs
	}
	mean := f.T("repeats.mean."+f.of.measure.String(), "mean", f.text(f.stats.Mean))
	args := []any{"runs", runs, "mean", mean, "least", f.text(f.stats.Min), "most", f.text(f.stats.Max)}
	title, narrow := f.T("repeats.title", args...), f.T("repeats.title.narrow", args...)
	if len(scene.Strong.Wrap(narrow, width)) == len(scene.Strong.Wrap(title, width)) { // it breaks in a better place
		return narrow
	}
	return title
}

// caption says how many runs failed, what differs between them and what to try. With little room it says only the first of those that applies.
func (f *repeats) caption(m lab.Moment, r *series, roomy bool) string {
	var sentences []string
	if done := r.done(); f.failed > 0 && f.failed == len(done) {
		sentences = append(sentences, f.T("repeats.none-converged"))
	} else if f.failed > 0 {
		sentences = append(sentences, f.T("repeats.unconverged", "count", locale.Count(f.failed)))
	}
	changing := f.changing(r)
	if roomy || m.Hides("learner") {
		sentences = append(sentences, changing)
	}
	if !m.Hides("learner") {
		sentences = append(sentences, f.T("repeats.invitation"))
	}
	caption := sentences[0]
	for _, sentence := range sentences[1:] {
		if roomy {
			caption = f.T("sentences", "first", caption, "second", sentence)
		}
	}
	return caption
}

// changing says what differs between the runs.
func (s *Set) changing(r *series) string { return s.Lang.Problem(r.Changing()) }

// drawBars draws the histogram, which is one stop for the keyboard.
func (f *repeats) drawBars(room scene.Rect, m lab.Moment, r *series) {
	u, h, id := f.UI, f.histogram, f.ID("repeats.bars")
	style := plot.HistogramStyle{Percent: isShare(f.of.measure), Picked: -1, Lit: -1}
	if f.stats == nil {
		f.Pen().Histogram(room, h, style)
		return
	}
	style.Mean = f.stats.Mean
	if r.isOpen(m, r.opened) {
		style.Picked = slices.IndexFunc(h.Bars, func(bar plot.Bar) bool { return slices.Contains(bar.Members, r.opened) })
	}
	f.lit = h.Nearest(room, h.Column(room, f.lit).Center().X)
	control := scene.Control{ID: id, Role: scene.RoleSurface, Bounds: room, Label: f.T("repeats.picture"), Value: f.describe(h.Bars[f.lit]), Cursor: scene.CursorPointer}
	if m.Hides("learner") {
		u.Say(room, scene.RoleImage, f.T("repeats.image"))
	} else {
		u.On(control, func(action ui.Action) bool { return f.act(action, room, m, r) })
	}
	if u.Hovered(id) || u.Focused(id) {
		style.Lit = f.lit
	}
	f.Pen().Histogram(room, h, style)
	if style.Lit >= 0 {
		f.Pen().Readout(room, h.Column(room, f.lit).Center(), control.Value)
	}
}

func (f *repeats) describe(bar plot.Bar) string {
	values := f.text(bar.Least)
	if most := f.text(bar.Most); most != values {
		values = f.T("repeats.range", "least", values, "most", most)
	}
	return f.T("repeats.bar", "measure", f.T("label.measure."+f.of.measure.String()), "values", values, "runs", f.T("repeats.runs", "n", locale.Count(len(bar.Members))))
}

func (f *repeats) act(action ui.Action, room scene.Rect, m lab.Moment, r *series) bool {
	bars, way := f.histogram.Bars, int(ArrowKeys[action.Text].X)
	switch {
	case action.Kind == ui.Hover:
		f.lit = f.histogram.Nearest(room, action.Pos.X)
	case action.Kind == ui.Activate:
		f.lit = f.histogram.Nearest(room, action.Pos.X)
		r.openNext(m, bars[f.lit].Members)
	case action.Kind == ui.Key && action.Text == "Enter":
		r.openNext(m, bars[f.lit].Members)
	case action.Kind == ui.Key && way != 0:
		for next := f.lit + way; next >= 0 && next < len(bars); next += way {
			if bars[next].Members != nil {
				f.lit = next
				break
			}
		}
	default:
		return false
	}
	return true
}

// openNext opens the first of some runs or, if one of them is open, the next.
func (s *series) openNext(m lab.Moment, runs []int) {
	next := 0
	if s.isOpen(m, s.opened) {
		next = (slices.Index(runs, s.opened) + 1) % len(runs)
	}
	s.open(m, runs[next], s.trials[runs[next]].Step)
}
