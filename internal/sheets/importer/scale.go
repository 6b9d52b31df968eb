package importer

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// addScaleNote says whether a table that needs it is standardised, and offers the other way.
func (im *Importer) addScaleNote(c *ui.Column, m lab.Moment, r *reading) {
	if !run.NeedsScaling(r.points) {
		return
	}
	text, button, other := "import.scaled", "import.raw", run.None
	if m.Settings().Get("scale") == run.None {
		text, button, other = "import.unscaled", "import.scale", "standard"
	}
	c.Note(im.T(text), c.Theme.Ink, c.Theme.AccentWash, im.scaleButton(button, other))
}

func (im *Importer) scaleButton(id, scale string) ui.Button {
	return im.Button(id, func() { im.Lab.Set("", "scale", scale) })
}

// tellUsed stands in for the preview where there is no room for one.
func (im *Importer) tellUsed(r *reading) {
	im.Tell("import.used", "n", locale.Count(r.points.Len()))
	if run.NeedsScaling(r.points) {
		notice := im.Notice()
		used := notice.Text
		notice.Text = func() string { return used() + " " + im.T("import.scaled") }
		notice.Actions = func() []ui.Button {
			raw := im.scaleButton("import.raw", run.None)
			raw.ID = "notice.raw" // the preview, with a button of its own, may open while this still shows
			return []ui.Button{raw}
		}
		im.Notify(notice)
	}
}
