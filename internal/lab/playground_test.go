package lab_test

import (
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
)

func TestAPastedPlaygroundLinkOpensItsSetUpAndCanBeUndone(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=2")
	d.Drag(d.At(1, 1), d.At(0, 1))
	mine := d.Moment().Script()
	paste := func(fields string) {
		d.Handle(ui.Event{Kind: ui.EventPaste, Text: "https://playground.tensorflow.org/#activation=relu&batchSize=10&" + fields})
		d.FinishWork()
	}
	paste("dataset=nothing")
	d.Sees("its dataset is “nothing”")
	paste("dataset=xor&networkShape=5,3&noise_hide=true")
	d.Sees("Your points have been replaced.", "drawn afresh", "hides")
	if m := d.Moment(); m.Screen() != lab.NetworkScreen || m.DataName() != "quadrants" || !slices.Equal(m.Network().Sizes(), []int{2, 5, 3, 1}) {
		t.Errorf("it opens %s on %s", m.DataName(), m.Screen())
	}
	d.Click("replaced.undo")
	if !d.Moment().Script().Equal(mine) {
		t.Error("the points are not back")
	}
}

func TestPlaygroundsBareAddressOpensItsFirstSetUp(t *testing.T) {
	d := apptest.Start(t, "data=textbook")
	d.Handle(ui.Event{Kind: ui.EventPaste, Text: "https://playground.tensorflow.org/"})
	d.FinishWork()
	if m := d.Moment(); m.DataName() != "circle" || !slices.Equal(m.Network().Sizes(), []int{2, 4, 2, 1}) {
		t.Errorf("it opens %s on %s", m.DataName(), m.Screen())
	}
}
