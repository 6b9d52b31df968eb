// Package recent is the sheet of recent runs: those with some of the user's work that were replaced or closed.
package recent

import (
	"strconv"
	"strings"

	"perceptronlab/internal/runstore"
	"perceptronlab/internal/screens"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const thumbnailSize = 64

type sheet struct{ *screens.Env }

// Open shows the sheet.
func Open(e *screens.Env) { e.ShowAppSheet(e.PlainSheet("recent", 520, sheet{e}.draw)) }

func (s sheet) draw(c *ui.Column) {
	runs := s.Lab.Recent()
	if len(runs) == 0 {
		c.Body(s.T("recent.none"))
	}
	for i, r := range runs {
		s.addRow(c, "recent."+strconv.Itoa(i+1), r)
	}
	c.Aside(s.T("recent.about"))
}

func (s sheet) addRow(c *ui.Column, id string, r runstore.Recent) {
	t, width := c.Theme, c.W-thumbnailSize-3*ui.Gap-ui.Gap/2
	name, details, when := s.name(r), s.details(r), s.Ago(r.At)
	if r.Edits > 0 {
		when += " · " + s.T("recent.edits", "n", locale.Count(r.Edits))
	}
	height := c.TextHeight("x", scene.Strong, width) + c.TextHeight(details, scene.Small, width) + c.TextHeight(when, scene.Small, width)
	row := c.Next(max(thumbnailSize, height) + 2*ui.Gap)
	c.Box(row, ui.Rounded, c.Touched(id, t.Card), t.Border, 1)
	c.Clickable(scene.Control{ID: id, Role: scene.RoleButton, Bounds: row, Label: name, Value: details + "\n" + when}, func() { s.Lab.Reopen(r) })

	row = row.Inset(ui.Gap, ui.Gap)
	picture := scene.Around(row.CutLeft(thumbnailSize).Center(), thumbnailSize, thumbnailSize)
	c.Fill(picture, 6, t.Page)
	if len(r.Sketch.Points) > 0 {
		s.Pen().Thumbnail(picture.Inset(3, 3), plot.NewThumbnail(r.Sketch.Set()))
	}
	row.CutLeft(row.W - width)
	row.Y += (row.H - height) / 2
	row.Y += c.Lines(row, scene.Strong.Shorten(name, width), scene.Strong, t.Ink, scene.Left)
	row.Y += c.Lines(row, details, scene.Small, t.Muted, scene.Left)
	c.Lines(row, when, scene.Small, t.Muted, scene.Left)
}

// name says what the run's points are.
func (s sheet) name(r runstore.Recent) string {
	switch {
	case len(r.Columns) > 0:
		features := strings.Join(r.Columns[1:], s.T("recent.comma"))
		return s.T("recent.table", "label", scene.Literal(r.Columns[0]), "features", scene.Literal(features))
	case s.Lang.Has("label.data." + r.Data):
		return s.T("label.data." + r.Data)
	}
	return s.T("recent.drawn")
}

func (s sheet) details(r runstore.Recent) string {
	var parts []string
	if r.Layers != nil {
		var sizes []string
		for _, units := range r.Layers {
			sizes = append(sizes, strconv.Itoa(units))
		}
		parts = append(parts, s.T("recent.network", "layers", strings.Join(sizes, "–")))
	} else if s.Lang.Has("label.model." + r.Model) {
		parts = append(parts, s.T("label.model."+r.Model))
	}
	parts = append(parts, s.T("recent.points", "n", locale.Count(r.Points)))
	return strings.Join(parts, " · ")
}
