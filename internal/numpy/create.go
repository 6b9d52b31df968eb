package numpy

import (
	"math"
	"slices"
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
