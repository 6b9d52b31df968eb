package figure_test

import (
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
	if got := d.Control("pad").Value; got != "Pen down at row 10, column 6 of 11" {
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
	d.ExpectStep(1501)
	m := d.Moment()
	x, after := m.Points().Row(points), m.Planes()
	for i := range x {
		if math.Abs(after[4].W[i]-before[4].W[i]-x[i])+math.Abs(after[7].W[i]-before[7].W[i]+x[i]) > 1e-12 {
			t.Fatalf("pixel %d has not gone from the weights of 7 to those of 4", i)
		}
	}
	d.Sees("a training picture of “4”, but is still misread")
	apptest.Start(t, d.Host.Link).SameRunAs(d)
	for d.View().Control("pad.again") != nil && d.Moment().Step() < 1510 {
		d.Click("pad.again")
		d.Settle()
	}
	d.Sees("It reads 4", "one of the 10,001 training pictures, as “4”")

	for range d.Moment().Step() - 1500 {
		d.Lab.Undo()
	}
	d.Settle()
	d.ExpectStep(1500)
	d.Sees("It reads 7")
	d.Click("pad.teach", "pad.teach.7") // no mistake, and so no update
	d.Settle()
	d.ExpectStep(1500)
	d.Sees("one of the 10,001 training pictures, as “7”")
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
