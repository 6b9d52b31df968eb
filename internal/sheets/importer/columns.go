package importer

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// columnChoice offers some of the table's columns.
func (im *Importer) columnChoice(id string, r *reading, columns []int, chosen int, set func(column int)) ui.Choice {
	return im.NamesChoice(id, r.names(columns), slices.Index(columns, chosen), func(i int) { set(columns[i]) })
}

// columnsWhere returns the table's columns that pass a test.
func (r *reading) columnsWhere(test func(j int) bool) (columns []int) {
	for j := range r.table().Columns {
		if test(j) {
			columns = append(columns, j)
		}
	}
	return columns
}

// canTrain reports whether a column could be a feature.
func (r *reading) canTrain(j int) bool {
	c := &r.table().Columns[j]
	return (c.Kind == dataset.Numbers || c.Kind == dataset.Identifiers || c.FewWords()) && !slices.Contains(r.Labels, j)
}

// drawFormatChoices offers what makes another table of the same file.
func (im *Importer) drawFormatChoices(c *ui.Column, r *reading) {
	if sheets := r.table().Sheets; len(sheets) > 1 {
		c.SelectRow(im.NamesChoice("import.sheet", sheets, slices.Index(sheets, r.table().Sheet), func(i int) {
			im.reopen(r, dataset.Format{Sheet: sheets[i]})
		}))
	}
	if r.table().Declared() {
		return
	}
	value := "no"
	if r.table().Header {
		value = "yes"
	}
	header := im.Choice("import.header", value, func(value string) {
		format := r.format
		format.Header = value
		im.reopen(r, format)
	}, "yes", "no")
	c.Segments(c.Labelled(header.Label, header.Width(10)), header)
}

// drawRowsChoice offers to read a table that looks like pictures as those, or as plain numbers.
func (im *Importer) drawRowsChoice(c *ui.Column, r *reading) {
	value := "yes"
	if r.table() != nil {
		value = "no"
	}
	if r.data == nil || r.table() != nil && r.table().Picture.Pixels() == 0 {
		return
	}
	rows := im.Choice("import.pixels", value, func(value string) {
		format := r.format
		format.Pixels = value
		im.reopen(r, format)
	}, "yes", "no")
	c.Segments(c.Labelled(rows.Label, rows.Width(10)), rows)
}

// drawClassesField offers to keep only some classes, where there are more than two. Pictures have
// a screen that offers it, once they are within the limit.
func (im *Importer) drawClassesField(c *ui.Column, r *reading) {
	many := r.points != nil && !r.points.IsPictures() && len(r.points.Classes) > 2 || dataset.TooManyClasses(r.err)
	if !many && r.choice.Classes == nil {
		return
	}
	field := ui.Field{ID: "import.classes", Text: strings.Join(r.choice.Classes, ","), Placeholder: im.T("import.all-classes")}
	field.Label, field.Hint = im.Words(field.ID)
	field.Set = func(text string) {
		kept, _ := run.NewSettings("classes", text) // takes any words
		im.rechoose(r, func(next *reading) {
			next.choice.Classes = kept.List("classes")
			next.choice.Positive = ""
		})
	}
	c.Field(c.Labelled(field.Label, 140), field)
}

func (im *Importer) drawLabelChoices(c *ui.Column, m lab.Moment, r *reading) {
	label := -1
	if len(r.Labels) > 0 {
		label = r.Labels[0]
	}
	filled := r.columnsWhere(func(j int) bool { return r.table().Columns[j].Kind != dataset.Empty })
	c.SelectRow(im.columnChoice("import.label", r, filled, label, func(j int) {
		im.rechoose(r, func(next *reading) {
			name := r.table().Columns[j].Name
			features := slices.DeleteFunc(slices.Clone(r.choice.Features), func(feature string) bool { return feature == name })
			next.choice = dataset.Choice{Label: name, Features: features}
		})
	}))
	if label >= 0 && r.table().Columns[label].Kind != dataset.Text {
		task := "classes"
		if r.choice.Task == dataset.Regression || r.points != nil && r.points.Regression() {
			task = "numbers"
		}
		tasks := im.Choice("import.task", task, func(task string) {
			im.rechoose(r, func(next *reading) {
				next.choice.Task, next.choice.Positive = dataset.Classification, ""
				next.choice.Classes = nil
				if task == "numbers" {
					next.choice.Task = dataset.Regression
				}
			})
		}, "classes", "numbers")
		c.Segments(c.Labelled(tasks.Label, tasks.Width(10)), tasks)
	}
	if r.points != nil && len(r.points.Classes) > 1 && (len(r.points.Classes) == 2 || !m.Model().EachClass()) {
		c.SelectRow(im.NamesChoice("import.positive", m.Points().Classes, m.Points().Positive, func(class int) {
			im.Lab.Set("", "positive", m.Points().Classes[class])
		}))
	}
}

func (im *Importer) drawAxisChoices(c *ui.Column, r *reading) {
	plotted, usable := im.plottedColumns(r), r.columnsWhere(r.canTrain)
	for axis, id := range []string{"import.across", "import.up"} {
		choice := im.columnChoice(id, r, usable, plotted[axis], func(j int) { im.plotColumn(r, axis, j) })
		c.SelectRow(im.Figures.OrBestView(im.Lab.Moment(), choice))
	}
	if len(r.Features) == 2 && len(r.choice.Features) == 0 || len(usable) <= 2 {
		return
	}
	value := "some"
	if len(r.Features) == 2 {
		value = "two"
	} else if len(r.choice.Features) == 0 {
		value = "all"
	}
	features := im.Choice("import.features", value, func(value string) {
		im.rechoose(r, func(next *reading) {
			next.choice.Features = nil
			if value == "two" {
				next.choice.Features = r.names(plotted)
			}
		})
	}, "all", "two")
	c.Segments(c.Labelled(features.Label, features.Width(10)), features)
}

// plotColumn puts a column on an axis. One that is not a feature becomes one, in place of the
// axis's own if only the plotted two train.
func (im *Importer) plotColumn(r *reading, axis, column int) {
	plotted := im.plottedColumns(r)
	if plotted[1-axis] == column {
		plotted[1-axis] = plotted[axis]
	}
	plotted[axis] = column
	if axes, ok := (&reading{Reading: r.Reading, plotted: plotted}).axes(); ok {
		im.SetAxes(axes)
		return
	}
	im.rechoose(r, func(next *reading) {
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
func (im *Importer) drawColumn(c *ui.Column, row scene.Rect, r *reading, j int) {
	t, column, trains := c.Theme, &r.table().Columns[j], slices.Contains(r.Features, j)
	c.Fill(scene.R(row.X, row.Y, row.W, 1), 0, t.Border)
	kind, ink := im.T("import.kind."+[]string{"numbers", "identifiers", "text", "empty", "split"}[column.Kind]), t.Muted
	if column.FewWords() {
		kind = im.T("import.kind.words")
	}
	if slices.Contains(r.Labels, j) {
		kind, ink = im.T("import.kind.label"), t.Ink
	} else if trains {
		ink = t.Ink
	}
	end, switched := row.CutRight(48), r.canTrain(j) || trains
	var cells []string
	for i := range min(r.table().Len(), 6) {
		cell := r.table().Cells(i)[j]
		cell = strings.TrimSpace(scene.Literal(cell[:min(len(cell), 200)]))
		if cell == "" {
			cell = locale.Missing
		}
		cells = append(cells, cell)
	}
	first := strings.Join(cells, "  ·  ")
	c.Say(row, scene.RoleText, im.T("import.column", "name", column.Name, "kind", kind, "cells", first))
	row.CutTop(5)
	top := row.CutTop(20)
	c.Text(top.CutRight(scene.Small.Measure(kind)+ui.Gap), kind, scene.Small, ink, scene.Right)
	c.Text(top, scene.Strong.Shorten(column.Name, top.W), scene.Strong, ink, scene.Left)
	c.Text(row.CutTop(18), scene.Small.Shorten(first, row.W), scene.Small, t.Muted, scene.Left)
	if switched {
		c.Switch(end, ui.Switch{ID: columnID(j), Name: im.T("import.train-on", "name", column.Name), On: trains, Set: func(bool) {
			if features := r.toggled(j); len(features) == 0 {
				im.Tell("import.last-feature")
			} else {
				im.rechoose(r, func(next *reading) { next.choice.Features = r.names(features) })
			}
		}})
	}
}

func columnID(j int) string { return "column." + strconv.Itoa(j+1) }
