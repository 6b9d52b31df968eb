package lab_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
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
		if !slices.ContainsFunc(points, func(p []float64) bool {
			return slices.ContainsFunc(x, func(v float64) bool { return slices.Contains(p, v) })
		}) {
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
	case roll < 2:
		x := slices.Clone(m.Means())
		own := x[:min(2, len(x))]
		for i := range own {
			own[i] = h.fresh()
		}
		h.Lab.Edit("", run.AddPoint(x, make([]float64, len(m.Points().Labels))...))
		h.points = append(h.points, own)
	case roll == 2 && m.Model().Network:
		h.hidden = fmt.Sprintf("%d,3", 6+h.IntN(5)) // 5,3 is the screen's first network, and so nobody's own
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
	switch roll := h.IntN(24); {
	case roll == 0:
		links := []string{"data=xor&step=3", "data=circle&hidden=3&step=9", "screen=network", "step=4", "data=sine&hidden=4", "data=majority"}
		h.note("link")
		h.Handle(ui.Event{Kind: ui.EventLink, Text: links[h.IntN(len(links))]})
	case roll == 1:
		h.note("table")
		h.Drop("t.csv", apptest.RandomTable(12+h.IntN(9), 3))
	case roll < 6:
		step := h.IntN(12)
		h.note(fmt.Sprint("seek ", step))
		h.Lab.Seek(step)
	case roll < 9:
		figures := figure.Suiting(h.Moment(), figureNames()...)
		name := figures[h.IntN(len(figures))]
		h.note("figure " + name)
		h.Lab.ShowFigure(name)
		h.KeepRepeatsShort()
	case roll == 9:
		h.visit()
	default:
		h.useControl(meant)
	}
}

func figureNames() []string {
	setting, _ := run.Lookup("figure")
	return setting.Choices
}

// visit uses another screen for a while, and comes back unless it has handed over to the lab by then.
func (h *handiwork) visit() {
	home := h.Moment().Screen()
	links := []string{
		"screen=gates", "screen=start", "screen=lessons", "lesson=10.7", "lesson=12.6", "lesson=14.7",
		"screen=drill", "card=running", "question=adam.7", "exercise=momentum",
	}
	link := links[h.IntN(len(links))]
	h.note(link)
	h.Handle(ui.Event{Kind: ui.EventLink, Text: link})
	h.FinishWork()
	for range 12 {
		h.useControl([]string{"screen.", "lang", "menu", "present", "help", "export", "share", "recent"})
		h.FinishWork()
		if now := h.Moment().Screen(); now == lab.PerceptronScreen || now == lab.NetworkScreen {
			return
		}
	}
	h.Keys("Escape")
	h.Lab.Show(home)
}

// useControl presses or slides any control whose ID has none of these prefixes.
func (h *handiwork) useControl(except []string) {
	controls := slices.DeleteFunc(slices.Clone(h.View().Live()), func(c scene.Control) bool {
		return !c.Role.Focusable() || c.Role == scene.RoleSurface || c.Role == scene.RoleField ||
			slices.ContainsFunc(except, func(prefix string) bool { return strings.HasPrefix(c.ID, prefix) })
	})
	c := controls[h.IntN(len(controls))]
	action := ui.Action{ID: c.ID, Pos: c.Bounds.Center()}
	if c.Role == scene.RoleSlider {
		action.Kind, action.Value = ui.SetValue, h.Float64()*0.6
	}
	h.note(c.ID)
	h.Lab.NewGesture()
	h.Apply(action)
	h.KeepRepeatsShort()
}

func (h *handiwork) note(action string) { h.log = append(h.log[max(0, len(h.log)-20):], action) }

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
	if h.Moment().Screen() == lab.DigitsScreen { // where the change was made
		h.Lab.Show(screen)
		h.FinishWork()
		after = h.made
	}
	if still := h.missing(screen); len(still) > 0 || h.Moment().Screen() != screen {
		h.TB.Fatalf("Undo led to %s from %s, without %q, after %q", h.Moment().Screen(), screen, still, h.log)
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
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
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
		})
	}
}
