package run

import (
	"strconv"

	"perceptronlab/sim"
)

// mostRepeats is how many updates in a row Teach gives to one point.
const mostRepeats = 20

// Teach adds x as a training point of a class, and then makes updates on it until it is predicted
// rightly, or mostRepeats times. A perceptron that is right already makes none, and any other model one.
// Teaching the same again adds no second copy.
func (r *Run) Teach(x []float64, class int, pace sim.Pace) error {
	if add := AddPoint(x, float64(class)); !r.endsWith(add) {
		if err := r.Edit(add, pace); err != nil {
			return err
		}
	}
	point := r.Points().Len() - 1
	for range mostRepeats {
		if learned, err := r.learnFrom(point, pace); err != nil || !learned || r.ReadsRight(point) {
			return err
		}
	}
	return nil
}

// endsWith reports whether the last edit of the points is like e, and has been made.
func (r *Run) endsWith(e Edit) bool {
	edits := r.script.editsWhere((*Edit).ChangesPoints)
	return len(edits) > 0 && edits[len(edits)-1].alike(&e) && edits[len(edits)-1].Step <= r.Step()
}

// learnFrom makes the next update on a point, if the model has one to make. A cap on the epochs
// that has been reached is raised by one.
func (r *Run) learnFrom(point int, pace sim.Pace) (learned bool, err error) {
	script := r.script.Edit(r.Step(), Force(point))
	if epochs := r.Counts().Epochs; r.settings.Given("epochs") && epochs >= r.settings.Int("epochs") {
		script, _ = script.With("epochs", strconv.Itoa(epochs+1)) // past the setting's range it stays as it is
	}
	next := r.Fork()
	if err := next.SetScript(script, r.Step(), pace); err != nil {
		return false, err
	}
	if _, learns := next.Forced(); !learns {
		return false, nil
	}
	*r = *next
	return true, r.Seek(r.Step()+1, pace)
}

// ReadsRight reports whether a classifier predicts a point's class, or "the rest" where that is right.
func (s *State) ReadsRight(point int) bool {
	predicted := s.Predict(s.Points().Row(point)).Class
	return predicted == s.Points().Class(point) || predicted == Rest && s.Sign(point) < 0
}
