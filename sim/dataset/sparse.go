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
	pairs, others := 0, 0
	for !s.done() && pairs+others < 10 {
		r := s.next(nil)
		if len(r.cells) < 2 || r.commented() {
			continue
		}
		if _, ok := sparsePair(r.cells[1]); (ok || isQuery(r.cells[1])) && !isTime(r) {
			pairs++
		} else {
			others++
		}
	}
	return pairs > others
}

// isTime spots "2024-01-31 10:30 5.1", whose later cells are no pairs.
func isTime(r record) bool {
	return len(r.cells) > 2 && !strings.Contains(r.cells[2], ":") && !startsComment(r.cells[2])
}

func isQuery(cell string) bool { return strings.HasPrefix(cell, "qid:") }

func sparsePair(cell string) (index int, ok bool) {
	before, value, found := strings.Cut(cell, ":")
	if !found {
		return 0, false
	}
	index, err := strconv.Atoi(before)
	_, f := classify(value)
	return index, err == nil && index >= 0 && f != formWord
}

// spreadSparse writes a record out in full, with its label last.
func spreadSparse(r record, cells []string, fromZero bool) {
	for j := range cells {
		cells[j] = "0"
	}
	cells[len(cells)-1] = r.cells[0]
	for _, cell := range r.cells[1:] {
		before, value, _ := strings.Cut(cell, ":")
		index, _ := strconv.Atoi(before)
		if !fromZero {
			index--
		}
		cells[index] = value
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
	if len(r.cells) > 1 && isQuery(r.cells[1]) {
		r.cells[1] = r.cells[0]
		r.cells = r.cells[1:]
	}
	return r
}

func (t *Table) readSparse(pace sim.Pace) error {
	t.sparse = true
	t.separator = blanks
	rows, lowest, highest, err := t.measureSparse(pace)
	if err != nil {
		return err
	}
	names := make([]string, 0, highest+2)
	for index := lowest; index <= highest; index++ {
		names = append(names, numbered("x", index))
	}
	t.nameColumns(append(names, "y"), len(names)+1)
	t.allocate(rows)
	cells := make([]string, len(t.Columns))
	return t.eachRecord(place{0, 1}, pace, 0.4, 0.85, func(r record) error {
		if r.commented() {
			return nil
		}
		spreadSparse(sparseRow(r), cells, lowest == 0)
		t.addRow(record{place: r.place, cells: cells})
		// A short line can stand for a wide row, so bytes are no measure of the work.
		if t.Len()%64 == 0 && !pace.Continue(0.4+0.45*float64(r.offset)/float64(len(t.text))) {
			return sim.ErrStopped
		}
		return nil
	})
}

// measureSparse checks every pair, and finds the range of the indices.
func (t *Table) measureSparse(pace sim.Pace) (rows, lowest, highest int, err error) {
	lowest = 1
	highest = 1
	err = t.eachRecord(place{0, 1}, pace, 0.1, 0.4, func(r record) error {
		if r.commented() {
			return nil
		}
		rows++
		if rows > MaxRows {
			return problem.New("data.too-many-rows", "limit", MaxRows)
		}
		var seen [MaxColumns]bool
		for j, cell := range sparseRow(r).cells {
			index, ok := sparsePair(cell)
			switch {
			case j == 0 && !ok:
				continue
			case ok && index >= MaxColumns:
				return problem.New("data.too-many-columns", "limit", MaxColumns)
			case j == 0 || !ok || seen[index]:
				return problem.New("data.sparse", "line", r.line, "number", j+1, "value", clip(cell))
			}
			seen[index] = true
			lowest = min(lowest, index)
			highest = max(highest, index)
		}
		return nil
	})
	if err == nil && highest-lowest+2 > MaxColumns {
		err = problem.New("data.too-many-columns", "limit", MaxColumns)
	}
	return rows, lowest, highest, err
}
