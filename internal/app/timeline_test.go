package app

import (
	"math"
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func (d *driver) expectLine(b float64, w ...float64) {
	d.tb.Helper()
	if r := d.result(); !slices.Equal(r.W, w) || *r.B != b {
		d.tb.Errorf("w = %v, b = %v; want %v, %v", r.W, *r.B, w, b)
	}
}

func (d *driver) expectStep(step int) {
	d.tb.Helper()
	if got := d.moment().Step(); got != step {
		d.tb.Errorf("at update %d, want %d", got, step)
	}
}

func TestTheOpeningRunPlaysOneUpdateAFrameAndStops(t *testing.T) {
	d := start(t, "")
	d.frames(30)
	d.expectStep(30)
	d.settle()
	if r := d.result(); r.Verdict != run.Converged || r.Updates < 120 || r.Updates > 360 {
		t.Errorf("%s after %d updates", r.Verdict, r.Updates)
	}
	d.sees("Converged", "Play")
	if _, changed := d.Frame(d.clock + time.Second); changed {
		t.Error("a frame was drawn with nothing to show")
	}
	if allocations := testing.AllocsPerRun(20, func() { d.frames(1) }); allocations > 0 {
		t.Errorf("%v allocations a frame at rest", allocations)
	}
}

func TestTheTextbookExampleByItsButtons(t *testing.T) {
	d := start(t, "data=textbook")
	d.sees("w = 0, b = 0: no line")
	d.click("step", "step")
	d.expectLine(0, 2, 2)
	d.sees("x = (1, 1),  y = −1", "= −1 × (3×1 + 3×1 + 1)", "= −7 ≤ 0, a mistake", "= (3, 3) + (−1, −1)", "still a mistake")
	d.click("back")
	d.expectLine(1, 3, 3)
	d.click("play")
	d.settle()
	d.expectLine(-3, 1, 1)
	d.sees("x₁ + x₂ − 3 = 0", "Converged after 7 updates")
	d.click("figure.table", "row.4")
	d.expectLine(-2, 0, 0)
	d.sees("Update 6, Point x₃, w (2, 2), b −2")
	d.Apply(ui.Action{ID: "timeline", Kind: ui.SetValue, Value: 5.0 / 7})
	d.expectLine(-1, 3, 3)
	d.fill("goto", "3")
	d.expectLine(-1, 1, 1)
	d.click("figure.proof")
	d.sees("(R/γ)² = 117")
	d.click("figure.losses")
	d.sees("1 mistakes", "0.707 distance sum", "1 L")
	d.click("restart")
	d.expectStep(0)
}

func TestRestartKeepsTheSeedAndNewSeedDoesNot(t *testing.T) {
	d := start(t, "order=shuffled&step=20")
	first := d.result().Checksum
	d.click("restart")
	d.fill("goto", "20")
	again := d.result().Checksum
	d.click("seed")
	d.fill("goto", "20")
	if again != first || d.result().Checksum == first {
		t.Errorf("%s, after restart %s, with a new seed %s", first, again, d.result().Checksum)
	}
}

func TestExplainGoesThroughThreePhasesBeforeTheLineMoves(t *testing.T) {
	d := start(t, "data=textbook&speed=explain&step=1")
	d.keys("ArrowRight")
	for phase, equation := range []string{"3 x₁ + 3 x₂ + 1 = 0", "3 x₁ + 3 x₂ + 1 = 0", "2 x₁ + 2 x₂ = 0"} {
		d.frames(45)
		if got, _ := d.phase(); got != phase {
			t.Errorf("in phase %d, want %d", got, phase)
		}
		d.sees(equation)
		d.frames(45)
	}
	d.settle()
	d.expectStep(2)
}

func TestAClickerGoesPhaseByPhaseAtExplainSpeed(t *testing.T) {
	d := start(t, "data=textbook&speed=explain&present=true&step=0")
	press := func(key string, step, phase int) {
		t.Helper()
		d.keys(key)
		d.settle()
		if got, _ := d.phase(); d.moment().Step() != step || got != phase {
			t.Fatalf("%s led to update %d, phase %d; want %d, %d", key, d.moment().Step(), got, step, phase)
		}
	}
	press("PageUp", 0, 2)
	for i := range 7 * phases {
		press("PageDown", 1+i/phases, i%phases)
	}
	press("PageDown", 7, 2)
	press("PageUp", 7, 1)
	d.sees("2 x₁ + 2 x₂ − 2 = 0")
	press("PageUp", 7, 0)
	press("PageUp", 6, 2)
	d.Lab.SetSpeed(lab.Slow)
	press("PageUp", 5, 2)
}

func TestSpeeds(t *testing.T) {
	d := start(t, "data=overlap&speed=slow")
	d.click("play")
	d.frames(60)
	d.expectStep(3)
	d.click("speed.turbo")
	d.settle()
	stopped := d.moment().Step()
	d.click("play")
	d.frames(2)
	d.click("play")
	if d.moment().Step() < stopped+100 || d.moment().Playing {
		t.Errorf("Turbo went from %d to %d; playing %v", stopped, d.moment().Step(), d.moment().Playing)
	}
}

func TestXORFailsWithAReasonAndGoesOn(t *testing.T) {
	d := start(t, "")
	d.click("data.xor")
	d.settle()
	d.sees("No line can separate these points", "Pocket", "Kernel", "Network")
	d.click("figure.proof")
	d.sees("p = (0.5, 0.5)", "0.5 x₂ + 0.5 x₃", "0.5 x₁ + 0.5 x₄")
	stopped := d.moment().Step()
	d.click("play")
	d.frames(10)
	d.expectStep(stopped + 10)
	d.click("offer.kernel")
	d.settle()
	if r := d.result(); r.Verdict != run.Converged || *r.Mistakes != 0 {
		t.Errorf("the kernel ended %s with %d mistakes", r.Verdict, *r.Mistakes)
	}
}

// While a perceptron thrashes its true regions swap sides up to 30 times a second.
func TestRegionsNeverStrobe(t *testing.T) {
	for _, link := range []string{"data=xor", "data=overlap", "data=circle"} {
		d := start(t, link)
		d.click("play")
		d.frames(30)
		tint := func() (places [64]float64) {
			line, _ := d.plane.regions.Line()
			field := d.View().Items[slices.IndexFunc(d.View().Items, func(item scene.Item) bool { return item.Kind == scene.KindField })]
			for i := range places {
				at := scene.Pt((float64(i%8)-3.5)*field.Rect.W/8, (float64(i/8)-3.5)*field.Rect.H/8)
				places[i] = max(-1, min(1, line.Score(at)/field.Field.Soft))
			}
			return places
		}
		for before, frame := tint(), 0; frame < 120; frame++ {
			d.frames(1)
			now, swapped := tint(), 0
			for i := range now {
				if math.Abs(now[i]-before[i]) > 1 {
					swapped++
				}
			}
			if before = now; swapped > len(now)/10 {
				t.Fatalf("%s: %d of %d places changed colour within frame %d", link, swapped, len(now), frame)
			}
		}
	}
}

func TestAFarStepShowsProgressAndCanBeStopped(t *testing.T) {
	d := start(t, "data=xor")
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=spiral&model=mlp&hidden=32,32&step=50000000"})
	for range 4 {
		d.clock += 100 * time.Millisecond
		d.Frame(d.clock)
	}
	d.sees("Opening the run…")
	d.Apply(ui.Action{ID: "stop"})
	if step := d.moment().Step(); step == 0 || step == run.MaxStep || d.Work.Busy() {
		t.Errorf("at update %d with %d tasks left", step, len(d.jobs.queue))
	}
}

func TestOddRunsGetAPictureOrAMessage(t *testing.T) {
	for link, phrase := range map[string]string{
		"points=0":               "There are no points to train on.",
		"points=1&step=3":        "same class",
		"data=textbook&step=4":   "w = 0, b = −2: no line",
		"colour=red":             "“colour”",
		"data=overlap&model=svm": "There is no hard margin",
		"data=overlap&epochs=2&model=kernel&gamma=0.001&step=999": "proves nothing",
		"data=plane&model=mlp&rate=1000&activation=relu&step=500": "Diverged",
	} {
		d := start(t, link)
		d.sees(phrase)
		checkScene(t, d, link)
	}
}

func TestAFarLinkIsNotDrawnUntilItHasTakenAWhile(t *testing.T) {
	d := start(t, "step=3")
	d.frames(1)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=overlap&model=mlp&hidden=32,32&step=50000000"})
	if _, changed := d.Frame(d.clock); changed {
		t.Error("the link's step 0 was drawn")
	}
	d.frames(int(showWorkAfter/(time.Second/60)) + 1)
	if s, changed := d.Frame(d.clock); !changed || s.Control("stop") == nil {
		t.Error("its progress is not shown")
	}
	d.Work.StopTasks()
}
