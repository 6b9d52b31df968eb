package sim

import "perceptronlab/sim/internal/kernel"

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
	name       string
	apply      func(a, z *kernel.Matrix)
	timesSlope func(delta, a *kernel.Matrix)
	sketch     func(z []kernel.Lanes) // apply, in float32 and in place, for pictures
}{
	Tanh:      {"tanh", kernel.Tanh, kernel.TanhBack, kernel.Tanh32},
	ReLU:      {"relu", kernel.ReLU, kernel.ReLUBack, kernel.ReLU32},
	LeakyReLU: {"leaky-relu", kernel.Leaky, kernel.LeakyBack, kernel.Leaky32},
	Sigmoid:   {"sigmoid", kernel.Sigmoid, kernel.SigmoidBack, kernel.Sigmoid32},
	Sign:      {"sign", kernel.Sign, kernel.SignBack, kernel.Sign32},
	Identity:  {"linear", kernel.Linear, kernel.LinearBack, kernel.Linear32},
}

// String returns the name that settings use.
func (f Activation) String() string { return activations[f].name }

// At returns f(z) and f′(z), as training computes them.
func (f Activation) At(z float64) (a, slope float64) {
	in, out := kernel.NewMatrix(1, 1), kernel.NewMatrix(1, 1)
	in.Data[0] = z
	activations[f].apply(&out, &in)
	f.slopes(&in, &out)
	return out.Data[0] + 0, in.Data[0]
}

// slopes sets slope = f′(z), given a = f(z).
func (f Activation) slopes(slope, a *kernel.Matrix) {
	for i := range slope.Data {
		slope.Data[i] = 1
	}
	activations[f].timesSlope(slope, a)
}
