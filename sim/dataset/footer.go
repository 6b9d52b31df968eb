package dataset

import (
	"math"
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
	dropped, line := 0, 0
	for ; dropped < longestFooter && t.Len() > 1; dropped++ {
		last := t.Len() - 1
		if r := t.record(last); !l.remark(r) && !t.namesSummary(r) && !t.sumsColumns(last) {
			break
		}
		line = t.Line(last)
		t.rows = t.rows[:last]
		t.forms = t.forms[:last*len(t.Columns)]
		t.values = t.values[:last*len(t.Columns)]
	}
	if dropped > 0 {
		t.note("data.note.below", "n", dropped, "line", line)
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
	last := t.Len() - 1
	for j, cell := range r.cells[:min(len(r.cells), len(t.Columns))] {
		word, f := t.cell(last, j)
		if f != formWord || !summaryWords.has(strings.TrimRight(cell, ":：")) {
			continue
		}
		repeated := false
		for row := 0; row < last && word != uncounted && !repeated; row++ {
			x, f := t.cell(row, j)
			repeated = f == formWord && x == word
		}
		if !repeated {
			return true
		}
	}
	return false
}

// sumsColumns reports whether the last row holds nothing but the sums of the columns above it.
func (t *Table) sumsColumns(last int) bool {
	const fewestRows = 5 // in a truth table it can be so by chance
	sums := 0
	for j := range t.Columns {
		total, f := t.cell(last, j)
		if f == formMissing {
			continue
		}
		sum := 0.0
		for row := range last {
			if x, f := t.cell(row, j); f.number() {
				sum += x
			}
		}
		if !f.number() || math.Abs(sum-total) > 1e-6*math.Abs(total) {
			return false
		}
		if math.Abs(total) > 1 {
			sums++
		}
	}
	return last >= fewestRows && sums >= 2
}
