package sim

import (
	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/portable"
)

// Activation is the function f that a hidden unit applies to its weighted sum z.
type Activation int

// Names in Go for the activations. [Activations] has them all.
const (
	Tanh      Activation = iota // a = tanh z; f′ = 1 − a²
	ReLU                        // a = max(0, z); f′ = 1 above zero, else 0
	LeakyReLU                   // a = max(0.01z, z); f′ = 1 above zero, else 0.01
	Sigmoid                     // a = 1/(1+e⁻ᶻ); f′ = a(1 − a)
	Sign                        // a = +1 from zero up, else −1; f′ = 0, so no gradient passes
	Identity                    // a = z; f′ = 1
)

// function returns a = f(z) and the slope f′(z).
type function func(z float64) (a, slope float64)

// activationRow is all that the project knows of an activation. The first three fields are required.
type activationRow struct {
	name    string   // in settings, and in the messages label.activation.NAME and hint.activation.NAME
	at      function // takes exp and its kin from package portable
	formula string

	slope       string // f′ as a factor, in terms of {a}; if empty, formulas write f′(z)
	bounded     bool   // a stays within ±1
	kinked      bool   // f has no one slope at z = 0
	step        bool   // f is flat on both sides of a jump
	gentleStart bool   // InitRandom starts its units near their linear middle

	code   map[string]code  // by language; a program in any other is refused
	vector *fast.Activation // if nil, the plain code runs
}

// code holds the bodies of f(z) and slope(a) in an exported program, where a = f(z). PyTorch finds
// the slope itself, and takes f as an expression in z.
type code struct{ f, slope string }

var activations = [...]activationRow{
	Tanh: {
		name: "tanh",
		at: func(z float64) (a, slope float64) {
			a = portable.Tanh(z)
			return a, 1 - float64(a*a)
		},
		formula: "tanh(z)", slope: "(1−{a}²)", bounded: true, gentleStart: true,
		code: map[string]code{
			"go":      {"return math.Tanh(z)", "return 1 - a*a"},
			"python":  {"return math.tanh(z)", "return 1 - a * a"},
			"numpy":   {"return np.tanh(z)", "return 1 - a * a"},
			"pytorch": {f: "torch.tanh(z)"},
		},
		vector: fast.Tanh,
	},
	ReLU: {
		name: "relu",
		at: func(z float64) (a, slope float64) {
			if z <= 0 {
				return 0, 0
			}
			return z, 1
		},
		formula: "max(0, z)", kinked: true,
		code: map[string]code{
			"go":      {"return max(0, z)", "if a > 0 {\n\treturn 1\n}\nreturn 0"},
			"python":  {"return z * (z > 0)", "return a > 0"},
			"numpy":   {"return z * (z > 0)", "return a > 0"},
			"pytorch": {f: "torch.relu(z)"},
		},
		vector: fast.ReLU,
	},
	LeakyReLU: {
		name: "leaky-relu",
		at: func(z float64) (a, slope float64) {
			if z <= 0 {
				return 0.01 * z, 0.01
			}
			return z, 1
		},
		formula: "max(0.01z, z)", kinked: true,
		code: map[string]code{
			"go":      {"return max(0.01*z, z)", "if a > 0 {\n\treturn 1\n}\nreturn 0.01"},
			"python":  {"return max(0.01 * z, z)", "return 1 if a > 0 else 0.01"},
			"numpy":   {"return np.maximum(0.01 * z, z)", "return np.where(a > 0, 1, 0.01)"},
			"pytorch": {f: "torch.nn.functional.leaky_relu(z, 0.01)"},
		},
		vector: fast.LeakyReLU,
	},
	Sigmoid: {
		name: "sigmoid",
		at: func(z float64) (a, slope float64) {
			a = portable.Sigmoid(z)
			return a, a * (1 - a)
		},
		formula: "σ(z)", slope: "{a}(1−{a})", bounded: true,
		code: map[string]code{
			"go":      {"return 1 / (1 + math.Exp(-z))", "return a * (1 - a)"},
			"python":  {"return sigmoid(z)", "return a * (1 - a)"},
			"numpy":   {"return sigmoid(z)", "return a * (1 - a)"},
			"pytorch": {f: "torch.sigmoid(z)"},
		},
		vector: fast.Sigmoid,
	},
	Sign: {
		name: "sign",
		at: func(z float64) (a, slope float64) {
			if z < 0 {
				return -1, 0
			}
			return 1, 0
		},
		formula: "sign(z)", bounded: true, kinked: true, step: true,
		code: map[string]code{
			"go":      {"if z >= 0 {\n\treturn 1\n}\nreturn -1", "return 0"},
			"python":  {"return 2.0 * (z >= 0) - 1", "return 0"},
			"numpy":   {"return 2.0 * (z >= 0) - 1", "return 0"},
			"pytorch": {f: "torch.where(z >= 0, 1, -1) + 0 * z"},
		},
		vector: fast.Sign,
	},
	Identity: {
		name:    "linear",
		at:      func(z float64) (a, slope float64) { return z, 1 },
		formula: "z", slope: "1",
		code: map[string]code{
			"go":      {"return z", "return 1"},
			"python":  {"return z", "return 1"},
			"numpy":   {"return z", "return 1"},
			"pytorch": {f: "z"},
		},
		vector: fast.Identity,
	},
}

// Activations lists every activation function.
var Activations = func() (all []Activation) {
	for f := range Activation(len(activations)) {
		all = append(all, f)
	}
	return all
}()

// String returns the name that settings use.
func (f Activation) String() string { return activations[f].name }

// At returns f(z) and f′(z), as training computes them.
func (f Activation) At(z float64) (a, slope float64) { return activations[f].at(z) }

// Formula returns f in terms of z, such as "tanh(z)", and f′ as a factor in terms of {a}, such as
// "(1−{a}²)". The slope is "" where it has no such form.
func (f Activation) Formula() (value, slope string) {
	return activations[f].formula, activations[f].slope
}

// IsBounded reports whether f stays within ±1.
func (f Activation) IsBounded() bool { return activations[f].bounded }

// IsStep reports whether f is flat on both sides of a jump, so that no gradient passes.
func (f Activation) IsStep() bool { return activations[f].step }

// Code returns the bodies of f(z) and slope(a) for a program in "go", "python" or "numpy". For
// "pytorch" it returns f as an expression. ok is false if f has no code in that language.
func (f Activation) Code(language string) (value, slope string, ok bool) {
	c, ok := activations[f].code[language]
	return c.f, c.slope, ok
}
