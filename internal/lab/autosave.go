package lab

import (
	"maps"
	"time"

	"perceptronlab/internal/runstore"
	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// lastLinkKey is where the desktop app keeps the address at which it was closed.
const lastLinkKey = "link"

// autosave keeps the address bar, or the desktop's file, and the stored runs up with the moment on screen.
type autosave struct {
	due       bool
	suspended bool
	push      bool // the next address is a new entry for the Back button
	waited    time.Duration
	job       *work.Job
}

// cancel gives up an address that is being written, and leaves it due.
func (a *autosave) cancel() {
	if a.job.Running() {
		a.job.Cancel()
		a.due = true
	}
}

// NewAddress makes the next address a new entry for the Back button.
func (l *Lab) NewAddress() { l.autosave.push = true }

func (l *Lab) save(pace sim.Pace) error {
	m := l.Moment()
	if err := l.saveAddress(m, pace); err != nil || m.View.Bool("embed") { // another page's figure is nobody's lab
		return err
	}
	if err := l.saveFreeLab(m, pace); err != nil {
		return err
	}
	return l.saveRecent(m, pace)
}

func (l *Lab) saveAddress(m Moment, pace sim.Pace) error {
	place, view := m.linked()
	address, err := l.store.Address(place.Script, place.onto(run.Script{}, view), pace)
	if err != nil {
		return err
	}
	if l.autosave.push {
		l.store.LeaveAddress()
	}
	l.store.SetAddress(address)
	l.host.SetLink(address, l.autosave.push)
	l.autosave.push = false
	if !l.kit.UI.Env.Browser {
		l.host.Store(lastLinkKey, []byte(address))
	}
	return nil
}

// saveFreeLab stores each of its screens, so that they outlive a reload on any other.
func (l *Lab) saveFreeLab(m Moment, pace sim.Pace) error {
	lab := runstore.FreeLab{Last: l.lastPlane, Screens: map[string]runstore.Kept{}}
	screens := maps.Clone(l.parked)
	if IsFree(m.Screen()) {
		screens[m.Screen()] = parked{Place: m.Place(), view: m.View}
	}
	if onPlane(m.Screen()) {
		lab.Last = m.Screen()
	}
	for name, kept := range l.unread {
		if IsFree(name) || name == lab.Last {
			lab.Screens[name] = kept
		}
	}
	for _, name := range []string{PerceptronScreen, NetworkScreen, DigitsScreen} {
		if p, known := screens[name]; known {
			kept, err := l.keep(p.Place, p.view, pace)
			if err != nil {
				return err
			}
			lab.Screens[name] = kept
		}
	}
	l.store.SetFreeLab(lab)
	// Just looking at a link stores nothing on the device, and so never complains of blocked storage.
	inUse := IsFree(m.Screen()) && (l.holdsWork(m.Script()) || !l.kit.UI.Env.Browser)
	if inUse || !IsFree(m.Screen()) && l.store.HasNewFreeLab() {
		l.store.MakeLatest()
	}
	return nil
}

// keep returns what reopens a place, with those of the view settings that belong to its run.
func (l *Lab) keep(p Place, view run.Settings, pace sim.Pace) (runstore.Kept, error) {
	p, view = Split(p.onto(p.Script, view.Without("lang", "theme", "present", "hide")).WithoutIgnored())
	return l.store.Keep(p.Script, p.onto(run.Script{}, view), pace)
}

func (l *Lab) tickAutosave(elapsed time.Duration) {
	a := &l.autosave
	wait := 150 * time.Millisecond // browsers limit how often the address may change
	if l.playback.playing || l.kit.UI.Dragging() {
		wait = time.Second
	}
	a.waited += elapsed
	if !a.due || a.suspended || a.job.Running() || a.waited < wait || l.work.Busy() && !l.playback.playing {
		return
	}
	a.due = false
	a.waited = 0
	a.job = l.work.Start(work.Task{Work: l.save})
}

// Save writes the link and the stored runs now.
func (l *Lab) Save() {
	a := &l.autosave
	if a.suspended || l.Opening() {
		return
	}
	a.cancel()
	if a.due || l.started && !l.kit.UI.Env.Browser { // another window may have written its own link since
		a.due = false
		l.kit.Complain(l.save(nil))
	}
}

// Refresh takes on what another tab has stored.
func (l *Lab) Refresh() {
	if l.store.Refresh() {
		l.autosave.due = true
	}
}
