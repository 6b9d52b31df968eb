package app

import (
	"strings"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Record plays what a first-time visitor sees on a display until the run stops, and hands over each
// scene with the time that it stays. The first is a still: the start, as it is with reduced motion.
func Record(env ui.Env, show func(s *scene.Scene, hold time.Duration)) {
	const frame = lab.SlowUpdate / 15
	start := func() *App {
		a := New(ui.NoHost{}, func() time.Time { return time.Time{} }) // no work is cut into slices
		a.SetEnv(env)
		a.Handle(ui.Event{Kind: ui.EventLink})
		return a
	}
	env.ReducedMotion = true
	show(start().finishedFrame(0), time.Millisecond)
	env.ReducedMotion = false
	a := start()
	for now := time.Duration(0); a.Lab.Moving() || a.Figures.Moving(); now += frame {
		show(a.finishedFrame(now), frame)
	}
}

func (a *App) finishedFrame(now time.Duration) *scene.Scene {
	for a.Frame(now); !a.Work.Idle(); a.View() {
		a.Work.Tick(0)
	}
	return a.View()
}

// TakeOver goes on from what Record made. Taps are made on the display that they were seen on, where
// each finds the same control and the same point of the plot.
func (a *App) TakeOver(r ui.Recording) {
	if !a.Lab.Moment().Script().Equal(run.FirstLine()) {
		return
	}
	a.Lab.CatchUp(r.Played)
	defer a.SetEnv(a.UI.Env)
	seenOn := a.UI.Env
	seenOn.Width, seenOn.Height = r.Env.Width, r.Env.Height
	seenOn.Touch = r.Env.Touch
	seenOn.TextScale = 1
	a.SetEnv(seenOn)
	for _, tap := range r.Taps {
		a.makeTap(tap)
	}
}

func (a *App) makeTap(tap ui.Tap) {
	switch offer, _ := a.start.Offer(); {
	case tap.ID == offer.ID: // the recording shows it to those who have been here before, too
		offer.Do()
	case a.Lab.ScreenName() == lab.PerceptronScreen || strings.HasPrefix(tap.ID, "screen."): // the rest of another screen was never seen
		for _, e := range a.UI.Events(tap) {
			a.Handle(e)
		}
	}
}
