package app_test

import (
	"fmt"
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
)

func TestAnErrorCoversNothingAndLeavesThePlotStill(t *testing.T) {
	for _, link := range []string{"step=3", "data=xor&model=mlp&step=3", "screen=gates", "lesson=2.2", "screen=lessons", "screen=drill", "step=3&present=true"} {
		for _, size := range [][2]float64{{390, 664}, {844, 390}, {1366, 650}} {
			d := apptest.StartOn(t, apptest.NewHost(), link, size[0], size[1])
			before := d.Dots()
			d.Drop("empty.csv", "")
			where := fmt.Sprint(link, size)
			d.CheckLayout(where)
			if dismiss := d.Control("dismiss"); dismiss.Visible().H < dismiss.Bounds.H-1 || d.View().Control("play") != nil && !slices.Equal(d.Dots(), before) {
				t.Errorf("%s: the message is cut off, or has moved the plot", where)
			}
		}
	}
}

func TestAnErrorInASheetIsShownThere(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "step=3", 390, 664)
	d.Click("settings", "more-data")
	d.Fill("seed.typed", "abc")
	d.Sees("abc")
	d.CheckLayout("the data sheet")
	d.Click("dismiss")
	d.Control("seed.typed")
}

func TestAnErrorLeavesWhenTheUserMovesOn(t *testing.T) {
	for _, next := range []string{"screen.gates", "data.xor", "figure.table"} {
		d := apptest.Start(t, "step=3")
		d.Fill("w1", "abc")
		d.Frames(600)
		d.Control("dismiss")
		d.Click(next)
		if stays := d.View().Control("dismiss") != nil; stays != (next == "figure.table") {
			t.Errorf("after %s, the message stays: %v", next, stays)
		}
	}
}
