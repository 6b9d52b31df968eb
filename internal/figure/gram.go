package figure

import (
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// gram is the dual form's matrix of inner products.
type gram struct{ *Set }

func (f gram) Draw(c *ui.Column, m lab.Moment) {
	updated, inUse := m.Updated(), -1
	if u, made := updated.LastUpdate(); made && !updated.EditedSinceUpdate() {
		inUse = u.Update.Point
	}
	rows := gramRows(m.State, inUse, max(2, min(12, int(c.W/plot.GramCell.X)-1)))
	f.Pen().Gram(c.Next(plot.GramCell.Y*float64(len(rows)+2)), updated, rows, inUse)
	if m.Model().Linear {
		lines, broken := plot.Rebuilt(f.Lang, m.State)
		if change := plot.AlphaChange(f.Lang, m.State, inUse); change != "" && !m.Phase.UnderWay() {
			lines = slices.Insert(lines, 0, change)
		}
		f.Steady("rebuilt", c, m.Playing, func() { c.Body(strings.Join(lines, "\n")) })
		if broken {
			c.Note(f.T("gram.broken"), c.Theme.Warn, c.Theme.WarnWash)
		}
	}
	caption, score := plot.GramCaption(f.Lang, updated, inUse)
	if score != "" && m.Phase.Index > 0 { // the point has been tested
		caption += "\n" + score
	}
	c.Aside(caption)
	if n := m.Train().Len(); len(rows) < n {
		c.Aside(f.T("gram.some", "shown", len(rows), "n", locale.Count(n)))
	}
	f.noteUnits(c, m)
}

// gramRows chooses up to n training rows for the Gram matrix: all of them if they fit, and otherwise
// the one in use and those with the most α.
func gramRows(s *run.State, inUse, n int) []int {
	var rows []int
	add := func(row int) {
		if row >= 0 && row < s.Train().Len() && len(rows) < n && !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	add(inUse)
	for _, point := range largest(s.Alpha(), n) {
		row, _ := s.Row(point) // only training points have any α
		add(row)
	}
	for row := range n + 1 {
		add(row)
	}
	slices.Sort(rows)
	return rows
}
