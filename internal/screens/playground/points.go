package playground

import (
	"slices"
	"strconv"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// openPointsSheet lists the points, for typing their coordinates and labels.
func (g *Playground) openPointsSheet() {
	g.Lab.Pause()
	g.ShowSheet(func() ui.Sheet {
		m := g.Lab.Moment()
		return ui.Sheet{
			ID: "points/sheet", Title: g.T("title.type-points"), Width: 480, Close: g.CloseSheet, Content: func(c *ui.Column) { g.drawPointRows(c, m) },
			Actions: []ui.Button{
				g.Button("clear", func() { g.clearPoints() }),
				g.Button("add-point", func() { g.addTypedPoint(m) }),
				g.PrimaryButton("done", g.CloseSheet),
			},
		}
	})
}

func (g *Playground) addTypedPoint(m lab.Moment) {
	g.Figures.Plot.AddPoint(m, scene.Point{}, func() {
		g.UI.ScrollTo("points/sheet/content", 1e9)
		g.UI.SetFocus("point." + strconv.Itoa(m.Points().Len()) + ".0")
	})
}

// pointCells splits a row into its number, two coordinates, label and eraser.
func pointCells(c *ui.Column, row scene.Rect, n int) (cells [5]scene.Rect) {
	cells[0], cells[4] = row.CutLeft(scene.Body.Measure(strconv.Itoa(n))+ui.Gap), row.CutRight(c.Size())
	for i := range 3 {
		cells[i+1] = row.Column(i, 3, 6)
	}
	return cells
}

func (g *Playground) drawPointRows(c *ui.Column, m lab.Moment) {
	points, axes := m.Points(), figure.Axes(m)
	if points.Len() == 0 {
		c.Body(g.T("points.none"))
		return
	}
	if step := m.Step(); step > 0 {
		c.Note(g.T("points.midway", "n", locale.Count(step)), c.Theme.Ink, c.Theme.AccentWash, g.Button("points.restart", g.Lab.Restart))
	}
	c.Gap = 4
	output := min(g.Figures.Output, len(points.Labels)-1)
	names := []string{points.Features[axes[0]], "", points.Labels[output]}
	if axes[1] < points.Dim() {
		names[1] = points.Features[axes[1]]
	}
	head := pointCells(c, c.Next(20), points.Len())
	for i, name := range names {
		c.Text(head[i+1], scene.Strong.Shorten(name, head[i+1].W), scene.Strong, c.Theme.Muted, scene.Left)
	}
	c.Rows(points.Len(), c.Size(), func(point int, row scene.Rect) {
		id, cells := "point."+strconv.Itoa(point), pointCells(c, row, points.Len())
		name := func(column int) string { return g.T("points.cell", "n", point+1, "column", names[column]) }
		c.Text(cells[0], strconv.Itoa(point+1), scene.Body, c.Theme.Muted, scene.Left)
		for i, feature := range axes {
			if feature < points.Dim() {
				c.Field(cells[i+1], g.NumberField(id+"."+strconv.Itoa(i), name(i), points.Row(point)[feature], func(value float64) {
					x := slices.Clone(points.Row(point))
					x[feature] = value
					g.Lab.Edit("", run.MovePoint(point, x), func() { g.Figures.Plot.Reveal(g.Lab.Moment()) })
				}))
			}
		}
		if points.Regression() {
			c.Field(cells[3], g.NumberField(id+".label", name(2), points.Target(point)[output], func(value float64) {
				y := slices.Clone(points.Target(point))
				y[output] = value
				g.Lab.Edit("", run.RelabelPoint(point, y...))
			}))
		} else {
			c.Select(cells[3], ui.Choice{
				ID: id + ".label", Label: name(2), Value: strconv.Itoa(points.Class(point)),
				Options: g.Figures.ClassOptions(m, func(name string) string { return scene.Strong.Shorten(name, cells[3].W-56) }),
				Set: func(value string) {
					class, _ := locale.Parse(value) // one of the options
					g.Lab.Edit("", run.RelabelPoint(point, class))
				},
			})
		}
		c.Button(cells[4], ui.Button{ID: id + ".erase", Label: g.T("points.erase", "n", point+1), Icon: ui.IconClose, Style: ui.Quiet, Do: func() { g.Figures.Plot.Erase(m, point) }})
	})
}
