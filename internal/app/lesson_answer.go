package app

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lesson"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// goButton checks, then skips what is being played, then goes on. It keeps one ID, and so the focus.
const goButton = "lesson.go"

func optionID(option int) string { return "lesson.option." + strconv.Itoa(option) }
func fieldID(i int) string       { return "lesson.field." + strconv.Itoa(i+1) }
func lineID(i int) string        { return "lesson.line." + strconv.Itoa(i+1) }
func offerID(name string) string { return "lesson.set." + name }

// firstControl returns the ID of the control that an answer starts at.
func (s *sitting) firstControl() string {
	switch {
	case s.solved:
		return goButton
	case s.Kind == lesson.Choose:
		return optionID(1)
	case s.Kind == lesson.Type:
		return fieldID(0)
	case s.Has(lesson.LineControl):
		return lineID(0)
	case s.Has(lesson.PointsControl):
		return "plot"
	}
	return "lesson.hint"
}

func (s *sitting) display() lesson.Display {
	if s.solved {
		return s.After
	}
	return s.Before
}

// until returns the step at which the showing ends.
func (s *sitting) until() int { return s.End.Step() }

func (s *sitting) fillIn(answer lesson.Attempt) {
	s.tried = append(s.tried, answer.Option)
	copy(s.typed, answer.Typed)
}

// setSpeed chooses a speed at which so many updates take a few seconds, unless the lesson names one.
func (s *sitting) setSpeed(view run.Settings, updates int) {
	const fewUpdates, frames = 12, 240
	s.speed, s.stride = frameSpeed, 1
	switch {
	case view.Given("speed") && view.Get("speed") != turboSpeed:
		s.speed = view.Get("speed")
	case updates <= fewUpdates:
		s.speed = slowSpeed
	default:
		s.stride += updates / frames
	}
}

// lessonStride returns how many updates a playing frame makes, Turbo aside.
func (a *App) lessonStride() int {
	s := a.sitting()
	if s == nil {
		return 1
	}
	if left := s.until() - a.run.Step(); s.solved && left > 0 {
		return min(s.stride, left)
	}
	return s.stride
}

func (a *App) chooseOption(s *sitting, option int) {
	s.tried = append(s.tried, option)
	a.takeMark(s, s.MarkOption(option))
}

// nextField moves from one typed number to the next that is missing, or checks them all.
func (a *App) nextField(s *sitting, from int) {
	if missing := slices.Index(s.typed, ""); missing >= 0 && missing != from {
		a.ui.SetFocus(fieldID(missing))
	} else {
		a.checkStep(s)
	}
}

func (a *App) checkStep(s *sitting) {
	if s.Kind == lesson.Type {
		a.takeMark(s, s.MarkTyped(s.typed))
		return
	}
	a.pause()
	a.do(task{label: "work.lesson", work: func(pace sim.Pace) error {
		if s != a.sitting() || s.solved {
			return nil
		}
		mark, err := s.MarkRun(a.run.Script(), a.run.State, pace)
		if err == nil {
			a.takeMark(s, mark)
		}
		return err
	}})
}

// showAnswer answers for the learner.
func (a *App) showAnswer(s *sitting) {
	answer := s.Answer()
	s.shown = true
	s.fillIn(answer)
	switch s.Kind {
	case lesson.Choose:
		a.takeMark(s, s.MarkOption(answer.Option))
	case lesson.Type:
		a.checkStep(s)
	case lesson.Do:
		a.change("", func(m moment) (moment, error) {
			script, err := s.Solved()
			m.script, _ = splitView(script)
			m.step = script.Step()
			return m, err
		}, func() { a.checkStep(s) })
	}
}

func (a *App) takeMark(s *sitting, mark lesson.Mark) {
	if s.mark, s.reveal = &mark, true; !mark.Right {
		return
	}
	s.solved = true
	a.aimFigures(s)
	a.progress().Finish(s.at)
	a.followWithFocus(goButton)
	a.pause()
	a.do(task{label: "work.lesson", work: func(pace sim.Pace) error {
		if s != a.sitting() {
			return nil
		}
		bare, view := splitView(s.End)
		for _, name := range view.Names() {
			if name != "speed" {
				a.setView(name, view.Get(name))
			}
		}
		from := s.From
		if a.ui.Env.ReducedMotion {
			from = s.until()
		}
		s.setSpeed(view, s.until()-s.From)
		err := a.goTo(moment{bare, from, lessonsScreen}, pace)
		if s.watching = err == nil && from < s.until(); s.watching {
			a.play()
			a.playback.waited = 0 // a moment to see where it starts
		} else {
			a.endShowing(s)
		}
		return err
	}})
}

func (a *App) watching() bool { return a.sitting() != nil && a.sitting().watching }

// tickLesson plays on to where the showing ends, and then lets the explanation appear.
func (a *App) tickLesson() {
	s, p := a.sitting(), &a.playback
	if !a.watching() || len(a.jobs.queue) > 0 {
		return
	}
	// A run stops by itself where it first fits. Only the learner's own pause ends the showing early.
	p.playing = p.eager && a.run.Step() < s.until() && !a.run.Ended()
	if !p.playing && (!p.animating || s.Phase > 0 && p.phase >= float64(s.Phase)) {
		a.endShowing(s)
	}
}

func (a *App) endShowing(s *sitting) {
	s.watching, s.reveal = false, true
	a.pause()
	if a.ui.Invalidate(); s.Phase > 0 {
		a.showPhase(s.Phase - 1)
	}
}

func (a *App) skipShowing(s *sitting) {
	a.do(task{label: "work.training", work: func(pace sim.Pace) error {
		a.playback.settle()
		defer a.endShowing(s)
		return a.run.Seek(s.until(), pace)
	}})
}

// setOffered changes a setting as if it had been so from the start of the step's run.
func (a *App) setOffered(s *sitting, name, value string) {
	a.pause()
	a.change("", func(m moment) (_ moment, err error) {
		m.script, err = m.script.With(name, value)
		m.step = s.Start.Step()
		return m, err
	})
}

// setLinePart changes one of the numbers in lesson.Line.
func (a *App) setLinePart(i int, value float64) {
	a.change("", func(m moment) (moment, error) {
		line, err := lesson.Line(a.run.State)
		if err == nil && i < len(line) {
			line[i] = value
			m.script = lesson.WithLine(m.script, m.step, line)
		}
		return m, err
	})
}

// lessonNews returns what there is to say about the last attempt, or else the hint that was asked for.
func (a *App) lessonNews(s *sitting) string {
	switch m := s.mark; {
	case s.watching && s.shown:
		return a.t("lesson.watch.shown")
	case s.watching:
		return lessonText(a.t("lesson.watch"))
	case s.solved && s.shown:
		return a.lessonWords(s, s.Explain)
	case s.solved:
		return lessonText(a.t("lesson.right", "explanation", s.Fill(s.Explain, a.lang)))
	case m != nil && m.Slip != nil:
		return a.lang.Problem(m.Slip)
	case m != nil && !m.Hint.Empty():
		return lessonText(a.t("lesson.wrong", "hint", s.Fill(m.Hint, a.lang)))
	case m != nil && !s.Hint.Empty():
		return lessonText(a.t("lesson.wrong", "hint", s.Fill(s.Hint, a.lang)))
	case m != nil:
		return lessonText(a.t("lesson.wrong", "hint", a.t("lesson.again")))
	case s.hinted:
		return lessonText(a.t("lesson.hinted", "hint", s.Fill(s.Hint, a.lang)))
	}
	return ""
}
