package run

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

func routeOf(t tester, r *Run, chosen ...int) *Route {
	route, err := r.Route(r.Step(), chosen, nil)
	check(t, err)
	return route
}

func closeTo(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }

// checkHeights compares the run's loss with the height of each kind of slice that holds its weights.
func checkHeights(t tester, r *Run) {
	trained := r.trainedParameters()
	for _, chosen := range [][]int{nil, {trained[0] + 1, trained[len(trained)-1] + 1}} {
		route := routeOf(t, r, chosen...)
		if !(route.Share >= 0 && route.Share <= 1) {
			t.Fatalf("the slice %v holds %v of the path", chosen, route.Share)
		}
		for _, step := range []int{0, r.Step() / 2, route.End(), r.Step()} {
			s, err := r.Peek(step, nil)
			check(t, err)
			moved := !route.Exact && step != route.End()
			// Turning the axes costs the last digits, which a jump in the loss or a vast weight can magnify.
			if route.Params == nil && (s.settings.Get("activation") == "sign" || slices.ContainsFunc(route.Path, isVast)) {
				continue
			}
			got, err := route.Landscape(s, moved).Height(route.Place(s), nil)
			check(t, err)
			if want := s.Metrics().Train.Loss; !closeTo(got, want) {
				t.Fatalf("%v, sliced along %v: the height at step %d is %v, and the loss %v", r.settings.given, chosen, step, got, want)
			}
		}
	}
}

func isVast(p sim.Point) bool { return math.Hypot(p.X, p.Y) > 1e4 }

func TestTheHeightAtTheWeightsIsTheLossOfEveryModel(t *testing.T) {
	links := []string{
		"data=moons&hidden=3&l1=0.01&l2=0.1", "data=sine&hidden=none&l2=0.5", "data=three&hidden=4&optimizer=adam", "data=mazur",
		"data=circle&hidden=4&batch=10&norm=batch&dropout=0.2", "data=circle&model=logistic&inputs=x1x1,x2x2&scale=standard",
		"data=digits&hidden=8", "data=digits&classes=3,8&model=logistic", "data=overlap&points=100000&model=adaline&features=1",
	}
	for _, model := range Choices("model") {
		if link := "data=overlap&model=" + model; parse(t, link).Suits("figure", "landscape") {
			links = append(links, link, link+"&biases=frozen&scale=standard")
		}
	}
	for _, link := range links {
		checkHeights(t, open(t, link+"&step=20"))
	}
}

func TestTheHeightIsTheLossAfterAnyEdits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		script := anyScript(t)
		if !script.Suits("figure", "landscape") {
			return
		}
		r := start(t, script)
		for range rapid.IntRange(1, 3).Draw(t, "edits") {
			check(t, r.Edit(anyEdit(t, r.State), nil))
			check(t, r.Seek(r.Step()+rapid.IntRange(0, 9).Draw(t, "updates"), nil))
		}
		checkHeights(t, r)
	})
}

func TestASurveyOfAdalineIsItsParaboloid(t *testing.T) {
	r := open(t, "data=textbook&model=adaline&biases=frozen&step=5")
	var sides []int
	grid := sim.Grid{First: sim.Point{X: -1, Y: 2}, Last: sim.Point{X: 3, Y: -2}, Cols: 17, Rows: 17}
	check(t, routeOf(t, r).Landscape(r.State, false).Survey(grid, nil, func(g sim.Grid, heights []float64) error {
		sides = append(sides, g.Cols)
		for i, height := range heights {
			w := g.At(i%g.Cols, i/g.Cols)
			e1, e2, e3 := 3*w.X+3*w.Y-1, 4*w.X+3*w.Y-1, w.X+w.Y+1
			if want := (e1*e1 + e2*e2 + e3*e3) / 6; !closeTo(height, want) {
				t.Fatalf("the height at %v is %v, want %v", w, height, want)
			}
		}
		return nil
	}))
	if !slices.Equal(sides, []int{3, 5, 9, 17}) {
		t.Errorf("the grids had sides of %v", sides)
	}
}

func TestARacerOnTwoParametersIsTheRunWithItsOptimiser(t *testing.T) {
	for _, test := range []struct {
		link  string
		racer sim.Optimiser
	}{
		{"data=sine&hidden=none&batch=7&l2=0.1", sim.SGD},
		{"data=sine&hidden=none&batch=7&optimizer=momentum", sim.Momentum},
		{"data=overlap&hidden=none&biases=frozen&l1=0.05&optimizer=adam", sim.Adam},
		{"data=overlap&model=logistic&biases=frozen", sim.SGD},
		{"data=iris&features=4&model=adaline&batch=0&rate=0.3", sim.SGD},
	} {
		r := open(t, test.link+"&step=200")
		route := routeOf(t, r)
		racers, err := route.Landscape(r.State, false).Race(route.Path[0], 200, nil)
		check(t, err)
		if !route.Exact || !closeTo(route.Share, 1) || len(route.Path) != 201 {
			t.Fatalf("%s: the route is exact: %v, holds %v, and has %d places", test.link, route.Exact, route.Share, len(route.Path))
		}
		for step, want := range route.Path {
			if got := racers[test.racer].Path[step]; !closeTo(got.X, want.X) || !closeTo(got.Y, want.Y) {
				t.Fatalf("%s: at step %d the racer is at %v and the run at %v", test.link, step, got, want)
			}
		}
	}
}

func TestTooLargeARateLeavesABowlThatStaysInTheFrame(t *testing.T) {
	const link = "data=iris&features=4&step=300"
	bottom, _ := open(t, link+"&model=least-squares").Plane()
	r := open(t, link+"&model=adaline&batch=0&rate=1")
	route := routeOf(t, r)
	isBottom := func(p sim.Point) bool { return math.Hypot(p.X-bottom.W[0], p.Y-bottom.B) < 0.02 }
	if isFar := func(p sim.Point) bool { return math.Hypot(p.X, p.Y) > 5 }; !slices.ContainsFunc(route.Frame, isBottom) || slices.ContainsFunc(route.Frame, isFar) {
		t.Errorf("the frame is %v, and the bottom %v", route.Frame, bottom)
	}
	racers, err := route.Landscape(r.State, false).Race(route.Path[0], 300, nil)
	check(t, err)
	if !racers[sim.SGD].Diverged || racers[sim.Adam].Diverged {
		t.Errorf("SGD diverged: %v; Adam: %v", racers[sim.SGD].Diverged, racers[sim.Adam].Diverged)
	}
}

func TestTheShareIsThePathsVarianceAlongTheSlice(t *testing.T) {
	r := open(t, "data=moons&hidden=3&step=200")
	sums, squares := make([]float64, 13), make([]float64, 13)
	check(t, r.Walk(0, 200, nil, func(s *State) {
		for j, w := range s.Network().Flat() {
			sums[j] += w
			squares[j] += w * w
		}
	}))
	variance, all := func(j int) float64 { return squares[j] - sums[j]*sums[j]/201 }, 0.0
	for j := range sums {
		all += variance(j)
	}
	chosen, main := routeOf(t, r, 4, 11), routeOf(t, r)
	if want := (variance(3) + variance(10)) / all; !closeTo(chosen.Share, want) || main.Share <= want {
		t.Errorf("two weights hold %v, want %v; the main directions hold %v", chosen.Share, want, main.Share)
	}
}

func TestALandscapeLeavesTheRunAloneAndCanBeStopped(t *testing.T) {
	r := open(t, "data=moons&hidden=3&step=10")
	before := r.Checksum()
	route, err := r.Route(r.Horizon(10), nil, nil)
	check(t, err)
	land := route.Landscape(r.State, true)
	_, err = land.Height(sim.Point{X: 5}, nil)
	check(t, err)
	_, raced := land.Race(sim.Point{}, 9999, stopAfter(5))
	_, routed := r.Route(999, nil, stopAfter(5))
	if !errors.Is(raced, sim.ErrStopped) || !errors.Is(routed, sim.ErrStopped) || r.Checksum() != before || r.Furthest() != 10 {
		t.Errorf("the errors are %v and %v, and the run has been to step %d", raced, routed, r.Furthest())
	}
}

func TestBadLandscapeSettingsAreRefused(t *testing.T) {
	for _, value := range []string{"1", "1,2,3", "a,b", "NaN,1", "1e999,0"} {
		_, err := NewSettings("race", value)
		wantProblem(t, err, "run.bad-race")
	}
	_, err := NewSettings("slice", "0,1")
	wantProblem(t, err, "run.bad-slice")
}

func TestOneHeightOfManyPointsCanBeStopped(t *testing.T) {
	for _, link := range []string{"data=overlap&points=100000&model=logistic", "data=overlap&points=20000&hidden=2", "data=digits&hidden=32"} {
		r := open(t, link)
		if _, err := routeOf(t, r).Landscape(r.State, false).Height(sim.Point{}, stopAfter(3)); !errors.Is(err, sim.ErrStopped) {
			t.Errorf("%s: a height ended with %v", link, err)
		}
	}
}

func TestASliceThatCannotBeCutNamesItsCause(t *testing.T) {
	for _, test := range []struct {
		link   string
		chosen []int
		want   string
	}{
		{"data=xor&hidden=2", []int{3, 10}, "run.slice-beyond"},
		{"data=textbook", []int{4, 1}, "run.slice-beyond"},
		{"data=xor&hidden=2&biases=frozen", []int{3, 7}, "run.slice-held"},
		{"data=iris&model=logistic&biases=frozen", []int{1, 2}, "run.slice-held"},
		{"data=moons&hidden=2&norm=batch", []int{1, 5}, "run.slice-held"},
	} {
		r := open(t, test.link+"&step=3")
		wantProblem(t, r.CheckSlice(test.chosen), test.want)
		if params := routeOf(t, r, test.chosen...).Params; params != nil {
			t.Errorf("%s is sliced along %v", test.link, params)
		}
	}
	check(t, open(t, "data=xor&hidden=2").CheckSlice([]int{1, 9}))
}

func TestAVerdictMeasuresNothingThatWouldBeAnEstimate(t *testing.T) {
	for link, want := range map[string]bool{
		"data=digits&hidden=32": true, "data=digits&model=logistic": true, "data=overlap&points=20000&hidden=2": true,
		"data=overlap&points=20000&model=logistic": false, "data=moons&hidden=3": false,
	} {
		r := open(t, link+"&step=3")
		r.metrics = nil
		r.Verdict()
		if skipped := r.metrics == nil; skipped != want || r.Metrics().Train.Estimated != want {
			t.Errorf("%s: the verdict skipped the fit: %v, which is %+v", link, skipped, r.Metrics().Train)
		}
	}
}
