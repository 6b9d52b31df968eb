package lesson

import (
	"hash/crc32"
	"strconv"

	"perceptronlab/internal/document"
	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Shelf holds the lessons that were opened from files.
type Shelf struct{ *document.Shelf[Lesson] }

// OpenShelf returns the lessons that were kept.
func OpenShelf(storage stored.Storage) *Shelf {
	return &Shelf{document.OpenShelf(storage, "lesson-files", parseOwn, func(l *Lesson) string { return l.ID })}
}

// Err returns why the stored lessons were not used, if there were any.
func (s *Shelf) Err() error { return explained(s.Shelf.Err(), "lessons.files-damaged") }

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
func (s *Shelf) Lessons() []*Lesson { return s.All() }

// Add reads and verifies a lesson file, and keeps it in place of any with the same title.
func (s *Shelf) Add(file []byte, pace sim.Pace) (*Lesson, error) {
	l, err := parseOwn(file)
	if err == nil {
		l.Warnings, err = l.Verify(pace)
	}
	if err != nil {
		return nil, err
	}
	if !s.Keep(file, l) {
		return nil, problem.New("lesson.shelf-full", "limit", document.ShelfRoom)
	}
	return l, nil
}
