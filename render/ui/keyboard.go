package ui

import (
	"strings"

	"perceptronlab/render/scene"
)

const scrollLine = 48.0

func (u *UI) key(e Event) bool {
	if e.Key == "Escape" && u.tip.shown() {
		u.tip, u.stale = tooltip{}, true
	}
	if e.Key == "Tab" {
		if !u.Env.Browser {
			u.stepFocus(direction(e.Shift))
		}
		return !u.Env.Browser
	}
	if u.editor.id != "" && u.editKey(e) {
		return true
	}
	if e.Ctrl || e.Alt {
		return false
	}
	return u.focusedKey(e) || u.dialogKey(e) || u.scrollKey(e)
}

func direction(backwards bool) int {
	if backwards {
		return -1
	}
	return 1
}

func (u *UI) focusedKey(e Event) bool {
	control := u.Control(u.focus.id)
	if control == nil {
		return false
	}
	pressed := e.Key == "Enter" || e.Key == " "
	switch control.Role {
	case scene.RoleSurface:
		// After a click, the arrows still mean Step and Back, until another key has been used there.
		if strings.HasPrefix(e.Key, "Arrow") && !u.focus.visible {
			return false
		}
		used := u.Apply(Action{ID: control.ID, Kind: Key, Text: e.Key, Shift: e.Shift})
		u.focus.visible = u.focus.visible || used
		return used
	case scene.RoleSlider:
		return u.Apply(Action{ID: control.ID, Kind: Key, Text: e.Key, Shift: e.Shift})
	case scene.RoleButton, scene.RoleChoice, scene.RoleSwitch:
		// After a click, Space still means Play, not that button again.
		if pressed && (u.focus.visible || u.InDialog()) {
			u.Apply(Action{ID: control.ID, Pos: control.Bounds.Center()})
			return true
		}
		return false
	default:
		return false
	}
}

func (u *UI) dialogKey(e Event) bool {
	switch {
	case !u.InDialog():
		return false
	case e.Key == "Escape":
		return u.Apply(Action{ID: u.Live()[0].ID, Kind: Key, Text: e.Key})
	case u.menu != "" && (e.Key == "ArrowDown" || e.Key == "ArrowUp"):
		u.stepFocus(direction(e.Key == "ArrowUp"))
		return true
	case u.menu != "" && (e.Key == "Home" || e.Key == "End"):
		// Going round from the menu itself, its first option is next and its last one before.
		u.moveFocus(nextFocusable(u.Live(), 0, direction(e.Key == "End")), true)
		return true
	default:
		return false
	}
}

// scrollKey scrolls the area that holds the focus, or else the last one that can move.
func (u *UI) scrollKey(e Event) bool {
	if e.Key != "ArrowDown" && e.Key != "ArrowUp" || u.Typing() {
		return false
	}
	distance := scrollLine * float64(direction(e.Key == "ArrowUp"))
	moved := u.handlers[u.focus.id].scroll.scrollBy(distance)
	for live := u.Live(); !moved && len(live) > 0; live = live[:len(live)-1] {
		if last := live[len(live)-1]; last.Role == scene.RoleScroll {
			moved = u.scrolls[last.ID].scrollBy(distance)
		}
	}
	u.stale = u.stale || moved
	return moved
}

// InDialog reports whether a sheet or a menu is open.
func (u *UI) InDialog() bool { return len(u.focus.dialogs) > 0 }

// Typing reports whether keys belong to a text field.
func (u *UI) Typing() bool {
	control := u.Control(u.focus.id)
	return control != nil && control.Role == scene.RoleField
}
