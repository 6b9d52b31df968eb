package app

import (
	"math/rand/v2"
	"strings"
	"testing"

	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

func TestTheAddressReopensRunAndView(t *testing.T) {
	d := start(t, "data=overlap&step=12")
	d.click("tool.1")
	d.tap(d.at(-1, 2))
	d.click("step", "show.hulls", "figure.table", "language")
	d.settle()
	again := start(t, d.fake.link)
	if got, want := string(again.State()), string(d.State()); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if !again.Lab.View().Equal(d.Lab.View()) || again.moment().Playing {
		t.Errorf("view %v, playing %v", again.Lab.View(), again.moment().Playing)
	}
}

func TestTheDesktopReopensWhereItWasClosed(t *testing.T) {
	d := start(t, "data=moons&model=pocket")
	d.click("step", "step")
	d.Save()
	if got, want := string(startOn(t, d.fake, "", 1440, 900).State()), string(d.State()); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func randomPoints(rows int) *dataset.Set {
	random := rand.New(rand.NewPCG(1, 2))
	set := &dataset.Set{Features: []string{"a", "b"}, Labels: []string{"y"}, Classes: []string{"no", "yes"}, Positive: 1}
	for i := range rows {
		set.X, set.Y = append(set.X, random.NormFloat64()+float64(i%2*3), random.NormFloat64()), append(set.Y, float64(i%2))
	}
	return set
}

func TestARunTooLargeForALinkSurvivesAReload(t *testing.T) {
	d := start(t, "step=0")
	d.load(d.moment().Script().WithPoints(randomPoints(dataset.MaxRows)), 25)
	d.settle()
	if len(d.fake.link) > 200 || len(d.dots()) > 20_000 {
		t.Fatalf("an address of %d bytes, and %d dots", len(d.fake.link), len(d.dots()))
	}
	if again := startOn(t, d.fake, d.fake.link, 1440, 900); again.moment().Checksum() != d.moment().Checksum() || again.moment().Points().Len() != dataset.MaxRows {
		t.Error("it reopened as another run")
	}
	start(t, d.fake.link).sees("too large for a link")
}

func TestABadLinkLeavesTheWorkAlone(t *testing.T) {
	d := start(t, "data=textbook&step=3")
	d.fill("b", "5")
	d.settle()
	before := string(d.State())
	for _, link := range []string{d.fake.link[:len(d.fake.link)-8], strings.Replace(d.fake.link, "v=1", "v=99", 1), "rate=fast", "data=plane&model=svm"} {
		d.dismiss()
		d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
		d.settle()
		if !d.Notice().Bad || string(d.State()) != before {
			t.Errorf("%s: no complaint, or the run changed", link)
		}
	}
}

func TestTheDemoToursAndGivesTheWorkBack(t *testing.T) {
	d := start(t, "data=moons&step=9")
	before := string(d.State())
	d.click("help", "demo")
	for _, stop := range tour {
		d.tour.left = 0
		d.frames(3)
		d.finishWork()
		if d.Notice().Bad || d.moment().Step() == 0 {
			t.Errorf("%s did not play: %s", stop.name, d.Notice().Text())
		}
		checkScene(t, d, stop.name)
	}
	d.keys("x")
	if string(d.State()) != before || d.Lab.View().Bool("present") || d.fake.fullscreen {
		t.Errorf("after the tour: %s", d.State())
	}
}

func TestAnEmbedLeavesTheWheelToItsPage(t *testing.T) {
	d := startOn(t, newFakeHost(), "embed=true&hide=tools,data,learner&step=3", 320, 420)
	if d.Handle(ui.Event{Kind: ui.EventWheel, Pos: d.at(0, 0), Delta: d.at(0, 0)}) {
		t.Error("the wheel was taken")
	}
	for id, want := range map[string]bool{"plot": true, "play": true, "screen": false, "data": false, "tool.move": false} {
		if got := d.View().Control(id) != nil; got != want {
			t.Errorf("%s is there: %v", id, got)
		}
	}
}
