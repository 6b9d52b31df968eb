package dataset

import (
	"cmp"
	"slices"
	"strconv"

	"perceptronlab/sim/problem"
)

// class is one label, however it is spelt.
type class struct {
	word   string // folded; "" for a number
	number float64
}

func classOf(label string) class {
	if x, f := classify(trim(label)); f.number() {
		return class{number: x}
	}
	return class{word: fold(label)}
}

// compare puts numbers, by size, before words.
func (c class) compare(d class) int {
	return cmp.Or(cmp.Compare(c.word, d.word), cmp.Compare(c.number, d.number))
}

// classFinder numbers the classes of a column in the order that they are met.
type classFinder struct {
	table   *Table
	column  int
	ofWords []class // for each of the column's words
	found   []class
	names   []string // the first spelling of each
	rows    []int    // the first row of each
}

func newClassFinder(t *Table, column int) *classFinder {
	f := &classFinder{table: t, column: column}
	for _, word := range t.Columns[column].words {
		f.ofWords = append(f.ofWords, class{word: fold(word)})
	}
	return f
}

// at returns a row's class, if it has a label.
func (f *classFinder) at(row int) (_ class, ok bool) {
	x, shape := f.table.cell(row, f.column)
	column := &f.table.Columns[f.column]
	switch {
	case shape.number() || shape == formMissing:
		return class{number: x}, shape != formMissing
	case x == uncounted:
		return class{word: fold(f.table.Cells(row)[f.column])}, true
	}
	return f.ofWords[int(x)], shape != formNone || column.noneIsClass(column.words[int(x)])
}

// number numbers a row's class, if it has a label. It stops counting once there are too many.
func (f *classFinder) number(row int) (index int, ok bool) {
	if _, shape := f.table.cell(row, f.column); len(f.found) > MaxClasses {
		return 0, shape != formMissing
	}
	c, ok := f.at(row)
	if i := slices.Index(f.found, c); i >= 0 || !ok {
		return max(0, i), ok
	}
	f.found = append(f.found, c)
	return len(f.found) - 1, true
}

// find is number, and also names a new class, for which it has to read the row's text again.
func (f *classFinder) find(row int) (index int, ok bool) {
	index, ok = f.number(row)
	if len(f.names) < len(f.found) {
		f.name(f.table.Cells(row)[f.column], row)
	}
	return index, ok
}

// add numbers a new class, given its first label and row.
func (f *classFinder) add(c class, label string, row int) int {
	f.found = append(f.found, c)
	f.name(label, row)
	return len(f.found) - 1
}

// name names the newest class, given its first label and row.
func (f *classFinder) name(label string, row int) {
	name, x := tidy(label), f.found[len(f.found)-1].number
	if written, err := strconv.ParseFloat(name, 64); isNumber(label) && (err != nil || written != x || len(name) > 6) {
		name = strconv.FormatFloat(x, 'g', -1, 64) // 1,0 or 1.000000e+00
	}
	f.names = append(f.names, name)
	f.rows = append(f.rows, row)
}

// otherThan returns a test of whether a row has a class that is not among the named, if any are.
func (f *classFinder) otherThan(names []string) func(row int) bool {
	wanted := map[class]bool{}
	for _, name := range names {
		wanted[classOf(name)] = true
	}
	return func(row int) bool {
		if len(wanted) == 0 {
			return false
		}
		c, ok := f.at(row)
		return ok && !wanted[c]
	}
}

// classNames returns some classes of a column for a message: those given, and the first others.
func (t *Table) classNames(column int, given []string) []string {
	f := newClassFinder(t, column)
	for row := range t.Len() {
		f.find(row)
	}
	names := slices.Concat(given, f.names)
	slices.SortFunc(names, func(a, b string) int { return classOf(a).compare(classOf(b)) })
	if len(f.found) > MaxClasses {
		names = append(names, "…")
	}
	return slices.Compact(names)
}

// noteLoners points out a class with one row among many, which is often a slip of the keyboard.
func (f *classFinder) noteLoners(set *Set, r *Reading) {
	for i, count := range (&Set{Y: set.Y, Classes: f.names}).Counts() {
		if count == 1 && set.Len() >= 5*len(f.found) {
			r.Notes = append(r.Notes, f.table.problemAt("data.note.loner", f.rows[i], f.column))
		}
	}
}

// noteSpellings points out the first two words that were taken as one.
func (f *classFinder) noteSpellings(r *Reading) {
	c := &f.table.Columns[f.column]
	for i, word := range c.words {
		if first := c.words[slices.Index(f.ofWords, f.ofWords[i])]; tidy(first) != tidy(word) {
			r.note("data.note.spellings", "column", clip(c.Name), "first", clip(first), "second", clip(word))
			return
		}
	}
}

// sortInto gives the set its classes in sorted order, and picks the one that counts as +1.
func (f *classFinder) sortInto(set *Set) {
	sorted := slices.SortedFunc(slices.Values(f.found), class.compare)
	rank := make([]int, len(sorted))
	set.Classes = make([]string, len(sorted))
	for i, c := range f.found {
		rank[i], _ = slices.BinarySearchFunc(sorted, c, class.compare)
		set.Classes[rank[i]] = f.names[i]
	}
	for i, y := range set.Y {
		set.Y[i] = float64(rank[int(y)])
	}
	set.Positive = rank[0]
	if len(sorted) == 2 {
		set.Positive = positiveOf(sorted[0], sorted[1])
	}
}

// positiveOf returns which of two classes in sorted order counts as +1.
func positiveOf(first, second class) int {
	if yesWords.has(first.word) && !yesWords.has(second.word) {
		return 0
	}
	return 1
}

// Choose returns the set with only these features, and with positive as the class that counts as
// +1. Either may be left empty.
func (s *Set) Choose(features []string, positive string) (*Set, error) {
	next := *s
	if positive != "" {
		if s.Regression() {
			return nil, problem.New("data.no-classes")
		}
		var err error
		next.Positive, err = s.findClass(positive)
		if err != nil {
			return nil, err
		}
	}
	columns, err := findColumns(s.Features, features)
	if err != nil {
		return nil, err
	}
	if columns != nil {
		next = *next.withRows(s.Data().Columns(columns))
		next.Features = nil
		next.Picture = Picture{}
		for _, j := range columns {
			next.Features = append(next.Features, s.Features[j])
		}
	}
	return &next, nil
}
