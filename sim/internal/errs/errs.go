// Package errs holds the errors that sim and sim/problem share. Neither imports the other, since
// problem brings in the message catalogues and sim must stand without them.
package errs

import (
	"errors"
	"fmt"
	"strings"
)

// ErrStopped ends work that the user has stopped.
var ErrStopped = errors.New("stopped")

// Error is bad input to sim. It carries its own English, and the key by which package problem finds
// the same sentence in any language.
type Error struct {
	Key     string
	English string // with {placeholders}
	Args    []any  // a placeholder's name, then its value, and so on
}

// New returns an Error.
func New(key, english string, args ...any) error { return &Error{key, english, args} }

// Error returns the English sentence.
func (e *Error) Error() string {
	text := e.English
	for i := 0; i+1 < len(e.Args); i += 2 {
		text = strings.ReplaceAll(text, fmt.Sprintf("{%v}", e.Args[i]), fmt.Sprint(e.Args[i+1]))
	}
	return text
}
