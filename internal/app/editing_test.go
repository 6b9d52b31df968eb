package app

import (
	"slices"
	"strconv"
	"testing"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func (d *driver) expectPoints(x ...float64) {
	d.tb.Helper()
	if got := d.moment().Points().X; !slices.Equal(got, x) {
		d.tb.Errorf("points %v, want %v", got, x)
	}
}

func TestPointsByPointer(t *testing.T) {
	d := start(t, "data=textbook&step=0")
	d.drag(d.at(4, 3), d.at(4.5, 1.2))
	d.expectPoints(3, 3, 4.5, 1.2, 1, 1)
	if edits := len(d.moment().Script().Edits()); edits != 1 {
		t.Errorf("a drag made %d edits", edits)
	}
	d.click("tool.0")
	d.tap(d.at(2, -0.5))
	d.tap(d.at(3, 3))
	d.click("tool.erase")
	d.tap(d.at(1, 1))
	d.expectPoints(3, 3, 4.5, 1.2, 2, -0.5)
	if got := d.result().Classes; got["-1"] != 2 || got["+1"] != 1 {
		t.Errorf("classes %v", got)
	}
	d.click("data.xor", "undo", "undo", "undo", "undo", "undo")
	d.expectPoints(3, 3, 4, 3, 1, 1)
	d.keys("Ctrl+y", "Ctrl+y")
	d.expectPoints(3, 3, 4.5, 1.2, 1, 1, 2, -0.5)
}

func TestPointsByKeyboard(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.keys("p")
	d.sees("Point 3: x = (1, 1)", "score = −1", "Functional margin: 1", "Geometric margin: 0.7071")
	d.keys("ArrowRight", "ArrowRight", "Shift+ArrowUp")
	d.expectPoints(3, 3, 4, 3, 1.2, 2)
	d.keys("r", "n", "Delete", "a")
	d.expectPoints(4, 3, 1.2, 2, 2, 1.5)
	d.keys("Ctrl+z", "Ctrl+z", "Ctrl+z", "Ctrl+z")
	d.expectPoints(3, 3, 4, 3, 1, 1)
}

func TestAnExerciseCanBeTypedIn(t *testing.T) {
	d := start(t, "step=0")
	d.click("more-data", "type-points", "clear")
	for i, row := range [][2]string{{"1/2", "2"}, {"−1", "0,5"}} {
		d.click("add-point")
		d.fill("point."+strconv.Itoa(i)+".0", row[0])
		d.fill("point."+strconv.Itoa(i)+".1", row[1])
	}
	d.click("point.1.label", "point.1.label.0", "done")
	d.fill("w1", "-1")
	d.fill("b", "two")
	d.sees("“two” is not a number")
	d.fill("rate.typed", "0.5")
	d.click("step")
	d.expectLine(0.5, -0.75, 1)
}

func TestTheLineFollowsTheHand(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.settle()
	d.drag(d.at(0.5, 2.5), d.at(1.5, 2.5))
	d.expectLine(-4, 1, 1)
	d.drag(d.at(1, 1), d.at(2, 0.5))
	d.expectLine(-4, 2, 0.5)
	d.click("undo", "undo")
	d.expectLine(-3, 1, 1)
}

func TestClickedMistakesGiveTheTextbooksOtherAnswer(t *testing.T) {
	d := start(t, "data=textbook&show=none&step=0")
	places := []scene.Point{{X: 3, Y: 3}, {X: 4, Y: 3}, {X: 1, Y: 1}}
	for _, point := range []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3} {
		d.tap(d.at(places[point-1].X, places[point-1].Y))
		d.click("step")
	}
	d.expectLine(-5, 2, 1)
}

func TestAnEditInThePastDropsLaterOnesUntilUndone(t *testing.T) {
	d := start(t, "data=textbook&step=5")
	d.fill("b", "-9")
	d.fill("goto", "2")
	d.fill("w2", "7")
	if edits := d.moment().Script().Edits(); len(edits) != 1 || edits[0].Step != 2 {
		t.Errorf("edits %v", edits)
	}
	d.click("undo")
	d.fill("goto", "5")
	d.expectLine(-9, 3, 3)
}

func TestTrainingWaitsForADragAndThenGoesOn(t *testing.T) {
	d := start(t, "data=xor&show=none")
	d.click("play")
	d.frames(10)
	d.drag(d.at(1, 1), d.at(0.2, 0.2))
	d.settle()
	if r := d.result(); r.Verdict != run.Converged || len(d.moment().Script().Edits()) != 1 {
		t.Errorf("%s with edits %v", r.Verdict, d.moment().Script().Edits())
	}
}

func TestTheDualFormOwnsUpToAnEdit(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.click("model", "model.dual")
	d.sees("x₃: 6 7 2", "w = Σ αᵢ yᵢ xᵢ = 2×(3, 3) − 5×(1, 1) = (1, 1)")
	d.fill("w1", "4")
	d.sees("w₀ = (3, 0), b₀ = 0", "no longer holds")
}

func TestTheSVMFollowsADraggedPoint(t *testing.T) {
	d := start(t, "data=textbook&model=svm&show=none")
	d.sees("The margin is 1.414")
	d.pointer(ui.EventDown, d.at(1, 1))
	d.pointer(ui.EventMove, d.at(2, 2))
	d.sees("The margin is 0.7071")
}

func TestLookingChangesNothing(t *testing.T) {
	d := start(t, "order=random-mistake&step=40")
	d.settle()
	before, script := d.result().Checksum, d.moment().Script()
	d.click("show.svm", "show.fan", "show.logistic", "show.hulls", "figure.weight-space", "figure.table", "zoom-in", "phase.0", "language")
	d.drag(d.at(-3, 3), d.at(-2, 2.9))
	d.click("fit")
	if d.result().Checksum != before || !d.moment().Script().Equal(script) || len(d.session.undo) > 0 {
		t.Error("the run changed")
	}
}

func TestANetworkCanPredictAClassThatTheFileLacks(t *testing.T) {
	d := start(t, "model=mlp&hidden=none&step=0")
	d.Handle(ui.Event{Kind: ui.EventFile, Text: "one.csv", Data: []byte("a,b,kind\n1,2,cat\n2,1,cat\n4,4,cat\n")})
	d.finishWork()
	d.Lab.Seek(0)
	d.Lab.Edit("", run.SetBias(0, 0, -50))
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.keys("n")
	d.sees("so it predicts the rest")
}

func TestAnAddedPointCanBeTypedAtOnce(t *testing.T) {
	for link, point := range map[string]int{"data=textbook&step=0": 3, "step=0": 50} {
		d := start(t, link)
		d.click("more-data", "type-points", "add-point")
		d.keys("2", "Tab", "5", "Enter")
		if got := d.moment().Points().Row(point); got[0] != 2 || got[1] != 5 {
			t.Errorf("%s: the new point is %v", link, got)
		}
	}
}

func TestTypingPointsMidwayOffersToStartAgain(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.click("more-data", "type-points")
	d.fill("point.0.0", "5")
	d.click("points.restart", "done", "step")
	if w := d.result().W; w[0] != 5 || w[1] != 3 {
		t.Errorf("the first update gives w = %v", w)
	}
}
