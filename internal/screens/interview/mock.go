package interview

import (
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// turn returns the part of the mock interview that is on show, or nil if none is.
func (s *Screen) turn() *drill.Turn {
	if d := &s.progress; d.Mode == mockMode && d.MockAt < len(d.Mock) && !s.showsCover() {
		return &d.Mock[d.MockAt]
	}
	return nil
}

// showsCover reports whether the question waits, unseen, for the clock to be started.
func (s *Screen) showsCover() bool {
	d := &s.progress
	return d.Mode == mockMode && d.MockAt < len(d.Mock) && d.Mock[d.MockAt].Answering() && !d.MockOf.Review && !s.clock.running
}

func (s *Screen) showsScore() bool {
	return s.progress.Mode == mockMode && s.progress.MockAt == len(s.progress.Mock)
}

// startMock deals an interview. One that is under way is given up only once that is confirmed.
func (s *Screen) startMock(round drill.Round) {
	start := func() {
		s.progress.StartMock(round, s.seed())
		s.clock.running = false
		s.setMode(mockMode)
	}
	if mock := s.progress.Mock; mock.Begun() && !mock.Finished() {
		s.Confirm("mock.abandon", "drill.keep", "mock.replace", start)
	} else {
		start()
	}
}

// openMock carries on with an interview of this round, or else deals one.
func (s *Screen) openMock(round drill.Round) {
	if d := &s.progress; d.MockOf == round && d.Mock.Begun() && !d.Mock.Finished() {
		s.setMode(mockMode)
	} else {
		s.startMock(round)
	}
}

func (s *Screen) restartMock() { s.startMock(drill.Round{Day: s.progress.MockOf.Day}) }

func (s *Screen) goOverMisses() { s.openMock(drill.Round{Review: true}) }

func (s *Screen) goToTurn(i int) {
	s.progress.MockAt = i
	s.turnPage()
}

func (s *Screen) markTurn(right bool) {
	s.progress.MarkTurn(right, s.Work.Now())
	s.progress.Save()
	s.focusWork()
}

// mockButton returns the button that Enter presses in a mock interview.
func (s *Screen) mockButton() ui.Button {
	d, t := &s.progress, s.turn()
	next := func() { s.goToTurn(d.MockAt + 1) }
	switch {
	case s.showsScore() && len(d.Due(0)) > 0:
		return s.PrimaryButton("mock.go-over", s.goOverMisses)
	case s.showsScore():
		return s.PrimaryButton("drill.again", s.restartMock)
	case t == nil && d.Mock.Spent() == 0 && !d.Mock.Begun():
		return s.PrimaryButton("mock.start", func() { s.runClock(true) })
	case t == nil:
		return s.PrimaryButton("mock.resume", func() { s.runClock(true) })
	case t.Marked && d.MockAt == len(d.Mock)-1:
		return s.PrimaryButton("drill.finish", next)
	case t.Marked:
		return s.PrimaryButton("drill.next", next)
	case t.Activity() == drill.Explain:
		return s.explainButton(t)
	case t.Activity() == drill.Write:
		return s.PrimaryButton("mock.hand-in", s.handIn)
	}
	return s.PrimaryButton("drill.check", s.checkAnswer)
}

func (s *Screen) drawMock(c *ui.Column) {
	switch t := s.turn(); {
	case s.showsScore():
		s.drawSummary(c)
	case t == nil:
		s.drawCover(c)
	case t.Activity() == drill.Explain:
		s.drawExplaining(c, t)
	case t.Activity() == drill.Write:
		s.drawWriting(c, t)
	default:
		s.drawQuestion(c)
	}
}

func (s *Screen) roundName(round drill.Round) string {
	switch {
	case round.Review:
		return s.T("mock.review")
	case round.Day > 0:
		return s.T("mock.of-day", "day", round.Day)
	}
	return s.T("mock.whole")
}

func (s *Screen) turnPlace() string {
	return s.T("drill.place", "at", s.progress.MockAt+1, "all", len(s.progress.Mock))
}

func (s *Screen) drawCover(c *ui.Column) {
	d := &s.progress
	title, left := s.T("mock.cover", "n", len(d.Mock), "minutes", d.Mock.Allowed()/60), ""
	if d.Mock.Begun() || d.Mock.Spent() > 0 {
		title = s.T("mock.paused", "at", d.MockAt+1, "all", len(d.Mock))
		left = s.timeLeft()
	}
	c.Announce = title
	c.Card(func(c *ui.Column) {
		headline(c, s.roundName(d.MockOf), left, title, s.largeFont())
		for i, part := range d.Score().Parts {
			if part.Asked > 0 {
				activity := string(drill.Activities[i])
				c.Write(scene.ToneStrong.Mark(s.T("mock."+activity)+" × "+strconv.Itoa(part.Asked))+"   "+s.T("mock."+activity+".about"), scene.Reading, c.Theme.Ink)
			}
		}
		c.Write(s.T("mock.rules"), scene.Body, c.Theme.Muted)
		c.Buttons(s.primary())
	})
	s.drawScores(c)
}

func (s *Screen) listMock(c *ui.Column) {
	d := &s.progress
	answered := d.Mock.Answered()
	drawTally(c, s.T("drill.mock.tally", "done", answered, "all", len(d.Mock)), answered, len(d.Mock))
	for i := range len(d.Mock) + 1 {
		row := listRow{id: "mock." + strconv.Itoa(i+1), label: s.T("drill.summary"), current: i == d.MockAt}
		switch {
		case i < answered:
			row.label = strconv.Itoa(i+1) + ".  " + d.Mock[i].Subject().Title(s.Lang)
			row.status, row.spoken = widget.TickOrCross(d.Mock[i].Right), s.verdictWord(d.Mock[i].Right)
		case i < len(d.Mock): // its subject would give the question away
			row.label = strconv.Itoa(i+1) + ".  " + s.T("mock."+string(d.Mock[i].Activity()))
		}
		if i <= answered {
			row.open = func() { s.goToTurn(i) }
		}
		s.drawRow(c, row)
	}
	c.Y += c.Gap
	c.Buttons(s.Button("drill.restart", s.restartMock))
}
