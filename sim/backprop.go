package sim

// Backpropagation, in three parts. A layer has inputs x, weights W and biases b; x, z, a and δ
// have a row for each sample, so each line serves a whole batch. None of them changes a weight:
// that is the optimiser's job.

// forward computes each layer's output from the one below.
func (p *pass) forward() {
	for layer := p.first; layer != nil; layer = layer.Above {
		layer.Weigh()    // z = x·W + b
		layer.Activate() // a = f(z), and the slope f′(z) for later
	}
}

// backward finds δ = ∂E/∂z for each layer from the one above. Each sample's error counts for
// share of E: 1/n in a batch of n.
func (p *pass) backward(share float64) {
	p.output.Compare(share) // δ = (a − t) ⊙ f′(z), or just a − t: cross-entropy cancels the slope
	for layer := p.output; layer != p.first; layer = layer.Below {
		layer.Propagate() // δ below = (δ·Wᵀ) ⊙ f′(z below)
	}
}

// addGradient turns each δ into the gradient of its layer's parameters.
func (p *pass) addGradient(gradient *Parameters) {
	for l, layer := range p.layers {
		layer.Accumulate(&gradient.layers[l]) // ∂E/∂W = xᵀ·δ and ∂E/∂b = δ
	}
}
