package app_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestASheetOpenedOnTheWayToAnotherScreenStaysOnlyIfItServesAnyScreen(t *testing.T) {
	// Each way sets off for Gates, and does not arrive before wait returns.
	ways := map[string]func(d *apptest.Driver, wait func(sim.Pace)){
		"header": func(d *apptest.Driver, wait func(sim.Pace)) {
			d.Work.Do(work.Task{Work: func(pace sim.Pace) error {
				wait(pace)
				return nil
			}})
			d.Lab.Show(lab.GatesScreen)
		},
		"link": func(d *apptest.Driver, wait func(sim.Pace)) {
			d.Lab.Open(func(pace sim.Pace) (run.Script, error) {
				wait(pace)
				return run.Parse("screen=gates", pace)
			})
		},
	}
	for way, setOff := range ways {
		for _, c := range []struct {
			link, buttons, inSheet string
			stays                  bool
		}{
			{"data=blobs", "bar.data", "all-data.circle", false},
			{"card=sign", "drill.list", "card.sign", false},
			{"exercise=gates", "drill.list", "exercise.adam", false},
			{"data=blobs", "menu menu.help", "demo", true},
			{"data=blobs", "menu menu.export", "export.save", true},
		} {
			d := apptest.StartOn(t, apptest.NewHost(), c.link, 1000, 800)
			shown := func() bool {
				return slices.ContainsFunc(d.View().Live(), func(live scene.Control) bool { return live.ID == c.inSheet })
			}
			waiting := true
			setOff(d, func(pace sim.Pace) {
				for waiting && pace(0) {
					continue
				}
			})
			for _, id := range strings.Fields(c.buttons) {
				d.Apply(ui.Action{ID: id}) // a click would wait for the work
			}
			if !shown() || d.Moment().Screen() == lab.GatesScreen {
				t.Fatalf("by %s: %s has opened no sheet on the way from %s", way, c.buttons, c.link)
			}
			waiting = false
			d.FinishWork()
			if screen := d.Moment().Screen(); screen != lab.GatesScreen || shown() != c.stays {
				t.Errorf("by %s: on %s, the sheet of %s from %s is shown: %v", way, screen, c.buttons, c.link, shown())
			}
		}
	}
}
