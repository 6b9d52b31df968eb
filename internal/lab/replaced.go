package lab

import (
	"time"

	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// switchesKind reports whether a change leads from the plane to pictures, or back. The screen
// that it leaves keeps its run.
func switchesKind(from, to Place) bool {
	return IsFree(from.Screen) && IsFree(to.Screen) && onPlane(from.Screen) != onPlane(to.Screen)
}

// lost returns the user's work in the free lab that going from one place to another gives up.
func (l *Lab) lost(from, to Place) run.Work {
	if !IsFree(from.Screen) || !IsFree(to.Screen) {
		return 0
	}
	if switchesKind(from, to) {
		there, _ := l.parkedFor(to.Screen)
		from = there.Place
	}
	lost := l.lostIn(from.Script, to.Script)
	if from.Screen == to.Screen {
		return lost
	}
	// Each of the two screens keeps its own model for the user's return.
	if l.parked[from.Screen].Script.Equal(from.Script) {
		lost &= run.OwnPoints
	}
	return lost | l.lostIn(l.parked[to.Screen].Script, to.Script)&^run.OwnPoints
}

func (l *Lab) lostIn(script, next run.Script) run.Work {
	if lost := script.LostIn(next); lost != 0 && !l.IsExample(script) {
		return lost
	}
	return 0
}

var replacedMessages = []struct {
	work run.Work
	key  string
}{{run.OwnPoints, "replaced.points"}, {run.OwnNetwork, "replaced.network"}, {run.OwnWeights, "replaced.weights"}, {run.OwnPins, "replaced.pins"}}

// TellReplaced says that the last change has replaced some of the user's work, and offers to undo it.
func (l *Lab) TellReplaced(work run.Work) {
	if work == 0 || len(l.history.undo) == 0 {
		return
	}
	before := l.history.undo[len(l.history.undo)-1]
	latest := func() bool {
		undo := l.history.undo
		return len(undo) > 0 && undo[len(undo)-1].Script.Equal(before.Script)
	}
	l.offerUndo(func() string { return l.replacedText(work) }, latest, l.Undo)
}

func (l *Lab) replacedText(work run.Work) (text string) {
	for _, message := range replacedMessages {
		switch {
		case work&message.work == 0:
		case text == "":
			text = l.kit.T(message.key)
		default:
			text = l.kit.T("sentences", "first", text, "second", l.kit.T(message.key))
		}
	}
	return text
}

// offerUndo tells of a change. Its button stays while the change is the latest, or it would undo something else.
func (l *Lab) offerUndo(text func() string, latest func() bool, undo func()) {
	l.kit.Notify(widget.Notice{
		Text: text,
		Actions: func() []ui.Button {
			if !latest() {
				return nil
			}
			return []ui.Button{l.kit.Button("replaced.undo", func() {
				l.kit.Dismiss()
				undo()
			})}
		},
		Left: 12 * time.Second,
	})
}
