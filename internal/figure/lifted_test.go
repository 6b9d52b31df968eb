package figure_test

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// pointsIn returns where a figure draws the points of two classes.
func pointsIn(d *apptest.Driver, id string) (blue, orange []scene.Point) {
	control := d.Control(id)
	for _, item := range d.View().Items {
		switch {
		case item.Kind != scene.KindMarkers || item.Clip != control.Visible() || item.Radius == 5.5 || item.Radius == 5.5*0.9: // the legend's
		case item.Fill == d.Theme().Classes[0]:
			blue = append(blue, item.Points...)
		case item.Fill == d.Theme().Classes[1]:
			orange = append(orange, item.Points...)
		}
	}
	return blue, orange
}

func meanHeight(d *apptest.Driver) (height float64) {
	_, orange := pointsIn(d, "lifted")
	for _, at := range orange {
		height -= at.Y / float64(len(orange))
	}
	return height
}

func TestTheCircleRisesInOneSmoothMove(t *testing.T) {
	d := apptest.Start(t, "data=circle&figure=lifted")
	d.Settle()
	floor := meanHeight(d)
	d.Click("lifted.squares")
	d.FinishWork()
	heights := []float64{floor}
	for d.View(); d.Figures.Moving(); d.Frames(1) {
		heights = append(heights, meanHeight(d))
	}
	rise := meanHeight(d) - floor
	for i := 1; i < len(heights); i++ {
		if step := heights[i] - heights[i-1]; step < -1e-9 || step > rise/30 {
			t.Fatalf("frame %d moves the points by %v, of %v", i, step, rise)
		}
	}
	if rise < 80 || len(heights) < 40 {
		t.Errorf("they rose by %v in %d frames", rise, len(heights))
	}
	d.Sees("lifted by x₁² + x₂²")
	d.Tap(d.Control("lifted").Bounds.Center())
	if math.Abs(meanHeight(d)-floor) > 1 {
		t.Error("a tap does not start them from the floor again")
	}
}

func TestALargeNetworkLiftsSomePointsWhileItPlaysAndThenAll(t *testing.T) {
	d := apptest.Start(t, "data=spiral&points=200&test=0&hidden=64,64,3&step=1&panes=lifted&enlarged=1")
	d.Settle()
	if blue, orange := pointsIn(d, "lifted"); len(blue)+len(orange) != 200 {
		t.Errorf("at rest %d and %d points are drawn", len(blue), len(orange))
	}
	d.Click("play")
	d.Frames(2)
	d.FinishWork()
	d.Sees("of the 200 points")
}

func TestLiftedClassesAreNamed(t *testing.T) {
	d := apptest.Start(t, "data=iris&features=2,3,4&model=multiclass&step=9&panes=lifted&enlarged=1")
	d.Settle()
	if written := d.Written(); !slices.Contains(written, "versicolor") {
		t.Errorf("it says only %q", written)
	}
}

func TestWithReducedMotionThePointsAreUpAtOnce(t *testing.T) {
	d := apptest.Start(t, "data=xor&inputs=x1,x2,x1x2&step=9")
	env := d.UI.Env
	env.ReducedMotion = true
	d.SetEnv(env)
	d.Choose("figure", "lifted")
	if d.View(); d.Figures.Moving() {
		t.Error("they are rising")
	}
}

func TestATurnByDragOrKeysIsKeptInTheLink(t *testing.T) {
	d := apptest.Start(t, "data=majority&step=9&turn=350")
	d.Settle()
	middle := d.Control("lifted").Bounds.Center()
	d.Keeps(func() {
		d.Drag(middle, middle.Add(scene.Pt(60, 20)))
		d.Keys("Enter", "ArrowRight", "ArrowUp")
	})
	d.Sees("Turned 25°, seen from 25° above")
	d.Settle()
	d.Save()
	other := apptest.Start(t, d.Host.Link)
	other.Settle()
	want, _ := pointsIn(d, "lifted")
	if got, _ := pointsIn(other, "lifted"); len(want) != 4 || !slices.Equal(got, want) {
		t.Errorf("%s shows the points at %v, want %v", d.Host.Link, got, want)
	}
	d.Keys("0")
	if d.Moment().View.Given("turn") {
		t.Error("0 does not turn it back")
	}
}

func TestASlowDragStillTurns(t *testing.T) {
	d := apptest.Start(t, "data=majority&turn=0")
	at := d.Control("lifted").Bounds.Center()
	d.Pointer(ui.EventDown, at)
	for i := range 81 {
		d.Pointer(ui.EventMove, at.Add(scene.Pt(float64(i)/2, 0)))
	}
	d.Sees("Turned 20°")
}

// BenchmarkSpaceFrame is one frame of a run that plays, with one figure enlarged.
func BenchmarkSpaceFrame(b *testing.B) {
	for _, run := range []struct{ name, link string }{
		{"lifted-inputs", "data=overlap&points=200&model=logistic&inputs=x1,x2,x1x1,x2x2&panes=lifted"},
		{"lifted-units", "data=spiral&noise=0.5&model=mlp&hidden=8,3&panes=lifted"},
		{"lifted-6x32", "data=spiral&noise=0.5&model=mlp&hidden=32,32,32,32,32,3&panes=lifted"},
		{"best-linear", "data=iris&positive=versicolor&model=logistic"},
		{"best-digits", "data=digits&panes=best"},
		{"best-network", "data=iris&model=mlp&hidden=16,16&rate=0.0001"},
	} {
		b.Run(run.name, func(b *testing.B) { playFrames(b, apptest.Start(b, run.link+"&enlarged=1&step=500")) })
	}
	b.Run("best-100000x256", func(b *testing.B) { playFrames(b, startOnCloud(b, 100_000, 256, "")) })
	b.Run("columns-100000x256", func(b *testing.B) { playFrames(b, startOnCloud(b, 100_000, 256, "1,2")) })
}

func playFrames(b *testing.B, d *apptest.Driver) {
	d.Settle()
	d.Click("play")
	first := d.Moment().Step()
	for b.Loop() {
		d.Frames(1)
	}
	if !d.Moment().Playing || d.Moment().Step() == first {
		b.Fatal("the run stood still, so some frames did nothing")
	}
	b.ReportMetric(float64(d.Moment().Step()-first)/float64(b.N), "updates/op")
}
