package lab_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

func TestTheAddressReopensRunAndView(t *testing.T) {
	d := apptest.Start(t, "data=overlap&step=12")
	d.Click("tool.1")
	d.Tap(d.At(-1, 2))
	d.Click("step", "show.hulls", "figure.table", "language")
	d.Settle()
	again := apptest.Start(t, d.Host.Link)
	if got, want := string(again.State()), string(d.State()); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	if !again.Lab.View().Equal(d.Lab.View()) || again.Moment().Playing {
		t.Errorf("view %v, playing %v", again.Lab.View(), again.Moment().Playing)
	}
}

func TestTheDesktopReopensWhereItWasClosed(t *testing.T) {
	d := apptest.Start(t, "data=moons&model=pocket")
	d.Click("step", "step")
	d.Save()
	if got, want := string(apptest.StartOn(t, d.Host, "", 1440, 900).State()), string(d.State()); got != want {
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
	d := apptest.Start(t, "step=0")
	d.Lab.Load(d.Moment().Script().WithPoints(randomPoints(dataset.MaxRows)), 25)
	d.Settle()
	dots := 0
	for _, item := range d.View().Items {
		if item.Kind == scene.KindMarkers && item.Stroke != d.Theme().Mistake && item.Clip == d.Figures.Plot.View().Rect {
			dots += len(item.Points)
		}
	}
	if len(d.Host.Link) > 200 || dots == 0 || dots > 20_000 {
		t.Fatalf("an address of %d bytes, and %d dots", len(d.Host.Link), dots)
	}
	if again := apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900); again.Moment().Checksum() != d.Moment().Checksum() || again.Moment().Points().Len() != dataset.MaxRows {
		t.Error("it reopened as another run")
	}
	apptest.Start(t, d.Host.Link).Sees("too large for a link")
}

func TestABadLinkLeavesTheWorkAlone(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=3")
	d.Fill("b", "5")
	d.Settle()
	before := string(d.State())
	for _, link := range []string{d.Host.Link[:len(d.Host.Link)-8], strings.Replace(d.Host.Link, "v=1", "v=99", 1), "rate=fast", "data=plane&model=svm"} {
		d.Dismiss()
		d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
		d.Settle()
		if !d.Notice().Bad || string(d.State()) != before {
			t.Errorf("%s: no complaint, or the run changed", link)
		}
	}
}
