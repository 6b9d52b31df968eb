package sim

import "perceptronlab/sim/internal/fast"

// Activation is the function f that a hidden unit applies to its weighted sum z.
type Activation int

// The activation functions, each with its slope.
const (
	Tanh      Activation = iota // a = tanh z; f′ = 1 − a²
	ReLU                        // a = max(0, z); f′ = 1 above zero, else 0
	LeakyReLU                   // a = max(0.01z, z); f′ = 1 above zero, else 0.01
	Sigmoid                     // a = 1/(1+e⁻ᶻ); f′ = a(1 − a)
	Sign                        // a = +1 from zero up, else −1; f′ = 0, so no gradient passes
	Identity                    // a = z; f′ = 1
)

// Activations lists every activation function.
var Activations = []Activation{Tanh, ReLU, LeakyReLU, Sigmoid, Sign, Identity}

var activations = [...]struct {
	name string
	f    fast.Function
}{
	Tanh:      {"tanh", fast.Tanh},
	ReLU:      {"relu", fast.ReLU},
	LeakyReLU: {"leaky-relu", fast.Leaky},
	Sigmoid:   {"sigmoid", fast.Sigmoid},
	Sign:      {"sign", fast.Sign},
	Identity:  {"linear", fast.Linear},
}

// String returns the name that settings use.
func (f Activation) String() string { return activations[f].name }

// At returns f(z) and f′(z), as training computes them.
func (f Activation) At(z float64) (a, slope float64) { return activations[f].f.At(z) }
