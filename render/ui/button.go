package ui

import (
	"cmp"

	"perceptronlab/render/scene"
)

// Style is the look of a button.
type Style uint8

// The styles.
const (
	Outlined Style = iota
	Primary
	Quiet // no outline until it is hovered
	Round
	RoundPrimary
)

// Button is something to click. With an Icon it shows no text, and Label is only its name.
type Button struct {
	ID, Label, Hint string
	Icon            Icon
	Style           Style
	Disabled        bool
	Do              func()
}

// ButtonWidth returns the width that b needs.
func (u *UI) ButtonWidth(b Button) float64 {
	if b.Icon != NoIcon {
		return u.Size()
	}
	return max(u.Size(), b.font().Measure(b.Label)+2*Gutter)
}

// ButtonsWidth returns the width of a row of buttons, with the usual gap before each.
func (u *UI) ButtonsWidth(buttons ...Button) (width float64) {
	for _, b := range buttons {
		width += u.ButtonWidth(b) + Gap
	}
	return width
}

func (b Button) font() scene.Font {
	if b.Style == Primary {
		return scene.Strong
	}
	return scene.Body
}

// Button draws b in r.
func (u *UI) Button(r scene.Rect, b Button) {
	t := u.Theme
	fill, border, ink, radius := t.Card, t.Outline.Fade(0.55), t.Ink, Corner
	switch b.Style {
	case Primary, RoundPrimary:
		fill = t.Ink
		border = scene.Color{}
		ink = t.OnInk
	case Quiet:
		fill, border = scene.Color{}, scene.Color{}
	default:
	}
	if b.Style >= Round {
		radius = r.H / 2
	}
	if b.Disabled {
		fill = fill.Fade(0.35)
		border = border.Fade(0.5)
		ink = ink.Fade(0.4)
	} else {
		fill = u.Touched(b.ID, fill)
	}
	u.Box(r, radius, fill, border, 1)
	if b.Icon != NoIcon {
		u.Icon(r.Center(), b.Icon, ink)
		if b.Hint == "" {
			b.Hint = b.Label
		}
	} else {
		u.Text(r.Inset(4, 0), b.Label, b.font(), ink, scene.Center)
	}
	u.Clickable(scene.Control{ID: b.ID, Role: scene.RoleButton, Bounds: r, Label: b.Label, Hint: b.Hint, Disabled: b.Disabled}, b.Do)
}

// Touched returns fill as it looks under the control's hover or press.
func (u *UI) Touched(id string, fill scene.Color) scene.Color {
	amount := 0.0
	if u.pressed(id) {
		amount = 0.26
	} else if u.Hovered(id) {
		amount = 0.13
	}
	if fill.A == 0 {
		return u.Theme.Outline.Fade(amount)
	}
	return fill.Mix(u.Theme.Outline, amount)
}

// Clickable adds a control, drawn by the caller, that calls do when it is activated.
func (u *UI) Clickable(control scene.Control, do func()) {
	control.Cursor = scene.CursorPointer
	u.On(control, func(a Action) bool {
		if a.Kind == Activate {
			do()
		}
		return a.Kind == Activate
	})
}

// ButtonsFromRight lays buttons out in the right end of r, in reading order, and shrinks r.
func (u *UI) ButtonsFromRight(r *scene.Rect, gap float64, buttons ...Button) {
	row := r.CutRight(u.ButtonsWidth(buttons...) + (gap-Gap)*float64(len(buttons)))
	for _, b := range buttons {
		row.CutLeft(gap)
		u.Button(scene.Around(row.CutLeft(u.ButtonWidth(b)).Center(), u.ButtonWidth(b), u.Size()), b)
	}
}

// Switch is a setting that is on or off.
type Switch struct {
	ID, Label, Hint string
	Name            string // for a switch with no Label to show
	On              bool
	Set             func(on bool)
}

// Switch draws the label at the left of r and the switch at its right.
func (u *UI) Switch(r scene.Rect, s Switch) {
	t, label := u.Theme, r
	track := scene.Around(label.CutRight(34).Center(), 34, 20)
	label.W -= 4
	label.Y += (label.H - u.TextHeight(s.Label, scene.Body, label.W)) / 2
	u.Lines(label, s.Label, scene.Body, t.Ink, scene.Left)
	if s.On {
		u.Fill(track, 10, u.Touched(s.ID, t.Ink))
		u.Circle(scene.Pt(track.Right()-10, track.Center().Y), 7, t.OnInk, scene.Color{}, 0)
	} else {
		u.Box(track, 10, u.Touched(s.ID, t.Well), t.Outline, 1)
		u.Circle(scene.Pt(track.X+10, track.Center().Y), 6, t.Outline, scene.Color{}, 0)
	}
	u.Clickable(scene.Control{ID: s.ID, Role: scene.RoleSwitch, Bounds: r, Label: cmp.Or(s.Label, s.Name), Hint: s.Hint, Checked: s.On},
		func() { s.Set(!s.On) })
}
