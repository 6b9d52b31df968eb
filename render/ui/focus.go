package ui

import (
	"slices"

	"perceptronlab/render/scene"
)

type focusState struct {
	id      string
	visible bool   // it was moved by the keyboard, so it has a ring and takes Enter and Space
	index   int    // where it stood among the live controls
	wanted  string // asked for by SetFocus
	resized bool   // this frame is of another size than the last
	dialogs []openDialog
}

type openDialog struct{ id, opener string }

// SetFocus moves the focus to a control of the next frame.
func (u *UI) SetFocus(id string) { u.focus.wanted, u.stale = id, true }

func (u *UI) moveFocus(id string, visible bool) {
	u.finishEdit()
	u.View()
	u.focus.visible = visible
	u.placeFocus(id)
}

func (u *UI) placeFocus(id string) {
	u.focus.id, u.stale = id, true
	u.editor = editor{}
	control := u.Control(id)
	if control == nil {
		u.focus.id = ""
		return
	}
	if control.Role == scene.RoleField && !u.Env.Browser {
		u.editor = newEditor(id, control.Value, control.Code)
	}
	if u.focus.visible {
		u.handlers[id].scroll.reveal(control.Bounds)
		u.tip = tooltip{id: id}
	}
}

// settleFocus keeps the focus on a live control as sheets, menus and controls come and go.
func (u *UI) settleFocus() {
	f, live := &u.focus, u.Live()
	for len(f.dialogs) > 0 {
		top := f.dialogs[len(f.dialogs)-1]
		if _, open := u.handlers[top.id]; open {
			break
		}
		f.dialogs = f.dialogs[:len(f.dialogs)-1]
		u.placeFocus(top.opener)
	}
	if len(live) > 0 && live[0].Role == scene.RoleDialog &&
		!slices.ContainsFunc(f.dialogs, func(d openDialog) bool { return d.id == live[0].ID }) {
		f.dialogs = append(f.dialogs, openDialog{live[0].ID, f.id})
		start := 0
		if u.menu != "" {
			start = max(0, slices.IndexFunc(live, func(c scene.Control) bool { return c.Checked }))
		}
		u.placeFocus(nextFocusable(live, start, 1))
	}
	if f.wanted != "" && (u.Control(f.wanted) != nil || !u.stale) { // it may appear once scrolling settles
		u.placeFocus(f.wanted)
		f.wanted = ""
	}
	if f.id == "" {
		return
	}
	switch index := indexOf(live, f.id); {
	case index >= 0:
		f.index = index
		if f.resized && live[index].Role == scene.RoleField {
			u.stale = u.handlers[f.id].scroll.reveal(live[index].Bounds) || u.stale
		}
	case f.visible:
		u.placeFocus(nextFocusable(live, min(f.index, len(live)-1), 1))
	default:
		u.placeFocus("")
	}
}

func indexOf(controls []scene.Control, id string) int {
	for i := range controls {
		if controls[i].ID == id {
			return i
		}
	}
	return -1
}

// nextFocusable returns the first usable control from start on, going round in the given direction.
func nextFocusable(controls []scene.Control, start, direction int) string {
	n := len(controls)
	for k := range n {
		if c := &controls[((start+k*direction)%n+n)%n]; c.Role.Focusable() && !c.Disabled {
			return c.ID
		}
	}
	return ""
}

func (u *UI) stepFocus(direction int) {
	live := u.Live()
	index := indexOf(live, u.focus.id)
	if index < 0 && direction < 0 {
		index = 0
	}
	u.moveFocus(nextFocusable(live, index+direction, direction), true)
}

func (u *UI) drawFocusRing() {
	control := u.Control(u.focus.id)
	if control == nil || !u.focus.visible {
		return
	}
	ring := control.Bounds.Inset(-3, -3)
	if control.Role == scene.RoleSurface {
		ring = control.Bounds
	}
	u.Within(control.Clip.Inset(-3, -3), func() {
		u.Box(ring, Corner+2, scene.Color{}, u.Theme.Accent, 2.5)
	})
}
