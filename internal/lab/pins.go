package lab

import (
	"slices"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// PinnedRuns returns the pins that stand beside the moment's run, as [run.Script.Pinned] takes them.
func (m Moment) PinnedRuns() []string {
	if !m.showsPins() {
		return nil
	}
	return m.Script().PinsIn(m.View)
}

// showsPins holds in the free lab, and for a card whose demonstration compares runs.
func (m Moment) showsPins() bool { return IsFree(m.Screen()) || m.View.Given("card") }

// PinRun keeps the run for comparison, as far as it has been played. It takes the place of the same
// run pinned at another step.
func (l *Lab) PinRun() {
	l.work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		m := l.Moment()
		pin, err := m.Script().WithoutIgnored().At(m.LastStep()).Pin(pace)
		if err != nil {
			return err
		}
		pins := m.PinnedRuns()
		switch same := l.pinOfRun(); {
		case same >= 0:
			pins[same] = pin
		case len(pins) == run.MaxPins:
			return problem.New("pin.too-many", "limit", run.MaxPins)
		default:
			pins = append(pins, pin)
		}
		l.SetView("pins", run.JoinPins(pins))
		l.PlayNext() // whatever is changed next is meant to be compared with it
		return nil
	}})
}

// Comparing reports whether any run is pinned. A new rate or penalty then trains afresh, since a run
// that took it up halfway could not be compared with the others.
func (m Moment) Comparing() bool { return len(m.PinnedRuns()) > 0 }

func (l *Lab) pinOfRun() int {
	script := l.shown.Script().WithoutIgnored()
	return slices.IndexFunc(l.Moment().PinnedRuns(), func(pin string) bool {
		pinned, err := script.Pinned(pin, nil)
		place, _ := Split(pinned)
		return err == nil && place.Script.Equal(script)
	})
}

// dropsPins reports whether one view has a pin that the next lacks.
func dropsPins(view, next run.Settings) bool {
	kept := run.SplitPins(next.Get("pins"))
	return slices.ContainsFunc(run.SplitPins(view.Get("pins")), func(pin string) bool { return !slices.Contains(kept, pin) })
}

// Unpin lets go of one of PinnedRuns, and offers to undo that.
func (l *Lab) Unpin(pin string) {
	before := l.view.Get("pins")
	after := run.JoinPins(slices.DeleteFunc(l.Moment().PinnedRuns(), func(other string) bool { return other == pin }))
	l.SetView("pins", after)
	l.offerUndo(
		func() string { return l.kit.T("pin.removed") },
		func() bool { return l.view.Get("pins") == after },
		func() { l.SetView("pins", before) })
}
