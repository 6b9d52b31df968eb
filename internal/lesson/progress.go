package lesson

import (
	"errors"
	"slices"

	"perceptronlab/internal/stored"
)

// ProgressVersion is the version of stored progress.
const ProgressVersion = 1

const progressKey = "lesson-progress"

var progressSlot = stored.Slot[record]{Key: progressKey, Version: ProgressVersion}

// Progress is the steps that a learner has done. It stores each change.
type Progress struct {
	// Newer means that a later version of the program stored progress here. That is left as it is,
	// and this visit's is not stored.
	Newer bool
	// FirstVisit means that nothing has been stored yet.
	FirstVisit bool

	storage stored.Storage
	record  record
}

type record struct {
	Version int      `json:"version"`
	Done    []string `json:"done,omitempty"` // places
	Last    string   `json:"last,omitempty"` // the place last visited
}

// LoadProgress returns what was stored. Damaged storage gives a fresh start.
func LoadProgress(storage stored.Storage) *Progress {
	record, err := progressSlot.Read(storage)
	return &Progress{
		Newer: errors.Is(err, stored.ErrNewer), FirstVisit: errors.Is(err, stored.ErrAbsent), storage: storage, record: record,
	}
}

// Save stores the progress, after which it is no longer a first visit.
func (p *Progress) Save() {
	p.FirstVisit, p.record.Version = false, ProgressVersion
	p.Newer = errors.Is(progressSlot.Write(p.storage, p.record), stored.ErrNewer)
}

// Visit remembers where the learner is.
func (p *Progress) Visit(at Place) {
	p.record.Last = at.String()
	p.Save()
}

// Last returns the name of the place last visited, or "".
func (p *Progress) Last() string { return p.record.Last }

// Finish marks a step as done.
func (p *Progress) Finish(at Place) {
	if !p.Done(at) {
		p.record.Done = append(p.record.Done, at.String())
		p.Save()
	}
}

// Done reports whether a step has been done.
func (p *Progress) Done(at Place) bool { return slices.Contains(p.record.Done, at.String()) }

// Of returns how many of a lesson's steps are done, and the first that is not. In a finished lesson
// that is its first step.
func (p *Progress) Of(l *Lesson) (done int, next Place) {
	next = Place{l, 1}
	for number := len(l.Steps); number > 0; number-- {
		if at := (Place{l, number}); p.Done(at) {
			done++
		} else {
			next = at
		}
	}
	return done, next
}

// Reset forgets everything.
func (p *Progress) Reset() {
	p.record = record{}
	p.Save()
}
