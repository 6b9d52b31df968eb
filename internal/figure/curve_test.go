package figure_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

const ramps = "data=sine&hidden=6&activation=relu&optimizer=adam&batch=10&rate=0.03&step=300"

// drawnCurve returns the network's line, in the data's units.
func drawnCurve(d *apptest.Driver) (places []scene.Point) {
	view := d.Figures.Window(d.Moment()).In(d.Control("curve").Bounds)
	for _, item := range d.View().Items {
		if item.Kind == scene.KindPath && item.Stroke == d.Theme().Ink && item.Width > 2.5 {
			for _, at := range item.Points {
				places = append(places, view.Data(at))
			}
		}
	}
	return places
}

func expectTrueCurve(t *testing.T, d *apptest.Driver) {
	t.Helper()
	places := drawnCurve(d)
	for _, at := range places {
		if want := d.Moment().Predict([]float64{at.X}).Outputs[d.Figures.Output]; math.Abs(at.Y-want) > 1e-6*max(1, math.Abs(want)) {
			t.Fatalf("the line passes %v, where the network says %v", at, want)
		}
	}
	if len(places) < 2 || slices.ContainsFunc(d.View().Items, func(item scene.Item) bool { return item.Kind == scene.KindField }) {
		t.Errorf("%s has no line, or has stripes", d.Host.Link)
	}
}

func rings(d *apptest.Driver) (places []scene.Point) {
	area := d.Control("curve.parts").Bounds
	for _, item := range d.View().Items {
		if item.Kind == scene.KindMarkers && item.Clip.Contains(area.Center()) {
			places = append(places, item.Points...)
		}
	}
	return places
}

func TestOneFeatureIsAlwaysDrawnAgainstItsTarget(t *testing.T) {
	for _, link := range []string{
		"data=sine", ramps, ramps + "&figure=plot", ramps + "&panes=progress,plot", ramps + "&embed=true", ramps + "&panes=curve,seeds&repeat-step=9",
		ramps + "&figure=compare&pins=data=sine%26step=9", "data=sine&hidden=none", "data=sine&hidden=3,3&step=9", "data=wave&features=1", "lesson=10.7",
	} {
		expectTrueCurve(t, apptest.Start(t, link))
	}
	d := apptest.Start(t, "step=0")
	d.Drop("prices.csv", "area,price\n50,210.5\n70,290.25\n95,333.1\n120,480.75\n")
	d.Click("import.done")
	expectTrueCurve(t, d)
	d.Sees("price against area")
}

func TestDraggingACornerIsOneEdit(t *testing.T) {
	d := apptest.Start(t, ramps)
	before, from := d.Moment().Checksum(), rings(d)[0]
	to := from.Add(scene.Pt(60, 0))
	d.Drag(from, to.Add(scene.Pt(0, 15)))
	if edits := d.Moment().Script().Edits(); len(edits) != 1 || edits[0].Kind != run.SetsBias || edits[0].Step != 300 {
		t.Fatalf("the drag made %v", edits)
	}
	if got := rings(d)[0]; got.Sub(scene.Pt(to.X, got.Y)).Len() > 4 {
		t.Errorf("the corner is at %v, not at %v", got, to)
	}
	expectTrueCurve(t, d)
	d.Settle()
	apptest.Start(t, d.Host.Link).SameRunAs(d)
	d.Keys("Ctrl+z")
	if d.Moment().Checksum() != before {
		t.Error("Undo did not put it back")
	}
	d.Click("back")
	expectTrueCurve(t, d)
}

func TestTheKeysMoveACorner(t *testing.T) {
	d := apptest.Start(t, ramps)
	from := rings(d)[0]
	d.Apply(ui.Action{ID: "curve.parts", Kind: ui.Focus})
	d.Keys("n", "ArrowRight", "ArrowRight", "ArrowRight")
	d.Sees("h₁ turns at")
	if moved := rings(d)[0].X - from.X; moved < 9 || moved > 40 || len(d.Moment().Script().Edits()) != 1 {
		t.Errorf("it moved by %v, with %v", moved, d.Moment().Script().Edits())
	}
}

func TestALockedCurveChangesNothing(t *testing.T) {
	for _, link := range []string{ramps + "&embed=true&hide=editing", "lesson=10.7"} {
		d := apptest.Start(t, link)
		d.Keeps(func() {
			r := d.Control("curve").Bounds.Inset(20, 20)
			d.Drag(scene.Pt(r.X, r.Y), scene.Pt(r.Right(), r.Bottom()))
			d.Drag(rings(d)[0], r.Center())
		})
	}
}

func TestTheNetworkFitsASketch(t *testing.T) {
	for _, size := range [][2]float64{{1366, 650}, {390, 664}} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=sine", size[0], size[1])
		r, window := d.Control("curve").Bounds.Inset(20, 20), d.Figures.Window(d.Moment())
		d.Keeps(func() { d.Drag(r.Center(), r.Center().Add(scene.Pt(15, 20))) }) // a slip
		valley := scene.Pt(r.Center().X, r.Bottom())
		d.Pointer(ui.EventDown, scene.Pt(r.X, r.Y))
		d.Pointer(ui.EventMove, valley)
		d.Pointer(ui.EventMove, scene.Pt(r.Right(), r.Y))
		d.Pointer(ui.EventUp, scene.Pt(r.Right(), r.Y))
		view, points := window.In(r.Inset(-20, -20)), d.Moment().Points()
		for i, x := range points.X {
			at := view.At(scene.Pt(x, points.Y[i]))
			if want := valley.Y - r.H*math.Abs(at.X-valley.X)/(r.W/2); math.Abs(at.Y-want) > 2 {
				t.Fatalf("point %d is at %v, off the stroke", i, at)
			}
		}
		d.Frames(180)
		if share := d.Moment().FitShare(); share < 0.95 || d.Figures.Window(d.Moment()) != window {
			t.Errorf("after three seconds it explains %v, in %v", share, d.Figures.Window(d.Moment()))
		}
		d.Lab.Pause()
		d.Settle()
		apptest.Start(t, d.Host.Link).SameRunAs(d)
		d.Keys("Ctrl+z")
		if d.Moment().DataName() != "sine" {
			t.Error("Undo did not bring the points back")
		}
	}
}

func TestTheKeysSketch(t *testing.T) {
	d := apptest.Start(t, ramps)
	d.Apply(ui.Action{ID: "curve", Kind: ui.Focus})
	d.Keeps(func() { d.Keys("Enter", "ArrowRight", "ArrowRight", "Escape") })
	d.Keys("Enter", "ArrowRight", "ArrowRight", "Shift+ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")
	d.Sees("The pen is at")
	d.Keys("Enter")
	m := d.Moment()
	if y := m.Points().Y; m.DataName() != "" || !slices.IsSorted(y) || y[0] != y[70] || y[149] < y[0]+0.5 || m.Settings().Get("hidden") != "6" || !m.Playing {
		t.Errorf("the sketch is %v, for %s", y, m.Settings().Get("hidden"))
	}
}

func TestTheToolsAddAndEraseAPointAndShowOverfitting(t *testing.T) {
	d := apptest.Start(t, "data=sine&points=5")
	d.Choose("curve.tool", "add")
	at := d.Control("curve").Bounds.Center().Add(scene.Pt(40, -60))
	d.Tap(at)
	view, points := d.Figures.Window(d.Moment()).In(d.Control("curve").Bounds), d.Moment().Points()
	if points.Len() != 6 || view.At(scene.Pt(points.X[5], points.Y[5])).Sub(at).Len() > 8 {
		t.Fatalf("the points are %v, %v", points.X, points.Y)
	}
	d.Choose("curve.tool", "erase")
	d.Tap(at)
	if n := d.Moment().Points().Len(); n != 5 {
		t.Errorf("%d points are left", n)
	}
	d.Click("curve.overfit")
	if m := d.Moment(); !m.Playing || !m.Script().Equal(run.Overfitting()) || !strings.Contains(strings.Join(d.Written(), ""), "Test points: loss") {
		t.Errorf("it shows %s", d.State())
	}
}

func TestAPhoneHasTheToolsOnTheCurve(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=sine&points=5", 390, 664)
	d.Choose("curve.menu", "add")
	d.Tap(d.Control("curve").Bounds.Center())
	if n := d.Moment().Points().Len(); n != 6 {
		t.Errorf("there are %d points", n)
	}
	d.Choose("curve.menu", "overfit")
	if !d.Moment().Script().Equal(run.Overfitting()) || !slices.Contains(d.Written(), "Without noise") {
		t.Errorf("it shows %s", d.State())
	}
}

// BenchmarkLectureFigure times a frame of a playing run, with one figure alone on the stage.
func BenchmarkLectureFigure(b *testing.B) {
	const noisy = "data=sine&noise=0.5&optimizer=adam&batch=10&step=500&hidden="
	for _, c := range [][2]string{
		{"curve-8", noisy + "8&activation=relu"}, {"curve-32", noisy + "32"}, {"curve-128", noisy + "128"}, {"curve-32x3", noisy + "32,32,32"},
		{"proof", "data=narrow&points=200&figure=proof"},
	} {
		b.Run(c[0], func(b *testing.B) {
			d := apptest.StartOn(b, apptest.NewHost(), c[1]+"&embed=true", 870, 480)
			for b.Loop() {
				if !d.Moment().Playing { // at first, and again whenever the run has ended
					d.Lab.Play()
				}
				d.Frames(1)
				d.FinishWork()
			}
		})
	}
}
