package run

import (
	"errors"
	"math"
	"net/url"
	"reflect"
	"slices"
	"testing"

	"perceptronlab/sim"
)

func TestMulticlassVerdictsAreProved(t *testing.T) {
	for link, want := range map[string]Verdict{
		"data=three":                     Converged,
		"data=textbook":                  Converged,
		"data=iris":                      NotSeparable, // versicolor and virginica overlap
		"data=xor":                       NotSeparable,
		"data=three&noise=1&points=2000": NotSeparable,
		"data=three&epochs=0":            Limit,
	} {
		got := result(t, finish(t, link+"&model=multiclass"))
		if got.Verdict != want || *got.Separable != (want != NotSeparable) || (*got.Mistakes == 0) != (want == Converged) || got.Hint != NoHint {
			t.Errorf("%s: %s (%s), with %d mistakes", link, got.Verdict, got.Hint, *got.Mistakes)
		}
	}
}

func TestMulticlassWeightsApplyToRowsAsTheyAre(t *testing.T) {
	r := open(t, "data=iris&model=multiclass&scale=standard&order=shuffled&step=60")
	file := result(t, r).Weights
	loaded := open(t, "data=iris&weights="+url.QueryEscape(file.JSON()))
	for i := range r.Points().Len() {
		x, scores := r.Points().Row(i), slices.Clone(file.B[0])
		for k := range scores {
			for j := range x {
				scores[k] += x[j] * file.W[0][j][k]
			}
			if math.Abs(scores[k]-r.Predict(x).Outputs[k]) > 1e-9 {
				t.Fatalf("row %d: the file gives %v, and the run %v", i, scores, r.Predict(x))
			}
		}
		if want := slices.Index(scores, slices.Max(scores)); loaded.Predict(x).Class != want {
			t.Fatalf("row %d: the loaded weights say %v, not %d", i, loaded.Predict(x), want)
		}
	}
}

func TestMulticlassRefusesOtherWeights(t *testing.T) {
	for link, key := range map[string]string{
		"data=iris":                       "run.weights-misfit.classes",
		"data=iris&model=mlp&hidden=none": "run.weights-network",
	} {
		file, _ := open(t, link).WeightsFile()
		_, err := New(parse(t, "data=iris&model=multiclass&weights="+url.QueryEscape(file.JSON())), nil)
		wantProblem(t, err, key)
	}
}

func TestMulticlassLearnsFromAPointThatIsAddedAndForced(t *testing.T) {
	r := finish(t, "data=three&model=multiclass")
	x, added := r.Points().Row(0), r.Points().Len()
	was, before := r.Predict(x).Class, r.Planes()
	taught := (was + 1) % 3
	check(t, r.Edit(AddPoint(x, float64(taught)), nil))
	check(t, r.Edit(Force(added), nil))
	check(t, r.Seek(r.Step()+1, nil))
	u, _ := r.LastClassUpdate()
	if u.Point != added || u.Right.Class != taught || u.Wrong.Class != was || r.Planes()[taught].B != before[taught].B+1 {
		t.Errorf("the update is %+v", u)
	}
	check(t, r.Edit(ErasePoint(added), nil))
	if u, _ := r.LastClassUpdate(); u.Point != -1 || !slices.Equal(u.X, x) {
		t.Errorf("with its point erased, the update is %+v", u)
	}
}

func TestConfusionCountsWhatEachModelPredicts(t *testing.T) {
	for _, model := range Models() {
		for _, data := range []string{"data=overlap&test=0.3", "data=iris&positive=virginica&test=0", "data=three&noise=1&test=0.5"} {
			r := open(t, data+"&c=1&step=30&model="+model.Name)
			got, err := r.Confusion(nil)
			check(t, err)
			var want []Mistake
			counts := map[[2]int]int{}
			for point := range r.Points().Len() {
				if r.Held(point) != (r.Test().Len() > 0) {
					continue
				}
				m := Mistake{point, Cell{r.Points().Class(point), r.Predict(r.Points().Row(point)).Class}}
				if len(r.Points().Classes) > 2 && !model.EachClass() {
					m.True, m.Predicted = int(max(0, r.Sign(point))), min(1, m.Predicted+1)
				}
				counts[[2]int{m.True, m.Predicted}]++
				if m.True != m.Predicted {
					want = append(want, m)
				}
			}
			for cell, count := range counts {
				if result(t, r).Confusion[cell[0]][cell[1]] != count {
					t.Errorf("%s on %s: %v has not %d at %v", model.Name, data, got.Counts, count, cell)
				}
			}
			if !slices.Equal(got.Mistakes, want) || got.Held != (r.Test().Len() > 0) || !reflect.DeepEqual(got, r.QuickConfusion()) {
				t.Errorf("%s on %s: got %+v, want the mistakes %v", model.Name, data, got, want)
			}
		}
	}
}

func TestQuickConfusionTriesSomeOfManyPoints(t *testing.T) {
	r := open(t, "data=overlap&points=40000&model=mlp&hidden=32,32&test=0.5&step=20")
	quick := r.QuickConfusion()
	all, err := r.Confusion(nil)
	check(t, err)
	if quick.Points >= quick.Total || all.Points != 20_000 || len(quick.Mistakes) == 0 {
		t.Fatalf("%d and %d of %d points were tried", quick.Points, all.Points, all.Total)
	}
	if len(slices.Compact(slices.Clone(quick.Mistakes))) != len(quick.Mistakes) {
		t.Error("a point was tried twice")
	}
	for _, m := range quick.Mistakes {
		if !slices.Contains(all.Mistakes, m) {
			t.Fatalf("%+v is no mistake", m)
		}
	}
	if _, err := r.Confusion(stopAfter(1)); !errors.Is(err, sim.ErrStopped) {
		t.Errorf("stopping gave %v", err)
	}
}

func TestMulticlassRegionsSurviveScoresThatFloat32CannotHold(t *testing.T) {
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -4, Y: -3}, Last: sim.Point{X: 4, Y: 5}, Cols: 5, Rows: 5}
	for _, rate := range []string{"1e-90", "1", "1e90"} {
		r := open(t, "data=three&model=multiclass&step=3&rate="+rate)
		maps, err := new(Surveyor).Scores(r.State, grid, nil)
		check(t, err)
		for i := range maps[0] {
			scores := []float32{maps[0][i], maps[1][i], maps[2][i]}
			if want := r.Predict(grid.Place(r.Means(), grid.At(i%5, i/5))).Class; slices.Index(scores, slices.Max(scores)) != want {
				t.Fatalf("rate %s: the scores at place %d are %v, for class %d", rate, i, scores, want)
			}
		}
	}
}
