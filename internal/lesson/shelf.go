package lesson

import (
	"hash/crc32"
	"slices"
	"strconv"
	"sync"

	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Shelf holds the lessons that were opened from files in any tab, and keeps them on the device. A file
// that this version cannot read is kept all the same.
type Shelf struct {
	files  *stored.Record[[]string]
	parsed sync.Map // of *Lesson, by file
}

var shelfFormat = stored.Format[[]string]{Key: "lesson-files", Version: 1, Sound: func(*[]string) bool { return true }}

const shelfRoom = 20

// OpenShelf returns the lessons that were kept.
func OpenShelf(storage stored.Storage) *Shelf { return &Shelf{files: shelfFormat.Open(storage)} }

// Refresh takes on what other tabs have added and removed.
func (s *Shelf) Refresh() { s.files.Refresh() }

// Err returns why the stored lessons were not used, if there were any.
func (s *Shelf) Err() error { return explained(s.files.Err(), "lessons.files-damaged") }

// lesson returns the same lesson each time for a file, or nil if it cannot be read.
func (s *Shelf) lesson(file string) *Lesson {
	l, known := s.parsed.Load(file)
	if !known {
		parsed, _ := parseOwn([]byte(file))
		l, _ = s.parsed.LoadOrStore(file, parsed)
	}
	return l.(*Lesson)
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
	for _, file := range s.files.Value {
		if l := s.lesson(file); l != nil {
			lessons = append(lessons, l)
		}
	}
	return lessons
}

// Add reads and verifies a lesson file, and keeps it in place of any with the same title.
func (s *Shelf) Add(file []byte, pace sim.Pace) (*Lesson, error) {
	l, err := parseOwn(file)
	if err == nil {
		l.Warnings, err = l.Verify(pace)
	}
	if err != nil {
		return nil, err
	}
	if len(s.without(s.files.Value, l.ID)) >= shelfRoom {
		return nil, problem.New("lesson.shelf-full", "limit", shelfRoom)
	}
	text := string(asUTF8(file))
	s.parsed.Store(text, l)
	s.files.Change(func(files *[]string) { *files = append(s.without(*files, l.ID), text) })
	return l, nil
}

// Remove takes a lesson off the shelf.
func (s *Shelf) Remove(l *Lesson) {
	s.files.Change(func(files *[]string) { *files = s.without(*files, l.ID) })
}

func (s *Shelf) without(files []string, id string) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		l := s.lesson(file)
		return l != nil && l.ID == id
	})
}
