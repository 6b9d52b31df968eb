package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"perceptronlab/assets"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// readers parse the course's files, each once.
var readers = sync.OnceValue(func() (all []func() *Lesson) {
	for i, file := range assets.Lessons() {
		all = append(all, sync.OnceValue(func() *Lesson {
			l, err := Parse(file)
			if err != nil {
				panic(fmt.Sprintf("lesson %d: %v", i+1, err))
			}
			l.ID = strconv.Itoa(i + 1)
			return l
		}))
	}
	return all
})

// ReadBuiltin is Builtin at a pace, for the first call, which takes a browser several frames.
func ReadBuiltin(pace sim.Pace) (lessons []*Lesson, err error) {
	for i, read := range readers() {
		if !pace.Continue(float64(i) / float64(len(readers()))) {
			return nil, sim.ErrStopped
		}
		lessons = append(lessons, read())
	}
	return lessons, nil
}

// Builtin returns the lessons that come with the program, in order. Callers must not change them.
func Builtin() []*Lesson {
	lessons, _ := ReadBuiltin(nil) // only a Pace can stop it
	return lessons
}

// ShortTrack returns the few lessons that lead straight from a line to a network that learns.
func ShortTrack() (lessons []*Lesson) {
	for _, number := range []int{1, 2, 8, 9, 11} {
		lessons = append(lessons, Builtin()[number-1])
	}
	return lessons
}

// Place is one step of a lesson.
type Place struct {
	*Lesson
	Number int // of the step, from 1
}

// Step returns the step itself.
func (p Place) Step() *Step { return p.Steps[p.Number-1] }

// String returns the value of the setting "lesson" that leads here.
func (p Place) String() string { return p.ID + "." + strconv.Itoa(p.Number) }

// Find returns the place that a value of the setting "lesson" names: N, or N.step.
func (s *Shelf) Find(name string, pace sim.Pace) (Place, error) {
	course, err := ReadBuiltin(pace)
	if err != nil {
		return Place{}, err
	}
	id, step, hasStep := strings.Cut(name, ".")
	for _, l := range slices.Concat(course, s.Lessons()) {
		if l.ID != id {
			continue
		}
		if !hasStep {
			return Place{l, 1}, nil
		}
		if number, err := strconv.Atoi(step); err == nil && number >= 1 && number <= len(l.Steps) {
			return Place{l, number}, nil
		}
		return Place{}, problem.New("lesson.no-step", "name", name, "limit", len(l.Steps))
	}
	return Place{}, problem.New("lesson.no-lesson", "name", id, "limit", len(course))
}
