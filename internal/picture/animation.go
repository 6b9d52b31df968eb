package picture

import (
	"slices"
	"time"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/export"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const (
	fewUpdates    = 24 // up to this many, each is given time to be read
	animationTime = 10 * time.Second
	// mostFrames is for any longer run. With fewer than six a second, no part of the picture can
	// flash three times in one, which is the accessibility guidelines' limit.
	mostFrames  = 58
	glideFrames = 5
)

// animationSteps returns the steps to show of a run from 0 to last.
func animationSteps(last int) []int { return run.SpreadSteps(last, mostFrames) }

// animate returns an animation of the run from its start. One that has not been played is trained first.
func (c *camera) animate(pace sim.Pace) ([]byte, error) {
	const preparing = 0.05
	r := recorder{camera: c, run: c.moment.Fork(), first: c.moment, pace: pace.Part(preparing, preparing)}
	if c.moment.LastStep() == 0 && figure.MakesUpdates(c.moment) {
		r.err = r.run.Finish(pace.Part(0, preparing))
	}
	steps := r.steps()
	for _, i := range []int{len(steps) - 1, len(steps) / 2, min(1, len(steps)-1), 0} { // find a size that suits them all
		r.seek(steps[i])
		r.show(r.at(0, r.first.Speed, false))
		if r.err == nil {
			_, r.err = c.compose(r.pace)
		}
	}
	if r.err != nil {
		return nil, r.err
	}

	r.gif = export.NewGIF(c.scale * c.figures.UI.View().Zoom)
	r.record(c.moment, time.Second)
	for i := 1; i < len(steps); i++ {
		done := preparing + (1-preparing)*float64(i)/float64(len(steps))
		r.pace = pace.Part(done, done)
		r.advance(steps[i], len(steps)-1)
	}
	r.record(r.at(0, c.moment.Speed, false), 2500*time.Millisecond)
	if r.err != nil {
		return nil, r.err
	}
	return r.gif.Bytes(), nil
}

// recorder adds frames to an animation. After an error it does nothing.
type recorder struct {
	*camera
	run   *run.Run
	first lab.Moment
	gif   *export.GIF
	pace  sim.Pace
	err   error
}

func (r *recorder) seek(step int) {
	if r.err == nil {
		r.err = r.run.Seek(step, r.pace)
	}
}

// steps returns the steps to show, which at an epoch a frame are the ends of epochs.
func (r *recorder) steps() []int {
	last := max(r.run.Furthest(), r.run.Step())
	if r.first.Speed != lab.Epoch {
		return animationSteps(last)
	}
	r.seek(last)
	epochs := animationSteps(r.run.Counts().Epochs)
	r.seek(0)
	steps := []int{0}
	for _, epoch := range epochs {
		for r.err == nil && r.run.Counts().Epochs < epoch && r.run.Step() < last { // it stops wherever Play would
			_, r.err = r.run.Play(run.Stint{Updates: last - r.run.Step(), Epochs: epoch}, r.pace)
		}
		steps = append(steps, r.run.Step())
	}
	return slices.Compact(append(steps, last))
}

// at returns the moment at the run's step.
func (r *recorder) at(held int, speed string, playing bool) lab.Moment {
	m := lab.Still(r.run, held, r.first.View, r.pace)
	m.Rules = r.first.Rules
	m.Speed = speed
	m.Playing = playing
	m.Racing = playing && lab.Races(speed)
	return m
}

// advance records the way to a step, which is one of so many.
func (r *recorder) advance(step, count int) {
	speed, hold := lab.Slow, max(300*time.Millisecond, min(time.Second, animationTime/time.Duration(count)))
	switch {
	case count > fewUpdates && lab.Skips(r.first.Speed):
		speed, hold = r.first.Speed, animationTime/time.Duration(count)
	case count > fewUpdates:
		speed, hold = lab.Frame, animationTime/time.Duration(count)
	case r.first.Speed == lab.Explain:
		speed, hold = lab.Explain, lab.PhaseTime
		for held := 1; held < lab.Phases; held++ {
			r.record(r.at(held, speed, true), hold)
		}
	}
	r.seek(step)
	r.record(r.at(0, speed, true), hold)
}

// record adds the line's glide to a moment, if it glides, and then holds the moment.
func (r *recorder) record(m lab.Moment, hold time.Duration) {
	if r.err != nil {
		return
	}
	r.show(m)
	r.err = r.wait(r.pace)
	frame := figure.GlideTime(m.Speed) / (glideFrames + 1)
	for i := 0; i < glideFrames && frame > 0 && r.err == nil && r.figures.Moving(); i++ {
		r.figures.Tick(frame)
		r.err = r.gif.Add(r.figures.UI.View(), frame, r.pace)
	}
	r.figures.Tick(untilRest)
	if r.err == nil {
		r.err = r.gif.Add(r.figures.UI.View(), hold, r.pace)
	}
}
