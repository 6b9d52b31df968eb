package lesson

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Standing is what a learner has done with a step. It is stored, so that a reload finds the step as it was left.
type Standing struct {
	Typed   []string `json:"typed,omitempty"`
	Tried   []int    `json:"tried,omitempty"`   // the options chosen so far; once solved, the last is the right one
	Checked string   `json:"checked,omitempty"` // the link of the run that was last marked, in a step of kind Do

	Marked   bool `json:"marked,omitempty"` // the answer above has been marked
	Hinted   bool `json:"hinted,omitempty"`
	Shown    bool `json:"shown,omitempty"`    // the answer did not come from the learner
	Watching bool `json:"watching,omitempty"` // what happens is being played, and the explanation waits for its end
}

// Fitted returns a copy that suits the step, whatever was stored.
func (st Standing) Fitted(s *Step) Standing {
	typed := make([]string, len(s.Fields))
	copy(typed, st.Typed)
	st.Typed = typed
	st.Tried = slices.DeleteFunc(slices.Clone(st.Tried), func(option int) bool { return option < 1 || option > len(s.Options) })
	return st
}

// Remark marks again the answer of a Fitted standing that is Marked.
func (ex *Exercise) Remark(st Standing, pace sim.Pace) (Mark, error) {
	switch {
	case ex.Kind == Write: // it is marked only once its lines are right
		return Mark{Right: true}, nil
	case ex.Kind == Type:
		return ex.MarkTyped(st.Typed), nil
	case ex.Kind == Choose && len(st.Tried) == 0:
		return Mark{}, nil
	case ex.Kind == Choose:
		return ex.MarkOption(st.Tried[len(st.Tried)-1]), nil
	}
	script, err := run.Parse(st.Checked, pace)
	if err != nil {
		return Mark{}, err
	}
	checked, err := run.Open(script, pace)
	if err != nil {
		return Mark{}, err
	}
	return ex.MarkRun(script, checked.State, pace)
}
