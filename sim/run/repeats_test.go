package run

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim"
)

func repeatsOf(t testing.TB, script Script) *Repeats {
	t.Helper()
	r, err := New(script, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r.Repeats(script.Settings())
}

func tryAll(t *testing.T, p *Repeats, workers int) []Trial {
	t.Helper()
	trials, err := p.TryAll(workers, nil)
	check(t, err)
	return trials
}

func TestRepeatsVaryWhatIsAskedAndNothingElse(t *testing.T) {
	for link, want := range map[string]string{
		"data=blobs": "points", "data=blobs&order=shuffled": "points order", "data=blobs&vary=order": "order", "data=blobs&vary=start": "start",
		"data=textbook": "order", "data=textbook&order=worst-mistake": "", "data=iris&test=0.5&model=svm&c=1": "points", "data=iris&model=svm": "",
		"data=xor&model=kernel&vary=start": "", "data=three&model=multiclass&vary=start": "start", "data=mazur": "", "data=mazur&init=random": "start",
		"data=moons&model=mlp": "points start order", "data=moons&model=mlp&vary=order&order=cyclic": "order", "data=moons&model=mlp&vary=start": "start",
		"data=xor&model=mlp&init=zero&batch=0": "", "data=xor&model=mlp&order=cyclic": "start",
	} {
		p := repeatsOf(t, parse(t, link))
		if got := strings.Join(p.Varying, " "); got != want {
			t.Errorf("%s varies %q, want %q", link, got, want)
		}
		a, b := start(t, p.Script(0)), start(t, p.Script(1))
		points := !slices.Equal(a.Points().X, b.Points().X) || !slices.Equal(a.Rows(), b.Rows())
		starts := a.Checksum() != b.Checksum() && !a.Settings().Model().Solved
		if points != strings.Contains(want, "points") || starts != strings.Contains(want, "start") {
			t.Errorf("%s: the points differ: %v; the starts differ: %v", link, points, starts)
		}
		if want != "" && strings.Contains(p.Changing().Error(), "repeats.") {
			t.Errorf("%s: %v", link, p.Changing())
		}
	}
}

func TestEachRepeatOpensFromItsLinkAndHasTheSameRepeats(t *testing.T) {
	for _, model := range Choices("model") {
		for _, vary := range Choices("vary") {
			script := parse(t, "data=target&points=12&flip=0.1&test=0.25&scale=standard&seed=4294967295&repeat=3&model="+model+"&vary="+vary)
			for _, script := range []Script{script, script.Edit(2, ErasePoint(0)), script.Edit(0, AddPoint([]float64{2, 1}, 1))} {
				p := repeatsOf(t, script)
				p.Limit = 1500
				for i, trial := range tryAll(t, p, 1) {
					r := open(t, linkOf(t, p.Script(i).At(trial.Step)))
					if r.Checksum() != trial.Checksum || r.Step() != trial.Step || r.Points().Len() != start(t, script.Restarted(MaxStep)).Points().Len() {
						t.Errorf("%s, vary=%s: run %d opens as another", model, vary, i)
					}
					again := r.Repeats(script.Settings())
					again.Limit = p.Limit
					if !again.SameRuns(p) {
						t.Errorf("%s, vary=%s: run %d has other repeats", model, vary, i)
					}
				}
			}
		}
	}
}

func TestARepeatEndsAsTheRunOfItsSeedDoes(t *testing.T) {
	for _, link := range []string{
		"data=target&order=random-mistake", "data=target&flip=0.1&order=shuffled", "data=overlap&points=12&model=pocket", "data=overlap&epochs=3",
		"data=circle&points=20&model=kernel", "data=three&points=30&model=multiclass", "data=blobs&model=logistic&epochs=5", "data=outlier&model=svm",
		"data=xor&model=mlp&hidden=8", "data=plane&activation=linear&rate=10",
	} {
		for _, trial := range tryAll(t, repeatsOf(t, parse(t, link+"&seed=7&repeat=4")), 2) {
			r := start(t, parse(t, fmt.Sprint(link, "&seed=", trial.Seed)))
			check(t, r.Finish(nil))
			if trial.Seed < 7 || r.Checksum() != trial.Checksum || r.Step() != trial.Step || r.Verdict() != trial.Verdict {
				t.Errorf("%s: %+v, but alone it is %s at step %d", link, trial, r.Verdict(), r.Step())
			}
		}
	}
}

func TestRepeatsAreTheSameOnAnyNumberOfGoroutines(t *testing.T) {
	for _, link := range []string{"data=target&repeat=200", "data=iris&model=mlp&repeat=9&repeat-step=200", "data=overlap&vary=order&repeat=20"} {
		p := repeatsOf(t, parse(t, link))
		alone := tryAll(t, p, 1)
		for _, workers := range []int{2, 7, 300} {
			if got := tryAll(t, p, workers); fmt.Sprint(got) != fmt.Sprint(alone) || !reflect.DeepEqual(p.Summary(got), p.Summary(alone)) {
				t.Errorf("%s differs on %d", link, workers)
			}
		}
	}
}

func TestRepeatsThatNeverConvergeEndAndAreCounted(t *testing.T) {
	for link, want := range map[string]struct {
		verdict Verdict
		updates float64
	}{
		"data=xor":                             {NotSeparable, 200},
		"data=xor&repeat-step=777":             {NotSeparable, 777},
		"data=xor&hidden=1&rate=0.001":         {Limit, repeatUpdates},
		"data=narrow&vary=order&repeat-step=3": {Limit, 3},
	} {
		p := repeatsOf(t, parse(t, link+"&repeat=5"))
		if s := p.Summary(tryAll(t, p, 2)); s.Converged != 0 || s.Verdicts[want.verdict] != 5 || s.Updates.Mean != want.updates {
			t.Errorf("%s: %+v, %+v", link, s, s.Updates)
		}
	}
}

func TestRepeatsStopWhenAsked(t *testing.T) {
	p := repeatsOf(t, parse(t, "data=spiral&model=mlp&repeat=100000&repeat-step=50000000"))
	for _, calls := range []int{0, 5} {
		trials, err := p.TryAll(4, func(float64) bool { calls--; return calls >= 0 })
		if trials != nil || !errors.Is(err, sim.ErrStopped) {
			t.Error(len(trials), err)
		}
	}
}

func TestStats(t *testing.T) {
	got, want := *StatsOf([]float64{9, 2, math.NaN(), 4, 5}), Stats{Mean: 5, SD: math.Sqrt(26.0 / 3), Min: 2, Median: 4.5, Max: 9}
	if got != want || *StatsOf([]float64{3}) != (Stats{3, 0, 3, 3, 3}) || StatsOf([]float64{math.NaN()}) != nil {
		t.Errorf("%+v, want %+v", got, want)
	}
	if s := StatsOf([]float64{1, math.MaxFloat64, math.MaxFloat64}); math.IsInf(s.Mean, 0) || math.IsInf(s.SD, 0) {
		t.Errorf("%+v cannot be written as JSON", s)
	}
}

// BenchmarkRepeats is the first homework of Caltech's Learning From Data.
func BenchmarkRepeats(b *testing.B) {
	script, _ := Parse("data=target&points=100&order=random-mistake&repeat=1000", nil)
	for b.Loop() {
		if _, err := repeatsOf(b, script).TryAll(1, nil); err != nil {
			b.Fatal(err)
		}
	}
}
