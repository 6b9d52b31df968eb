package numpy

import "math"

// Python's own functions know nothing of axes, and keep Python's own numbers as they are.

func pythonAbs(m *machine, v []value) value {
	a := m.operand(v[0], value{})
	if a.Plain {
		return of(plainNumber(min(a.Kind, Int), math.Abs(a.Data[0])))
	}
	return of(m.apply(a, a.Kind, math.Abs))
}

func pythonSum(m *machine, v []value) value {
	sum := v[1]
	if sum.class == absent {
		sum = of(Integer(0))
	}
	for _, item := range m.each(v[0]) {
		sum = m.operate("+", sum, item)
	}
	return sum
}

// pythonExtreme is max or min, of several arguments or of the items of one.
func pythonExtreme(beats string) function {
	return def("*_", func(m *machine, v []value) value {
		items := v[0].items
		if len(items) == 1 {
			items = m.each(items[0])
		}
		if len(items) == 0 {
			panic(m.invalid("numpy.no-numbers"))
		}
		best := items[0]
		for _, item := range items[1:] {
			if m.truth(m.operate(beats, item, best)) {
				best = item
			}
		}
		return best
	})
}

// pythonNumber is float or int. Newer versions of NumPy give them no array, even of one number.
func pythonNumber(kind Kind) function {
	return def("_", func(m *machine, v []value) value {
		if v[0].class != anArray || len(v[0].Shape) > 0 {
			panic(refusal(Unsupported, "numpy.want.number", m.doing))
		}
		return of(settle(Number(v[0].Data[0]), kind))
	})
}

func pythonRange(m *machine, v []value) value {
	numbers := value{class: aList, items: m.each(of(m.arange(v)))}
	for i := range numbers.items {
		numbers.items[i].Plain = true
	}
	return numbers
}

func item(m *machine, v []value) value {
	if len(v[0].Data) != 1 {
		panic(m.invalid("numpy.want.number"))
	}
	return of(plainNumber(v[0].Kind, v[0].Data[0]))
}
