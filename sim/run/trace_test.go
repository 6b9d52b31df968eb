package run

import (
	"errors"
	"reflect"
	"testing"

	"perceptronlab/sim"
)

func TestWorkersTraceTheSameRowsAsMeasuringEachStep(t *testing.T) {
	for _, link := range []string{
		"data=overlap&test=0.3", "data=overlap&model=pocket", "data=overlap&model=averaged&epochs=2", "data=overlap&model=dual",
		"data=xor&model=kernel", "data=overlap&model=logistic&batch=5", "data=iris&model=multiclass", "data=moons&model=mlp&batch=3",
		"data=textbook",
	} {
		script, err := Parse(link+"&step=60", nil)
		check(t, err)
		r, err := Open(script, nil)
		check(t, err)
		if first := r.Points().Row(0); len(first) == 2 {
			check(t, r.Seek(r.Step()/2, nil))
			check(t, r.Edit(Edit{Kind: Erases, At: [3]int{0}}, nil))
			check(t, r.Seek(60, nil))
		}
		var alone, shared []TraceRow
		check(t, r.Trace(1, 70, true, nil, func(row TraceRow) { alone = append(alone, row) }))
		check(t, r.traceInTurns(tracer{withAlpha: true}, 3, 1, 70, nil, func(row TraceRow) { shared = append(shared, row) }))
		if len(alone) == 0 || !reflect.DeepEqual(alone, shared) {
			t.Errorf("%s: three workers give %d rows, which are not the %d of one", link, len(shared), len(alone))
		}
		for _, row := range alone {
			s, err := r.Peek(row.Update, nil)
			check(t, err)
			if row.Loss != s.CurrentFit().Loss || row.AnswerLoss != nil && *row.AnswerLoss != s.Metrics().Train.Loss {
				t.Fatalf("%s: update %d has other losses than its state", link, row.Update)
			}
		}
	}
}

func TestWorkersStopWithThePace(t *testing.T) {
	script, err := Parse("data=overlap", nil)
	check(t, err)
	r, err := New(script, nil)
	check(t, err)
	rows := 0
	err = r.traceInTurns(tracer{}, 3, 1, MaxStep, func(float64) bool { return rows < 5 }, func(TraceRow) { rows++ })
	if !errors.Is(err, sim.ErrStopped) || rows != 5 {
		t.Errorf("after %d rows: %v", rows, err)
	}
}
