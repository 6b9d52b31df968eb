package dataset

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"perceptronlab/sim"
)

// Kind is what a column holds.
type Kind uint8

// The kinds of column.
const (
	Numbers     Kind = iota
	Identifiers      // row numbers or IDs
	Text
	Empty
	Split // see SplitName
)

// Column describes a column of a Table.
type Column struct {
	Name    string // from the header, or x₁, x₂, … by position; different for each column
	Kind    Kind
	Missing int // cells with no value

	named      bool
	declared   bool // its Kind is the file's word
	classes    int  // how many it would give, or any number over MaxClasses
	counts     [formCount]int
	first      [formCount]int // the first row of each form
	words      []string       // the first spellings met
	wordIndex  map[string]int
	wordCounts [mostWords]int
	numbers    []float64 // the different numbers, up to one more than MaxClasses
	fractional bool
	thousands  form // the form whose mark sets thousands apart
	unclear    bool // nothing says whether it does
}

const (
	mostWords = 250 // spellings: several may be one class
	uncounted = -1  // the index of any further word
)

func (c *Column) intern(word string) int {
	i, ok := c.wordIndex[word]
	if !ok && len(c.words) == mostWords {
		return uncounted
	} else if !ok {
		i = len(c.words)
		c.wordIndex[word] = i
		c.words = append(c.words, word)
	}
	c.wordCounts[i]++
	return i
}

// forget takes a cell out of the counts.
func (c *Column) forget(x float64, f form) {
	c.counts[f]--
	if f > formMissing && x != uncounted {
		c.wordCounts[int(x)]--
	}
}

// FewWords reports whether a column of text has so few different words that it can give features.
func (c *Column) FewWords() bool { return c.Kind == Text && c.classes <= MaxClasses }

func (c *Column) numberCount() int {
	return c.counts[formPlain] + c.counts[formPoint] + c.counts[formComma] + c.counts[formEitherPoint] + c.counts[formEitherComma]
}

// mixed reports whether a column of text is mostly numbers, as Titanic's tickets are.
func (c *Column) mixed() bool {
	return c.Kind == Text && !c.declared && c.numberCount() >= c.counts[formWord]
}

func (t *Table) nameColumns(names []string, width int) {
	t.Columns = make([]Column, width)
	taken := map[string]bool{}
	for j := range t.Columns {
		c := &t.Columns[j]
		c.wordIndex = map[string]int{}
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
	var anyPoint, anyComma bool
	for j := range t.Columns {
		c := &t.Columns[j]
		c.decideKind()
		anyPoint = anyPoint || c.Kind == Numbers && c.counts[formPoint] > 0
		anyComma = anyComma || c.Kind == Numbers && c.counts[formComma] > 0
	}
	t.decideMarks(anyPoint, anyComma)
	err := pace.Part(0.85, 1).EachRow(t.Len(), len(t.Columns), func(row int) {
		for j := range t.Columns {
			i := row*len(t.Columns) + j
			if t.forms[i] == t.Columns[j].thousands && !t.Columns[j].unclear {
				t.values[i] = math.Round(t.values[i] * 1000)
			}
			if t.forms[i].number() {
				t.Columns[j].observe(t.values[i])
			}
		}
	})
	for j := range t.Columns {
		t.Columns[j].countClasses()
		if t.Columns[j].isSplit() {
			t.Columns[j].Kind = Split
		}
	}
	return cmp.Or(err, t.findIdentifiers(pace.Part(1, 1)))
}

// decideKind counts a column with a few stray words as numbers, so that the slips are reported.
func (c *Column) decideKind() {
	numbers, words := c.numberCount(), c.counts[formWord]
	c.Missing = c.counts[formMissing] + c.counts[formNone]
	switch {
	case numbers+words == 0:
		c.Kind = Empty
	case c.Kind == Text || !c.declared && (words > max(2, numbers/10) || words >= numbers):
		c.Kind = Text
		c.Missing = c.counts[formMissing]
	}
}

func (c *Column) observe(x float64) {
	c.fractional = c.fractional || x != math.Trunc(x)
	if len(c.numbers) <= MaxClasses && !slices.Contains(c.numbers, x) {
		c.numbers = append(c.numbers, x)
	}
}

func (c *Column) countClasses() {
	folded := map[string]bool{}
	for i, word := range c.words {
		if c.Kind == Text && c.wordCounts[i] > 0 && (wordForm(word) == formWord || c.noneIsClass(word)) {
			folded[fold(word)] = true
		}
	}
	c.classes = len(folded) + len(c.numbers)
}

// noneIsClass reports whether "none" or "-" names a class: the first among words, the second beside "+".
func (c *Column) noneIsClass(word string) bool {
	_, plus := c.wordIndex["+"]
	return c.Kind == Text && (word != "-" || plus)
}

// decideMarks decides what 1,234 and 1.234 mean: from the other numbers in the column, else from
// the other columns, else from the separator.
func (t *Table) decideMarks(anyPoint, anyComma bool) {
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
		c.thousands = formEitherPoint
		if point && !comma || point == comma && c.counts[formEitherComma] > 0 {
			c.thousands = formEitherComma
		}
		c.unclear = point == comma
	}
}
