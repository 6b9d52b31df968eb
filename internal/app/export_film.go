package app

import (
	"math"
	"time"

	"perceptronlab/render/export"
	"perceptronlab/sim"
)

const (
	fewUpdates = 24 // up to this many, each is given time to be read
	filmTime   = 10 * time.Second
	// mostFrames is for any longer run. With fewer than six a second, no part of the picture can
	// flash three times in one, which is the accessibility guidelines' limit.
	mostFrames = 58

	easeFrames = 5
	easeTime   = 50 * time.Millisecond
)

// filmSteps returns the steps to show of a run from 0 to last. They start one apart and spread out
// geometrically, since most is learned early.
func filmSteps(last int) []int {
	frames := min(last, mostFrames)
	steps := make([]int, frames+1)
	for i := 1; i <= frames; i++ {
		growth := math.Pow(float64(last)/float64(frames), float64(i)/float64(frames))
		steps[i] = max(steps[i-1]+1, int(math.Round(float64(i)*growth)))
	}
	return steps
}

// film returns an animation of the run from its start. One that has not been played is trained first.
func (s *studio) film(pace sim.Pace) ([]byte, error) {
	const preparing = 0.05
	if s.lastStep() == 0 {
		if err := s.run.Finish(pace.Part(0, preparing)); err != nil {
			return nil, err
		}
	}
	steps := filmSteps(s.lastStep())
	for _, i := range []int{len(steps) - 1, len(steps) / 2, min(1, len(steps)-1), 0} { // find a size that suits them all
		hold := pace.Part(preparing, preparing)
		if err := s.run.Seek(steps[i], hold); err != nil {
			return nil, err
		}
		if _, err := s.compose(hold); err != nil {
			return nil, err
		}
	}
	reel := reel{studio: s, gif: export.NewGIF(s.scale * s.View().Zoom), pace: pace.Part(preparing, preparing)}
	reel.shoot(time.Second)
	for i := 1; i < len(steps) && reel.err == nil; i++ {
		done := preparing + (1-preparing)*float64(i)/float64(len(steps))
		reel.pace = pace.Part(done, done)
		reel.advance(steps[i], len(steps)-1)
	}
	s.playback.playing = false
	reel.ease(2500 * time.Millisecond)
	if reel.err != nil {
		return nil, reel.err
	}
	return reel.gif.Bytes(), nil
}

// reel adds frames to an animation. After an error it does nothing.
type reel struct {
	*studio
	gif  *export.GIF
	pace sim.Pace
	err  error
}

// advance films the way to a step, which is one of so many.
func (r *reel) advance(step, count int) {
	before := r.run.State
	if r.err = r.run.Seek(step, r.pace); r.err != nil {
		return
	}
	r.playback.playing = true
	switch {
	case count > fewUpdates:
		if r.speed() != turboSpeed {
			r.setSpeed(frameSpeed)
		}
		r.still(filmTime / time.Duration(count))
	case r.speed() == explainSpeed:
		r.explain(before)
		r.playback.animating = false
		for phase := range phases {
			r.playback.phase = float64(phase)
			r.ease(phaseTime)
		}
		r.playback.settle()
	default:
		r.setSpeed(slowSpeed)
		r.ease(max(300*time.Millisecond, min(time.Second, filmTime/time.Duration(count))))
	}
}

// ease films the picture coming to rest, and then holds it.
func (r *reel) ease(hold time.Duration) {
	for range easeFrames {
		r.move(easeTime, easeTime)
	}
	r.still(hold)
}

// still takes a frame in which the picture has caught up with the numbers beside it.
func (r *reel) still(hold time.Duration) { r.move(untilRest, hold) }

// move lets time pass in the picture, and takes a frame.
func (r *reel) move(elapsed, hold time.Duration) {
	if r.ui.Invalidate(); r.err == nil {
		r.err = r.develop(r.pace)
		r.tickPlane(elapsed)
		r.shoot(hold)
	}
}

func (r *reel) shoot(delay time.Duration) {
	if r.err == nil {
		r.err = r.gif.Add(r.View(), delay, r.pace)
	}
}
