// Package stored keeps versioned JSON records on the user's device, where several tabs or windows
// share them.
//
// Nobody writes a record as they last saw it. They hand over a change, which is made to the record
// as it then is, so it cannot erase what another did nor bring back what another removed. A record
// from a later version is never written over, and a damaged one only once it has been copied.
package stored

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"strconv"
	"sync/atomic"
)

// Storage keeps things on the device, and may lose or refuse any of them. Its methods are those
// of a ui.Host.
type Storage interface {
	Load(key string) []byte
	Update(key string, change func(old []byte) (writes map[string][]byte))
}

// Memory is a Storage that lasts as long as the program runs.
type Memory map[string][]byte

// Load returns what is kept under key, or nil.
func (m Memory) Load(key string) []byte { return m[key] }

// Update makes the writes that change returns for what is kept under key.
func (m Memory) Update(key string, change func(old []byte) map[string][]byte) {
	for key, data := range change(m[key]) {
		m[key] = data
		if data == nil {
			delete(m, key)
		}
	}
}

// The reasons for which what is stored is not used.
var (
	ErrAbsent  = errors.New("nothing is stored")
	ErrDamaged = errors.New("what is stored is damaged")
	ErrNewer   = errors.New("what is stored is from a later version")
)

// Format describes one record, which is a T as JSON.
type Format[T any] struct {
	Key     string
	Version int           // the latest value of its field "version" that this program knows
	Fresh   T             // what there is before the first change; it must hold no map or slice
	Sound   func(*T) bool // whether what was read makes sense
}

// Decode returns the record in data, or a fresh one and the reason why there is none.
func (f *Format[T]) Decode(data []byte) (T, error) {
	var record T
	var head struct{ Version float64 } // read alone, since a later record may have another shape
	switch {
	case len(data) == 0:
		return f.Fresh, ErrAbsent
	case json.Unmarshal(data, &head) == nil && head.Version > float64(f.Version):
		return f.Fresh, ErrNewer
	case json.Unmarshal(data, &record) != nil || !f.Sound(&record):
		return f.Fresh, ErrDamaged
	}
	return record, nil
}

// Record is one tab's view of a stored record.
type Record[T any] struct {
	// Value is what was last read, with this tab's changes since. Only Change may change it.
	Value T

	format  *Format[T]
	storage Storage
	err     error       // of the last read
	damaged atomic.Bool // at any time during this visit
}

// Open reads the record.
func (f *Format[T]) Open(storage Storage) *Record[T] {
	r := &Record[T]{Value: f.Fresh, format: f, storage: storage}
	r.Refresh()
	return r
}

// Refresh reads the record again. If there is none to use, the visit goes on with the value that it has.
func (r *Record[T]) Refresh() {
	value, err := r.format.Decode(r.storage.Load(r.format.Key))
	r.err = err
	if err == nil {
		r.Value = value
	}
	if errors.Is(err, ErrDamaged) {
		r.damaged.Store(true)
	}
}

// Err returns ErrNewer if changes are not being stored, ErrDamaged if this visit has met a damaged
// record, and ErrAbsent if there has never been a change.
func (r *Record[T]) Err() error {
	if r.damaged.Load() && !errors.Is(r.err, ErrNewer) {
		return ErrDamaged
	}
	return r.err
}

// Change makes a change to Value and to what is stored. change is called for each, perhaps later and
// on another goroutine, so it must read nothing that may change meanwhile.
func (r *Record[T]) Change(change func(*T)) {
	r.ChangeAndRemove(func(record *T) []string {
		change(record)
		return nil
	})
}

// ChangeAndRemove is Change for a record that lists other keys. Those that change returns are
// removed in the same step.
func (r *Record[T]) ChangeAndRemove(change func(*T) (unwanted []string)) {
	change(&r.Value)
	if errors.Is(r.err, ErrAbsent) {
		r.err = nil
	}
	key := r.format.Key
	r.storage.Update(key, func(old []byte) map[string][]byte {
		writes := map[string][]byte{}
		record, err := r.format.Decode(old)
		switch {
		case errors.Is(err, ErrNewer):
			return nil
		case errors.Is(err, ErrDamaged):
			r.damaged.Store(true)
			writes[key+"-damaged-"+strconv.FormatUint(uint64(crc32.ChecksumIEEE(old)), 16)] = old
		}
		for _, unwanted := range change(&record) {
			writes[unwanted] = nil
		}
		data, err := json.Marshal(record)
		if err != nil {
			return nil
		}
		writes[key] = data
		return writes
	})
}
