package run

import (
	"math"

	"perceptronlab/sim"
)

// TraceRow is one step in a trace: the points of its update, and the state with that step's edits
// made. Line has the weights being trained, which a network leaves out. Mistakes and Loss are theirs.
type TraceRow struct {
	Update int   `json:"update"`
	Point  int   `json:"point,omitempty"`  // from 1, as it was numbered then
	Points []int `json:"points,omitempty"` // of a batch of several
	Line
	Mistakes *int    `json:"mistakes,omitempty"`
	Loss     float64 `json:"loss"`

	// These two are the fit of the answer, for a model that keeps one apart.
	AnswerMistakes *int     `json:"answer_mistakes,omitempty"`
	AnswerLoss     *float64 `json:"answer_loss,omitempty"`
}

// Trace shows visit a row for each update from one to another, without moving the run.
func (r *Run) Trace(from, to int, pace sim.Pace, visit func(TraceRow)) error {
	return r.Walk(max(1, from), to, pace, func(s *State) { visit(s.traceRow(unstoppable(pace))) })
}

func (s *State) traceRow(pace sim.Pace) TraceRow {
	row := TraceRow{Update: s.Step(), Points: s.LastPointsThen()}
	for i := range row.Points {
		row.Points[i]++
	}
	if len(row.Points) == 1 {
		row.Point = row.Points[0]
		row.Points = nil
	}
	if l := s.Learner(); l != nil {
		row.Line = lineOf(s.data.toFile(l.Current()))
		row.Alpha = s.Alpha()
	}
	metrics, _ := s.Measure(pace) // this pace cannot stop it
	fit := metrics.Train
	if s.settings.Model().KeepsAnswer {
		row.AnswerMistakes = &metrics.Train.Mistakes
		row.AnswerLoss = &metrics.Train.Loss
		fit = s.measureCurrent(math.MaxInt)
	}
	row.Loss = fit.Loss
	if !s.data.points.Regression() {
		row.Mistakes = &fit.Mistakes
	}
	return row
}
