package run

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

func TestScoresAgreeWithPredictions(t *testing.T) {
	grid := sim.Grid{Axes: [2]int{1, 0}, First: sim.Point{X: 1, Y: 7}, Last: sim.Point{X: 5, Y: 3}, Cols: 3, Rows: 2}
	for link, output := range map[string]func(float64) float64{
		"data=iris&scale=standard":              nil,
		"data=iris&model=kernel&scale=standard": nil,
		"data=iris&model=svm&c=1":               nil,
		"data=circle&model=kernel&kernel=poly":  nil,
		"data=pair&scale=standard":              nil,
		"data=mazur":                            nil,
		"data=circle&model=mlp&inputs=x1x1,x2":  func(z float64) float64 { return 1 / (1 + math.Exp(-z)) },
	} {
		r := open(t, link+"&step=40")
		var surveyor Surveyor
		maps, err := surveyor.Scores(r.State, grid, nil)
		check(t, err)
		for cell, at := range [][2]float64{{7, 1}, {7, 3}, {7, 5}, {3, 1}, {3, 3}, {3, 5}} {
			x := slices.Clone(r.Means())
			copy(x, at[:])
			for j, want := range r.Predict(x).Outputs {
				got := float64(maps[j][cell])
				if output != nil {
					got = output(got)
				}
				if math.Abs(got-want) > 1e-3*(1+math.Abs(want)) {
					t.Errorf("%s: at %v the grid has %v and the prediction is %v", link, x, got, want)
				}
			}
		}
	}
}

func TestOneFeatureHasNoSecondAxis(t *testing.T) {
	for _, model := range []string{Perceptron, Kernel, MLP} {
		r := open(t, "data=iris&features=3&step=30&model="+model)
		var surveyor Surveyor
		maps, err := surveyor.Scores(r.State, sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: 1, Y: 9}, Last: sim.Point{X: 5, Y: -9}, Cols: 2, Rows: 2}, nil)
		check(t, err)
		if m := maps[0]; m[0] != m[2] || m[1] != m[3] || m[0] == m[1] {
			t.Errorf("%s: %v", model, m)
		}
	}
}

func TestConvergedModelsPredictTheirPoints(t *testing.T) {
	for _, link := range []string{"scale=standard", "positive=-1", "model=svm", "data=xor&model=kernel", "data=xor&model=mlp", "data=three&model=mlp&test=0"} {
		r := finish(t, link)
		for i, points := 0, r.Points(); i < points.Len(); i++ {
			if got := r.Predict(points.Row(i)).Class; got != points.Class(i) {
				t.Fatalf("%s: point %d is put in class %d", link, i, got)
			}
		}
	}
}

func TestLinesAreInTheFilesUnits(t *testing.T) {
	r := open(t, `scale=standard&weights={"W":[[[2],[-3]]],"b":[[5]]}`)
	for _, want := range [][]float64{{2, -3, 5}, {0.5, 7, -1}} {
		p, _ := r.Plane()
		if got := slices.Concat(p.W, []float64{p.B}); !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("got %v, want %v", got, want)
		}
		check(t, r.Edit(SetLine([]float64{0.5, 7}, -1), nil))
	}
}

func TestRegressionOnLargeTargets(t *testing.T) {
	prices := &dataset.Set{Features: []string{"area"}, Labels: []string{"price"}}
	for area := 40.0; area < 200; area += 4 {
		prices.X, prices.Y = append(prices.X, area), append(prices.Y, 50_000+3000*area)
	}
	r := start(t, Script{}.WithPoints(prices))
	check(t, r.Finish(nil))
	if got := r.Predict([]float64{100}).Outputs[0]; r.Verdict() != Converged || math.Abs(got-350_000) > 15_000 {
		t.Errorf("%s, predicting %v", r.Verdict(), got)
	}
}

func TestMetricsOfALargeSetAreEstimatedUntilMeasured(t *testing.T) {
	r := open(t, "data=circle&points=40000&hidden=32,32&step=30")
	estimate := r.Metrics().Train
	exact, err := r.Measure(nil)
	check(t, err)
	if !estimate.Estimated || exact.Train.Estimated || r.Metrics() != exact || math.Abs(estimate.Accuracy()-exact.Train.Accuracy()) > 0.03 {
		t.Errorf("estimated %+v, measured %+v", estimate, exact.Train)
	}
}

func TestProofsFollowEdits(t *testing.T) {
	r := open(t, "data=textbook")
	bound, err := r.Novikoff(nil)
	check(t, err)
	fan, err := r.Fan(nil)
	check(t, err)
	if bound.Bound != 117 || r.data.proofs.novikoff != bound || len(fan) != fanRuns {
		t.Errorf("bound %v, and a fan of %d", bound.Bound, len(fan))
	}
	check(t, r.Edit(AddPoint([]float64{3.5, 3}, 0), nil))
	if r.data.proofs.novikoff != nil || r.Verdict() != NotSeparable {
		t.Errorf("after a point between the others the verdict is %s", r.Verdict())
	}
	if proof, _ := open(t, "data=xor&model=mlp").Separation(nil); proof.Separable {
		t.Error("XOR is separable for a network")
	}
}

func TestACurvedBoundarySurvivesScoresThatFloat32CannotHold(t *testing.T) {
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -1.1, Y: -0.9}, Last: sim.Point{X: 1, Y: 1.2}, Cols: 7, Rows: 7}
	for _, rate := range []string{"1e-90", "1", "1e90"} {
		r := finish(t, "data=circle&inputs=x1,x1x1,x2x2,sinx2&rate="+rate)
		maps, err := new(Surveyor).Scores(r.State, grid, nil)
		check(t, err)
		for i, got := range maps[0] {
			if want := r.Predict(grid.Place(r.Means(), grid.At(i%7, i/7))).Outputs[0]; !(float64(got)*want > 0) {
				t.Fatalf("rate %s: place %d has %v for a score of %v", rate, i, got, want)
			}
		}
	}
}
