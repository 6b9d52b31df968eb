package numpy

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/sim/elementary"
)

// function is one of NumPy's or Python's. Its body gets a value for each parameter.
type function struct {
	parameters           []string
	required, positional int
	gathers              bool // the last positional parameter is a tuple of all the rest
	body                 func(m *machine, args []value) value
}

// def makes a function. In its signature "axis?" may be left out, "*shape" gathers the remaining
// arguments, and what follows ";" must be named.
func def(signature string, body func(*machine, []value) value) function {
	placed, named, _ := strings.Cut(signature, ";")
	f := function{body: body, gathers: strings.Contains(placed, "*")}
	for _, parameter := range strings.Fields(placed) {
		f.parameters = append(f.parameters, strings.Trim(parameter, "*?"))
	}
	f.positional = len(f.parameters)
	f.required = f.positional - strings.Count(placed, "?")
	f.parameters = append(f.parameters, strings.Fields(named)...)
	return f
}

var functions = map[string]function{
	"len":   def("_", func(m *machine, v []value) value { return of(Integer(m.length(v[0]))) }),
	"abs":   def("_", pythonAbs),
	"sum":   def("_ start?", pythonSum),
	"max":   pythonExtreme(">"),
	"min":   pythonExtreme("<"),
	"float": pythonNumber(Float),
	"int":   pythonNumber(Int),
	"pow":   def("_ _", func(m *machine, v []value) value { return m.operate("**", v[0], v[1]) }),
	"bool":  def("_", func(m *machine, v []value) value { return of(plainNumber(Bool, bit(m.truth(v[0])))) }),
	"range": def("_ _? _?", pythonRange),

	"np.exp":      mapping(Float, elementary.Exp),
	"np.log":      mapping(Float, elementary.Log),
	"np.log1p":    mapping(Float, elementary.Log1p),
	"np.log2":     mapping(Float, func(x float64) float64 { return elementary.Log(x) / math.Ln2 }),
	"np.sqrt":     mapping(Float, math.Sqrt),
	"np.tanh":     mapping(Float, elementary.Tanh),
	"np.cosh":     mapping(Float, func(x float64) float64 { return (elementary.Exp(x) + elementary.Exp(-x)) / 2 }),
	"np.sinh":     mapping(Float, func(x float64) float64 { return (elementary.Exp(x) - elementary.Exp(-x)) / 2 }),
	"np.sin":      mapping(Float, elementary.Sin),
	"np.cos":      mapping(Float, elementary.Cos),
	"np.floor":    mapping(Float, math.Floor),
	"np.ceil":     mapping(Float, math.Ceil),
	"np.round":    mapping(Int, math.RoundToEven),
	"np.square":   mapping(Int, func(x float64) float64 { return x * x }),
	"np.abs":      mapping(Bool, math.Abs),
	"np.absolute": mapping(Bool, math.Abs),
	"np.sign":     def("_", sign),
	"np.negative": def("_", func(m *machine, v []value) value { return of(m.unary("-", of(m.array(v[0])))) }),

	"np.add":           operator("+"),
	"np.subtract":      operator("-"),
	"np.multiply":      operator("*"),
	"np.divide":        operator("/"),
	"np.true_divide":   operator("/"),
	"np.power":         operator("**"),
	"np.mod":           operator("%"),
	"np.matmul":        operator("@"),
	"np.equal":         operator("=="),
	"np.not_equal":     operator("!="),
	"np.less":          operator("<"),
	"np.less_equal":    operator("<="),
	"np.greater":       operator(">"),
	"np.greater_equal": operator(">="),
	"np.logical_and":   logical("&"),
	"np.logical_or":    logical("|"),
	"np.logical_xor":   logical("^"),
	"np.logical_not":   def("_", func(m *machine, v []value) value { return of(m.binary("==", m.array(v[0]), Integer(0))) }),
	"np.maximum":       pairing(Bool, larger),
	"np.minimum":       pairing(Bool, smaller),
	"np.heaviside":     pairing(Float, heaviside),
	"np.logaddexp":     pairing(Float, logAddExp),
	"np.where":         def("_ _ _", where),
	"np.clip":          def("a a_min a_max", clip),
	"np.dot":           def("a b", dot),
	"np.inner":         def("_ _", inner),
	"np.outer":         def("a b", outer),

	"np.sum":           reduction(Int, total),
	"np.prod":          reduction(Int, product),
	"np.mean":          reduction(Float, mean),
	"np.average":       reduction(Float, mean),
	"np.var":           spread(func(variance float64) float64 { return variance }),
	"np.std":           spread(math.Sqrt),
	"np.max":           extreme(slices.Max[[]float64]),
	"np.amax":          extreme(slices.Max[[]float64]),
	"np.min":           extreme(slices.Min[[]float64]),
	"np.amin":          extreme(slices.Min[[]float64]),
	"np.argmax":        placeOf(slices.Max[[]float64]),
	"np.argmin":        placeOf(slices.Min[[]float64]),
	"np.any":           counting(Bool, nonzeros),
	"np.all":           counting(Bool, func(row []float64) float64 { return bit(!slices.Contains(row, 0)) }),
	"np.count_nonzero": counting(Int, nonzeros),
	"np.linalg.norm":   def("x ord? axis? keepdims?", norm),

	"np.array":      def("object dtype?", asArray),
	"np.asarray":    def("a dtype?", asArray),
	"np.copy":       def("a", func(m *machine, v []value) value { return of(m.array(v[0])) }),
	"np.zeros":      filled(0),
	"np.ones":       filled(1),
	"np.zeros_like": filledLike(0),
	"np.ones_like":  filledLike(1),
	"np.eye":        def("N; dtype", eye),
	"np.identity":   def("n dtype?", eye),
	"np.arange":     def("_ _? _?", func(m *machine, v []value) value { return of(m.arange(v)) }),
	"np.diag":       def("v", diag),

	"np.shape":       def("a", func(m *machine, v []value) value { return shapeOf(m.array(v[0])) }),
	"np.transpose":   def("a axes?", transpose),
	"np.reshape":     def("_ _", reshape),
	"np.ravel":       def("a", ravel),
	"np.squeeze":     def("a axis?", squeeze),
	"np.expand_dims": def("a axis", expandDims),
	"np.concatenate": def("_ axis?", concatenate),
	"np.stack":       def("arrays axis?", stack),
	"np.hstack":      def("tup", hstack),
	"np.vstack":      def("tup", vstack),
	"np.append":      def("arr values", appendFlat),
}

// ownMethods are the methods that differ from the function of their name.
var ownMethods = map[string]function{
	"astype":    def("_ dtype", asArray),
	"flatten":   def("_", ravel),
	"clip":      def("_ min? max?", clip),
	"reshape":   def("_ *_", ungathered(reshape)),
	"transpose": def("_ *_", ungathered(transpose)),
	"item":      def("_", item),
}

var sharedMethods = strings.Fields("sum prod mean var std max min argmax argmin any all dot round copy ravel squeeze")

func method(name string) (function, bool) {
	if slices.Contains(sharedMethods, name) {
		return functions["np."+name], true
	}
	f, ok := ownMethods[name]
	return f, ok
}

// ungathered lets a method take (2, 3) as well as ((2, 3)).
func ungathered(body func(*machine, []value) value) func(*machine, []value) value {
	return func(m *machine, v []value) value {
		switch len(v[1].items) {
		case 0:
			v[1] = value{}
		case 1:
			v[1] = v[1].items[0]
		}
		return body(m, v)
	}
}
