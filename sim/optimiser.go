package sim

import (
	"cmp"
	"math"

	"perceptronlab/sim/internal/fast"
)

// Optimiser is the rule that turns a gradient g into a change of the weights.
type Optimiser int

// The optimisers, in the forms that PyTorch uses.
const (
	SGD      Optimiser = iota // w ← w − ηg
	Momentum                  // v ← μv + g; w ← w − ηv
	Adam                      // m ← β₁m + (1−β₁)g; v ← β₂v + (1−β₂)g²; w ← w − η·m̂/(√v̂ + ε)
)

// Optimisers lists every optimiser.
var Optimisers = []Optimiser{SGD, Momentum, Adam}

// The optimisers' usual constants.
const (
	MomentumMu  = 0.9
	AdamBeta1   = 0.9
	AdamBeta2   = 0.999
	AdamEpsilon = 1e-8
)

// String returns the name that settings use.
func (o Optimiser) String() string { return [...]string{"sgd", "momentum", "adam"}[o] }

// rules holds the four loops below, or vector kernels that give their bits.
var rules = cmp.Or(fast.VectorRules, &fast.Rules{Penalise: penalise, Momentum: momentum, Adam: adam, Descend: descend})

// penalise adds l1·sign(w) + l2·w to g.
func penalise(g, w []float64, l1, l2 float64) {
	for i, wi := range w {
		pull := float64(l2 * wi)
		if wi > 0 {
			pull += l1
		} else if wi < 0 {
			pull -= l1
		}
		g[i] += pull
	}
}

// momentum sets v ← μv + g, and puts v in the place of g.
func momentum(g, v []float64, mu float64) {
	for i := range g {
		v[i] = float64(mu*v[i]) + g[i]
		g[i] = v[i]
	}
}

// adam updates the moments m and v, and puts m̂/(√v̂ + ε) in the place of g.
func adam(g, m, v []float64, c *fast.AdamStep) {
	for i, gi := range g {
		m[i] = float64(c.Beta1*m[i]) + float64((1-c.Beta1)*gi)
		v[i] = float64(c.Beta2*v[i]) + float64((1-c.Beta2)*float64(gi*gi))
		g[i] = (m[i] * c.Unbias1) / (math.Sqrt(v[i]*c.Unbias2) + c.Epsilon)
	}
}

// descend sets w ← w − ηg, and leaves g zero for the next update.
func descend(w, g []float64, rate float64) fast.Overflow {
	var overflow fast.Overflow
	for i := range w {
		w[i] -= float64(rate * g[i])
		g[i] = 0
		overflow |= fast.OverflowIn(w[i])
	}
	return overflow
}

// descend is plain SGD on a pass of one sample. It takes each gradient xᵢδⱼ as it goes, and stores none.
func (p *pass) descend(rate float64) fast.Overflow {
	var overflow fast.Overflow
	for _, layer := range p.layers {
		overflow |= descendLayer(layer, rate)
	}
	return overflow
}

func descendLayer(layer *fast.Layer, rate float64) fast.Overflow {
	if layer.UsesInk() {
		return layer.StepInk(rate)
	}
	delta := layer.Delta.Row(0)
	overflow := fast.StepRow(layer.B, 1, delta, rate)
	for i, x := range layer.X.Row(0) {
		overflow |= fast.StepRow(layer.W.Row(i), x, delta, rate)
	}
	return overflow
}

// Moments is what an optimiser remembers between updates.
type Moments struct {
	Optimiser      Optimiser
	First          Parameters // momentum's v or Adam's m; empty for SGD
	Second         Parameters // Adam's v; empty for the others
	Decay1, Decay2 float64    // Adam's β₁ᵗ and β₂ᵗ: m̂ = m/(1−β₁ᵗ) and v̂ = v/(1−β₂ᵗ)

	adam fast.AdamStep
}

func newMoments(optimiser Optimiser, shape *Parameters) Moments {
	m := Moments{Optimiser: optimiser, Decay1: 1, Decay2: 1}
	if optimiser != SGD {
		m.First = shape.zeros()
	}
	if optimiser == Adam {
		m.Second = shape.zeros()
		m.adam = fast.AdamStep{Beta1: AdamBeta1, Beta2: AdamBeta2, Epsilon: AdamEpsilon}
	}
	return m
}

func (m *Moments) clone() Moments {
	c := *m
	c.First, c.Second = m.First.clone(), m.Second.clone()
	return c
}

// steer replaces the gradient with the direction to step against. SGD leaves it as it is.
func (m *Moments) steer(g []float64) {
	switch m.Optimiser {
	case Momentum:
		rules.Momentum(g, m.First.all, MomentumMu)
	case Adam:
		m.Decay1, m.Decay2 = decayed(m.Decay1, AdamBeta1), decayed(m.Decay2, AdamBeta2)
		m.adam.Unbias1, m.adam.Unbias2 = 1/(1-m.Decay1), 1/(1-m.Decay2)
		rules.Adam(g, m.First.all, m.Second.all, &m.adam)
	}
}

// decayed returns βᵗ⁺¹ from βᵗ, or 0 once that is too small to change 1−βᵗ.
func decayed(power, beta float64) float64 {
	if power < 1e-20 {
		return 0
	}
	return float64(power * beta)
}
