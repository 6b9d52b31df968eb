package dataset

import (
	"cmp"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Pictures are the pictures of a file. They are never changed once made.
type Pictures struct {
	Shape Picture
	Table bool // they came as a table, which can be read as numbers instead

	count   int
	rows    *sim.Rows
	label   string // the name of the labels' column, if it has one
	held    []bool // as in Set
	skipped int
	notes   []error
}

// selectPictures is Select. It numbers the columns as if the label followed the pixels.
func (f *File) selectPictures(test *File, choice Choice, pace sim.Pace) (*Set, Reading, error) {
	p := f.Pictures
	r := Reading{Notes: slices.Clone(p.notes), Labels: []int{p.Shape.Pixels()}}
	if choice.Task == Regression {
		return nil, r, problem.New("data.pictures-regression")
	}
	set := &Set{Features: p.Shape.names(), Picture: p.Shape, Labels: []string{cmp.Or(p.label, "label")}, Held: p.held, Skipped: p.skipped}
	labels := f.Labels
	set.Rows = p.rows
	if test != nil {
		if test.Pictures.Shape != p.Shape {
			return nil, r, problem.New("data.test-shape", "test", test.Pictures.Shape, "shape", p.Shape)
		}
		set.Held = heldWith(p.held, f.Len(), test.Len())
		set.Skipped += test.Pictures.skipped
		labels = slices.Concat(labels, test.Labels)
		set.Rows = sim.JoinPixels(p.rows, test.Pictures.rows)
	}
	if len(labels) > MaxRows {
		return nil, r, errManyRows
	}
	err := set.labelBy(labels, pace)
	if err == nil && len(choice.Classes) == 0 && len(set.Classes) > MaxClasses {
		err = set.tooManyClasses()
	}
	if err != nil {
		return nil, r, err
	}
	set, r.Rows, err = set.keep(choice.Classes)
	if err != nil {
		return nil, r, err
	}
	if err := set.checkTestClasses(); test != nil && err != nil {
		return nil, r, err
	}
	for j := range set.Dim() {
		r.Sources = append(r.Sources, j)
	}
	set, err = set.Choose(choice.Features, choice.Positive)
	return set, r, err
}

// TooManyClasses reports whether Choice.Classes might cure err.
func TooManyClasses(err error) bool {
	return problem.Is(err, "data.pick-classes") || problem.Is(err, "data.too-many-classes")
}

func (s *Set) tooManyClasses() error {
	return problem.New("data.pick-classes", "n", len(s.Classes), "limit", MaxClasses, "names", listed(s.Classes))
}

// labelBy gives the set a class for each different label, however many there are.
func (s *Set) labelBy(labels []string, pace sim.Pace) error {
	var finder classFinder
	byLabel, byClass := map[string]int{}, map[class]int{}
	err := pace.EachRow(len(labels), 100, func(i int) {
		index, known := byLabel[labels[i]]
		if !known {
			c := classOf(labels[i])
			index, known = byClass[c]
			if !known {
				index = finder.add(c, labels[i], i)
			}
			byLabel[labels[i]] = index
			byClass[c] = index
		}
		s.Y = append(s.Y, float64(index))
	})
	if err != nil {
		return err
	}
	counts := (&Set{Y: s.Y, Classes: finder.names}).Counts()
	words := slices.DeleteFunc(slices.Clone(finder.found), func(c class) bool { return c.word == "" })
	if len(words) == 1 && len(finder.found) > 2 && counts[byClass[words[0]]] == 1 { // one word among numbers is a slip
		stray := byClass[words[0]]
		return problem.New("data.stray-label", "number", finder.rows[stray]+1, "value", clip(finder.names[stray]))
	}
	finder.sortInto(s)
	if len(s.Classes) > 2 {
		s.Positive = 0
	}
	return nil
}
