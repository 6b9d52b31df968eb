package run

import (
	"slices"
	"testing"
)

func edit(t tester, r *Run, edits ...Edit) *Run {
	t.Helper()
	for _, e := range edits {
		check(t, r.Edit(e, nil))
	}
	return r
}

func TestLastPointsFollowErasures(t *testing.T) {
	r := open(t, "data=textbook&step=2") // on the third point
	for _, want := range []int{1, 0, -1} {
		edit(t, r, ErasePoint(0))
		u, _ := r.LastUpdate()
		now := slices.DeleteFunc([]int{want}, func(point int) bool { return point < 0 })
		if u.Point != want || u.Update.Point != want || !slices.Equal(r.LastPoints(), now) || !slices.Equal(r.LastPointsThen(), []int{2}) {
			t.Errorf("%+v, now %v, then %v; want point %d", u, r.LastPoints(), r.LastPointsThen(), want)
		}
	}
	r = edit(t, open(t, "data=xor&model=mlp&batch=0&order=cyclic&step=1"), ErasePoint(1))
	if !slices.Equal(r.LastPoints(), []int{0, 1, 2}) || !slices.Equal(r.LastPointsThen(), []int{0, 1, 2, 3}) {
		t.Error(r.LastPoints(), r.LastPointsThen())
	}
}

func TestErasingAHeldOutPointKeepsTheUpdatesRow(t *testing.T) {
	r := open(t, "data=overlap&points=40&test=0.5&step=4")
	held := 0
	for !r.Held(held) {
		held++
	}
	before, _ := r.LastUpdate()
	after, _ := edit(t, r, ErasePoint(held)).LastUpdate()
	if after.Point != before.Point-1 || after.Update.Point != before.Update.Point || !slices.Equal(r.Points().Row(after.Point), after.X) {
		t.Errorf("%+v becomes %+v", before, after)
	}
}

func TestEditedSinceUpdate(t *testing.T) {
	for _, c := range []struct {
		edit Edit
		want bool
	}{
		{SetLine([]float64{5, 1}, -1), true}, {MovePoint(1, []float64{4, 4}), true}, {SetRate(2), false}, {Force(2), false},
	} {
		r := edit(t, open(t, "data=textbook&step=3"), c.edit)
		if r.EditedSinceUpdate() != c.want {
			t.Errorf("after %+v it is %v", c.edit, !c.want)
		}
		check(t, r.Seek(4, nil))
		if r.EditedSinceUpdate() {
			t.Errorf("%+v outlasts the next update", c.edit)
		}
	}
}

func TestForcedIsThePointOfTheNextUpdate(t *testing.T) {
	for _, c := range []struct {
		then []Edit
		want bool
	}{
		{nil, true},
		{[]Edit{SetRate(2)}, true},
		{[]Edit{ErasePoint(0)}, false},
		{[]Edit{SetLine([]float64{1, 1}, 0)}, false}, // which gets the point right
	} {
		r := edit(t, open(t, "data=textbook&step=0"), Force(1))
		point, ok := edit(t, r, c.then...).Forced()
		next, _ := r.NextUpdate()
		if ok != c.want || ok && point != 1 || ok != (next.Point == 1) {
			t.Errorf("after %+v: %d, %v, and the update is on %d", c.then, point, ok, next.Point)
		}
	}
}

func TestATracesCountsBelongToItsWeights(t *testing.T) {
	for _, model := range []string{Pocket, Averaged} {
		r := open(t, "data=overlap&step=12&model="+model)
		var last TraceRow
		check(t, r.Trace(1, 12, true, nil, func(row TraceRow) {
			mistakes, loss := 0, 0.0
			for i, y := range r.Train().Y {
				x := r.Train().Row(i)
				if margin := y * (row.W[0]*x[0] + row.W[1]*x[1] + *row.B); margin < 1e-12 {
					mistakes++
					loss -= margin
				}
			}
			if *row.Mistakes != mistakes || max(row.Loss-loss, loss-row.Loss) > 1e-9 {
				t.Errorf("%s, update %d: %d mistakes and L = %v, not %d and %v", model, row.Update, *row.Mistakes, row.Loss, mistakes, loss)
			}
			last = row
		}))
		answer := r.Metrics().Train
		if *last.Mistakes != 44 || r.CurrentFit().Mistakes != 44 || *last.AnswerMistakes != answer.Mistakes || *last.AnswerLoss != answer.Loss {
			t.Errorf("%s ends on %d mistakes, and its answer on %d", model, *last.Mistakes, *last.AnswerMistakes)
		}
		if model == Pocket && answer.Mistakes != 10 {
			t.Errorf("the pocket makes %d mistakes", answer.Mistakes)
		}
	}
}
