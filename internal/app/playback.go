package app

import (
	"errors"
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The speeds.
const (
	explainSpeed = "explain"
	slowSpeed    = "slow"
	frameSpeed   = "frame"
	turboSpeed   = "turbo"
)

const (
	slowUpdate = 450 * time.Millisecond
	phaseTime  = 1500 * time.Millisecond
	phases     = 3 // pick, test, move; or forward, backward, step
)

type playback struct {
	playing bool
	// eager means that the user last chose Play, not Pause or Step, so a new set-up plays at once.
	eager  bool
	waited time.Duration

	// At Explain speed the update that led to this step is shown in phases. Until the last of them
	// the figures show before.
	before    *run.State
	phase     float64 // from 0 to phases
	animating bool

	scouted *run.Script // see scout

	turbo     bool          // a slice of Turbo is being trained
	trainTime time.Duration // spent in the last one
	drawTime  time.Duration // the rest of a frame, smoothed
}

func (p *playback) idle() bool { return !p.playing && !p.animating }

// settle ends any explanation, so that the figures show the run's own step.
func (p *playback) settle() { p.before, p.animating = nil, false }

// turboSlice is how long Turbo trains in a frame. Where drawing is slow it takes longer slices, so
// that most of the time still goes to training.
func (p *playback) turboSlice() time.Duration {
	if !p.turbo {
		return 0
	}
	return max(12*time.Millisecond, min(3*p.drawTime, 45*time.Millisecond))
}

func (a *App) speed() string {
	if s := a.sitting(); s != nil {
		return s.speed
	}
	return a.view.Get("speed")
}

// racing reports whether updates come too fast for the eye to follow each one.
func (a *App) racing() bool {
	return a.playback.playing && (a.speed() == frameSpeed || a.speed() == turboSpeed) && !a.held()
}

// held reports whether training waits for a drag to end.
func (a *App) held() bool {
	return a.ui.Dragging() && (a.session.gesture != "" || a.plane.grab.holds())
}

// shown returns the state that the figures show.
func (a *App) shown() *run.State {
	if phase, _ := a.phase(); a.playback.before != nil && phase < phases-1 {
		return a.playback.before
	}
	return a.run.State
}

// phase returns the part of the last update that is being explained, from 0, and how far through it
// the animation is, from 0 to 1. With nothing being explained it is the end of the last part.
func (a *App) phase() (index int, through float64) {
	p := &a.playback
	if p.before == nil || p.phase >= phases {
		return phases - 1, 1
	}
	if index = int(p.phase); !p.animating || a.ui.Env.ReducedMotion {
		return index, 1
	}
	return index, p.phase - float64(index)
}

// showPhase stops at one part of the last update.
func (a *App) showPhase(index int) {
	a.pause()
	a.do(task{label: "work.training", brief: true, work: func(pace sim.Pace) error { return a.holdPhase(index, pace) }})
}

func (a *App) holdPhase(index int, pace sim.Pace) error {
	before, err := a.run.Peek(a.run.Step()-1, pace)
	if err == nil && a.run.Step() > 0 {
		a.playback.before, a.playback.phase, a.playback.animating = before, float64(index), false
	}
	return err
}

func (a *App) play() {
	if a.run.Ended() {
		a.seek(0)
	}
	p := &a.playback
	p.playing, p.eager, p.waited = true, true, slowUpdate
	p.animating = p.before != nil
}

func (a *App) pause() {
	a.playback.playing, a.playback.eager, a.playback.animating = false, false, false
	a.keeper.due = true
}

func (a *App) togglePlay() {
	if a.playback.playing {
		a.pause()
		return
	}
	if a.run.Step() == 0 && a.run.Verdict() == run.Converged && a.run.Settings().Model().Perceptron {
		a.tell("play.nothing")
	}
	a.play()
}

// resume plays a new set-up if the user has been playing.
func (a *App) resume() { a.playback.playing = a.playback.eager }

// seek pauses at a step.
func (a *App) seek(step int) {
	a.pause()
	a.do(task{label: "work.training", brief: true, work: func(pace sim.Pace) error {
		a.playback.settle()
		return a.run.Seek(step, pace)
	}})
}

// stepBy pauses one update on or back. Unlike seeks, quick presses add up.
func (a *App) stepBy(updates int) {
	a.pause()
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		before := a.run.State
		a.playback.settle()
		err := a.run.Seek(before.Step()+updates, pace)
		a.explain(before)
		return err
	}})
}

// turnBy is a clicker's press. It steps, but at Explain speed by one phase, and there it waits.
func (a *App) turnBy(turns int) {
	if a.speed() != explainSpeed {
		a.stepBy(turns)
		return
	}
	a.pause()
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		phase, _ := a.phase()
		place := max(phases-1, a.run.Step()*phases+phase+turns)
		a.playback.settle()
		if err := a.run.Seek(place/phases, pace); err != nil || a.run.Step() != place/phases {
			return err // or the run has ended
		}
		return a.holdPhase(place%phases, pace)
	}})
}

// explain starts the phases of the update that has just been made from before, at Explain speed.
func (a *App) explain(before *run.State) {
	if a.speed() == explainSpeed && a.run.Step() == before.Step()+1 {
		a.playback.before, a.playback.phase, a.playback.animating = before, 0, true
	}
}

// restart trains afresh on the points as they are now, from the same seed.
func (a *App) restart() {
	a.pause()
	a.change("", func(m moment) (moment, error) { return moment{m.script.Restarted(m.step), 0, m.screen}, nil })
}

func (a *App) setSpeed(speed string) {
	a.setView("speed", speed)
	a.playback.settle()
}

// scout looks for the end of a small run that is sure to have one, so that the timeline and the
// chart can show the whole of it. Lessons ask for predictions, so it keeps to the lab.
func (a *App) scout() {
	const mostNumbers, furthest = 1000, 3000
	p := &a.playback
	if p.scouted != nil && p.scouted.Equal(a.run.Script()) || a.ui.Dragging() || len(a.jobs.queue) > 0 || a.screenName() != perceptronScreen {
		return
	}
	p.scouted = new(a.run.Script())
	if settings := a.run.Settings(); !settings.Model().Perceptron || settings.Model().Name == run.Kernel || len(a.run.Train().X) > mostNumbers {
		return
	}
	if proof, err := a.run.Separation(nil); err == nil && proof.Separable {
		step := a.run.Step()
		if end, err := a.run.Peek(step+furthest, nil); err == nil && end.Step() < step+furthest {
			a.complain(errors.Join(a.run.Seek(step+furthest, nil), a.run.Seek(step, nil)))
			a.ui.Invalidate()
		}
	}
}

func (a *App) tickPlayback(elapsed time.Duration) {
	a.scout()
	p := &a.playback
	if p.animating {
		p.phase += elapsed.Seconds() / phaseTime.Seconds()
		if p.phase >= phases {
			p.settle()
		}
		a.ui.Invalidate()
	}
	if p.waited += elapsed; !p.playing || p.animating || a.held() || len(a.jobs.queue) > 0 {
		return
	}
	if a.speed() == slowSpeed && p.waited < slowUpdate {
		return
	}
	updates, started := a.lessonStride(), time.Now()
	if p.turbo = a.speed() == turboSpeed; p.turbo {
		updates = run.MaxStep
		p.drawTime += (max(0, elapsed-p.trainTime) - p.drawTime) / 4
	}
	deadline := started.Add(p.turboSlice())
	p.waited = 0
	p.settle()
	a.do(task{label: "work.training", brief: true, work: func(pace sim.Pace) error {
		before := a.run.State
		stop, err := a.run.Advance(updates, func(done float64) bool {
			return pace(done) && (updates < run.MaxStep || time.Now().Before(deadline))
		})
		a.explain(before)
		p.playing, a.keeper.due = p.playing && !stop, true
		return err
	}})
	p.turbo, p.trainTime = false, time.Since(started)
}
