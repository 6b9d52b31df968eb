package dataset

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// where returns the columns that pass a test.
func (t *Table) where(test func(j int, c *Column) bool) (columns []int) {
	for j := range t.Columns {
		if test(j, &t.Columns[j]) {
			columns = append(columns, j)
		}
	}
	return columns
}

func (t *Table) findIdentifiers(pace sim.Pace) error {
	filled := t.where(func(_ int, c *Column) bool { return c.Kind != Empty })
	others := len(t.where(func(_ int, c *Column) bool { return c.Kind == Numbers })) - 1
	if t.where(func(_ int, c *Column) bool { return c.FewWords() }) == nil {
		others-- // one is the label
	}
	const sortingCost = 20 // of a number, against copying it
	return pace.EachRow(len(filled), sortingCost*min(t.Len(), sampledForIDs), func(k int) {
		if j := filled[k]; !t.sparse && t.isIdentifier(j, k == 0, others) {
			t.Columns[j].Kind = Identifiers
			others--
		}
	})
}

const sampledForIDs = 1000 // rows

// isIdentifier judges a column of varied whole numbers by its name. One with no name is judged by
// its values, where enough other features would remain.
func (t *Table) isIdentifier(j int, leftmost bool, others int) bool {
	c := &t.Columns[j]
	if c.Kind != Numbers || c.fractional || c.counts[formWord] > 0 {
		return false
	}
	var top []float64
	counting := true
	for row := range min(t.Len(), sampledForIDs) {
		if x, f := t.cell(row, j); f.number() {
			counting = counting && (top == nil || x == top[len(top)-1]+1)
			top = append(top, x)
		}
	}
	rows := len(top)
	slices.Sort(top)
	switch {
	case rows == 0 || 10*len(slices.Compact(slices.Clone(top))) < 8*rows:
		return false
	case c.named:
		return namesKey(c.Name) || counterNames.has(c.Name) || strings.HasSuffix(c.Name, "ID") || counting && fold(c.Name) == "n"
	case leftmost && t.Header: // the index of R or pandas
		return true
	case counting:
		return rows >= 10 && others >= 1 || leftmost && rows >= 4 && others >= 2 && top[0] <= 1
	}
	return leftmost && rows >= 20 && others >= 2 && top[rows/2] >= 1e5
}

// namesKey reports whether a name such as user_id or UserId says that a column is no feature, whatever it holds.
func namesKey(name string) bool {
	return fold(name) == "id" || slices.ContainsFunc(keyEndings, func(end string) bool { return strings.HasSuffix(name, end) })
}

// holdsClasses reports whether a column reads more like classes than like measurements.
func (t *Table) holdsClasses(j int) bool {
	c := &t.Columns[j]
	n, rows := c.classes, t.Len()-c.Missing
	return c.FewWords() || c.Kind == Numbers && !c.declared && n <= MaxClasses && (!c.fractional && n <= max(3, rows/2) || n <= 2 && rows > 2)
}

// guessLabels returns the label column, or the several targets y₁, y₂, … of a regression.
// It is sure when a name or the last column decides it.
func (t *Table) guessLabels(features []int, task Task) (labels []int, sure bool, err error) {
	free := t.where(func(j int, c *Column) bool {
		return c.Kind != Identifiers && c.Kind != Split && (c.Kind != Empty || c.named) && !slices.Contains(features, j) && (task != Regression || c.Kind != Text)
	})
	if named := t.namedLabels(free); named != nil {
		return named, true, nil
	}
	free = slices.DeleteFunc(free, func(j int) bool {
		c := &t.Columns[j]
		return c.Kind == Empty || c.Kind == Text && 2*c.Missing > t.Len() // remarks are mostly empty
	})
	if len(free) == 0 {
		return nil, false, problem.New("data.no-label")
	}
	first, last := free[0], free[len(free)-1]
	classes := slices.DeleteFunc(slices.Clone(free), func(j int) bool {
		n := t.Columns[j].classes
		return !t.holdsClasses(j) || n < 2 || n == t.Len() && (j != last || n > 3) // as names and dates do
	})
	words := slices.DeleteFunc(slices.Clone(classes), func(j int) bool { return t.Columns[j].Kind != Text })
	lastFits := slices.Contains(classes, last)
	switch {
	case t.Declared() || task == Regression || lastFits && (t.Columns[last].Kind == Text || t.Columns[last].classes == 2):
		return []int{last}, true, nil
	case slices.Contains(words, first) || t.holdsManyClasses(first):
		return []int{first}, false, nil
	case lastFits || t.Len() < 8 && words == nil && t.holdsClasses(last):
		return []int{last}, len(classes) == 1, nil
	case len(words) > 0:
		return words[len(words)-1:], false, nil
	case slices.Contains(classes, first) || len(classes) == 1 && t.Columns[classes[0]].classes <= 3:
		return classes[:1], false, nil
	}
	return []int{last}, true, nil
}

// holdsManyClasses reports whether a column's words come again and again, and are letters or have no name to explain them.
func (t *Table) holdsManyClasses(j int) bool {
	c := &t.Columns[j]
	return c.Kind == Text && !c.FewWords() && 2*c.classes <= t.Len() && len(c.words) < mostWords &&
		!strings.ContainsFunc(c.words[0], isDigit) && (!c.named || len([]rune(c.words[0])) == 1)
}

func (t *Table) namedLabels(free []int) []int {
	find := func(name string) int {
		if i := slices.IndexFunc(free, func(j int) bool { return t.Columns[j].named && fold(t.Columns[j].Name) == name }); i >= 0 {
			return free[i]
		}
		return -1
	}
	for _, name := range labelNames {
		j := find(name)
		if j < 0 {
			continue
		}
		// Beside x, y is a coordinate, unless nothing is left to be the label.
		coordinate := name == "y" && len(free) > 2 && (find("x") >= 0 || !t.holdsClasses(j) && slices.ContainsFunc(free, t.holdsClasses) && find("x1") < 0)
		if !coordinate {
			return []int{j}
		}
	}
	var targets []int
	for k := 1; find("y"+strconv.Itoa(k)) >= 0; k++ {
		targets = append(targets, find("y"+strconv.Itoa(k)))
	}
	if len(targets) > 1 && len(free) > len(targets) && slices.Equal(targets, free[len(free)-len(targets):]) {
		return targets
	}
	return nil
}

// promisesClasses reports whether the label is meant as classes, even if it has too many.
func (t *Table) promisesClasses(labels []int) bool {
	c := &t.Columns[labels[0]]
	return len(labels) == 1 && (c.Kind == Text || t.holdsClasses(labels[0]) || !c.fractional && !c.declared && classNames.has(c.Name))
}
