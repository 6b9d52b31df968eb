package widget

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// ShowSheet opens a sheet, and clears away any message about what came before. sheet is called
// for each scene until it is closed.
func (d *Display) ShowSheet(sheet func() ui.Sheet) {
	d.Dismiss()
	d.sheet = sheet
}

// OpenSheet shows a sheet titled "title.<id>".
func (d *Display) OpenSheet(id string, width float64, content func(c *ui.Column)) {
	d.ShowSheet(func() ui.Sheet {
		return ui.Sheet{ID: id + "/sheet", Title: d.T("title." + id), Width: width, Close: d.CloseSheet, Content: content}
	})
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
