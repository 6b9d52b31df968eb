package dataset

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/sim/problem"
)

// layout is what the top of a file says about the rest.
type layout struct {
	sample
	numeric []bool   // for each column, whether it holds numbers
	used    int      // the columns up to the last that is not empty
	header  []string // as written; nil when there is none
	names   []string // the header, lined up with the columns
	start   place    // of the first row
	ignored []record // titles and units
}

// findLayout tells the header from the titles above it, the units below it and the rows.
func findLayout(s sample) (*layout, error) {
	l := &layout{sample: s}
	l.profile()
	if l.used > MaxColumns {
		return nil, problem.New("data.too-many-columns", "limit", MaxColumns)
	}
	first := slices.IndexFunc(l.records, l.plainlyRow)
	if first < 0 {
		first = slices.IndexFunc(l.records, l.possiblyRow)
	}
	if first < 0 {
		return nil, problem.New("data.no-table")
	}
	if l.numberedHeader(first) {
		first++
	}
	header := l.findHeader(first)
	for i := first - 1; i > header; i-- { // the first rows may have gaps or slips
		if r := l.records[i]; l.possiblyRow(r) {
			first = i
		} else if !l.comment(r) {
			break
		}
	}
	l.start = l.records[first].place
	for i, r := range l.records[:first] {
		if i != header && !r.commented() {
			l.ignored = append(l.ignored, r)
		}
	}
	if header < 0 {
		return l, l.withoutHeader(first)
	}
	l.header = l.records[header].cells
	l.names = l.namesIn(l.records[header])
	l.width = max(l.width, record{cells: l.names}.length())
	return l, nil
}

func (l *layout) profile() {
	numbers, words := make([]int, l.width), make([]int, l.width)
	for _, r := range l.records {
		if len(r.cells) != l.width || r.commented() || !slices.ContainsFunc(r.cells, isNumber) {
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
	l.numeric = make([]bool, l.width)
	for j := range l.numeric {
		l.numeric[j] = numbers[j] > 0 && numbers[j] >= words[j]
	}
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
	all := 0
	for _, numeric := range l.numeric {
		if numeric {
			all++
		}
	}
	return len(r.cells) == l.width && words == 0 && 2*numbers > all && !r.commented()
}

func (l *layout) possiblyRow(r record) bool {
	numbers, words := l.tally(r)
	if l.comment(r) || words > numbers && r.length() <= l.width {
		return false
	}
	if r.length() > l.width { // a title does not hold a row's worth of numbers
		return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return !isNumber(cell) })) >= max(3, l.used-1) ||
			numbers >= 2 && words == 0
	}
	if len(r.cells) != l.width {
		return numbers >= 2 && words == 0 && (l.separator != blanks || len(r.cells) >= l.width-1)
	}
	return numbers > 0 || r.length() > 1 && l.recurs(r)
}

// recurs reports whether a word of r is found again in its column, as a label is and a name is not.
func (l *layout) recurs(r record) bool {
	for j, cell := range r.cells {
		if cell == "" || isNumber(cell) {
			continue
		}
		if slices.ContainsFunc(l.records, func(other record) bool {
			return other.line > r.line && j < len(other.cells) && strings.EqualFold(other.cells[j], cell)
		}) {
			return true
		}
	}
	return false
}

// countsUp returns how many numbers a record holds if they run 0, 1, 2 or 2019, 2020, and else 0.
func countsUp(r record) (n int) {
	last := 0.0
	for _, cell := range r.cells {
		x, f := classify(cell)
		if !f.number() {
			continue
		}
		if f != formPlain || n > 0 && x != last+1 || n == 0 && x != 0 && x != 1 && (x < 1900 || x > 2100) {
			return 0
		}
		n++
		last = x
	}
	return n
}

// numberedHeader spots the header 0,1,2 that pandas writes: whole numbers above fractions.
func (l *layout) numberedHeader(i int) bool {
	r, below := l.records[i], l.records[i+1:]
	if countsUp(r) < 2 || len(below) < 3 || l.findHeader(i) >= 0 {
		return false
	}
	if r.cells[0] == "" && len(below[0].cells) > 0 && below[0].cells[0] == "0" {
		return true // above an index column
	}
	if countsUp(r) < r.length() && !l.recurs(r) && l.recurs(below[0]) {
		return labelNames.has(r.cells[r.length()-1]) || !slices.ContainsFunc(below, record.whole)
	}
	fractional := 0
	for _, row := range below {
		if !row.whole() {
			fractional++
		}
	}
	return countsUp(r) == r.length() && r.length() >= 3 && 10*fractional >= 9*len(below)
}

// whole reports whether a record's numbers are all whole.
func (r record) whole() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool {
		x, _ := classify(cell)
		return x != math.Trunc(x)
	})
}

// findHeader returns the record above first that best names the columns, or −1.
func (l *layout) findHeader(first int) int {
	best, bestScore := -1, 0
	for i, r := range l.records[:first] {
		names := l.namesIn(r)
		numbers, words := l.tally(record{cells: names})
		if names == nil || words <= numbers && countsUp(record{cells: names}) < 2 {
			continue
		}
		if length := r.length(); words+numbers < 2 && length == 1 && l.used > 1 {
			continue // a title, padded with empty cells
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

// withoutHeader takes names from an ARFF file's attributes. It refuses a header that does not fit,
// which is how unquoted decimal commas show in a comma-separated file.
func (l *layout) withoutHeader(first int) error {
	var attributes []string
	for _, r := range l.records[:first] {
		line := newSplitter(strings.Join(r.cells, " "), blanks, place{}).next(nil)
		if len(line.cells) > 2 && strings.EqualFold(line.cells[0], "@attribute") {
			attributes = append(attributes, line.cells[1])
		}
	}
	if len(attributes) == l.used {
		l.names = attributes
	}
	if first == 0 || l.separator == blanks {
		return nil
	}
	above := l.records[first-1]
	if above.length() > 1 && !above.commented() && !slices.ContainsFunc(above.cells, isNumber) {
		return problem.New("data.header-width", "line", above.line, "names", above.length(), "cells", l.used)
	}
	return nil
}
