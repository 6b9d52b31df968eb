package run

import (
	"cmp"
	"math"
	"runtime"
	"slices"
	"sync/atomic"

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

// Trace shows visit a row for each update from one to another, without moving the run. The rows have
// α only if it is asked for, since it is as long as the data.
func (r *Run) Trace(from, to int, withAlpha bool, pace sim.Pace, visit func(TraceRow)) error {
	from = max(1, from)
	t := tracer{withAlpha: withAlpha}
	if workers := min(runtime.GOMAXPROCS(0), r.usefulTracers(to-from+1)); workers > 1 {
		return r.traceInTurns(t, workers, from, to, pace, visit)
	}
	var err error
	torn := abandonable(pace, func(pace sim.Pace) {
		err = r.Walk(from, to, pace, func(s *State) { visit(t.row(s, pace)) })
	})
	return cmp.Or(torn, err)
}

// usefulTracers returns among how many workers so many rows can be shared. Each repeats the
// training, which should add no more than a quarter to the work of measuring.
func (r *Run) usefulTracers(rows int) int {
	const most, setUp = 8, 10_000_000
	measuring := rows * r.data.train.Len() * r.learner.pointWork()
	return min(most, measuring/(4*r.work+setUp))
}

// traceInTurns has the workers take the rows in turn, each on a run of its own.
func (r *Run) traceInTurns(t tracer, workers, from, to int, pace sim.Pace, visit func(TraceRow)) error {
	const ahead = 16 // rows that a worker may hold
	var done atomic.Bool
	wanted := func(float64) bool { return !done.Load() }
	rows, errs := make([]chan TraceRow, workers), make([]error, workers)
	for k := range workers {
		rows[k] = make(chan TraceRow, ahead)
		go func(t tracer) {
			defer close(rows[k])
			own, err := New(r.script, wanted)
			if err == nil {
				err = own.walk(from+k, to, workers, wanted, func(s *State) { rows[k] <- t.row(s, nil) })
			}
			errs[k] = err
		}(t)
	}
	defer func() {
		done.Store(true)
		for _, unread := range rows {
			for range unread {
			}
		}
	}()
	for i := 0; ; i++ {
		row, ok := <-rows[i%workers]
		if !ok {
			return errs[i%workers]
		}
		visit(row)
		if !pace.Continue(float64(i) / float64(to-from+1)) {
			return sim.ErrStopped
		}
	}
}

// TracesPlanes reports whether the model is a multiclass perceptron with few enough weights to list at every update.
func (s *State) TracesPlanes() bool {
	const most = 1000
	return s.data.multiclass && (s.data.train.Dim+1)*s.data.train.Outputs <= most
}

// tracer makes the rows of one trace.
type tracer struct {
	withAlpha bool

	// A pocket seldom changes, so the answer's fit is kept, with what it was measured on.
	answer    sim.Plane
	data      *runData
	answerFit sim.Fit
}

func (t *tracer) row(s *State, pace sim.Pace) TraceRow {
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
	}
	if t.withAlpha {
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
	var fit sim.Fit
	if s.settings.Model().KeepsAnswer {
		answer := t.measureAnswer(s, pace)
		row.AnswerMistakes = &answer.Mistakes
		row.AnswerLoss = &answer.Loss
		fit = s.measureCurrent(math.MaxInt, pace)
	} else {
		fit = s.measureTrain(pace)
	}
	row.Loss = fit.Loss
	if !s.data.points.Regression() {
		row.Mistakes = &fit.Mistakes
	}
	return row
}

func (t *tracer) measureAnswer(s *State, pace sim.Pace) sim.Fit {
	if answer := s.Learner().Model().(sim.Plane); t.data != s.data || answer.B != t.answer.B || !slices.Equal(answer.W, t.answer.W) {
		t.answer = answer
		t.data = s.data
		t.answerFit = s.measureTrain(pace)
	}
	return t.answerFit
}

// measureTrain returns the exact fit to the training points alone. Its pace must not stop it.
func (s *State) measureTrain(pace sim.Pace) sim.Fit {
	fit, _ := s.learner.measure(s.data.train, true, math.MaxInt, pace)
	fit.Loss = finite(fit.Loss)
	return fit
}
