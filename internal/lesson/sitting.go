package lesson

import (
	"errors"
	"maps"
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// Sitting is one learner's go at a step.
type Sitting struct {
	*Step
	// Start is the run that the step asks about, and End the one that it shows afterwards. Each has
	// its step and its view among its settings. In a step of kind Do, End follows from the learner's run.
	Start, End run.Script
	// From is the step from which End is played.
	From int

	scope   scope
	written map[string]string // placeholders already worked out in this scope
}

// Mark is the answer to an attempt.
type Mark struct {
	Right bool
	Hint  Text  // for this particular mistake, if the lesson foresaw it
	Slip  error // a fault in the typing, which is not counted as a wrong answer
}

// Begin runs whatever the step's numbers come from.
func (s *Step) Begin(pace sim.Pace) (*Sitting, error) {
	g := &Sitting{Step: s, scope: scope{runs: map[string]*run.State{}}}
	var err error
	if g.Start, g.scope.runs[""], err = s.start.open(run.Script{}, 0, pace); err != nil {
		return nil, err
	}
	for _, other := range s.runs {
		if _, g.scope.runs[other.name], err = other.open(g.Start, g.scope.runs[""].Step(), pace); err != nil {
			return nil, err
		}
	}
	return g, g.follow(g.Start, g.scope.runs[""], pace)
}

// open applies a setup to a script and runs the result to its setting "step".
func (s Setup) open(script run.Script, step int, pace sim.Pace) (run.Script, *run.State, error) {
	script, err := s.Apply(script, step)
	var r *run.Run
	if err == nil {
		r, err = run.Open(script, pace)
	}
	switch {
	case errors.Is(err, sim.ErrStopped):
		return script, nil, err
	case err != nil:
		return script, nil, s.place.blame(err)
	}
	return script, r.State, nil
}

// follow takes the learner's run as "now", and works out what the step would show next.
func (g *Sitting) follow(script run.Script, now *run.State, pace sim.Pace) (err error) {
	end := now
	if script = script.At(now.Step()); g.then.Settings != nil {
		if script, end, err = g.then.open(script, now.Step(), pace); err != nil {
			return err
		}
	}
	g.End, g.written = script.At(end.Step()), map[string]string{}
	switch _, plays := g.then.Settings["step"]; {
	case !plays:
		g.From = end.Step()
	case g.then.retrains() || end.Step() <= now.Step():
		g.From = 0
	default:
		g.From = now.Step()
	}
	g.scope.runs[nowRun], g.scope.runs[endRun] = now, end
	return nil
}

// Has reports whether the step shows a control.
func (s *Step) Has(control string) bool { return slices.Contains(s.Controls, control) }

// Fill returns a text with its numbers. In it, "now" is the run as it was last marked.
func (g *Sitting) Fill(t Text, lang locale.Lang) string {
	return t.fill(lang, func(p piece) string {
		if _, known := g.written[p.placeholder]; !known {
			g.written[p.placeholder] = p.write(g.scope)
		}
		return g.written[p.placeholder]
	})
}

// Live is Fill with another state as "now".
func (g *Sitting) Live(t Text, lang locale.Lang, now *run.State) string {
	live := scope{runs: maps.Clone(g.scope.runs)}
	live.runs[nowRun] = now
	return t.fill(lang, func(p piece) string { return p.write(live) })
}

// Pinned returns where a pin is, with a number for each feature.
func (g *Sitting) Pinned(pin Pin) ([]float64, error) {
	at, err := pin.at.value(g.scope)
	if dim := g.scope.runs[""].Points().Dim(); err == nil && len(at) != dim {
		err = pin.at.place.blame(problem.New("lesson.lengths", "first", len(at), "second", dim))
	}
	return at, err
}

// MarkOption marks the choice of an option, from 1.
func (g *Sitting) MarkOption(option int) Mark {
	chosen := g.Options[option-1]
	right, _ := chosen.right.holds(g.scope)
	return Mark{Right: right, Hint: chosen.Hint}
}

// MarkTyped marks what was typed into each of the Fields.
func (g *Sitting) MarkTyped(texts []string) Mark {
	typed := make(vector, len(g.Fields))
	for i, name := range g.Fields {
		var ok bool
		if i < len(texts) {
			typed[i], ok = locale.Parse(texts[i])
		}
		if !ok {
			return Mark{Slip: problem.New("lesson.type-number", "name", name)}
		}
	}
	g.scope.typed, g.written = typed, map[string]string{}
	answer, _ := g.goal.value(g.scope)
	if slices.EqualFunc(typed, answer, matches) {
		return Mark{Right: true}
	}
	mark := g.diagnose()
	if mark.Hint.Empty() && slices.EqualFunc(typed, answer, func(x, want float64) bool {
		return matches(x, want) || !isRound(want) && math.Abs(x-want) < 0.05*math.Abs(want)
	}) {
		mark.Slip = problem.New("lesson.more-digits")
	}
	return mark
}

// MarkRun marks a run as the learner has left it. Any run that meets the goal is right.
func (g *Sitting) MarkRun(script run.Script, now *run.State, pace sim.Pace) (Mark, error) {
	if err := g.follow(script, now, pace); err != nil {
		return Mark{}, err
	}
	// A goal whose numbers do not exist, such as the margin of no line, has not been met.
	if right, _ := g.goal.holds(g.scope); right {
		return Mark{Right: true}, nil
	}
	return g.diagnose(), nil
}

func (g *Sitting) diagnose() Mark {
	for _, m := range g.mistakes {
		if made, _ := m.when.holds(g.scope); made {
			return Mark{Hint: m.hint}
		}
	}
	return Mark{}
}

// Answer returns a right attempt, for a learner who asks to be shown.
func (g *Sitting) Answer() Attempt {
	var answer Attempt
	switch g.Kind {
	case Choose:
		for option := len(g.Options); option > 0; option-- {
			if g.MarkOption(option).Right {
				answer.Option = option
			}
		}
	case Type:
		numbers, _ := g.goal.value(g.scope)
		for _, x := range numbers {
			digits := 4
			if isRound(x) {
				x, digits = math.Round(x*100)/100, 12
			}
			answer.Typed = append(answer.Typed, locale.Digits(x, digits))
		}
	case Do:
		answer = *g.Solution
	}
	return answer
}

// Solved returns the starting run with the solution of a step of kind Do applied to it.
func (g *Sitting) Solved() (run.Script, error) {
	return g.Solution.Apply(g.Start, g.scope.runs[""].Step())
}

// Ending returns where the step's run ends, once it has been solved and shown.
func (s *Step) Ending(pace sim.Pace) (*run.State, error) {
	g, err := s.Begin(pace)
	if err == nil && g.Kind == Do {
		_, err = g.try(*g.Solution, pace)
	}
	if err != nil {
		return nil, err
	}
	return g.scope.runs[endRun], nil
}
