package interview

import (
	"fmt"
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// clock times a mock interview in this tab. The seconds are kept with each turn.
type clock struct {
	running bool
	ticked  bool          // in the last frame
	read    time.Duration // the time of that frame
	part    time.Duration // of a second, not yet counted
}

func (s *Screen) runClock(running bool) {
	s.clock = clock{running: running}
	s.turnPage()
}

func (s *Screen) clockTicks() bool {
	t := s.turn()
	return s.clock.running && t != nil && t.Answering() && !s.progress.MockOf.Review
}

// tickClock counts the seconds that the turn in hand takes.
func (s *Screen) tickClock() {
	const (
		away      = 5 * time.Second // so long with no frame means another screen, or a hidden page
		saveEvery = 5               // seconds
	)
	c, elapsed := &s.clock, s.UI.Now()-s.clock.read
	counts := c.ticked && s.clockTicks()
	c.ticked = s.clockTicks()
	c.read = s.UI.Now()
	if !counts {
		return
	}
	if elapsed > away {
		s.runClock(false)
		s.UI.Invalidate()
		return
	}
	for c.part += elapsed; c.part >= time.Second; c.part -= time.Second {
		s.turn().Seconds++
		s.UI.Invalidate()
		if s.turn().Seconds%saveEvery == 0 {
			s.progress.Save()
		}
	}
}

func minutes(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// timeLeft reads the clock, which goes on once it has run out.
func (s *Screen) timeLeft() string {
	left := s.progress.Mock.Left()
	if left < 0 {
		return s.T("mock.over", "time", minutes(-left))
	}
	return s.T("mock.left", "time", minutes(left))
}

// drawClock cuts a row from the top of r for the time that is left, which so stays in view.
func (s *Screen) drawClock(r *scene.Rect) {
	mock, u, margin := s.progress.Mock, s.UI, s.Margin()
	if s.turn() == nil || s.progress.MockOf.Review || mock.Finished() {
		return
	}
	r.CutTop(margin.Y)
	row := r.CutTop(u.Size()).Inset(margin.X, 0)
	left, text, ink := mock.Left(), s.timeLeft(), u.Theme.Ink
	if left < 0 {
		ink = u.Theme.Warn
	}
	pause := s.Button("mock.pause", func() { s.runClock(false) })
	if pause.Disabled = !s.clockTicks(); !pause.Disabled {
		u.LongestRest = time.Second / 4
	}
	u.ButtonsFromRight(&row, ui.Gutter, pause)
	u.Label(row.CutLeft(scene.Title.Measure(text)+ui.Gutter), text, scene.Title, ink, scene.Left)
	u.Bar(row.Inset(0, (row.H-6)/2), max(0, float64(left)/float64(mock.Allowed())), u.Theme.Muted)
}
