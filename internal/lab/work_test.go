package lab_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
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

var workSeeds = flag.Uint64("work.seeds", 12, "how many users try to lose their work")

// handiwork is what a user has made, kept by the test as they would remember it.
type handiwork struct {
	*apptest.Driver
	*rand.Rand
	made
	values int // counts those handed out, so that each is unique
	log    []string
}

type made struct {
	points [][]float64 // that they added
	biases []float64   // that they typed
	hidden string      // that they built
}

func (h *handiwork) fresh() float64 {
	h.values++
	return 1 + float64(h.values)/1024
}

// finalPoints returns the points with every edit made, however far the run has been rewound.
func (h *handiwork) finalPoints() [][]float64 {
	script := h.Moment().Script()
	r, err := run.New(script.Restarted(run.MaxStep), nil)
	if err != nil {
		h.TB.Fatal(err)
	}
	return slices.Collect(slices.Chunk(r.Points().X, r.Points().Dim()))
}

// missing names what the user made that is not on screen's run. A model waits on its own screen.
func (h *handiwork) missing(screen string) (gone []string) {
	m, points := h.Moment(), h.finalPoints()
	for _, x := range h.points {
		if !slices.ContainsFunc(points, func(p []float64) bool { return slices.Contains(p, x[0]) || slices.Contains(p, x[1]) }) {
			gone = append(gone, "points")
		}
	}
	if m.Screen() != screen {
		return gone
	}
	for _, b := range h.biases {
		if !slices.ContainsFunc(m.Script().Edits(), func(e run.Edit) bool { return slices.Contains(e.Values, b) }) {
			gone = append(gone, "weights")
		}
	}
	if h.hidden != "" && (!m.Model().Network || m.Settings().Get("hidden") != h.hidden) {
		gone = append(gone, "network")
	}
	return gone
}

// make adds a point, sets a bias or builds a network.
func (h *handiwork) make() {
	m := h.Moment()
	switch roll := h.IntN(4); {
	case roll < 2 && m.Points().Dim() >= 2:
		x := slices.Clone(m.Means())
		x[0], x[1] = h.fresh(), h.fresh()
		h.Lab.Edit("", run.AddPoint(x, make([]float64, len(m.Points().Labels))...))
		h.points = append(h.points, x)
	case roll == 2 && m.Model().Network:
		h.hidden = fmt.Sprintf("%d,3", 5+h.IntN(5))
		h.Lab.Set("", "hidden", h.hidden)
	case len(h.biases) > 0: // another might overwrite it, as the user means it to
	case m.Model().Network:
		h.biases = []float64{h.fresh()}
		h.Lab.Edit("", run.SetBias(0, 0, h.biases[0]))
	case m.Model().Linear && !m.Model().Solved:
		h.biases = []float64{h.fresh()}
		plane, _ := m.CurrentPlane()
		h.Lab.Edit("", run.SetLine(plane.W, h.biases[0]))
	}
}

// meant are the controls by which the user changes or takes back their own work on purpose.
var meant = []string{"undo", "redo", "replaced.", "layer", "hidden.add", "tool", "point.", "weight", "gate", "recent",
	"screen.digits", "all-data.digits", "screen.gates", "screen.lessons", "screen.drill", "lessons.", "present", "help", "export", "share", "numbers", "menu", "column.", "import.label", "import.task"}

func (h *handiwork) wander() {
	switch roll := h.IntN(20); {
	case roll == 0:
		links := []string{"data=xor&step=3", "data=circle&hidden=3&step=9", "screen=network", "step=4"}
		h.note("link")
		h.Handle(ui.Event{Kind: ui.EventLink, Text: links[h.IntN(len(links))]})
	case roll == 1:
		h.note("table")
		h.Drop("t.csv", apptest.RandomTable(12+h.IntN(9), 3))
	case roll < 6:
		step := h.IntN(12)
		h.note(fmt.Sprint("seek ", step))
		h.Lab.Seek(step)
	default:
		controls := slices.DeleteFunc(slices.Clone(h.View().Live()), func(c scene.Control) bool {
			return !c.Role.Focusable() || c.Role == scene.RoleSurface || c.Role == scene.RoleField ||
				slices.ContainsFunc(meant, func(prefix string) bool { return strings.HasPrefix(c.ID, prefix) })
		})
		c := controls[h.IntN(len(controls))]
		action := ui.Action{ID: c.ID, Pos: c.Bounds.Center()}
		if c.Role == scene.RoleSlider {
			action.Kind, action.Value = ui.SetValue, h.Float64()*0.6
		}
		h.note(c.ID)
		h.Lab.NewGesture()
		h.Apply(action)
	}
}

func (h *handiwork) note(action string) { h.log = append(h.log[max(0, len(h.log)-12):], action) }

// check expects all of the user's work to be there, or else to be named beside an Undo that brings it back.
func (h *handiwork) check(screen string, before made) {
	gone := h.missing(screen)
	if h.Moment().Screen() != screen { // the other screen's model is not followed further
		h.biases, h.hidden = nil, ""
	}
	if len(gone) == 0 {
		return
	}
	for _, what := range gone {
		if notice := h.Notice(); notice.Text == nil || !strings.Contains(notice.Text(), what) {
			h.TB.Fatalf("the user's %s went with no word, after %q", what, h.log)
		}
	}
	if h.View().Control("dismiss") == nil { // a menu is open
		h.Keys("Escape")
	}
	after := h.made
	h.made = before
	h.Apply(ui.Action{ID: h.Control("replaced.undo").ID})
	h.FinishWork()
	if still := h.missing(screen); len(still) > 0 || h.Moment().Screen() != screen {
		h.TB.Fatalf("Undo did not bring back %q, after %q", still, h.log)
	}
	if h.IntN(2) == 0 {
		h.made = after
		h.Lab.Redo()
		h.FinishWork()
		h.forget(h.missing(h.Moment().Screen()))
	}
}

func (h *handiwork) forget(gone []string) {
	if slices.Contains(gone, "points") {
		h.points = nil
	}
	if slices.Contains(gone, "weights") {
		h.biases = nil
	}
	if slices.Contains(gone, "network") {
		h.hidden = ""
	}
}

func TestWhatTheUserMadeStaysUnlessTheyAreToldAndCanUndoIt(t *testing.T) {
	for seed := range *workSeeds {
		h := &handiwork{Driver: apptest.Start(t, "lang=en&step=5"), Rand: rand.New(rand.NewPCG(seed, 13))}
		for range 120 {
			screen, before := h.Moment().Screen(), h.made
			h.Dismiss()
			if h.IntN(4) == 0 {
				h.note("make")
				h.make()
			} else {
				h.wander()
			}
			h.FinishWork()
			h.Lab.SetView("lang", "en")
			h.check(screen, before)
			if h.IntN(4) == 0 {
				h.Frames(2)
				h.FinishWork()
			}
		}
	}
}

func addPoints(d *apptest.Driver, tool string, places ...scene.Point) {
	d.Click(tool)
	for _, p := range places {
		d.Tap(d.At(p.X, p.Y))
	}
	d.Click("tool.move")
}

func expectCount(d *apptest.Driver, want int) {
	d.TB.Helper()
	if got := d.Moment().Points().Len(); got != want {
		d.TB.Errorf("there are %d points, want %d", got, want)
	}
}

func TestPointsOutliveGoingBack(t *testing.T) {
	for _, act := range []func(d *apptest.Driver){
		func(d *apptest.Driver) { d.Click("restart") },
		func(d *apptest.Driver) { d.Tap(d.At(1, 1)) },
	} {
		d := apptest.Start(t, "data=textbook&step=7")
		addPoints(d, "tool.1", scene.Pt(2, 4), scene.Pt(3, 4), scene.Pt(4, 4))
		d.Click("back")
		if hint := d.Control("timeline").Hint; !strings.Contains(hint, "update 7") {
			t.Errorf("the timeline says %q", hint)
		}
		act(d)
		expectCount(d, 6)
		if d.Notice().Text != nil {
			t.Errorf("nothing was lost, but it says %q", d.Notice().Text())
		}
	}
}

func TestAnEditInThePastFindsItsPointAfterLaterErasures(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=5")
	d.Click("tool.erase")
	d.Tap(d.At(3, 3))
	d.Click("tool.move", "back")
	d.Drag(d.At(4, 3), d.At(4, 2))
	if got := d.Moment().Points().X; !slices.Equal(got, []float64{4, 2, 1, 1}) {
		t.Errorf("the points are %v", got)
	}
}

func TestNewPointsAndNewWeightsAreSeparate(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&step=0")
	first := d.Moment()
	d.Click("new-start")
	second := d.Moment()
	d.Click("new-points")
	third := d.Moment()
	if !slices.Equal(first.Points().X, second.Points().X) || !slices.Equal(first.Rows(), second.Rows()) || first.Checksum() == second.Checksum() {
		t.Error("New weights did not change the weights alone")
	}
	if slices.Equal(second.Points().X, third.Points().X) || second.Checksum() != third.Checksum() {
		t.Error("New points did not change the points alone")
	}
}

func TestADrawingIsNoBuiltInSetAndKeepsItsPoints(t *testing.T) {
	d := apptest.Start(t, "order=shuffled&step=0")
	d.Click("more-data", "clear")
	addPoints(d, "tool.0", scene.Pt(1, 1), scene.Pt(-2, 1))
	d.Click("new-order")
	expectCount(d, 2)
	if d.Control("data.blobs").Checked || d.View().Control("new-points") != nil {
		t.Error("the drawing is taken for Blobs")
	}
	d.Click("data.blobs")
	d.Sees("Your points have been replaced.")
	d.Click("replaced.undo")
	expectCount(d, 2)
}

func TestAnotherFormOrOverlayKeepsTheSameUpdates(t *testing.T) {
	for _, clicks := range [][]string{{"model", "model.dual"}, {"show.svm", "soft"}} {
		d := apptest.Start(t, "data=textbook&step=7")
		addPoints(d, "tool.0", scene.Pt(2, 2))
		d.Click("play")
		d.Settle()
		before := d.Result()
		d.Click(clicks...)
		if after := d.Result(); after.Updates != before.Updates || !slices.Equal(after.W, before.W) || *after.B != *before.B || *after.Mistakes != 0 {
			t.Errorf("%q: update %d with w = %v became update %d with %v", clicks, before.Updates, before.W, after.Updates, after.W)
		}
	}
}

func TestMazursWeightsComeBackWithHisInputs(t *testing.T) {
	d := apptest.Start(t, "data=mazur&step=0")
	want := d.Moment().Checksum()
	d.Click("inputs.x1x2", "inputs.x1x2")
	if d.Moment().Checksum() != want {
		t.Error("the weights are not Mazur's")
	}
}

func TestABuiltNetworkStaysWhateverThePoints(t *testing.T) {
	d := apptest.Start(t, "data=circle&hidden=5,3&activation=relu&loss=cross-entropy&step=0")
	for _, clicks := range [][]string{{"data.bumps"}, {"data.xor"}, {"screen.perceptron", "data.blobs", "screen.network"}} {
		d.Click(clicks...)
		if s := d.Moment().Settings(); s.Get("hidden") != "5,3" || s.Get("activation") != "relu" || d.Moment().Screen() != lab.NetworkScreen || d.Notice().Text != nil {
			t.Errorf("after %q the network is %s of %s", clicks, s.Get("hidden"), s.Get("activation"))
		}
	}
	d.Click("more-data", "all-data.mazur")
	d.Sees("Your network has been replaced.")
}

func TestALinkFromAnotherScreenCanBeUndone(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	addPoints(d, "tool.0", scene.Pt(2, 2))
	d.Click("screen.lessons")
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "data=or&step=1"})
	d.FinishWork()
	d.Click("replaced.undo")
	if got := d.Moment().Points().X; !slices.Equal(got, []float64{3, 3, 4, 3, 1, 1, 2, 2}) {
		t.Errorf("the points are %v", got)
	}
}

func TestPointsAddedLaterThanTheStepGoToTheOtherScreen(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Click("screen.network", "screen.perceptron")
	addPoints(d, "tool.1", scene.Pt(2, 1), scene.Pt(2, 3))
	d.Lab.Seek(2)
	d.Click("screen.network")
	expectCount(d, 5)
}

func TestALinkThatEndsALoanReplacesTheUsersRunAndNotTheLentOne(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("table.csv", apptest.RandomTable(40_000, 10))
	d.Lab.Seek(3000)
	d.FinishWork()
	d.Keeps(func() {
		loan := d.Lab.Lend()
		loan.Play("data=xor", func() {})
		d.FinishWork()
		loan.End()
		d.Lab.OpenLink("data=or&step=1")
		d.FinishWork()
		d.Click("replaced.undo")
	})
}

func TestScreensAskedForDuringLongWorkAreShownInTurn(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&hidden=5&step=3")
	d.Keeps(func() {
		d.Work.Do(work.Task{Work: func(pace sim.Pace) error {
			for range 100 {
				pace(0)
			}
			return nil
		}})
		d.Lab.Show(lab.GatesScreen)
		d.Lab.Show(lab.NetworkScreen)
		d.FinishWork()
	})
}
