package sim

import "perceptronlab/sim/internal/fast"

// Backpropagation. A layer has inputs x, weights W[from][to] and biases b; x, z, a and δ have a row
// for each sample s. Nothing here changes a weight: that is the optimiser's job.
//
// The vector kernels in internal/fast must give the bits of these loops. float64(…) rounds a product
// before it is added, where some processors would fuse the two. [:len(z)] spares a loop its
// bounds checks.

// forward computes z = x·W + b and a = f(z), layer by layer. Each layer's a is the next one's x.
func (p *pass) forward() {
	for l, layer := range p.layers {
		if layer.UsesInk() {
			layer.SumInk() // the same sums, without a picture's zeros
		} else {
			weightedSums(layer)
		}
		if p.tie != TieMistake {
			zeroTies(layer)
		}
		p.beforeActivation(l) // batch normalisation, if any
		if layer == p.output && p.loss == SoftmaxCrossEntropy {
			softmax(layer)
		} else {
			activate(layer, p.f[l])
		}
		p.afterActivation(l) // dropout, if any
	}
}

func weightedSums(layer *fast.Layer) {
	for s := range layer.Samples() {
		z := layer.Z.Row(s)
		copy(z, layer.B)
		for i, x := range layer.X.Row(s) {
			w := layer.W.Row(i)[:len(z)]
			for j := range z {
				z[j] += float64(x * w[j]) // zⱼ = bⱼ + Σᵢ xᵢwᵢⱼ
			}
		}
	}
}

func activate(layer *fast.Layer, f function) {
	for s := range layer.Samples() {
		z := layer.Z.Row(s)
		a, slope := layer.A.Row(s)[:len(z)], layer.Slope.Row(s)[:len(z)]
		for j := range z {
			a[j], slope[j] = f(z[j])
		}
	}
}

// backward computes δ = ∂E/∂z, from the output down. Each sample counts for share of E: 1/n in a batch of n.
func (p *pass) backward(share float64) {
	outputDeltas(p.output, share, losses[p.loss].squared)
	for l := len(p.layers) - 1; l > 0; l-- {
		hiddenDeltas(p.layers[l-1], p.layers[l])
		p.afterDeltas(l - 1) // back through those two
	}
}

func outputDeltas(layer *fast.Layer, share float64, squared bool) {
	for s := range layer.Samples() {
		delta, t, slope := layer.Delta.Row(s), layer.Target.Row(s), layer.Slope.Row(s)
		for j, a := range layer.A.Row(s) {
			delta[j] = share * (a - t[j]) // δⱼ = aⱼ − tⱼ, as cross-entropy cancels the slope
			if squared {
				delta[j] *= slope[j] // δⱼ = (aⱼ − tⱼ) f′(zⱼ)
			}
		}
	}
}

func hiddenDeltas(layer, above *fast.Layer) {
	for s := range layer.Samples() {
		delta, deltaAbove := layer.Delta.Row(s), above.Delta.Row(s)
		for i, slope := range layer.Slope.Row(s) {
			delta[i] = dot(above.W.Row(i), deltaAbove) * slope // δᵢ = f′(zᵢ) Σⱼ wᵢⱼδⱼ
		}
	}
}

// addGradient adds every sample's ∂E/∂w and ∂E/∂b to the gradient.
func (p *pass) addGradient(gradient *Parameters) {
	for l, layer := range p.layers {
		if layer.UsesInk() {
			layer.AddInkGradient(&gradient.layers[l])
		} else {
			addLayerGradient(&gradient.layers[l], layer)
		}
	}
}

func addLayerGradient(g *fast.Weights, layer *fast.Layer) {
	for s := range layer.Samples() {
		delta := layer.Delta.Row(s)
		for j, d := range delta {
			g.B[j] += d // ∂E/∂bⱼ = δⱼ
		}
		for i, x := range layer.X.Row(s) {
			gw := g.W.Row(i)[:len(delta)]
			for j, d := range delta {
				gw[j] += float64(x * d) // ∂E/∂wᵢⱼ = xᵢδⱼ
			}
		}
	}
}

// dot returns Σⱼ wⱼδⱼ. It sums the even and odd terms apart, as the two lanes of a vector do.
func dot(w, delta []float64) float64 {
	var even, odd float64
	delta = delta[:len(w)]
	for j := 1; j < len(w); j += 2 {
		even += float64(w[j-1] * delta[j-1])
		odd += float64(w[j] * delta[j])
	}
	if last := len(w) - 1; last&1 == 0 {
		even += float64(w[last] * delta[last])
	}
	return even + odd
}
