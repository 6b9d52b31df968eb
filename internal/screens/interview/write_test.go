package interview_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/exercise"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func typeLine(d *apptest.Driver, name, text string) {
	d.Apply(ui.Action{ID: d.Control("write.line." + name).ID, Kind: ui.SetText, Text: text})
}

func expectLine(d *apptest.Driver, name, want string) {
	d.TB.Helper()
	d.FinishWork()
	if got := d.Control("write.line." + name).Value; got != want {
		d.TB.Errorf("%s = %q, want %q", name, got, want)
	}
}

func TestEveryExerciseIsWrittenByKeyboardAlone(t *testing.T) {
	for _, ex := range exercise.Builtin() {
		d := apptest.Start(t, "exercise="+ex.ID)
		d.UI.Env.ReducedMotion = true
		for _, l := range ex.Blanks() {
			if exercise.Open(d.Host).Done(ex.ID) || d.View().Focus != writing.FieldID(l) {
				t.Fatalf("%s: before %s the focus is on %s", ex.ID, l.Name, d.View().Focus)
			}
			d.Apply(ui.Action{Kind: ui.SetText, ID: d.View().Focus, Text: l.Answer.String()})
			d.Keys("Enter")
		}
		d.Settle()
		d.Click("write.save")
		d.FinishWork()
		if program := string(d.File("my_" + ex.ID + ".py")); !exercise.Open(d.Host).Done(ex.ID) || !strings.Contains(program, ex.Blanks()[0].Answer.String()) {
			t.Errorf("%s is not done, or is saved as:\n%s", ex.ID, program)
		}
		d.Sees("1 of 9 written", "points are right")
	}
}

func TestAWrongLineIsExplainedAndTrainedOn(t *testing.T) {
	d := apptest.Start(t, "exercise=perceptron")
	d.Fill("write.line.wrong", "y*score < 0")
	d.Frames(3)
	if strings.Contains(d.Text(), "After step 900") || d.Idle() {
		t.Error("the training is not played")
	}
	d.Settle()
	d.Sees("exactly 0", "After step 900, 0 of 30 points are right.", "stand in for 4 empty lines")
	d.Keys("ArrowLeft", "ArrowLeft", "=", "Enter") // the focus has stayed, and selected nothing
	d.Settle()
	expectLine(d, "wrong", "y*score <= 0")
	d.Sees("1 of 5 right", "30 of 30 points")

	d.Fill("write.line.w", "w * 1e200 + x")
	d.Settle()
	d.Sees("Training stopped. The numbers blew up")
	d.Click("write.hint")
	d.Sees("Add a multiple of the point")
	d.Click("write.hint")
	d.Sees("One right line is w + eta * y * x")
	d.Click("write.save")
	d.FinishWork()
	d.Sees("Write the one for y first")
}

func TestAClickPutsTheCaretInALine(t *testing.T) {
	d := apptest.Start(t, "exercise=momentum")
	d.Fill("write.line.v", "mu*v+g")
	field := d.Control("write.line.v").Bounds
	d.Tap(scene.Pt(field.X+ui.Gap+1, field.Center().Y))
	d.Keys("(")
	expectLine(d, "v", "(mu*v+g")
}

func TestTypedLinesAreNeverLost(t *testing.T) {
	first := apptest.Start(t, "exercise=adam")
	second := apptest.StartOn(t, first.Host.NewTab(), "exercise=adam", 390, 664)
	second.Host.Lag()
	typeLine(first, "m", "beta1 * (")
	typeLine(second, "v", "<b>\ufdd1{n}")
	second.Host.CatchUp()
	first.Click("exercise.dual", "drill.mode.cards", "drill.mode.write")
	typeLine(first, "b", "b + 1")
	first.Click("exercise.adam")
	first.Lab.SetView("lang", "zh")
	first.Save()
	if link := first.Host.Link; !strings.Contains(link, "exercise=adam") || strings.Contains(link, "data=") {
		t.Errorf("the link is %s", link)
	}
	reloaded := apptest.StartOn(t, first.Host.NewTab(), first.Host.Link, 1366, 650)
	for _, d := range []*apptest.Driver{first, second, reloaded} {
		expectLine(d, "m", "beta1 * (")
		expectLine(d, "v", "<b>{n}")
	}

	first.Click("write.clear", "write.erase")
	expectLine(reloaded, "m", "")
	reloaded.Click("exercise.dual")
	expectLine(reloaded, "b", "b + 1")
	first.Click("drill.reset", "drill.erase")
	expectLine(reloaded, "b", "")
}

func TestATeachersExerciseOpensFromAnyScreenAndStays(t *testing.T) {
	file, err := os.ReadFile("../../exercise/testdata/v1/adaline.json")
	if err != nil {
		t.Fatal(err)
	}
	d := apptest.Start(t, "exercise=adaline")
	d.Sees("needs its file to be opened first")

	d = apptest.Start(t, "data=xor")
	d.Drop("mine.json", strings.Replace(string(file), "- y) / n", "+ y) / n", 1))
	d.Sees("The exercise “mine.json” was not opened. Line 12")
	d.Drop("mine.json", string(file))
	d.Fill("write.line.dw", "(np.sign(X@w) - y) @ X / n")
	d.Sees("Adaline takes no sign.")

	d = apptest.StartOn(t, d.Host.NewTab(), "exercise=adaline", 1366, 650)
	d.Sees("Adaline takes no sign.", "0 of 10 written")
	d.Click("write.remove")
	d.Sees("The loop takes each point", "0 of 9 written")
}

func TestTheGivenShapesStayInViewAtTheLastLine(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "exercise=backprop", 1366, 650)
	shapes := func() scene.Rect {
		at := slices.IndexFunc(d.View().Controls, func(c scene.Control) bool { return strings.Contains(c.Label, "you have") })
		return d.View().Controls[at].Bounds
	}
	was, first := shapes(), d.Control("write.line.Z1").Bounds
	d.Fill("write.line.db1", "dZ1")
	d.Settle()
	if scrolled := d.Control("write.line.Z1").Bounds != first; !scrolled || shapes() != was {
		t.Errorf("scrolled is %v, and the shapes have gone from %v to %v", scrolled, was, shapes())
	}
}
