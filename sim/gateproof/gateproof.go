// Package gateproof shows, as one would on paper, whether a single neuron can compute a logic gate.
package gateproof

import (
	"strings"

	"perceptronlab/sim"
)

// Inequality is what one row of a truth table asks of a neuron: X1·w₁ + X2·w₂ + b > 0 if Fires, and
// ≤ 0 if not.
type Inequality struct {
	X1, X2 int
	Fires  bool
}

// String writes the inequality out, such as "w₂ + b > 0".
func (q Inequality) String() string {
	sum := strings.Repeat("w₁ + ", q.X1) + strings.Repeat("w₂ + ", q.X2) + "b"
	if q.Fires {
		return sum + " > 0"
	}
	return sum + " ≤ 0"
}

// Holds reports whether p meets the inequality.
func (q Inequality) Holds(p sim.Plane) bool {
	return (p.Fire([]float64{float64(q.X1), float64(q.X2)}) == 1) == q.Fires
}

// Inequalities returns what each row of the truth table asks.
func Inequalities(g sim.Gate) (rows [sim.GateRows]Inequality) {
	for row := range rows {
		rows[row] = Inequality{row >> 1, row & 1, g.Output(row) == 1}
	}
	return rows
}

// Contradiction proves that no line computes g, if that is so. The inequalities of each diagonal of
// the square add up to one about w₁ + w₂ + 2b: the rows in above say that it is > 0, and those in
// below that it is ≤ 0.
func Contradiction(g sim.Gate) (above, below [2]int, ok bool) {
	above, below = [2]int{1, 2}, [2]int{0, 3}
	if g.Output(0) == 1 {
		above, below = below, above
	}
	ok = g.Output(above[0])+g.Output(above[1]) == 2 && g.Output(below[0])+g.Output(below[1]) == 0
	return above, below, ok
}
