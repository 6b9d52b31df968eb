package lab_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func TestAWaitingEditNeverLandsOnOtherPoints(t *testing.T) {
	for name, leave := range map[string]func(d *apptest.Driver){
		"digits":     func(d *apptest.Driver) { d.Lab.Show(lab.DigitsScreen) },
		"data":       func(d *apptest.Driver) { d.Apply(ui.Action{ID: "data.xor"}) },
		"new points": func(d *apptest.Driver) { d.Lab.NewPoints() },
		"file": func(d *apptest.Driver) {
			d.Handle(ui.Event{Kind: ui.EventFile, Text: "t.csv", Data: ui.Bytes("a,b,y\n1,2,no\n7,9,yes\n3,1,no\n")})
		},
	} {
		d := apptest.Start(t, "data=blobs&step=0")
		before := d.Moment().Script()
		d.WhileWaiting(func() {
			leave(d)
			d.Lab.Edit("", run.ErasePoint(1))
			d.Lab.Teach([]float64{0, 0}, 1)
		})
		if after := d.Moment().Script(); after.SamePointsAs(before) || len(after.Edits()) > 0 || d.Notice().Bad {
			t.Errorf("%s: the edits are %v, of points like the first: %v", name, after.Edits(), after.SamePointsAs(before))
		}
	}
}

func TestAWaitingSettingStaysOffDigitsButAChoiceOfDataHolds(t *testing.T) {
	d := apptest.Start(t, "data=blobs&step=0")
	d.WhileWaiting(func() {
		d.Lab.Show(lab.DigitsScreen)
		d.Lab.Set("", "rate", "0.125")
	})
	if m := d.Moment(); m.Screen() != lab.DigitsScreen || m.Settings().Get("rate") == "0.125" {
		t.Errorf("%s has the rate %s", m.Screen(), m.Settings().Get("rate"))
	}
	d.Click("screen.perceptron")
	d.WhileWaiting(func() {
		d.Lab.Show(lab.DigitsScreen)
		d.Apply(ui.Action{ID: "data.xor"})
	})
	if name := d.Moment().DataName(); name != "xor" {
		t.Errorf("the data are %q", name)
	}
}

func TestWaitingErasuresTakeThePointsThatWereSeen(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 30 {
		d := apptest.Start(t, "data=overlap&points=10&step=6")
		d.Lab.Edit("", run.ErasePoint(random.IntN(10)))
		rows := func() (all []string) {
			points := d.Moment().Points()
			for i := range points.Len() {
				all = append(all, fmt.Sprint(points.Row(i), points.Class(i)))
			}
			return all
		}
		want := rows()
		d.WhileWaiting(func() {
			for range 4 {
				point := random.IntN(len(want)) // at times the same one twice
				d.Lab.Edit("", run.ErasePoint(point))
				want[point] = ""
			}
		})
		want = slices.DeleteFunc(want, func(row string) bool { return row == "" })
		if got := rows(); !slices.Equal(got, want) {
			t.Fatalf("%v are left, not %v", got, want)
		}
	}
}

func TestAScreenPassedOnTheWayDoesNotPlayOnBehindTheNext(t *testing.T) {
	d := apptest.Start(t, "data=blobs&step=0")
	d.WhileWaiting(func() {
		d.Lab.Show(lab.DigitsScreen) // which plays on a first visit
		d.Lab.Show(lab.LessonsScreen)
	})
	if m := d.Moment(); m.Screen() != lab.LessonsScreen || m.Playing {
		t.Errorf("%s is playing: %v", m.Screen(), m.Playing)
	}
}
