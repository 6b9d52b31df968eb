package ui

import (
	"math"

	"perceptronlab/render/scene"
)

// Sheet is a modal panel.
type Sheet struct {
	ID, Title string
	Width     float64
	Close     func()
	Content   func(c *Column)
	// Actions stay in view under the content.
	Actions []Button
	// Notice, if set, stays in view between the two.
	Notice func(c *Column)
}

// Sheet draws s over the page: centred, or along the bottom of a narrow screen.
func (u *UI) Sheet(s Sheet) {
	u.Above(func() {
		const margin = 20.0
		header, footer := u.Size()+2*Gap, 0.0
		if len(s.Actions) > 0 {
			footer = u.Size() + 2*Gutter
		}
		notice := 0.0
		if s.Notice != nil {
			notice = u.heights[noticeID]
		}
		room := u.Bounds().Inset(Gap, Gap)
		box := scene.Around(room.Center(), min(s.Width, room.W), min(header+u.heights[s.ID]+notice+footer, room.H))
		if box.W == room.W {
			box.Y = room.Bottom() - box.H
		}
		u.Fill(u.Bounds(), 0, u.Theme.Shade)
		u.dialog(s.ID, s.Title, box, s.Close)

		top := box.CutTop(header).Inset(Gap, 0)
		top.CutLeft(margin - Gap)
		u.ButtonsFromRight(&top, 0, Button{ID: s.ID + ".close", Label: u.CloseLabel, Icon: IconClose, Style: Quiet, Do: s.Close})
		u.Say(u.Text(top, scene.Title.Shorten(s.Title, top.W), scene.Title, u.Theme.Ink, scene.Left), scene.RoleHeading, s.Title)
		bottom := box.CutBottom(max(footer, Gutter))
		u.Notice(&box, scene.Pt(margin, 4), s.Notice)
		height := u.Scroll(s.ID+"/content", box, scene.Pt(margin, 4), s.Content) + bottom.H - footer
		if height != u.heights[s.ID] {
			u.heights[s.ID], u.stale = height, true
		}
		bottom = bottom.Inset(margin, 0)
		u.ButtonsFromRight(&bottom, Gap, s.Actions...)
	})
}

const noticeID = "notice"

// Notice lays content out at the foot of room, and takes away the height that it needs, so that it
// covers nothing. Past half of the room it scrolls. With no content it does nothing.
func (u *UI) Notice(room *scene.Rect, margin scene.Point, content func(c *Column)) {
	if content == nil {
		return
	}
	height := math.Ceil(u.Scroll(noticeID, room.CutBottom(min(u.heights[noticeID], room.H/2)), margin, content) - 0.01)
	if height != u.heights[noticeID] {
		u.heights[noticeID] = height
		u.stale = true
	}
}

// dialog draws a raised box, and makes all that lies behind it a way to dismiss it.
func (u *UI) dialog(id, label string, box scene.Rect, dismiss func()) {
	for spread := 2.0; spread <= 8; spread += 3 {
		shadow := box.Inset(-spread, -spread)
		shadow.Y += 3
		u.Fill(shadow, Rounded+spread, u.Theme.Shade.Fade(0.07))
	}
	u.Box(box, Rounded, u.Theme.Card, u.Theme.Border, 1)
	u.On(scene.Control{ID: id, Role: scene.RoleDialog, Bounds: u.Bounds(), Label: label}, func(a Action) bool {
		if a.Kind == Key || a.Kind == Activate && !box.Contains(a.Pos) {
			dismiss()
			return true
		}
		return false
	})
}
