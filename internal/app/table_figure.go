package app

import (
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// updateTable is what the table of updates remembers.
type updateTable struct {
	rows     lazy[tableWindow, map[int][]string] // the cells of each step, for the steps in view
	followed int                                 // the step last scrolled to, plus one
}

type tableWindow struct {
	first, last int
	state       *run.State // while a drag changes the script under the same rows
}

type tableColumn struct {
	title string
	share float64 // of the width
	cell  func(s *run.State) string
}

func (a *App) tableColumns() []tableColumn {
	settings := a.run.Settings()
	columns := []tableColumn{
		{a.t("table.update"), 1.3 + 0.2*max(0, float64(len(locale.Count(a.lastStep()))-5)), func(s *run.State) string { return locale.Count(s.Step()) }},
		{a.t("table.point"), 1.1, func(s *run.State) string {
			if points := s.LastPointsThen(); len(points) == 1 {
				return "x" + locale.Subscript(points[0]+1)
			}
			return locale.Missing
		}},
	}
	current := func(s *run.State) sim.Plane {
		plane, _ := s.CurrentPlane()
		return plane
	}
	weights := tableColumn{"w", 3, func(s *run.State) string { return locale.Vector(current(s).W) }}
	if settings.Model().Name == run.Dual && a.run.Points().Len() <= 6 {
		weights = tableColumn{"α", 3, func(s *run.State) string { return locale.Vector(s.Alpha()) }}
	}
	if _, linear := a.run.Plane(); linear {
		columns = append(columns, weights, tableColumn{"b", 1.3, func(s *run.State) string { return locale.Digits(current(s).B, 3) }})
	} else {
		columns = append(columns, tableColumn{a.t("label.metric.loss"), 2, func(s *run.State) string { return locale.Num(s.Metrics().Train.Loss) }})
	}
	if !a.run.Points().Regression() {
		columns = append(columns, tableColumn{a.t("table.mistakes"), 1.3, func(s *run.State) string { return locale.Count(s.Metrics().Train.Mistakes) }})
	}
	return columns
}

func (a *App) drawTable(c *ui.Column) {
	columns, total := a.tableColumns(), 0.0
	for _, column := range columns {
		total += column.share
	}
	write := func(row scene.Rect, cells []string, font scene.Font, color scene.Color) {
		unit := (row.W - ui.Gap) / total
		row.CutLeft(ui.Gap / 2)
		for i, text := range cells {
			cell := row.CutLeft(unit * columns[i].share)
			c.Text(cell, font.Shorten(text, cell.W), font, color, scene.Center)
		}
	}
	titles := make([]string, len(columns))
	for i, column := range columns {
		titles[i] = column.title
	}
	head := c.Next(20)
	write(head, titles, scene.Small, c.Theme.Muted)
	c.Y -= c.Gap - 3
	c.Fill(scene.R(head.X, head.Bottom()+1, head.W, 1), 0, c.Theme.Border)

	area, height := c.Rest(170), 26.0
	if c.Finger {
		height = c.Size()
	}
	c.Scroll("table", area, scene.Point{}, func(c *ui.Column) {
		c.Gap = 0
		step := a.run.Step()
		if a.table.followed != step+1 {
			a.table.followed = step + 1
			c.Reveal(scene.R(c.X, c.Y+float64(step)*height, c.W, height))
		}
		const block = 16 // rows are worked out in blocks, so that scrolling reuses them
		first := max(0, int((area.Y-c.Y)/height)-2) / block * block
		window := tableWindow{first: first, last: min(a.lastStep(), first+int(area.H/height)+block+4)}
		if a.session.gesture != "" {
			window.state = a.run.State
		}
		rows, _ := a.table.rows.get(a, window, func(pace sim.Pace) (map[int][]string, error) { return a.tableRows(columns, window, pace) })
		c.Rows(a.lastStep()+1, height, func(i int, row scene.Rect) {
			id, wash, ink := "row."+strconv.Itoa(i), scene.Color{}, c.Theme.Ink
			if i == step {
				wash, ink = c.Theme.AccentWash, c.Theme.Accent
			}
			cells := rows[i]
			if len(cells) != len(columns) {
				cells = []string{locale.Count(i)}
			}
			c.Fill(row, 6, c.Touched(id, wash))
			write(row, cells, scene.Font{Size: scene.Small.Size, Bold: i == step}, ink)
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: row, Label: spokenRow(titles, cells), Checked: i == step}, func() { a.seek(i) })
		})
	})
}

func (a *App) tableRows(columns []tableColumn, window tableWindow, pace sim.Pace) (map[int][]string, error) {
	rows := map[int][]string{}
	return rows, a.run.Walk(window.first, window.last, pace, func(s *run.State) {
		for _, column := range columns {
			rows[s.Step()] = append(rows[s.Step()], column.cell(s))
		}
	})
}
