// Package importer opens the user's tables, pictures and weights, and shows how a table was read.
package importer

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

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

	halves  []source // pictures and labels that wait for each other
	testFor *reading // the reading whose test part the next data are, or nil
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
	file     string  // "" for pasted cells
	data     ui.Blob // nil if it cannot be read in another way
	format   dataset.Format
	contents *dataset.File
}

// reading is one way to use a table, and what came of it.
type reading struct {
	source
	test   *source // a file of test points, or nil
	choice dataset.Choice
	spread [2]int // features to offer in place of the best view
	// plotted are the columns for the two axes, where they are among the features.
	plotted []int

	dataset.Reading
	points *dataset.Set
	edits  tableEdits // that its points start with
	err    error
}

// table returns nil for pictures.
func (s source) table() *dataset.Table { return s.contents.Table }

func (r *reading) testContents() *dataset.File {
	if r.test == nil {
		return nil
	}
	return r.test.contents
}

// OpenData reads a table, pictures or labels and, once they make points, starts learning them.
func (im *Importer) OpenData(name string, data ui.Blob) {
	im.Work.AfterTasks(func() { // files that came with it say what it is for
		im.read(source{file: name, data: data, format: im.formatFor(name)}, im.receive)
	})
}

// reopen reads r's file in another way. Its test file stays, unless the way would be another for that too.
func (im *Importer) reopen(r *reading, format dataset.Format) {
	im.read(source{file: r.file, data: r.data, format: format}, func(s source) {
		next := &reading{source: s}
		if (s.table() == nil) == (r.table() == nil) {
			next.test = r.test
		}
		im.useReading(next)
	})
}

// mostKept is the largest file of pictures whose bytes are kept, to be read again as a table of numbers.
const mostKept = 16 << 20

func (im *Importer) read(s source, then func(source)) {
	im.Work.Do(work.Task{
		Label: "work.reading", Extra: 20 * time.Millisecond, // only its bar moves meanwhile
		Work: func(pace sim.Pace) (err error) {
			format := s.format
			format.Size = s.data.Len()
			file := &io.LimitedReader{R: s.data.Reader(), N: int64(format.Size)} // which counts what is left
			s.contents, err = dataset.Open(file, format, func(done float64) bool {
				return pace.Continue(cmp.Or(done, 1-float64(file.N)/float64(max(1, format.Size)))) // text does not know its length
			})
			if problem.Is(err, "data.no-table") && len(im.halves) > 0 { // one column may be their labels
				s.contents, err = dataset.OpenLabels(s.data.Reader(), s.format, pace)
			}
			return err
		},
		Done: func(err error) {
			im.Complain(InFile(s.file, err))
			if dataset.WrongEncoding(err) {
				im.offerEncodings(s, then)
			}
			if err != nil {
				return
			}
			if p := s.contents.Pictures; p != nil && (!p.Table || s.data.Len() > mostKept) {
				s.data = nil
			}
			then(s)
		},
	})
}

func (im *Importer) offerEncodings(tried source, then func(source)) {
	notice := im.Notice()
	notice.Actions = func() (buttons []ui.Button) {
		for _, encoding := range dataset.Encodings[1:] {
			if encoding != tried.format.Encoding {
				next := tried
				next.format.Encoding = encoding
				buttons = append(buttons, im.Button("encoding."+encoding, func() { im.read(next, then) }))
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
			r.points, r.Reading, r.err = r.contents.Select(r.testContents(), r.choice, pace)
			return r.err
		},
		Done: func(err error) {
			switch {
			case err == nil:
				im.Lab.InFreeLab(func() { im.trainOn(r) })
			case errors.Is(err, sim.ErrStopped):
			case r.file == "" && r.table() != nil && !slices.ContainsFunc(r.table().Columns, func(c dataset.Column) bool { return c.Kind == dataset.Numbers }):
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
	same := current != nil && current.contents == r.contents
	if same || current != nil && current.contents == r.testContents() && !im.Lab.Moment().Script().HasEditedPoints() {
		reshaped = run.OwnPoints
	}
	im.Lab.ChangeOwn(reshaped, "", func(p lab.Place) (lab.Place, error) {
		script := p.Script.WithTable(r.points)
		if same {
			edited, _ := p.Script.With("weights", "") // edits of points that these have rearranged go with them
			edited, _ = edited.With("classes", "")
			r.edits = current.editsIn(edited)
			if r.test != current.test { // its rows follow the file's own
				maps.DeleteFunc(r.edits.rows, func(row int, _ *editedRow) bool { return row >= r.contents.Len() })
			}
			script, leftOut = r.withEdits(script)
			leftOut = leftOut || edited.HasEditedPoints() != p.Script.HasEditedPoints()
		} else { // these were chosen for other columns
			script, _ = run.NewScript(script.Settings().Without("inputs", "scale"), r.points).WithTableDefaults()
		}
		return p.Starting(script), nil
	}, func() {
		if !im.holds(r.contents) {
			im.readings = map[*dataset.Set]*reading{}
		}
		im.readings[r.points], im.failed = r, nil
		r.spread = spreadAxes(r.points)
		im.Lab.SetView("axes", "")
		if axes, chosen := r.axes(); chosen && (r.points.Dim() > 2 || axes != [2]int{0, 1}) {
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
		im.askForHalves()
		im.Lab.Pause()
		if !im.UI.Env.ReducedMotion {
			im.Lab.Play()
		}
	})
}

func (im *Importer) holds(contents *dataset.File) bool {
	for _, r := range im.readings {
		return r.contents == contents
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
	if points.IsPictures() { // they are not plotted
		return [2]int{0, 1}
	}
	var spread []int
	for j := 0; j < points.Dim() && len(spread) < 2; j++ {
		values := map[float64]bool{}
		for i := 0; i < points.Len() && len(values) < enoughValues; i += 1 + points.Len()/sampled {
			values[points.Data().At(i, j)] = true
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
		names = append(names, r.table().Columns[j].Name)
	}
	return names
}

// rechoose uses r's table again with a changed choice.
func (im *Importer) rechoose(r *reading, change func(next *reading)) {
	next := &reading{source: r.source, test: r.test, choice: r.choice}
	if im.Lab.View().Given("axes") || r.points == nil {
		next.plotted = im.plottedColumns(r)
	}
	if len(r.Labels) == 1 && r.table() != nil {
		next.choice.Label = r.names(r.Labels)[0]
	}
	if r.points != nil && !r.points.Regression() && im.Lab.Moment().Settings().Given("positive") {
		next.choice.Positive = im.Lab.Moment().Settings().Get("positive")
	}
	change(next)
	im.useReading(next)
}

// plottedColumns returns the table's columns that are on the axes, or would be in place of the best view.
func (im *Importer) plottedColumns(r *reading) []int {
	if r.points == nil || len(r.Features) < 2 {
		return slices.Clone(r.plotted)
	}
	axes := figure.Axes(im.Lab.Moment())
	if figure.InBestView(im.Lab.Moment()) {
		axes = r.spread
	}
	return []int{r.Sources[axes[0]], r.Sources[axes[1]]}
}
