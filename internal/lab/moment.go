package lab

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Moment is everything that one frame shows. Plot, numbers, verdict, table, export and link all
// read it, so they cannot disagree. It never changes.
type Moment struct {
	*run.State // the points, the model and the counts on screen
	Timeline   // the run that the state is a step of
	Phase      Phase
	View       run.Settings
	Rules      Rules

	Speed   string
	Playing bool
	Racing  bool // updates come too fast for the eye to follow each one

	CanUndo, CanRedo bool
	Do               Actions
}

// Timeline is the part of a [run.Run] that reads it without moving it.
type Timeline interface {
	Script() run.Script // with no view settings
	History() []run.Sample
	Furthest() int
	Ended() bool
	Verdict() run.Verdict
	Hint() run.Hint
	Stuck() bool
	Stall() (step int, stalled bool)
	Advise(pace sim.Pace) (run.Advice, error)
	Result(pace sim.Pace) (run.Result, error)
	Walk(from, to int, pace sim.Pace, visit func(*run.State)) error
	LastTrace(pace sim.Pace) (*sim.Trace, error)
	SoftMargin(c float64, pace sim.Pace) (*sim.SVM, error)
	Argument(bound sim.Novikoff) run.Argument
	Repeats(view run.Settings) *run.Repeats
	Fork() *run.Run
}

// Actions are what a figure may ask of the lab. The methods of [Lab] say what each does.
type Actions interface {
	Edit(gesture string, e run.Edit, then ...func())
	Teach(x []float64, class int)
	Set(gesture string, pairs ...string)
	Load(script run.Script, step int, then ...func())
	SetView(name, value string)
	Undo()
	Redo()
	Seek(step int)
	ShowPhase(index int)
	Play()
	Pause()
	Grab()
	PinRun()
	Unpin(pin string)
}

// Rules are what a lesson allows, hides and points at. The zero value is the free lab's.
type Rules struct {
	Hidden []string            // groups of controls, as in the setting "hide"
	Allows func(run.Edit) bool // nil allows every edit
	Speed  string              // in place of the setting
	Stride int                 // updates in a frame, if more than one
	Named  []int               // points to label, from 1
	Pins   []Pin
}

// Pin is a named place in the plane.
type Pin struct {
	Name string
	X    []float64
}

// Still returns the moment of a run that can only be looked at. held is as in [Place]. The run
// must stay where it is while the moment is in use.
func Still(r *run.Run, held int, view run.Settings, pace sim.Pace) Moment {
	return Moment{
		State: r.State, Timeline: r, Phase: holding(r, held, pace).phase(false),
		View: view, Speed: view.Get("speed"), Do: readOnly{},
	}
}

type readOnly struct{}

func (readOnly) Edit(string, run.Edit, ...func()) {}
func (readOnly) Teach([]float64, int)             {}
func (readOnly) Set(string, ...string)            {}
func (readOnly) Load(run.Script, int, ...func())  {}
func (readOnly) SetView(string, string)           {}
func (readOnly) Undo()                            {}
func (readOnly) Redo()                            {}
func (readOnly) Seek(int)                         {}
func (readOnly) ShowPhase(int)                    {}
func (readOnly) Play()                            {}
func (readOnly) Pause()                           {}
func (readOnly) PinRun()                          {}
func (readOnly) Unpin(string)                     {}
func (readOnly) Grab()                            {}

// Updated returns the state just after the update that is being told: the one under way, or else
// the last one. Only what explains that update may read it, since it may be a step ahead.
func (m Moment) Updated() *run.State {
	if m.Phase.UnderWay() {
		return m.Phase.next
	}
	return m.State
}

// Model returns the run's row of the table of models.
func (m Moment) Model() *run.Model { return m.Settings().Model() }

// Screen returns the name of the screen that shows the moment.
func (m Moment) Screen() string { return m.View.Get("screen") }

// LastStep returns the right end of the timeline.
func (m Moment) LastStep() int { return max(m.Furthest(), m.Step(), m.Script().LastEditStep()) }

// DataName returns the built-in set in use, or "" for the user's own points.
func (m Moment) DataName() string {
	if m.Script().OwnPoints() != nil {
		return ""
	}
	return m.Settings().Get("data")
}

// Shows reports whether an overlay is switched on.
func (m Moment) Shows(overlay string) bool { return m.View.Has("show", overlay) }

// Hides reports whether a group of controls has been asked to stay away.
func (m Moment) Hides(group string) bool {
	for hidden := range strings.SplitSeq(m.View.Get("hide"), ",") {
		if hidden == group || hidden == "all" {
			return true
		}
	}
	return slices.Contains(m.Rules.Hidden, group)
}

// Place returns where in the user's work the moment is.
func (m Moment) Place() Place { return Place{m.Script(), m.Step(), m.Phase.Held(), m.Screen()} }

// Shared returns the script with the step, the phase and the view, as a link holds it.
func (m Moment) Shared() run.Script {
	place, view := m.linked()
	return place.onto(place.Script, view)
}

// linked returns the place and the view that a link holds. A card brings its own run and figures.
func (m Moment) linked() (Place, run.Settings) {
	m = m.withoutIgnored()
	if namesDrillItem(m.View) {
		return Place{Screen: m.Screen()}, m.View.Without(figureSettings...).Without("pins")
	}
	return m.Place(), m.View
}
