package figure_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func summary(d *apptest.Driver) *run.Summary { return d.Result().Repeats }

func TestRepeatsAreThoseOfTheirSeeds(t *testing.T) {
	const link = "data=target&points=10&order=random-mistake"
	var updates []int
	sum := 0
	for seed := 5; seed < 55; seed++ {
		script, _ := run.Parse(fmt.Sprint(link, "&step=9999&seed=", seed), nil)
		r, _ := run.Open(script, nil)
		updates = append(updates, r.Step())
		sum += r.Step()
	}
	d := apptest.Start(t, link+"&seed=5&repeat=50&step=0")
	d.Sees(fmt.Sprintf("50 runs: %.3g updates on average, from %d to %d", float64(sum)/50, slices.Min(updates), slices.Max(updates)),
		"Changing: the points and the sample order.")

	// By keyboard, the last bar holds the longest run. Opening it leaves the histogram as it is.
	before, _ := json.Marshal(summary(d))
	d.Apply(ui.Action{ID: "repeats.bars", Kind: ui.Focus})
	d.Keys(slices.Repeat([]string{"ArrowRight"}, 50)...)
	var opened []int
	for range 4 {
		d.Keys("Enter")
		opened = append(opened, d.Moment().Step())
		if seed := d.Moment().Settings().PointsSeed(); d.Moment().Step() != updates[seed-5] || d.Moment().Verdict() != run.Converged {
			t.Errorf("seed %d opens at step %d", seed, d.Moment().Step())
		}
	}
	if slices.Max(opened) != slices.Max(updates) {
		t.Errorf("the last bar opens runs of %v updates", opened)
	}
	d.Save()
	for _, d := range []*apptest.Driver{d, apptest.Start(t, d.Host.Link)} {
		if after, _ := json.Marshal(summary(d)); string(after) != string(before) {
			t.Errorf("the repeats were %s, and are now %s", before, after)
		}
	}
}

func TestABarOpensItsRunOnTheUsersPointsAndCanBeUndone(t *testing.T) {
	d := apptest.Start(t, "data=blobs&points=12&step=3&figure=repeats&repeat=40")
	d.Resize(390, 664)
	d.Figures.Plot.Erase(d.Moment(), 0)
	d.Lab.Pause()
	d.FinishWork()
	mine := d.Moment()
	d.Sees("40 runs")
	bars := d.Control("repeats.bars").Bounds
	d.Tap(scene.Pt(bars.X+1, bars.Center().Y))
	if m := d.Moment(); float64(m.Step()) != summary(d).Updates.Min || !slices.Equal(m.Points().X, mine.Points().X) || !m.Settings().Order().IsRandom() {
		t.Errorf("the first bar opens step %d of %v", m.Step(), m.Settings().Names())
	}
	d.Lab.Undo()
	if m := d.Moment(); !m.Script().Equal(mine.Script()) || m.Checksum() != mine.Checksum() {
		t.Error("Undo does not bring back the user's run")
	}
}

func TestRepeatsFillInCanBeStoppedAndFollowTheSetUp(t *testing.T) {
	d := apptest.Start(t, "data=target&points=10&step=0")
	d.Lab.ShowFigure("repeats")
	d.Frames(3)
	d.Apply(ui.Action{ID: "repeats.stop"})
	d.FinishWork()
	some := summary(d).Runs
	if some == 0 || some >= 1000 || !strings.Contains(d.Text(), fmt.Sprint(some, " of 1,000 runs")) {
		t.Fatalf("stopped after %d runs, with:\n%s", some, d.Text())
	}
	d.Click("repeats.stop")
	d.Sees("\n1,000 runs: ")

	d.Click("repeats.settings")
	d.Choose("repeat", "24")
	d.Choose("measure", "true-error")
	d.Keys("Escape")
	d.Sees("24 runs: mean true error")
	d.Lab.Set("", "flip", "0.2")
	d.FinishWork()
	failed := 24 - summary(d).Converged
	d.Sees(fmt.Sprint(failed, " stopped without converging"))
	if failed == 0 {
		t.Error("flipped labels leave every run separable")
	}
	d.Lab.Set("", "data", "xor", "model", "svm")
	d.FinishWork()
	d.Sees("Every run would be the same")
}
