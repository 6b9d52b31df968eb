package exercise

import (
	"errors"
	"maps"

	"perceptronlab/internal/numpy"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// Mark is the verdict on a line. That of an empty line is the zero Mark.
type Mark struct {
	Right bool
	cause Text  // from the file
	fault error // or else from the judge
}

// Wrong reports whether the line was written, and is not right.
func (m Mark) Wrong() bool { return m != Mark{} && !m.Right }

// Why returns what is amiss in a wrong line.
func (m Mark) Why(lang locale.Lang) string {
	if m.fault != nil {
		return lang.Problem(m.fault)
	}
	return m.cause.In(lang)
}

// Marks are those of the lines that are written, by their names.
type Marks map[string]Mark

// Right returns how many lines are right.
func (marks Marks) Right() (count int) {
	for _, m := range marks {
		if m.Right {
			count++
		}
	}
	return count
}

// Judge marks each line by its values on the trials. A line starts from what the earlier ones should
// have given, so one mistake is marked once. The error is a stop, or a fault of the file.
func (ex *Exercise) Judge(typed Typed, pace sim.Pace) (Marks, error) {
	return ex.judge(typed, pace, (*hearing).diagnose)
}

// Score returns how many lines are right. It looks for no causes, and so is quick.
func (ex *Exercise) Score(typed Typed) int { return ex.glance(typed).Right() }

// IsRight is Score for one line.
func (ex *Exercise) IsRight(typed Typed, l *Line) bool { return ex.glance(typed)[l.Name].Right }

func (ex *Exercise) glance(typed Typed) Marks {
	marks, _ := ex.judge(typed, nil, func(*hearing, *numpy.Expr) Mark { return Mark{} }) // Verify has made the trials
	return marks
}

func (ex *Exercise) judge(typed Typed, pace sim.Pace, diagnose func(*hearing, *numpy.Expr) Mark) (Marks, error) {
	marks, right := Marks{}, map[*Line]*numpy.Expr{}
	for _, l := range ex.Blanks() {
		if !typed.Has(l) {
			continue
		}
		e, err := typed.read(l)
		if err != nil {
			marks[l.Name] = Mark{fault: err}
			continue
		}
		h, err := ex.hear(l, right, pace)
		if err != nil {
			return nil, err
		}
		if h.passes(e) {
			marks[l.Name] = Mark{Right: true}
			right[l] = e
		} else {
			marks[l.Name] = diagnose(h, e)
		}
		if h.stopped {
			return nil, sim.ErrStopped
		}
	}
	return marks, nil
}

// hearing is the judging of one line.
type hearing struct {
	*Exercise
	line    *Line
	trials  []trial
	scopes  []scope // what the line sees in each trial
	pace    sim.Pace
	stopped bool
}

// hear prepares to judge a line. It sees the candidate's own values of the earlier lines that are right,
// since those may be True where the answer's are 1, and NumPy adds the two differently.
func (ex *Exercise) hear(l *Line, right map[*Line]*numpy.Expr, pace sim.Pace) (*hearing, error) {
	trials, err := ex.trials(l, pace)
	h := &hearing{Exercise: ex, line: l, trials: trials, pace: pace}
	for _, t := range trials {
		s := maps.Clone(t.steps[0])
		for i, after := range t.steps[1:] {
			earlier := ex.Lines[i]
			if e := right[earlier]; e != nil && h.went(s.run(earlier, e, pace)) && agrees(s[earlier.Name], after[earlier.Name]) {
				continue
			}
			if v, set := after[earlier.Name]; set {
				s[earlier.Name] = v
			}
		}
		h.scopes = append(h.scopes, s)
	}
	return h, err
}

// went reports whether an evaluation had no error, and notes a stop.
func (h *hearing) went(err error) bool {
	h.stopped = h.stopped || errors.Is(err, sim.ErrStopped)
	return err == nil
}

// failure returns the first trial that e fails, with what it gave there, or −1.
func (h *hearing) failure(e *numpy.Expr) (at int, got numpy.Array, err error) {
	for i, t := range h.trials {
		got, err := h.scopes[i].value(e, h.pace)
		if !h.went(err) || !agrees(got, t.want) {
			return i, got, err
		}
	}
	return -1, got, nil
}

func (h *hearing) passes(e *numpy.Expr) bool {
	at, _, _ := h.failure(e)
	return at < 0
}

// alike reports whether e gives the values of another line in all the random trials.
func (h *hearing) alike(e, other *numpy.Expr) bool {
	for _, s := range h.scopes[:trialCount] {
		got, err := s.value(e, h.pace)
		want, otherErr := s.value(other, h.pace)
		if !h.went(err) || !h.went(otherErr) || !agrees(got, want) && !agrees(want, got) {
			return false
		}
	}
	return true
}
