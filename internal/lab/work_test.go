package lab_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func addPoints(d *apptest.Driver, tool string, places ...scene.Point) {
	d.Click(tool)
	for _, p := range places {
		d.Tap(d.At(p.X, p.Y))
	}
	d.Click("tool.move")
}

func expectCount(d *apptest.Driver, want int) {
	d.TB.Helper()
	if got := d.Moment().Points().Len(); got != want {
		d.TB.Errorf("there are %d points, want %d", got, want)
	}
}

func TestPointsOutliveGoingBack(t *testing.T) {
	for _, act := range []func(d *apptest.Driver){
		func(d *apptest.Driver) { d.Click("restart") },
		func(d *apptest.Driver) { d.Tap(d.At(1, 1)) },
	} {
		d := apptest.Start(t, "data=textbook&step=7")
		addPoints(d, "tool.1", scene.Pt(2, 4), scene.Pt(3, 4), scene.Pt(4, 4))
		d.Click("back")
		if hint := d.Control("timeline").Hint; !strings.Contains(hint, "update 7") {
			t.Errorf("the timeline says %q", hint)
		}
		act(d)
		expectCount(d, 6)
		if d.Notice().Text != nil {
			t.Errorf("nothing was lost, but it says %q", d.Notice().Text())
		}
	}
}

func TestAnEditInThePastFindsItsPointAfterLaterErasures(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=5")
	d.Click("tool.erase")
	d.Tap(d.At(3, 3))
	d.Click("tool.move", "back")
	d.Drag(d.At(4, 3), d.At(4, 2))
	if got := d.Moment().Points().X; !slices.Equal(got, []float64{4, 2, 1, 1}) {
		t.Errorf("the points are %v", got)
	}
}

func TestNewPointsAndNewWeightsAreSeparate(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&step=0")
	first := d.Moment()
	d.Click("new-start")
	second := d.Moment()
	d.Click("new-points")
	third := d.Moment()
	if !slices.Equal(first.Points().X, second.Points().X) || !slices.Equal(first.Rows(), second.Rows()) || first.Checksum() == second.Checksum() {
		t.Error("New weights did not change the weights alone")
	}
	if slices.Equal(second.Points().X, third.Points().X) || second.Checksum() != third.Checksum() {
		t.Error("New points did not change the points alone")
	}
}

func TestADrawingIsNoBuiltInSetAndKeepsItsPoints(t *testing.T) {
	d := apptest.Start(t, "order=shuffled&step=0")
	d.Click("more-data", "clear")
	addPoints(d, "tool.0", scene.Pt(1, 1), scene.Pt(-2, 1))
	d.Click("new-order")
	expectCount(d, 2)
	if d.Control("data.blobs").Checked || d.View().Control("new-points") != nil {
		t.Error("the drawing is taken for Blobs")
	}
	d.Click("data.blobs")
	d.Sees("Your points have been replaced.")
	d.Click("replaced.undo")
	expectCount(d, 2)
}

func TestAnotherFormOrOverlayKeepsTheSameUpdates(t *testing.T) {
	for _, clicks := range [][]string{{"model", "model.dual"}, {"show.svm", "soft"}} {
		d := apptest.Start(t, "data=textbook&step=7")
		addPoints(d, "tool.0", scene.Pt(2, 2))
		d.Click("play")
		d.Settle()
		before := d.Result()
		d.Click(clicks...)
		if after := d.Result(); after.Updates != before.Updates || !slices.Equal(after.W, before.W) || *after.B != *before.B || *after.Mistakes != 0 {
			t.Errorf("%q: update %d with w = %v became update %d with %v", clicks, before.Updates, before.W, after.Updates, after.W)
		}
	}
}

func TestMazursWeightsComeBackWithHisInputs(t *testing.T) {
	d := apptest.Start(t, "data=mazur&step=0")
	want := d.Moment().Checksum()
	d.Click("inputs.x1x2", "inputs.x1x2")
	if d.Moment().Checksum() != want {
		t.Error("the weights are not Mazur's")
	}
}

func TestABuiltNetworkStaysWhateverThePoints(t *testing.T) {
	d := apptest.Start(t, "data=circle&hidden=5,3&activation=relu&loss=cross-entropy&step=0")
	for _, clicks := range [][]string{{"data.bumps"}, {"data.xor"}, {"screen.perceptron", "data.blobs", "screen.network"}} {
		d.Click(clicks...)
		if s := d.Moment().Settings(); s.Get("hidden") != "5,3" || s.Get("activation") != "relu" || d.Moment().Screen() != lab.NetworkScreen || d.Notice().Text != nil {
			t.Errorf("after %q the network is %s of %s", clicks, s.Get("hidden"), s.Get("activation"))
		}
	}
	d.Click("more-data", "all-data.mazur")
	d.Sees("Your network has been replaced.")
}

func TestALinkFromAnotherScreenCanBeUndone(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	addPoints(d, "tool.0", scene.Pt(2, 2))
	d.Click("screen.lessons")
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=or&step=1"})
	d.FinishWork()
	d.Click("replaced.undo")
	if got := d.Moment().Points().X; !slices.Equal(got, []float64{3, 3, 4, 3, 1, 1, 2, 2}) {
		t.Errorf("the points are %v", got)
	}
}

func TestPointsAddedLaterThanTheStepGoToTheOtherScreen(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Click("screen.network", "screen.perceptron")
	addPoints(d, "tool.1", scene.Pt(2, 1), scene.Pt(2, 3))
	d.Lab.Seek(2)
	d.Click("screen.network")
	expectCount(d, 5)
}

func TestALinkThatEndsALoanReplacesTheUsersRunAndNotTheLentOne(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("table.csv", apptest.RandomTable(40_000, 10))
	d.Lab.Seek(3000)
	d.FinishWork()
	d.Keeps(func() {
		loan := d.Lab.Lend()
		loan.Play("data=xor", func() {})
		d.FinishWork()
		loan.End()
		d.Lab.OpenLink("data=or&step=1")
		d.FinishWork()
		d.Click("replaced.undo")
	})
}

func TestScreensAskedForDuringLongWorkAreShownInTurn(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&hidden=5&step=3")
	d.Keeps(func() {
		d.WhileWaiting(func() {
			d.Lab.Show(lab.GatesScreen)
			d.Lab.Show(lab.NetworkScreen)
		})
	})
}

func TestOtherPointsChosenOnDigitsTellOfTheNetworkThatTheyReplace(t *testing.T) {
	d := apptest.Start(t, "data=circle&hidden=7,3&step=0")
	d.Click("screen.perceptron", "screen.digits", "data", "all-data.bumps")
	d.Sees("Your network has been replaced.")
	d.Click("replaced.undo", "screen.network")
	if got := d.Moment().Settings().Get("hidden"); got != "7,3" {
		t.Errorf("the network is %s", got)
	}
}

func TestAChangeThatWaitsBehindAnotherScreenIsNotMadeThere(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=3")
	d.WhileWaiting(func() {
		d.Lab.Show(lab.GatesScreen)
		d.Lab.Set("", "data", "overlap")
	})
	if m := d.Moment(); m.Screen() != lab.GatesScreen || m.Points().Len() != 4 {
		t.Errorf("%s shows %d points", m.Screen(), m.Points().Len())
	}
}

func TestAnEmbedsOwnPointsAreNamedWithNoMenu(t *testing.T) {
	d := apptest.Start(t, "embed=true&points=0")
	if c := d.Control("data"); !c.Disabled || c.Value != "Your own" {
		t.Errorf("the choice of data is %+v", c)
	}
}
