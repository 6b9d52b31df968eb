package runfile

import (
	"bufio"
	"fmt"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// A circuit of three gates runs as a network of ±1 units, whose output has other weights than the
// gate of 0s and 1s that it stands for. These kinds write the gates.

// CircuitTables returns the kinds of data for a run that is a circuit: see sim.CircuitOf.
func CircuitTables() []Kind { return []Kind{Points, {"gates", "gates.csv", writeGates}} }

// CircuitPrograms returns the kinds of program for a run that is a circuit.
func CircuitPrograms() []Kind {
	return []Kind{
		{Python.Name, "gates.py", circuitProgram("#", pythonCircuit)},
		{Go.Name, "gates.go", circuitProgram("//", goCircuit)},
	}
}

// The programs take a comment and then each gate's w₁, w₂ and b.
const (
	pythonCircuit = `%s


def fire(x1, x2, w1, w2, b):
    return 1 if round(w1 * x1 + w2 * x2 + b, 12) > 0 else 0


for x1, x2 in (0, 0), (0, 1), (1, 0), (1, 1):
    h1 = fire(x1, x2, %s)
    h2 = fire(x1, x2, %s)
    print(x1, x2, fire(h1, h2, %s))
`
	goCircuit = `%s
package main

import (
	"fmt"
	"math"
)

func fire(x1, x2, w1, w2, b float64) float64 {
	if math.Round((w1*x1+w2*x2+b)*1e12) > 0 {
		return 1
	}
	return 0
}

func main() {
	for _, x := range [][2]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		h1 := fire(x[0], x[1], %s)
		h2 := fire(x[0], x[1], %s)
		fmt.Println(x[0], x[1], fire(h1, h2, %s))
	}
}
`
)

func gatesOf(r *run.Run) []sim.Plane {
	c := sim.CircuitOf(r.Network().Weights())
	return []sim.Plane{c.Hidden[0], c.Hidden[1], c.Output}
}

func gateNumbers(gate sim.Plane) []string {
	return each([]float64{gate.W[0], gate.W[1], gate.B}, number)
}

func writeGates(out *bufio.Writer, r *run.Run, _ string, _ sim.Pace) error {
	writeRow(out, []string{"gate", "w1", "w2", "b"})
	for i, gate := range gatesOf(r) {
		writeRow(out, []string{"h1", "h2", "y"}[i:i+1], gateNumbers(gate))
	}
	return nil
}

func circuitProgram(comment, format string) func(*bufio.Writer, *run.Run, string, sim.Pace) error {
	return func(out *bufio.Writer, r *run.Run, lang string, _ sim.Pace) error {
		parts := []any{comment + " " + locale.Match(lang).T("runfile.code.circuit")}
		for _, gate := range gatesOf(r) {
			parts = append(parts, strings.Join(gateNumbers(gate), ", "))
		}
		_, err := fmt.Fprintf(out, format, parts...)
		return err
	}
}
