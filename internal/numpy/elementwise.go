package numpy

import (
	"math"
	"slices"

	"perceptronlab/sim/elementary"
)

// mapping applies f to each number. The result has the argument's kind, or an earlier one.
func mapping(kind Kind, f func(float64) float64) function {
	return def("_", func(m *machine, v []value) value {
		a := m.array(v[0])
		return of(m.apply(a, min(a.Kind, kind), f))
	})
}

// pairing is mapping for two arguments.
func pairing(kind Kind, f func(x, y float64) float64) function {
	return def("_ _", func(m *machine, v []value) value { return of(m.pair(m.array(v[0]), m.array(v[1]), kind, f)) })
}

func (m *machine) pair(a, b Array, kind Kind, f func(x, y float64) float64) Array {
	return settle(m.zip(a, b, f), min(a.Kind, b.Kind, kind))
}

func operator(op string) function {
	return def("_ _", func(m *machine, v []value) value { return of(m.binary(op, m.array(v[0]), m.array(v[1]))) })
}

func logical(op string) function {
	return def("_ _", func(m *machine, v []value) value {
		return of(m.binary(op, m.cast(m.array(v[0]), Bool), m.cast(m.array(v[1]), Bool)))
	})
}

func larger(x, y float64) float64  { return max(x, y) }
func smaller(x, y float64) float64 { return min(x, y) }

func signum(x float64) float64 { return choose(math.IsNaN(x), x, bit(x > 0)-bit(x < 0)) }

func heaviside(x, atZero float64) float64 { return choose(x == 0, atZero, max(signum(x), 0)) }

func logAddExp(x, y float64) float64 {
	if x == y { // so too if both are infinite
		return x + math.Ln2
	}
	return max(x, y) + elementary.Log1p(elementary.Exp(-math.Abs(x-y)))
}

func sign(m *machine, v []value) value {
	a := m.array(v[0])
	if a.Kind == Bool {
		panic(m.invalid("numpy.boolean"))
	}
	return of(m.apply(a, a.Kind, signum))
}

func where(m *machine, v []value) value {
	condition, a, b := m.array(v[0]), m.array(v[1]), m.array(v[2])
	result := m.zeros(min(a.Kind, b.Kind), m.broadcast(m.broadcast(condition.Shape, a.Shape), b.Shape)...)
	xs, ys := m.stretch(a, result.Shape), m.stretch(b, result.Shape)
	for i, c := range m.stretch(condition, result.Shape) {
		result.Data[i] = choose(c != 0, xs[i], ys[i])
	}
	return of(result)
}

func clip(m *machine, v []value) value {
	a, low, high := m.array(v[0]), v[1], v[2]
	if !low.given() && !high.given() {
		panic(m.invalid("numpy.arguments"))
	}
	if low.given() {
		a = m.pair(a, m.array(low), Bool, larger)
	}
	if high.given() {
		a = m.pair(a, m.array(high), Bool, smaller)
	}
	return of(a)
}

func dot(m *machine, v []value) value {
	a, b := m.array(v[0]), m.array(v[1])
	if len(a.Shape) == 0 || len(b.Shape) == 0 {
		return of(m.binary("*", a, b))
	}
	return of(m.matmul(a, b))
}

func inner(m *machine, v []value) value {
	a, b := m.array(v[0]), m.array(v[1])
	switch {
	case len(a.Shape) == 0 || len(b.Shape) == 0:
		return dot(m, v)
	case !slices.Equal(a.Shape[len(a.Shape)-1:], b.Shape[len(b.Shape)-1:]):
		panic(mismatch("numpy.shapes", m.doing, a.Shape, b.Shape))
	}
	return of(m.matmul(a, m.transpose(b)))
}

func outer(m *machine, v []value) value {
	a, b := m.array(v[0]), m.array(v[1])
	return of(m.binary("*", a.withShape(len(a.Data), 1), b.withShape(len(b.Data))))
}
