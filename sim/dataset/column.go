package dataset

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
)

// Kind is what a column holds.
type Kind uint8

// The kinds of column. Only Numbers are features by default, and Text never can be.
const (
	Numbers     Kind = iota
	Identifiers      // row numbers or IDs
	Text
	Empty
)

// Column describes a column of a Table.
type Column struct {
	Name    string // from the header, or x₁, x₂, … by position; different for each column
	Kind    Kind
	Missing int // cells with no value

	named      bool
	counts     [formCount]int
	first      [formCount]int // the first row of each form
	words      []string       // the first spellings met
	wordIndex  map[string]int
	moreWords  bool      // there are more than words holds
	numbers    []float64 // the different numbers, up to one more than MaxClasses
	fractional bool
	thousands  form // the form whose mark sets thousands apart, or formCount
	unclear    form // the form whose mark nothing explains, or formCount
}

const (
	mostWords = 250 // spellings: several may be one class
	uncounted = -1  // the index of any further word
)

func (c *Column) intern(word string) int {
	if i, ok := c.wordIndex[word]; ok {
		return i
	}
	if len(c.words) == mostWords {
		c.moreWords = true
		return uncounted
	}
	if c.wordIndex == nil {
		c.wordIndex = map[string]int{}
	}
	c.wordIndex[word] = len(c.words)
	c.words = append(c.words, word)
	return len(c.words) - 1
}

func (c *Column) numberCount() (n int) {
	for _, count := range c.counts[:formMissing] {
		n += count
	}
	return n
}

// mixed reports whether a column of text is mostly numbers, as Titanic's tickets are.
func (c *Column) mixed() bool { return c.Kind == Text && c.numberCount() >= c.counts[formWord] }

// runTogether reports whether a column's cells are several numbers each, as when a file mixes separators.
func (c *Column) runTogether() bool {
	if c.Kind != Text || c.classCount() <= MaxClasses {
		return false
	}
	parts := strings.FieldsFunc(c.words[0], func(r rune) bool { return strings.ContainsRune(strings.Join(separators, ""), r) })
	return len(parts) > 1 && !slices.ContainsFunc(parts, func(part string) bool { return !isNumber(part) })
}

func (t *Table) nameColumns(names []string, width int) {
	t.Columns = make([]Column, width)
	taken := map[string]bool{}
	for j := range t.Columns {
		c := &t.Columns[j]
		if j < len(names) {
			c.Name = tidy(names[j])
		}
		c.named = c.Name != ""
		if !c.named {
			c.Name = numbered("x", j+1)
		}
		for taken[c.Name] {
			c.Name += " (" + strconv.Itoa(j+1) + ")"
		}
		taken[c.Name] = true
	}
}

func (t *Table) describeColumns(pace sim.Pace) error {
	err := t.eachRow(pace, 0.85, 0.9, func(row int) {
		for j, f := range t.forms[row*len(t.Columns):][:len(t.Columns)] {
			c := &t.Columns[j]
			c.counts[f]++
			if c.counts[f] == 1 {
				c.first[f] = row
			}
		}
	})
	if err != nil {
		return err
	}
	for j := range t.Columns {
		t.Columns[j].decideKind()
	}
	t.decideMarks()
	err = t.eachRow(pace, 0.9, 1, func(row int) {
		for j := range t.Columns {
			i := row*len(t.Columns) + j
			if t.forms[i] == t.Columns[j].thousands {
				t.values[i] = math.Round(t.values[i] * 1000)
			}
			if t.forms[i].number() {
				t.Columns[j].observe(t.values[i])
			}
		}
	})
	t.findIdentifiers()
	return err
}

// decideKind counts a column with a few stray words as numbers, so that the slips are reported.
func (c *Column) decideKind() {
	numbers, words := c.numberCount(), c.counts[formWord]
	c.Missing = c.counts[formMissing] + c.counts[formNone]
	switch {
	case numbers+words == 0:
		c.Kind = Empty
	case words > max(2, numbers/10) || words >= numbers:
		c.Kind = Text
		c.Missing = c.counts[formMissing]
	}
}

func (c *Column) observe(x float64) {
	if !c.fractional && x != math.Trunc(x) {
		c.fractional = true
	}
	if len(c.numbers) <= MaxClasses && !slices.Contains(c.numbers, x) {
		c.numbers = append(c.numbers, x)
	}
}

// decideMarks decides what 1,234 and 1.234 mean: from the other numbers in the column, else from
// the other columns, else from the separator.
func (t *Table) decideMarks() {
	var anyPoint, anyComma bool
	for j := range t.Columns {
		if c := &t.Columns[j]; c.Kind == Numbers {
			anyPoint = anyPoint || c.counts[formPoint] > 0
			anyComma = anyComma || c.counts[formComma] > 0
		}
	}
	for j := range t.Columns {
		c := &t.Columns[j]
		point, comma := c.counts[formPoint] > 0, c.counts[formComma] > 0
		if !point && !comma {
			point = anyPoint
			comma = anyComma
		}
		if !point && !comma {
			semicolons := t.separator == ";"
			point = t.separator == "," || !semicolons && c.counts[formEitherComma] == 0
			comma = semicolons && c.counts[formEitherPoint] == 0
		}
		c.thousands = formCount
		c.unclear = formCount
		switch {
		case point == comma:
			c.unclear = c.anyOf(formEitherComma, formEitherPoint)
		case point:
			c.thousands = c.anyOf(formEitherComma)
		default:
			c.thousands = c.anyOf(formEitherPoint)
		}
	}
}

// anyOf returns the first of the forms that the column has, or formCount.
func (c *Column) anyOf(forms ...form) form {
	for _, f := range forms {
		if c.counts[f] > 0 {
			return f
		}
	}
	return formCount
}
