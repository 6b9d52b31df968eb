// Package lesson reads lesson files, fills their text with the simulator's numbers, marks answers
// and keeps a learner's progress. It draws nothing. docs/lessons.md describes the format.
//
// Parse gives a Lesson. Step.Begin gives an Exercise, which is one learner's go at one step.
package lesson

import (
	"perceptronlab/internal/document"
	"perceptronlab/internal/exercise"
	"perceptronlab/sim"
)

// FormatVersion is the version of lesson files.
const FormatVersion = 1

// The limits of a lesson file. They keep every number in a lesson quick to work out.
const (
	MaxBytes   = document.MaxBytes
	MaxSteps   = 40
	MaxPoints  = 1000
	MaxUpdates = 200_000

	maxItems = 12 // of a list of options, fields, hints, values or runs
)

// Lesson is a title and some steps.
type Lesson struct {
	ID             string // its number in links; that of a teacher's lesson is made from its title
	Title, Summary Text
	Steps          []*Step
	Cover          *Step   // whose ending stands for the lesson in a picture
	Warnings       []error // from Verify, if its file has just been added to a shelf
}

// Kind is what a step asks for.
type Kind int

// The kinds of step.
const (
	Choose Kind = iota // one of Options
	Type               // a number for each of Fields
	Do                 // a change to the run
	Write              // the lines of Writing
)

// The controls that a step may show.
const (
	LineControl      = "line"      // w and b, or a network's output unit
	PointsControl    = "points"    // points can be moved
	TransportControl = "transport" // play, step and the timeline
)

// CodeFigure is the figure that shows a step's listing.
const CodeFigure = "code"

// Step asks one thing, shows what happens, and explains it.
type Step struct {
	Kind                      Kind
	Title, Ask, Hint, Explain Text
	Given                     Text // the numbers to work from; they follow the run on screen

	Before, After Display
	Phase         int // the part of the last update, from 1, at which the showing stops; 0 for none
	Controls      []string
	Offers        []Offer
	Options       []Option
	Fields        []string
	Writing       *exercise.Exercise

	// Solution passes and Wrong fails. Either may be nil, except the solution of a step of kind Do.
	Solution, Wrong *Attempt

	start, then Setup
	runs        []namedSetup
	goal        formula // the numbers to type, or the condition to bring about
	mistakes    []mistake
	claims      []formula
	place       document.Place
	source      *document.Node
}

// Display is what a step shows besides its words.
type Display struct {
	Figures []string // the first is the large one
	Code    string
	Named   []int // the points, from 1, that are labelled on the plot
	Pins    []Pin
	Curve   string    // what the progress chart plots, or "" for its own choice
	Weight  sim.Param // the one of a network that its figures pick out
}

// Pin is a named place on the plot.
type Pin struct {
	Name string
	at   formula
}

// Offer lets the learner choose among values of a setting.
type Offer struct {
	Setting string
	Values  []string
}

// Option is one answer to choose.
type Option struct {
	Text, Hint Text
	right      formula
}

// Attempt is an answer. Its step's kind says which field counts.
type Attempt struct {
	Option int // from 1
	Typed  []string
	Setup
}

type namedSetup struct {
	name string
	Setup
}

// mistake is a particular way of being wrong, with its own hint.
type mistake struct {
	when formula
	hint Text
}
