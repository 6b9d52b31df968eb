package app

import (
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// openPointsSheet lists the points, for typing their coordinates and labels.
func (a *App) openPointsSheet() {
	a.pause()
	a.showSheet(func() ui.Sheet {
		return ui.Sheet{
			ID: "points/sheet", Title: a.t("title.type-points"), Width: 480, Close: a.closeSheet, Content: a.drawPointRows,
			Actions: []ui.Button{
				a.button("clear", func() { a.clearPoints(func() { a.plane.tool = "" }) }),
				a.button("add-point", a.addTypedPoint),
				a.primaryButton("done", a.closeSheet),
			},
		}
	})
}

func (a *App) addTypedPoint() {
	a.addPoint(scene.Point{}, a.toolTarget(), func() {
		a.ui.ScrollTo("points/sheet/content", 1e9)
		a.ui.SetFocus("point." + strconv.Itoa(a.run.Points().Len()-1) + ".0")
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

func (a *App) drawPointRows(c *ui.Column) {
	points, axes := a.run.Points(), a.axes()
	if points.Len() == 0 {
		c.Body(a.t("points.none"))
		return
	}
	if step := a.run.Step(); step > 0 {
		c.Note(a.t("points.midway", "n", locale.Count(step)), c.Theme.Ink, c.Theme.AccentWash, a.button("points.restart", a.restart))
	}
	c.Gap = 4
	output := min(a.plane.output, len(points.Labels)-1)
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
		name := func(column int) string { return a.t("points.cell", "n", point+1, "column", names[column]) }
		c.Text(cells[0], strconv.Itoa(point+1), scene.Body, c.Theme.Muted, scene.Left)
		for i, feature := range axes {
			if feature < points.Dim() {
				c.Field(cells[i+1], a.numberField(id+"."+strconv.Itoa(i), name(i), points.Row(point)[feature], func(value float64) {
					x := slices.Clone(points.Row(point))
					x[feature] = value
					a.edit("", run.MovePoint(point, x), a.revealPoints)
				}))
			}
		}
		if points.Regression() {
			c.Field(cells[3], a.numberField(id+".label", name(2), points.Target(point)[output], func(value float64) {
				y := slices.Clone(points.Target(point))
				y[output] = value
				a.edit("", run.RelabelPoint(point, y...))
			}))
		} else {
			c.Select(cells[3], ui.Choice{
				ID: id + ".label", Label: name(2), Value: strconv.Itoa(points.Class(point)),
				Options: a.classOptions(func(name string) string { return scene.Strong.Shorten(name, cells[3].W-56) }),
				Set: func(value string) {
					class, _ := locale.Parse(value) // one of the options
					a.edit("", run.RelabelPoint(point, class))
				},
			})
		}
		c.Button(cells[4], ui.Button{ID: id + ".erase", Label: a.t("points.erase", "n", point+1), Icon: ui.IconClose, Style: ui.Quiet, Do: func() { a.erase(point) }})
	})
}

// revealPoints fits the view if a typed point lies outside it.
func (a *App) revealPoints() {
	whole, view := a.axes().Fit(a.run.Points()), a.plane.view
	reach := whole.Half.Mul(0.85)
	if !view.Rect.Contains(view.At(whole.Center.Add(reach))) || !view.Rect.Contains(view.At(whole.Center.Sub(reach))) {
		a.fit()
	}
}
