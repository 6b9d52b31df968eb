package lab

import (
	"slices"

	"perceptronlab/internal/runstore"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// recent follows the user's work into the list of recent runs. The run in use is listed all along,
// since a tab has no time for that as it closes, and each change to it outdates its last entry.
type recent struct {
	entry  string     // the Kept.Run that the run in use was last saved as
	left   []listing  // runs that have been replaced or parked since the last save, oldest first
	opened run.Script // by the last link
}

// listing is a run that is to be listed, if it holds any of the user's work.
type listing struct {
	Moment
	holdsWork bool
}

// Recent returns the runs with some of the user's work that are not on screen, newest first.
func (l *Lab) Recent() []runstore.Recent {
	inUse := IsFree(l.ScreenName()) && len(l.recent.left) == 0
	return slices.DeleteFunc(l.store.Recent(), func(r runstore.Recent) bool { return inUse && r.Run == l.recent.entry })
}

// Reopen opens a recent run, as it would a link.
func (l *Lab) Reopen(r runstore.Recent) {
	l.Save()
	l.NewAddress()
	l.Open(func(pace sim.Pace) (run.Script, error) { return l.store.Reopen(r.Kept, pace) })
}

// holdsWork leaves out a network that is just as a link gave it, or a teacher's links would fill the list.
func (l *Lab) holdsWork(script run.Script) bool {
	work := script.Work()
	return work != 0 && (work != run.OwnNetwork || !script.Equal(l.recent.opened)) && !l.IsExample(script)
}

// replaces tells another run from more work on the same one. A drag or Undo takes back the last edit,
// and a network may be reshaped.
func replaces(before, after run.Script) bool {
	return before.WithoutLastEdit().LostIn(after)&^run.OwnNetwork != 0 ||
		before.HasOwnNetwork() && !after.HasOwnNetwork() ||
		before.Work() != 0 && after.Work() == 0
}

// leaveRun says that the run on screen is about to give way to another.
func (l *Lab) leaveRun() {
	r := &l.recent
	noted := len(r.left) > 0 && r.left[len(r.left)-1].Script().Equal(l.shown.Script())
	if IsFree(l.ScreenName()) && !l.autosave.suspended && !l.view.Bool("embed") && !noted {
		l.autosave.cancel()
		r.left = append(r.left, listing{l.Moment(), l.holdsWork(l.shown.Script())})
	}
}

func (l *Lab) saveRecent(m Moment, pace sim.Pace) error {
	r := &l.recent
	for len(r.left) > 0 {
		if err := l.list(r.left[0], pace); err != nil {
			return err
		}
		r.left = slices.Delete(r.left, 0, 1)
		r.entry = ""
	}
	if !IsFree(m.Screen()) {
		return nil
	}
	return l.list(listing{m, l.holdsWork(m.Script())}, pace)
}

func (l *Lab) list(m listing, pace sim.Pace) error {
	kept, err := l.keep(m.Place(), m.View, pace)
	if err != nil {
		return err
	}
	onlyPlaying := m.Playing && kept.Run == l.recent.entry && len(l.recent.left) == 0
	if m.holdsWork && !onlyPlaying {
		l.store.Remember(kept, m.Script(), m.State, l.recent.entry)
	}
	l.recent.entry = kept.Run
	return nil
}
