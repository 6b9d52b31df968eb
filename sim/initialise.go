package sim

import (
	"math"
	"math/rand/v2"

	"perceptronlab/sim/internal/portable"
)

// Init is a way to choose a network's first weights.
type Init int

// The initialisations. The last three are there to show what goes wrong.
const (
	InitRandom Init = iota // scaled to each unit's inputs, and tuned to learn the built-in data
	InitXavier             // Glorot and Bengio's: within ±√(6/(inputs+outputs)), biases 0
	InitSmall              // within ±0.1, biases 0: signals and gradients fade in a deep network
	InitEqual              // weights 0.5, biases 0: a layer's units stay copies of one another
	InitZero               // all 0
)

// Inits lists every initialisation.
var Inits = []Init{InitRandom, InitXavier, InitSmall, InitEqual, InitZero}

// String returns the name that settings use.
func (i Init) String() string { return [...]string{"random", "xavier", "small", "equal", "zero"}[i] }

// Initialise replaces every weight and bias.
func (n *Network) Initialise(how Init, r *rand.Rand) {
	for at := range n.All() {
		value := 0.0
		if limit := n.initialLimit(how, at); limit > 0 {
			value = portable.Uniform(r, limit)
		} else if how == InitEqual && at.From != Bias {
			value = 0.5
		}
		n.Set(at, value)
	}
}

// initialLimit returns the half-width of the range that a parameter is drawn from.
func (n *Network) initialLimit(how Init, at Param) float64 {
	inputs, outputs := float64(n.sizes[at.Layer]), float64(n.sizes[at.Layer+1])
	switch {
	case how == InitRandom:
		return n.randomLimit(at)
	case at.From == Bias:
		return 0
	case how == InitXavier:
		return math.Sqrt(6 / (inputs + outputs))
	case how == InitSmall:
		return 0.1
	}
	return 0
}

// randomLimit starts from ±√(3/inputs), which keeps the variance of z from layer to layer.
// Rectifiers need their first lines spread over the plane. Tanh gets stuck on XOR ten times
// less often if it starts near its linear middle, under a stronger output.
func (n *Network) randomLimit(at Param) float64 {
	inputs, first, last := float64(n.sizes[at.Layer]), at.Layer == 0, at.Layer == n.Layers()-1
	tanh := n.Activation == Tanh && n.Layers() > 1
	switch {
	case at.From == Bias && !first:
		return 0
	case at.From == Bias && tanh:
		return 0.15
	case at.From == Bias:
		return 1
	case tanh && first:
		return math.Sqrt(1 / inputs)
	case tanh && last && n.Loss != SquaredLinear:
		return math.Sqrt(12 / inputs)
	}
	return math.Sqrt(3 / inputs)
}
