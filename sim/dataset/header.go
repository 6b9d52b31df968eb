package dataset

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// layout is what the top of a file says about the rest.
type layout struct {
	sample
	numeric  []bool   // for each column, whether it holds numbers
	numerics int      // how many do
	used     int      // the columns up to the last that is not empty
	header   []string // as written; nil when there is none
	start    place    // of the first row
	ignored  []record // titles and units
}

// readTop tells the header from the titles above it, the units below it and the rows, and names the columns.
func (t *Table) readTop(wanted string, pace sim.Pace) (*layout, error) {
	s, err := t.bestSample(place{0, 1}, pace)
	if err != nil {
		return nil, err
	}
	l := newLayout(s)
	most := MaxColumns
	if len(l.records) > 0 && slices.Contains(l.records[0].cells, SplitName) { // so that any export reads back
		most++
	}
	if l.used > most {
		return nil, errManyColumns
	}
	header, first := l.findRows()
	switch {
	case first < 0:
		return nil, problem.New("data.no-table")
	case header >= 0 && wanted == "no":
		first = header
		header = -1
	case header >= 0 || wanted == "no":
	case first > 0 && l.misfits(l.records[first-1]):
		r := l.records[first-1]
		return nil, problem.New("data.header-width", "line", r.line, "names", r.length(), "cells", l.used)
	case first+1 < len(l.records) && (wanted == "yes" || l.numberedHeader(first)):
		t.note("data.note.header", "line", l.records[first].line)
		header = first
		first++
	}
	l.start = l.records[first].place
	for i, r := range l.records[:first] {
		if i != header && !r.commented() {
			l.ignored = append(l.ignored, r)
		}
	}
	if len(l.ignored) > 0 {
		t.note("data.note.above", "n", len(l.ignored), "line", l.ignored[0].line)
	}
	var names []string
	if header >= 0 {
		t.Header = true
		l.header = l.records[header].cells
		names = l.namesIn(l.records[header])
		l.width = max(l.width, record{cells: names}.length())
	}
	t.nameColumns(names, min(l.width, most))
	return l, nil
}

// findRows returns the header and the first row among the records, each −1 if there is none.
func (l *layout) findRows() (header, first int) {
	first = slices.IndexFunc(l.records, l.plainlyRow)
	if first < 0 {
		first = slices.IndexFunc(l.records, l.possiblyRow)
	}
	header = l.findHeader(max(first, 0))
	for i := first - 1; i > header && (l.possiblyRow(l.records[i]) || l.comment(l.records[i])); i-- {
		if !l.comment(l.records[i]) { // the first rows may have gaps or slips
			first = i
		}
	}
	return header, first
}

func newLayout(s sample) *layout {
	l := &layout{sample: s, numeric: make([]bool, s.width)}
	numbers, words := make([]int, l.width), make([]int, l.width)
	for _, r := range l.records {
		if len(r.cells) != l.width || r.commented() || !slices.ContainsFunc(r.cells, isNumber) && !l.recurs(r) {
			continue
		}
		l.used = max(l.used, r.length())
		for j, cell := range r.cells {
			if _, f := classify(cell); f.number() {
				numbers[j]++
			} else if f == formWord {
				words[j]++
			}
		}
	}
	for j := range l.numeric {
		l.numeric[j] = numbers[j] > 0 && numbers[j] >= words[j]
		if l.numeric[j] {
			l.numerics++
		}
	}
	return l
}

// misfits reports whether a record reads as a header of another width, which is how unquoted decimal commas show.
func (l *layout) misfits(r record) bool {
	return l.separator != blanks && len(r.cells) != l.width && r.length() > 1 && !r.commented() && !slices.ContainsFunc(r.cells, isNumber)
}

// isCountLine spots scikit-learn's first line: the numbers of rows and of features, then the classes' names.
func (l *layout) isCountLine(r record) bool {
	return r.line == 1 && r.length() > 3 && r.cells[1] == strconv.Itoa(l.used-1) && slices.Equal(numbersIn(r.cells), r.cells[:2])
}

// tally counts the numbers and the words that a record has where numbers belong.
func (l *layout) tally(r record) (numbers, words int) {
	for j, cell := range r.cells[:min(len(r.cells), len(l.numeric))] {
		switch _, f := classify(cell); {
		case !l.numeric[j]:
		case f.number():
			numbers++
		case f == formWord:
			words++
		}
	}
	return numbers, words
}

// comment spares rows whose first column is text such as #12 or @home.
func (l *layout) comment(r record) bool {
	if !r.commented() {
		return false
	}
	numbers, words := l.tally(r)
	return l.numeric[0] || len(r.cells) != l.width || numbers == 0 || words > 0 || strings.Contains(r.cells[0], "# ")
}

func (l *layout) plainlyRow(r record) bool {
	numbers, words := l.tally(r)
	return len(r.cells) == l.width && words == 0 && 2*numbers > l.numerics && !r.commented()
}

func (l *layout) possiblyRow(r record) bool {
	numbers, words := l.tally(r)
	switch {
	case l.comment(r) || l.isCountLine(r) || words > numbers && r.length() <= l.width:
		return false
	case r.length() > l.width: // a title does not hold a row's worth of numbers
		return len(numbersIn(r.cells)) >= max(3, l.used-1) || numbers >= 2 && words == 0
	case len(r.cells) != l.width:
		return numbers >= 2 && words == 0 && (l.separator != blanks || len(r.cells) >= l.width-1)
	}
	return numbers > 0 || r.length() > 1 && l.recurs(r)
}

// numberedHeader spots a header such as pandas' 0,1,2 or a run of years, above a row that has fractions or an index.
func (l *layout) numberedHeader(i int) bool {
	r, next := l.records[i], l.records[i+1].cells
	numbers := numbersIn(r.cells)
	if len(numbers) < 2 || len(numbers) == len(r.cells) && len(numbers) < 3 || i+3 >= len(l.records) || l.recurs(r) {
		return false
	}
	from, _ := strconv.Atoi(numbers[0])
	for k, number := range numbers {
		if number != strconv.Itoa(from+k) || from != 0 && (from < 1900 || from > 2100) {
			return false
		}
	}
	return r.cells[0] == "" && next[0] == "0" || labelNames.has(r.cells[r.length()-1]) ||
		strings.ContainsAny(strings.Join(numbersIn(next), ""), ".,")
}

// findHeader returns the record above first that best names the columns, or −1.
func (l *layout) findHeader(first int) int {
	best, bestScore := -1, 0
	for i, r := range l.records[:first] {
		names := l.namesIn(r)
		numbers, words := l.tally(record{cells: names})
		padded := r.length() == 1 && l.used > 1 // a title
		if names == nil || padded || l.isCountLine(r) || words <= numbers && l.numerics > 0 {
			continue
		}
		score, seen := 1, map[string]bool{}
		for _, name := range names {
			if name != "" && !seen[name] && !isUnit(name) {
				seen[name] = true
				score += 2
			}
		}
		if r.commented() {
			score--
		}
		if score >= bestScore && score > 0 {
			best = i
			bestScore = score
		}
	}
	return best
}

func isUnit(name string) bool {
	return units.has(name) || wordForm(name) != formWord || strings.IndexByte("([", name[0]) >= 0
}

// namesIn lines a record's cells up with the columns. It returns nil if they do not fit.
func (l *layout) namesIn(r record) []string {
	names := slices.Clone(r.cells)
	if r.commented() && (names[0] == "#" && l.separator == blanks && len(names) > l.width || strings.Contains(names[0], "# ")) {
		names[0] = trim(names[0][1:]) // as NumPy writes a header
		if l.separator == blanks {
			names = names[1:]
		}
	} else if r.commented() && (names[0][0] == '@' || l.separator == blanks && len(names[0]) < 3) {
		return nil
	}
	length := record{cells: names}.length()
	switch {
	case length == l.used-1 && len(names) < l.width && l.firstColumnNamesRows(r):
		return slices.Insert(names, 0, "") // as R writes a header
	case len(names) >= l.used && length <= l.width:
		return names
	case length > l.width && length <= MaxColumns && l.separator != blanks && slices.ContainsFunc(l.records, func(row record) bool {
		return len(row.cells) == length && row.line > r.line && slices.ContainsFunc(row.cells, isNumber)
	}):
		return names // most rows leave out their empty last cells
	}
	return nil
}

// firstColumnNamesRows reports whether the rows below r start with whole numbers or words, all different.
func (l *layout) firstColumnNamesRows(r record) bool {
	seen := map[string]bool{}
	for _, row := range l.records {
		if row.line <= r.line || len(row.cells) != l.width {
			continue
		}
		if _, f := classify(row.cells[0]); f != formPlain && f != formWord || seen[row.cells[0]] {
			return false
		}
		seen[row.cells[0]] = true
	}
	return len(seen) > 2 && r.length() > 1
}
