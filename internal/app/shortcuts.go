package app

import (
	"strings"

	"perceptronlab/render/ui"
)

// shortcut acts on a key that no control has used, and reports whether it meant anything.
func (a *App) shortcut(e ui.Event) bool {
	if a.UI.Typing() || e.Alt {
		return false
	}
	key := strings.ToLower(e.Key)
	switch {
	case e.Ctrl && (key == "y" || key == "z" && e.Shift):
		a.Lab.Redo()
	case e.Ctrl && key == "z":
		a.Lab.Undo()
	case e.Ctrl || a.UI.InDialog():
		return false
	case key == "?":
		a.openHelp()
	case key == "escape" && a.Notice().Text != nil:
		a.Dismiss()
	case key == "escape" && a.Lab.View().Bool("present"):
		a.setPresenting(false)
	default:
		if a.screen().Key(key) {
			return true
		}
		return a.UI.View().Control("play") != nil && a.transportKey(key)
	}
	return true
}

func (a *App) transportKey(key string) bool {
	switch key {
	case " ":
		a.Lab.TogglePlay()
	case "arrowright":
		a.Lab.Step(1)
	case "arrowleft":
		a.Lab.Step(-1)
	case "pagedown":
		a.Lab.Turn(1)
	case "pageup":
		a.Lab.Turn(-1)
	case "home":
		a.Lab.Seek(0)
	case "end":
		a.Lab.Seek(a.Lab.Moment().LastStep())
	default:
		return false
	}
	return true
}
