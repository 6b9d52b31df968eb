package figure

import (
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// addGrid adds a small table. Its first row heads the columns, and its first column names the rows.
func (s *Set) addGrid(c *ui.Column, rows [][]string) {
	const pitch = 23
	gutter, area := 0.0, c.Next(pitch*float64(len(rows)))
	for _, cells := range rows {
		gutter = max(gutter, scene.Small.Measure(cells[0])+ui.Gap)
	}
	for i, cells := range rows {
		row, font, ink := area.CutTop(pitch), scene.Body, c.Theme.Ink
		if s.Cramped() {
			font = scene.Small
		}
		if i == 0 {
			font, ink = scene.Small, c.Theme.Muted
			c.Fill(scene.R(row.X, row.Bottom()-1, row.W, 1), 0, c.Theme.Border)
		}
		c.Say(row, scene.RoleText, scene.Plain(strings.Join(cells, "; ")))
		c.Text(row.CutLeft(gutter), cells[0], scene.Small, c.Theme.Muted, scene.Left)
		for j, text := range cells[1:] {
			cell := row.Column(j, len(cells)-1, 0)
			c.Text(cell, font.Shorten(text, cell.W), font, ink, scene.Center)
		}
	}
}
