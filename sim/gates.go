package sim

// Gate is one of the 16 functions of two bits, as its truth table: bit k is the output for row k of
// (0,0), (0,1), (1,0), (1,1).
//
// Gates use 0 and 1, not ±1, and a neuron outputs 1 only when its score is above 0.
type Gate uint8

// The gates with everyday names.
const (
	AND  Gate = 0b1000
	OR   Gate = 0b1110
	NAND Gate = 0b0111
	NOR  Gate = 0b0001
	XOR  Gate = 0b0110
	XNOR Gate = 0b1001
)

// GateCount is the number of gates, and GateRows the number of rows in a truth table.
const (
	GateCount = 16
	GateRows  = 4
)

// GateInputs returns (x₁, x₂) for a row of the truth table.
func GateInputs(row int) []float64 { return []float64{float64(row >> 1), float64(row & 1)} }

// Output returns 0 or 1 for a row of the truth table.
func (g Gate) Output(row int) int { return int(g >> row & 1) }

// Toggle returns the gate with the other output in that row.
func (g Gate) Toggle(row int) Gate { return g ^ 1<<row }

// String returns the gate's name or formula.
func (g Gate) String() string {
	return [GateCount]string{
		"0", "NOR", "NOT x₁ AND x₂", "NOT x₁", "x₁ AND NOT x₂", "NOT x₂", "XOR", "NAND",
		"AND", "XNOR", "x₂", "NOT x₁ OR x₂", "x₁", "x₁ OR NOT x₂", "OR", "1",
	}[g%GateCount]
}

// Data returns the truth table as a training set, with the label +1 for 1 and −1 for 0.
func (g Gate) Data() Data {
	d := Data{Dim: 2, Outputs: 1}
	for row := range GateRows {
		d.X, d.Y = append(d.X, GateInputs(row)...), append(d.Y, float64(2*g.Output(row)-1))
	}
	return d
}

// Fire returns a gate neuron's output: 1 if w·x + b > 0, and 0 otherwise.
func (p Plane) Fire(x []float64) int {
	if p.Score(x) > 0 {
		return 1
	}
	return 0
}

// Gate returns the function that a neuron with two inputs computes.
func (p Plane) Gate() Gate { return gateOf(p.Fire) }

func gateOf(fire func(x []float64) int) (g Gate) {
	for row := range GateRows {
		if fire(GateInputs(row)) == 1 {
			g = g.Toggle(row)
		}
	}
	return g
}

// Neuron returns neat weights that compute g, or false if no line can, as for XOR and XNOR. AND is
// (0.5, 0.5, −0.7), NAND (−0.5, −0.5, 0.7) and OR (0.5, 0.5, −0.2).
func (g Gate) Neuron() (Plane, bool) {
	weights := [...]float64{0, 0.5, -0.5}
	for _, w1 := range weights {
		for _, w2 := range weights {
			for _, b := range [...]float64{-0.2, 0.2, -0.7, 0.7} {
				if p := (Plane{[]float64{w1, w2}, b}); p.Gate() == g {
					return p, true
				}
			}
		}
	}
	return Plane{}, false
}

// Circuit is three gate neurons: two read the inputs, and the third reads those two.
type Circuit struct {
	Hidden [2]Plane
	Output Plane
}

// NewCircuit returns output(first, second), or false if one of the three is not a single neuron.
// XOR is NewCircuit(AND, NAND, OR).
func NewCircuit(output, first, second Gate) (Circuit, bool) {
	o, okOutput := output.Neuron()
	h1, okFirst := first.Neuron()
	h2, okSecond := second.Neuron()
	return Circuit{[2]Plane{h1, h2}, o}, okOutput && okFirst && okSecond
}

// HiddenPoint returns where x lands in hidden space: the outputs of the first two neurons.
func (c Circuit) HiddenPoint(x []float64) []float64 {
	return []float64{float64(c.Hidden[0].Fire(x)), float64(c.Hidden[1].Fire(x))}
}

// Fire returns the circuit's output, 0 or 1.
func (c Circuit) Fire(x []float64) int { return c.Output.Fire(c.HiddenPoint(x)) }

// Gate returns the function that the circuit computes.
func (c Circuit) Gate() Gate { return gateOf(c.Fire) }

// Weights returns the circuit as a 2-2-1 network of sign units. Those give s = ±1 where a gate gives
// h = (s + 1)/2, so the output's weights are halved and its bias makes up the difference.
func (c Circuit) Weights() Weights {
	first, second, v := c.Hidden[0], c.Hidden[1], []float64{c.Output.W[0] / 2, c.Output.W[1] / 2}
	return Weights{
		W: [][][]float64{{{first.W[0], second.W[0]}, {first.W[1], second.W[1]}}, {{v[0]}, {v[1]}}},
		B: [][]float64{{first.B, second.B}, {c.Output.B + v[0] + v[1]}},
	}
}

// CircuitOf is the inverse of [Circuit.Weights].
func CircuitOf(w Weights) (c Circuit) {
	for unit := range c.Hidden {
		c.Hidden[unit] = Plane{[]float64{w.W[0][0][unit], w.W[0][1][unit]}, w.B[0][unit]}
	}
	v := []float64{w.W[1][0][0], w.W[1][1][0]}
	c.Output = Plane{[]float64{2 * v[0], 2 * v[1]}, Plane{v, w.B[1][0]}.Score([]float64{-1, -1})}
	return c
}
