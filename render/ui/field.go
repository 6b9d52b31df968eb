package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"perceptronlab/render/scene"
)

// Field is one line of text to edit.
type Field struct {
	ID, Label, Hint string
	Text            string
	Placeholder     string
	Numeric         bool
	Live            bool
	Set             func(text string) // the edit is finished or, if Live, has changed the text
	Enter           func()            // optional; follows Set
}

// Field draws a text field. In a browser a real input lies over it while it has the focus.
func (u *UI) Field(r scene.Rect, f Field) {
	border, width := u.Theme.Outline, 1.0
	if u.focus.id == f.ID {
		border, width = u.Theme.Accent, 2
	}
	u.Box(r, Corner, u.Theme.Card, border, width)
	inner := r.Inset(Gap, 2)
	switch {
	case u.editor.id == f.ID:
		u.editor.follow(f.Text)
		u.editor.live = f.Live
		u.Within(inner.Inset(-1, 0), func() { u.drawEditor(inner) })
	case f.Text == "":
		u.Text(inner, f.Placeholder, scene.Body, u.Theme.Muted, scene.Left)
	default:
		u.Text(inner, scene.Body.Shorten(f.Text, inner.W), scene.Body, u.Theme.Ink, scene.Left)
	}
	u.On(scene.Control{
		ID: f.ID, Role: scene.RoleField, Bounds: r, Label: f.Label, Hint: f.Hint,
		Value: f.Text, Numeric: f.Numeric, Live: f.Live, Cursor: scene.CursorText,
	}, func(a Action) bool {
		switch {
		case a.Kind == SetText && a.Text != f.Text:
			f.Set(a.Text)
		case a.Kind == Activate && f.Enter != nil && !r.Contains(a.Pos): // Enter, not a click
			u.focus.visible = true // so that the control it leads to is scrolled into view
			f.Enter()
		default:
			return false
		}
		return true
	})
}

// editor edits the focused field where there is no browser to do it.
type editor struct {
	id       string
	given    string // the field's own text
	text     []rune
	caret    int
	selected bool // all of it, so that typing replaces it
	changed  bool
	live     bool
}

func newEditor(id, text string) editor {
	runes := []rune(text)
	return editor{id: id, given: text, text: runes, caret: len(runes), selected: true}
}

// follow takes on the field's text when that changes, unless the user has begun to type over it.
func (e *editor) follow(text string) {
	if text != e.given && !e.changed {
		*e = newEditor(e.id, text)
	}
}

func (e *editor) replace(from, to int, with string) {
	if e.selected {
		from, to = 0, len(e.text)
	}
	from, to = max(0, from), min(len(e.text), to)
	e.text = slices.Replace(e.text, from, to, []rune(with)...)
	e.caret = from + utf8.RuneCountInString(with)
	e.selected = false
	e.changed = true
}

func (e *editor) moveTo(caret int) { e.caret, e.selected = max(0, min(len(e.text), caret)), false }

func (u *UI) editKey(event Event) bool {
	e := &u.editor
	switch key := event.Key; {
	case event.Ctrl && key == "a":
		e.selected = true
	case event.Ctrl:
		return false
	case key == "Enter":
		id := e.id
		u.finishEdit()
		u.Apply(Action{ID: id})
		u.View()
		u.placeFocus(u.focus.id)
	case key == "Escape":
		u.placeFocus("")
	case key == "Backspace":
		e.replace(e.caret-1, e.caret, "")
	case key == "Delete":
		e.replace(e.caret, e.caret+1, "")
	case key == "ArrowLeft" || key == "ArrowRight":
		e.moveTo(e.caret + direction(key == "ArrowLeft"))
	case key == "Home" || key == "End":
		e.moveTo(len(e.text) * direction(key == "Home"))
	case utf8.RuneCountInString(key) == 1:
		e.replace(e.caret, e.caret, key)
	default:
		return false
	}
	u.followEdit()
	return true
}

// followEdit shows the text that is being edited, and hands it to a live field.
func (u *UI) followEdit() {
	u.stale = true
	if e := &u.editor; e.changed && e.live {
		u.Apply(Action{ID: e.id, Kind: SetText, Text: string(e.text)})
	}
}

func (u *UI) paste(text string) bool {
	if u.editor.id == "" {
		return false
	}
	line, _, _ := strings.Cut(text, "\n")
	u.editor.replace(u.editor.caret, u.editor.caret, strings.TrimSpace(line))
	u.followEdit()
	return true
}

func (u *UI) finishEdit() {
	if e := &u.editor; e.changed {
		e.changed = false
		u.Apply(Action{ID: e.id, Kind: SetText, Text: string(e.text)})
	}
}

func (u *UI) drawEditor(r scene.Rect) {
	e := &u.editor
	text := string(e.text)
	caret := scene.Body.Measure(string(e.text[:e.caret]))
	line := scene.R(r.X-max(0, caret-r.W+1), r.Center().Y-10, scene.Body.Measure(text), 20)
	if e.selected {
		u.Fill(line, 2, u.Theme.Accent.Fade(0.22))
	}
	u.Text(line, text, scene.Body, u.Theme.Ink, scene.Left)
	u.Fill(scene.R(line.X+caret, line.Y+1, 1.5, line.H-2), 0, u.Theme.Ink)
}
