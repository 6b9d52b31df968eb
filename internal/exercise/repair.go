package exercise

import (
	"iter"
	"slices"
	"strings"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim/problem"
)

// slip returns a part of a line as it would be without one kind of slip, or nil if it cannot have that slip.
type slip func(part *numpy.Expr) (mended *numpy.Expr, cause error)

// repairs yields e with each classic slip undone in turn, and the name of the slip. The likelier come first.
func (h *hearing) repairs(e *numpy.Expr) iter.Seq2[*numpy.Expr, error] {
	return func(yield func(*numpy.Expr, error) bool) {
		for _, undo := range h.slips(e) {
			for part := range e.Parts() {
				if mended, cause := undo(part); mended != nil && !yield(e.Replace(part, mended), cause) {
					return
				}
			}
		}
	}
}

func (h *hearing) slips(e *numpy.Expr) []slip {
	whole := func(mended *numpy.Expr, key string, args ...any) slip {
		return func(part *numpy.Expr) (*numpy.Expr, error) {
			if part != e {
				return nil, nil
			}
			return mended, problem.New(key, args...)
		}
	}
	all := append(slices.Clip(slipsOfForm), whole(numpy.Make(numpy.Unary, "-", e), "exercise.slip.sign"),
		operator("+", "-", "exercise.slip.term"), operator("-", "+", "exercise.slip.term"),
		operator("*", "/", "exercise.slip.operator"), operator("*", "**", "exercise.slip.operator"),
		whole(binary(e, ">", numpy.Make(numpy.Literal, "0")), "exercise.slip.threshold"))
	for _, size := range h.sizes {
		all = append(all, whole(binary(e, "/", named(size)), "exercise.slip.large", "size", size),
			whole(binary(e, "*", named(size)), "exercise.slip.small", "size", size))
	}
	for _, name := range h.Names(h.line) {
		if name != h.line.If { // which is always 1 here
			all = append(all, inPlaceOf(name, len(h.scopes[0][name].Shape) == 0))
		}
	}
	for _, g := range h.Given {
		if g.kind == fraction && g.Shape == nil {
			all = append(all, missingFactor(g.Name))
		} else if g.kind == weights {
			all = append(all, whole(binary(e, "+", named(g.Name)), "exercise.slip.addend", "name", g.Name))
		}
	}
	return all
}

// slipsOfForm are those that need no name from the exercise.
var slipsOfForm = []slip{
	bracketsOnTheRight,
	bracketsOnTheLeft,
	otherAxis,
	needlessTranspose,
	missingTranspose,
	swappedFactors,
	operator("*", "@", "exercise.slip.star"),
	operator("@", "*", "exercise.slip.at"),
	operator("<", "<=", "exercise.slip.strict"),
	operator(">", ">=", "exercise.slip.strict"),
	missingKeepdims,
	both(otherAxis, missingKeepdims),
	missingAxis("0"),
	missingAxis("1"),
	both(missingAxis("1"), missingKeepdims),
	missingColumn,
}

// both undoes two slips in one part, and names the first.
func both(first, second slip) slip {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		mended, cause := first(part)
		if mended != nil {
			mended, _ = second(mended)
		}
		return mended, cause
	}
}

func binary(left *numpy.Expr, op string, right *numpy.Expr) *numpy.Expr {
	return numpy.Make(numpy.Binary, op, left, right)
}

// operatorOf returns the operator that a part applies to its two arguments, however it is spelled, or "".
func operatorOf(part *numpy.Expr) string {
	switch {
	case part.Form == numpy.Binary:
		return part.Text
	case len(part.Args) != 2 || part.Args[1].Form == numpy.Keyword:
		return ""
	}
	return map[string]string{"dot": "@", "np.dot": "@", "np.matmul": "@", "np.multiply": "*"}[part.Text]
}

func operator(written, meant, key string) slip {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		if operatorOf(part) != written {
			return nil, nil
		}
		return binary(part.Args[0], meant, part.Args[1]), problem.New(key, "written", part.Text, "meant", meant)
	}
}

// bracketsOnTheRight reads 1 / 1 + x as 1 / (1 + x).
func bracketsOnTheRight(part *numpy.Expr) (*numpy.Expr, error) {
	if part.Form != numpy.Binary || part.Args[0].Form != numpy.Binary {
		return nil, nil
	}
	first := part.Args[0]
	mended := binary(first.Args[0], first.Text, binary(first.Args[1], part.Text, part.Args[1]))
	return mended, problem.New("exercise.slip.brackets", "part", first.String())
}

// bracketsOnTheLeft reads p - t / n as (p - t) / n.
func bracketsOnTheLeft(part *numpy.Expr) (*numpy.Expr, error) {
	if part.Form != numpy.Binary || part.Args[1].Form != numpy.Binary {
		return nil, nil
	}
	first := part.Args[1]
	mended := binary(binary(part.Args[0], part.Text, first.Args[0]), first.Text, first.Args[1])
	return mended, problem.New("exercise.slip.brackets", "part", first.String())
}

func needlessTranspose(part *numpy.Expr) (*numpy.Expr, error) {
	if part.Form != numpy.Attribute || part.Text != "T" {
		return nil, nil
	}
	return part.Args[0], problem.New("exercise.slip.transposed", "part", part.Args[0].String())
}

func missingTranspose(part *numpy.Expr) (*numpy.Expr, error) {
	if !slices.Contains([]numpy.Form{numpy.Name, numpy.Binary, numpy.Call, numpy.Method}, part.Form) {
		return nil, nil
	}
	return numpy.Make(numpy.Attribute, "T", part), problem.New("exercise.slip.transpose", "part", part.String())
}

func swappedFactors(part *numpy.Expr) (*numpy.Expr, error) {
	if operatorOf(part) != "@" {
		return nil, nil
	}
	return binary(part.Args[1], "@", part.Args[0]), problem.New("exercise.slip.order")
}

func reduces(part *numpy.Expr) bool {
	name := strings.TrimPrefix(part.Text, "np.")
	return (part.Form == numpy.Call || part.Form == numpy.Method) && slices.Contains([]string{"sum", "mean", "max", "amax", "min"}, name)
}

func otherAxis(part *numpy.Expr) (*numpy.Expr, error) {
	if !reduces(part) || len(part.Args) < 2 {
		return nil, nil
	}
	axis := part.Args[1]
	if at := slices.IndexFunc(part.Args, func(arg *numpy.Expr) bool { return arg.Form == numpy.Keyword && arg.Text == "axis" }); at >= 0 {
		axis = part.Args[at].Args[0]
	}
	other, known := map[string]string{"0": "1", "1": "0", "-1": "0"}[axis.String()]
	if !known {
		return nil, nil
	}
	return part.Replace(axis, numpy.Make(numpy.Literal, other)), problem.New("exercise.slip.axis")
}

var missingKeepdims = missingKeyword("keepdims", named("True"), "exercise.slip.keepdims")

func missingAxis(axis string) slip {
	return missingKeyword("axis", numpy.Make(numpy.Literal, axis), "exercise.slip.no-axis")
}

func missingKeyword(name string, value *numpy.Expr, key string) slip {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		if !reduces(part) {
			return nil, nil
		}
		return numpy.Make(part.Form, part.Text, append(slices.Clip(part.Args), numpy.Make(numpy.Keyword, name, value))...), problem.New(key)
	}
}

// missingColumn finds a vector that should have been stood on end.
func missingColumn(part *numpy.Expr) (*numpy.Expr, error) {
	none := named("None")
	column := numpy.Make(numpy.Index, "", part, numpy.Make(numpy.Slice, "", none, none, none), none)
	return column, problem.New("exercise.slip.column", "part", column.String())
}

// inPlaceOf finds another name where this one belongs or, if it is a number's, a number written out.
func inPlaceOf(name string, isNumber bool) slip {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		if part.Form != numpy.Name && (part.Form != numpy.Literal || !isNumber) {
			return nil, nil
		}
		return named(name), problem.New("exercise.slip.name", "written", part.Text, "meant", name)
	}
}

func missingFactor(name string) slip {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		return binary(named(name), "*", part), problem.New("exercise.slip.factor", "name", name)
	}
}
