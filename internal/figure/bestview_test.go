package figure_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// startOnCloud opens points whose class is the sign of the sum of their features.
func startOnCloud(tb testing.TB, rows, features int, axes string) *apptest.Driver {
	random := rand.New(rand.NewPCG(1, 0))
	set := &dataset.Set{Labels: []string{"y"}, Classes: []string{"-1", "+1"}, Positive: 1, X: make([]float64, 0, rows*features)}
	for j := range features {
		set.Features = append(set.Features, fmt.Sprint("f", j))
	}
	for range rows {
		sum := 0.0
		for range features {
			set.X = append(set.X, random.NormFloat64())
			sum += set.X[len(set.X)-1]
		}
		set.Y = append(set.Y, 0)
		if sum > 0 {
			set.Y[len(set.Y)-1] = 1
		}
	}
	d := apptest.Start(tb, "step=0&enlarged=1")
	d.Lab.Load(run.NewScript(run.Settings{}, set), 20)
	d.Lab.SetView("axes", axes)
	d.Settle()
	return d
}

// onWrongSide counts the points that are drawn on the other class's side of the best view's line.
func onWrongSide(d *apptest.Driver) (wrong, drawn int) {
	blue, orange := pointsIn(d, "plot")
	line, drawn := d.At(0, 0).Y, len(blue)+len(orange)
	blue = slices.DeleteFunc(blue, func(at scene.Point) bool { return at.Y < line })
	orange = slices.DeleteFunc(orange, func(at scene.Point) bool { return at.Y > line })
	return len(blue) + len(orange), drawn
}

func TestOnSixtyFeaturesThePointsOnTheWrongSideAreTheMistakes(t *testing.T) {
	d := startOnCloud(t, 200, 60, "")
	first := d.Dots()
	for _, step := range []int{1, 5000, 7, 20} {
		d.Lab.Seek(step)
		d.Settle()
		wrong, drawn := onWrongSide(d)
		if want := d.Moment().Metrics().Train.Mistakes; wrong != want || drawn != 200 || want == 0 != (step == 5000) {
			t.Errorf("at update %d, %d of %d points are on the wrong side, and %d are mistakes", step, wrong, drawn, want)
		}
	}
	if !slices.Equal(d.Dots(), first) {
		t.Error("a rewind gives another picture")
	}
}

func TestPicturesHaveABestViewThatCannotBeEdited(t *testing.T) {
	d := apptest.Start(t, "data=digits&classes=3,8&step=200&panes=best&enlarged=1")
	d.Settle()
	m, line := d.Moment(), d.At(0, 0).Y
	wrong, _ := m.Mistakes(nil)
	dots := d.Dots()
	for point, at := range dots {
		if side := m.Sign(point) * (line - at.Y); side != 0 && side < 0 != wrong[point] {
			t.Fatalf("picture %d is %v from the line, and its being a mistake is %v", point+1, side, wrong[point])
		}
	}
	d.Keeps(func() {
		d.Drag(dots[0], dots[0].Add(scene.Pt(9, 9)))
		d.Keys("a", "n", "r", "Delete")
	})
	d.Sees("Picture 1")
}

func TestEachOfManyClassesHasAStrip(t *testing.T) {
	d := apptest.Start(t, "data=digits&classes=1,3,5,8&step=300&panes=best&enlarged=1")
	d.Settle()
	for point, at := range d.Dots() {
		class := float64(d.Moment().Points().Class(point))
		if at.X < d.At(class/2-1, 0).X || at.X > d.At(class/2-0.5, 0).X {
			t.Fatalf("picture %d, of class %v, is at %v", point+1, class, at)
		}
	}
}

func TestWithNoWeightsTheBestViewHasNoLine(t *testing.T) {
	for _, model := range []string{"perceptron", "kernel", "multiclass", "mlp&init=zero"} {
		d := apptest.Start(t, "data=iris&enlarged=1&model="+model)
		d.Settle()
		d.Sees("no boundary")
		low, high := scene.Extent(d.Dots())
		if slices.ContainsFunc(d.View().Items, func(item scene.Item) bool { return item.Kind == scene.KindField }) || high.Y-low.Y < 200 {
			t.Errorf("%s has a line, or its points lie from %v to %v", model, low, high)
		}
	}
}

func TestColumnsRemainAChoice(t *testing.T) {
	for link, want := range map[string]bool{
		"data=iris": true, "data=iris&axes=1,2": false, "data=iris&axes=1,9": true, "data=blobs": false,
		"data=iris&show=svm": false, "data=iris&model=mlp&show=svm": true,
	} {
		if got := figure.InBestView(apptest.Start(t, link).Moment()); got != want {
			t.Errorf("%s: in the best view is %v", link, got)
		}
	}
	d := apptest.Start(t, "data=iris&step=5&show=hulls")
	d.ShowSetup()
	d.Choose("up", "best")
	if m := d.Moment(); !figure.InBestView(m) || m.Shows("weights") {
		t.Errorf("the best view was chosen, and the overlays are %s", m.View.Get("show"))
	}
	d.Choose("up", "3")
	if got := d.Moment().View.Get("axes"); got != "1,4" {
		t.Errorf("the axes are %s", got)
	}
}

func TestInTheBestViewPointsAreRelabelledAndErasedButNotPlaced(t *testing.T) {
	d := apptest.Start(t, "data=iris&step=3")
	for _, try := range []func(){
		func() { d.Drag(d.Dots()[0], d.Dots()[0].Add(scene.Pt(40, 40))) },
		func() { d.Keys("a") },
		func() { d.Keys("n", "ArrowUp") },
		func() { d.Choose("tool", "0"); d.Tap(d.At(-1, -1)) },
	} {
		d.Dismiss()
		d.Keeps(try)
		d.Sees("show two columns")
	}
	d.Dismiss()
	d.Choose("tool", "1")
	d.Tap(d.Dots()[15])
	d.Choose("tool", "erase")
	d.Tap(d.Dots()[41])
	if points := d.Moment().Points(); points.Len() != 149 || points.Class(15) != 1 {
		t.Errorf("there are %d points, and the 16th is of class %d", points.Len(), points.Class(15))
	}
	d.Keys("a")
	d.Click("best.columns")
	if figure.InBestView(d.Moment()) {
		t.Error("the offer does not lead to columns")
	}
}

func TestAtSlowThePointsGlideAndTheLineHoldsStill(t *testing.T) {
	d := apptest.Start(t, "data=iris&step=1&speed=slow")
	before, line := d.Dots()[0], d.At(0, 0)
	d.Click("step")
	d.FinishWork()
	d.View()
	d.Frames(10)
	between := d.Dots()[0]
	d.Settle()
	after := d.Dots()[0]
	if (between.Y-before.Y)*(after.Y-between.Y) <= 0 || after.X != before.X || d.At(0, 0) != line {
		t.Errorf("a point goes from %v by %v to %v", before, between, after)
	}
}

func TestALargeTableShowsSomePointsWhileItPlaysAndThenAll(t *testing.T) {
	d := startOnCloud(t, 2900, 256, "")
	d.Click("play")
	d.Frames(2)
	d.FinishWork()
	ringed := 0
	for _, item := range d.View().Items {
		if item.Kind == scene.KindMarkers && item.Stroke == d.Theme().Mistake {
			ringed += len(item.Points)
		}
	}
	if strays, drawn := onWrongSide(d); drawn < 300 || drawn > 1000 || ringed != strays {
		t.Errorf("%d points are drawn while it plays, %d on the wrong side and %d ringed", drawn, strays, ringed)
	}
	d.Click("play")
	d.Settle()
	wrong, _ := d.Moment().Mistakes(nil)
	want := len(slices.DeleteFunc(wrong, func(mistake bool) bool { return !mistake }))
	if got, drawn := onWrongSide(d); drawn != 2900 || got != want {
		t.Errorf("at rest %d of %d points are on the wrong side, want %d", got, drawn, want)
	}
}

func TestAPhonesLegendHasTheWholeTestScore(t *testing.T) {
	for lang, want := range map[string]string{"en": "Test points: 410 of 435 right", "zh": "测试点：435 个中 410 个正确"} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=digits&classes=3,8&step=200&panes=best&lang="+lang, 390, 844)
		if d.Settle(); !slices.Contains(d.Written(), want) {
			t.Errorf("it writes %q", d.Written())
		}
	}
}
