// Package problem is the error type for bad input. Its wording lives in the message catalogues,
// so that the library, the command line and the app say the same thing, in either language.
package problem

import (
	"errors"
	"slices"

	"perceptronlab/assets"
	"perceptronlab/sim/internal/errs"
)

// ErrStopped ends work that the user has stopped. It is no fault, and so has no message.
var ErrStopped = errs.ErrStopped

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
	e, ok := find(err)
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
	e, ok := find(err)
	return ok && e.Key == key
}

// find returns the problem in err, which may be one of package sim's own.
func find(err error) (*Error, bool) {
	if e, ok := errors.AsType[*errs.Error](err); ok {
		return &Error{Key: e.Key, Args: e.Args}, true
	}
	return errors.AsType[*Error](err)
}
