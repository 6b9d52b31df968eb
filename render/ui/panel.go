package ui

import "perceptronlab/render/scene"

// Panel draws an empty card in r.
func (u *UI) Panel(r scene.Rect) { u.Box(r, Rounded, u.Theme.Card, u.Theme.Border, 1) }

// Tile draws the box behind a picture that can be chosen. id is the control that the caller adds.
func (u *UI) Tile(r scene.Rect, id string, fill scene.Color, chosen bool) {
	border, width := u.Theme.Border, 1.0
	if chosen {
		border, width = u.Theme.Ink, 2
	}
	u.Box(r, Corner, u.Touched(id, fill), border, width)
}

// Bar draws a bar that is filled by a share from 0 to 1.
func (u *UI) Bar(r scene.Rect, share float64, color scene.Color) {
	u.Fill(r, r.H/2, u.Theme.Well)
	r.W *= max(0, min(1, share))
	u.Fill(r, r.H/2, color)
}
