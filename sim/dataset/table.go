package dataset

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Table is a file split into columns, with nothing yet chosen. It is never changed once made.
type Table struct {
	Columns []Column
	Header  bool     // a line of the file names the columns
	Sheets  []string // of a workbook
	Sheet   string   // the one that was read
	Picture Picture  // the shape of the pictures that its rows look like, if they do

	layout    *layout  // unless it is sparse
	labels    []string // the last column, if that is from another file
	text      string
	lines     int // perhaps a few too many
	separator string
	sparse    bool      // LIBSVM's form; the label is the last column
	lowest    int       // its first index
	arff      bool      // the columns were declared
	rows      []place   // where each row is in text
	forms     []form    // row after row
	values    []float64 // row after row: a number, or an index into its column's words
	notes     []error
}

// Format says how a file is written. Whatever is left empty is guessed.
type Format struct {
	Encoding string // UTF-8 by default
	Header   string // "yes" or "no": whether the first row names the columns
	Sheet    string // of a workbook, by name or by number from 1

	Size int // of the file in bytes, if that is known: its text is then held once and not twice

	// For Open only.
	Pixels   string // "yes" or "no": whether the rows are pictures
	AnyWidth bool   // that is guessed even of a table of 256 columns or fewer
	Label    string // the label's column, if it is known
}

// Read reads a table, which is of no use after an error. docs/data.md lists what it takes.
func Read(r io.Reader, format Format, pace sim.Pace) (*Table, error) {
	raw := bufio.NewReaderSize(r, chunkSize)
	start, err := raw.Peek(8)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, unreadable(err)
	}
	if bytes.HasPrefix(start, []byte("PK\x03\x04")) {
		return readWorkbook(raw, format, pace)
	}
	t := &Table{}
	err = t.decode(raw, string(start), format, pace)
	switch {
	case err != nil:
	case isMarkup(t.text):
		err = problem.New("data.markup")
	case isSparse(t.text):
		err = t.readSparse(pace)
	default:
		err = t.readDense(format.Header, pace)
	}
	if format.Sheet != "" {
		t.note("data.note.no-sheets")
	}
	if format.Header != "" && t.Declared() {
		t.note("data.note.declared")
	}
	return t, err
}

// Declared reports whether the file's form settles its columns, so that Format.Header does not apply.
func (t *Table) Declared() bool { return t.sparse || t.arff }

// Len returns the number of rows, including any that a choice of columns will skip.
func (t *Table) Len() int { return len(t.rows) }

// Line returns the line of the file on which row i starts.
func (t *Table) Line(i int) int { return int(t.rows[i].line) }

// Cells returns row i as written, a cell for each column.
func (t *Table) Cells(i int) []string {
	cells := make([]string, len(t.Columns))
	if r := t.record(i); t.sparse {
		spreadSparse(sparseRow(r), cells, t.lowest)
	} else {
		copy(cells, r.cells)
	}
	if t.labels != nil {
		cells[len(cells)-1] = t.labels[i]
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

// eachRecord visits the records from a place on.
func (t *Table) eachRecord(start place, pace sim.Pace, visit func(record) error) error {
	s := newSplitter(t.text, t.separator, start)
	var r record
	for due := 0; !s.done(); {
		if s.at >= due {
			due = s.at + chunkSize/2
			if !pace.Continue(float64(s.at) / float64(len(t.text))) {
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

func (t *Table) readDense(header string, pace sim.Pace) error {
	l, err := t.readARFF(pace)
	if !t.arff {
		l, err = t.readTop(header, pace)
	}
	if err != nil {
		return err
	}
	t.separator = l.separator
	t.layout = l
	t.allocate(min(t.lines, len(t.text)/len(t.Columns), MaxRows+longestFooter) + 1)

	var short, long []int // rows with too few cells, and with too many
	err = t.eachRecord(l.start, pace.Part(0.1, 0.85), func(r record) error {
		switch {
		case l.comment(r) || l.repeatsTop(r):
			return nil
		case r.unclosed:
			return problem.New("data.unclosed-quote", "line", r.line)
		case t.Len() == MaxRows+longestFooter:
			return errManyRows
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
	n, _ := slices.BinarySearch(short, t.Len()) // a footer may be of any width
	switch {
	case t.Len() > MaxRows:
		return errManyRows
	case len(long) > 0 && long[0] < t.Len():
		return problem.New("data.long-row", "line", t.Line(long[0]), "cells", t.record(long[0]).length(), "columns", len(t.Columns))
	case n > 0:
		t.note("data.note.short", "n", n, "line", t.Line(short[0]))
	}
	return t.describeColumns(pace)
}

func (t *Table) addRow(r record) {
	for j := range t.Columns {
		c := &t.Columns[j]
		x, f := 0.0, formMissing
		if j < len(r.cells) {
			x, f = classify(r.cells[j])
		}
		if f == formWord || f == formNone {
			x = float64(c.intern(r.cells[j]))
		}
		if c.counts[f] == 0 {
			c.first[f] = t.Len()
		}
		c.counts[f]++
		t.values = append(t.values, x)
		t.forms = append(t.forms, f)
	}
	t.rows = append(t.rows, r.place)
}
