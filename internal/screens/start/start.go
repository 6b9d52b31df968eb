// Package start is the opening: five steps from sorting fruit with a line to a neural network.
//
// It is a screen and not a lesson file, because it asks no questions and each step goes on from the
// visitor's own fruit. All that it shows follows from the lab's run and the setting "lesson", which
// holds the step. So the address is its whole state, and a reload and Back need nothing more.
package start

import (
	"slices"
	"strconv"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/work"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// The steps.
const (
	sorting  = iota + 1 // the visitor drags a line
	nudging             // a perceptron learns, a mistake at a time
	beating             // the visitor drops plums
	growing             // a network learns them
	counting            // the same network as numbers
)

const (
	swings       = 11   // the updates that a perceptron makes slowly, and all that a beaten one makes
	patientSwing = 2000 // the most that it makes where there is a line to find
	cheerTime    = 1100 * time.Millisecond
)

// Screen is the opening.
type Screen struct {
	*screens.Env
	screens.Plain
	// Progress returns the record that says whether this is a first visit.
	Progress func() *lesson.Progress

	hand
	offered bool

	won        bool          // as of the last frame
	cheerUntil time.Duration // the fruit hop until then
}

// OfferAfter decides whether the opening is put forward, now that a link has been opened. Someone
// who was sent a run has come for that.
func (s *Screen) OfferAfter(linkHasRun bool) { s.offered = !linkHasRun }

// Offer returns the button that leads here, and whether to put it forward to a first-time visitor.
func (s *Screen) Offer() (ui.Button, bool) {
	return s.PrimaryButton("start.offer", func() { s.Lab.Show(lab.StartScreen) }), s.offered && s.Progress().FirstVisit()
}

func stepOf(view run.Settings) int {
	step, _ := strconv.Atoi(view.Get("lesson")) // anything else is the first
	if step < sorting || step > counting {
		return sorting
	}
	return step
}

// Rules lets the first updates of a perceptron be followed by eye, and then gathers speed.
func (s *Screen) Rules(state *run.State) lab.Rules {
	if state.Network() == nil && state.Step() <= swings {
		return lab.Rules{Speed: lab.Slow}
	}
	return lab.Rules{Speed: lab.Frame, Stride: 1 + state.Step()/100}
}

// Enter starts at the first step.
func (s *Screen) Enter() { s.Opened(false) }

// Opened gives the step a run of its own, unless the link has one that suits it.
func (s *Screen) Opened(bool) {
	s.hand = hand{}
	if m := s.Lab.Moment(); !s.suits(m, stepOf(m.View)) {
		s.begin(stepOf(m.View), m)
	}
}

// suits reports whether the run is one that the step could have made.
func (s *Screen) suits(m lab.Moment, step int) bool {
	points, script := m.Script().OwnPoints(), m.Script()
	if points == nil || points.Regression() {
		return false
	}
	plums := plumsIn(points)
	if want := fruit(s.Lang, plums); !slices.Equal(points.X, want.X) || !slices.Equal(points.Y, want.Y) || len(points.Classes) != 2 || points.Dim() != 2 || points.Positive != plum {
		return false
	}
	if step >= growing {
		return slices.Contains(widths, neurons(m)) && script.Equal(network(points, neurons(m), m.Settings().Seed()))
	}
	edits := script.Edits()
	if len(edits) != 1 || edits[0].Kind != run.SetsLine {
		return false
	}
	line, isMachines := sim.Plane{W: edits[0].Values[:2], B: edits[0].Values[2]}, script.Equal(perceptron(points, machinesLine))
	switch {
	case !script.Equal(perceptron(points, line)):
		return false
	case step == sorting:
		return plums == nil && m.Step() == 0 && !isMachines
	case step == nudging:
		return plums == nil && isMachines
	}
	return true
}

// neurons returns the width of the hidden layer, or 0 if there is none.
func neurons(m lab.Moment) int {
	if m.Network() == nil {
		return 0
	}
	return m.Network().Sizes()[1]
}

// begin gives a step its first run. The visitor's plums come along, where it has a use for them.
func (s *Screen) begin(step int, from lab.Moment) {
	plums := plumsIn(from.Points())
	if !s.suits(from, beating) && !s.suits(from, growing) {
		plums = nil
	}
	switch step {
	case sorting:
		s.load(perceptron(fruit(s.Lang, nil), visitorsLine))
	case nudging:
		s.load(perceptron(fruit(s.Lang, nil), machinesLine))
	case beating:
		s.load(perceptron(fruit(s.Lang, plums), machinesLine))
	default:
		if plums == nil {
			plums = append(plums, awkward)
		}
		s.grow(fruit(s.Lang, plums), widths[0])
	}
}

func (s *Screen) load(script run.Script) {
	s.loadFound(func(sim.Pace) (run.Script, error) { return script, nil })
}

func (s *Screen) grow(points *dataset.Set, neurons int) {
	s.loadFound(func(pace sim.Pace) (run.Script, error) { return bestNetwork(points, neurons, pace) })
}

// loadFound goes to the start of a run that may take some work to find.
func (s *Screen) loadFound(find func(pace sim.Pace) (run.Script, error)) {
	s.Lab.Pause()
	s.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		script, err := find(pace)
		if err != nil || s.Lab.ScreenName() != lab.StartScreen { // the visitor left while this waited
			return err
		}
		return s.Lab.GoTo(lab.Place{Script: script, Screen: lab.StartScreen}, pace)
	}})
}

// turnTo goes to another step, with an address of its own for Back.
func (s *Screen) turnTo(step int) {
	if s.Work.Busy() && !s.Lab.Moving() { // the last press has yet to show
		return
	}
	s.Progress().EndFirstVisit()
	s.Lab.Save()
	s.hand = hand{}
	if m := s.Lab.Moment(); !s.suits(m, step) {
		s.begin(step, m)
	}
	s.Work.AfterTasks(func() {
		if s.Lab.ScreenName() == lab.StartScreen {
			s.Lab.NewAddress()
			s.Lab.SetView("lesson", strconv.Itoa(step))
			s.UI.ScrollTo(storyID, 0)
		}
	})
}

// skip leaves for the lab as the visitor had it.
func (s *Screen) skip() {
	s.Progress().EndFirstVisit()
	s.Lab.InFreeLab(func() {})
}

// finish leaves by a way out, and lets a later visit begin at the first step.
func (s *Screen) finish(leave func()) {
	s.Progress().EndFirstVisit()
	s.Lab.Save()
	s.Lab.SetView("lesson", "")
	leave()
}

// lastUpdate returns how far the machine learns by itself, unless it is done before.
func lastUpdate(m lab.Moment) int {
	switch {
	case stepOf(m.View) < beating:
		return 0
	case m.Network() != nil:
		return networkUpdates
	case beaten(m):
		return swings
	}
	return patientSwing
}

// beaten reports whether it is proved that no line sorts the fruit.
func beaten(m lab.Moment) bool {
	proof, err := m.Separation(nil) // at once, for so few points
	return err == nil && !proof.Separable
}

func learning(m lab.Moment) bool {
	return m.Step() < lastUpdate(m) && !m.Ended() && m.Verdict() != run.Converged
}

func mistakes(m lab.Moment) int { return m.Metrics().Train.Mistakes }

// Tick keeps the machine learning for as long as the step wants it to, however the visitor got here.
func (s *Screen) Tick() (waiting bool) {
	m := s.Lab.Moment()
	step := stepOf(m.View)
	switch {
	case s.Work.Busy():
		return true
	case !s.suits(m, step): // as on coming back after the end
		s.begin(step, m)
		return true
	case learning(m) && s.UI.Env.ReducedMotion:
		s.Lab.Seek(lastUpdate(m))
	case learning(m) && !m.Playing:
		s.Lab.Play()
	case !learning(m) && m.Playing:
		s.Lab.Pause()
		s.UI.Invalidate()
	}
	won := mistakes(m) == 0 && !learning(m)
	if won && !s.won && step != beating && !s.UI.Env.ReducedMotion {
		s.cheerUntil = s.UI.Now() + cheerTime
	}
	s.won = won
	if s.cheerUntil == 0 {
		return false
	}
	if s.UI.Now() >= s.cheerUntil {
		s.cheerUntil = 0
	}
	s.UI.Invalidate()
	return true
}

// Key lets Enter, Space and a clicker turn the steps.
func (s *Screen) Key(key string) bool {
	switch key {
	case "enter", " ", "pagedown":
		return s.UI.Apply(ui.Action{ID: onwardID})
	case "pageup":
		return s.UI.Apply(ui.Action{ID: "start.back"})
	}
	return false
}
