package sim

import (
	"iter"
	"slices"

	"perceptronlab/sim/internal/errs"
	"perceptronlab/sim/internal/fast"
)

// Param names one weight or bias of a network. Layer 0 joins the inputs to the first units.
type Param struct{ Layer, From, To int }

// The From of a Param that belongs to unit To alone.
const (
	Bias  = -1
	Gamma = -2 // the scale γ of batch normalisation
	Beta  = -3 // its shift β
)

// IsWeight reports whether the parameter joins two units.
func (at Param) IsWeight() bool { return at.From >= 0 }

// Parameters holds a number for every weight and bias of a network: their values, their
// gradient or an optimiser's memory of them. Copies share their numbers, as slices do.
type Parameters struct {
	sizes   []int
	all     []float64 // every layer's weights, then every layer's biases, then any γ and β, padded for the kernels
	weights []float64 // the start of all
	layers  []fast.Weights
	norms   []scaleAndShift // of each hidden layer, if they are normalised
}

type scaleAndShift struct{ gamma, beta []float64 }

func newParameters(sizes []int, normalised bool) Parameters {
	weights, biases, norms := 0, 0, 0
	for l, units := range sizes[1:] {
		weights += fast.Padded(sizes[l]) * fast.Padded(units)
		biases += fast.Padded(units)
		if normalised && l < len(sizes)-2 {
			norms += 2 * units
		}
	}
	all := make([]float64, weights+fast.Blocks(biases)+fast.Blocks(norms))
	p := Parameters{sizes: sizes, all: all, weights: all[:weights], layers: make([]fast.Weights, len(sizes)-1)}
	w, b := all[:weights], all[weights:]
	for l, units := range sizes[1:] {
		p.layers[l] = fast.Weights{W: fast.View(w, sizes[l], units), B: b[:units]}
		w, b = w[len(p.layers[l].W.Data):], b[fast.Padded(units):]
	}
	for l, rest := 1, all[weights+fast.Blocks(biases):][:norms]; len(rest) > 0; l++ {
		units := sizes[l]
		p.norms = append(p.norms, scaleAndShift{rest[:units], rest[units : 2*units]})
		rest = rest[2*units:]
	}
	return p
}

// zeros returns parameters of the same shape, all 0.
func (p *Parameters) zeros() Parameters { return newParameters(p.sizes, p.Normalised()) }

// Normalised reports whether the hidden units have batch normalisation, and so a γ and a β each.
func (p *Parameters) Normalised() bool { return p.norms != nil }

func (p *Parameters) hiddenSizes() []int { return p.sizes[1:p.Layers()] }

// FirstFrom returns the least From of a layer's parameters.
func (p *Parameters) FirstFrom(layer int) int {
	if layer < len(p.norms) {
		return Beta
	}
	return Bias
}

func (p *Parameters) clone() Parameters {
	if p.all == nil {
		return Parameters{}
	}
	c := p.zeros()
	copy(c.all, p.all)
	return c
}

// Sizes returns the number of inputs and then of each layer's units. Callers must not change it.
func (p *Parameters) Sizes() []int { return p.sizes }

// Layers returns the number of layers of weights: the hidden layers and the output layer.
func (p *Parameters) Layers() int { return len(p.layers) }

// Count returns the number of weights and biases, with any γ and β.
func (p *Parameters) Count() (count int) {
	for l, units := range p.sizes[1:] {
		count += (p.sizes[l] - p.FirstFrom(l)) * units
	}
	return count
}

// Bytes returns the memory that the numbers take.
func (p *Parameters) Bytes() int { return 8*len(p.all) + 72*len(p.layers) }

// Has reports whether the network has such a weight or bias. At and Set need one that it has.
func (p *Parameters) Has(at Param) bool {
	return at.Layer >= 0 && at.Layer < p.Layers() &&
		at.From >= p.FirstFrom(at.Layer) && at.From < p.sizes[at.Layer] &&
		at.To >= 0 && at.To < p.sizes[at.Layer+1]
}

// At returns the number for one weight or bias.
func (p *Parameters) At(at Param) float64 { return *p.address(at) }

// Set changes the number for one weight or bias.
func (p *Parameters) Set(at Param, value float64) { *p.address(at) = value }

func (p *Parameters) address(at Param) *float64 {
	layer := &p.layers[at.Layer]
	switch at.From {
	case Bias:
		return &layer.B[at.To]
	case Gamma:
		return &p.norms[at.Layer].gamma[at.To]
	case Beta:
		return &p.norms[at.Layer].beta[at.To]
	}
	return &layer.W.Row(at.From)[at.To]
}

// All yields every number, a layer at a time: any β and γ, its biases, then its weights in [from][to] order.
func (p *Parameters) All() iter.Seq2[Param, float64] {
	return func(yield func(Param, float64) bool) {
		for l, units := range p.sizes[1:] {
			for from := p.FirstFrom(l); from < p.sizes[l]; from++ {
				for to := range units {
					if at := (Param{l, from, to}); !yield(at, p.At(at)) {
						return
					}
				}
			}
		}
	}
}

// Flat returns a copy of every number, in the order of All, with no negative zeros.
func (p *Parameters) Flat() []float64 {
	flat := make([]float64, 0, len(p.all))
	for _, value := range p.All() {
		flat = append(flat, value+0)
	}
	return flat
}

// Weights is the form in which parameters are saved: W[layer][from][to] and B[layer][to].
type Weights struct {
	W [][][]float64 `json:"W"`
	B [][]float64   `json:"b"`

	Norm []Norm `json:"norm,omitempty"` // of each hidden layer, under batch normalisation
}

// Weights returns a copy of W and B.
func (p *Parameters) Weights() Weights {
	out := Weights{W: make([][][]float64, p.Layers())}
	for l, layer := range p.layers {
		for from := range layer.W.Rows {
			out.W[l] = append(out.W[l], slices.Clone(layer.W.Row(from)))
		}
		out.B = append(out.B, slices.Clone(layer.B))
	}
	return out
}

// SetWeights replaces W and B. If they do not fit it says why and changes nothing.
func (p *Parameters) SetWeights(from Weights) error {
	if len(from.W) != p.Layers() || len(from.B) != p.Layers() {
		return errs.New("mlp.weights.layers",
			"The weights have {w} layers in W and {b} in b, but this network needs {want} in each.",
			"w", len(from.W), "b", len(from.B), "want", p.Layers())
	}
	for l, layer := range p.layers {
		rows := append([][]float64{from.B[l]}, from.W[l]...)
		misfit := func(row []float64) bool { return len(row) != layer.W.Cols }
		if len(from.W[l]) != layer.W.Rows || slices.ContainsFunc(rows, misfit) {
			return errs.New("mlp.weights.shape",
				"Layer {layer} of the weights does not fit this network: W needs {from} rows of {to} numbers, and b needs {to} numbers.",
				"layer", l+1, "from", layer.W.Rows, "to", layer.W.Cols)
		}
		if slices.ContainsFunc(slices.Concat(rows...), outOfBounds) {
			return errs.New("mlp.weights.range",
				"Layer {layer} of the weights has a value that is too large. Keep every value within ±1e15.",
				"layer", l+1)
		}
	}
	for l, layer := range p.layers {
		for i, row := range from.W[l] {
			copy(layer.W.Row(i), row)
		}
		copy(layer.B, from.B[l])
	}
	return nil
}

// outOfBounds is true of NaN too.
func outOfBounds(v float64) bool { return fast.OverflowIn(v) != 0 }
