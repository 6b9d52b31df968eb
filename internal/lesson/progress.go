package lesson

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"perceptronlab/internal/stored"
	"perceptronlab/sim/problem"
)

// ProgressVersion is the version of stored progress.
const ProgressVersion = 1

var progressFormat = stored.Format[progress]{
	Key: "lesson-progress", Version: ProgressVersion, Fresh: progress{Version: ProgressVersion},
	Sound: func(p *progress) bool { return p.Version == ProgressVersion },
}

// Progress is the steps that a learner has done, in any tab. It stores each change.
type Progress struct{ record *stored.Record[progress] }

type progress struct {
	Version int      `json:"version"`
	Done    []string `json:"done,omitempty"` // places
	Last    string   `json:"last,omitempty"` // the place last visited

	Short bool `json:"short,omitempty"` // the learner is on the short track

	Left map[string]Standing `json:"left,omitempty"` // by place
}

// OpenProgress returns what was stored, or a fresh start.
func OpenProgress(storage stored.Storage) *Progress { return &Progress{progressFormat.Open(storage)} }

// Refresh takes on what other tabs have done.
func (p *Progress) Refresh() { p.record.Refresh() }

// Err returns why the stored progress was not used, if there was any.
func (p *Progress) Err() error { return explained(p.record.Err(), "lessons.damaged") }

// explained words a record's error for the learner.
func explained(err error, damaged string) error {
	switch {
	case errors.Is(err, stored.ErrNewer):
		return problem.New("lessons.newer")
	case errors.Is(err, stored.ErrDamaged):
		return problem.New(damaged)
	}
	return nil
}

// FirstVisit reports whether nothing has been stored yet.
func (p *Progress) FirstVisit() bool { return errors.Is(p.record.Err(), stored.ErrAbsent) }

// EndFirstVisit stores the progress as it is.
func (p *Progress) EndFirstVisit() { p.record.Change(func(*progress) {}) }

// Visit remembers where the learner is.
func (p *Progress) Visit(at Place) { p.record.Change(func(p *progress) { p.Last = at.String() }) }

// Last returns the name of the place last visited, or "".
func (p *Progress) Last() string { return p.record.Value.Last }

// OnShortTrack reports whether the learner is taking only the lessons of ShortTrack.
func (p *Progress) OnShortTrack() bool { return p.record.Value.Short }

// SetShortTrack puts the learner on the short track, or takes them off it.
func (p *Progress) SetShortTrack(on bool) { p.record.Change(func(p *progress) { p.Short = on }) }

// Finish marks a step as done.
func (p *Progress) Finish(at Place) {
	p.record.Change(func(p *progress) {
		if !slices.Contains(p.Done, at.String()) {
			p.Done = append(p.Done, at.String())
		}
	})
}

// Done reports whether a step has been done.
func (p *Progress) Done(at Place) bool { return slices.Contains(p.record.Value.Done, at.String()) }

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

// Leave remembers how a step stands. The zero Standing is a step as it begins.
func (p *Progress) Leave(at Place, standing Standing) {
	standing = standing.Fitted(at.Step())
	begins := reflect.DeepEqual(standing, Standing{}.Fitted(at.Step()))
	p.record.Change(func(p *progress) {
		if begins {
			delete(p.Left, at.String())
			return
		}
		if p.Left == nil {
			p.Left = map[string]Standing{}
		}
		p.Left[at.String()] = standing
	})
}

// Left returns how a step was left.
func (p *Progress) Left(at Place) Standing { return p.record.Value.Left[at.String()].Fitted(at.Step()) }

// Replace forgets a lesson, but for the ticks of those steps that it has from before. That is the
// lesson whose place it takes, or nil.
func (p *Progress) Replace(before, l *Lesson) {
	heirs := map[string][]string{} // by place in the lesson before
	for i := 0; before != nil && i < len(before.Steps); i++ {
		was := Place{before, i + 1}.String()
		for j, s := range l.Steps {
			if s.source.Same(before.Steps[i].source) {
				heirs[was] = append(heirs[was], Place{l, j + 1}.String())
			}
		}
	}
	inLesson := func(place string) bool { return strings.HasPrefix(place, l.ID+".") }
	p.record.Change(func(p *progress) {
		var kept []string
		for _, place := range p.Done {
			kept = append(kept, heirs[place]...)
		}
		slices.Sort(kept)
		p.Done = append(slices.DeleteFunc(p.Done, inLesson), slices.Compact(kept)...)
		maps.DeleteFunc(p.Left, func(place string, _ Standing) bool { return inLesson(place) })
	})
}

// Forget forgets one lesson.
func (p *Progress) Forget(l *Lesson) { p.Replace(nil, l) }

// Reset forgets everything.
func (p *Progress) Reset() { p.record.Change(func(p *progress) { *p = progressFormat.Fresh }) }
