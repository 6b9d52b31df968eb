package dataset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Task says whether a label is a class or a number to predict.
type Task uint8

// The tasks.
const (
	Guess Task = iota
	Classification
	Regression
)

// Choice says how to use a table. Whatever is left empty is guessed. A column is given by its name
// or its number from 1.
type Choice struct {
	Features []string
	Label    string // for a regression with several outputs, columns with commas between them
	Positive string // the class that counts as +1
	Task     Task
	Classes  []string // the only ones to keep

	// Words are, by its name, the words of a column that each give a feature, whichever of them it holds.
	Words map[string][]string
}

// Reading is how a table was used.
type Reading struct {
	Features, Labels []int // indices into the table's Columns
	Sources          []int // likewise, for each feature of the set: a column of words may give several
	Rows             []int // of the table, for each point
	// Notes tell the user what was assumed or left out. They are worded as problems are.
	Notes []error
}

func (r *Reading) note(key string, args ...any) { r.Notes = append(r.Notes, problem.New(key, args...)) }

// Select makes a set from the chosen columns. With an error, the Reading still holds the columns
// that were found, so that a preview can offer another choice.
func (t *Table) Select(choice Choice, pace sim.Pace) (*Set, Reading, error) {
	set, r, err := t.selectRows(choice, pace)
	if err != nil {
		return nil, r, err
	}
	if len(choice.Classes) > 0 {
		_, err = set.findClasses(choice.Classes)
	}
	if problem.Is(err, "data.no-class") || problem.Is(err, "data.keep-two") { // to be told with all the classes
		_, err = (&Set{Classes: t.classNames(r.Labels[0], set.Classes)}).findClasses(choice.Classes)
	}
	if err != nil {
		return nil, r, err
	}
	if !set.Regression() {
		set, err = set.Choose(nil, choice.Positive)
	}
	return set, r, err
}

// selectRows is Select with no demand that the chosen classes are there.
func (t *Table) selectRows(choice Choice, pace sim.Pace) (*Set, Reading, error) {
	r := Reading{Notes: slices.Clone(t.notes)}
	if err := t.chooseColumns(choice, &r, pace.Part(0, 0)); err != nil {
		return nil, r, err
	}
	task := choice.Task
	if task == Guess && choice.Positive == "" && len(choice.Classes) == 0 && !t.promisesClasses(r.Labels) {
		task = Regression
		r.note("data.note.regression", "column", t.list(r.Labels))
	}
	task = cmp.Or(task, Classification)
	if task == Classification && len(r.Labels) > 1 {
		return nil, r, problem.New("data.several-labels")
	}
	if err := t.checkNumbers(&r, task, choice.Task == Classification); err != nil {
		return nil, r, err
	}
	choice.Task = task
	set, err := t.gather(&r, choice, pace)
	return set, r, err
}

func (t *Table) names(columns []int) []string {
	names := make([]string, len(columns))
	for i, j := range columns {
		names[i] = t.Columns[j].Name
	}
	return names
}

func (t *Table) allNames() []string { return t.names(t.where(func(int, *Column) bool { return true })) }

func (t *Table) list(columns []int) string { return listed(t.names(columns)) }

// listed returns the first few names for a message.
func listed(names []string) string {
	const most = 12
	var shown []string
	for _, name := range names[:min(len(names), most)] {
		shown = append(shown, clip(name))
	}
	if len(names) > most {
		shown = append(shown, "…")
	}
	return strings.Join(shown, ", ")
}

// findColumns looks each column up by its exact name, then by its folded name, then by its number.
func findColumns(names, wanted []string) ([]int, error) {
	var found []int
	for _, name := range wanted {
		j := slices.Index(names, name)
		if folded := fold(name); j < 0 {
			j = slices.IndexFunc(names, func(other string) bool { return fold(other) == folded })
		}
		if n, err := strconv.Atoi(strings.TrimSpace(name)); j < 0 && err == nil && n <= len(names) {
			j = n - 1
		}
		if j < 0 {
			return nil, problem.New("data.no-column", "name", clip(name), "names", listed(names), "count", len(names))
		}
		if slices.Contains(found, j) {
			return nil, problem.New("data.column-twice", "column", clip(names[j]))
		}
		found = append(found, j)
	}
	return found, nil
}

func (t *Table) chooseColumns(choice Choice, r *Reading, pace sim.Pace) (err error) {
	names := t.allNames()
	r.Features, err = findColumns(names, choice.Features)
	if err != nil {
		return err
	}
	if choice.Label == "" {
		var sure bool
		r.Labels, sure, err = t.guessLabels(r.Features, choice.Task)
		if err == nil && !sure {
			r.note("data.note.label", "column", t.list(r.Labels), "number", r.Labels[0]+1)
		}
	} else if r.Labels, err = findColumns(names, []string{choice.Label}); err != nil {
		r.Labels, err = findColumns(names, strings.Split(choice.Label, ","))
	}
	if err != nil {
		return err
	}
	if _, err := findColumns(names, t.names(slices.Concat(r.Features, r.Labels))); err != nil {
		return err // a column is chosen twice
	}
	if r.Features == nil {
		return t.defaultFeatures(r, pace)
	}
	return nil
}

// checkNumbers refuses a used column with a word among its numbers, or with unclear marks. Among
// classes a word is one more, unless it comes only once and the user has not asked for classes.
func (t *Table) checkNumbers(r *Reading, task Task, asked bool) error {
	for i, j := range slices.Concat(r.Features, r.Labels) {
		c, label := &t.Columns[j], i >= len(r.Features)
		switch {
		case c.classes > MaxClasses && c.words != nil && len(numbersIn(strings.FieldsFunc(c.words[0], isSeparator))) > 1:
			return t.problemAt("data.run-together", c.first[formWord], j)
		case label && task == Classification && (c.Kind == Text || c.counts[formWord] > 1 || asked && c.counts[formWord] > 0):
		case !label && c.FewWords():
		case !label && c.Kind == Text && !c.mixed():
			return problem.New("data.many-words", "column", clip(c.Name), "limit", MaxClasses)
		case c.counts[formWord] > 0:
			return t.problemAt("data.not-a-number", c.first[formWord], j)
		case c.counts[c.thousands] > 0 && c.unclear:
			return t.problemAt("data.unclear-mark", c.first[c.thousands], j)
		case c.counts[c.thousands] > 0:
			r.Notes = append(r.Notes, t.problemAt("data.note.thousands", c.first[c.thousands], j))
		}
	}
	return nil
}

// gather makes a set of the rows that have every chosen value.
func (t *Table) gather(r *Reading, choice Choice, pace sim.Pace) (*Set, error) {
	task := choice.Task
	set := &Set{Labels: t.names(r.Labels)}
	if !t.Columns[r.Labels[0]].named && len(r.Labels) == 1 {
		set.Labels[0] = "y"
	}
	words, err := t.nameFeatures(set, r, choice.Words, pace.Part(0, 0))
	if err != nil {
		return nil, err
	}
	view := t.view(r.Sources)
	if view == nil {
		set.X = make([]float64, 0, t.Len()*set.Dim())
	}
	set.Y = make([]float64, 0, t.Len()*len(r.Labels))
	r.Rows = make([]int, 0, t.Len())
	classes := newClassFinder(t, r.Labels[0])
	unwanted := classes.otherThan(choice.Classes)
	var firstGap error
	err = pace.EachRow(t.Len(), set.Dim(), func(row int) {
		if task == Classification && unwanted(row) {
			return
		}
		if view != nil {
			set.X = set.X[:0] // room for one row, to look for gaps
		}
		x, gap := t.appendValues(set.X, row, r.Features, words)
		y := set.Y
		if gap < 0 && task == Regression {
			y, gap = t.appendValues(y, row, r.Labels, words)
		} else if gap < 0 {
			class, ok := classes.find(row)
			y = append(y, float64(class))
			if !ok {
				gap = r.Labels[0]
			}
		}
		if gap < 0 {
			set.X = x
			set.Y = y
			r.Rows = append(r.Rows, row)
			view.keepWords(row, x)
			return
		}
		set.Skipped++
		if firstGap == nil {
			firstGap = t.problemAt("data.gap", row, gap)
		}
	})
	if view != nil {
		all := sim.Data{Dim: set.Dim(), Rows: view.rows}
		set = set.withRows(all.Pick(r.Rows))
	}
	switch {
	case err != nil:
		return nil, err
	case set.Len() == 0 && firstGap == nil:
		return nil, problem.New("data.no-class", "name", clip(choice.Classes[0]), "names", listed(t.classNames(r.Labels[0], nil)))
	case set.Len() == 0:
		return nil, problem.New("data.no-rows", "first", firstGap)
	case len(classes.found) > MaxClasses:
		return nil, problem.New("data.too-many-classes", "column", clip(set.Labels[0]), "limit", MaxClasses)
	case firstGap != nil:
		r.note("data.note.skipped", "n", set.Skipped, "first", firstGap)
	}
	if task == Classification {
		classes.noteSpellings(r)
		classes.noteLoners(set, r)
		classes.sortInto(set)
	}
	set.Held = t.heldAmong(r.Rows)
	return set, nil
}
