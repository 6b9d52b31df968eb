package document

import (
	"slices"
	"sync"

	"perceptronlab/internal/stored"
)

// ShelfRoom is how many files a shelf holds.
const ShelfRoom = 20

// Shelf keeps on the device the files of one kind that were opened in any tab. A file that this
// version cannot read is kept all the same.
type Shelf[T any] struct {
	files  *stored.Record[[]string]
	parse  func(file []byte) (*T, error)
	id     func(*T) string
	parsed sync.Map // of *T, by file
}

// OpenShelf returns the files that were kept under key. parse reads one, and id names what it holds.
func OpenShelf[T any](storage stored.Storage, key string, parse func([]byte) (*T, error), id func(*T) string) *Shelf[T] {
	format := &stored.Format[[]string]{Key: key, Version: 1, Sound: func(*[]string) bool { return true }}
	return &Shelf[T]{files: format.Open(storage), parse: parse, id: id}
}

// Refresh takes on what other tabs have added and removed.
func (s *Shelf[T]) Refresh() { s.files.Refresh() }

// Err is that of the [stored.Record].
func (s *Shelf[T]) Err() error { return s.files.Err() }

// content returns the same value each time for a file, or nil if it cannot be read.
func (s *Shelf[T]) content(file string) *T {
	content, known := s.parsed.Load(file)
	if !known {
		parsed, _ := s.parse([]byte(file))
		content, _ = s.parsed.LoadOrStore(file, parsed)
	}
	return content.(*T)
}

// All returns what the files hold, oldest first.
func (s *Shelf[T]) All() (all []*T) {
	for _, file := range s.files.Value {
		if content := s.content(file); content != nil {
			all = append(all, content)
		}
	}
	return all
}

// Keep stores a file in place of any whose content has the same ID, and reports whether there was room.
func (s *Shelf[T]) Keep(file []byte, content *T) bool {
	if len(s.without(s.files.Value, content)) >= ShelfRoom {
		return false
	}
	text := string(asUTF8(file))
	s.parsed.Store(text, content)
	s.files.Change(func(files *[]string) { *files = append(s.without(*files, content), text) })
	return true
}

// Remove takes a file off the shelf.
func (s *Shelf[T]) Remove(content *T) {
	s.files.Change(func(files *[]string) { *files = s.without(*files, content) })
}

func (s *Shelf[T]) without(files []string, unwanted *T) []string {
	return slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		content := s.content(file)
		return content != nil && s.id(content) == s.id(unwanted)
	})
}
