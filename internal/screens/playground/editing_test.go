package playground_test

import (
	"slices"
	"strconv"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func expectPoints(d *apptest.Driver, x ...float64) {
	d.TB.Helper()
	if got := d.Moment().Points().X; !slices.Equal(got, x) {
		d.TB.Errorf("points %v, want %v", got, x)
	}
}

func TestPointsByPointer(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Drag(d.At(4, 3), d.At(4.5, 1.2))
	expectPoints(d, 3, 3, 4.5, 1.2, 1, 1)
	if edits := len(d.Moment().Script().Edits()); edits != 1 {
		t.Errorf("a drag made %d edits", edits)
	}
	d.Click("tool.0")
	d.Tap(d.At(2, -0.5))
	d.Tap(d.At(3, 3))
	d.Click("tool.erase")
	d.Tap(d.At(1, 1))
	expectPoints(d, 3, 3, 4.5, 1.2, 2, -0.5)
	if got := d.Result().Classes; got["-1"] != 2 || got["+1"] != 1 {
		t.Errorf("classes %v", got)
	}
	d.Click("data.xor", "undo", "undo", "undo", "undo", "undo")
	expectPoints(d, 3, 3, 4, 3, 1, 1)
	d.Keys("Ctrl+y", "Ctrl+y")
	expectPoints(d, 3, 3, 4.5, 1.2, 1, 1, 2, -0.5)
}

func TestPointsByKeyboard(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.Keys("p")
	d.Sees("Point 3: x = (1, 1)", "score = −1", "Functional margin: 1", "Geometric margin: 0.7071")
	d.Keys("ArrowRight", "ArrowRight", "Shift+ArrowUp")
	expectPoints(d, 3, 3, 4, 3, 1.2, 2)
	d.Keys("r", "n", "Delete", "a")
	expectPoints(d, 4, 3, 1.2, 2, 2, 1.5)
	d.Keys("Ctrl+z", "Ctrl+z", "Ctrl+z", "Ctrl+z")
	expectPoints(d, 3, 3, 4, 3, 1, 1)
}

func TestAnExerciseCanBeTypedIn(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Click("more-data", "type-points", "clear")
	for i, row := range [][2]string{{"1/2", "2"}, {"−1", "0,5"}} {
		d.Click("add-point")
		d.Fill("point."+strconv.Itoa(i)+".0", row[0])
		d.Fill("point."+strconv.Itoa(i)+".1", row[1])
	}
	d.Click("point.1.label", "point.1.label.0", "done")
	d.Fill("w1", "-1")
	d.Fill("b", "two")
	d.Sees("“two” is not a number")
	d.Fill("rate.typed", "0.5")
	d.Click("step")
	d.ExpectLine(0.5, -0.75, 1)
}

func TestTheLineFollowsTheHand(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Settle()
	d.Drag(d.At(0.5, 2.5), d.At(1.5, 2.5))
	d.ExpectLine(-4, 1, 1)
	d.Drag(d.At(1, 1), d.At(2, 0.5))
	d.ExpectLine(-4, 2, 0.5)
	d.Click("undo", "undo")
	d.ExpectLine(-3, 1, 1)
}

func TestClickedMistakesGiveTheTextbooksOtherAnswer(t *testing.T) {
	d := apptest.Start(t, "data=textbook&show=none&step=0")
	places := []scene.Point{{X: 3, Y: 3}, {X: 4, Y: 3}, {X: 1, Y: 1}}
	for _, point := range []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3} {
		d.Tap(d.At(places[point-1].X, places[point-1].Y))
		d.Click("step")
	}
	d.ExpectLine(-5, 2, 1)
}

func TestAnEditInThePastDropsLaterOnesUntilUndone(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=5")
	d.Fill("b", "-9")
	d.Fill("goto", "2")
	d.Fill("w2", "7")
	if edits := d.Moment().Script().Edits(); len(edits) != 1 || edits[0].Step != 2 {
		t.Errorf("edits %v", edits)
	}
	d.Click("undo")
	d.Fill("goto", "5")
	d.ExpectLine(-9, 3, 3)
}

func TestTrainingWaitsForADragAndThenGoesOn(t *testing.T) {
	d := apptest.Start(t, "data=xor&show=none")
	d.Click("play")
	d.Frames(10)
	d.Drag(d.At(1, 1), d.At(0.2, 0.2))
	d.Settle()
	if r := d.Result(); r.Verdict != run.Converged || len(d.Moment().Script().Edits()) != 1 {
		t.Errorf("%s with edits %v", r.Verdict, d.Moment().Script().Edits())
	}
}

func TestTheDualFormOwnsUpToAnEdit(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Click("model", "model.dual")
	d.Sees("P₃: 6 7 2", "w = Σ αᵢ yᵢ xᵢ = 2×(3, 3) − 5×(1, 1) = (1, 1)")
	d.Fill("w1", "4")
	d.Sees("w₀ = (3, 0), b₀ = 0", "no longer holds")
}

func TestTheSVMFollowsADraggedPoint(t *testing.T) {
	d := apptest.Start(t, "data=textbook&model=svm&show=none")
	d.Sees("The margin is 1.414")
	d.Pointer(ui.EventDown, d.At(1, 1))
	d.Pointer(ui.EventMove, d.At(2, 2))
	d.Sees("The margin is 0.7071")
}

func TestLookingChangesNothing(t *testing.T) {
	d := apptest.Start(t, "order=random-mistake&step=40")
	d.Settle()
	before, script := d.Moment().Checksum(), d.Moment().Script()
	d.Click("show.svm", "show.fan", "show.logistic", "show.hulls", "phase.0", "figure", "figure.weight-space", "figure.table", "zoom-in", "language")
	d.Drag(d.At(-3, 3), d.At(-2, 2.9))
	d.Click("fit")
	if d.Moment().Updated().Checksum() != before || !d.Moment().Script().Equal(script) || d.Moment().CanUndo {
		t.Error("the run changed")
	}
}

func TestANetworkCanPredictAClassThatTheFileLacks(t *testing.T) {
	d := apptest.Start(t, "model=mlp&hidden=none&step=0")
	d.Handle(ui.Event{Kind: ui.EventFile, Text: "one.csv", Data: ui.Bytes("a,b,kind\n1,2,cat\n2,1,cat\n4,4,cat\n")})
	d.FinishWork()
	d.Lab.Seek(0)
	d.Lab.Edit("", run.SetBias(0, 0, -50))
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.Keys("n")
	d.Sees("so it predicts the rest")
}

func TestAnAddedPointCanBeTypedAtOnce(t *testing.T) {
	for link, point := range map[string]int{"data=textbook&step=0": 3, "step=0": 50} {
		d := apptest.Start(t, link)
		d.Click("more-data", "type-points", "add-point")
		d.Keys("2", "Tab", "5", "Enter")
		if got := d.Moment().Points().Row(point); got[0] != 2 || got[1] != 5 {
			t.Errorf("%s: the new point is %v", link, got)
		}
	}
}

func TestTypingPointsMidwayOffersToStartAgain(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Click("more-data", "type-points")
	d.Fill("point.0.0", "5")
	d.Click("points.restart", "done", "step")
	if w := d.Result().W; w[0] != 5 || w[1] != 3 {
		t.Errorf("the first update gives w = %v", w)
	}
}

func TestANarrowFieldRoundsOnlyOnce(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Fill("w1", "-1.47e89")
	d.Click("zoom-in")
	if !slices.Contains(d.Written(), "−1×10⁸⁹") {
		t.Errorf("the screen reads %q", d.Written())
	}
}
