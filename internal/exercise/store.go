package exercise

import (
	"errors"
	"slices"

	"perceptronlab/internal/document"
	"perceptronlab/internal/stored"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

const storeVersion = 1

var workFormat = stored.Format[work]{
	Key: "exercises", Version: storeVersion, Fresh: work{Version: storeVersion},
	Sound: func(w *work) bool { return w.Version == storeVersion },
}

type work struct {
	Version int              `json:"version"`
	Typed   map[string]Typed `json:"typed,omitempty"` // by exercise
	Done    []string         `json:"done,omitempty"`
	Last    string           `json:"last,omitempty"`
}

// Store is what the device keeps for all tabs: the candidate's lines, and teachers' exercises. It
// stores each change.
type Store struct {
	record *stored.Record[work]
	shelf  *document.Shelf[Exercise]
}

// Open returns what was stored, or a fresh start.
func Open(storage stored.Storage) *Store {
	return &Store{workFormat.Open(storage), document.OpenShelf(storage, "exercise-files", Parse, func(ex *Exercise) string { return ex.ID })}
}

// Refresh takes on what other tabs have done.
func (s *Store) Refresh() {
	s.record.Refresh()
	s.shelf.Refresh()
}

// Err returns why anything that was stored is not in use.
func (s *Store) Err() error {
	switch err := errors.Join(s.record.Err(), s.shelf.Err()); {
	case errors.Is(err, stored.ErrNewer):
		return problem.New("lessons.newer")
	case errors.Is(err, stored.ErrDamaged):
		return problem.New("exercise.damaged")
	}
	return nil
}

// All returns the built-in exercises, and then the teachers'.
func (s *Store) All() []*Exercise { return slices.Concat(Builtin(), s.shelf.All()) }

// Add reads and verifies a file, and keeps it in place of any with the same ID. The lines typed for that stay.
func (s *Store) Add(file []byte, pace sim.Pace) (*Exercise, error) {
	ex, err := Parse(file)
	if err != nil {
		return nil, err
	}
	if Find(Builtin(), ex.ID) != nil {
		return nil, problem.New("exercise.builtin", "id", ex.ID)
	}
	if err := ex.Verify(pace); err != nil {
		return nil, err
	}
	if !s.shelf.Keep(file, ex) {
		return nil, problem.New("exercise.shelf-full", "limit", document.ShelfRoom)
	}
	s.setDone(ex, false)
	return ex, nil
}

// Remove takes a teacher's exercise off the device. The lines typed for it stay, should it come back.
func (s *Store) Remove(ex *Exercise) { s.shelf.Remove(ex) }

// Typed returns the lines of an exercise, which the caller must not change.
func (s *Store) Typed(ex *Exercise) Typed { return s.record.Value.Typed[ex.ID] }

// Type stores one line.
func (s *Store) Type(ex *Exercise, name, text string) {
	s.record.Change(func(w *work) {
		if w.Typed == nil {
			w.Typed = map[string]Typed{}
		}
		lines := w.Typed[ex.ID].Copy()
		lines[name] = text
		w.Typed[ex.ID] = lines
	})
}

// Clear empties an exercise's lines. If it was done it stays so.
func (s *Store) Clear(ex *Exercise) { s.record.Change(func(w *work) { delete(w.Typed, ex.ID) }) }

// Done reports whether all the lines of the exercise with that ID have ever been right at once.
func (s *Store) Done(id string) bool { return slices.Contains(s.record.Value.Done, id) }

// Finish marks an exercise as done.
func (s *Store) Finish(ex *Exercise) { s.setDone(ex, true) }

func (s *Store) setDone(ex *Exercise, done bool) {
	if s.Done(ex.ID) == done {
		return
	}
	s.record.Change(func(w *work) {
		w.Done = slices.DeleteFunc(w.Done, func(id string) bool { return id == ex.ID })
		if done {
			w.Done = append(w.Done, ex.ID)
		}
	})
}

// Visit remembers which exercise is in hand.
func (s *Store) Visit(ex *Exercise) {
	if s.record.Value.Last != ex.ID {
		s.record.Change(func(w *work) { w.Last = ex.ID })
	}
}

// Last returns the exercise last visited, or else the first.
func (s *Store) Last() *Exercise {
	if ex := Find(s.All(), s.record.Value.Last); ex != nil {
		return ex
	}
	return Builtin()[0]
}

// Reset forgets every line and tick, and keeps the teachers' files.
func (s *Store) Reset() { s.record.Change(func(w *work) { *w = workFormat.Fresh }) }
