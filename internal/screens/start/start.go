// Package start is the opening: five steps from sorting fruit with a line to a neural network.
//
// It is a screen and not a lesson file, because it asks no questions and each step goes on from the
// visitor's own fruit. All that it shows follows from the lab's run and the setting "lesson", which
// holds the step. So the address is its whole state, and a reload and Back need nothing more.
package start

import (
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

// Screen is the opening.
type Screen struct {
	*screens.Env
	screens.Plain
	// Progress returns the record that says whether this is a first visit.
	Progress func() *lesson.Progress

	hand
	offered bool

	lastFrame, frameTime time.Duration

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

// Enter starts at the first step.
func (s *Screen) Enter() { s.Opened(false) }

// Opened gives the step a run of its own, unless the link has one that suits it.
func (s *Screen) Opened(bool) {
	s.hand = hand{}
	if m := s.Lab.Moment(); !suits(m, stepOf(m.View)) {
		s.begin(stepOf(m.View), m)
	}
}

// begin gives a step its first run. The visitor's plums come along, where it has a use for them.
func (s *Screen) begin(step int, from lab.Moment) {
	plums := plumsIn(from.Points())
	if !suits(from, beating) && !suits(from, growing) {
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
	if m := s.Lab.Moment(); !suits(m, step) {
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
