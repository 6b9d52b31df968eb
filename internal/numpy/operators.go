package numpy

import (
	"math"
	"slices"

	"perceptronlab/sim/elementary"
)

var operators = map[string]func(x, y float64) float64{
	"+":  func(x, y float64) float64 { return x + y },
	"-":  func(x, y float64) float64 { return x - y },
	"*":  func(x, y float64) float64 { return x * y },
	"/":  func(x, y float64) float64 { return x / y },
	"//": floorDivide,
	"%":  modulo,
	"**": elementary.Pow,
	"<":  func(x, y float64) float64 { return bit(x < y) },
	"<=": func(x, y float64) float64 { return bit(x <= y) },
	">":  func(x, y float64) float64 { return bit(x > y) },
	">=": func(x, y float64) float64 { return bit(x >= y) },
	"==": func(x, y float64) float64 { return bit(x == y) },
	"!=": func(x, y float64) float64 { return bit(x != y) },
	"&":  func(x, y float64) float64 { return float64(int64(x) & int64(y)) },
	"|":  func(x, y float64) float64 { return float64(int64(x) | int64(y)) },
	"^":  func(x, y float64) float64 { return float64(int64(x) ^ int64(y)) },
}

// modulo has the sign of y, as in Python.
func modulo(x, y float64) float64 {
	r := math.Mod(x, y)
	switch {
	case r == 0:
		return math.Copysign(0, y)
	case (r < 0) != (y < 0):
		return r + y
	}
	return r
}

func floorDivide(x, y float64) float64 {
	if y == 0 {
		return x / y
	}
	r := math.Mod(x, y)
	quotient := math.Round((x-r)/y) - bit(r != 0 && (r < 0) != (y < 0))
	return math.Copysign(quotient, x/y)
}

// operand returns v as one side of an operator. Beside an array a list is one too, but otherwise
// Python would join or repeat it.
func (m *machine) operand(v, other value) Array {
	switch {
	case v.class == anArray:
		return v.Array
	case v.isSequence() && len(other.Shape) == 0:
		panic(refusal(Unsupported, "numpy.list", m.doing))
	}
	return m.array(v)
}

func (m *machine) operate(op string, a, b value) value {
	return of(m.binary(op, m.operand(a, b), m.operand(b, a)))
}

func (m *machine) binary(op string, a, b Array) Array {
	if op == "@" {
		return m.matmul(a, b)
	}
	kind, plain := m.resultKind(op, a, b), a.Plain && b.Plain
	result := m.zip(a, b, operators[op])
	switch {
	case plain:
		m.checkPlain(op, a.Data[0], b.Data[0], result.Data[0])
	case kind == Int && (op == "//" || op == "%"):
		result = m.zip(result, b, func(x, divisor float64) float64 { return choose(divisor == 0, 0, x) })
	}
	result.Plain = plain
	return settle(result, kind)
}

func choose(condition bool, x, y float64) float64 {
	if condition {
		return x
	}
	return y
}

func (m *machine) resultKind(op string, a, b Array) Kind {
	kind, plain := min(a.Kind, b.Kind), a.Plain && b.Plain
	switch rank := ranks[op]; {
	case rank == rankCompare:
		return Bool
	case op == "^" && kind == Float:
		panic(m.invalid("numpy.caret"))
	case rank < rankSum && kind == Float:
		panic(m.invalid("numpy.bitwise"))
	case rank < rankSum:
		return kind
	case op == "/":
		return Float
	case op == "-" && kind == Bool && !plain:
		panic(m.invalid("numpy.boolean"))
	case op == "**" && kind == Int && len(a.Data) > 0 && slices.ContainsFunc(b.Data, func(y float64) bool { return y < 0 }):
		m.broadcast(a.Shape, b.Shape) // a mismatch is the first thing to mend
		if !plain {
			panic(m.invalid("numpy.negative-power"))
		}
		return Float
	case (op == "+" || op == "*") && !plain:
		return kind
	}
	return min(kind, Int)
}

// checkPlain refuses what Python's own numbers do, where NumPy's give an infinity or NaN.
func (m *machine) checkPlain(op string, x, y, result float64) {
	finite := func(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
	switch {
	case y == 0 && (op == "/" || op == "//" || op == "%"):
		panic(m.invalid("numpy.zero"))
	case op == "**" && finite(x) && finite(y) && !finite(result):
		panic(m.invalid("numpy.no-real"))
	}
}

func (m *machine) unary(op string, v value) Array {
	if op == "not" {
		return plainNumber(Bool, bit(!m.truth(v)))
	}
	a := m.operand(v, value{})
	if a.Plain {
		a.Kind = min(a.Kind, Int)
	}
	f := func(x float64) float64 { return -x }
	switch {
	case op == "~" && a.Kind == Float:
		panic(m.invalid("numpy.bitwise"))
	case op == "~" && a.Kind == Bool:
		f = func(x float64) float64 { return 1 - x }
	case op == "~":
		f = func(x float64) float64 { return -1 - x }
	case a.Kind == Bool:
		panic(m.invalid("numpy.boolean"))
	case op == "+":
		return a
	}
	result := m.apply(a, a.Kind, f)
	result.Plain = a.Plain
	return result
}

func (m *machine) apply(a Array, kind Kind, f func(float64) float64) Array {
	m.spend(len(a.Data))
	return settle(a.Map(f), kind)
}

// matmul multiplies vectors and matrices. Each sum runs in the order of its terms.
func (m *machine) matmul(a, b Array) Array {
	if len(a.Shape) > 2 || len(b.Shape) > 2 {
		panic(refusal(Unsupported, "numpy.stacked", m.doing))
	}
	if len(a.Shape) == 0 || len(b.Shape) == 0 {
		panic(mismatch("numpy.product.number", m.doing, a.Shape, b.Shape))
	}
	last := len(a.Shape) - 1
	if a.Shape[last] != b.Shape[0] {
		panic(mismatch("numpy.product", m.doing, a.Shape, b.Shape))
	}
	result := m.zeros(Float, slices.Concat(a.Shape[:last], b.Shape[1:])...)
	inner, columns := b.Shape[0], size(b.Shape[1:])
	m.spend(len(result.Data) * inner)
	for i := range size(a.Shape[:last]) {
		row := a.Data[i*inner : (i+1)*inner]
		for j := range columns {
			sum := 0.0
			for k, x := range row {
				sum += float64(x * b.Data[k*columns+j])
			}
			result.Data[i*columns+j] = sum
		}
	}
	return settle(result, min(a.Kind, b.Kind))
}
