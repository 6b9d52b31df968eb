package dataset

import (
	"slices"
	"strconv"
	"strings"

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

func (t *Table) findIdentifiers() {
	if t.sparse {
		return
	}
	filled := t.where(func(_ int, c *Column) bool { return c.Kind != Empty })
	wordLabel := t.where(func(j int, c *Column) bool { return c.Kind == Text && t.holdsClasses(j) }) != nil
	for _, j := range filled {
		features := len(t.where(func(k int, c *Column) bool { return k != j && c.Kind == Numbers }))
		if !wordLabel {
			features--
		}
		if t.isIdentifier(j, j == filled[0], features) {
			t.Columns[j].Kind = Identifiers
		}
	}
}

// isIdentifier judges a column by its name, and by its values where other features would remain.
func (t *Table) isIdentifier(j int, leftmost bool, features int) bool {
	c := &t.Columns[j]
	if c.Kind != Numbers || c.fractional || c.counts[formWord] > 0 || c.named && coordinateNames.has(c.Name) {
		return false
	}
	var top []float64
	counting, rising := true, true
	for row := range min(t.Len(), 1000) {
		if x, f := t.cell(row, j); f.number() {
			if len(top) > 0 {
				counting = counting && x == top[len(top)-1]+1
				rising = rising && x > top[len(top)-1]
			}
			top = append(top, x)
		}
	}
	rows := len(top)
	slices.Sort(top)
	median := top[min(rows/2, max(rows-1, 0)):]
	varied := 10*len(slices.Compact(slices.Clone(top))) >= 8*rows
	switch {
	case rows == 0 || !varied:
		return false
	case c.named && isIdentifierName(c.Name):
		return counting || rows >= 10 || fold(c.Name) != "n"
	case c.named:
		return counting && rows >= 10 && features >= 2
	case leftmost && t.hasHeader(): // the index of R or pandas
		return true
	case counting:
		return rows >= 10 && features >= 1 || leftmost && rows >= 4 && features >= 2 && top[0] <= 1
	}
	return leftmost && rows >= 20 && features >= 2 && (rising && top[0] >= 0 && top[0] <= 10 || median[0] >= 1e5)
}

func isIdentifierName(name string) bool {
	return identifierNames.has(name) || slices.ContainsFunc(identifierEndings, func(end string) bool { return strings.HasSuffix(name, end) })
}

func (t *Table) hasHeader() bool {
	return len(t.where(func(_ int, c *Column) bool { return c.named })) > 0
}

// classCount returns how many classes a column would give, or any number over MaxClasses.
func (c *Column) classCount() int {
	if c.Kind != Text {
		return len(c.numbers)
	}
	if c.moreWords {
		return mostWords
	}
	folded := map[string]bool{}
	for _, word := range c.words {
		if wordForm(word) == formWord || c.noneIsClass(word) {
			folded[fold(word)] = true
		}
	}
	return len(folded) + len(c.numbers)
}

// noneIsClass reports whether "none" or "-" names a class: the first among words, the second beside "+".
func (c *Column) noneIsClass(word string) bool {
	_, plus := c.wordIndex["+"]
	return c.Kind == Text && (word != "-" || plus)
}

// holdsClasses reports whether a column reads more like classes than like measurements.
func (t *Table) holdsClasses(j int) bool {
	c := &t.Columns[j]
	n, rows := c.classCount(), t.Len()-c.Missing
	if c.Kind == Text {
		return n <= MaxClasses
	}
	return c.Kind == Numbers && n <= MaxClasses && (!c.fractional && n <= max(3, rows/2) || n <= 2 && rows > 2)
}

// guessLabels returns the label column, or the several targets y₁, y₂, … of a regression.
// It is sure when a name or the last column decides it.
func (t *Table) guessLabels(features []int) (labels []int, sure bool, err error) {
	free := t.where(func(j int, c *Column) bool {
		return c.Kind != Identifiers && (c.Kind != Empty || c.named) && !slices.Contains(features, j)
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
		n := t.Columns[j].classCount()
		return !t.holdsClasses(j) || n < 2 || n == t.Len() && (j != last || n > 3) // as names and dates do
	})
	words := slices.DeleteFunc(slices.Clone(classes), func(j int) bool { return t.Columns[j].Kind != Text })
	lastFits := slices.Contains(classes, last)
	switch {
	case t.sparse || lastFits && (t.Columns[last].Kind == Text || t.Columns[last].classCount() == 2):
		return []int{last}, true, nil
	case slices.Contains(words, first):
		return []int{first}, false, nil
	case lastFits || t.Len() < 8 && words == nil && t.holdsClasses(last):
		return []int{last}, len(classes) == 1, nil
	case len(words) > 0:
		return words[len(words)-1:], false, nil
	case slices.Contains(classes, first) || len(classes) == 1 && t.Columns[classes[0]].classCount() <= 3:
		return classes[:1], false, nil
	}
	return []int{last}, true, nil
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

// guessTask returns Classification for a column that promises classes, even if it has too many.
func (t *Table) guessTask(labels []int) Task {
	c := &t.Columns[labels[0]]
	if len(labels) == 1 && (c.Kind == Text || t.holdsClasses(labels[0]) || !c.fractional && classNames.has(c.Name)) {
		return Classification
	}
	return Regression
}
