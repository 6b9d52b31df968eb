package runfile

import (
	"fmt"
	"strconv"
	"strings"

	"perceptronlab/sim"
)

// dialect is what differs between the programs outside their templates.
type dialect struct {
	name, extension string
	library         string // of arrays
	indent, comment string
	open, close     string // a list
	pair            string // a format for a point and its target
	sine, infinity  string
	setLine         string
	unguarded       string // follows a tensor, to change it behind autograd's back
}

func python(name, library string) dialect {
	d := dialect{
		name: name, extension: "py", library: library, indent: "    ", comment: "#", open: "[", close: "]",
		pair: "(%s, %s)", sine: "math.sin", infinity: `float("inf")`, setLine: "set_line",
	}
	if name == "pytorch" {
		d.unguarded = ".data"
	}
	return d
}

var golang = dialect{
	name: "go", extension: "go", indent: "\t", comment: "//", open: "{", close: "}",
	pair: "{%s, %s}", sine: "math.Sin", infinity: "math.Inf(1)", setLine: "setLine",
}

// typed puts a Go type before a list.
func (d dialect) typed(goType, list string) string {
	if d == golang {
		return goType + list
	}
	return list
}

func (d dialect) list(items []string) string { return d.open + strings.Join(items, ", ") + d.close }

func (d dialect) floats(values []float64) string { return d.list(each(values, number)) }
func (d dialect) ints(values []int) string       { return d.list(each(values, strconv.Itoa)) }
func (d dialect) vector(values []float64) string { return d.typed("[]float64", d.floats(values)) }

// span writes the list of the whole numbers from one up to another.
func (d dialect) span(from, to int) string {
	if d == golang {
		return fmt.Sprintf("span(%d, %d)", from, to)
	}
	return fmt.Sprintf("list(range(%d, %d))", from, to)
}

// block writes a list with a line for each item.
func (d dialect) block(lines []string) string {
	return d.open + "\n" + d.indented(strings.Join(lines, ",\n")+",") + "\n" + d.close
}

func (d dialect) indented(text string) string {
	return d.indent + strings.ReplaceAll(text, "\n", "\n"+d.indent)
}

// wrapped writes a list on as many lines as it needs.
func (d dialect) wrapped(items []string) string {
	const width = 90
	var lines []string
	for start, length, i := 0, 0, 0; i < len(items); i++ {
		length += len(items[i]) + 2
		if length >= width || i == len(items)-1 {
			lines = append(lines, strings.Join(items[start:i+1], ", "))
			start = i + 1
			length = 0
		}
	}
	if len(lines) < 2 {
		return d.list(items)
	}
	return d.block(lines)
}

// planes writes the w of each class, and then the b of each.
func (d dialect) planes(planes sim.Planes) string {
	w := d.typed("[][]float64", d.block(each(planes, func(p sim.Plane) string { return d.floats(p.W) })))
	b := d.vector(planes.Weights().B[0])
	if d.library != "" {
		return "array(" + w + "), array(" + b + ")"
	}
	return w + ", " + b
}

func (d dialect) term(t sim.Term) string {
	switch t.Kind {
	case sim.TermProduct:
		return fmt.Sprintf("x[%d] * x[%d]", t.I, t.J)
	case sim.TermSine:
		return fmt.Sprintf("%s(x[%d])", d.sine, t.I)
	}
	return fmt.Sprintf("x[%d]", t.I)
}

func (d dialect) setParameter(at sim.Param, value float64) string {
	if !at.IsWeight() {
		name := map[int]string{sim.Bias: "B", sim.Gamma: "GAMMA", sim.Beta: "BETA"}[at.From]
		return fmt.Sprintf("%s[%d]%s[%d] = %s", name, at.Layer, d.unguarded, at.To, number(value))
	}
	return fmt.Sprintf("W[%d]%s[%d][%d] = %s", at.Layer, d.unguarded, at.From, at.To, number(value))
}

// pass returns what a loop ranges over to visit each point once.
func (d dialect) pass(order sim.Order, network bool) string {
	switch shuffled := order.IsRandom(); {
	case d == golang && order == sim.ShuffledOnce:
		return "slices.Values(oneOrder)"
	case order == sim.ShuffledOnce:
		return "ORDER"
	case d == golang && shuffled:
		return "shuffled"
	case d == golang && network:
		return "trainingPoints"
	case d == golang:
		return "points"
	case shuffled:
		return "shuffled()"
	}
	return "range(N)"
}
