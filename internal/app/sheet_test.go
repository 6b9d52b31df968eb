package app_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestASheetOpenedOnTheWayToAnotherScreenStaysOnlyIfItServesAnyScreen(t *testing.T) {
	// Each way leads to a screen, and calls meanwhile before it arrives.
	ways := map[string]func(d *apptest.Driver, to string, meanwhile func()){
		"header": func(d *apptest.Driver, to string, meanwhile func()) {
			d.WhileWaiting(func() {
				d.Lab.Show(to)
				meanwhile()
			})
		},
		"link": func(d *apptest.Driver, to string, meanwhile func()) {
			waiting := true
			d.Lab.Open(func(pace sim.Pace) (run.Script, error) { // which stops any task ahead of it
				for waiting && pace(0) {
					continue
				}
				return run.Parse("screen="+to, pace)
			})
			meanwhile()
			waiting = false
			d.FinishWork()
		},
	}
	for way, travel := range ways {
		for _, c := range []struct {
			link, to, buttons, inSheet string
			stays                      bool
		}{
			{"data=blobs", lab.GatesScreen, "bar.data", "all-data.circle", false},
			{"card=sign", lab.NetworkScreen, "drill.list", "card.sign", false},
			{"exercise=gates", lab.LessonsScreen, "drill.list", "exercise.adam", false},
			{"data=blobs", lab.GatesScreen, "menu menu.help", "demo", true},
			{"data=blobs", lab.DrillScreen, "menu menu.help", "demo", true},
			{"data=blobs", lab.GatesScreen, "menu menu.export", "export.save", false},
		} {
			d := apptest.StartOn(t, apptest.NewHost(), c.link, 1000, 800)
			shown := func() bool {
				return slices.ContainsFunc(d.View().Live(), func(live scene.Control) bool { return live.ID == c.inSheet })
			}
			travel(d, c.to, func() {
				for _, id := range strings.Fields(c.buttons) {
					d.Apply(ui.Action{ID: id})
				}
				if !shown() || d.Moment().Screen() == c.to {
					t.Fatalf("by %s: %s has opened no sheet on the way from %s", way, c.buttons, c.link)
				}
			})
			if screen := d.Moment().Screen(); screen != c.to || shown() != c.stays {
				t.Errorf("by %s: on %s, the sheet of %s from %s is shown: %v", way, screen, c.buttons, c.link, shown())
			}
		}
	}
}

func TestAMenuGoesWithItsSheet(t *testing.T) {
	d := apptest.Start(t, "data=blobs&step=0")
	d.Click("more-data", "type-points", "point.5.label")
	if d.View().Control("point.5.label/menu") == nil {
		t.Fatal("no menu has opened")
	}
	d.CloseSheet()
	d.UI.Invalidate()
	d.Click("more-data", "type-points")
	if d.View().Control("point.5.label/menu") != nil {
		t.Error("the sheet has come back with its menu open")
	}
}
