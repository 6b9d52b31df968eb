package figure

import "time"

// motion is a move of a figure's own that takes a set time. It waits while the figure is off screen.
type motion struct {
	whole, left time.Duration
	scene       int // the last that drew it
}

// start begins the move, unless the user has asked for things to keep still.
func (m *motion) start(s *Set, whole time.Duration) {
	m.whole = whole
	m.left = whole
	if s.UI.Env.ReducedMotion {
		m.left = 0
	}
}

// share returns how far the move has got, gently at both ends, for a scene that draws it.
func (m *motion) share(s *Set) float64 {
	if m.scene != s.scene {
		m.scene = s.scene
		s.motions = append(s.motions, m)
	}
	if m.left <= 0 {
		return 1
	}
	t := 1 - m.left.Seconds()/m.whole.Seconds()
	return t * t * (3 - 2*t)
}

func (m *motion) moving() bool { return m.left > 0 }

// wasOnScreen reports whether this scene or the one before has drawn it.
func (m *motion) wasOnScreen(s *Set) bool { return m.scene > 0 && m.scene >= s.scene-1 }
