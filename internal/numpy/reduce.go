package numpy

import (
	"math"
	"slices"
)

// reduce returns what f makes of the numbers along some axes of a, or along all.
func (m *machine) reduce(a Array, axis, keepdims value, f func(row []float64) float64) Array {
	along := allAxes(a)
	if axis.given() {
		along = m.axes(axis, len(a.Shape))
	}
	keep := keepdims.given() && m.truth(keepdims)
	var others, shape []int
	n := 1
	for i, length := range a.Shape {
		if !slices.Contains(along, i) {
			others = append(others, i)
			shape = append(shape, length)
			continue
		}
		n *= length
		if keep {
			shape = append(shape, 1)
		}
	}
	m.spend(len(a.Data))
	rows, result := m.permute(a, append(others, along...)).Data, m.zeros(Float, shape...)
	if n == 0 {
		f(nil) // it may refuse an empty row, even if there are no rows
	}
	for i := range result.Data {
		result.Data[i] = f(rows[i*n : (i+1)*n])
	}
	return result
}

// reduction gives the argument's kind, or an earlier one.
func reduction(kind Kind, f func([]float64) float64) function {
	return def("a axis?; keepdims", func(m *machine, v []value) value {
		a := m.array(v[0])
		return of(settle(m.reduce(a, v[1], v[2], f), min(a.Kind, kind)))
	})
}

// counting gives one kind, whatever the argument's. A count of a whole array is a Python int.
func counting(kind Kind, f func([]float64) float64) function {
	return def("a axis?; keepdims", func(m *machine, v []value) value {
		result := settle(m.reduce(m.array(v[0]), v[1], v[2], f), kind)
		result.Plain = kind == Int && !v[1].given() && len(result.Shape) == 0
		return of(result)
	})
}

func (m *machine) nonEmpty(row []float64) []float64 {
	if len(row) == 0 {
		panic(m.invalid("numpy.no-numbers"))
	}
	return row
}

func extreme(best func([]float64) float64) function {
	return def("a axis?; keepdims", func(m *machine, v []value) value {
		a := m.array(v[0])
		return of(settle(m.reduce(a, v[1], v[2], func(row []float64) float64 { return best(m.nonEmpty(row)) }), a.Kind))
	})
}

func placeOf(best func([]float64) float64) function {
	return def("a axis?; keepdims", func(m *machine, v []value) value {
		if v[1].isSequence() {
			panic(m.invalid("numpy.want.integer"))
		}
		return of(settle(m.reduce(m.array(v[0]), v[1], v[2], func(row []float64) float64 {
			wanted := best(m.nonEmpty(row))
			return float64(slices.IndexFunc(row, func(x float64) bool { return x == wanted || math.IsNaN(x) }))
		}), Int))
	})
}

func spread(fromVariance func(float64) float64) function {
	return def("a axis?; keepdims ddof", func(m *machine, v []value) value {
		lost := 0
		if v[3].given() {
			lost = m.integer(v[3])
		}
		return of(m.reduce(m.array(v[0]), v[1], v[2], func(row []float64) float64 {
			return fromVariance(squaresAbout(mean(row), row) / float64(max(len(row)-lost, 0)))
		}))
	})
}

// norm has the orders 1 and 2 for vectors, and the usual norm for matrices.
func norm(m *machine, v []value) value {
	a, order, axis := m.array(v[0]), v[1], v[2]
	f := func(row []float64) float64 { return math.Sqrt(squaresAbout(0, row)) }
	ofVectors := axis.given() || len(a.Shape) == 1
	switch {
	case axis.isSequence():
		panic(unsupported(m.doing + "(axis=(…))"))
	case !order.given() || ofVectors && slices.Equal(order.Data, []float64{2}):
	case ofVectors && slices.Equal(order.Data, []float64{1}):
		a, f = m.apply(a, Float, math.Abs), total
	default:
		panic(unsupported(m.doing + "(ord=…)"))
	}
	return of(m.reduce(a, axis, v[3], f))
}

func total(row []float64) (sum float64) {
	for _, x := range row {
		sum += x
	}
	return sum
}

func mean(row []float64) float64 { return total(row) / float64(len(row)) }

func squaresAbout(centre float64, row []float64) (sum float64) {
	for _, x := range row {
		sum += float64((x - centre) * (x - centre))
	}
	return sum
}

func product(row []float64) float64 {
	result := 1.0
	for _, x := range row {
		result *= x
	}
	return result
}

func nonzeros(row []float64) (count float64) {
	for _, x := range row {
		count += bit(x != 0)
	}
	return count
}
