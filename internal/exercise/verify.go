package exercise

import (
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Verify fails, naming the place, unless every line runs, each gradient's answer agrees with finite
// differences, each mistake is wrong, and the answers train to the end.
func (ex *Exercise) Verify(pace sim.Pace) error {
	for _, l := range ex.Lines {
		h, err := ex.hear(l, nil, pace)
		if err != nil {
			return err
		}
		if at, got, err := h.failure(l.Answer); at >= 0 && !h.stopped {
			return l.blame(h.describe(got, err, h.trials[at]))
		}
		for _, m := range l.mistakes {
			at, _, err := h.failure(m.line)
			if at < 0 {
				err = problem.New("exercise.mistake-passes")
			}
			if err != nil && !h.stopped {
				return m.place.Blame(err)
			}
		}
		if h.stopped {
			return sim.ErrStopped
		}
	}
	training, err := ex.Train(nil, sim.Grid{Last: sim.Point{X: 1, Y: 1}, Cols: 2 * draftShare, Rows: 2 * draftShare}, pace)
	if err != nil {
		return err
	}
	return ex.plan.place.Blame(training.Fault)
}
