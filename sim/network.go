package sim

import "slices"

// Network is a multilayer perceptron. Each layer computes z = a·W + b from the activations of the
// layer before, and then a = f(z). It keeps working memory, so one goroutine may use it at a time.
type Network struct {
	Parameters
	Activation Activation // f, in the hidden layers
	Loss       Loss       // the output layer's f, and the error to be minimised

	// Tie is for a network of Sign units only. With a rule other than TieMistake each unit, the output
	// too, is a perceptron under that rule, and a z that is 0 on paper is exactly 0.
	Tie Tie

	dropout Dropout
	running [][]statistics // of each hidden unit, under batch normalisation
	staged  bool           // it has either of those

	work pass
}

// NewNetwork returns a network with every weight zero. sizes counts the inputs, the units of each
// hidden layer and the outputs; there must be at least one of each.
func NewNetwork(sizes []int, activation Activation, loss Loss) *Network {
	return &Network{Parameters: newParameters(slices.Clone(sizes), false), Activation: activation, Loss: loss}
}

// Clone returns a copy that shares nothing that changes, and holds no working memory until used.
func (n *Network) Clone() *Network {
	c := &Network{Parameters: n.clone(), Activation: n.Activation, Loss: n.Loss, Tie: n.Tie, dropout: n.dropout, staged: n.staged}
	for _, layer := range n.running {
		c.running = append(c.running, slices.Clone(layer))
	}
	return c
}

// Inputs returns the number of inputs.
func (n *Network) Inputs() int { return n.sizes[0] }

// Outputs returns the number of outputs.
func (n *Network) Outputs() int { return n.sizes[n.Layers()] }

// Diverged reports whether a weight or bias has grown past about 10¹⁵, or is not a number.
func (n *Network) Diverged() bool { return slices.ContainsFunc(n.all, outOfBounds) }

// Set changes one weight or bias.
func (n *Network) Set(at Param, value float64) {
	n.Parameters.Set(at, value)
	n.work.sound = n.work.sound && !outOfBounds(value)
}

// Predict returns the outputs for one row of inputs.
func (n *Network) Predict(x []float64) []float64 {
	return slices.Clone(n.forwardRows(&Data{X: x}, leadingRows[:1]).output.A.Row(0))
}
