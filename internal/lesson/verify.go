package lesson

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Verify plays every step. It fails, naming the place, unless each run can be made, each number
// exists, the solution passes, the start and the wrong attempt fail, and each claim holds.
func (l *Lesson) Verify(pace sim.Pace) error {
	for i, s := range l.Steps {
		part := pace.Part(float64(i)/float64(len(l.Steps)), float64(i+1)/float64(len(l.Steps)))
		if !part.Continue(0) {
			return sim.ErrStopped
		}
		if err := s.verify(part); err != nil {
			return err
		}
	}
	return nil
}

func (s *Step) verify(pace sim.Pace) error {
	g, err := s.Begin(pace)
	if err != nil {
		return err
	}
	if err := g.verifyQuestion(); err != nil {
		return err
	}
	answer := g.Answer()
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
		if trial.attempt == nil {
			continue
		}
		mark, err := g.try(*trial.attempt, pace)
		if err == nil && mark.Right != trial.right {
			err = s.place.blame(problem.New(trial.fault))
		}
		if err = cmp.Or(err, g.verifyNumbers(mark.Hint)); err != nil {
			return err
		}
	}
	for _, m := range s.mistakes {
		if _, err := m.when.holds(g.scope); err != nil {
			return err
		}
	}
	for _, claim := range s.claims {
		if holds, err := claim.holds(g.scope); !holds {
			return cmp.Or(err, claim.place.blame(problem.New("lesson.claim")))
		}
	}
	return g.verifyNumbers(s.Explain)
}

// verifyQuestion checks what the learner sees before answering.
func (g *Sitting) verifyQuestion() error {
	texts := []Text{g.Ask, g.Given, g.Hint}
	for _, o := range g.Options {
		if _, err := o.right.holds(g.scope); err != nil {
			return err
		}
		texts = append(texts, o.Text, o.Hint)
	}
	for _, pin := range g.After.Pins {
		if _, err := g.Pinned(pin); err != nil {
			return err
		}
	}
	answer, err := g.goal.value(g.scope)
	if err == nil && g.Kind == Type && len(answer) != len(g.Fields) {
		err = g.goal.place.blame(problem.New("lesson.lengths", "first", len(answer), "second", len(g.Fields)))
	}
	if _, noLine := Line(g.scope.runs[""]); err == nil && g.Has(LineControl) {
		err = g.place.blame(noLine)
	}
	return cmp.Or(err, g.verifyNumbers(texts...))
}

func (g *Sitting) verifyNumbers(texts ...Text) error {
	for _, t := range texts {
		for _, p := range slices.Concat(t.english, t.chinese) {
			if _, err := p.formula.value(g.scope); err != nil {
				return err
			}
		}
	}
	return nil
}

// try marks a stored attempt.
func (g *Sitting) try(attempt Attempt, pace sim.Pace) (Mark, error) {
	switch {
	case g.Kind == Type:
		return g.MarkTyped(attempt.Typed), nil
	case g.Kind == Choose && attempt.Option == 0:
		return Mark{}, nil
	case g.Kind == Choose:
		return g.MarkOption(attempt.Option), nil
	}
	script, now, err := attempt.open(g.Start, g.scope.runs[""].Step(), pace)
	if err != nil {
		return Mark{}, err
	}
	return g.MarkRun(script, now, pace)
}
