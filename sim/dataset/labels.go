package dataset

import (
	"io"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// OpenLabels reads the labels of another file: in IDX form, or as text with one on each line.
// It may return pictures, for File.WithLabels to say what has gone wrong.
func OpenLabels(r io.Reader, format Format, pace sim.Pace) (*File, error) {
	raw, head, err := unpack(r)
	switch {
	case err != nil:
		return nil, err
	case isIDX(head):
		return readIDX(raw, pace)
	}
	var t Table
	err = t.decode(raw, string(head[:min(len(head), 8)]), format, pace)
	if problem.Is(err, "data.binary") || problem.Is(err, "data.zero-bytes") {
		return nil, errNotLabels
	}
	if err != nil {
		return nil, err
	}
	return readLabels(t.text)
}

var errNotLabels = problem.New("data.not-labels")

func readLabels(text string) (*File, error) {
	var labels []string
	for s := newSplitter(text, ",", place{0, 1}); !s.done(); {
		switch r := s.next(nil); {
		case r.blank() || r.commented():
		case r.length() > 1 || holdsSeveral(r.cells[0]):
			return nil, errNotLabels
		case wordForm(r.cells[0]) == formMissing:
			return nil, problem.New("data.label-missing", "line", r.line)
		case len(labels) > MaxRows:
			return nil, errManyRows
		default:
			labels = append(labels, r.cells[0])
		}
	}
	if len(labels) > 1 && !isNumber(labels[0]) && !slices.Contains(labels[1:], labels[0]) { // a header
		labels = labels[1:]
	}
	if labels == nil {
		return nil, problem.New("data.empty")
	}
	return &File{Labels: labels}, nil
}

// withLabels returns the table with a last column named "label".
func (t *Table) withLabels(labels []string, pace sim.Pace) (*Table, error) {
	names := t.allNames()
	if t.Declared() || slices.ContainsFunc(names, func(name string) bool { return fold(name) == labelNames[0] }) {
		return nil, problem.New("data.labelled-already")
	}
	next := &Table{Header: t.Header, text: t.text, separator: t.separator, notes: t.notes, labels: labels}
	for j := range names {
		if !t.Columns[j].named {
			names[j] = ""
		}
	}
	next.nameColumns(append(names, labelNames[0]), len(names)+1)
	err := pace.EachRow(t.Len(), 10*len(names), func(i int) {
		next.addRow(record{place: t.rows[i], cells: append(t.Cells(i), labels[i])})
	})
	if err != nil {
		return nil, err
	}
	return next, next.describeColumns(pace)
}
