package dataset

import (
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// LIBSVM's form is a label and then index:value for each feature that is not 0.

// isSparse looks at the first lines that have more than a label.
func isSparse(text string) bool {
	s := newSplitter(text[:min(len(text), sampleBytes)], blanks, place{})
	pairs, lines := 0, 0
	for !s.done() && lines < 10 {
		if r := sparseRow(s.next(nil)); len(r.cells) > 1 && !r.commented() {
			lines++
			if _, ok := sparsePair(r.cells[1]); ok && strings.Contains(r.cells[min(2, len(r.cells)-1)], ":") { // a time has no pair after it
				pairs++
			}
		}
	}
	return 2*pairs > lines
}

func sparsePair(cell string) (index int, ok bool) {
	before, value, found := strings.Cut(cell, ":")
	index, err := strconv.Atoi(before)
	_, f := classify(value)
	return index, found && err == nil && index >= 0 && f != formWord
}

// spreadSparse writes a record out in full, with its label last.
func spreadSparse(r record, cells []string, lowest int) {
	for j := range cells {
		cells[j] = "0"
	}
	cells[len(cells)-1] = r.cells[0]
	for _, cell := range r.cells[1:] {
		before, value, _ := strings.Cut(cell, ":")
		index, _ := strconv.Atoi(before)
		cells[index-lowest] = value
	}
}

// sparseRow returns a record without its query and its closing comment.
func sparseRow(r record) record {
	for i, cell := range r.cells {
		if i > 0 && strings.HasPrefix(cell, "#") {
			r.cells = r.cells[:i]
			break
		}
	}
	if len(r.cells) > 1 && strings.HasPrefix(r.cells[1], "qid:") {
		r.cells[1] = r.cells[0]
		r.cells = r.cells[1:]
	}
	return r
}

func (t *Table) readSparse(pace sim.Pace) error {
	t.sparse = true
	t.separator = blanks
	if err := t.measureSparse(pace.Part(0.1, 0.4)); err != nil {
		return err
	}
	cells := make([]string, len(t.Columns))
	err := t.eachRecord(place{0, 1}, pace.Part(0.4, 0.85), func(r record) error {
		if r.commented() {
			return nil
		}
		spreadSparse(sparseRow(r), cells, t.lowest)
		t.addRow(record{place: r.place, cells: cells})
		// A short line can stand for a wide row, so bytes are no measure of the work.
		if t.Len()%64 == 0 && !pace.Continue(0.4+0.45*float64(r.offset)/float64(len(t.text))) {
			return sim.ErrStopped
		}
		return nil
	})
	if err != nil {
		return err
	}
	return t.describeColumns(pace)
}

// measureSparse checks every pair, and makes a column for each index in their range.
func (t *Table) measureSparse(pace sim.Pace) error {
	rows, highest := 0, 1
	t.lowest = 1
	err := t.eachRecord(place{0, 1}, pace, func(r record) error {
		if r.commented() {
			return nil
		} else if rows == MaxRows {
			return errManyRows
		}
		rows++
		var seen [MaxColumns]bool
		for j, cell := range sparseRow(r).cells {
			index, ok := sparsePair(cell)
			switch {
			case j == 0 && !ok:
				continue
			case ok && max(highest, index)-min(t.lowest, index) > MaxColumns-2:
				return errManyColumns
			case j == 0 || !ok || seen[index]:
				return problem.New("data.sparse", "line", r.line, "number", j+1, "value", clip(cell))
			}
			seen[index] = true
			t.lowest = min(t.lowest, index)
			highest = max(highest, index)
		}
		return nil
	})
	var names []string
	for index := t.lowest; index <= highest; index++ {
		names = append(names, numbered("x", index))
	}
	t.nameColumns(append(names, "y"), len(names)+1)
	t.allocate(rows)
	return err
}
