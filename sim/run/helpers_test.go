package run

import (
	"math"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// tester is what testing.TB and rapid.T have in common.
type tester interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

func check(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t tester, link string) Script {
	t.Helper()
	script, err := Parse(link, nil)
	check(t, err)
	return script
}

func start(t tester, script Script) *Run {
	t.Helper()
	r, err := Open(script, nil)
	check(t, err)
	return r
}

func open(t tester, link string) *Run {
	t.Helper()
	return start(t, parse(t, link))
}

func finish(t tester, link string) *Run {
	t.Helper()
	r, err := New(parse(t, link), nil)
	check(t, err)
	check(t, r.Finish(nil))
	return r
}

func result(t tester, r *Run) Result {
	t.Helper()
	got, err := r.Result(nil)
	check(t, err)
	return got
}

func wantProblem(t *testing.T, err error, key string) {
	t.Helper()
	if !problem.Is(err, key) {
		t.Errorf("got %v, want the problem %s", err, key)
	}
}

// stopAfter returns a pace that says no from its nth call on.
func stopAfter(n int) sim.Pace {
	return func(float64) bool {
		n--
		return n > 0
	}
}

// noisyPoints returns rows of full-precision features, in two classes that the first feature tells apart.
func noisyPoints(rows, features int) *dataset.Set {
	set := &dataset.Set{Labels: []string{"y"}, Classes: []string{"no", "yes"}, Positive: 1}
	for j := range features {
		set.Features = append(set.Features, "f"+strconv.Itoa(j))
	}
	for i := range rows * features {
		set.X = append(set.X, 100+math.Sin(float64(i*i)))
		if i%features == 0 {
			set.Y = append(set.Y, math.Floor(set.X[i]-99))
		}
	}
	return set
}

func pick(t *rapid.T, name string, values ...string) []string {
	return []string{name, rapid.SampledFrom(values).Draw(t, name)}
}

// anyScript draws settings that go together, on built-in or own points.
func anyScript(t *rapid.T) Script {
	model := pick(t, "model", Perceptron, Dual, Pocket, Averaged, Kernel, Logistic, SVM, MLP, MLP, MLP)
	choices := [][]string{
		model, pick(t, "seed", "1", "2", "77"), pick(t, "points", "0", "1", "9", "30"), pick(t, "test", "0", "0.4"),
		pick(t, "scale", None, "standard"), pick(t, "rate", "", "0.1", "1e12"), pick(t, "epochs", "", "", "0", "3", "8"),
	}
	data := []string{"textbook", "xor", "and", "blobs", "overlap", "three"}
	if model[1] == MLP {
		data = append(data, "pair", "mazur")
		choices = append(choices, pick(t, "order", "cyclic", "shuffled"), pick(t, "hidden", None, "2", "3,2"),
			pick(t, "optimizer", "sgd", "momentum", "adam"), pick(t, "batch", "", "4", "full"),
			pick(t, "dropout", "", "", "0.5"), pick(t, "norm", "", "", NormBatch),
			pick(t, "activation", "tanh", "relu"), pick(t, "inputs", "", "x1,x1x2,sinx2"))
	} else {
		choices = append(choices, pick(t, "order", sim.OrderNames()...), pick(t, "c", "", "1"), pick(t, "kernel", "rbf", "polynomial"))
	}
	var pairs []string
	for _, choice := range append(choices, pick(t, "data", data...)) {
		pairs = append(pairs, choice...)
	}
	settings, err := NewSettings(pairs...)
	check(t, err)
	if rapid.IntRange(0, 4).Draw(t, "own") == 0 {
		return NewScript(settings, noisyPoints(12, 3))
	}
	return NewScript(settings, nil)
}

func anyValues(t *rapid.T, n int) []float64 {
	value := rapid.OneOf(rapid.Float64Range(-6, 6), rapid.SampledFrom([]float64{0, 1, -2.5, 0.1, math.Copysign(0, -1)}))
	return rapid.SliceOfN(value, n, n).Draw(t, "values")
}

// anyEdit draws an edit that fits a state.
func anyEdit(t *rapid.T, s *State) Edit {
	points := s.Points()
	y := anyValues(t, len(points.Labels))
	if !points.Regression() {
		y[0] = float64(rapid.IntRange(0, len(points.Classes)-1).Draw(t, "class"))
	}
	x, small := anyValues(t, points.Dim()), rapid.Float64Range(1e-3, 0.5).Draw(t, "small")
	edits := []Edit{AddPoint(x, y...), SetRate(small), SetL1(small), SetL2(small)}
	if points.Len() > 0 {
		i := rapid.IntRange(0, points.Len()-1).Draw(t, "point")
		edits = append(edits, MovePoint(i, x), RelabelPoint(i, y...), ErasePoint(i), Force(i))
	}
	if net := s.Network(); net != nil {
		all := net.Weights()
		all.B[0][0] = small
		edits = append(edits, SetWeight(0, 1, 0, x[0]), SetBias(0, 0, x[1]), SetWeights(all))
		if net.Normalised() {
			edits = append(edits, SetParam(sim.Param{From: sim.Gamma}, x[0]), SetParam(sim.Param{From: sim.Beta, To: 1}, x[1]))
		}
	} else if _, ok := s.Learner().(sim.Linear); ok {
		edits = append(edits, SetLine(x, small))
	}
	return rapid.SampledFrom(edits).Draw(t, "edit")
}
