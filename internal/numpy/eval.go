package numpy

import (
	"slices"
	"strconv"
)

// The limits on one evaluation.
const (
	MaxAxes = 6
	MaxSize = 1 << 20 // numbers in an array
	MaxWork = 1 << 23 // numbers made, read or multiplied

	itemCost = 64 // the work of making one item of a Python sequence
)

// Func is a function that a caller supplies. It must not change its arguments.
type Func func(args ...Array) (Array, error)

// Elementwise returns the Func that applies f to each number of its one argument.
func Elementwise(name string, f func(float64) float64) Func {
	return func(args ...Array) (Array, error) {
		if len(args) != 1 {
			return Array{}, refusal(Invalid, "numpy.arguments", name)
		}
		return args[0].Map(f), nil
	}
}

// Env is what an expression may name, besides np and Python's own functions.
type Env struct {
	Values map[string]Array
	Funcs  map[string]Func
}

// Eval returns the expression's value, with a list or tuple made into an array. As in NumPy, it may
// hold NaN or an infinity. The error is an *Error, or else a Func's own.
func (e *Expr) Eval(env Env) (_ Array, err error) {
	defer catch(&err)
	env.checkNames(e)
	m := machine{env: env}
	v := m.eval(e)
	if v.class == anArray {
		return v.Array, nil
	}
	m.doing = e.String()
	return m.array(v), nil
}

// checkNames looks at every name, even in a branch that these values do not take.
func (env Env) checkNames(e *Expr) {
	if e.Form == Name || e.Form == Call {
		_, isValue := env.Values[e.Text]
		_, isConstant := constants[e.Text]
		_, isFunction := functions[e.Text]
		_, inNumPy := functions["np."+e.Text]
		named, callable := isValue || isConstant, env.Funcs[e.Text] != nil || isFunction && !isValue
		switch {
		case e.Form == Name && named, e.Form == Call && callable:
		case named:
			panic(refusal(Invalid, "numpy.no-function", e.Text))
		case callable:
			panic(refusal(Invalid, "numpy.uncalled", e.Text))
		case e.Form == Call && inNumPy:
			panic(refusal(Unknown, "numpy.unknown.np", e.Text))
		default:
			panic(refusal(Unknown, "numpy.unknown", e.Text))
		}
	}
	for _, arg := range e.Args {
		env.checkNames(arg)
	}
}

// machine is one evaluation.
type machine struct {
	env   Env
	work  int
	doing string // the operator or function to blame
}

func (m *machine) invalid(key string, args ...any) *Error {
	return refusal(Invalid, key, m.doing, args...)
}

func (m *machine) spend(work int) {
	if m.work += work; m.work > MaxWork {
		panic(refusal(TooLarge, "numpy.work", m.doing))
	}
}

// fit returns the size of a shape that is within the limits.
func (m *machine) fit(shape []int) int {
	room := MaxSize
	for _, n := range shape {
		if n < 0 {
			panic(m.invalid("numpy.arguments"))
		}
		room /= max(n, 1)
	}
	if room == 0 || len(shape) > MaxAxes {
		panic(refusal(TooLarge, "numpy.size", m.doing, "size", MaxSize, "axes", MaxAxes))
	}
	return size(shape)
}

func (m *machine) zeros(kind Kind, shape ...int) Array {
	n := m.fit(shape)
	m.spend(n)
	return Array{Shape: shape, Data: make([]float64, n), Kind: kind}
}

func (m *machine) eval(e *Expr) value {
	switch e.Form {
	case Literal:
		x, _ := strconv.ParseFloat(e.Text, 64) // 1e999 is infinite in Python too
		if isWhole(e.Text) {
			return of(settle(Number(x), Int))
		}
		return of(Number(x))
	case Name:
		if a, ok := m.env.Values[e.Text]; ok {
			return of(a)
		}
		return constants[e.Text]
	case If:
		if m.holds("if", m.eval(e.Args[1])) {
			return m.eval(e.Args[0])
		}
		return m.eval(e.Args[2])
	case Call, Method:
		return m.call(e)
	}
	if e.is(Binary, "and") || e.is(Binary, "or") {
		if left := m.eval(e.Args[0]); m.holds(e.Text, left) == (e.Text == "or") {
			return left
		}
		return m.eval(e.Args[1])
	}
	args := make([]value, len(e.Args))
	for i, arg := range e.Args {
		args[i] = m.eval(arg)
	}
	m.doing = e.Text
	return m.combine(e, args)
}

func (m *machine) holds(word string, v value) bool {
	m.doing = word
	return m.truth(v)
}

// combine returns the value of a form that needs the values of all its parts.
func (m *machine) combine(e *Expr, args []value) value {
	switch e.Form {
	case Unary:
		return of(m.unary(e.Text, args[0]))
	case Binary:
		return m.operate(e.Text, args[0], args[1])
	case Attribute:
		return m.attribute(e.Text, args[0])
	case Index:
		m.doing = "[ ]"
		return m.index(args[0], args[1:])
	case Slice:
		return value{class: aSlice, items: args}
	case Tuple:
		return value{class: aTuple, items: args}
	case List:
		return value{class: aList, items: args}
	}
	panic(unsupported(e.String()))
}

var attributes = []string{"T", "shape", "size", "ndim", "dtype"}

func (m *machine) attribute(name string, v value) value {
	m.needArray(name, v)
	switch name {
	case "T":
		return of(m.transpose(v.Array))
	case "size":
		return of(Integer(len(v.Data)))
	case "ndim":
		return of(Integer(len(v.Shape)))
	case "dtype":
		return typeOf(v.Kind)
	}
	return shapeOf(v.Array)
}

func shapeOf(a Array) value {
	shape := value{class: aTuple}
	for _, n := range a.Shape {
		shape.items = append(shape.items, of(Integer(n)))
	}
	return shape
}

func (m *machine) needArray(member string, v value) {
	m.doing = "." + member
	if v.class != anArray || v.Plain {
		panic(m.invalid("numpy.member"))
	}
	if member == "dot" && len(v.Shape) == 0 {
		panic(refusal(Unsupported, "numpy.want.axis", m.doing))
	}
}

func (m *machine) call(e *Expr) value {
	var args []value
	var keywords []string // of the last arguments
	for _, arg := range e.Args {
		switch {
		case arg.Form == Keyword:
			args = append(args, m.eval(arg.Args[0]))
			keywords = append(keywords, arg.Text)
		case arg.is(Unary, "*"):
			spread := m.eval(arg.Args[0])
			m.doing = "*"
			args = append(args, m.each(spread)...)
		default:
			args = append(args, m.eval(arg))
		}
	}
	m.doing = e.Text
	f, known := functions[e.Text]
	if e.Form == Method {
		m.needArray(e.Text, args[0])
		f, known = method(e.Text)
	} else if supplied := m.env.Funcs[e.Text]; supplied != nil {
		return of(m.callSupplied(supplied, args, keywords))
	}
	if !known {
		panic(unsupported(m.doing))
	}
	return f.body(m, m.bind(f, args, keywords))
}

func (m *machine) callSupplied(f Func, args []value, keywords []string) Array {
	if keywords != nil {
		panic(m.invalid("numpy.arguments"))
	}
	result, err := f(m.arrays(value{class: aTuple, items: args})...)
	if err != nil {
		panic(passed{err})
	}
	m.spend(len(result.Data))
	return result
}

// bind puts arguments in the order of a function's parameters.
func (m *machine) bind(f function, args []value, keywords []string) []value {
	placed, named := args[:len(args)-len(keywords)], args[len(args)-len(keywords):]
	if f.gathers {
		last := min(f.positional-1, len(placed))
		placed = append(placed[:last:last], value{class: aTuple, items: placed[last:]})
	}
	if len(placed) > f.positional {
		panic(m.invalid("numpy.arguments"))
	}
	bound := make([]value, len(f.parameters))
	copy(bound, placed)
	for i, keyword := range keywords {
		at := slices.Index(f.parameters, keyword)
		if at < 0 {
			panic(unsupported(m.doing + "(" + keyword + "=…)"))
		}
		if at < len(placed) {
			panic(m.invalid("numpy.arguments"))
		}
		bound[at] = named[i]
	}
	if slices.ContainsFunc(bound[:f.required], func(v value) bool { return v.class == absent }) {
		panic(m.invalid("numpy.arguments"))
	}
	return bound
}
