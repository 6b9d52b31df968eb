package lab

import (
	"time"

	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
	"perceptronlab/sim/tfplayground"
)

// OpeningLabel is the label of the tasks that open a link.
const OpeningLabel = "work.opening"

// Opening reports whether a link is still being opened, and so must not be overwritten.
func (l *Lab) Opening() bool { return l.work.Doing(OpeningLabel) }

// OpenLink opens the fragment of a link. With none, the desktop reopens where it was closed.
func (l *Lab) OpenLink(fragment string) {
	if fragment == "" && !l.kit.UI.Env.Browser {
		fragment = string(l.host.Load(lastLinkKey))
	}
	if tfplayground.IsLink(fragment) {
		l.openPlayground(fragment)
		return
	}
	l.Open(func(pace sim.Pace) (run.Script, error) { return l.store.Parse(fragment, pace) })
}

// OpenAddress opens a whole link, whose host may tell that it is Playground's where its keys do not.
func (l *Lab) OpenAddress(address string) {
	if tfplayground.IsLink(address) {
		l.openPlayground(address)
	} else {
		l.OpenLink(run.Fragment(address))
	}
}

// openPlayground opens a link to TensorFlow Playground, and says what could not be carried over.
func (l *Lab) openPlayground(fragment string) {
	script, notes, err := tfplayground.Parse(fragment)
	l.kit.Dismiss()
	l.Open(func(sim.Pace) (run.Script, error) { return script, err })
	l.work.AfterTasks(func() {
		// Any message is about this link: that it has failed, or that it has replaced some work.
		if first := l.kit.Notice(); !first.Bad {
			l.kit.Notify(widget.Notice{Text: func() string { return l.sentences(first.Text, notes) }, Actions: first.Actions})
		}
	})
}

// Follow opens a link so that the browser's Back button returns here.
func (l *Lab) Follow(fragment string) {
	l.Save()
	l.NewAddress()
	l.OpenLink(fragment)
}

// Open replaces the run and the view by those of a link or a saved run. If that fails, nothing changes.
func (l *Lab) Open(read func(pace sim.Pace) (run.Script, error)) {
	l.interrupt()
	l.kit.CloseSheet()
	l.work.StopTasks()
	l.work.Do(work.Task{Label: OpeningLabel, Work: func(pace sim.Pace) error {
		script, err := read(pace)
		if err != nil {
			l.autosave.due = false // the address stays as it was typed, to be mended
			return err
		}
		to, view := Split(script)
		if view.Given("repeat") && !view.Given("figure") && !view.Given("panes") && IsFree(to.Screen) {
			view, _ = view.With("figure", "repeats") // one of its choices
		}
		hasRun := !to.Script.Equal(run.Script{}) || script.Settings().Given("step")
		bare := IsFree(to.Screen) && !hasRun && to.Held == 0 && onlyNamesScreen(view)
		if bare {
			to.Script = firstRun(to.Screen)
		}
		if to.Screen == DigitsScreen && !to.Script.Settings().Pictures() {
			to.Script, _ = to.Script.Amended("data", dataset.Digits) // one of its choices
		}
		if to.Screen == NetworkScreen && !to.Script.Settings().Model().Network {
			to.Script = to.Script.Suggested()
		}
		first := !l.started
		if !first {
			if err := l.readFor(to.Screen, pace); err != nil {
				return err
			}
			l.park()
		}
		err = l.run.SetScript(to.Script, 0, pace)
		if !l.run.Script().Equal(to.Script) {
			l.autosave.due = l.autosave.due && !work.MayPass(err) // a reload then tries again
			return err
		}
		l.publish()
		lost := l.leave(to, view, first)
		l.replaceView(view)
		l.SetView("screen", to.Screen)
		l.Pause()
		if err == nil {
			l.work.Lengthen(20 * time.Millisecond) // only its bar moves meanwhile
			err = l.seek(to.Step, to.Held, pace)
		}
		l.screen.Opened(hasRun)
		l.tellIgnored(script)
		l.TellReplaced(lost)
		switch {
		case bare:
			l.welcome()
		case IsFree(to.Screen) && !hasRun && to.Held == 0 && !l.kit.UI.Env.ReducedMotion:
			l.Play()
		}
		return err
	}})
}

// leave decides what can be undone once a link has led to a place, and returns the user's work that
// it has replaced. The place that it led from has been parked, unless this is the visit's first link.
func (l *Lab) leave(to Place, view run.Settings, first bool) run.Work {
	l.started = true
	l.recent.opened = to.Script
	l.store.LeaveAddress()
	delete(l.unread, to.Screen)
	l.ForgetChanges()
	if first || !IsFree(to.Screen) {
		return 0
	}
	last, _ := l.parkedFor(to.Screen)
	l.history.undo = last.undo
	back, lost := waypoint{Place: last.Place}, l.lost(last.Place, to)
	if dropsPins(last.view, view) {
		back.pins = new(last.view.Get("pins"))
		lost |= run.OwnPins
	}
	l.history.push(back)
	return lost
}

// Loan is the use of the lab for runs that are not the user's. Nothing is saved until it ends.
type Loan struct {
	lab  *Lab
	run  *run.Run // the user's, whole, since a replay could be cut short by what ends the loan
	held int
	view run.Settings
}

// Lend starts a loan.
func (l *Lab) Lend() *Loan {
	l.autosave.suspended = true
	return &Loan{l, l.shown.Fork(), l.place().Held, l.view}
}

// Play plays a link from its start, and then calls started.
func (o *Loan) Play(link string, started func()) {
	l := o.lab
	l.task(func(pace sim.Pace) error {
		script, err := run.Parse(link, pace)
		if err != nil {
			return err
		}
		to, view := Split(script)
		if err := l.GoTo(to, pace); err != nil {
			return err
		}
		l.replaceView(view)
		l.SetView("screen", to.Screen)
		l.playback.playing = true
		l.playback.waited = SlowUpdate
		started()
		return nil
	})
}

// End gives the user back what they had.
func (o *Loan) End() {
	l := o.lab
	l.Pause()
	l.work.StopTasks()
	l.task(func(pace sim.Pace) error {
		l.run = o.run
		l.arrive(l.run.Step(), o.held, pace)
		l.view = o.view
		l.autosave.suspended = false
		return nil
	})
}
