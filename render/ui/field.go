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

	// Code marks a line of code, which is amended and not typed afresh: the focus does not select it.
	Code bool
	// Keys are what a phone adds to its keyboard for it: a line for each row, and a word for each key.
	Keys  string
	Wrong bool // it has a red edge
}

func fieldFont(code bool) scene.Font {
	if code {
		return scene.Font{Size: scene.Body.Size, Mono: true}
	}
	return scene.Body
}

// Field draws a text field. In a browser a real input lies over it while it has the focus.
func (u *UI) Field(r scene.Rect, f Field) {
	border, width := u.Theme.Outline, 1.0
	if f.Wrong {
		border = u.Theme.Mistake
	}
	if u.focus.id == f.ID {
		border, width = u.Theme.Accent, 2
	}
	u.Box(r, Corner, u.Theme.Card, border, width)
	inner, font := r.Inset(Gap, 2), fieldFont(f.Code)
	switch {
	case u.editor.id == f.ID:
		u.editor.follow(f.Text)
		u.editor.live = f.Live
		u.Within(inner.Inset(-1, 0), func() { u.drawEditor(inner) })
	case f.Text == "":
		u.Text(inner, f.Placeholder, scene.Body, u.Theme.Muted, scene.Left)
	default:
		u.Text(inner, font.Shorten(f.Text, inner.W), font, u.Theme.Ink, scene.Left)
	}
	u.On(scene.Control{
		ID: f.ID, Role: scene.RoleField, Bounds: r, Label: f.Label, Hint: f.Hint,
		Value: f.Text, Numeric: f.Numeric, Live: f.Live, Code: f.Code, Keys: f.Keys, Cursor: scene.CursorText,
	}, func(a Action) bool {
		switch {
		case a.Kind == SetText && a.Text != f.Text:
			f.Set(a.Text)
		case a.Kind == Activate && f.Enter != nil && !r.Contains(a.Pos): // Enter, not a click
			u.focus.visible = true // so that the control it leads to is scrolled into view
			f.Enter()
		case a.Kind == Activate && f.Code && u.editor.id == f.ID:
			u.editor.pointAt(inner, a.Pos.X)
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
	code     bool
}

func newEditor(id, text string, code bool) editor {
	runes := []rune(text)
	return editor{id: id, given: text, text: runes, caret: len(runes), selected: !code, code: code}
}

// follow takes on the field's text when that changes, unless the user has begun to type over it.
func (e *editor) follow(text string) {
	if text != e.given && !e.changed {
		*e = newEditor(e.id, text, e.code)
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

// widthTo returns the width of the text before a place.
func (e *editor) widthTo(place int) float64 { return fieldFont(e.code).Measure(string(e.text[:place])) }

// left returns where the text starts in r, so that the caret is in view.
func (e *editor) left(r scene.Rect) float64 { return r.X - max(0, e.widthTo(e.caret)-r.W+1) }

// pointAt moves the caret to the gap between letters that is nearest to x.
func (e *editor) pointAt(r scene.Rect, x float64) {
	caret, along := 0, x-e.left(r)
	for caret < len(e.text) && (e.widthTo(caret)+e.widthTo(caret+1))/2 < along {
		caret++
	}
	e.moveTo(caret)
}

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
	line := scene.R(e.left(r), r.Center().Y-10, e.widthTo(len(e.text)), 20)
	if e.selected {
		u.Fill(line, 2, u.Theme.Accent.Fade(0.22))
	}
	u.Text(line, string(e.text), fieldFont(e.code), u.Theme.Ink, scene.Left)
	u.Fill(scene.R(line.X+e.widthTo(e.caret), line.Y+1, 1.5, line.H-2), 0, u.Theme.Ink)
}
