package dataset

import (
	"slices"
	"strings"
)

// longestFooter is how many lines of totals and remarks may follow the rows.
const longestFooter = 20

// repeatsTop reports whether a record among the rows is a subtotal, or the header or a title
// again, as when files are joined or printed page by page.
func (l *layout) repeatsTop(r record) bool {
	lead := r.lead()
	if lead[0] <= '9' && lead[0] >= '+' {
		return false
	}
	same := func(cells []string) bool { return slices.EqualFunc(r.cells, cells, strings.EqualFold) }
	return same(l.header) || slices.ContainsFunc(l.ignored[:min(len(l.ignored), longestFooter)], func(top record) bool { return same(top.cells) }) ||
		slices.ContainsFunc(subtotalWords, func(word string) bool { return strings.EqualFold(word, lead) })
}

// dropFooter removes the totals and remarks under the last row.
func (t *Table) dropFooter(l *layout) {
	rows, line := t.Len(), 0
	for t.Len() > max(1, rows-longestFooter) {
		last := t.Len() - 1
		if r := t.record(last); !l.remark(r) && !t.namesSummary(r) {
			break
		}
		for j := range t.Columns {
			t.Columns[j].forget(t.cell(last, j))
		}
		line = t.Line(last)
		t.rows = t.rows[:last]
	}
	if t.Len() < rows {
		t.note("data.note.below", "n", rows-t.Len(), "line", line)
	}
}

// remark reports whether a record is prose, such as "Source: Fisher, 1936" or "(150 rows)".
func (l *layout) remark(r record) bool {
	lead := r.lead()
	if _, f := classify(lead); f != formWord {
		return l.separator == blanks && len(r.cells) == 2 && strings.HasPrefix(r.cells[1], "rows")
	}
	numbers, words := l.tally(r)
	return words > numbers || r.length() == 1 || words > 0 && (len(r.cells) != l.width || strings.HasSuffix(lead, ":"))
}

// namesSummary reports whether the last row has a word such as "Total" that no row above has.
// Among poor, average and good, "average" is a class.
func (t *Table) namesSummary(r record) bool {
	for j, cell := range r.cells[:min(len(r.cells), len(t.Columns))] {
		word, f := t.cell(t.Len()-1, j)
		if f == formWord && summaryWords.has(strings.TrimRight(cell, ":：")) && (word == uncounted || t.Columns[j].wordCounts[int(word)] == 1) {
			return true
		}
	}
	return false
}
