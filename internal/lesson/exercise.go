package lesson

import (
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"

	"perceptronlab/internal/marking"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// Exercise is one learner's go at a step.
type Exercise struct {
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
func (s *Step) Begin(pace sim.Pace) (*Exercise, error) {
	ex := &Exercise{Step: s, scope: scope{runs: map[string]*run.State{}}}
	var err error
	ex.Start, ex.scope.runs[""], err = s.start.open(run.Script{}, 0, pace)
	if err != nil {
		return nil, err
	}
	for _, other := range s.runs {
		_, ex.scope.runs[other.name], err = other.open(ex.Start, ex.scope.runs[""].Step(), pace)
		if err != nil {
			return nil, err
		}
	}
	return ex, ex.follow(ex.Start, ex.scope.runs[""], pace)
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
		return script, nil, s.place.Blame(err)
	}
	return script, r.State, nil
}

// follow takes the learner's run as "now", and works out what the step would show next.
func (ex *Exercise) follow(script run.Script, now *run.State, pace sim.Pace) (err error) {
	end := now
	script = script.At(now.Step())
	if ex.then.Settings != nil {
		script, end, err = ex.then.open(script, now.Step(), pace)
		if err != nil {
			return err
		}
	}
	ex.End = script.At(end.Step())
	ex.written = map[string]string{}
	switch _, plays := ex.then.Settings["step"]; {
	case !plays:
		ex.From = end.Step()
	case ex.then.retrains() || end.Step() <= now.Step():
		ex.From = 0
	default:
		ex.From = now.Step()
	}
	ex.scope.runs[nowRun] = now
	ex.scope.runs[endRun] = end
	return nil
}

// OnDigits reports whether the step starts on the built-in digits, and whether with a network.
func (s *Step) OnDigits() (digits, network bool) {
	script, _ := s.start.Apply(run.Script{}, 0) // Verify has applied it
	return script.Settings().Pictures(), script.Settings().Model().Network
}

// Has reports whether the step shows a control.
func (s *Step) Has(control string) bool { return slices.Contains(s.Controls, control) }

// Fill returns a text with its numbers. In it, "now" is the run as it was last marked.
func (ex *Exercise) Fill(t Text, lang locale.Lang) string {
	return t.fill(lang, func(p piece) string {
		if _, known := ex.written[p.placeholder]; !known {
			ex.written[p.placeholder] = p.write(ex.scope)
		}
		return ex.written[p.placeholder]
	})
}

// Live is Fill with another state as "now".
func (ex *Exercise) Live(t Text, lang locale.Lang, now *run.State) string {
	live := scope{runs: maps.Clone(ex.scope.runs)}
	live.runs[nowRun] = now
	return t.fill(lang, func(p piece) string { return p.write(live) })
}

// Pinned returns where a pin is, with a number for each feature.
func (ex *Exercise) Pinned(pin Pin) ([]float64, error) {
	at, err := pin.at.value(ex.scope)
	if dim := ex.scope.runs[""].Points().Dim(); err == nil && len(at) != dim {
		err = pin.at.place.Blame(problem.New("lesson.lengths", "first", len(at), "second", dim))
	}
	return at, err
}

// MarkOption marks the choice of an option, from 1.
func (ex *Exercise) MarkOption(option int) Mark {
	chosen := ex.Options[option-1]
	right, _ := chosen.right.holds(ex.scope)
	return Mark{Right: right, Hint: chosen.Hint}
}

// MarkTyped marks what was typed into each of the Fields.
func (ex *Exercise) MarkTyped(texts []string) Mark {
	typed := make(vector, len(ex.Fields))
	answer, _ := ex.goal.value(ex.scope) // Verify has found a number for each field
	for i, name := range ex.Fields {
		var ok bool
		if i < min(len(texts), len(answer)) {
			typed[i], ok = marking.Read(texts[i], answer[i])
		}
		if !ok {
			return Mark{Slip: problem.New("lesson.type-number", "name", name)}
		}
	}
	ex.scope.typed = typed
	ex.written = map[string]string{}
	if slices.EqualFunc(typed, answer, marking.Right) {
		return Mark{Right: true}
	}
	mark := ex.diagnose()
	if mark.Hint.Empty() && slices.EqualFunc(typed, answer, marking.Close) {
		mark.Slip = problem.New("lesson.more-digits")
	}
	return mark
}

// JudgedStep returns the step at which a learner's run is to be marked. Where the run cannot be
// played, going to another update is only a look, and no part of the answer.
func (ex *Exercise) JudgedStep(script run.Script, onScreen int) int {
	switch edits := script.Edits(); {
	case ex.Has(TransportControl):
		return onScreen
	case len(edits) > 0 && !reflect.DeepEqual(edits, ex.Start.Edits()):
		return script.LastEditStep()
	}
	return ex.Start.Step()
}

// MarkRun marks a run as the learner has left it. Any run that meets the goal is right.
func (ex *Exercise) MarkRun(script run.Script, now *run.State, pace sim.Pace) (Mark, error) {
	if err := ex.follow(script, now, pace); err != nil {
		return Mark{}, err
	}
	// A goal whose numbers do not exist, such as the margin of no line, has not been met.
	if right, _ := ex.goal.holds(ex.scope); right {
		return Mark{Right: true}, nil
	}
	return ex.diagnose(), nil
}

func (ex *Exercise) diagnose() Mark {
	for _, m := range ex.mistakes {
		if made, _ := m.when.holds(ex.scope); made {
			return Mark{Hint: m.hint}
		}
	}
	return Mark{}
}

// Answer returns a right attempt, for a learner who asks to be shown.
func (ex *Exercise) Answer() Attempt {
	var answer Attempt
	switch ex.Kind {
	case Choose:
		for option := len(ex.Options); option > 0; option-- {
			if ex.MarkOption(option).Right {
				answer.Option = option
			}
		}
	case Type:
		numbers, _ := ex.goal.value(ex.scope)
		for _, x := range numbers {
			digits := 4
			if marking.Exact(x) {
				x = math.Round(x*100) / 100
				digits = 12
			}
			answer.Typed = append(answer.Typed, locale.Digits(x, digits))
		}
	case Do:
		answer = *ex.Solution
	}
	return answer
}

// Solved returns the starting run with the solution of a step of kind Do applied to it.
func (ex *Exercise) Solved() (run.Script, error) {
	return ex.Solution.Apply(ex.Start, ex.scope.runs[""].Step())
}

// Ending returns where the step's run ends, once it has been solved and shown.
func (s *Step) Ending(pace sim.Pace) (*run.State, error) {
	ex, err := s.Begin(pace)
	if err == nil && ex.Kind == Do {
		_, err = ex.try(*ex.Solution, pace)
	}
	if err != nil {
		return nil, err
	}
	return ex.scope.runs[endRun], nil
}
