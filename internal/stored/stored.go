// Package stored keeps versioned JSON records on the user's device, and never writes over one that a
// later version of the program has made.
package stored

import (
	"encoding/json"
	"errors"
)

// Storage keeps things on the device. It may lose or refuse any of them.
type Storage interface {
	Load(key string) []byte
	Store(key string, data []byte)
}

// Memory is a Storage that lasts as long as the program runs.
type Memory map[string][]byte

// Load returns what is kept under key, or nil.
func (m Memory) Load(key string) []byte { return m[key] }

// Store keeps data under key.
func (m Memory) Store(key string, data []byte) { m[key] = data }

// The reasons for which Read finds no record.
var (
	ErrAbsent  = errors.New("nothing is stored")
	ErrDamaged = errors.New("what is stored is damaged")
	ErrNewer   = errors.New("what is stored is from a later version")
)

// Slot is the place of one record, which is a T with the field "version".
type Slot[T any] struct {
	Key     string
	Version int // the latest that this program knows
}

// Read returns the record, or the zero T and the reason why there is none.
func (s Slot[T]) Read(storage Storage) (T, error) {
	var record, none T
	switch data := storage.Load(s.Key); {
	case len(data) == 0:
		return none, ErrAbsent
	case s.isNewer(data):
		return none, ErrNewer
	case json.Unmarshal(data, &record) != nil:
		return none, ErrDamaged
	}
	return record, nil
}

// Write stores the record, or fails with ErrNewer. It looks each time, since another tab or window
// may have been updated meanwhile.
func (s Slot[T]) Write(storage Storage, record T) error {
	if s.isNewer(storage.Load(s.Key)) {
		return ErrNewer
	}
	data, err := json.Marshal(record)
	if err == nil {
		storage.Store(s.Key, data)
	}
	return err
}

// isNewer reads the version alone, since a later record may have another shape.
func (s Slot[T]) isNewer(data []byte) bool {
	var head struct{ Version float64 }
	return json.Unmarshal(data, &head) == nil && head.Version > float64(s.Version)
}
