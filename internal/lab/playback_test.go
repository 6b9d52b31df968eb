package lab_test

import (
	"fmt"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func TestALinkWithNoRunPlaysTheDefaultsOneUpdateAFrameAndStops(t *testing.T) {
	d := apptest.Start(t, "figure=progress")
	d.Frames(30)
	d.ExpectStep(30)
	d.Settle()
	if r := d.Result(); r.Verdict != run.Converged || r.Updates < 120 || r.Updates > 360 {
		t.Errorf("%s after %d updates", r.Verdict, r.Updates)
	}
	d.Sees("Converged", "Play")
	if _, changed := d.Frame(d.Clock + time.Second); changed {
		t.Error("a frame was drawn with nothing to show")
	}
	if allocations := testing.AllocsPerRun(20, func() { d.Frames(1) }); allocations > 0 {
		t.Errorf("%v allocations a frame at rest", allocations)
	}
}

func TestTheTextbookExampleByItsButtons(t *testing.T) {
	d := apptest.Start(t, "data=textbook")
	d.Sees("w = 0, b = 0: no line")
	d.Click("step", "step")
	d.ExpectLine(0, 2, 2)
	d.Sees("x = (1, 1),  y = −1", "= −1 × (3×1 + 3×1 + 1)", "= −7 ≤ 0, a mistake", "= (3, 3) + (−1, −1)", "still a mistake")
	d.Click("back")
	d.ExpectLine(1, 3, 3)
	d.Click("play")
	d.Settle()
	d.ExpectLine(-3, 1, 1)
	d.Sees("x₁ + x₂ − 3 = 0", "Converged after 7 updates")
	d.Click("figure.table", "row.4")
	d.ExpectLine(-2, 0, 0)
	d.Sees("Update 6, Point P₃, w (2, 2), b −2")
	d.Apply(ui.Action{ID: "timeline", Kind: ui.SetValue, Value: 5.0 / 7})
	d.ExpectLine(-1, 3, 3)
	d.Fill("goto", "3")
	d.ExpectLine(-1, 1, 1)
	d.Click("figure.proof")
	d.Sees("(R/γ)² = 117")
	d.Choose("figure", "losses")
	d.Sees("1 mistake", "0.707 distance sum", "1 L")
	d.Click("restart")
	d.ExpectStep(0)
}

func TestRestartKeepsTheSeedAndNewOrderDoesNot(t *testing.T) {
	d := apptest.Start(t, "order=shuffled&step=20")
	first := d.Result().Checksum
	d.Click("restart")
	d.Fill("goto", "20")
	again := d.Result().Checksum
	d.Click("new-order")
	d.Fill("goto", "20")
	if again != first || d.Result().Checksum == first {
		t.Errorf("%s, after restart %s, with a new seed %s", first, again, d.Result().Checksum)
	}
}

func TestExplainGoesThroughThreePhasesBeforeTheLineMoves(t *testing.T) {
	d := apptest.Start(t, "data=textbook&speed=explain&step=1")
	d.Keys("ArrowRight")
	for phase, equation := range []string{"3 x₁ + 3 x₂ + 1 = 0", "3 x₁ + 3 x₂ + 1 = 0", "2 x₁ + 2 x₂ = 0"} {
		d.Frames(45)
		if got := d.Moment().Phase.Index; got != phase {
			t.Errorf("in phase %d, want %d", got, phase)
		}
		d.Sees(equation)
		if phase < lab.LastPhase {
			d.ExpectStep(1)
			d.Sees("Working out update 2")
		} else {
			d.ExpectStep(2)
		}
		d.Frames(45)
	}
	d.Settle()
	d.ExpectStep(2)
}

func TestAClickerGoesPhaseByPhaseAtExplainSpeed(t *testing.T) {
	d := apptest.Start(t, "data=textbook&speed=explain&present=true&step=0")
	press := func(key string, step, phase int) {
		t.Helper()
		d.Keys(key)
		d.Settle()
		if m := d.Moment(); m.Updated().Step() != step || m.Phase.Index != phase {
			t.Fatalf("%s led to update %d, phase %d; want %d, %d", key, m.Updated().Step(), m.Phase.Index, step, phase)
		}
		link := fmt.Sprintf("data=textbook&step=%d", step)
		if phase < lab.LastPhase {
			link = fmt.Sprintf("data=textbook&step=%d&phase=%d", step-1, phase+1)
		}
		want := apptest.Start(t, link)
		for _, got := range []*apptest.Driver{d, apptest.Start(t, d.Host.Link)} {
			got.SameRunAs(want)
			if held := got.Moment().Phase.Held(); held != (phase+1)%lab.Phases {
				t.Fatalf("%s holds phase %d, unlike %s", d.Host.Link, held, link)
			}
		}
	}
	press("PageUp", 0, 2)
	for i := range 7 * lab.Phases {
		press("PageDown", 1+i/lab.Phases, i%lab.Phases)
	}
	press("PageDown", 7, 2)
	press("PageUp", 7, 1)
	d.Sees("2 x₁ + 2 x₂ − 2 = 0")
	press("PageUp", 7, 0)
	press("PageUp", 6, 2)
	d.Lab.SetSpeed(lab.Slow)
	press("PageUp", 5, 2)
}

func TestSpeeds(t *testing.T) {
	d := apptest.Start(t, "data=overlap&speed=slow")
	d.Click("play")
	d.Frames(60)
	d.ExpectStep(3)
	d.Click("speed.turbo")
	d.Settle()
	stopped := d.Moment().Step()
	d.Click("play")
	d.Frames(2)
	d.Click("play")
	if d.Moment().Step() < stopped+100 || d.Moment().Playing {
		t.Errorf("Turbo went from %d to %d; playing %v", stopped, d.Moment().Step(), d.Moment().Playing)
	}
}

func TestAnEpochAFrame(t *testing.T) {
	d := apptest.Start(t, "data=moons&model=mlp&points=100&test=0&batch=10")
	d.Click("speed.epoch", "play")
	d.Frames(7)
	d.ExpectStep(70)
	d.Lab.Seek(25)
	d.Click("play")
	d.Frames(1)
	d.ExpectStep(30)
	d.Save()
	if speed := apptest.Start(t, d.Host.Link).Moment().Speed; speed != lab.Epoch {
		t.Errorf("%s opens at the speed %s", d.Host.Link, speed)
	}
}

func TestALongEpochIsShownOnItsWay(t *testing.T) {
	d := apptest.Start(t, "data=spiral&points=50000&test=0&hidden=32,32&speed=epoch")
	d.Click("play")
	for range 3 {
		before := d.Moment().Step()
		d.Frames(1)
		if m := d.Moment(); m.Step() <= before || m.Counts().Epochs > 0 {
			t.Fatalf("a frame went from update %d to %+v", before, m.Counts())
		}
	}
}

func TestXORFailsWithAReasonAndGoesOn(t *testing.T) {
	d := apptest.Start(t, "")
	d.Click("data.xor")
	d.Settle()
	d.Sees("No line can separate these points", "Kernel", "Network")
	d.Click("figure.proof")
	d.Sees("p = (0.5, 0.5)", "0.5 P₂ + 0.5 P₃", "0.5 P₁ + 0.5 P₄")
	stopped := d.Moment().Step()
	d.Click("play")
	d.Frames(10)
	d.ExpectStep(stopped + 10)
	d.Click("offer.kernel")
	d.Settle()
	if r := d.Result(); r.Verdict != run.Converged || *r.Mistakes != 0 {
		t.Errorf("the kernel ended %s with %d mistakes", r.Verdict, *r.Mistakes)
	}
}

func TestAFarStepShowsProgressAndCanBeStopped(t *testing.T) {
	d := apptest.Start(t, "data=xor")
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=spiral&model=mlp&hidden=32,32&step=50000000"})
	for range 4 {
		d.Clock += 100 * time.Millisecond
		d.Frame(d.Clock)
	}
	d.Sees("Opening the run…")
	d.Apply(ui.Action{ID: "stop"})
	if step := d.Moment().Step(); step == 0 || step == run.MaxStep || d.Work.Busy() {
		t.Errorf("at update %d with tasks left: %v", step, d.Work.Busy())
	}
}

func TestOddRunsGetAPictureOrAMessage(t *testing.T) {
	for link, phrase := range map[string]string{
		"points=0":               "There are no points to train on.",
		"points=1&step=3":        "same class",
		"data=textbook&step=4":   "w = 0, b = −2: no line",
		"colour=red":             "“colour”",
		"data=overlap&model=svm": "There is no hard margin",
		"data=circle&epochs=2&model=kernel&gamma=0.001&step=999":  "proves nothing",
		"data=plane&model=mlp&rate=1000&activation=relu&step=500": "Diverged",
	} {
		d := apptest.Start(t, link)
		d.Sees(phrase)
		d.CheckScene(link)
	}
}

func TestAFarLinkIsNotDrawnUntilItHasTakenAWhile(t *testing.T) {
	d := apptest.Start(t, "step=3")
	d.Frames(1)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=overlap&model=mlp&hidden=32,32&step=50000000"})
	if _, changed := d.Frame(d.Clock); changed {
		t.Error("the link's step 0 was drawn")
	}
	d.Frames(19) // just over 0.3 s
	if s, changed := d.Frame(d.Clock); !changed || s.Control("stop") == nil {
		t.Error("its progress is not shown")
	}
	d.Work.StopTasks()
}

func TestPlaySaysWhenThereIsNothingToLearn(t *testing.T) {
	d := apptest.Start(t, "screen=gates")
	d.Click("play")
	d.Sees("nothing to learn")
}
