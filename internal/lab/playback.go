package lab

import (
	"cmp"
	"time"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The speeds.
const (
	Explain = "explain"
	Slow    = "slow"
	Frame   = "frame"
	Epoch   = "epoch"
	Turbo   = "turbo"
)

// SlowUpdate is the time between two updates at Slow.
const SlowUpdate = 450 * time.Millisecond

type playback struct {
	playing bool
	// eager means that the user last chose Play, not Pause or Step, so a new set-up plays at once.
	eager  bool
	waited time.Duration
	goal   *Place // see PlayTo

	lookedAhead bool // with this script

	trainTime time.Duration // spent in the last call of playSlice
	drawTime  time.Duration // the rest of a frame, smoothed
}

// Races reports whether, at a speed, updates come too fast for the eye to follow each one.
func Races(speed string) bool { return speed == Frame || Skips(speed) }

// Skips reports whether, at a speed, a frame makes many updates and shows only the last.
func Skips(speed string) bool { return speed == Epoch || speed == Turbo }

func (l *Lab) speed() string { return cmp.Or(l.rules().Speed, l.chosenSpeed()) }

// SetSpeed changes how fast the run plays.
func (l *Lab) SetSpeed(speed string) {
	l.SetView("speed", speed)
	if speed != Explain {
		l.explanation = explanation{}
	}
}

// Moving reports whether the run is playing, or an update is being told.
func (l *Lab) Moving() bool { return l.playback.playing || l.explanation.moving }

// Finished reports whether the run has stopped by itself.
func (l *Lab) Finished() bool { return l.shown.Ended() || l.playback.eager && !l.playback.playing }

// Play plays on, or from the start if the run has ended.
func (l *Lab) Play() {
	if l.shown.Ended() {
		l.Seek(0)
	}
	l.playback.playing = true
	l.playback.eager = true
	l.playback.waited = SlowUpdate
	l.explanation.moving = l.explanation.on
}

// PlayTo plays to a step and a held phase, after a moment in which to see where it starts. It goes
// past the places where Play would stop.
func (l *Lab) PlayTo(step, held int) {
	l.Play()
	l.playback.goal = &Place{Step: step, Held: held}
	l.playback.waited = 0
}

// Pause stops the run, and the telling of an update, where they are.
func (l *Lab) Pause() {
	l.interrupt()
	l.playback.eager = false
}

// interrupt pauses, but leaves it to the next set-up to play if the user has been playing.
func (l *Lab) interrupt() {
	l.playback.playing = false
	l.playback.goal = nil
	l.explanation.moving = false
	l.autosave.due = true
}

// TogglePlay is the Play button.
func (l *Lab) TogglePlay() {
	if l.playback.playing {
		l.Pause()
		return
	}
	if r := l.shown; r.Step() == 0 && r.Verdict() == run.Converged && r.Settings().Model().Perceptron {
		l.kit.Tell("play.nothing")
	}
	l.Play()
}

// PlayNext makes the next set-up play at once, as if the user had been playing.
func (l *Lab) PlayNext() { l.playback.eager = true }

// Resume plays a new set-up if the user has been playing.
func (l *Lab) Resume() { l.playback.playing = l.playback.eager }

// Seek pauses at a step.
func (l *Lab) Seek(step int) { l.Hold(step, 0) }

// Hold pauses at a step and a held phase, as in [Place].
func (l *Lab) Hold(step, held int) {
	l.Pause()
	l.work.Do(work.Task{Label: "work.training", Brief: true, Work: func(pace sim.Pace) error { return l.seek(step, held, pace) }})
}

// Step pauses one update on or back, as by is 1 or −1. Unlike seeks, quick presses add up.
func (l *Lab) Step(by int) {
	l.Pause()
	l.task(func(pace sim.Pace) error {
		step, underWay := l.run.Step(), l.explanation.next != nil
		switch {
		case by < 0 && underWay:
			return l.seek(step, 0, pace)
		case by < 0 || l.speed() != Explain:
			return l.seek(step+by, 0, pace)
		case underWay:
			step++
		}
		err := l.seek(step, 0, pace)
		if err == nil {
			l.explainNext(pace)
		}
		return err
	})
}

func (l *Lab) tickPlayback(elapsed time.Duration) {
	p := &l.playback
	p.waited += elapsed
	if !p.playing || l.explanation.moving || l.waitsForDrag() || l.work.Busy() {
		return
	}
	switch speed := l.speed(); {
	case p.goal != nil && l.run.Step() >= p.goal.Step && (p.goal.Held == 0 || speed != Explain):
		l.Hold(p.goal.Step, p.goal.Held)
	case speed == Explain:
		l.task(func(pace sim.Pace) error {
			if l.explainNext(pace) {
				l.explanation.moving = p.playing
				return nil
			}
			return l.advance(run.Stint{Updates: 1}, pace)
		})
	case Skips(speed):
		l.playSlice(elapsed)
	case speed == Frame || p.waited >= SlowUpdate:
		p.waited = 0
		stint := run.Stint{Updates: max(1, l.rules().Stride)}
		l.work.Do(work.Task{Label: "work.training", Brief: true, Work: func(pace sim.Pace) error { return l.advance(stint, pace) }})
	}
}

// playSlice trains for a slice of time, so an epoch that outlasts one is shown on its way.
func (l *Lab) playSlice(elapsed time.Duration) {
	p, started := &l.playback, l.work.Now()
	p.drawTime += (max(0, elapsed-p.trainTime) - p.drawTime) / 4
	slice := work.TrainingSlice(p.drawTime, l.kit.UI.Dragging())
	l.work.Do(work.Task{Label: "work.training", Brief: true, Extra: slice, Work: func(pace sim.Pace) error {
		return l.advance(run.Stint{Updates: run.MaxStep, Enough: func() bool { return l.work.Now().Sub(started) >= slice }}, pace)
	}})
	p.trainTime = l.work.Now().Sub(started)
}

// advance plays a stint, at Epoch within one epoch, and stops playing where the run says to.
func (l *Lab) advance(stint run.Stint, pace sim.Pace) error {
	p := &l.playback
	if p.goal != nil {
		stint.Updates = min(stint.Updates, p.goal.Step-l.run.Step())
	}
	if l.speed() == Epoch {
		stint.Epochs = l.run.Counts().Epochs + 1
	}
	stop, err := l.run.Play(stint, pace)
	l.publish()
	if stop && (p.goal == nil || l.run.Ended()) {
		l.interrupt()
	}
	return err
}

// lookAhead finds the end of a small run that is sure to have one, so that the timeline and the
// chart can show the whole of it. Lessons ask for predictions, so it keeps to the free lab.
func (l *Lab) lookAhead() {
	const mostNumbers, furthest = 1000, 3000
	p := &l.playback
	if p.lookedAhead || l.kit.UI.Dragging() || l.work.Busy() || l.ScreenName() != PerceptronScreen {
		return
	}
	p.lookedAhead = true
	if model := l.run.Settings().Model(); !model.Perceptron || !model.Linear || l.run.Train().Len()*l.run.Train().Dim > mostNumbers {
		return
	}
	if proof, err := l.run.Separation(nil); err != nil || !proof.Separable {
		return
	}
	step, ahead := l.run.Step(), l.run.Fork()
	if ahead.Seek(step+furthest, nil) == nil && ahead.Ended() && ahead.Seek(step, nil) == nil {
		l.run = ahead
		l.shown = ahead.Fork() // the same step, so an explanation goes on
		l.kit.UI.Invalidate()
	}
}
