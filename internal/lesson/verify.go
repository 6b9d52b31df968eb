package lesson

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Verify plays every step. It fails, naming the place, unless each run can be made, each number
// exists, the solution passes, the start and the wrong attempt fail, and each claim holds.
// The warnings name what the file asks for in vain.
func (l *Lesson) Verify(pace sim.Pace) (warnings []error, err error) {
	for i, s := range l.Steps {
		part := pace.Part(float64(i)/float64(len(l.Steps)), float64(i+1)/float64(len(l.Steps)))
		if !part.Continue(0) {
			return nil, sim.ErrStopped
		}
		ex, err := s.Begin(part)
		if err == nil {
			err = ex.verify(part)
		}
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, ex.warnings()...)
	}
	return warnings, nil
}

// verify leaves the exercise solved.
func (ex *Exercise) verify(pace sim.Pace) error {
	s := ex.Step
	if err := ex.verifyQuestion(); err != nil {
		return err
	}
	answer := ex.Answer()
	trials := []struct {
		attempt *Attempt
		right   bool
		fault   string
	}{
		{&Attempt{}, false, "lesson.start-passes"},
		{s.Wrong, false, "lesson.wrong-passes"},
		{cmp.Or(s.Solution, &answer), true, "lesson.solution-fails"},
	}
	for _, trial := range trials {
		if trial.attempt == nil || s.Kind == Write { // an exercise has its own judge
			continue
		}
		mark, err := ex.try(*trial.attempt, pace)
		if err == nil && mark.Right != trial.right {
			err = s.place.Blame(problem.New(trial.fault))
		}
		if err = cmp.Or(err, ex.verifyNumbers(mark.Hint)); err != nil {
			return err
		}
	}
	for _, m := range s.mistakes {
		if _, err := m.when.holds(ex.scope); err != nil {
			return err
		}
	}
	for _, claim := range s.claims {
		if holds, err := claim.holds(ex.scope); !holds {
			return cmp.Or(err, claim.place.Blame(problem.New("lesson.claim")))
		}
	}
	return ex.verifyNumbers(s.Explain)
}

// verifyQuestion checks what the learner sees before answering.
func (ex *Exercise) verifyQuestion() error {
	texts := []Text{ex.Ask, ex.Given, ex.Hint}
	for _, o := range ex.Options {
		if _, err := o.right.holds(ex.scope); err != nil {
			return err
		}
		texts = append(texts, o.Text, o.Hint)
	}
	for _, pin := range ex.After.Pins {
		if _, err := ex.Pinned(pin); err != nil {
			return err
		}
	}
	answer, err := ex.goal.value(ex.scope)
	if err == nil && ex.Kind == Type && len(answer) != len(ex.Fields) {
		err = ex.goal.place.Blame(problem.New("lesson.lengths", "first", len(answer), "second", len(ex.Fields)))
	}
	if _, noLine := Line(ex.scope.runs[""]); err == nil && ex.Has(LineControl) {
		err = ex.place.Blame(noLine)
	}
	return cmp.Or(err, ex.verifyNumbers(texts...))
}

func (ex *Exercise) verifyNumbers(texts ...Text) error {
	for _, t := range texts {
		for _, p := range slices.Concat(t.english, t.chinese) {
			if _, err := p.formula.value(ex.scope); err != nil {
				return err
			}
		}
	}
	return nil
}

// try marks a stored attempt.
func (ex *Exercise) try(attempt Attempt, pace sim.Pace) (Mark, error) {
	switch {
	case ex.Kind == Type:
		return ex.MarkTyped(attempt.Typed), nil
	case ex.Kind == Choose && attempt.Option == 0:
		return Mark{}, nil
	case ex.Kind == Choose:
		return ex.MarkOption(attempt.Option), nil
	}
	script, now, err := attempt.open(ex.Start, ex.scope.runs[""].Step(), pace)
	if err != nil {
		return Mark{}, err
	}
	return ex.MarkRun(script, now, pace)
}
