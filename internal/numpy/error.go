package numpy

import (
	"strconv"
	"strings"

	"perceptronlab/sim/problem"
)

// Fault is a kind of Error.
type Fault uint8

// The faults.
const (
	Syntax      Fault = iota // the text is no expression
	Unknown                  // a name that nobody has given
	Unsupported              // Python may well take it, but this package does not
	Mismatch                 // two shapes do not go together
	Invalid                  // NumPy refuses it too: a wrong axis, index, type or argument
	TooLarge                 // past a limit
)

// Error says why an expression has no value. problem.Text words it in either language.
type Error struct {
	Fault       Fault
	Name        string // the operator, function, name or token at fault, if there is one
	Left, Right []int  // the shapes of a Mismatch
	message     error
}

func (e *Error) Error() string { return e.message.Error() }
func (e *Error) Unwrap() error { return e.message }

// refusal returns the error whose message is under key, and may have the placeholder {name}.
func refusal(fault Fault, key, name string, args ...any) *Error {
	return &Error{Fault: fault, Name: name, message: problem.New(key, append(args, "name", name)...)}
}

func unsupported(name string) *Error { return refusal(Unsupported, "numpy.unsupported", name) }

func mismatch(key, name string, left, right []int) *Error {
	err := refusal(Mismatch, key, name, "left", ShapeText(left), "right", ShapeText(right))
	err.Left, err.Right = left, right
	return err
}

// passed is an error of a caller's Func, on its way back to the caller.
type passed struct{ error }

// catch turns a panic with an *Error into a result. As in encoding/json, that is how a fault deep
// in an expression gets out, and no such panic leaves the package.
func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *Error:
		*err = cause
	case passed:
		*err = cause.error
	default:
		panic(cause)
	}
}

// ShapeText writes a shape as Python does: "(4, 3)", "(4,)" or "()".
func ShapeText(shape []int) string {
	lengths := make([]string, len(shape))
	for i, n := range shape {
		lengths[i] = strconv.Itoa(n)
	}
	return tupleText(lengths)
}

func tupleText(items []string) string {
	if len(items) == 1 {
		return "(" + items[0] + ",)"
	}
	return "(" + strings.Join(items, ", ") + ")"
}
