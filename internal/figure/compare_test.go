package figure_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

func expectPins(d *apptest.Driver, want int) {
	d.TB.Helper()
	if got := d.Moment().PinnedRuns(); len(got) != want {
		d.TB.Errorf("the pins are %q, not %d of them", got, want)
	}
}

// alone returns a link's run, opened by itself.
func alone(t *testing.T, link string) *run.Run {
	t.Helper()
	script, err := run.Parse(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.Open(script, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPinnedRunsPlayOnTheTimelineAsTheyDoAlone(t *testing.T) {
	const link = "data=moons&hidden=3&rate=0.01"
	d := apptest.Start(t, link+"&step=300&panes=plot,compare,progress")
	d.Click("pin", "optimizer.adam")
	d.Frames(20)
	d.Click("pin")
	d.Fill("rate.typed", "0.3")
	if edits := d.Moment().Script().Edits(); len(edits) > 0 || !d.Moment().Playing {
		t.Errorf("a pinned run's new rate does not train afresh: %v", edits)
	}
	for _, step := range []string{"120", "7", "500"} {
		d.Fill("goto", step)
		for _, other := range []string{link, link + "&optimizer=adam"} {
			d.Sees("Update " + step + ": " + locale.Digits(alone(t, other+"&step="+step).Metrics().Train.Loss, 3))
		}
	}
	d.Sees("η = 0.01, SGD")
	if want := "This run: η = 0.3, Adam"; !slices.Contains(d.Written(), want) {
		t.Errorf("the chart does not say %q: %q", want, d.Written())
	}

	d.Save()
	again := apptest.Start(t, d.Host.Link)
	expectPins(again, 2)
	again.Sees("η = 0.01, SGD", "Update 500: "+locale.Digits(alone(t, link+"&step=500").Metrics().Train.Loss, 3))
}

func TestAPinnedRunStaysAsACurveAndABoundary(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7&panes=plot,compare,progress")
	d.Click("pin", "order", "order.worst-mistake")
	d.Settle()
	color, plane := d.Theme().Classes[3], d.Figures.Plot.View()
	curve := slices.IndexFunc(d.View().Items, func(item scene.Item) bool { return item.Stroke == color && len(item.Points) == 8 })
	line := slices.IndexFunc(d.View().Items, func(item scene.Item) bool {
		return item.Field != nil && item.Rect == plane.Rect && item.Field.Contour == color.Fade(0.75)
	})
	if curve < 0 || line < 0 {
		t.Fatalf("the curve is item %d, and the boundary %d", curve, line)
	}
	// The book's answer is x₁ + x₂ − 3 = 0.
	v, at := d.View().Items[line].Field.Values, d.At(1, 2)
	score := float64(v[0]) + float64(v[1]-v[0])*(at.X-plane.Rect.X)/plane.Rect.W + float64(v[2]-v[0])*(at.Y-plane.Rect.Y)/plane.Rect.H
	if score < -0.01 || score > 0.01 {
		t.Errorf("the boundary passes %v from (1, 2)", score)
	}
	d.Sees("In turn")
}

func TestPinsCanBeOpenedRemovedAndBroughtBack(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=3&figure=compare")
	d.Drag(d.At(1, 1), d.At(0, 1))
	d.Lab.Pause()
	edited := d.Moment().Script()
	d.Click("pin", "pin")
	expectPins(d, 1)
	d.Click("data.xor", "pinned1", "pinned1.open")
	if !d.Moment().Script().Equal(edited) {
		t.Error("the pinned run does not open as it was")
	}
	d.Click("pinned1", "pinned1.remove")
	expectPins(d, 0)
	d.Click("replaced.undo", "screen.lessons", "screen.network")
	expectPins(d, 1)
}

func TestAFifthPinIsRefused(t *testing.T) {
	d := apptest.Start(t, "data=textbook&figure=compare")
	for _, rate := range []string{"2", "3", "4", "5", "6"} {
		d.Fill("rate.typed", rate)
		d.Click("pin")
	}
	d.Sees("At most 4")
	expectPins(d, 4)
	for _, size := range apptest.ScreenSizes {
		d.Resize(size[0], size[1])
		d.FinishWork()
		d.CheckPanels("four pins", false)
	}
}

func TestAPinOnATableLeavesTheLinkWithIt(t *testing.T) {
	d := apptest.Start(t, "figure=compare")
	d.Drop("a.csv", "a,b,y\n1,2,yes\n2,1,no\n3,5,yes\n")
	d.Click("import.done", "pin", "order", "order.shuffled")
	d.Save()
	if strings.Count(d.Host.Link, "table=") != 1 || strings.Contains(d.Host.Link, "table%3D") {
		t.Errorf("the link is %s", d.Host.Link)
	}
	expectPins(apptest.Start(t, d.Host.Link), 1)

	d.Drop("b.csv", "a,b,y\n1,2,yes\n2,1,no\n3,6,yes\n")
	d.Save()
	if expectPins(d, 0); strings.Contains(d.Host.Link, "pins") {
		t.Errorf("the link is %s", d.Host.Link)
	}
	d.Lab.Undo()
	expectPins(d, 1)
}

func TestAPinIsNotReplayedOnATableThatDiffersInOneCell(t *testing.T) {
	table := apptest.RandomTable(200, 3)
	d := apptest.Start(t, "figure=compare")
	d.Drop("a.csv", table)
	d.Click("import.done", "pin")
	lines := strings.Split(table, "\n")
	_, rest, _ := strings.Cut(lines[38], ",")
	lines[38] = "0.123," + rest
	d.Drop("a.csv", strings.Join(lines, "\n"))
	expectPins(d, 0)
}

func TestAPinWrittenByHandIsTrainedToItsEnd(t *testing.T) {
	d := apptest.Start(t, "data=textbook&order=worst-mistake&step=99&figure=compare&pins=data=textbook|data=xor%26rate=2")
	d.Sees("Update 7: 0", "XOR, η = 2")
	apptest.Start(t, "pins=data=nothing").Sees("A pinned run cannot be opened", "nothing")
	apptest.Start(t, "pins=pins=step=1").Sees("damaged")
}

func TestBesideAPinEveryNewRateAndPenaltyTrainsAfresh(t *testing.T) {
	d := apptest.Start(t, "data=moons&hidden=3&step=300&figure=compare")
	d.Click("pin")
	for _, change := range []string{"l2.typed=0.01", "rate.typed=0.1", "rate.typed=0.3"} { // as in a drag of the slider
		d.Perform(change)
		d.Frames(5)
		if m := d.Moment(); len(m.Script().Edits()) > 0 || m.Step() == 0 {
			t.Errorf("after %s it is at step %d, with the edits %v", change, m.Step(), m.Script().Edits())
		}
	}
}

func TestAPinMayBringItsOwnTable(t *testing.T) {
	first := apptest.Start(t, "")
	first.Drop("a.csv", "a,b,y\n1,2,yes\n2,1,no\n3,5,yes\n")
	first.Click("import.done")
	first.Fill("goto", "1")
	first.Save()
	d := apptest.Start(t, "data=textbook&step=1&figure=compare&pins="+url.QueryEscape(run.Fragment(first.Host.Link)))
	d.Sees("Update 1: ")
}

func TestAPinOnDigitsShowsItsWeights(t *testing.T) {
	d := apptest.Start(t, "data=digits&classes=3,8&step=5&figure=compare&enlarged=2")
	d.Click("pin")
	pictures := map[scene.Rect]bool{}
	for _, item := range d.View().Items {
		if item.Field != nil && item.Field.Pixels {
			pictures[item.Rect] = true
		}
	}
	if len(pictures) != 2 {
		t.Errorf("the run and its pin have pictures at %v", pictures)
	}
}

func TestCompareHoldsTheRunItselfWhereNoOtherPaneDoes(t *testing.T) {
	for view, want := range map[string]bool{"": false, "&enlarged=2": true, "&embed=true": true} {
		d := apptest.Start(t, "data=textbook&order=worst-mistake&step=1&figure=compare&pins=data=textbook"+view)
		if got := strings.Contains(d.Text(), "This run: "); got != want {
			t.Errorf("%q: %s", view, d.Text())
		}
	}
}

func TestALinkThatReplacesPinsSaysSoAndCanBeUndone(t *testing.T) {
	for _, between := range []string{"screen.perceptron", "screen.network", "screen.lessons"} {
		d := apptest.Start(t, "data=textbook&step=7&figure=compare")
		d.Click("pin", between)
		d.Lab.OpenLink("data=xor&step=3")
		d.FinishWork()
		expectPins(d, 0)
		d.Sees("Your pinned runs have been replaced.")
		d.Click("replaced.undo")
		expectPins(d, 1)
		d.Lab.Redo()
		d.FinishWork()
		expectPins(d, 0)
	}
}

func TestPinsOutlastUndoAndALinkThatHoldsThem(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7&figure=compare")
	d.Click("order", "order.worst-mistake", "pin")
	d.Lab.Undo()
	d.FinishWork()
	expectPins(d, 1)
	d.Save()
	d.Lab.OpenLink(d.Host.Link)
	d.FinishWork()
	expectPins(d, 1)
	if d.View().Control("replaced.undo") != nil {
		t.Error("a link with the same pins offers Undo")
	}
}
