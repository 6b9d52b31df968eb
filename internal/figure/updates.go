package figure

import (
	"maps"
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// updates is the table with a row for each update.
type updates struct {
	*Set
	followed int // the step last scrolled to, plus one

	// The cells of the steps near the view, for this script.
	script  run.Script
	edition int
	rows    map[int][]string
	missing work.Lazy[[3]int, bool]
}

const rowHeight = 26.0

func tableHeight(m lab.Moment) float64 { return 56 + rowHeight*float64(m.LastStep()+1) }

type column struct {
	title string
	share float64 // of the width
	cell  func(s *run.State) string
}

// columns returns a row's parts. Its counts are those of its own w; the answer's, where that is
// another line, have a column to themselves.
func (f *updates) columns(m lab.Moment) []column {
	current := func(s *run.State) sim.Plane {
		plane, _ := s.CurrentPlane()
		return plane
	}
	columns := []column{
		{f.T("table.update"), 1.3 + 0.2*max(0, float64(len(locale.Count(m.LastStep()))-5)), func(s *run.State) string { return locale.Count(s.Step()) }},
		{f.T("table.point"), 1.1, pointCell},
	}
	weights := column{"w", 3, func(s *run.State) string { return locale.Vector(current(s).W) }}
	if m.Model().DualForm && m.Points().Len() <= 6 && !changesPointsLater(m.Script()) {
		weights = column{"α", 3, func(s *run.State) string { return locale.Vector(s.Alpha()) }}
	}
	if Notation(m).Binary {
		columns = append(columns, column{"t − y", 1.1, errorCell})
	}
	if m.Points().IsPictures() { // whose first and last pixels are blank
		weights = column{"‖w‖", 1.6, func(s *run.State) string { return locale.Num(current(s).Norm()) }}
	}
	switch {
	case Notation(m).NoBias:
		columns = append(columns, weights)
	case m.Model().Multiclass:
		columns = append(columns,
			column{f.T("table.class"), 1.6, classCell(func(u run.ClassUpdate) int { return u.Right.Class })},
			column{f.T("table.predicted"), 1.6, classCell(func(u run.ClassUpdate) int { return u.Wrong.Class })})
	case m.Model().Linear:
		columns = append(columns, weights, column{"b", 1.3, func(s *run.State) string { return locale.Digits(current(s).B, 3) }})
	default:
		columns = append(columns, column{f.T("label.metric.loss"), 2, func(s *run.State) string { return fitLossText(s.Metrics().Train) }})
	}
	if !m.Points().Regression() {
		columns = append(columns, column{f.T("table.mistakes"), 1.3, func(s *run.State) string { return mistakesText(s.CurrentFit()) }})
	}
	if m.Model().KeepsAnswer {
		columns = append(columns, column{f.T("table.answer"), 1.4, func(s *run.State) string { return mistakesText(s.Metrics().Train) }})
	}
	return columns
}

// changesPointsLater reports whether the rows are not all about the same points.
func changesPointsLater(script run.Script) bool {
	return slices.ContainsFunc(script.Edits(), func(e run.Edit) bool { return e.Step > 0 && (e.Kind == run.Adds || e.Kind == run.Erases) })
}

func pointCell(s *run.State) string {
	if points := s.LastPointsThen(); len(points) == 1 {
		return locale.PointName(points[0])
	}
	return locale.Missing
}

func errorCell(s *run.State) string {
	if e, made := s.LastError(); made {
		return locale.Digits(e, 2)
	}
	return locale.Missing
}

func classCell(class func(run.ClassUpdate) int) func(*run.State) string {
	return func(s *run.State) string {
		if u, made := s.LastClassUpdate(); made {
			return s.Points().Classes[class(u)]
		}
		return locale.Missing
	}
}

func (f *updates) Draw(c *ui.Column, m lab.Moment) {
	columns, total := f.columns(m), 0.0
	titles := make([]string, len(columns))
	for i, column := range columns {
		titles[i] = column.title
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
	head := c.Next(20)
	write(head, titles, scene.Small, c.Theme.Muted)
	c.Y -= c.Gap - 3
	c.Fill(scene.R(head.X, head.Bottom()+1, head.W, 1), 0, c.Theme.Border)

	about, below := "", 0.0
	if m.Model().KeepsAnswer {
		about = f.T("table.answer.about")
		below = c.TextHeight(about, scene.Small, c.W) + c.Gap
	}
	area, height := widget.RestAbove(c, below, 170), rowHeight
	if c.Finger {
		height = c.Size()
	}
	c.Scroll(f.ID("table"), area, scene.Point{}, func(c *ui.Column) {
		c.Gap = 0
		step := m.Step()
		if f.followed != step+1 {
			f.followed = step + 1
			c.Reveal(scene.R(c.X, c.Y+float64(step)*height, c.W, height))
		}
		first := max(0, int((area.Y-c.Y)/height)-2)
		f.fillRows(m, columns, first, min(m.LastStep(), first+int(area.H/height)+5))
		c.Rows(m.LastStep()+1, height, func(i int, row scene.Rect) {
			id, wash, ink := f.ID("row."+strconv.Itoa(i)), scene.Color{}, c.Theme.Ink
			if i == step {
				wash, ink = c.Theme.AccentWash, c.Theme.Accent
			}
			cells := f.rows[i]
			if len(cells) != len(columns) {
				cells = []string{locale.Count(i)}
			}
			c.Fill(row, 6, c.Touched(id, wash))
			write(row, cells, scene.Font{Size: scene.Small.Size, Bold: i == step}, ink)
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: row, Label: widget.SpokenRow(titles, cells), Checked: i == step},
				func() { m.Do.Seek(i) })
		})
	})
	if about != "" {
		c.Aside(about)
	}
}

// fillRows works out the rows from one step to another that it does not have yet.
func (f *updates) fillRows(m lab.Moment, columns []column, first, last int) {
	const kept = 200 // on either side, so that scrolling back is free
	if f.rows == nil || !f.script.Equal(m.Script()) {
		f.script = m.Script()
		f.rows = map[int][]string{}
		f.edition++
	}
	maps.DeleteFunc(f.rows, func(step int, _ []string) bool { return step < first-kept || step > last+kept })
	rows := f.rows
	f.missing.Get(f.Work, [3]int{f.edition, first, last}, func(pace sim.Pace) (bool, error) {
		for rows[first] != nil {
			first++
		}
		for rows[last] != nil {
			last--
		}
		if first > last {
			return true, nil
		}
		return true, m.Walk(first, last, pace, func(s *run.State) {
			cells := make([]string, len(columns))
			for i, column := range columns {
				cells[i] = column.cell(s)
			}
			rows[s.Step()] = cells
		})
	})
}
