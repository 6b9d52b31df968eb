package lesson

import (
	"encoding/json"
	"hash/crc32"
	"slices"
	"strconv"

	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Shelf holds the lessons that were opened from files, and keeps them on the device.
type Shelf struct {
	storage stored.Storage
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
func OpenShelf(storage stored.Storage) *Shelf {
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
