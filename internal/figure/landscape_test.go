package figure_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const longBowl = "data=iris&features=4&model=adaline&batch=0&rate=0.1&figure=landscape"

func lossOf(d *apptest.Driver) string { return locale.Digits(d.Moment().Metrics().Train.Loss, 3) }

func mapOf(d *apptest.Driver) string {
	d.Frames(1)
	d.FinishWork()
	return d.Control("landscape").Label
}

func TestTheRaceKeepsStepWithTheRun(t *testing.T) {
	d := apptest.Start(t, longBowl+"&step=30")
	d.Click("landscape.race")
	for _, step := range []int{30, 7, 0, 200} {
		d.Lab.Seek(step)
		d.FinishWork()
		plane, _ := d.Moment().Plane()
		want := "SGD: loss " + lossOf(d) + " at " + locale.VectorTo([]float64{plane.W[0], plane.B}, 3)
		if got := mapOf(d); !strings.Contains(got, want) || !strings.Contains(got, "Momentum: loss") || !strings.Contains(got, "Adam: loss") {
			t.Errorf("at step %d the map says %q, want %q", step, got, want)
		}
	}
}

func TestAPickedStartIsInTheLinkAndLeavesTheRunAlone(t *testing.T) {
	d := apptest.Start(t, longBowl+"&step=30")
	d.Resize(390, 664)
	var starts []string
	d.Keeps(func() {
		mapOf(d)
		d.Tap(d.Control("landscape").Bounds.Center())
		starts = append(starts, d.Moment().View.Get("race"))
		d.Apply(ui.Action{ID: "landscape", Kind: ui.Focus})
		d.Keys("Enter")
		for _, key := range []string{"ArrowUp", "ArrowLeft"} {
			d.Keys(key)
			starts = append(starts, d.Moment().View.Get("race"))
		}
	})
	if starts[0] == "" || len(slices.Compact(slices.Clone(starts))) != 3 {
		t.Fatalf("a tap and two keys picked %q", starts)
	}
	d.Save()
	opened := apptest.Start(t, d.Host.Link)
	opened.Resize(390, 664)
	if got, want := mapOf(opened), mapOf(d); got != want {
		t.Errorf("the link shows %q, want %q", got, want)
	}
}

func TestTheLandscapeIsExactAfterOneButton(t *testing.T) {
	for _, link := range []string{"data=moons&hidden=3", "data=sine", "data=overlap&model=logistic", "data=blobs"} {
		d := apptest.Start(t, link+"&step=9&figure=landscape&enlarged=2")
		d.Sees("two main directions")
		d.Click("landscape.exact")
		d.Lab.Pause()
		d.FinishWork()
		d.Sees("every value of the two parameters")
	}
	d := apptest.Start(t, "data=three&hidden=3&step=9&figure=landscape")
	d.Click("landscape.settings", "landscape/landscape.bowl")
	if got := mapOf(d); !strings.Contains(got, "over w and b") {
		t.Errorf("the simple bowl is %q", got)
	}
}

func TestChosenWeightsAreSlicedThroughTheMoment(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=2&step=40&figure=landscape")
	d.Click("landscape.settings")
	d.Choose("landscape.across", "3")
	d.Choose("landscape.up", "8")
	d.Keys("Escape")
	d.Lab.Seek(12)
	net := func() []float64 { return d.Moment().Network().Flat() }
	got := mapOf(d)
	if !strings.Contains(got, "over w(x₁ → h₁) and w(h₁ → p)") || !strings.Contains(got, locale.VectorTo([]float64{net()[2], net()[7]}, 3)) {
		t.Errorf("the map says %q of the weights %v", got, net())
	}
	d.Sees("as at update 12.")
}

func TestALongLandscapeFillsInGradually(t *testing.T) {
	d := apptest.Start(t, "data=overlap&points=3000&model=logistic&biases=frozen&step=9")
	d.Lab.ShowFigure("landscape")
	var sides []int
	for range 5000 {
		d.Frames(1)
		for _, item := range d.View().Items {
			if f := item.Field; f != nil && f.Cols > 2 && !slices.Contains(sides, f.Cols) {
				sides = append(sides, f.Cols)
			}
		}
		if d.Figures.Work.Idle() {
			break
		}
	}
	if len(sides) < 3 || !slices.IsSorted(sides) {
		t.Errorf("the maps shown had sides of %v", sides)
	}
}

func TestOddRunsHaveALandscape(t *testing.T) {
	for _, link := range []string{
		"points=0&model=logistic", "points=0&hidden=2", "points=1&model=adaline&biases=frozen", "data=xor&hidden=2&init=zero&batch=0",
		"data=textbook&model=adaline&rate=1e100", "data=wave&points=20&rate=1e9&activation=relu", "data=xor&hidden=2&activation=sign&slice=1,99",
		"data=textbook&features=1&model=adaline&biases=frozen&epochs=0", "data=xor&model=dual&biases=frozen",
	} {
		for _, view := range []string{"race=start", "surface=true&race=1e30,-1e-30"} {
			d := apptest.Start(t, link+"&step=3&figure=landscape&"+view)
			d.CheckScene(link + "&" + view)
			if text := d.Text(); strings.Contains(text, "NaN") || !strings.Contains(text, "with the path taken") {
				t.Errorf("%s&%s says %q", link, view, text)
			}
		}
	}
}

func TestASliceThatCannotBeCutSaysWhy(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=3&step=9&figure=landscape&slice=3,13")
	d.Sees("A slice along two parameters")
	d.Lab.Set("", "hidden", "2")
	d.Lab.Pause()
	d.FinishWork()
	d.Sees("parameter 13: this model has only 9.", "two main directions")
	apptest.StartOn(t, apptest.NewHost(), "data=xor&hidden=2&biases=frozen&figure=landscape&slice=1,3", 390, 664).Sees("a bias that is not trained")
}

func TestTheTrendLeavesOutACostlyLossWhileUpdatesRace(t *testing.T) {
	d := apptest.Start(t, "data=overlap&points=20000&hidden=2&step=9&speed=frame&embed=true&figure=update")
	estimates := func() bool { return strings.Contains(strings.Join(d.Written(), ""), "loss ≈") }
	paused := estimates()
	d.Lab.Play()
	d.Frames(2)
	if !paused || estimates() {
		t.Errorf("the loss is shown while paused: %v, and while playing: %v", paused, estimates())
	}
}

func TestARunOffTheSliceSaysWhatTheContoursShow(t *testing.T) {
	const off = "Off the slice, which has "
	d := apptest.Start(t, ramps+"&panes=curve,landscape")
	d.Drag(rings(d)[0], d.Control("curve.parts").Bounds.Center().Add(scene.Pt(300, 0)))
	d.Settle()
	m := d.Moment()
	route, _ := m.Fork().Route(m.Horizon(m.LastStep()), nil, nil)
	height, _ := route.Landscape(m.State, false).Height(route.Place(m.State), nil)
	d.Sees(off + locale.Digits(height, 3))

	for _, link := range []string{longBowl + "&step=9", ramps + "&figure=landscape&slice=2,9"} {
		if d := apptest.Start(t, link); strings.Contains(mapOf(d)+d.Text(), off) {
			t.Errorf("%s says %q", link, d.Text())
		}
	}
}

func TestARunThatBouncesOutOfTheBowlSaysWhy(t *testing.T) {
	const why = "The steps are too large"
	for link, want := range map[string]bool{
		"data=iris&features=4&model=adaline&batch=0&rate=0.8&step=40": true, "data=sine&hidden=none&batch=0&rate=0.3&step=20": true,
		"data=iris&features=4&model=adaline&batch=0&rate=0.8&step=2": false, longBowl + "&step=40": false, ramps: false,
		"data=overlap&rate=1000&step=40": false,
	} {
		d := apptest.Start(t, link)
		if d.Settle(); strings.Contains(d.Text(), why) != want {
			t.Errorf("%s says %q", link, d.Text())
		}
		if d.Click("restart"); strings.Contains(d.Text(), why) {
			t.Errorf("%s says at its start %q", link, d.Text())
		}
	}
}
