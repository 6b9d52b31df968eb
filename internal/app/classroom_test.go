package app_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/app"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
)

func TestASheetClearsTheMessageThatWouldCoverIt(t *testing.T) {
	for _, sheet := range []string{"share", "export", "help"} {
		d := apptest.Start(t, "step=3")
		d.Tell("export.saved", "file", "a.png")
		d.Click(sheet)
		if strings.Contains(d.Text(), "a.png") {
			t.Errorf("the message stays over %s", sheet)
		}
	}
}

func TestAnEmbedOffersNothingThatItCannotComeBackFrom(t *testing.T) {
	for link, want := range map[string]string{
		"data=textbook&step=7":         "",
		"data=xor&step=9":              "offer.kernel",
		"data=xor&step=9&hide=learner": "",
	} {
		var offers []string
		for _, c := range apptest.Start(t, link+"&embed=true").View().Controls {
			if strings.HasPrefix(c.ID, "offer.") {
				offers = append(offers, c.ID)
			}
		}
		if slices.Sort(offers); !slices.Equal(offers, slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("%s offers %q", link, offers)
		}
	}
}

func TestTheToursCaptionStaysAndCoversNothing(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Click("help", "demo")
	d.Frames(8 * 60)
	d.Sees(d.T("demo.opening"))
	if !lab.IsFirstLine(d.Moment().Script()) {
		t.Error("the tour does not open on the line that the page opens on")
	}
	if d.View().Control("banner") != nil {
		t.Error("the caption lies over the figures")
	}
}

func TestTheDemoToursAndGivesTheWorkBack(t *testing.T) {
	d := apptest.Start(t, "data=moons&step=9")
	before := string(d.State())
	d.Click("help", "demo")
	for _, name := range app.TourScenes() {
		d.EndTourScene()
		d.Frames(3)
		d.FinishWork()
		if d.Notice().Bad || d.Moment().Updated().Step() == 0 {
			t.Errorf("%s did not play: %s", name, d.View().Announce)
		}
		d.CheckScene(name)
	}
	d.Keys("x")
	if string(d.State()) != before || d.Lab.View().Bool("present") || d.Host.Fullscreen {
		t.Errorf("after the tour: %s", d.State())
	}
}

func TestAnEmbedLeavesTheWheelToItsPage(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "embed=true&hide=tools,data,learner&step=3", 320, 420)
	if d.Handle(ui.Event{Kind: ui.EventWheel, Pos: d.At(0, 0), Delta: d.At(0, 0)}) {
		t.Error("the wheel was taken")
	}
	for id, want := range map[string]bool{"plot": true, "play": true, "screen": false, "data": false, "tool.move": false} {
		if got := d.View().Control(id) != nil; got != want {
			t.Errorf("%s is there: %v", id, got)
		}
	}
}
