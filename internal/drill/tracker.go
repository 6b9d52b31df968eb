package drill

import (
	"errors"
	"maps"
	"reflect"
	"slices"

	"perceptronlab/internal/stored"
	"perceptronlab/sim/problem"
)

// version goes up when an earlier release would misread the record, or when the same kind and seed
// come to mean another question. Version 1 is a part of this one: its interviews are all calculation.
const version = 2

var format = stored.Format[Progress]{Key: "drill", Version: version, Fresh: Progress{Version: version}, Sound: (*Progress).sound}

// The reasons for which stored progress is not used.
var (
	ErrDamaged = problem.New("drill.damaged")
	ErrNewer   = problem.New("drill.newer") // and so it is left as it is
)

// Tracker is one tab's progress. Ticks, records and the mock interview are shared with every other
// tab; the card and the practice question in hand are its own.
type Tracker struct {
	Progress
	saved  Progress // as it was at the last Save or Refresh
	record *stored.Record[Progress]
}

// Open carries on from the stored progress, or makes a fresh start.
func Open(storage stored.Storage) Tracker {
	record := format.Open(storage)
	t := Tracker{Progress: record.Value.clone(), record: record}
	t.Version = version
	t.saved = t.clone()
	return t
}

// Err returns why the stored progress was not used, if there was any.
func (t *Tracker) Err() error {
	switch err := t.record.Err(); {
	case errors.Is(err, stored.ErrNewer):
		return ErrNewer
	case errors.Is(err, stored.ErrDamaged):
		return ErrDamaged
	}
	return nil
}

// Save stores what has been changed since the last time, and nothing else.
func (t *Tracker) Save() {
	before, after := t.saved, t.clone()
	if !reflect.DeepEqual(before, after) {
		t.saved = after
		t.record.Change(func(p *Progress) { p.apply(&before, &after) })
	}
}

// Refresh takes on what other tabs have done, and reports whether one has dealt another mock interview.
func (t *Tracker) Refresh() (dealt bool) {
	t.Save()
	t.record.Refresh()
	shared := t.record.Value.clone()
	dealt = !sameMock(t.Mock, shared.Mock)
	if dealt {
		t.MockAt = shared.MockAt
	}
	t.Waiting = shared.Waiting
	t.Known = shared.Known
	t.Records = shared.Records
	t.Mock = shared.Mock
	t.MockOf = shared.MockOf
	t.Past = shared.Past
	t.Missed = shared.Missed
	t.saved = t.clone()
	return dealt
}

// Reset forgets everything.
func (t *Tracker) Reset() {
	t.Progress = format.Fresh
	t.saved = format.Fresh
	t.record.Change(func(p *Progress) { *p = format.Fresh })
}

func (p *Progress) clone() Progress {
	c := *p
	c.Known = slices.Clone(p.Known)
	c.Records = maps.Clone(p.Records)
	c.Mock = slices.Clone(p.Mock)
	c.Past = slices.Clone(p.Past)
	c.Missed = slices.Clone(p.Missed)
	return c
}

// apply does to p what turned before into after.
func (p *Progress) apply(before, after *Progress) {
	p.Version = version
	if after.Mode != before.Mode {
		p.Mode = after.Mode
	}
	if after.Conventions != before.Conventions {
		p.Conventions = after.Conventions
	}
	if after.Card != before.Card || after.Revealed != before.Revealed {
		p.Card, p.Revealed = after.Card, after.Revealed
	}
	p.applyPractice(before, after)
	p.Known = applyList(p.Known, before.Known, after.Known)
	p.Missed = applyList(p.Missed, before.Missed, after.Missed)
	for kind, is := range after.Records {
		was := before.Records[kind]
		for i := range is.Asked - was.Asked {
			p.count(kind, i < is.Right-was.Right)
		}
	}
	p.applyMock(before, after)
}

func applyList[T comparable](list, before, after []T) []T {
	for _, item := range slices.Concat(before, after) {
		if with := slices.Contains(after, item); with != slices.Contains(before, item) {
			list = withOrWithout(list, item, with)
		}
	}
	return list
}

// applyMock leaves alone an interview that the tab had not seen.
func (p *Progress) applyMock(before, after *Progress) {
	switch dealt := !sameMock(before.Mock, after.Mock); {
	case dealt && (len(p.Mock) == 0 || sameMock(p.Mock, before.Mock)):
		p.replaceMock(slices.Clone(after.Mock), after.MockOf)
		p.MockAt = after.MockAt
	case !dealt && sameMock(p.Mock, after.Mock):
		for i, t := range after.Mock {
			p.Mock[i].apply(before.Mock[i], t)
		}
		if after.MockAt != before.MockAt {
			p.MockAt = after.MockAt
		}
	}
}

// apply keeps the clock apart from the answer, so that a tab which only counts time erases nothing.
func (t *Turn) apply(before, after Turn) {
	if t.Marked {
		return
	}
	seconds := max(t.Seconds, after.Seconds)
	before.Seconds = after.Seconds
	if !reflect.DeepEqual(after, before) {
		*t = after
	}
	t.Seconds = seconds
}

func sameMock(a, b Mock) bool {
	return slices.EqualFunc(a, b, func(a, b Turn) bool { return a.Subject() == b.Subject() && a.Seed == b.Seed })
}

func (p *Progress) sound() bool {
	if slices.ContainsFunc(p.Waiting, func(t Attempt) bool { return !t.Kind.Exists() || !t.Conventions.sound() }) {
		return false
	}
	for kind, r := range p.Records {
		if !kind.Exists() || r.Right < 0 || r.Right > r.Asked || r.Asked > 1e9 || r.Owed < 0 || r.Owed > mostOwed {
			return false
		}
	}
	return p.Version >= 1 && p.Conventions.sound() && p.Practice.Conventions.sound() &&
		(p.Topic == "" || p.Topic.Exists()) && (p.Practice.Kind == "" || p.Practice.Kind.Exists()) &&
		p.MockAt >= 0 && p.MockAt <= len(p.Mock) && p.MockOf.sound() &&
		!slices.ContainsFunc(p.Mock, func(t Turn) bool { return !t.sound() }) &&
		!slices.ContainsFunc(p.Past, func(s Score) bool { return !s.sound() })
}
