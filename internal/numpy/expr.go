// Package numpy reads and evaluates one expression of Python with NumPy, such as
// "np.tanh(X @ W + b)". It has no statements, bounds an expression's size and work, and names what
// it does not support. Results have the same bits on every platform.
//
// Every float has 64 bits, even one that NumPy would keep in fewer, and an integer may reach 2⁵³.
package numpy

import (
	"iter"
	"slices"
)

// Form is what a part of an expression does.
type Form uint8

// The forms, each with what its Text and Args hold.
const (
	Literal   Form = iota // "2" or "1e-8"
	Name                  // "W1", "np.pi", "True", "None", "float" or "..."
	Unary                 // "-", "+", "~", "not" or an argument's "*"; the operand
	Binary                // "@", "<=", "and" and so on; both operands
	If                    // Args[0] if Args[1] else Args[2]
	Call                  // "np.sum" or "sigmoid"; the arguments
	Method                // "sum"; the array and then the arguments
	Keyword               // an argument's name, as "axis"; its value
	Attribute             // "T" or "shape"; the array
	Index                 // the array and then an index for each axis
	Slice                 // start, stop and step, each the Name "None" if left out
	Tuple                 // the items
	List                  // the items
)

// Expr is an expression, or a part of one. Nothing changes it once it is made.
type Expr struct {
	Form Form
	Text string
	Args []*Expr
}

// Make returns an expression of other expressions: Make(Attribute, "T", e) is e.T.
func Make(form Form, text string, args ...*Expr) *Expr { return &Expr{form, text, args} }

// Parts yields e and every part of it, each before its own parts.
func (e *Expr) Parts() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.walk(yield) }
}

func (e *Expr) walk(yield func(*Expr) bool) bool {
	return yield(e) && !slices.ContainsFunc(e.Args, func(part *Expr) bool { return !part.walk(yield) })
}

// Replace returns a copy of e that has another expression in the place of one of its Parts.
func (e *Expr) Replace(part, with *Expr) *Expr {
	if e == part {
		return with
	}
	args := make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = arg.Replace(part, with)
	}
	return Make(e.Form, e.Text, args...)
}

func (e *Expr) is(form Form, text string) bool { return e.Form == form && e.Text == text }
