// Package problem is the error type for bad input. Its wording lives in the message catalogues,
// so that the library, the command line and the app say the same thing, in either language.
package problem

import (
	"errors"
	"slices"

	"perceptronlab/assets"
)

// ErrStopped ends work that the user has stopped. It is no fault, and so has no message.
var ErrStopped = errors.New("stopped")

// Error names a message and the values for its placeholders.
type Error struct {
	Key  string
	Args []any
}

// New returns an error for the message under key. args alternate between a placeholder's name and
// its value; a value may itself be an error.
func New(key string, args ...any) error { return &Error{Key: key, Args: args} }

// Error returns the message in English.
func (e *Error) Error() string { return Text(e, "en") }

// Text returns err's message in lang, "en" or "zh". Errors of other types keep their own text.
func Text(err error, lang string) string {
	e, ok := errors.AsType[*Error](err)
	if !ok {
		return err.Error()
	}
	args := slices.Clone(e.Args)
	for i, arg := range args {
		if cause, ok := arg.(error); ok {
			args[i] = Text(cause, lang)
		}
	}
	return assets.Message(lang, e.Key, args...)
}

// Is reports whether err is the problem under key.
func Is(err error, key string) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Key == key
}
