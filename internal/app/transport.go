package app

import (
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

const transportButton = 44.0

func (a *App) transportHeight() float64 {
	if a.ui.Height < 500 {
		return 54
	}
	return 64
}

func (a *App) transportHasSpeed() bool { return a.ui.Width >= 640 && a.layout() != shortLayout }

func (a *App) speedChoice() ui.Choice {
	return a.choice("speed", a.speed(), a.setSpeed, explainSpeed, slowSpeed, frameSpeed, turboSpeed)
}

func (a *App) transportButtons() []ui.Button {
	play := a.iconButton("play", ui.IconPlay, ui.RoundPrimary, a.togglePlay)
	if a.playback.playing {
		play.Icon = ui.IconPause
		play.Label, play.Hint = a.words("pause")
	}
	return []ui.Button{
		a.iconButton("restart", ui.IconRestart, ui.Round, a.restart),
		a.iconButton("back", ui.IconBack, ui.Round, func() { a.stepBy(-1) }),
		play,
		a.iconButton("step", ui.IconStep, ui.Round, func() { a.stepBy(1) }),
	}
}

func (a *App) drawTransport(r scene.Rect, withSpeed bool) {
	u := a.ui
	u.Fill(r, 0, u.Theme.Card)
	u.Fill(scene.R(r.X, r.Y, r.W, 1), 0, u.Theme.Border)
	margin, gap := 16.0, ui.Gap
	if r.W < 640 {
		margin, gap = ui.Gap, 4
	}
	r = r.Inset(margin, 0)
	for _, b := range a.transportButtons() {
		u.Button(scene.Around(r.CutLeft(transportButton).Center(), transportButton, transportButton), b)
		r.CutLeft(gap)
	}
	r.CutLeft(gap)
	var speed scene.Rect
	if choice := a.speedChoice(); withSpeed && !a.hides("speed") {
		width := choice.Width(14)
		if r.W < width+330 {
			width = choice.SelectWidth()
		}
		speed = scene.Around(r.CutRight(width).Center(), width, u.Size())
		r.CutRight(2 * gap)
	}
	if !a.hides("timeline") {
		a.drawTimeline(r)
	}
	if !speed.Empty() {
		u.Segments(speed, a.speedChoice())
	}
}

// lastStep returns the right end of the timeline.
func (a *App) lastStep() int { return max(a.run.Furthest(), a.run.Step()) }

func (a *App) drawTimeline(r scene.Rect) {
	u, step, last := a.ui, a.run.Step(), a.lastStep()
	where := a.t("timeline.at", "step", locale.Count(step))
	slider := ui.Slider{ID: "timeline", Value: where, At: step, Last: last, Set: a.seek}
	slider.Label, slider.Hint = a.words("timeline")
	if r.W < 300 {
		if scene.Small.Measure(where) > r.W {
			where = locale.Count(step)
		}
		u.Text(scene.R(r.X, r.Center().Y-22, r.W, 18), where, scene.Small, u.Theme.Ink, scene.Center)
		u.Slider(scene.R(r.X, r.Bottom()-transportButton-1, r.W, transportButton), slider)
		return
	}
	label := a.t("timeline.update")
	u.Text(r.CutLeft(scene.Strong.Measure(label)+ui.Gap), label, scene.Strong, u.Theme.Ink, scene.Left)
	width := max(64, scene.Body.Measure(locale.Count(last))+2*ui.Gap+2)
	field := ui.Field{ID: "goto", Text: locale.Count(step), Numeric: true, Set: a.seekTyped}
	field.Label, field.Hint = a.words("goto")
	u.Field(scene.Around(r.CutLeft(width).Center(), width, u.Size()), field)
	r.CutLeft(ui.Gap)
	var end scene.Rect
	if r.W > 240 {
		end = r.CutRight(width - ui.Gap)
	}
	u.Slider(scene.Around(r.Center(), r.W, transportButton), slider)
	if !end.Empty() {
		u.Text(end.Inset(2, 0), locale.Count(last), scene.Body, u.Theme.Muted, scene.Left)
	}
}

func (a *App) seekTyped(text string) {
	step, ok := locale.Parse(strings.NewReplacer(",", "", "，", "").Replace(text))
	if !ok || step < 0 || step > run.MaxStep || step != float64(int(step)) {
		a.complain(problem.New("timeline.bad", "text", text, "limit", locale.Count(run.MaxStep)))
		return
	}
	a.seek(int(step))
}
