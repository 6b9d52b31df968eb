package sim

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// HiddenSpace is a flat view of a hidden layer's activations a: a point lands at (U·a, V·a).
type HiddenSpace struct {
	Layer int
	U, V  []float64 // of unit length and at right angles; V is zero for a lone unit

	// Exact says that the axes are the layer's own one or two units. Otherwise the view is a
	// projection: U points the way the output grows, and V along most of the spread that is left.
	Exact bool

	// For the last hidden layer, the output's z is Line[0]·u + Line[1]·v + Line[2] exactly, so its
	// boundary is a straight line. For any other, layers in between bend it, and HasLine is false.
	Line    [3]float64
	HasLine bool
}

// hiddenSamples is the most samples that a projection is fitted to.
const hiddenSamples = 256

// HiddenSpace returns the view of a hidden layer that suits d and one output. Where outputs
// compete for the class, that output's z is taken less the mean of the others'. The view depends
// on nothing but its arguments, and turns smoothly as the weights change.
func (n *Network) HiddenSpace(d Data, layer, output int) HiddenSpace {
	units := n.sizes[layer+1]
	h := HiddenSpace{
		Layer: layer, U: make([]float64, units), V: make([]float64, units),
		Exact: units <= 2, HasLine: layer == n.Layers()-2,
	}
	contrast := n.contrast(output)
	last := &n.layers[n.Layers()-1]
	var normal []float64
	if h.HasLine {
		for unit := range units {
			normal = append(normal, vec.Dot(last.W.Row(unit), contrast))
		}
	}
	if h.Exact {
		h.U[0] = 1
		copy(h.V, []float64{0, 1})
	} else {
		activations, logits := n.centredActivations(d, layer, contrast)
		copy(h.U, normal)
		if !h.HasLine {
			for s, a := range activations {
				vec.AddScaled(h.U, logits[s], a) // the covariance of each unit with the output
			}
		}
		h.fit(activations)
	}
	if h.HasLine {
		h.Line = [3]float64{vec.Dot(normal, h.U), vec.Dot(normal, h.V), vec.Dot(last.B, contrast)}
	}
	return h
}

// contrast returns the mix of the outputs' z that is positive where output wins.
func (n *Network) contrast(output int) []float64 {
	mix := make([]float64, n.Outputs())
	if n.Competes() {
		for j := range mix {
			mix[j] = -1 / float64(len(mix)-1)
		}
	}
	mix[output] = 1
	return mix
}

// centredActivations returns a layer's activations, less their mean, and the mixed output for
// samples spread evenly through d.
func (n *Network) centredActivations(d Data, layer int, contrast []float64) (activations [][]float64, logits []float64) {
	count := min(d.Len(), hiddenSamples)
	some := Data{Dim: d.Dim}
	for s := range count {
		some.X = append(some.X, d.Row(s*d.Len()/count)...)
	}
	mean := make([]float64, n.sizes[layer+1])
	_ = n.sweep(some, nil, func(_ int, p *pass) {
		for s := range p.samples {
			a := slices.Clone(p.layers[layer].A.Row(s))
			vec.AddScaled(mean, 1/float64(count), a)
			activations, logits = append(activations, a), append(logits, vec.Dot(p.output.Z.Row(s), contrast))
		}
	})
	for _, a := range activations {
		vec.AddScaled(a, -1, mean)
	}
	return activations, logits
}

// fit scales U and chooses V. The principal component itself would jump whenever two variances
// cross; a few steps of power iteration from a fixed start lean towards it and never jump.
func (h *HiddenSpace) fit(activations [][]float64) {
	if !vec.Across(h.U) {
		h.U[0] = 1
	}
	for j := range h.V {
		h.V[j] = 1 + float64(j)/float64(len(h.V))
	}
	if !vec.Across(h.V, h.U) {
		h.V[0] = 1
		vec.Across(h.V, h.U)
	}
	for range 3 {
		next := make([]float64, len(h.V))
		for _, a := range activations {
			vec.AddScaled(next, vec.Dot(a, h.V), a)
		}
		if vec.Across(next, h.U) {
			h.V = next
		}
	}
}

// Place appends u and v for each row of inputs in d, which needs no targets. The only error is
// ErrStopped.
func (n *Network) Place(uv []float64, h HiddenSpace, d Data, pace Pace) ([]float64, error) {
	err := n.sweep(d, pace, func(_ int, p *pass) {
		for s := range p.samples {
			a := p.layers[h.Layer].A.Row(s)
			uv = append(uv, vec.Dot(a, h.U), vec.Dot(a, h.V))
		}
	})
	return uv, err
}

// EachOutput visits, for each row of inputs in d, what the output layer reads and the z that it
// makes of that. visit must keep neither. The only error is ErrStopped.
func (n *Network) EachOutput(d Data, pace Pace, visit func(row int, read, z []float64)) error {
	return n.sweep(d, pace, func(first int, p *pass) {
		for s := range p.samples {
			if last := n.Layers() - 2; last >= 0 {
				visit(first+s, p.layers[last].A.Row(s), p.output.Z.Row(s))
			} else {
				visit(first+s, d.Row(first+s), p.output.Z.Row(s))
			}
		}
	})
}

// OutputPlanes returns the w and b of each output unit.
func (n *Network) OutputPlanes() Planes {
	last := &n.layers[n.Layers()-1]
	planes := newPlanes(n.Outputs(), n.sizes[n.Layers()-1])
	for k := range planes {
		for j := range planes[k].W {
			planes[k].W[j] = last.W.Row(j)[k]
		}
		planes[k].B = last.B[k]
	}
	return planes
}
