package run

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

// summary is everything that a run says of its step.
func summary(t tester, r *Run) string {
	t.Helper()
	text, err := json.Marshal(result(t, r))
	check(t, err)
	return string(text)
}

// lookAround calls everything that only looks, and checks what must hold at every step.
func lookAround(t *rapid.T, r *Run) {
	wrong, err := r.Mistakes(nil)
	check(t, err)
	mistakes := 0
	for point := range wrong {
		if wrong[point] && !r.Held(point) {
			mistakes++
		}
	}
	if got := r.Metrics().Train.Mistakes; got != mistakes || r.Verdict() == Converged && got != 0 {
		t.Fatalf("%d mistakes counted and %d marked, with the verdict %s", got, mistakes, r.Verdict())
	}
	var surveyor Surveyor
	maps, err := surveyor.Scores(r.State, sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -6, Y: 6}, Last: sim.Point{X: 6, Y: -6}, Cols: 3, Rows: 3}, nil)
	check(t, err)
	if slices.ContainsFunc(slices.Concat(maps...), func(v float32) bool { return math.IsNaN(float64(v - v)) }) {
		t.Fatalf("scores %v", maps)
	}
	r.Predict(r.Means())
	r.NextUpdate()
	_, nextErr := r.NextTrace(nil)
	_, lastErr := r.LastTrace(nil)
	_, peekErr := r.Peek(r.Step()+9, nil)
	_, svmErr := r.SoftMargin(1, nil)
	check(t, errors.Join(nextErr, lastErr, peekErr, svmErr, r.Trace(r.Step()-2, r.Step()+2, true, nil, func(TraceRow) {})))
}

// wander plays, seeks, edits, drags, undoes and looks, as a user does.
func wander(t *rapid.T) *Run {
	r := start(t, anyScript(t))
	r.checkpoints.spacing = 2000 // so that these short runs have some
	undo := []Script{r.Script()}
	for range rapid.IntRange(1, 12).Draw(t, "actions") {
		switch step := rapid.IntRange(0, 90).Draw(t, "step"); rapid.IntRange(0, 6).Draw(t, "action") {
		case 0:
			check(t, r.Seek(step, nil))
		case 1:
			_, err := r.Advance(step, nil)
			check(t, err)
		case 2:
			check(t, r.SetScript(rapid.SampledFrom(undo).Draw(t, "undo"), step, nil))
		case 3:
			lookAround(t, r)
		default:
			base, before := r.Script(), r.State
			for range rapid.IntRange(1, 3).Draw(t, "frames") {
				check(t, r.SetScript(base.Edit(before.Step(), anyEdit(t, before)), before.Step(), nil))
			}
			undo = append(undo, r.Script())
		}
	}
	return r
}

func TestStateIsAFunctionOfScriptAndStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := wander(t)
		want := summary(t, r)
		played := start(t, r.Script())
		for range r.Step() {
			check(t, played.Seek(played.Step()+1, nil))
		}
		link, err := r.Script().At(r.Step()).Link(nil)
		check(t, err)
		saved, err := r.Script().At(r.Step()).Saved(nil)
		check(t, err)
		for name, other := range map[string]*Run{"playing": played, "the link": open(t, link), "the saved run": open(t, saved)} {
			if got := summary(t, other); got != want {
				t.Fatalf("%s gives\n%s\nnot\n%s", name, got, want)
			}
			if got := other.History(); !reflect.DeepEqual(got, r.History()[:len(got)]) {
				t.Fatalf("%s has another history", name)
			}
		}
	})
}

func TestNextUpdateIsTheOneMade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := wander(t)
		check(t, r.SetScript(r.Script().Edit(r.Step(), SetL2(0)), r.Step(), nil)) // drops later edits
		step := r.Step()
		update, _ := r.NextUpdate()
		trace, err := r.NextTrace(nil)
		check(t, errors.Join(err, r.Seek(step+1, nil)))
		if r.Step() == step {
			return
		}
		if last, _ := r.LastUpdate(); !reflect.DeepEqual(last, update) {
			t.Fatalf("foretold %+v, made %+v", update, last)
		}
		if net := r.Network(); net != nil {
			last, err := r.LastTrace(nil)
			check(t, err)
			if !slices.Equal(trace.After.Flat(), net.Flat()) || !slices.Equal(last.After.Flat(), net.Flat()) {
				t.Fatal("the traces end on other weights than the update")
			}
		}
	})
}

func TestStoppedSeekGoesOnToTheSameBits(t *testing.T) {
	for _, link := range []string{"data=spiral&hidden=8,8&optimizer=adam&batch=7", "data=overlap&model=averaged&order=shuffled"} {
		r, stops := open(t, link), 0
		for errors.Is(r.Seek(9000, stopAfter(1)), sim.ErrStopped) {
			stops++
		}
		if want := open(t, link+"&step=9000"); stops < 2 || summary(t, r) != summary(t, want) {
			t.Errorf("%s: after %d stops\n%s\nnot\n%s", link, stops, summary(t, r), summary(t, want))
		}
	}
}

func TestAStopLeavesNoStepWithOnlySomeOfAFewEdits(t *testing.T) {
	whole := open(t, "data=overlap&points=99000&step=3")
	script := whole.Script().Edit(3, AddPoint([]float64{9, 9}, 0)).Edit(3, AddPoint([]float64{-9, -9}, 0)).Edit(3, AddPoint([]float64{9, -9}, 1))
	for calls := range 8 {
		r := whole.Fork()
		if err := r.SetScript(script, 3, stopAfter(calls)); err != nil && !errors.Is(err, sim.ErrStopped) {
			t.Fatal(err)
		}
		if r.Script().Equal(script) && r.Step() == 3 && r.Points().Len() != 99_003 {
			t.Errorf("stopped after %d calls, step 3 has %d points", calls, r.Points().Len())
		}
	}
}

func TestRunIsReadableWhileAPaceIsSuspended(t *testing.T) {
	r := open(t, "data=circle&model=mlp&step=5")
	before, last := r.Checksum(), 0.0
	check(t, r.Seek(20_000, func(done float64) bool {
		if r.Step() != 5 || r.Checksum() != before || done < last || done > 1 {
			t.Fatalf("at %v of the way, after %v, the run shows step %d", done, last, r.Step())
		}
		last = done
		return true
	}))
	if last < 0.8 {
		t.Errorf("progress ended at %v", last)
	}
}

func TestDragAndUndoReplayNothing(t *testing.T) {
	r := open(t, "data=spiral&hidden=16,16&step=50000")
	base, want := r.Script(), r.Checksum()
	never := func(float64) bool {
		t.Fatal("long work")
		return false
	}
	for frame := range 20 {
		check(t, r.SetScript(base.Edit(50_000, MovePoint(3, []float64{float64(frame), 1})), 50_000, never))
	}
	if edits := r.Script().Edits(); len(edits) != 1 || r.Points().Row(3)[0] != 19 {
		t.Errorf("the drag left %v", edits)
	}
	check(t, r.SetScript(base, 50_000, never))
	if r.Checksum() != want || r.Points().Row(3)[0] == 19 {
		t.Error("undo did not bring the run back")
	}
}

func TestEditInThePastKeepsLaterEditsOfPoints(t *testing.T) {
	r := open(t, "data=overlap&step=20")
	check(t, r.Edit(ErasePoint(0), nil))
	check(t, r.Seek(19, nil))
	if r.Points().Len() != 80 || r.Furthest() != 20 {
		t.Errorf("before the edit there are %d points, and the furthest step is %d", r.Points().Len(), r.Furthest())
	}
	check(t, r.Edit(SetRate(0.5), nil))
	if r.Furthest() != 19 {
		t.Errorf("the furthest step is still %d", r.Furthest())
	}
	check(t, r.Seek(30, nil))
	if update, _ := r.LastUpdate(); r.Points().Len() != 79 || update.Rate != 0.5 || r.Settings().Float("rate") != 0.5 {
		t.Errorf("%d points at rate %v", r.Points().Len(), update.Rate)
	}
}

func TestForcedPointsGiveTheTextbooksOtherAnswer(t *testing.T) {
	r := open(t, "data=textbook")
	for _, point := range []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3} {
		check(t, errors.Join(r.Edit(Force(point-1), nil), r.Seek(r.Step()+1, nil)))
	}
	if p, _ := r.Plane(); !slices.Equal(p.W, []float64{2, 1}) || p.B != -5 || r.Verdict() != Converged {
		t.Errorf("ended %s on %v", r.Verdict(), p)
	}
}

func TestForcedSampleIsTheNetworksNextBatch(t *testing.T) {
	r := open(t, "data=xor&model=mlp&batch=4&step=3")
	check(t, errors.Join(r.Edit(Force(2), nil), r.Seek(4, nil)))
	if got := r.LastPoints(); !slices.Equal(got, []int{2}) {
		t.Errorf("learned from %v", got)
	}
}

func TestSplitIsStableUnderEdits(t *testing.T) {
	r := open(t, "data=circle&model=mlp&points=40&test=0.5")
	held := func() (flags []bool) {
		for i := range r.Points().Len() {
			flags = append(flags, r.Held(i))
		}
		return flags
	}
	want := append(slices.Delete(held(), 7, 8), false)
	if r.Test().Len() != 20 {
		t.Errorf("%d of 40 held out", r.Test().Len())
	}
	for _, e := range []Edit{MovePoint(2, []float64{9, 9}), RelabelPoint(3, 1), ErasePoint(7), AddPoint([]float64{1, 1}, 0)} {
		check(t, r.Edit(e, nil))
	}
	if !slices.Equal(held(), want) {
		t.Errorf("held %v, want %v", held(), want)
	}
}

func TestMisfitEditChangesNothing(t *testing.T) {
	for link, edits := range map[string][]Edit{
		"data=textbook": {
			ErasePoint(3), ErasePoint(-1), MovePoint(0, []float64{1}), MovePoint(0, []float64{1, math.NaN()}), RelabelPoint(0, 2),
			AddPoint([]float64{1, 1}), AddPoint([]float64{1, 1}, 0.5), SetRate(0), SetWeight(0, 0, 0, 1), SetLine([]float64{1}, 0),
		},
		"data=xor&model=mlp":    {SetWeight(0, 2, 0, 1), SetBias(2, 0, 1), SetWeight(0, 0, 0, 1e30), SetLine([]float64{1, 1}, 0), SetL1(-1)},
		"data=xor&model=kernel": {SetLine([]float64{1, 1}, 0)},
	} {
		r := open(t, link+"&step=2")
		want := summary(t, r)
		for _, e := range edits {
			wantProblem(t, r.Edit(e, nil), "run.bad-edit")
		}
		if summary(t, r) != want {
			t.Errorf("%s changed", link)
		}
	}
}

func TestMemoryStaysBounded(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	for link, step := range map[string]int{"data=xor": 3_000_000, "data=overlap&points=100000&order=shuffled": 1_500_000} {
		r := open(t, link)
		r.checkpoints.spacing = 1 << 12
		before := heap()
		check(t, r.Seek(step, nil))
		if grown := heap() - before; grown > 64<<20 || r.Step() != step || len(r.History()) > 4000 {
			t.Errorf("%s: %d MB and %d samples at step %d", link, grown>>20, len(r.History()), r.Step())
		}
		check(t, r.Seek(step/100, nil))
		if want := open(t, link); want.Seek(step/100, nil) != nil || r.Checksum() != want.Checksum() {
			t.Errorf("%s: thinned checkpoints replay to other bits", link)
		}
	}
}

func TestHistoryHasEveryEarlyStep(t *testing.T) {
	var losses []float64
	history := finish(t, "data=textbook").History()
	for _, sample := range history {
		losses = append(losses, sample.Train.Loss)
	}
	if !slices.Equal(losses, []float64{0, 7, 4, 1, 4, 5, 2, 0}) || history[7].Plane.B != -3 {
		t.Errorf("losses %v, ending on %v", losses, history[7].Plane)
	}
}
