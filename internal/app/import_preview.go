package app

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// currentReading returns how the points on screen were read, or nil if they are not from the last table.
func (a *App) currentReading() *reading { return a.importer.readings[a.run.Script().OwnPoints()] }

// dockPreview puts the preview beside the plot, where it hides nothing of the learning.
func (a *App) dockPreview() {
	a.importer.docked, a.importer.failed, a.panel = true, nil, "story"
}

// withPreview returns the page with the preview in place of its story, while that is open.
func (a *App) withPreview(p page) page {
	if r := a.currentReading(); a.importer.docked && r != nil && isLab(a.screenName()) {
		if failed := a.importer.failed; failed != nil && failed.table == r.table {
			r = failed
		}
		p.verdict = p.verdict && !a.cramped()
		p.story = func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				row := c.Row()
				c.ButtonsFromRight(&row, ui.Gap, a.primaryButton("import.done", func() { a.importer.docked = false }))
				title := scene.Title.Shorten(a.sourceName(r), row.W)
				c.Say(c.Text(row, title, scene.Title, c.Theme.Ink, scene.Left), scene.RoleHeading, a.sourceName(r))
				a.drawReading(c, r)
			})
		}
	}
	return p
}

// showFailedReading lets the user choose again: in the open preview if it is of the same table,
// and otherwise in a sheet.
func (a *App) showFailedReading(r *reading) {
	a.importer.failed = r
	if current := a.currentReading(); a.importer.docked && current != nil && current.table == r.table {
		a.ui.ScrollTo("story/"+a.screenName(), 0)
		return
	}
	a.showSheet(func() ui.Sheet {
		return ui.Sheet{
			ID: "import/sheet", Title: a.sourceName(r), Width: 480, Content: func(c *ui.Column) { a.drawReading(c, r) },
			Close: func() { a.sheet, a.importer.failed = nil, nil },
		}
	})
}

func (a *App) sourceName(r *reading) string {
	if r.file == "" {
		return a.t("import.pasted")
	}
	return r.file
}

// previewButton adds the way back to the preview, if there is one.
func (a *App) previewButton(c *ui.Column) {
	if a.currentReading() != nil {
		c.Button(c.Row(), a.button("import.preview", a.dockPreview))
	}
}

func (a *App) drawReading(c *ui.Column, r *reading) {
	if r.err != nil {
		c.Note(a.lang.Problem(r.err), c.Theme.Mistake, c.Theme.MistakeWash)
	} else {
		c.Note(a.summary(r.points), c.Theme.Good, c.Theme.GoodWash)
	}
	if settings := a.run.Settings(); r.err == nil && settings.Model().Perceptron && settings.Get("scale") == run.None && hasLargeValues(r.points) {
		c.Note(a.t("import.large"), c.Theme.Ink, c.Theme.AccentWash, a.button("import.scale", func() { a.set("", "scale", "standard") }))
	}
	for _, note := range r.Notes {
		c.Aside(a.lang.Problem(note))
	}
	a.drawLabelChoices(c, r)
	if r.err == nil && len(r.Features) > 1 {
		a.drawAxisChoices(c, r)
	}
	c.Heading(a.t("import.columns"))
	c.Gap = 0
	c.Rows(len(r.table.Columns), 48, func(j int, row scene.Rect) { a.drawColumn(c, row, r, j) })
}

// hasLargeValues reports whether an update would move w far more than b, judging by the first rows.
func hasLargeValues(points *dataset.Set) bool {
	const large, sampled = 20, 5000
	return slices.ContainsFunc(points.X[:min(len(points.X), sampled)], func(x float64) bool { return math.Abs(x) > large })
}

func (a *App) summary(points *dataset.Set) string {
	text := a.t("import.used", "n", locale.Count(points.Len()))
	if points.Skipped > 0 {
		text = a.t("import.used-skipped", "used", locale.Count(points.Len()), "skipped", locale.Count(points.Skipped))
	}
	var classes []string
	for class, count := range points.Counts() {
		classes = append(classes, a.t("import.class", "class", scene.Body.Shorten(points.Classes[class], 160), "count", locale.Count(count)))
	}
	return strings.TrimSpace(scene.ToneGood.Mark(text) + "\n" + strings.Join(classes, a.t("import.comma")))
}

// columnChoice offers some of the table's columns.
func (a *App) columnChoice(id string, r *reading, columns []int, chosen int, set func(column int)) ui.Choice {
	return a.namesChoice(id, r.names(columns), slices.Index(columns, chosen), func(i int) { set(columns[i]) })
}

// columnsWhere returns the table's columns that pass a test.
func (r *reading) columnsWhere(test func(j int) bool) (columns []int) {
	for j := range r.table.Columns {
		if test(j) {
			columns = append(columns, j)
		}
	}
	return columns
}

// canTrain reports whether a column could be a feature.
func (r *reading) canTrain(j int) bool {
	kind := r.table.Columns[j].Kind
	return (kind == dataset.Numbers || kind == dataset.Identifiers) && !slices.Contains(r.Labels, j)
}

func (a *App) drawLabelChoices(c *ui.Column, r *reading) {
	label := -1
	if len(r.Labels) > 0 {
		label = r.Labels[0]
	}
	filled := r.columnsWhere(func(j int) bool { return r.table.Columns[j].Kind != dataset.Empty })
	c.SelectRow(a.columnChoice("import.label", r, filled, label, func(j int) {
		a.rechoose(r, func(next *reading) {
			name := r.table.Columns[j].Name
			features := slices.DeleteFunc(slices.Clone(r.choice.Features), func(feature string) bool { return feature == name })
			next.choice = dataset.Choice{Label: name, Features: features}
		})
	}))
	if label >= 0 && r.table.Columns[label].Kind != dataset.Text {
		task := "classes"
		if r.choice.Task == dataset.Regression || r.points != nil && r.points.Regression() {
			task = "numbers"
		}
		tasks := a.choice("import.task", task, func(task string) {
			a.rechoose(r, func(next *reading) {
				next.choice.Task, next.choice.Positive = dataset.Classification, ""
				if task == "numbers" {
					next.choice.Task = dataset.Regression
				}
			})
		}, "classes", "numbers")
		c.Segments(c.Labelled(tasks.Label, tasks.Width(10)), tasks)
	}
	if r.points != nil && len(r.points.Classes) > 1 && (len(r.points.Classes) == 2 || !a.run.Settings().Model().Network) {
		c.SelectRow(a.namesChoice("import.positive", r.points.Classes, a.run.Points().Positive, func(class int) {
			a.set("", "positive", r.points.Classes[class])
		}))
	}
}

func (a *App) drawAxisChoices(c *ui.Column, r *reading) {
	plotted, usable := a.plottedColumns(r), r.columnsWhere(r.canTrain)
	for axis, id := range []string{"import.across", "import.up"} {
		c.SelectRow(a.columnChoice(id, r, usable, plotted[axis], func(j int) { a.plotColumn(r, axis, j) }))
	}
	if len(r.columnsWhere(func(j int) bool { return r.canTrain(j) && r.table.Columns[j].Kind == dataset.Numbers })) <= 2 {
		return
	}
	value := "some"
	if len(r.Features) == 2 {
		value = "two"
	} else if len(r.choice.Features) == 0 {
		value = "all"
	}
	features := a.choice("import.features", value, func(value string) {
		a.rechoose(r, func(next *reading) {
			if next.choice.Features = nil; value == "two" {
				next.choice.Features = r.names(plotted)
			}
		})
	}, "all", "two")
	c.Segments(c.Labelled(features.Label, features.Width(10)), features)
}

// plotColumn puts a column on an axis. One that is not a feature becomes one, in place of the
// axis's own if only the plotted two train.
func (a *App) plotColumn(r *reading, axis, column int) {
	plotted := a.plottedColumns(r)
	if plotted[1-axis] == column {
		plotted[1-axis] = plotted[axis]
	}
	plotted[axis] = column
	if axes, ok := (&reading{Reading: r.Reading, plotted: plotted}).axes(); ok {
		a.setAxes(axes)
		return
	}
	a.rechoose(r, func(next *reading) {
		next.plotted, next.choice.Features = plotted, r.names(plotted)
		if len(r.Features) > 2 {
			next.choice.Features = r.names(r.toggled(column))
		}
	})
}

// toggled returns the features with a column added or taken away.
func (r *reading) toggled(column int) []int {
	return r.columnsWhere(func(j int) bool { return slices.Contains(r.Features, j) != (j == column) })
}

// drawColumn shows a column's name, its kind and its first cells, with a switch if it can train.
func (a *App) drawColumn(c *ui.Column, row scene.Rect, r *reading, j int) {
	t, column, trains := c.Theme, r.table.Columns[j], slices.Contains(r.Features, j)
	c.Fill(scene.R(row.X, row.Y, row.W, 1), 0, t.Border)
	kind, ink := a.t("import.kind."+[]string{"numbers", "identifiers", "text", "empty"}[column.Kind]), t.Muted
	if slices.Contains(r.Labels, j) {
		kind, ink = a.t("import.kind.label"), t.Ink
	} else if trains {
		ink = t.Ink
	}
	end, switched := row.CutRight(48), r.canTrain(j) || trains
	var cells []string
	for i := range min(r.table.Len(), 6) {
		cell := r.table.Cells(i)[j]
		if cell = strings.TrimSpace(scene.Literal(cell[:min(len(cell), 200)])); cell == "" {
			cell = locale.Missing
		}
		cells = append(cells, cell)
	}
	first := strings.Join(cells, "  ·  ")
	c.Say(row, scene.RoleText, a.t("import.column", "name", column.Name, "kind", kind, "cells", first))
	row.CutTop(5)
	top := row.CutTop(20)
	c.Text(top.CutRight(scene.Small.Measure(kind)+ui.Gap), kind, scene.Small, ink, scene.Right)
	c.Text(top, scene.Strong.Shorten(column.Name, top.W), scene.Strong, ink, scene.Left)
	c.Text(row.CutTop(18), scene.Small.Shorten(first, row.W), scene.Small, t.Muted, scene.Left)
	if switched {
		c.Switch(end, ui.Switch{ID: columnID(j), Name: a.t("import.train-on", "name", column.Name), On: trains, Set: func(bool) {
			if features := r.toggled(j); len(features) == 0 {
				a.tell("import.last-feature")
			} else {
				a.rechoose(r, func(next *reading) { next.choice.Features = r.names(features) })
			}
		}})
	}
}

func columnID(j int) string { return "column." + strconv.Itoa(j+1) }
