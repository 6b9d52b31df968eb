package app

import (
	"bytes"
	"errors"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// importer holds the last table that was opened.
type importer struct {
	// readings are the ways in which it has been used, by the points that each made, so that the
	// preview follows undo.
	readings map[*dataset.Set]*reading
	failed   *reading // the last attempt, if it made no points
	docked   bool     // the preview stands in for the story
}

// reading is one way to use a table, and what came of it.
type reading struct {
	file   string // "" for pasted cells
	table  *dataset.Table
	choice dataset.Choice
	// plotted are the columns for the two axes, where they are among the features.
	plotted []int

	dataset.Reading
	points *dataset.Set
	err    error
}

// openTable reads a table and, if the guesses at its columns make points, starts learning them.
func (a *App) openTable(name string, data []byte, encoding string) {
	r := &reading{file: name}
	a.do(task{
		label: "work.reading",
		work: func(pace sim.Pace) (err error) {
			r.table, err = dataset.Read(bytes.NewReader(data), encoding, pace)
			return err
		},
		done: func(err error) {
			if a.complain(inFile(name, err)); err == nil {
				a.useReading(r)
			} else if dataset.WrongEncoding(err) {
				a.offerEncodings(name, data, encoding)
			}
		},
	})
}

func (a *App) offerEncodings(name string, data []byte, tried string) {
	a.notice.actions = func() (buttons []ui.Button) {
		for _, encoding := range dataset.Encodings[1:] {
			if encoding != tried {
				buttons = append(buttons, a.button("encoding."+encoding, func() { a.openTable(name, data, encoding) }))
			}
		}
		return buttons
	}
}

// useReading makes the points that r's choice asks for and trains on them. If it makes none, the
// preview says why and the run stays as it is.
func (a *App) useReading(r *reading) {
	a.do(task{
		label: "work.reading",
		work: func(pace sim.Pace) error {
			r.points, r.Reading, r.err = r.table.Select(r.choice, pace)
			return r.err
		},
		done: func(err error) {
			switch {
			case err == nil:
				a.inLab(func() { a.trainOn(r) })
			case !errors.Is(err, sim.ErrStopped):
				a.showFailedReading(r)
			}
		},
	})
}

func (a *App) trainOn(r *reading) {
	a.change("", func(m moment) (moment, error) {
		// A network that the user has built stays, as it does for a built-in set.
		settings, script := m.script.Settings(), m.script.WithPoints(r.points)
		otherTask := r.points.Regression() != a.run.Points().Regression()
		if otherTask || settings.Model().Network && m.script.Suggested().Settings().Equal(settings) {
			script = script.Suggested()
		} else if settings.Model().Network && !a.importer.holds(r.table) { // these were chosen for other columns
			script = run.NewScript(script.Settings().Without("inputs", "scale"), r.points)
		}
		return moment{script, 0, m.screen}.onItsScreen(), nil
	}, func() {
		im := &a.importer
		if !im.holds(r.table) {
			im.readings = map[*dataset.Set]*reading{}
		}
		im.readings[r.points], im.failed = r, nil
		axes, chosen := r.axes()
		if !chosen {
			axes = spreadAxes(r.points)
		}
		if a.setView("axes", ""); axes != [2]int{0, 1} {
			a.setAxes(axes)
		}
		a.closeSheet()
		if a.dismiss(); a.view.Bool("present") || a.view.Bool("embed") {
			a.tell("import.used", "n", locale.Count(r.points.Len()))
		}
		a.dockPreview()
		if a.pause(); !a.ui.Env.ReducedMotion {
			a.play()
		}
	})
}

func (im *importer) holds(table *dataset.Table) bool {
	for _, r := range im.readings {
		return r.table == table
	}
	return false
}

// axes returns the plotted columns' places among the features.
func (r *reading) axes() (axes [2]int, ok bool) {
	if len(r.plotted) != 2 {
		return axes, false
	}
	axes = [2]int{slices.Index(r.Features, r.plotted[0]), slices.Index(r.Features, r.plotted[1])}
	return axes, min(axes[0], axes[1]) >= 0
}

// spreadAxes returns the first two features that spread points over the plot, as a yes-or-no column
// does not, or else the first two.
func spreadAxes(points *dataset.Set) [2]int {
	const enoughValues, sampled = 6, 500
	var spread []int
	for j := 0; j < points.Dim() && len(spread) < 2; j++ {
		values := map[float64]bool{}
		for i := 0; i < points.Len() && len(values) < enoughValues; i += 1 + points.Len()/sampled {
			values[points.Row(i)[j]] = true
		}
		if len(values) == enoughValues {
			spread = append(spread, j)
		}
	}
	if len(spread) < 2 {
		return [2]int{0, 1}
	}
	return [2]int(spread)
}

// names returns what a dataset.Choice calls the columns. Their names differ, while a number might
// be another column's name.
func (r *reading) names(columns []int) (names []string) {
	for _, j := range columns {
		names = append(names, r.table.Columns[j].Name)
	}
	return names
}

// rechoose uses r's table again with a changed choice.
func (a *App) rechoose(r *reading, change func(next *reading)) {
	next := &reading{file: r.file, table: r.table, choice: r.choice, plotted: a.plottedColumns(r)}
	if len(r.Labels) == 1 {
		next.choice.Label = r.names(r.Labels)[0]
	}
	if r.points != nil && !r.points.Regression() && a.run.Settings().Given("positive") {
		next.choice.Positive = a.run.Settings().Get("positive")
	}
	change(next)
	a.useReading(next)
}

// plottedColumns returns the table's columns that are on the axes.
func (a *App) plottedColumns(r *reading) []int {
	if r.points == nil || len(r.Features) < 2 {
		return slices.Clone(r.plotted)
	}
	return []int{r.Features[a.axes()[0]], r.Features[a.axes()[1]]}
}
