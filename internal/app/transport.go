package app

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

const transportButton = 44.0

func (w *window) transportHeight() float64 {
	if w.UI.Height < 760 {
		return 54
	}
	return 64
}

func (w *window) speedChoice(m lab.Moment) ui.Choice {
	return w.Choice("speed", m.Speed, w.Lab.SetSpeed, lab.Explain, lab.Slow, lab.Frame, lab.Epoch, lab.Turbo)
}

func (w *window) transportButtons(m lab.Moment) []ui.Button {
	play := w.IconButton("play", ui.IconPlay, ui.RoundPrimary, w.Lab.TogglePlay)
	if m.Playing {
		play.Icon = ui.IconPause
		play.Label, play.Hint = w.Words("pause")
	}
	return []ui.Button{
		w.IconButton("restart", ui.IconRestart, ui.Round, w.Lab.Restart),
		w.IconButton("back", ui.IconBack, ui.Round, func() { w.Lab.Step(-1) }),
		play,
		w.IconButton("step", ui.IconStep, ui.Round, func() { w.Lab.Step(1) }),
	}
}

func (w *window) drawTransport(r scene.Rect, m lab.Moment, withSpeed bool) {
	u := w.UI
	u.Fill(r, 0, u.Theme.Card)
	u.Fill(scene.R(r.X, r.Y, r.W, 1), 0, u.Theme.Border)
	margin, gap := 16.0, ui.Gap
	if r.W < 640 {
		margin, gap = ui.Gap, 4
	}
	r = r.Inset(margin, 0)
	for _, b := range w.transportButtons(m) {
		u.Button(scene.Around(r.CutLeft(transportButton).Center(), transportButton, transportButton), b)
		r.CutLeft(gap)
	}
	r.CutLeft(gap)
	var speedAt scene.Rect
	speed := w.speedChoice(m)
	speed.Named = r.W > 700
	if withSpeed && !m.Hides("speed") {
		width := speed.SelectWidth()
		if w.Roomy() {
			width = speed.Width(14)
		}
		speedAt = scene.Around(r.CutRight(width).Center(), width, u.Size())
		r.CutRight(2 * gap)
	}
	if !m.Hides("timeline") {
		w.drawTimeline(r, m)
	}
	if !speedAt.Empty() {
		u.Segments(speedAt, speed)
	}
}

func (w *window) drawTimeline(r scene.Rect, m lab.Moment) {
	u, step, last := w.UI, m.Step(), m.LastStep()
	where := w.T("timeline.at", "step", locale.Count(step))
	slider := ui.Slider{ID: "timeline", Value: where, At: step, Last: last, Set: w.Lab.Seek}
	slider.Label, slider.Hint = w.Words("timeline")
	if steps := m.Script().EditSteps(); lab.IsFree(m.Screen()) && len(steps) > 0 {
		slider.Marks = steps
		slider.Hint = w.T("timeline.edits", "last", locale.Count(steps[len(steps)-1]))
	}
	if r.W < 300 {
		if scene.Small.Measure(where) > r.W {
			where = locale.Count(step)
		}
		u.Text(scene.R(r.X, r.Center().Y-22, r.W, 18), where, scene.Small, u.Theme.Ink, scene.Center)
		u.Slider(scene.R(r.X, r.Bottom()-transportButton-1, r.W, transportButton), slider)
		return
	}
	label := w.T("timeline.update")
	u.Text(r.CutLeft(scene.Strong.Measure(label)+ui.Gap), label, scene.Strong, u.Theme.Ink, scene.Left)
	width := max(64, scene.Body.Measure(locale.Count(last))+2*ui.Gap+2)
	field := ui.Field{ID: "goto", Text: locale.Count(step), Numeric: true, Set: w.seekTyped}
	field.Label, field.Hint = w.Words("goto")
	u.Field(scene.Around(r.CutLeft(width).Center(), width, u.Size()), field)
	r.CutLeft(ui.Gap)
	var end scene.Rect
	if r.W > 240 {
		end = r.CutRight(width - ui.Gap)
		r.CutRight(4) // for the slider's handle
	}
	u.Slider(scene.Around(r.Center(), r.W, transportButton), slider)
	if !end.Empty() {
		u.Text(end.Inset(2, 0), locale.Count(last), scene.Body, u.Theme.Muted, scene.Left)
	}
}

func (w *window) seekTyped(text string) {
	step, ok := locale.Parse(strings.NewReplacer(",", "", "，", "").Replace(text))
	if !ok || step < 0 || step > run.MaxStep || step != float64(int(step)) {
		w.Complain(problem.New("timeline.bad", "text", text, "limit", locale.Count(run.MaxStep)))
		return
	}
	w.Lab.Seek(int(step))
}
