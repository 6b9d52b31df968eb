package sim

import (
	"cmp"
	"math"
	"slices"
)

// Chain is the chain rule for one weight or bias and one sample:
//
//	∂E/∂w = (the product of Shared) × (the sum of Paths, plus Rest)
type Chain struct {
	Shared   []Factor // ∂z/∂w and, in a hidden layer, the unit's slope
	Paths    []Path   // the ways from the unit to the error
	Rest     Path     // the smallest paths summed, with no factors; its Count is 0 if all are listed
	Grouped  bool     // each Path stands for every way through one unit of the next layer
	Sum      float64  // of Paths and Rest
	Gradient float64
}

// Path is a product of derivatives along one way through the network, or a sum of Count such.
type Path struct {
	Factors []Factor
	Value   float64
	Count   int
}

// Factor is one derivative. It belongs to unit At.To of layer At.Layer; At.From matters only to
// FactorFeed and FactorWeight.
type Factor struct {
	Kind  FactorKind
	At    Param
	Value float64
}

// FactorKind says which derivative a Factor is.
type FactorKind int

// The kinds of Factor.
const (
	FactorFeed   FactorKind = iota // ∂z/∂w: what the weight multiplies, or 1 for a bias
	FactorSlope                    // ∂a/∂z = f′(z)
	FactorMask                     // dropout's m
	FactorWeight                   // ∂z/∂a: the weight at At
	FactorError                    // ∂E/∂a = a − t, of an output under squared loss
	FactorDelta                    // ∂E/∂z = δ: a − t of an output under cross-entropy, or a group's sum
)

// Chain spells out the gradient of one weight or bias for a sample traced on this network, in at
// most limit paths. Where there are more it groups them by the next layer's unit, as
// backpropagation does, and where there are still more it lists the largest. No path leads through
// a normalisation, which mixes the samples: it stops at that unit's δ.
func (n *Network) Chain(s *SampleTrace, at Param, limit int) Chain {
	c := Chain{Shared: []Factor{{FactorFeed, at, s.Feed(at)}}, Gradient: s.Gradient(at)}
	if layer := s.Layers[at.Layer]; layer.Norm != nil && at.From >= Bias {
		c.Sum, c.Grouped = layer.Delta[at.To], true
		c.Paths = []Path{newPath(1, Factor{FactorDelta, at, c.Sum})}
		return c
	}
	if at.Layer < n.Layers()-1 {
		c.Shared = append(c.Shared, s.throughUnit(at)...)
	}
	c.Grouped = (n.pathCount(at.Layer) > limit || n.Normalised()) && at.Layer < n.Layers()-2
	c.Paths = n.paths(s, at, c.Grouped)
	for _, path := range c.Paths {
		c.Sum += path.Value
	}
	if len(c.Paths) > limit {
		slices.SortStableFunc(c.Paths, func(a, b Path) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
		for _, path := range c.Paths[limit:] {
			c.Rest.Value += path.Value
			c.Rest.Count += path.Count
		}
		c.Paths = c.Paths[:limit]
	}
	return c
}

// throughUnit returns ∂a/∂z of the hidden unit that at leads to.
func (s *SampleTrace) throughUnit(at Param) []Factor {
	layer := &s.Layers[at.Layer]
	factors := []Factor{{FactorSlope, at, layer.Slope[at.To]}}
	if layer.Mask != nil {
		factors = append(factors, Factor{FactorMask, at, layer.Mask[at.To]})
	}
	return factors
}

// pathCount returns the number of ways from a unit of a layer to the error.
func (n *Network) pathCount(layer int) int {
	count := 1
	for _, units := range n.sizes[layer+2:] {
		count *= units
	}
	return count
}

// paths lists the ways on from the unit that at leads to: from its a if it is hidden, and from
// its z if it is an output.
func (n *Network) paths(s *SampleTrace, at Param, grouped bool) []Path {
	if layer := s.Layers[at.Layer]; at.Layer == n.Layers()-1 {
		if layer.Slope == nil {
			return []Path{newPath(1, Factor{FactorDelta, at, layer.Delta[at.To]})}
		}
		return []Path{newPath(1, Factor{FactorSlope, at, layer.Slope[at.To]}, Factor{FactorError, at, layer.Upstream[at.To]})}
	}
	var all []Path
	above := s.Layers[at.Layer+1]
	for unit, delta := range above.Delta {
		next := Param{at.Layer + 1, at.To, unit}
		start := []Factor{{FactorWeight, next, n.At(next)}}
		if grouped {
			all = append(all, newPath(n.pathCount(next.Layer), start[0], Factor{FactorDelta, next, delta}))
			continue
		}
		if next.Layer < n.Layers()-1 {
			start = append(start, s.throughUnit(next)...)
		}
		for _, rest := range n.paths(s, next, false) {
			all = append(all, newPath(1, slices.Concat(start, rest.Factors)...))
		}
	}
	return all
}

func newPath(count int, factors ...Factor) Path {
	path := Path{Factors: factors, Value: 1, Count: count}
	for _, factor := range factors {
		path.Value *= factor.Value
	}
	return path
}
