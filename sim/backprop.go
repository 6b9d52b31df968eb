package sim

import "perceptronlab/sim/internal/kernel"

// forward computes every layer's z and a. Each sample is a row, so one call serves a batch.
func (n *Network) forward(p *pass) {
	for l := range p.layers {
		layer, weights := &p.layers[l], &n.layers[l]
		kernel.Affine(&layer.z, layer.x, &weights.w, weights.b) // z = x·W + b
		if layer == p.output {
			losses[n.Loss].output(&layer.a, &layer.z)
		} else {
			activations[n.Activation].apply(&layer.a, &layer.z) // a = f(z)
		}
	}
}

// backward is backpropagation: after forward, it finds δ = ∂E/∂z for each layer from the last to
// the first, and adds ∂E/∂W and ∂E/∂b to gradient. It changes no weight; that is the optimiser's
// job. Each sample's error counts for share of E: 1/n in a batch of n.
func (n *Network) backward(p *pass, share float64, gradient *Parameters) {
	out := p.output
	kernel.Residual(&out.delta, &out.a, &p.target, share) // δ = a − t
	if n.Loss == SquaredSigmoid {
		// Cross-entropy cancels the output's slope, and a linear output's is 1. Only here is it left.
		kernel.SigmoidBack(&out.delta, &out.a)
	}
	for l := len(p.layers) - 1; ; l-- {
		layer, g := &p.layers[l], &gradient.layers[l]
		kernel.Accumulate(&g.w, g.b, layer.x, &layer.delta) // ∂E/∂W = xᵀ·δ, ∂E/∂b = δ
		if l == 0 {
			return
		}
		below := &p.layers[l-1]
		kernel.Propagate(&below.delta, &layer.delta, &n.layers[l].w) // ∂E/∂a = δ·Wᵀ
		activations[n.Activation].timesSlope(&below.delta, &below.a) // δ = ∂E/∂a ⊙ f′(z)
	}
}
