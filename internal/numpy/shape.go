package numpy

import "slices"

func transpose(m *machine, v []value) value {
	a := m.array(v[0])
	if !v[1].given() {
		return of(m.transpose(a))
	}
	if v[1].class == aList {
		v[1].class = aTuple
	}
	order := m.axes(v[1], len(a.Shape))
	if len(order) != len(a.Shape) {
		panic(m.invalid("numpy.arguments"))
	}
	return of(m.permute(a, order))
}

func reshape(m *machine, v []value) value {
	a, asked := m.array(v[0]), m.integers(v[1])
	shape := slices.Clone(asked)
	if free := slices.IndexFunc(shape, func(n int) bool { return n < 0 }); free >= 0 {
		shape[free] = 1
		if m.fit(shape) == 0 {
			panic(m.invalid("numpy.arguments"))
		}
		shape[free] = len(a.Data) / size(shape)
	}
	if m.fit(shape) != len(a.Data) {
		panic(mismatch("numpy.reshape", m.doing, a.Shape, asked))
	}
	return of(a.withShape(shape...))
}

func ravel(m *machine, v []value) value {
	a := m.array(v[0])
	return of(a.withShape(len(a.Data)))
}

func squeeze(m *machine, v []value) value {
	a := m.array(v[0])
	dropped := slices.DeleteFunc(allAxes(a), func(axis int) bool { return a.Shape[axis] != 1 })
	if v[1].given() {
		dropped = m.axes(v[1], len(a.Shape))
	}
	var shape []int
	for axis, n := range a.Shape {
		if !slices.Contains(dropped, axis) {
			shape = append(shape, n)
		} else if n != 1 {
			panic(m.invalid("numpy.arguments"))
		}
	}
	return of(a.withShape(shape...))
}

func expandDims(m *machine, v []value) value { return of(m.withAxis(m.array(v[0]), m.integer(v[1]))) }

func (m *machine) withAxis(a Array, axis int) Array {
	shape := slices.Insert(slices.Clone(a.Shape), m.axis(axis, len(a.Shape)+1), 1)
	m.fit(shape)
	return a.withShape(shape...)
}

// firstUnless reads an axis that is 0 if left out.
func (m *machine) firstUnless(axis value) int {
	if axis.class == absent {
		return 0
	}
	return m.integer(axis)
}

func concatenate(m *machine, v []value) value { return of(m.join(m.arrays(v[0]), m.firstUnless(v[1]))) }
func stack(m *machine, v []value) value       { return of(m.stack(m.arrays(v[0]), m.firstUnless(v[1]))) }
func vstack(m *machine, v []value) value      { return of(m.join(m.atLeast(2, v[0]), 0)) }

func hstack(m *machine, v []value) value {
	parts := m.atLeast(1, v[0])
	if len(parts) > 0 && len(parts[0].Shape) > 1 {
		return of(m.join(parts, 1))
	}
	return of(m.join(parts, 0))
}

func appendFlat(m *machine, v []value) value {
	return of(m.join([]Array{ravel(m, v).Array, ravel(m, v[1:]).Array}, 0))
}

// atLeast returns the arrays in v, each with so many axes or more.
func (m *machine) atLeast(axes int, v value) []Array {
	parts := m.arrays(v)
	for i := range parts {
		for len(parts[i].Shape) < axes {
			parts[i] = m.withAxis(parts[i], 0)
		}
	}
	return parts
}

// stack joins arrays of one shape along a new axis.
func (m *machine) stack(parts []Array, axis int) Array {
	widened := make([]Array, len(parts))
	for i, part := range parts {
		if !slices.Equal(part.Shape, parts[0].Shape) {
			panic(mismatch("numpy.shapes", m.doing, parts[0].Shape, part.Shape))
		}
		widened[i] = m.withAxis(part, axis)
	}
	return m.join(widened, axis)
}

// join puts arrays end to end along an axis.
func (m *machine) join(parts []Array, axis int) Array {
	if len(parts) == 0 {
		panic(m.invalid("numpy.no-numbers"))
	}
	first := parts[0].Shape
	axis = m.axis(axis, len(first))
	shape, kind := slices.Clone(first), Bool
	shape[axis] = 0
	for _, part := range parts {
		if s := part.Shape; len(s) != len(first) || !slices.Equal(s[:axis], first[:axis]) || !slices.Equal(s[axis+1:], first[axis+1:]) {
			panic(mismatch("numpy.shapes", m.doing, first, s))
		}
		shape[axis] += part.Shape[axis]
		kind = min(kind, part.Kind)
	}
	result := m.zeros(kind, shape...)
	for i, rest := 0, result.Data; len(rest) > 0; i++ {
		m.spend(len(parts))
		for _, part := range parts {
			n := size(part.Shape[axis:])
			rest = rest[copy(rest, part.Data[i*n:(i+1)*n]):]
		}
	}
	return result
}
