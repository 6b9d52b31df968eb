package lesson

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"sync"

	"perceptronlab/assets"
	"perceptronlab/render/locale"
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

// Storage keeps things on the learner's device. It may lose or refuse any of them.
type Storage interface {
	Load(key string) []byte
	Store(key string, data []byte)
}

// Shelf holds the lessons that were opened from files, and keeps them on the device.
type Shelf struct {
	storage Storage
	files   []shelved
}

type shelved struct {
	text   string
	lesson *Lesson // nil if this version cannot read it; it is kept all the same
}

const (
	shelfKey  = "lesson-files"
	shelfRoom = 20
)

// OpenShelf returns the lessons that were kept. Damaged storage gives an empty shelf.
func OpenShelf(storage Storage) *Shelf {
	s := &Shelf{storage: storage}
	var texts []string
	if json.Unmarshal(storage.Load(shelfKey), &texts) == nil {
		for _, text := range texts {
			l, _ := parseOwn([]byte(text))
			s.files = append(s.files, shelved{text, l})
		}
	}
	return s
}

// parseOwn numbers a lesson by its title, so that links to it work for all who have the file.
func parseOwn(file []byte) (*Lesson, error) {
	l, err := Parse(file)
	if err == nil {
		const pastTheCourse = 1000
		l.ID = strconv.FormatUint(pastTheCourse+uint64(crc32.ChecksumIEEE([]byte(l.Title.In(locale.English)))), 10)
	}
	return l, err
}

// Lessons returns the shelf's lessons, oldest first.
func (s *Shelf) Lessons() (lessons []*Lesson) {
	for _, f := range s.files {
		if f.lesson != nil {
			lessons = append(lessons, f.lesson)
		}
	}
	return lessons
}

// Add reads and verifies a lesson file, and keeps it in place of any with the same title.
func (s *Shelf) Add(file []byte, pace sim.Pace) (*Lesson, error) {
	l, err := parseOwn(file)
	if err == nil {
		err = l.Verify(pace)
	}
	if err != nil {
		return nil, err
	}
	others := s.without(l.ID)
	if len(others) >= shelfRoom {
		return nil, problem.New("lesson.shelf-full", "limit", shelfRoom)
	}
	s.keep(append(others, shelved{string(file), l}))
	return l, nil
}

// Remove takes a lesson off the shelf.
func (s *Shelf) Remove(l *Lesson) { s.keep(s.without(l.ID)) }

func (s *Shelf) without(id string) []shelved {
	return slices.DeleteFunc(slices.Clone(s.files), func(f shelved) bool { return f.lesson != nil && f.lesson.ID == id })
}

func (s *Shelf) keep(files []shelved) {
	s.files = files
	texts := []string{}
	for _, f := range files {
		texts = append(texts, f.text)
	}
	data, _ := json.Marshal(texts) // strings always can be
	s.storage.Store(shelfKey, data)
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
