package app

import (
	"strings"

	"perceptronlab/render/ui"
)

// shortcut acts on a key that no control has used, and reports whether it meant anything.
func (a *App) shortcut(e ui.Event) bool {
	if a.ui.Typing() || e.Alt {
		return false
	}
	key := strings.ToLower(e.Key)
	switch {
	case e.Ctrl && (key == "y" || key == "z" && e.Shift):
		a.redo()
	case e.Ctrl && key == "z":
		a.undo()
	case e.Ctrl || a.ui.InDialog():
		return false
	case key == "?":
		a.openHelp()
	case key == "escape" && a.notice.text != nil:
		a.dismiss()
	case key == "escape" && a.view.Bool("present"):
		a.setPresenting(false)
	default:
		if own := a.screenCalled(a.screenName()).key; own != nil && own(key) {
			return true
		}
		return a.ui.View().Control("play") != nil && a.transportKey(key)
	}
	return true
}

func (a *App) transportKey(key string) bool {
	switch key {
	case " ":
		a.togglePlay()
	case "arrowright":
		a.stepBy(1)
	case "arrowleft":
		a.stepBy(-1)
	case "pagedown":
		a.turnBy(1)
	case "pageup":
		a.turnBy(-1)
	case "home":
		a.seek(0)
	case "end":
		a.seek(a.lastStep())
	default:
		return false
	}
	return true
}
