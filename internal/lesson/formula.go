package lesson

import (
	"slices"
	"strings"

	"perceptronlab/internal/document"
	"perceptronlab/internal/numpy"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// vector is the value of a formula. A number is a vector of one, and true is 1.
type vector = []float64

// The runs that every step has, besides the one that it starts with.
const (
	nowRun = "now" // as the learner has it
	endRun = "end" // once the step has shown what happens
)

// scope is what a formula can see. The starting run is under "".
type scope struct {
	runs  map[string]*run.State
	typed vector
}

// meaning is what a word or an operator makes of its arguments.
type meaning func(s scope, arguments []vector) (vector, error)

// formula is arithmetic on the simulator's numbers. The zero value is false.
type formula struct {
	expr     *numpy.Expr
	meanings map[string]meaning // of all that it calls
	place    document.Place
}

func (f formula) value(s scope) (vector, error) {
	if f.expr == nil {
		return truth(false), nil
	}
	funcs := map[string]numpy.Func{}
	for word, m := range f.meanings {
		funcs[word] = m.in(s)
	}
	v, err := f.expr.Eval(numpy.Env{Funcs: funcs})
	return v.Data, f.place.Blame(err)
}

// in returns the function that m is within a scope. No value is ever empty.
func (m meaning) in(s scope) numpy.Func {
	return func(args ...numpy.Array) (numpy.Array, error) {
		arguments := make([]vector, len(args))
		for i, a := range args {
			arguments[i] = a.Data
		}
		v, err := m(s, arguments)
		if err == nil && (len(v) == 0 || len(v) > MaxPoints || slices.ContainsFunc(v, notFinite)) {
			err = problem.New("lesson.no-value")
		}
		return numpy.Vector(v...), err
	}
}

func (f formula) holds(s scope) (bool, error) {
	v, err := f.value(s)
	return err == nil && isTrue(v), err
}

func readFormula(n *document.Node, runs []string) formula {
	if n == nil {
		return formula{}
	}
	return compileFormula(n, n.Word(), runs)
}

func compileFormula(n *document.Node, source string, runs []string) formula {
	expr, err := numpy.ParseFormula(source, ranks)
	if err != nil {
		n.Check(problem.New("lesson.formula", "formula", source))
		return formula{}
	}
	f := formula{expr, map[string]meaning{}, n.Place}
	for part := range expr.Parts() {
		if part.Form == numpy.Call {
			f.meanings[part.Text], err = meaningOf(part.Text, len(part.Args), runs)
			n.Check(err)
		}
	}
	return f
}

func meaningOf(word string, arguments int, runs []string) (meaning, error) {
	switch operator, function := operators[word], functions[word]; {
	case word == numpy.Join:
		return func(_ scope, v []vector) (vector, error) { return slices.Concat(v...), nil }, nil
	case word == numpy.Negate:
		return func(_ scope, v []vector) (vector, error) { return operators["-"](vector{0}, v[0]) }, nil
	case operator != nil:
		return func(_ scope, v []vector) (vector, error) { return operator(v[0], v[1]) }, nil
	case function != nil && arguments > 0:
		return func(_ scope, v []vector) (vector, error) { return function(slices.Concat(v...)), nil }, nil
	case (word == "true" || word == "false") && arguments == 0:
		return func(scope, []vector) (vector, error) { return truth(word == "true"), nil }, nil
	}
	return quantityOf(word, arguments, runs)
}

// quantityOf returns the meaning of a word such as end.w. One argument more than a quantity takes
// picks one number out of its vector.
func quantityOf(word string, arguments int, runs []string) (meaning, error) {
	runName, name, prefixed := strings.Cut(word, ".")
	if !prefixed {
		runName, name = "", word
	}
	q, known := quantities[name]
	switch {
	case prefixed && !slices.Contains(runs, runName):
		return nil, problem.New("lesson.unknown", "name", runName, "known", strings.Join(runs, ", "))
	case !known && word != "typed":
		return nil, problem.New("lesson.quantity", "name", name)
	case arguments != q.takes && arguments != q.takes+1:
		return nil, problem.New("lesson.arguments", "name", name, "n", q.takes)
	}
	return func(s scope, v []vector) (result vector, err error) {
		numbers := slices.Concat(v...)
		result = s.typed
		if known {
			result, err = q.measure(s.runs[runName], numbers)
		}
		if err != nil || len(numbers) == q.takes {
			return result, err
		}
		i, err := document.Index(numbers[q.takes], len(result))
		if err != nil {
			return nil, err
		}
		return result[i : i+1], nil
	}, nil
}
