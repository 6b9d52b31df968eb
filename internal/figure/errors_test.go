package figure_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func confusionOf(d *apptest.Driver) run.Confusion {
	c, _ := d.Moment().Confusion(nil) // only a Pace can stop it
	return c
}

func tapCell(d *apptest.Driver, id string, row, col int) {
	r, n := d.Control(id).Bounds, float64(len(confusionOf(d).Classes))
	d.Tap(scene.Pt(r.X+r.W*(float64(col)+0.5)/n, r.Y+r.H*(float64(row)+0.5)/n))
}

// captions returns the "true → predicted" of each mistake on screen.
func captions(d *apptest.Driver) (all []string) {
	texts := d.Written()
	for i, text := range texts {
		if strings.HasPrefix(text, "→") {
			all = append(all, texts[i-1]+text)
		}
	}
	return all
}

func TestACellLeadsToItsMistakes(t *testing.T) {
	for _, size := range [][2]float64{{1366, 650}, {390, 664}} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=300&embed=true&figure=confusion", size[0], size[1])
		d.FinishWork()
		c := confusionOf(d)
		d.Sees(fmt.Sprintf("Right on %s of 2,000 unseen pictures", locale.Percent(*d.Result().TestAccuracy)))
		cell := c.Mistakes[0].Cell
		d.Keeps(func() { tapCell(d, "confusion.matrix", cell.True, cell.Predicted) })
		d.Sees(fmt.Sprintf("%d taken for %d: %d of", cell.True, cell.Predicted, c.Counts[cell.True][cell.Predicted]))
		if got := slices.Compact(captions(d)); !slices.Equal(got, []string{fmt.Sprintf("%d → %d", cell.True, cell.Predicted)}) {
			t.Errorf("%v: the gallery has %q", size, got)
		}
		d.CheckLayout("a cell's mistakes")
		if size[0] < 600 {
			d.Click("confusion.to-matrix")
		}
		if got := d.Control("confusion.matrix").Value; !strings.HasPrefix(got, fmt.Sprint(cell.True, " taken for ", cell.Predicted)) {
			t.Errorf("%v: the matrix says %q", size, got)
		}
	}
}

func TestTheKeyboardReachesEveryMistakeAndItsCell(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=iris&model=multiclass&step=9&embed=true&figure=mistakes", 390, 664)
	d.Sees("of 150 training points")
	d.Apply(ui.Action{ID: "mistakes.gallery", Kind: ui.Focus})
	names, mistakes := d.Moment().Points().Classes, confusionOf(d).Mistakes
	for _, m := range mistakes {
		d.Keys("ArrowRight")
		if got, want := d.Control("mistakes.gallery").Value, fmt.Sprintf("Point %d: %s, taken for %s", m.Point+1, names[m.True], names[m.Predicted]); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
	d.Click("mistakes.to-matrix")
	last := mistakes[len(mistakes)-1]
	if got := d.Control("mistakes.matrix").Value; !strings.HasPrefix(got, names[last.True]+" taken for "+names[last.Predicted]) {
		t.Errorf("the matrix says %q", got)
	}
	d.ExpectStep(9)
}

func TestThePadReadsAPickedMistakeAndKeepsTheDrawing(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=1500&embed=true&panes=mistakes,pad", 1366, 650)
	d.FinishWork()
	d.Draw("1")
	first := captions(d)[0]
	r := d.Control("mistakes.gallery").Bounds
	d.Tap(scene.Pt(r.X+20, r.Y+20))
	d.Sees("It reads " + first[len(first)-1:])
	if !d.Control("pad.teach").Disabled {
		t.Error("a test picture can be taught")
	}
	d.Click("pad.clear")
	d.Sees("It reads 1")
}

func TestMistakesAreEachFramesOwnWhileTheRunPlays(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=300&embed=true&figure=mistakes", 1366, 650)
	d.Click("play")
	for range 20 {
		d.Frames(1)
		c := d.Moment().QuickConfusion()
		d.Sees(fmt.Sprintf("Wrong on %d of a sample of %d unseen pictures", len(c.Mistakes), c.Points))
		if len(captions(d)) < 20 {
			t.Fatalf("the gallery has only %q", captions(d))
		}
	}
	d.Click("play")
	d.Settle()
	d.Sees(fmt.Sprintf("Wrong on %d of 2,000 unseen pictures", len(confusionOf(d).Mistakes)))
}

func TestACellSaysWhenItsCountsAreASamples(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=300&embed=true&figure=confusion", 390, 664)
	tapCell(d, "confusion.matrix", 1, 0)
	d.Click("play")
	d.Frames(1)
	d.Sees(" in a sample")
	if !slices.Contains(d.Written(), "No mistakes in the sample") {
		t.Errorf("it shows %q", d.Written())
	}
	d.Click("play")
	d.Settle()
	if strings.Contains(d.Text(), "sample") {
		t.Errorf("at rest it says %q", d.Text())
	}
}

func TestAPickedCellGoesWithItsClasses(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=30&embed=true&figure=confusion", 1366, 650)
	tapCell(d, "confusion.matrix", 9, 9)
	if got := captions(d); len(got) == 0 || slices.ContainsFunc(got, func(caption string) bool { return caption[0] != '9' }) {
		t.Errorf("the diagonal shows %q, and not its row's mistakes", got)
	}
	d.Lab.Set("", "classes", "3,8")
	d.Settle()
	d.Sees("Pick a cell")
}

func TestAnUpdateOfPicturesIsToldPhaseByPhase(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&step=40&phase=1&speed=explain&embed=true&figure=pixels", 1366, 650)
	before := d.Moment().State
	u, _ := d.Moment().Updated().LastClassUpdate()
	x := before.Points().Row(u.Point)
	score := func(s *run.State, class int) string { return locale.Num(s.Predict(x).Outputs[class]) }
	class, said := before.Points().Class(u.Point), before.Predict(x).Class

	d.Sees(fmt.Sprint("Update 41: it sees ", class))
	d.Lab.Turn(1)
	d.Settle()
	d.Sees(fmt.Sprintf("it saw %d and said %d", class, said), "right answer scored "+score(before, class), "wrong answer scored "+score(before, said))
	if strings.Contains(d.Text(), "and it scores") {
		t.Error("the new scores are shown before their phase")
	}
	d.Lab.Turn(1)
	d.Settle()
	d.ExpectStep(41)
	after := d.Moment().State
	d.Sees("Add the picture, and it scores "+score(after, class), "Take the picture away, and it scores "+score(after, said))
}

func TestAPerceptronOnThreeClassesOffersThemAll(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=three&step=2", 1366, 650)
	d.Click("offer.multiclass")
	d.Settle()
	if r := d.Result(); r.Model != run.Multiclass || r.Verdict != run.Converged {
		t.Errorf("the model is %s, and %s", r.Model, r.Verdict)
	}
}

func TestSeveralSigmoidsSayThatTheLargestIsCounted(t *testing.T) {
	d := apptest.Start(t, "data=iris&model=mlp&output=sigmoid&step=9&panes=mistakes,confusion")
	d.Sees("58 of 150 points are right", "Wrong on 28 of 150 training points, by the largest output")
}
