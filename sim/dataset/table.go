package dataset

import (
	"io"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Table is a file split into columns, with nothing yet chosen. It is never changed once made.
type Table struct {
	Columns []Column

	text      string
	separator string
	sparse    bool      // LIBSVM's form; the label is the last column
	rows      []place   // where each row is in text
	forms     []form    // row after row
	values    []float64 // row after row: a number, or an index into its column's words
	notes     []error
}

// Read reads a table in the named text encoding; "" means UTF-8. docs/data.md lists what it takes.
func Read(r io.Reader, encoding string, pace sim.Pace) (*Table, error) {
	text, err := decode(r, encoding, pace)
	if err != nil {
		return nil, err
	}
	t := &Table{text: text}
	switch {
	case isMarkup(text):
		err = problem.New("data.markup")
	case isSparse(text):
		err = t.readSparse(pace)
	default:
		err = t.readDense(pace)
	}
	if err == nil {
		err = t.describeColumns(pace)
	}
	if err != nil {
		return nil, err
	}
	return t, nil
}

// Len returns the number of rows, including any that a choice of columns will skip.
func (t *Table) Len() int { return len(t.rows) }

// Line returns the line of the file on which row i starts.
func (t *Table) Line(i int) int { return int(t.rows[i].line) }

// Cells returns row i as written, a cell for each column.
func (t *Table) Cells(i int) []string {
	cells := make([]string, len(t.Columns))
	if r := t.record(i); t.sparse {
		spreadSparse(sparseRow(r), cells, t.Columns[0].Name == numbered("x", 0))
	} else {
		copy(cells, r.cells)
	}
	return cells
}

func (t *Table) record(i int) record { return newSplitter(t.text, t.separator, t.rows[i]).next(nil) }

func (t *Table) cell(row, column int) (float64, form) {
	i := row*len(t.Columns) + column
	return t.values[i], t.forms[i]
}

// problemAt returns a problem that names a cell's line, column and text.
func (t *Table) problemAt(key string, row, column int) error {
	return problem.New(key, "line", t.Line(row), "number", column+1,
		"column", clip(t.Columns[column].Name), "value", clip(t.Cells(row)[column]))
}

func (t *Table) note(key string, args ...any) { t.notes = append(t.notes, problem.New(key, args...)) }

// allocate reserves room for the rows that the text can hold.
func (t *Table) allocate(rows int) {
	t.rows = make([]place, 0, rows)
	t.forms = make([]form, 0, rows*len(t.Columns))
	t.values = make([]float64, 0, rows*len(t.Columns))
}

func (t *Table) addCell(column int, cell string) {
	x, f := classify(cell)
	if f == formWord || f == formNone {
		x = float64(t.Columns[column].intern(cell))
	}
	t.values = append(t.values, x)
	t.forms = append(t.forms, f)
}

// eachRecord visits the records from a place on. Progress runs between the two fractions.
func (t *Table) eachRecord(start place, pace sim.Pace, from, to float64, visit func(record) error) error {
	s := newSplitter(t.text, t.separator, start)
	var r record
	for due := 0; !s.done(); {
		if s.at >= due {
			due = s.at + chunkSize/2
			if !pace.Continue(from + (to-from)*float64(s.at)/float64(len(t.text))) {
				return sim.ErrStopped
			}
		}
		r = s.next(r.cells)
		if s.at-int(r.offset) > sampleBytes {
			return tooLong(r.line)
		}
		if r.blank() {
			continue
		}
		if err := visit(r); err != nil {
			return err
		}
	}
	return nil
}

// eachRow visits the rows, with progress as eachRecord's.
func (t *Table) eachRow(pace sim.Pace, from, to float64, visit func(row int)) error {
	stride := 1 + chunkSize/len(t.Columns)
	for row := range t.rows {
		if row%stride == stride-1 && !pace.Continue(from+(to-from)*float64(row)/float64(t.Len())) {
			return sim.ErrStopped
		}
		visit(row)
	}
	return nil
}

func (t *Table) readDense(pace sim.Pace) error {
	s, err := bestSample(t.text, pace)
	if err != nil {
		return err
	}
	l, err := findLayout(s)
	if err != nil {
		return err
	}
	t.separator = l.separator
	t.nameColumns(l.names, min(l.width, MaxColumns))
	if len(l.ignored) > 0 {
		t.note("data.note.above", "n", len(l.ignored), "line", l.ignored[0].line)
	}
	lines, err := t.countLines(pace)
	if err != nil {
		return err
	}
	t.allocate(min(lines, len(t.text)/len(t.Columns), MaxRows+longestFooter) + 1)

	var short, long []int // rows with too few cells, and with too many
	err = t.eachRecord(l.start, pace, 0.1, 0.85, func(r record) error {
		switch {
		case l.comment(r) || l.repeatsTop(r):
			return nil
		case r.unclosed:
			return problem.New("data.unclosed-quote", "line", r.line)
		case t.Len() == MaxRows+longestFooter:
			return problem.New("data.too-many-rows", "limit", MaxRows)
		case r.length() > len(t.Columns):
			long = append(long, t.Len())
		case len(r.cells) < l.used:
			short = append(short, t.Len())
			if t.separator == blanks { // there is no telling which cell is absent
				r.cells = nil
			}
		}
		t.addRow(r)
		return nil
	})
	if err != nil {
		return err
	}
	t.dropFooter(l)
	return t.checkRows(short, long)
}

// countLines may count a few too many.
func (t *Table) countLines(pace sim.Pace) (lines int, err error) {
	const stride = 4 * chunkSize
	for at := 0; at < len(t.text) && lines <= MaxRows+longestFooter; at += stride {
		if !pace.Continue(0.1) {
			return 0, sim.ErrStopped
		}
		lines += countLineEnds(t.text[at:min(at+stride, len(t.text))])
	}
	return lines, nil
}

func (t *Table) addRow(r record) {
	t.rows = append(t.rows, r.place)
	for j := range t.Columns {
		if j < len(r.cells) {
			t.addCell(j, r.cells[j])
		} else {
			t.addCell(j, "")
		}
	}
}

// checkRows judges the rows of the wrong width that did not turn out to be a footer.
func (t *Table) checkRows(short, long []int) error {
	if t.Len() > MaxRows {
		return problem.New("data.too-many-rows", "limit", MaxRows)
	}
	if len(long) > 0 && long[0] < t.Len() {
		return problem.New("data.long-row", "line", t.Line(long[0]), "cells", t.record(long[0]).length(), "columns", len(t.Columns))
	}
	if n, _ := slices.BinarySearch(short, t.Len()); n > 0 {
		t.note("data.note.short", "n", n, "line", t.Line(short[0]))
	}
	return nil
}
