package dataset

import (
	"errors"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// SplitName heads a column that is 1 in the rows of a table's own test part, and 0 in the others.
const SplitName = "held-out"

func (c *Column) isSplit() bool {
	return c.Name == SplitName && c.Kind == Numbers && c.Missing == 0 && c.words == nil &&
		!slices.ContainsFunc(c.numbers, func(x float64) bool { return x != 0 && x != 1 })
}

// splitColumn returns the column of the kind Split, or −1.
func (t *Table) splitColumn() int {
	for j := len(t.Columns) - 1; j >= 0; j-- {
		if t.Columns[j].Kind == Split {
			return j
		}
	}
	return -1
}

// heldAmong returns which of some rows are in the table's own test part, or nil if it has none.
func (t *Table) heldAmong(rows []int) (held []bool) {
	if j := t.splitColumn(); j >= 0 {
		for _, row := range rows {
			x, _ := t.cell(row, j)
			held = append(held, x == 1)
		}
	}
	return held
}

// heldWith returns the test part of so many points, which may have one, once more follow them for testing.
func heldWith(held []bool, points, tests int) []bool {
	all := append(make([]bool, points, points+tests), slices.Repeat([]bool{true}, tests)...)
	copy(all, held)
	return all
}

func inTestFile(err error) error {
	if errors.Is(err, sim.ErrStopped) {
		return err
	}
	return problem.New("data.in-test-file", "cause", err)
}

// addTest returns a set that r has made of the table, followed by the same columns of another as its test part.
func (t *Table) addTest(set *Set, r *Reading, test *Table, choice Choice, pace sim.Pace) (*Set, error) {
	same, err := t.sameChoice(set, r, test)
	if err != nil {
		return nil, err
	}
	same.Classes = choice.Classes
	tests, reading, err := test.selectRows(same, pace)
	switch {
	case err != nil:
		return nil, inTestFile(err)
	case tests.Dim() != set.Dim():
		return nil, problem.New("data.test-columns", "names", t.list(slices.Concat(r.Features, r.Labels)))
	case set.Len()+tests.Len() > MaxRows:
		return nil, errManyRows
	}
	both, err := set.Data().Concat(tests.Data(), pace.Part(1, 1))
	if err != nil {
		return nil, err
	}
	next := set.withRows(both)
	next.Y = slices.Concat(set.Y, tests.Y)
	next.Held = heldWith(set.Held, set.Len(), tests.Len())
	next.Skipped += tests.Skipped
	for class, name := range tests.Classes {
		place, err := set.findClass(name)
		if err != nil {
			return nil, errTestClass(name)
		}
		for i := range tests.Len() {
			if tests.Class(i) == class {
				next.Y[set.Len()+i] = float64(place)
			}
		}
	}
	for _, row := range reading.Rows {
		r.Rows = append(r.Rows, t.Len()+row)
	}
	for _, note := range reading.Notes {
		if !problem.Is(note, "data.note.two-words") && !problem.Is(note, "data.note.loner") {
			r.Notes = append(r.Notes, inTestFile(note))
		}
	}
	return next, nil
}

// sameChoice returns the choice of r's columns in another table: by name if both have names, and else by place.
func (t *Table) sameChoice(set *Set, r *Reading, other *Table) (Choice, error) {
	used := slices.Concat(r.Features, r.Labels)
	theirs, err := findColumns(other.allNames(), t.names(used))
	if !t.Header || !other.Header {
		theirs, err = used, nil
	}
	if err != nil || (!t.Header || !other.Header) && len(other.Columns) != len(t.Columns) {
		return Choice{}, problem.New("data.test-columns", "names", t.list(used))
	}
	names := other.names(theirs)
	choice := Choice{
		Features: names[:len(r.Features)], Label: strings.Join(names[len(r.Features):], ","),
		Task: Classification, Words: map[string][]string{},
	}
	if set.Regression() {
		choice.Task = Regression
	}
	for feature, j := range r.Sources {
		if c := &t.Columns[j]; c.Kind == Text {
			name := names[slices.Index(used, j)]
			choice.Words[name] = append(choice.Words[name], strings.TrimPrefix(set.Features[feature], c.Name+"="))
		}
	}
	return choice, nil
}

func errTestClass(name string) error { return problem.New("data.test-class", "name", clip(name)) }

// checkTestClasses refuses a class that only test points have, which is how another set's labels show.
func (s *Set) checkTestClasses() error {
	trained := make([]bool, len(s.Classes))
	for i, held := range s.Held {
		trained[s.Class(i)] = trained[s.Class(i)] || !held
	}
	if class := slices.Index(trained, false); class >= 0 {
		return errTestClass(s.Classes[class])
	}
	return nil
}
