package run

import (
	"math"

	"perceptronlab/sim"
)

// TraceRow is one step in a trace: the points of its update, and the state with that step's edits
// made. Line has the weights being trained, which a network leaves out. Mistakes and Loss are theirs.
type TraceRow struct {
	Update int      `json:"update"`
	Point  int      `json:"point,omitempty"`     // from 1, as it was numbered then
	Points []int    `json:"points,omitempty"`    // of a batch of several
	Error  *float64 `json:"t_minus_y,omitempty"` // see State.LastError
	Line

	// The multiclass perceptron has these three in place of a Line, and Weights only if TracesPlanes.
	Class     string       `json:"class,omitempty"`
	Predicted string       `json:"predicted,omitempty"`
	Weights   *sim.Weights `json:"weights,omitempty"`

	Mistakes *int    `json:"mistakes,omitempty"`
	Loss     float64 `json:"loss"`

	// These two are the fit of the answer, for a model that keeps one apart.
	AnswerMistakes *int     `json:"answer_mistakes,omitempty"`
	AnswerLoss     *float64 `json:"answer_loss,omitempty"`
}

// PlaneValues returns, for each class of Weights in turn, its w and then its b.
func (row TraceRow) PlaneValues() (values []float64) {
	if row.Weights != nil {
		for _, p := range row.Weights.Planes(0) {
			values = append(append(values, p.W...), p.B)
		}
	}
	return values
}

// Trace shows visit a row for each update from one to another, without moving the run.
func (r *Run) Trace(from, to int, pace sim.Pace, visit func(TraceRow)) error {
	return r.Walk(max(1, from), to, pace, func(s *State) { visit(s.traceRow(unstoppable(pace))) })
}

// TracesPlanes reports whether the model is a multiclass perceptron with few enough weights to list at every update.
func (s *State) TracesPlanes() bool {
	const most = 1000
	return s.data.multiclass && (s.data.train.Dim+1)*s.data.train.Outputs <= most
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
	if e, ok := s.LastError(); ok {
		row.Error = &e
	}
	if u, ok := s.LastClassUpdate(); ok {
		row.Class = s.data.points.Classes[u.Right.Class]
		row.Predicted = s.data.points.Classes[u.Wrong.Class]
	}
	if s.TracesPlanes() {
		row.Weights = new(s.Planes().Weights())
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
