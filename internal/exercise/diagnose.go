package exercise

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/numpy"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

// diagnose says why a line is wrong: as the file foresaw, or by the one change that would put it
// right, or else by what it gives.
func (h *hearing) diagnose(e *numpy.Expr) Mark {
	at, got, err := h.failure(e)
	if at < 0 { // only a stop made it fail
		return Mark{}
	}
	if edge := h.trials[at].edge; edge != nil {
		return Mark{cause: edge.cause}
	}
	for _, m := range h.line.mistakes {
		if h.alike(e, m.line) {
			return Mark{cause: m.cause}
		}
	}
	for repaired, cause := range h.repairs(e) {
		if h.passes(repaired) {
			return Mark{fault: cause}
		}
	}
	return Mark{fault: h.describe(got, err, h.trials[at])}
}

// repairs yields e with each classic slip undone in turn, and the name of the slip.
func (h *hearing) repairs(e *numpy.Expr) iter.Seq2[*numpy.Expr, error] {
	return func(yield func(*numpy.Expr, error) bool) {
		for _, repair := range slips {
			for part := range e.Parts() {
				if mended, cause := repair(part); mended != nil && !yield(e.Replace(part, mended), cause) {
					return
				}
			}
		}
		if !yield(numpy.Make(numpy.Unary, "-", e), problem.New("exercise.slip.sign")) {
			return
		}
		for _, name := range h.sizes {
			size := numpy.Make(numpy.Name, name)
			if !yield(numpy.Make(numpy.Binary, "/", e, size), problem.New("exercise.slip.large", "size", name)) ||
				!yield(numpy.Make(numpy.Binary, "*", e, size), problem.New("exercise.slip.small", "size", name)) {
				return
			}
		}
	}
}

// slips each return a part of a line as it would be without one slip, or nil if it cannot have that slip.
var slips = []func(part *numpy.Expr) (mended *numpy.Expr, cause error){
	operator("*", "@", "exercise.slip.star"),
	operator("@", "*", "exercise.slip.at"),
	operator("<", "<=", "exercise.slip.strict"),
	operator(">", ">=", "exercise.slip.strict"),
	otherAxis,
	needlessTranspose,
	missingTranspose,
	swappedFactors,
	missingKeyword("keepdims", numpy.Make(numpy.Name, "True"), "exercise.slip.keepdims"),
	missingKeyword("axis", numpy.Make(numpy.Literal, "0"), "exercise.slip.no-axis"),
	missingKeyword("axis", numpy.Make(numpy.Literal, "1"), "exercise.slip.no-axis"),
}

func operator(written, meant, key string) func(*numpy.Expr) (*numpy.Expr, error) {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		if part.Form != numpy.Binary || part.Text != written {
			return nil, nil
		}
		return numpy.Make(numpy.Binary, meant, part.Args...), problem.New(key, "written", written, "meant", meant)
	}
}

func needlessTranspose(part *numpy.Expr) (*numpy.Expr, error) {
	if part.Form != numpy.Attribute || part.Text != "T" {
		return nil, nil
	}
	return part.Args[0], problem.New("exercise.slip.transposed", "part", part.Args[0].String())
}

func missingTranspose(part *numpy.Expr) (*numpy.Expr, error) {
	if !slices.Contains([]numpy.Form{numpy.Name, numpy.Binary, numpy.Call, numpy.Method}, part.Form) || part.Text == "None" || part.Text == "..." {
		return nil, nil
	}
	return numpy.Make(numpy.Attribute, "T", part), problem.New("exercise.slip.transpose", "part", part.String())
}

func swappedFactors(part *numpy.Expr) (*numpy.Expr, error) {
	if len(part.Args) != 2 || !slices.Contains([]string{"@", "dot", "np.dot", "np.matmul"}, part.Text) {
		return nil, nil
	}
	return numpy.Make(part.Form, part.Text, part.Args[1], part.Args[0]), problem.New("exercise.slip.order")
}

func reduces(part *numpy.Expr) bool {
	name := strings.TrimPrefix(part.Text, "np.")
	return (part.Form == numpy.Call || part.Form == numpy.Method) && slices.Contains([]string{"sum", "mean", "max", "min"}, name)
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

func missingKeyword(name string, value *numpy.Expr, key string) func(*numpy.Expr) (*numpy.Expr, error) {
	return func(part *numpy.Expr) (*numpy.Expr, error) {
		if !reduces(part) {
			return nil, nil
		}
		return numpy.Make(part.Form, part.Text, append(slices.Clip(part.Args), numpy.Make(numpy.Keyword, name, value))...), problem.New(key)
	}
}

// describe says how what a line gave falls short in a trial.
func (h *hearing) describe(got numpy.Array, err error, t trial) error {
	s := t.before()
	switch fault, _ := errors.AsType[*numpy.Error](err); {
	case fault != nil && fault.Fault == numpy.Mismatch:
		var sizes []string
		for _, name := range h.sizes {
			sizes = append(sizes, name+" = "+strconv.Itoa(s.size(name)))
		}
		return problem.New("exercise.with-sizes", "cause", err, "sizes", strings.Join(sizes, ", "))
	case err != nil:
		return err
	case !fits(got.Shape, t.want.Shape):
		return problem.New("exercise.shape", "got", h.shapeWords(got, s), "want", h.shapeWords(t.want, s))
	case !finite(got):
		return problem.New("exercise.not-finite")
	}
	k := differs(got, t.want)
	key := "exercise.value"
	if h.line.by != "" {
		key = "exercise.value.gradient"
	}
	return problem.New(key, "got", locale.Digits(got.Data[k], 6), "want", locale.Digits(t.want.Data[k], 6))
}

func (h *hearing) shapeWords(a numpy.Array, s scope) error {
	if len(a.Shape) == 0 {
		return problem.New("exercise.shape.number")
	}
	return problem.New("exercise.shape.array", "shape", h.spell(a.Shape, s))
}
