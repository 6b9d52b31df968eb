package numpy

import (
	"math"
	"math/rand/v2"
	"slices"

	"perceptronlab/sim/elementary"
)

func asArray(m *machine, v []value) value {
	a := m.array(v[0])
	return of(m.cast(a, m.kind(v[1], a.Kind)))
}

// generate returns an array whose numbers f gives, row by row.
func (m *machine) generate(kind Kind, shape []int, f func(i int) float64) Array {
	result := m.zeros(kind, shape...)
	for i := range result.Data {
		result.Data[i] = f(i)
	}
	return result
}

func filled(x float64) function {
	return def("shape dtype?", func(m *machine, v []value) value {
		return of(m.generate(m.kind(v[1], Float), m.integers(v[0]), func(int) float64 { return x }))
	})
}

func filledLike(x float64) function {
	return def("a dtype?", func(m *machine, v []value) value {
		a := m.array(v[0])
		return of(m.generate(m.kind(v[1], a.Kind), a.Shape, func(int) float64 { return x }))
	})
}

func eye(m *machine, v []value) value {
	n := m.integer(v[0])
	return of(m.generate(m.kind(v[1], Float), []int{n, n}, func(i int) float64 { return bit(i/n == i%n) }))
}

func diag(m *machine, v []value) value {
	a := m.array(v[0])
	switch len(a.Shape) {
	case 1:
		n := len(a.Data)
		return of(m.generate(a.Kind, []int{n, n}, func(i int) float64 { return choose(i/n == i%n, a.Data[i/n], 0) }))
	case 2:
		return of(m.generate(a.Kind, []int{slices.Min(a.Shape)}, func(i int) float64 { return a.Data[i*a.Shape[1]+i] }))
	}
	panic(m.invalid("numpy.arguments"))
}

// arange takes a stop, or a start and a stop and perhaps a step, all whole.
func (m *machine) arange(v []value) Array {
	start, stop, step := 0, m.integer(v[0]), 1
	if v[1].class != absent {
		start, stop = stop, m.integer(v[1])
	}
	if v[2].class != absent {
		step = m.integer(v[2])
	}
	n := m.steps(float64(stop-start), float64(step))
	return m.generate(Int, []int{n}, func(i int) float64 { return float64(start + i*step) })
}

// steps returns how many steps start within a distance.
func (m *machine) steps(distance, step float64) int {
	if step == 0 {
		panic(m.invalid("numpy.arguments"))
	}
	return int(max(0, math.Ceil(distance/step)))
}

// draw returns random floats in the shape that size gives, or one if it gives none.
func (m *machine) draw(size value, f func(*rand.Rand) float64) Array {
	if m.env.Random == nil {
		panic(refusal(Unsupported, "numpy.random", m.doing))
	}
	var shape []int
	if size.given() {
		shape = m.integers(size)
	}
	result := m.generate(Float, shape, func(int) float64 { return f(m.env.Random) })
	result.Plain = shape == nil
	return result
}

func uniform(m *machine, v []value) value { return of(m.draw(v[0], (*rand.Rand).Float64)) }
func normal(m *machine, v []value) value  { return of(m.draw(v[0], elementary.Normal)) }

// lone reads one number that may be left out.
func (m *machine) lone(v value, otherwise float64) float64 {
	if v.class == absent {
		return otherwise
	}
	if v.class != anArray || len(v.Shape) > 0 {
		panic(refusal(Unsupported, "numpy.want.number", m.doing))
	}
	return v.Data[0]
}

func between(m *machine, v []value) value {
	low, high := m.lone(v[0], 0), m.lone(v[1], 1)
	return of(m.draw(v[2], func(r *rand.Rand) float64 { return low + float64((high-low)*r.Float64()) }))
}

// binomial tosses one coin for each number, as a dropout mask does.
func binomial(m *machine, v []value) value {
	chance := m.lone(v[1], 0)
	if m.integer(v[0]) != 1 {
		panic(unsupported(m.doing + "(n≠1)"))
	}
	if !(chance >= 0 && chance <= 1) {
		panic(m.invalid("numpy.arguments"))
	}
	return of(settle(m.draw(v[2], func(r *rand.Rand) float64 { return bit(r.Float64() < chance) }), Int))
}
