// Package drill makes interview practice: generated questions that sim marks, the interview cards,
// and a learner's progress through both. It draws nothing.
//
// A question is a function of its kind and a seed, so only those and any Conventions are stored, and the same
// question can be had in either language.
package drill

import (
	"math/rand/v2"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// Kind names a kind of question.
type Kind string

type recipe struct {
	kind   Kind
	lesson int
	// build fills in a question from random numbers. It reports false if they make a poor one.
	build func(d *draft) bool
}

var recipes = []recipe{
	{"mistake", 2, mistakeQuestion},
	{"update", 2, updateQuestion},
	{"converge", 2, convergeQuestion},
	{"margin", 7, marginQuestion},
	{"gram", 6, gramQuestion},
	{"dual", 6, dualQuestion},
	{"novikoff", 5, novikoffQuestion},
	{"separable", 5, separableQuestion},
	{"gate", 8, gateQuestion},
	{"forward", 11, forwardQuestion},
	{"gradient", 11, gradientQuestion},
	{"parameters", 13, parametersQuestion},
	{"shapes", 11, shapesQuestion},
	{"softmax", 13, softmaxQuestion},
	{"adam", 12, adamQuestion},
	{"normalise", 17, normaliseQuestion},
	{"trainable", 17, trainableQuestion},
}

// following are the kinds that apply the perceptron's rule, and so follow the Conventions. Each of the
// rest states its own.
var following = []Kind{"mistake", "update", "converge"}

// Kinds returns every kind, in the order of the course.
func Kinds() []Kind {
	kinds := make([]Kind, len(recipes))
	for i, r := range recipes {
		kinds[i] = r.kind
	}
	return kinds
}

func (k Kind) index() int {
	return slices.IndexFunc(recipes, func(r recipe) bool { return r.kind == k })
}

// Exists reports whether k is one of Kinds. Lesson and New need one that is.
func (k Kind) Exists() bool { return k.index() >= 0 }

// Lesson returns the number of the lesson that teaches k.
func (k Kind) Lesson() int { return recipes[k.index()].lesson }

// Title returns the kind's name for people.
func (k Kind) Title(lang locale.Lang) string { return lang.T("drill." + string(k)) }

// Tip returns the one thing to remember about the kind.
func (k Kind) Tip(lang locale.Lang) string { return lang.T("drill." + string(k) + ".tip") }

// Question is one question, in one language, with its answer.
type Question struct {
	Kind   Kind
	Ask    string
	Given  []string // the numbers, a line each
	Rules  string   // the conventions that the answer depends on
	Blanks []Blank
	Steps  []Step // the worked solution
	Sketch Sketch

	// judge, if set, marks the numbers together, for a question that has many right answers.
	// It returns what is wrong with the plane that they name, or "".
	judge func(p sim.Plane) string
	// planeOf returns that plane.
	planeOf func(numbers []float64) sim.Plane
	lang    locale.Lang
}

// Step is a part of a worked solution: what is done, and its arithmetic.
type Step struct {
	Title string
	Lines []string
}

// Sketch is the picture that goes with a question: points in the plane, a network, or bars.
type Sketch struct {
	Points sim.Data
	Binary bool      // the labels are written as 0 and 1
	Bits   bool      // the points are a truth table, so the features are x₁ and x₂
	Arrows bool      // the points are drawn as vectors
	Given  sim.Plane // if it Exists
	// What the solution adds.
	Found   sim.Plane
	Marked  []int     // the points that it turns on
	Foot    []float64 // of the perpendicular from the first point to Given
	Witness []float64 // a place in the hulls of both classes

	Sizes  []int
	Net    *sim.Network // nil where only the Sizes matter
	Pass   sim.SampleTrace
	Weight *sim.Param // the one that is asked about

	Normalised bool      // the hidden layers have batch normalisation
	Products   []Product // shown in place of the network once the question is solved

	Panels   []Panel
	OneScale bool // for all the Panels
}

// New returns the question of that kind and seed. Its numbers do not depend on the language.
func New(kind Kind, seed uint32, lang locale.Lang) *Question {
	return Conventions{}.New(kind, seed, lang)
}

// New is the function [New] under the conventions. Binary alone changes none of its numbers.
func (c Conventions) New(kind Kind, seed uint32, lang locale.Lang) *Question {
	if !slices.Contains(following, kind) {
		c = Conventions{}
	}
	random := rand.New(rand.NewPCG(uint64(seed), uint64(kind.index())))
	for {
		d := draft{&Question{Kind: kind, lang: lang}, c, random}
		d.introduce()
		if recipes[kind.index()].build(&d) {
			return d.Question
		}
	}
}

// Text returns the whole question as lines of plain text.
func (q *Question) Text() string {
	return strings.Join(slices.Concat([]string{q.Ask}, q.Given, []string{q.Rules}), "\n")
}

// t returns one of the messages of the question's kind.
func (q *Question) t(key string, args ...any) string {
	return q.lang.T("drill."+string(q.Kind)+"."+key, args...)
}
