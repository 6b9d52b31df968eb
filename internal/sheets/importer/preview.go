package importer

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

// currentReading returns how the points on screen were read, or nil if they are not from the last table.
func (im *Importer) currentReading(m lab.Moment) *reading { return im.readings[m.Script().OwnPoints()] }

// dockPreview puts the preview beside the plot, where it hides nothing of the learning.
func (im *Importer) dockPreview() {
	im.docked = true
	im.failed = nil
	im.ShowsSetup = false
}

// WithPreview returns the page with the preview in place of its story, while that is open.
func (im *Importer) WithPreview(m lab.Moment, p screens.Page) screens.Page {
	if r := im.currentReading(m); im.docked && r != nil && lab.IsFree(m.Screen()) {
		if failed := im.failed; failed != nil && failed.contents == r.contents {
			r = failed
		}
		p.Story = func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				row := c.Row()
				c.ButtonsFromRight(&row, ui.Gap, im.PrimaryButton("import.done", func() { im.docked = false }))
				title := scene.Title.Shorten(im.sourceName(r.source), row.W)
				c.Say(c.Text(row, title, scene.Title, c.Theme.Ink, scene.Left), scene.RoleHeading, im.sourceName(r.source))
				im.drawReading(c, m, r)
			})
		}
	}
	return p
}

// showFailedReading lets the user choose again: in the open preview if it is of the same table,
// and otherwise in a sheet.
func (im *Importer) showFailedReading(r *reading) {
	im.failed = r
	if current := im.currentReading(im.Lab.Moment()); im.docked && current != nil && current.contents == r.contents {
		im.CloseSheet()
		im.UI.ScrollTo("story/"+im.Lab.ScreenName(), 0)
		return
	}
	im.ShowAppSheet(func() ui.Sheet {
		return ui.Sheet{
			ID: "import/sheet", Title: im.sourceName(r.source), Width: 480, Content: func(c *ui.Column) { im.drawReading(c, im.Lab.Moment(), r) },
			Close: func() {
				im.CloseSheet()
				im.failed = nil
			},
		}
	})
}

func (im *Importer) sourceName(s source) string {
	if s.file == "" {
		return im.T("import.pasted")
	}
	return s.file
}

// AddPreviewButton adds the way back to the preview, if there is one.
func (im *Importer) AddPreviewButton(c *ui.Column, m lab.Moment) {
	if im.currentReading(m) != nil {
		c.Button(c.Row(), im.Button("import.preview", func() {
			im.Dismiss() // a message may have stood in for the preview
			im.dockPreview()
		}))
	}
}

func (im *Importer) drawReading(c *ui.Column, m lab.Moment, r *reading) {
	if r.err != nil {
		c.Note(im.Lang.Problem(r.err), c.Theme.Mistake, c.Theme.MistakeWash)
	} else {
		c.Note(im.summary(r.points), c.Theme.Good, c.Theme.GoodWash)
	}
	im.drawTestFile(c, r)
	if r.err == nil {
		im.addScaleNote(c, m, r)
	}
	for _, note := range r.Notes {
		c.Aside(im.Lang.Problem(note))
	}
	im.drawRowsChoice(c, r)
	if r.table() == nil {
		im.drawClassesField(c, r)
		im.offerTestFile(c, r)
		return
	}
	im.drawLabelChoices(c, m, r)
	im.drawClassesField(c, r)
	if r.err == nil && len(r.Features) > 1 {
		im.drawAxisChoices(c, r)
	}
	im.drawFormatChoices(c, r)
	im.offerTestFile(c, r)
	c.Heading(im.T("import.columns"))
	c.Gap = 0
	c.Rows(len(r.table().Columns), 48, func(j int, row scene.Rect) { im.drawColumn(c, row, r, j) })
}

func (im *Importer) summary(points *dataset.Set) string {
	if points.IsPictures() {
		used := im.T("import.pictures", "n", locale.Count(points.Len()), "shape", points.Picture)
		classes := scene.Body.Shorten(strings.Join(points.Classes, im.T("import.comma")), 900)
		return scene.ToneGood.Mark(used) + "\n" + im.T("import.picture-classes", "classes", classes)
	}
	text := im.T("import.used", "n", locale.Count(points.Len()))
	if points.Skipped > 0 {
		text = im.T("import.used-skipped", "used", locale.Count(points.Len()), "skipped", locale.Count(points.Skipped))
	}
	var classes []string
	for class, count := range points.Counts() {
		classes = append(classes, im.T("import.class", "class", scene.Body.Shorten(points.Classes[class], 160), "count", locale.Count(count)))
	}
	return strings.TrimSpace(scene.ToneGood.Mark(text) + "\n" + strings.Join(classes, im.T("import.comma")))
}
