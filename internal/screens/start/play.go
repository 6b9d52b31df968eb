package start

import (
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/sim/run"
)

const (
	swings       = 11   // the updates that a perceptron makes slowly, and all that a beaten one makes
	patientSwing = 2000 // the most that it makes where there is a line to find
	cheerTime    = 1100 * time.Millisecond
)

// Rules lets the first updates of a perceptron be followed by eye, and then gathers speed.
func (s *Screen) Rules(state *run.State) lab.Rules {
	if state.Network() == nil && state.Step() <= swings {
		return lab.Rules{Speed: lab.Slow}
	}
	frames := max(1, min(8, int(s.frameTime/(time.Second/60)))) // so that a slow phone takes no longer
	return lab.Rules{Speed: lab.Frame, Stride: frames * (1 + state.Step()/100)}
}

// lastUpdate returns how far the machine learns by itself, unless it is done before.
func lastUpdate(m lab.Moment) int {
	switch {
	case stepOf(m.View) < beating:
		return 0
	case m.Network() != nil:
		return networkUpdates
	case beaten(m):
		return swings
	}
	return patientSwing
}

// beaten reports whether it is proved that no line sorts the fruit.
func beaten(m lab.Moment) bool {
	proof, err := m.Separation(nil) // at once, for so few points
	return err == nil && !proof.Separable
}

func learning(m lab.Moment) bool {
	return m.Step() < lastUpdate(m) && !m.Ended() && m.Verdict() != run.Converged
}

func mistakes(m lab.Moment) int { return m.Metrics().Train.Mistakes }

// Tick keeps the machine learning for as long as the step wants it to, however the visitor got here.
func (s *Screen) Tick() (waiting bool) {
	s.frameTime = s.UI.Now() - s.lastFrame
	s.lastFrame = s.UI.Now()
	m := s.Lab.Moment()
	step := stepOf(m.View)
	switch {
	case s.Work.Busy():
		return true
	case !suits(m, step): // as on coming back after the end
		s.begin(step, m)
		return true
	case learning(m) && s.UI.Env.ReducedMotion:
		s.Lab.Seek(lastUpdate(m))
	case learning(m) && !m.Playing:
		s.Lab.Play()
	case !learning(m) && m.Playing:
		s.Lab.Pause()
		s.UI.Invalidate()
	}
	return s.cheer(mistakes(m) == 0 && !learning(m) && step != beating)
}

// cheer sets the fruit hopping when a step is won, and reports whether they still are.
func (s *Screen) cheer(won bool) bool {
	if won && !s.won && !s.UI.Env.ReducedMotion {
		s.cheerUntil = s.UI.Now() + cheerTime
	}
	s.won = won
	if s.cheerUntil == 0 {
		return false
	}
	if s.UI.Now() >= s.cheerUntil {
		s.cheerUntil = 0
	}
	s.UI.Invalidate()
	return true
}
