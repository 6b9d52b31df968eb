package figure_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const onPad = "data=digits&embed=true&figure=pad"

func TestThePadIsReadAtEveryStep(t *testing.T) {
	d := apptest.Start(t, onPad+"&step=1500")
	for _, digit := range []string{"0", "1", "3", "7"} {
		d.Keeps(func() { d.Draw(digit) })
		d.Sees("It reads " + digit)
		d.Click("pad.clear")
	}
	d.Draw("7")
	d.Lab.Seek(0)
	d.Settle()
	d.Sees("It reads 0", "“0” scores 0") // all ten score 0, and the first wins
	d.Lab.Set("", "classes", "1,7")
	d.Lab.Seek(30)
	d.Settle()
	d.Sees("It reads 7")
}

func TestTheKeyboardDraws(t *testing.T) {
	d := apptest.Start(t, onPad+"&step=1500")
	d.Apply(ui.Action{ID: "pad", Kind: ui.Focus})
	d.Keys("ArrowUp", "ArrowUp", "ArrowUp", "Enter")
	d.Keys(slices.Repeat([]string{"ArrowDown"}, 7)...)
	d.Sees("It reads 1")
	if got := d.Control("pad").Value; got != "Pen down at row 10, column 6 of 11. It reads 1" {
		t.Errorf("the pad says %q", got)
	}
	d.Keys("Delete")
	d.ExpectStep(1500)
	if strings.Contains(d.Text(), "It reads") {
		t.Error("the pad is not blank")
	}
}

func TestTeachingIsOneEditThatTakesEffect(t *testing.T) {
	d := apptest.Start(t, onPad+"&step=1500")
	d.Draw("7")
	before, points := d.Moment().Planes(), d.Moment().Points().Len()
	d.Click("pad.teach", "pad.teach.4")
	d.Settle()
	m := d.Moment()
	x, after, updates := m.Points().Row(points), m.Planes(), m.Step()-1500
	for i := range x {
		if gained := after[4].W[i] - before[4].W[i]; math.Abs(gained-float64(updates)*x[i]) > 1e-9 {
			t.Fatalf("in %d updates the weights of 4 have gained %v at a pixel of %v", updates, gained, x[i])
		}
	}
	d.Sees("It reads 4", fmt.Sprintf("a training picture of “4”. It is read right after %d updates on it", updates))
	apptest.Start(t, d.Host.Link).SameRunAs(d)
	d.Click("back")
	d.Settle()
	d.Sees("misread at this step")

	d.Lab.Undo()
	d.Settle()
	d.ExpectStep(1500)
	d.Sees("It reads 7")
	d.Click("pad.teach", "pad.teach.7") // no mistake, and so no update
	d.Settle()
	d.ExpectStep(1500)
	d.Sees("a training picture of “7”, and is read right")
}

func TestABarShowsItsOwnEvidence(t *testing.T) {
	d := apptest.Start(t, onPad+"&step=1500")
	d.Draw("7")
	d.Click("pad.teach", "pad.teach.7") // which gives the test the prepared picture
	d.Settle()
	bars, m := d.Control("pad.scores").Bounds, d.Moment()
	d.Tap(bars.Column(2, 10, 0).Center())
	x, plane := m.Points().Row(m.Points().Len()-1), m.Planes()[2]
	d.Sees("“2” scores " + locale.Digits(plane.Score(x), 3))
	var shown *scene.Field
	for _, item := range d.View().Items {
		if item.Field != nil {
			shown = item.Field
		}
	}
	for i, shade := range shown.Values {
		if counts := x[i] * plane.W[i]; (counts > 0) != (shade > 0) || (counts < 0) != (shade < 0) {
			t.Fatalf("pixel %d counts for %v, and has the shade %v", i, counts, shade)
		}
	}
}
