// Package importer opens the user's tables and weights, and shows how a table was read.
package importer

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/work"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// ErrPaste is the answer to a paste that is neither a table nor a link.
var ErrPaste = problem.New("import.paste")

// Importer holds the last table that was opened.
type Importer struct {
	*screens.Env

	// readings are the ways in which it has been used, by the points that each made, so that the
	// preview follows undo.
	readings map[*dataset.Set]*reading
	failed   *reading // the last attempt, if it made no points
	docked   bool     // the preview stands in for the story
}

// FileStem returns a start for the names of a run's files: its data and its model.
func (im *Importer) FileStem(m lab.Moment) string {
	name := m.DataName()
	if r := im.currentReading(m); r != nil {
		name, _, _ = strings.Cut(r.file, ".")
	}
	name = strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*= `, r) {
			return '-'
		}
		return r
	}, strings.ToValidUTF8(name[:min(len(name), 60)], "")), "-")
	return cmp.Or(name, "points") + "-" + m.Model().Name
}

// source is a file, and how the user says that it is written.
type source struct {
	file   string // "" for pasted cells
	data   []byte
	format dataset.Format
}

// reading is one way to use a table, and what came of it.
type reading struct {
	source
	table  *dataset.Table
	choice dataset.Choice
	// plotted are the columns for the two axes, where they are among the features.
	plotted []int

	dataset.Reading
	points *dataset.Set
	edits  tableEdits // that its points start with
	err    error
}

// OpenTable reads a table and, if the guesses at its columns make points, starts learning them.
func (im *Importer) OpenTable(name string, data []byte) { im.open(source{file: name, data: data}) }

func (im *Importer) open(s source) {
	r := &reading{source: s}
	im.Work.Do(work.Task{
		Label: "work.reading",
		Work: func(pace sim.Pace) (err error) {
			r.table, err = dataset.Read(bytes.NewReader(s.data), s.format, pace)
			return err
		},
		Done: func(err error) {
			im.Complain(InFile(s.file, err))
			if err == nil {
				im.useReading(r)
			} else if dataset.WrongEncoding(err) {
				im.offerEncodings(s)
			}
		},
	})
}

func (im *Importer) offerEncodings(tried source) {
	notice := im.Notice()
	notice.Actions = func() (buttons []ui.Button) {
		for _, encoding := range dataset.Encodings[1:] {
			if encoding != tried.format.Encoding {
				next := tried
				next.format.Encoding = encoding
				buttons = append(buttons, im.Button("encoding."+encoding, func() { im.open(next) }))
			}
		}
		return buttons
	}
	im.Notify(notice)
}

// useReading makes the points that r's choice asks for and trains on them. If it makes none, the
// preview says why and the run stays as it is.
func (im *Importer) useReading(r *reading) {
	im.Work.Do(work.Task{
		Label: "work.reading",
		Work: func(pace sim.Pace) error {
			r.points, r.Reading, r.err = r.table.Select(r.choice, pace)
			return r.err
		},
		Done: func(err error) {
			switch {
			case err == nil:
				im.Lab.InFreeLab(func() { im.trainOn(r) })
			case errors.Is(err, sim.ErrStopped):
			case r.file == "" && !slices.ContainsFunc(r.table.Columns, func(c dataset.Column) bool { return c.Kind == dataset.Numbers }):
				im.Complain(ErrPaste)
			default:
				im.showFailedReading(r)
			}
		},
	})
}

// trainOn learns r's points. Another use of the table in hand keeps the user's edits.
func (im *Importer) trainOn(r *reading) {
	var reshaped run.Work
	current, leftOut := im.currentReading(im.Lab.Moment()), false
	if current != nil && current.table == r.table {
		reshaped = run.OwnPoints
	}
	im.Lab.ChangeOwn(reshaped, "", func(p lab.Place) (lab.Place, error) {
		script := p.Script.WithTable(r.points)
		if reshaped != 0 {
			edited, _ := p.Script.With("weights", "") // edits of points that weights have rearranged go with them
			r.edits = current.editsIn(edited)
			script, leftOut = r.withEdits(script)
			leftOut = leftOut || edited.HasEditedPoints() != p.Script.HasEditedPoints()
		} else { // these were chosen for other columns
			script, _ = run.NewScript(script.Settings().Without("inputs", "scale"), r.points).WithTableDefaults()
		}
		return p.StartingFree(script), nil
	}, func() {
		if !im.holds(r.table) {
			im.readings = map[*dataset.Set]*reading{}
		}
		im.readings[r.points], im.failed = r, nil
		axes, chosen := r.axes()
		if !chosen {
			axes = spreadAxes(r.points)
		}
		im.Lab.SetView("axes", "")
		if axes != [2]int{0, 1} {
			im.SetAxes(axes)
		}
		im.CloseSheet()
		im.Dismiss()
		if im.Lab.View().Bool("present") || im.Lab.View().Bool("embed") {
			im.tellUsed(r)
		}
		if leftOut {
			im.Lab.TellReplaced(run.OwnPoints)
		}
		im.dockPreview()
		im.Lab.Pause()
		if !im.UI.Env.ReducedMotion {
			im.Lab.Play()
		}
	})
}

func (im *Importer) holds(table *dataset.Table) bool {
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
	axes = [2]int{slices.Index(r.Sources, r.plotted[0]), slices.Index(r.Sources, r.plotted[1])}
	return axes, min(axes[0], axes[1]) >= 0 && axes[0] != axes[1]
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
	for _, j := range slices.Compact(slices.Clone(columns)) { // both axes may be of one column of words
		names = append(names, r.table.Columns[j].Name)
	}
	return names
}

// rechoose uses r's table again with a changed choice.
func (im *Importer) rechoose(r *reading, change func(next *reading)) {
	next := &reading{source: r.source, table: r.table, choice: r.choice, plotted: im.plottedColumns(r)}
	if len(r.Labels) == 1 {
		next.choice.Label = r.names(r.Labels)[0]
	}
	if r.points != nil && !r.points.Regression() && im.Lab.Moment().Settings().Given("positive") {
		next.choice.Positive = im.Lab.Moment().Settings().Get("positive")
	}
	change(next)
	im.useReading(next)
}

// plottedColumns returns the table's columns that are on the axes.
func (im *Importer) plottedColumns(r *reading) []int {
	if r.points == nil || len(r.Features) < 2 {
		return slices.Clone(r.plotted)
	}
	return []int{r.Sources[figure.Axes(im.Lab.Moment())[0]], r.Sources[figure.Axes(im.Lab.Moment())[1]]}
}
