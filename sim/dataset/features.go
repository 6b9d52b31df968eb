package dataset

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// defaultFeatures takes the columns of numbers and of two words, and says why it leaves others out.
func (t *Table) defaultFeatures(r *Reading, pace sim.Pace) error {
	left := t.where(func(j int, c *Column) bool {
		return !slices.Contains(r.Labels, j) && c.Kind != Split && (c.Kind != Empty || c.named)
	})
	among := func(test func(j int, c *Column) bool) []int {
		return t.where(func(j int, c *Column) bool { return slices.Contains(left, j) && test(j, c) })
	}
	leaveOut := func(key string, test func(j int, c *Column) bool) {
		if columns := among(test); columns != nil {
			r.note(key, "columns", t.list(columns), "label", t.list(r.Labels), "limit", MaxClasses)
			left = slices.DeleteFunc(left, func(j int) bool { return slices.Contains(columns, j) })
		}
	}
	leaveOut("data.note.identifiers", func(_ int, c *Column) bool { return c.Kind == Identifiers || namesKey(c.Name) })
	leaveOut("data.note.gaps", func(_ int, c *Column) bool {
		return c.Kind == Empty || (c.Kind == Text || t.Len() >= 20) && 2*c.Missing > t.Len()
	})
	r.Features = among(func(_ int, c *Column) bool { return c.Kind == Numbers })
	numbers := len(r.Features)
	if mixed := among(func(_ int, c *Column) bool { return c.mixed() }); mixed != nil && numbers < 2 {
		return t.problemAt("data.not-a-number", t.Columns[mixed[0]].first[formWord], mixed[0])
	}
	leaveOut("data.note.mixed", func(_ int, c *Column) bool { return c.mixed() })
	leaveOut("data.note.text", func(_ int, c *Column) bool { return c.Kind == Text && !c.FewWords() })

	// With no numbers, any few words will do. With enough, two words are not worth the loss of many
	// rows, nor singled out in a table that is mostly other words.
	usable := among(func(_ int, c *Column) bool {
		return c.Kind == Text && c.classes < t.Len() && (c.classes == 2 || numbers == 0 && c.classes > 2)
	})
	mostlyOthers := len(left) > 2*(numbers+len(usable))
	leaveOut("data.note.words", func(j int, c *Column) bool {
		return c.Kind == Text && !c.declared && (!slices.Contains(usable, j) || numbers >= 2 && (mostlyOthers || 50*c.Missing > t.Len()))
	})
	var twins []int
	err := pace.EachRow(len(left), t.Len(), func(k int) {
		if j := left[k]; t.isTwin(j, r.Labels[0], t.Columns[j].Kind == Text && numbers > 0) {
			twins = append(twins, j)
		}
	})
	if err != nil {
		return err
	}
	if len(twins) < len(left) {
		leaveOut("data.note.twins", func(j int, _ *Column) bool { return slices.Contains(twins, j) })
	}
	r.Features = left
	if len(left) == 0 {
		return problem.New("data.no-features", "column", t.list(r.Labels))
	}
	return nil
}

// isTwin reports whether column j is the label under other names. An exercise's few rows can agree
// by chance, as the textbook's do, so there it must be suspect already, or named like a label.
func (t *Table) isTwin(j, label int, suspect bool) bool {
	const enoughRows = 12
	name := fold(t.Columns[j].Name)
	for _, word := range append([]string{fold(t.Columns[label].Name)}, labelNames...) {
		suspect = suspect || len(word) > 2 && t.Columns[j].named && strings.Contains(name, word)
	}
	if n := t.Columns[label].classes; n < 2 || n > MaxClasses || n == t.Len() || !suspect && t.Len() < enoughRows {
		return false
	}
	ours, labels := newClassFinder(t, j), newClassFinder(t, label)
	for row := range t.Len() {
		if _, f := t.cell(row, j); f == formMissing {
			continue
		}
		if class, ok := labels.number(row); ok { // each finder numbers its classes as it meets them
			if our, _ := ours.number(row); our != class {
				return false
			}
		}
	}
	return true
}

// wordFeatures are the features of a column of words: each is 1 for one word, and else 0.
type wordFeatures struct {
	*classFinder
	ones []int // the word of each, as the finder numbers them
}

// nameFeatures names the set's features, and returns for each column of words how it gives its own.
// Two words give one feature, and more give one each.
func (t *Table) nameFeatures(set *Set, r *Reading, known map[string][]string, pace sim.Pace) ([]*wordFeatures, error) {
	words := make([]*wordFeatures, len(t.Columns))
	for _, j := range r.Features {
		names := []string{t.Columns[j].Name}
		if t.Columns[j].Kind == Text {
			words[j] = &wordFeatures{classFinder: newClassFinder(t, j)}
			if err := pace.EachRow(t.Len(), 1, func(row int) { words[j].find(row) }); err != nil {
				return nil, err
			}
			names = words[j].choose(names[0], known[names[0]], r)
		}
		set.Features = append(set.Features, names...)
		r.Sources = append(r.Sources, slices.Repeat([]int{j}, len(names))...)
	}
	if set.Dim() > MaxColumns {
		return nil, errManyColumns
	}
	return words, nil
}

// choose picks the words that count as 1, unless they are known, and returns the features' names.
// Each name holds its word, which is how weights find it again in other rows.
func (w *wordFeatures) choose(column string, known []string, r *Reading) (names []string) {
	var sorted Set
	w.sortInto(&sorted)
	w.noteSpellings(r)
	if known == nil && len(w.found) == 2 {
		known = []string{sorted.Classes[sorted.Positive]}
	} else if known == nil {
		known = sorted.Classes
	}
	for _, word := range known {
		w.ones = append(w.ones, slices.IndexFunc(w.names, func(name string) bool { return classOf(name) == classOf(word) }))
		names = append(names, column+"="+word)
	}
	var zeros []string
	for i, name := range w.names {
		if !slices.Contains(w.ones, i) {
			zeros = append(zeros, name)
		}
	}
	if len(known) == 1 && len(zeros) == 1 {
		r.note("data.note.two-words", "column", clip(column), "one", clip(known[0]), "zero", clip(zeros[0]))
	} else if zeros != nil {
		r.note("data.note.other-words", "column", clip(column), "known", listed(known), "words", listed(zeros))
	}
	return names
}

// appendValues also returns the first of the columns that has no value in this row, or −1.
func (t *Table) appendValues(to []float64, row int, columns []int, words []*wordFeatures) ([]float64, int) {
	start := row * len(t.Columns)
	for _, j := range columns {
		if words[j] == nil {
			if !t.forms[start+j].number() {
				return to, j
			}
			to = append(to, t.values[start+j])
			continue
		}
		word, ok := words[j].find(row)
		if !ok {
			return to, j
		}
		to = append(to, make([]float64, len(words[j].ones))...)
		if k := slices.Index(words[j].ones, word); k >= 0 {
			to[len(to)-len(words[j].ones)+k] = 1
		}
	}
	return to, -1
}
