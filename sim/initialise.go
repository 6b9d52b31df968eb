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
	InitHe                 // He et al.'s: normal with variance 2/inputs, as ReLU zeroes half of the signal; biases 0
	InitSmall              // within ±0.1, biases 0: signals and gradients fade in a deep network
	InitEqual              // weights 0.5, biases 0: a layer's units stay copies of one another
	InitZero               // all 0
)

// Inits lists every initialisation.
var Inits = []Init{InitRandom, InitXavier, InitHe, InitSmall, InitEqual, InitZero}

// String returns the name that settings use.
func (i Init) String() string {
	return [...]string{"random", "xavier", "he", "small", "equal", "zero"}[i]
}

// IsRandom reports whether the weights depend on the seed.
func (i Init) IsRandom() bool { return i != InitEqual && i != InitZero }

// Initialise replaces every weight and bias.
func (n *Network) Initialise(how Init, r *rand.Rand) {
	for at := range n.All() {
		inputs, outputs := float64(n.sizes[at.Layer]), float64(n.sizes[at.Layer+1])
		switch {
		case at.From == Gamma, at.From == Beta: // Normalise has set them
		case how == InitRandom:
			n.Set(at, n.randomStart(at, r))
		case how == InitZero || at.From == Bias:
			n.Set(at, 0)
		case how == InitXavier:
			n.Set(at, portable.Uniform(r, math.Sqrt(6/(inputs+outputs))))
		case how == InitHe:
			n.Set(at, math.Sqrt(2/inputs)*portable.Normal(r))
		case how == InitSmall:
			n.Set(at, portable.Uniform(r, 0.1))
		case how == InitEqual:
			n.Set(at, 0.5)
		}
	}
}

// randomStart draws weights from ±√(3/inputs), which keeps the variance of z from layer to layer,
// and spreads the first layer's lines over the plane with its biases.
//
// A gentle start is the exception. A 2-4-1 tanh network that starts so sticks on XOR for one seed in 60; with its
// first units near their linear middle, and an output that listens to them all, hardly ever.
func (n *Network) randomStart(at Param, r *rand.Rand) float64 {
	usual := math.Sqrt(3 / float64(n.sizes[at.Layer]))
	first, last := at.Layer == 0, at.Layer == n.Layers()-1
	gentle := activations[n.Activation].gentleStart && n.Layers() > 1
	switch {
	case at.From == Bias && !first:
		return 0
	case at.From == Bias && gentle:
		return portable.Uniform(r, 0.15)
	case at.From == Bias:
		return portable.Uniform(r, 1)
	case gentle && first:
		return portable.Uniform(r, 0.45*usual)
	case gentle && last && n.Loss != SquaredLinear:
		w := portable.Uniform(r, usual)
		return w + math.Copysign(usual, w)
	}
	return portable.Uniform(r, usual)
}
