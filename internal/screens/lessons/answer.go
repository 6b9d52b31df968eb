package lessons

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/work"
	"perceptronlab/internal/writing"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// goButton checks, then skips what is being played, then goes on. It keeps one ID, and so the focus.
const goButton = "lesson.go"

func optionID(option int) string { return "lesson.option." + strconv.Itoa(option) }

func fieldID(i int) string { return "lesson.field." + strconv.Itoa(i+1) }

func lineID(i int) string { return "lesson.line." + strconv.Itoa(i+1) }

func offerID(name string) string { return "lesson.set." + name }

// firstControl returns the ID of the control that an answer starts at.
func (s *attempt) firstControl() string {
	switch {
	case s.solved:
		return goButton
	case s.Kind == lesson.Choose:
		return optionID(1)
	case s.Kind == lesson.Write:
		return writing.FieldID(s.Writing.Blanks()[0])
	case s.Kind == lesson.Type:
		return fieldID(0)
	case s.Has(lesson.LineControl):
		return lineID(0)
	case s.Has(lesson.PointsControl):
		return "plot"
	}
	return "lesson.hint"
}

func (s *attempt) display() lesson.Display {
	if s.solved {
		return s.After
	}
	return s.Before
}

// until returns the step at which the showing ends.
func (s *attempt) until() int { return s.End.Step() }

func (s *attempt) fillIn(answer lesson.Attempt) {
	s.Tried = append(s.Tried, answer.Option)
	copy(s.Typed, answer.Typed)
}

// setSpeed chooses a speed at which so many updates take a few seconds, unless the lesson names one.
func (s *attempt) setSpeed(view run.Settings, updates int) {
	const fewUpdates, frames = 12, 240
	s.speed, s.stride = lab.Frame, 1
	switch {
	case view.Given("speed") && view.Get("speed") != lab.Turbo:
		s.speed = view.Get("speed")
	case updates <= fewUpdates:
		s.speed = lab.Slow
	default:
		s.stride += updates / frames
	}
}

func (l *Screen) chooseOption(s *attempt, option int) {
	s.Tried = append(slices.DeleteFunc(s.Tried, func(tried int) bool { return tried == option }), option)
	l.takeMark(s, s.MarkOption(option))
}

// nextField moves from one typed number to the next that is missing, or checks them all.
func (l *Screen) nextField(s *attempt, from int) {
	if missing := slices.Index(s.Typed, ""); missing >= 0 && missing != from {
		l.UI.SetFocus(fieldID(missing))
	} else {
		l.checkStep(s)
	}
}

func (l *Screen) checkStep(s *attempt) {
	if s.Kind == lesson.Type {
		l.takeMark(s, s.MarkTyped(s.Typed))
		return
	}
	l.Lab.Pause()
	l.Work.Do(work.Task{Label: "work.lesson", Work: func(pace sim.Pace) error {
		if s != l.attempt() || s.solved {
			return nil
		}
		return l.checkRun(s, pace)
	}})
}

// judged returns the script of a place, at the step that counts as the learner's answer.
func (s *attempt) judged(p lab.Place) run.Script { return p.Script.At(s.JudgedStep(p.Script, p.Step)) }

// checkRun marks the learner's run, and shows it at the step that counts. Only a task may call it.
func (l *Screen) checkRun(s *attempt, pace sim.Pace) error {
	place := l.Lab.Moment().Place()
	judged := s.judged(place)
	link, err := judged.Link(pace)
	if err == nil && judged.Step() != place.Step {
		err = l.Lab.GoTo(lab.Place{Script: place.Script, Step: judged.Step(), Screen: place.Screen}, pace)
	}
	if err != nil {
		return err
	}
	m := l.Lab.Moment()
	mark, err := s.MarkRun(m.Script(), m.State, pace)
	if err != nil {
		return err
	}
	s.Checked = link
	s.checked = m.Place()
	l.takeMark(s, mark)
	return nil
}

// feedback returns the mark of the answer as it now stands, or nil if that has not been marked.
func (l *Screen) feedback(s *attempt) *lesson.Mark {
	if s.Kind != lesson.Do || s.solved {
		return s.mark
	}
	m := l.Lab.Moment()
	if !m.Script().Equal(s.checked.Script) || s.Has(lesson.TransportControl) && m.Step() != s.checked.Step {
		return nil
	}
	return s.mark
}

func (l *Screen) typeAnswer(s *attempt, field int, text string) {
	s.Typed[field] = text
	s.mark = nil
	l.remember(s)
}

func (l *Screen) showHint(s *attempt) {
	s.Hinted = true
	s.mark = nil
	s.reveal = true
	l.remember(s)
}

// showAnswer answers for the learner.
func (l *Screen) showAnswer(s *attempt) {
	answer := s.Answer()
	s.Shown = true
	s.fillIn(answer)
	switch s.Kind {
	case lesson.Choose:
		l.takeMark(s, s.MarkOption(answer.Option))
	case lesson.Type:
		l.checkStep(s)
	case lesson.Do:
		l.Lab.Change("", func(p lab.Place) (lab.Place, error) {
			script, err := s.Solved()
			solved, _ := lab.Split(script)
			solved.Screen = p.Screen
			return solved, err
		}, func() { l.checkStep(s) })
	}
}

func (l *Screen) takeMark(s *attempt, mark lesson.Mark) {
	s.mark, s.reveal = &mark, true
	s.solved = mark.Right
	s.Watching = mark.Right
	l.remember(s)
	if !mark.Right {
		return
	}
	l.aimFigures(s)
	l.Progress().Finish(s.at)
	l.followWithFocus(goButton)
	l.Lab.Pause()
	l.Work.Do(work.Task{Label: "work.lesson", Work: func(pace sim.Pace) error {
		if s != l.attempt() {
			return nil
		}
		return l.startShowing(s, !l.UI.Env.ReducedMotion, pace)
	}})
}

// startShowing plays what follows a right answer, or goes straight to its end. Only a task may call it.
func (l *Screen) startShowing(s *attempt, play bool, pace sim.Pace) error {
	end, view := lab.Split(s.End)
	l.Lab.CopyView(view, view.Without("speed").Names()...)
	s.setSpeed(view, s.until()-s.From)
	from := s.From
	if !play {
		from = s.until()
	}
	err := l.Lab.GoTo(lab.Place{Script: end.Script, Step: from, Screen: lab.LessonsScreen}, pace)
	s.Watching = err == nil && from < s.until()
	if s.Watching {
		l.Lab.PlayTo(s.rest())
	} else {
		l.endShowing(s)
	}
	return err
}

// rest returns the step and the held phase at which the showing ends.
func (s *attempt) rest() (step, held int) {
	if s.Phase > 0 {
		return s.until() - 1, s.Phase
	}
	return s.until(), 0
}

// Tick lets the explanation appear once the showing has ended, or the learner has paused it.
func (l *Screen) Tick() (waiting bool) {
	s := l.attempt()
	if s != nil && s.Kind == lesson.Write && !s.Watching {
		return l.Desk.Tick()
	}
	if s == nil || !s.Watching {
		return false
	}
	if !l.Work.Busy() && !l.Lab.Moving() {
		l.endShowing(s)
	}
	return s.Watching
}

func (l *Screen) endShowing(s *attempt) {
	s.Watching, s.reveal = false, true
	l.remember(s)
	l.Lab.Pause()
	if s.Phase > 0 {
		l.Lab.Hold(s.rest())
	}
	l.UI.Invalidate()
}

// skipShowing goes to the showing's end. That may take many frames, and a seek would give way to any later task.
func (l *Screen) skipShowing(s *attempt) {
	l.Lab.Pause()
	end := l.Lab.Moment().Place()
	end.Step, end.Held = s.rest()
	l.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		defer l.endShowing(s)
		return l.Lab.GoTo(end, pace)
	}})
}

// setOffered changes a setting as if it had been so from the start of the step's run.
func (l *Screen) setOffered(s *attempt, name, value string) {
	l.Lab.Pause()
	l.Lab.Change("", func(p lab.Place) (_ lab.Place, err error) {
		p.Script, err = p.Script.With(name, value)
		p.Step = s.Start.Step()
		return p, err
	})
}

// setLinePart changes one of the numbers in lesson.Line.
func (l *Screen) setLinePart(i int, value float64) {
	l.Lab.Change("", func(p lab.Place) (lab.Place, error) {
		line, err := lesson.Line(l.Lab.Moment().State)
		if err == nil && i < len(line) {
			line[i] = value
			p.Script = lesson.WithLine(p.Script, p.Step, line)
		}
		return p, err
	})
}

// news returns what there is to say about the last attempt, or else the hint that was asked for.
func (l *Screen) news(s *attempt) string {
	switch m := l.feedback(s); {
	case s.Watching && s.Shown:
		return l.T("lesson.watch.shown")
	case s.Watching:
		return emphasised(l.T("lesson.watch"))
	case s.solved && s.Shown:
		return l.filled(s, s.Explain)
	case s.solved:
		return emphasised(l.T("lesson.right", "explanation", s.Fill(s.Explain, l.Lang)))
	case m != nil && m.Slip != nil:
		return l.Lang.Problem(m.Slip)
	case m != nil && !m.Hint.Empty():
		return emphasised(l.T("lesson.wrong", "hint", s.Fill(m.Hint, l.Lang)))
	case m != nil && !s.Hint.Empty():
		return emphasised(l.T("lesson.wrong", "hint", s.Fill(s.Hint, l.Lang)))
	case m != nil:
		return emphasised(l.T("lesson.wrong", "hint", l.T("lesson.again")))
	case s.Hinted:
		return emphasised(l.T("lesson.hinted", "hint", s.Fill(s.Hint, l.Lang)))
	}
	return ""
}
