package widget

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// ShowSheet opens a sheet of the screen on show, and clears away any message about what came
// before. sheet is called for each scene until it is closed.
func (d *Display) ShowSheet(sheet func() ui.Sheet) {
	d.Dismiss()
	d.sheet = sheet
	d.sheetStays = false
}

// ShowAppSheet is ShowSheet for one that serves any screen, and so stays when that changes.
func (d *Display) ShowAppSheet(sheet func() ui.Sheet) {
	d.ShowSheet(sheet)
	d.sheetStays = true
}

// OpenSheet is ShowSheet for a PlainSheet.
func (d *Display) OpenSheet(id string, width float64, content func(c *ui.Column)) {
	d.ShowSheet(d.PlainSheet(id, width, content))
}

// PlainSheet returns a sheet titled "title.<id>", with no buttons under it.
func (d *Display) PlainSheet(id string, width float64, content func(c *ui.Column)) func() ui.Sheet {
	return func() ui.Sheet {
		return ui.Sheet{ID: id + "/sheet", Title: d.T("title." + id), Width: width, Close: d.CloseSheet, Content: content}
	}
}

// FollowScreen closes a screen's sheet once another screen is on show. One can be opened at the
// last moment, since a screen stays in use while the next is on its way.
func (d *Display) FollowScreen(name string) {
	if name != d.screen {
		d.CloseScreenSheet()
	}
	d.screen = name
}

// CloseScreenSheet closes the sheet, unless it serves any screen.
func (d *Display) CloseScreenSheet() {
	if !d.sheetStays {
		d.CloseSheet()
	}
}

// CloseSheet closes the sheet, if one is open.
func (d *Display) CloseSheet() { d.sheet = nil }

// DrawSheet draws the sheet, if one is open, with any message.
func (k *Kit) DrawSheet() {
	if k.sheet != nil {
		sheet := k.sheet()
		sheet.Notice = k.noticeContent()
		k.UI.Sheet(sheet)
	}
}

// Confirm asks the question under the message id. keep and goAhead are the IDs of its two buttons.
func (k *Kit) Confirm(id, keep, goAhead string, do func()) {
	k.OpenSheet(id, 420, func(c *ui.Column) {
		c.Body(k.T(id))
		c.Buttons(k.Button(keep, k.CloseSheet), k.PrimaryButton(goAhead, func() {
			k.CloseSheet()
			do()
		}))
	})
}

// SheetTabs adds the tabs at the top of a sheet.
func SheetTabs(c *ui.Column, tabs ui.Choice) {
	row := c.Row()
	c.Fill(scene.R(row.X, row.Bottom()-1, row.W, 1), 0, c.Theme.Border)
	c.Tabs(row.CutLeft(min(row.W, tabs.Width(14))), tabs)
	c.Y += c.Gap / 2
}
