package lab_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func TestTheBarePageOpensOnAFewWideSwings(t *testing.T) {
	d := apptest.Start(t, "")
	var headings []float64
	for d.Moment().Playing {
		d.Frames(1)
		if m := d.Moment(); m.Step() > len(headings) {
			line, _ := m.CurrentPlane()
			headings = append(headings, math.Atan2(line.W[1], line.W[0])*180/math.Pi)
		}
		for _, item := range d.View().Items {
			if strings.HasSuffix(item.Text, "size)") {
				t.Fatalf("update %d shows %q", len(headings), item.Text)
			}
		}
	}
	if r := d.Result(); r.Verdict != run.Converged || r.Updates < 5 || r.Updates > 10 || d.Clock < 2*time.Second || d.Clock > 5*time.Second {
		t.Errorf("%s after %d updates and %v", r.Verdict, r.Updates, d.Clock)
	}
	for i := 1; i < len(headings); i++ {
		if turn := math.Abs(math.Remainder(headings[i]-headings[i-1], 360)); turn < 12 || turn > 90 {
			t.Errorf("update %d turns the line by %.0f°", i+1, turn)
		}
	}
}

func TestNetworkOpensOnACircleAndLearnsItInSightWithinThreeSeconds(t *testing.T) {
	byTab, fromLessons := apptest.Start(t, ""), apptest.Start(t, "screen=lessons")
	byTab.Click("play", "screen.network")
	fromLessons.Click("screen.network")
	for _, d := range []*apptest.Driver{apptest.Start(t, "screen=network"), apptest.Start(t, "screen=network&speed=epoch"), byTab, fromLessons} {
		d.Frames(20)
		if m, r := d.Moment(), d.Result(); m.DataName() != "circle" || m.Counts().Epochs != 20 || *r.Mistakes < 10 {
			t.Errorf("20 frames of %s make %d epochs and leave %d mistakes", m.DataName(), m.Counts().Epochs, *r.Mistakes)
		}
		d.Frames(160)
		if r := d.Result(); r.Verdict != run.Converged || *r.Mistakes != 0 || d.Moment().Playing {
			t.Errorf("after three seconds it is %s with %d mistakes", r.Verdict, *r.Mistakes)
		}
		d.Save()
		reloaded := apptest.Start(t, d.Host.Link)
		reloaded.SameRunAs(d)
		if reloaded.Moment().Speed != lab.Epoch {
			t.Errorf("%s has lost the speed", d.Host.Link)
		}
	}
}

func TestWithReducedMotionTheFirstRunsWaitForPlay(t *testing.T) {
	d := apptest.Start(t, "screen=lessons")
	env := d.UI.Env
	env.ReducedMotion = true
	d.SetEnv(env)
	for _, arrive := range []func(){
		func() { d.Click("screen.perceptron") },
		func() { d.Click("screen.network") },
		func() { d.Handle(ui.Event{Kind: ui.EventLink}) },
		func() { d.Handle(ui.Event{Kind: ui.EventLink, Text: "screen=network"}) },
	} {
		arrive()
		d.Frames(40)
		d.ExpectStep(0)
	}
}

func TestWhatSuitsAFirstRunStaysWithIt(t *testing.T) {
	d := apptest.Start(t, "")
	expect := func(link, speed string) {
		t.Helper()
		d.Lab.Seek(2)
		d.SameRunAs(apptest.Start(t, link+"&step=2"))
		if m := d.Moment(); m.Speed != speed || d.Notice().Text != nil || len(d.Lab.Recent()) > 0 {
			t.Errorf("%s: speed %s, notice %v, %d recent runs", link, m.Speed, d.Notice().Text != nil, len(d.Lab.Recent()))
		}
	}
	d.Click("screen.network", "screen.gates")
	if speed := d.Moment().Speed; speed != lab.Slow {
		t.Errorf("the gates play at %s", speed)
	}
	d.Click("screen.perceptron")
	expect("points=22&points-seed=21973", lab.Slow)
	d.Click("screen.network")
	expect("data=circle&hidden=5,3&rate=0.004", lab.Epoch)
	d.Setup("data.spiral")
	expect("data=spiral&screen=network", lab.Epoch)

	d = apptest.Start(t, "")
	d.Setup("data.overlap")
	expect("data=overlap", lab.Frame)
}

func TestPointsThatWereChangedGoToTheNetwork(t *testing.T) {
	d := apptest.Start(t, "")
	dot := d.Dots()[0]
	d.Drag(dot, dot.Add(dot.Unit().Mul(30)))
	points := d.Moment().Points()
	d.Click("screen.network")
	if got := d.Moment().Points(); got.Len() != points.Len() || got.X[0] != points.X[0] {
		t.Errorf("the network has %d points, not these %d", got.Len(), points.Len())
	}
}

func TestATableOwesNothingToTheFirstRuns(t *testing.T) {
	const table = "a,b,y\n1,2,u\n2,1,v\n3,5,u\n4,1,v\n0,3,u\n5,2,v\n"
	for _, bare := range []string{"", "screen=network"} {
		var given [2]string
		for i, link := range []string{bare, bare + "&data=circle"} {
			d := apptest.Start(t, link)
			d.Drop("table.csv", table)
			d.Click("import.done")
			given[i] = strings.Join(d.Moment().Settings().Names(), " ") + " " + d.Moment().Settings().Get("hidden")
		}
		if given[0] != given[1] {
			t.Errorf("after %q a table has the settings %s, and otherwise %s", bare, given[0], given[1])
		}
	}
}
