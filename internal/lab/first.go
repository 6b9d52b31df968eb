package lab

import (
	"time"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// firstRun returns what one of the free lab's screens opens on.
func firstRun(screen string) run.Script {
	switch screen {
	case NetworkScreen:
		return run.FirstNetwork()
	case DigitsScreen:
		return run.FirstDigits()
	}
	return run.FirstLine()
}

// IsFirstLine reports whether a script is still the bare page's perceptron, however it has been edited.
func IsFirstLine(script run.Script) bool {
	return script.Settings().Model().Perceptron && script.SamePointsAs(run.FirstLine())
}

// hasFirstPoints reports whether the points are still those that the place's screen opens on.
func (p Place) hasFirstPoints() bool {
	return p.Script.SamePointsAs(firstRun(p.Screen)) && !p.Script.HasEditedPoints()
}

// onlyNamesScreen reports whether a view leaves it to the screen what to show. Links with any other
// view setting have always opened the defaults; none of them had the speed Epoch.
func onlyNamesScreen(view run.Settings) bool {
	rest := view.Without("screen", "lang", "theme")
	if rest.Get("speed") == Epoch {
		rest = rest.Without("speed")
	}
	return len(rest.Names()) == 0
}

// chosenSpeed returns the speed in the view. If none has been chosen, the first line takes its few
// updates slowly, and a network on pictures its many in Turbo. That is not written down, or it would stay on for other runs.
func (l *Lab) chosenSpeed() string {
	switch script := l.shown.Script(); {
	case l.view.Given("speed"):
	case IsFirstLine(script):
		return Slow
	case l.ScreenName() == DigitsScreen && l.shown.Network() != nil:
		return Turbo
	}
	return l.view.Get("speed")
}

// welcome starts off one of the free lab's screens on the first visit to it.
func (l *Lab) welcome() {
	if l.ScreenName() == NetworkScreen && !l.view.Given("speed") {
		l.SetSpeed(Epoch)
	}
	if l.run.Script().Equal(firstRun(l.ScreenName())) && !l.kit.UI.Env.ReducedMotion {
		l.Play()
	}
}

// CatchUp puts the first line where it is after playing for some time, unless it is paused.
func (l *Lab) CatchUp(played time.Duration) {
	p := &l.playback
	if !p.eager {
		return
	}
	l.task(func(pace sim.Pace) error {
		err := l.seek(1+int(played/SlowUpdate), 0, pace) // Play makes its first update at once
		p.playing = !l.run.Ended()
		p.waited = played % SlowUpdate
		return err
	})
}

// leaveEpochSpeed keeps an epoch a frame with the screen that has it, since it would hide every
// update of a gate or a perceptron. there is the view of the screen that is about to be shown.
func (l *Lab) leaveEpochSpeed(there run.Settings) {
	if l.view.Get("speed") == Epoch || there.Get("speed") == Epoch && !l.view.Given("speed") {
		l.CopyView(there, "speed")
	}
}
