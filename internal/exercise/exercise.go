// Package exercise reads exercises in writing NumPy, judges a candidate's lines by their values,
// trains a model on them and writes them as a program. It draws nothing. docs/interview.md describes
// the files.
package exercise

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"perceptronlab/assets"
	"perceptronlab/internal/document"
	"perceptronlab/internal/numpy"
	"perceptronlab/render/locale"
	"perceptronlab/sim/dataset"
)

// Exercise is one step of training, as lines of NumPy with some left blank.
type Exercise struct {
	ID           string
	Title, About Text
	Given        []Given
	Lines        []*Line
	Points       *dataset.Set // that the model trains on

	sizes []string // the names in the given shapes
	plan  plan
}

// Given is a value that the lines start from.
type Given struct {
	Name  string
	Shape []string // each a size's name, "1" or "2"
	kind  kind
	start float64
}

// Line gives a name a value.
type Line struct {
	Name      string
	At        string // the index, if the line sets one number of a vector
	If        string // the earlier line that must be true for this one to run
	Blank     bool   // the candidate writes it
	Answer    *numpy.Expr
	Say, Hint Text

	once     bool   // it runs before the loop
	of, by   string // if it is a gradient, the names of the loss and of the variable
	mistakes []mistake
	edges    []edge
	place    document.Place
	trials   atomic.Pointer[[]trial]
}

// mistake is a wrong line that has an explanation.
type mistake struct {
	line  *numpy.Expr
	cause Text
	place document.Place
}

// edge is a change to the given values, which shows up a fault that random ones would not.
type edge struct {
	with  []assignment
	cause Text
}

type assignment struct {
	name  string
	value *numpy.Expr
}

// plan is how the model trains and predicts.
type plan struct {
	steps   int
	sizes   map[string]int
	replay  []string    // the lines that run again on other points, before predict
	predict *numpy.Expr // a score for each point, or one for each point and class
	place   document.Place
}

// Typed is what a candidate has written, by the lines' names.
type Typed map[string]string

// Has reports whether anything is written in a line.
func (t Typed) Has(l *Line) bool { return strings.TrimSpace(t[l.Name]) != "" }

func (t Typed) read(l *Line) (*numpy.Expr, error) { return numpy.ParseLine(t[l.Name], l.target()) }

// Copy returns lines that can be changed without changing these.
func (t Typed) Copy() Typed {
	c := Typed{}
	maps.Copy(c, t)
	return c
}

// Text is words in one language or both.
type Text struct{ english, chinese string }

// In returns the text in a language, or in the other if it has only that.
func (t Text) In(lang locale.Lang) string {
	if lang == locale.Chinese {
		return cmp.Or(t.chinese, t.english)
	}
	return cmp.Or(t.english, t.chinese)
}

// Target returns what stands to the left of the line's "=".
func (l *Line) Target() string { return l.target().String() }

func (l *Line) target() *numpy.Expr {
	if l.At != "" {
		return numpy.Make(numpy.Index, "", named(l.Name), named(l.At))
	}
	return named(l.Name)
}

func named(name string) *numpy.Expr { return numpy.Make(numpy.Name, name) }

// Blanks returns the lines that the candidate writes.
func (ex *Exercise) Blanks() []*Line {
	return slices.DeleteFunc(slices.Clone(ex.Lines), func(l *Line) bool { return !l.Blank })
}

// Answers returns a right line for every blank.
func (ex *Exercise) Answers() Typed {
	answers := Typed{}
	for _, l := range ex.Blanks() {
		answers[l.Name] = l.Answer.String()
	}
	return answers
}

// Names returns what a line may use, the latest first.
func (ex *Exercise) Names(l *Line) (names []string) {
	for _, earlier := range slices.Backward(ex.Lines[:ex.find(l.Name)]) {
		if ex.given(earlier.Name) == nil {
			names = append(names, earlier.Name)
		}
	}
	for _, g := range ex.Given {
		names = append(names, g.Name)
	}
	return append(names, ex.sizes...)
}

// find returns the place of the line of that name, or −1.
func (ex *Exercise) find(name string) int {
	return slices.IndexFunc(ex.Lines, func(l *Line) bool { return l.Name == name })
}

func (ex *Exercise) given(name string) *Given {
	if i := slices.IndexFunc(ex.Given, func(g Given) bool { return g.Name == name }); i >= 0 {
		return &ex.Given[i]
	}
	return nil
}

var builtin = sync.OnceValue(func() (all []*Exercise) {
	for i, file := range assets.Exercises() {
		ex, err := Parse(file)
		if err != nil {
			panic(fmt.Sprintf("exercise %d: %v", i+1, err))
		}
		all = append(all, ex)
	}
	return all
})

// Builtin returns the exercises that come with the program, in order. Callers must not change them.
func Builtin() []*Exercise { return builtin() }

// Find returns the exercise with that ID among some, or nil.
func Find(among []*Exercise, id string) *Exercise {
	if i := slices.IndexFunc(among, func(ex *Exercise) bool { return ex.ID == id }); i >= 0 {
		return among[i]
	}
	return nil
}
