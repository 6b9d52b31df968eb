package plot

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Unit is a place in a network's diagram. Column 0 holds the inputs and the last one the outputs.
type Unit struct{ Column, Index int }

// Source returns the unit that a weight comes from.
func Source(at sim.Param) Unit { return Unit{at.Layer, at.From} }

// Target returns the unit that a weight leads to, or that a bias belongs to.
func Target(at sim.Param) Unit { return Unit{at.Layer + 1, at.To} }

// Bias returns the bias of a unit that is not an input.
func (u Unit) Bias() sim.Param { return sim.Param{Layer: u.Column - 1, From: sim.Bias, To: u.Index} }

// In reports whether a network of these sizes has the unit.
func (u Unit) In(sizes []int) bool {
	return u.Column >= 0 && u.Column < len(sizes) && u.Index >= 0 && u.Index < sizes[u.Column]
}

// Names gives the symbols for a network's units, the same in the diagram and in formulas.
type Names struct {
	sizes  []int
	terms  []sim.Term
	points *dataset.Set
}

// NamesOf returns the names for a state's network.
func NamesOf(s *run.State) Names {
	return Names{s.Network().Sizes(), s.Inputs().Terms, s.Points()}
}

// InputName returns the symbol of one of the inputs of any model.
func InputName(s *run.State, input int) string {
	return Names{terms: s.Inputs().Terms, points: s.Points()}.Unit(Unit{Index: input})
}

// Unit returns x₁, h₂ or p. With several hidden layers, h₂⁽³⁾ is the second unit of the third.
func (n Names) Unit(u Unit) string {
	index, last := locale.Subscript(u.Index+1), len(n.sizes)-1
	switch {
	case u.Column == 0:
		return n.termName(n.term(u.Index))
	case u.Column < last && last > 2:
		return "h" + index + "⁽" + locale.Superscript(u.Column) + "⁾"
	case u.Column < last:
		return "h" + index
	}
	return n.output() + n.outputIndex(u.Index)
}

// outputIndex returns the subscript of an output and of its target. A digit's is the digit itself.
func (n Names) outputIndex(output int) string {
	if n.sizes[len(n.sizes)-1] == 1 {
		return ""
	}
	if n.points.IsPictures() && !slices.ContainsFunc(n.points.Classes, isNoDigit) && !n.points.Regression() {
		return locale.Subscript(int(n.points.Classes[output][0] - '0'))
	}
	return locale.Subscript(output + 1)
}

func isNoDigit(name string) bool { return len(name) != 1 || name < "0" || name > "9" }

func (n Names) output() string {
	if n.points.Regression() {
		return "ŷ"
	}
	return "p"
}

// Link returns the two ends of a weight, or the unit of a bias.
func (n Names) Link(at sim.Param) string {
	if !at.IsWeight() {
		return n.Unit(Target(at))
	}
	return n.Unit(Source(at)) + " → " + n.Unit(Target(at))
}

// Param returns w(x₁ → h₂) or b(h₂).
func (n Names) Param(at sim.Param) string { return Symbol(at) + "(" + n.Link(at) + ")" }

// Symbol returns w for a weight, b for a bias, or γ or β.
func Symbol(at sim.Param) string {
	switch at.From {
	case sim.Bias:
		return "b"
	case sim.Gamma:
		return "γ"
	case sim.Beta:
		return "β"
	}
	return "w"
}

// term returns what an input is made from.
func (n Names) term(input int) sim.Term {
	if input < len(n.terms) {
		return n.terms[input]
	}
	return sim.Term{I: input}
}

func (n Names) termName(t sim.Term) string {
	x := n.points.Symbol(t.I)
	switch {
	case t.Kind == sim.TermSine:
		return "sin " + x
	case t.Kind == sim.TermProduct && t.I == t.J:
		return x + "²"
	case t.Kind == sim.TermProduct:
		return x + n.points.Symbol(t.J)
	}
	return x
}
