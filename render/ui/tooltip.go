package ui

import (
	"time"

	"perceptronlab/render/scene"
)

const tooltipDelay = 600 * time.Millisecond

type tooltip struct {
	id     string
	waited time.Duration
}

func (t tooltip) waiting() bool { return t.id != "" && t.waited < tooltipDelay }
func (t tooltip) shown() bool   { return t.id != "" && t.waited >= tooltipDelay }

func (u *UI) tickTooltip(elapsed time.Duration) {
	if u.tip.waiting() {
		u.tip.waited += min(elapsed, 100*time.Millisecond) // the clock jumps after a pause
		u.stale = u.stale || u.tip.shown()
	}
}

func (u *UI) drawTooltip() {
	if control := u.Control(u.tip.id); u.tip.shown() && control != nil && control.Hint != "" {
		u.Callout(control.Visible(), control.Hint)
	}
}

// Callout draws text in a dark box that points out anchor without covering it.
func (u *UI) Callout(anchor scene.Rect, text string) {
	width := scene.Small.WrappedWidth(text, min(300, u.Width-4*Gutter))
	box := u.beside(anchor, width+2*Gutter, u.TextHeight(text, scene.Small, width)+2*Gap)
	u.Fill(box, Corner, u.Theme.Ink)
	u.Lines(box.Inset(Gutter, Gap), text, scene.Small, u.Theme.OnInk, scene.Left)
}

// beside places a w × h box under anchor, or above it if there is more room there, on screen.
func (u *UI) beside(anchor scene.Rect, w, h float64) scene.Rect {
	const space = 6
	w, h = min(w, u.Width-2*Gap), min(h, u.Height-2*Gap)
	y := anchor.Bottom() + space
	if y+h > u.Height-Gap && anchor.Y > u.Height-anchor.Bottom() {
		y = anchor.Y - space - h
	}
	x := anchor.Center().X - w/2
	return scene.R(max(Gap, min(x, u.Width-Gap-w)), max(Gap, min(y, u.Height-Gap-h)), w, h)
}
