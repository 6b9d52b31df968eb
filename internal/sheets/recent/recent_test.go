package recent_test

import (
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/runstore"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func openSheet(d *apptest.Driver) {
	d.Lab.Pause()
	d.Settle()
	d.Setup("more-data")
	d.Click("recent")
}

func expectCount(t *testing.T, d *apptest.Driver, want int) {
	t.Helper()
	d.Lab.Pause()
	d.Settle()
	if got := d.Lab.Recent(); len(got) != want {
		t.Fatalf("%d runs are listed, want %d: %+v", len(got), want, got)
	}
}

func TestAReplacedRunIsReopenedAfterAReloadAndThatCanBeUndone(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("plants.csv", "height,width,kind\n1,2,oak\n2,1,elm\n3,5,oak\n")
	d.Lab.Pause()
	d.Fill("b", "5")
	table := string(d.State())
	d.Click("import.done", "data.xor") // before anything has been saved
	d.Save()

	d.Host.Date = d.Host.Date.Add(3*time.Hour + time.Minute)
	d = apptest.StartOn(t, d.Host, d.Host.Link, 390, 844)
	xor := string(d.State())
	openSheet(d)
	d.Sees("kind from height, width", "Perceptron · 3 points", "3 hours ago · 1 edit")
	d.Apply(ui.Action{ID: "recent.1", Kind: ui.Focus})
	d.Keys("Enter")
	if got := string(d.State()); got != table {
		t.Errorf("got %s\nwant %s", got, table)
	}
	expectCount(t, d, 0)
	d.Keys("Ctrl+z")
	if got := string(d.State()); got != xor {
		t.Errorf("Undo gave %s", got)
	}
	expectCount(t, d, 1)
}

func TestAClosedTabLeavesOneRunForAllOfItsEdits(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	for i := range 3 {
		d.Drag(d.Dots()[i], d.At(2, float64(1+i)))
		d.Settle()
	}
	d.Keys("Ctrl+z")
	d.Settle()
	d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
	d.Settle()
	d.Fill("b", "5")
	expectCount(t, d, 0)

	other := apptest.StartOn(t, d.Host.NewTab(), "data=xor&step=0", 1440, 900)
	expectCount(t, other, 1)
	openSheet(other)
	other.Click("recent.1")
	other.SameRunAs(d)
}

func TestANetworkIsListedOnceTheUserHasShapedIt(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&hidden=3&step=0")
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=moons&model=mlp&hidden=4&step=0"})
	openSheet(d)
	d.Sees("There are none yet")
	d.CloseSheet()
	for _, hidden := range []string{"5", "5,2"} {
		d.Lab.Set("", "hidden", hidden)
		expectCount(t, d, 0)
	}
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "step=0"})
	expectCount(t, d, 1)
	openSheet(d)
	d.Sees("Moons", "Network 2–5–2–1")
}

func TestOnlyTheLastFewAreListedAndNoLessonsRun(t *testing.T) {
	d := apptest.Start(t, "step=0")
	for rows := 10; rows < 22; rows++ {
		d.Drop("table.csv", apptest.RandomTable(rows, 1))
	}
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "lesson=1.2"})
	d.Click("lesson.hint", "lesson.hint")
	expectCount(t, d, 8)
	for i, r := range d.Lab.Recent() {
		if r.Points != 21-i {
			t.Errorf("run %d has %d points", i+1, r.Points)
		}
	}
}

func TestARunWithOneEditIsListedOnceItIsReplaced(t *testing.T) {
	for name, replace := range map[string]func(d *apptest.Driver){
		"new points":  func(d *apptest.Driver) { d.Lab.NewPoints() },
		"another set": func(d *apptest.Driver) { d.Click("data.xor") },
		"a table":     func(d *apptest.Driver) { d.Drop("table.csv", apptest.RandomTable(20, 2)) },
		"a link": func(d *apptest.Driver) {
			d.Handle(ui.Event{Kind: ui.EventPaste, Text: d.Host.Page + "#data=xor&step=1"})
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := apptest.Start(t, "points=30&model=mlp&hidden=5&step=3")
			d.Lab.Edit("", run.AddPoint([]float64{1, 1}, 0))
			expectCount(t, d, 0)
			replace(d)
			d.Control("replaced.undo")
			d.Save()
			d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
			if listed := d.Lab.Recent(); !slices.ContainsFunc(listed, func(r runstore.Recent) bool { return r.Points == 31 }) {
				t.Errorf("it is not among %d runs", len(listed))
			}
		})
	}
}
