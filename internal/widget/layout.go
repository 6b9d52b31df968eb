package widget

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// Layout is how a display of some size arranges a page.
type Layout uint8

// The layouts.
const (
	Wide    Layout = iota // set-up, stage and story side by side
	Split                 // the stage beside one panel
	Short                 // a phone on its side: header and transport move into the panel's column
	Stacked               // the stage over one panel
)

// SetupWidth is the width of the set-up's column in the Wide layout.
const SetupWidth = 264.0

// Layout returns the layout for the scene being built.
func (d *Display) Layout() Layout {
	switch w, h := d.UI.Width, d.UI.Height; {
	case w >= 1200 && h >= 560:
		return Wide
	case w < 600 || w < h*1.05:
		return Stacked
	case h < 500:
		return Short
	}
	return Split
}

// The least size that is Roomy.
const (
	RoomyWidth  = 1380
	RoomyHeight = 780
)

// Roomy reports whether the stage has room for the whole set-up and a third figure.
func (d *Display) Roomy() bool { return d.UI.Width >= RoomyWidth && d.UI.Height >= RoomyHeight }

// Cramped reports whether the display is a phone's, or as small.
func (d *Display) Cramped() bool { return d.UI.Width < 600 || d.UI.Height < 500 }

// Margin returns the room to leave around a page's cards.
func (d *Display) Margin() scene.Point {
	if d.Cramped() {
		return scene.Pt(ui.Gap, ui.Gap)
	}
	return scene.Pt(ui.Gutter, ui.Gutter)
}

// Steady lays out content that changes at every update, and keeps it from shrinking while the run
// plays, so that what lies below does not jump about.
func (k *Kit) Steady(id string, c *ui.Column, playing bool, content func()) {
	top := c.Y
	content()
	if playing {
		c.Y = max(c.Y, top+k.heights[k.ID(id)])
	}
	k.heights[k.ID(id)] = c.Y - top
}
