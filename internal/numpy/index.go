package numpy

import "slices"

func (m *machine) index(v value, indices []value) value {
	if len(indices) == 1 && indices[0].class == aTuple {
		indices = indices[0].items
	}
	switch {
	case v.class == anArray && !v.Plain:
		return of(m.pick(v.Array, indices))
	case !v.isSequence():
		panic(m.invalid("numpy.want.axis"))
	case len(indices) != 1:
		panic(m.invalid("numpy.indices", "n", 1))
	case indices[0].Plain && indices[0].Kind == Bool:
		return v.items[m.place(int(indices[0].Data[0]), len(v.items))]
	case indices[0].class != aSlice:
		return v.items[m.place(m.integer(indices[0]), len(v.items))]
	}
	part := value{class: v.class}
	start, count, step := m.span(indices[0], len(v.items))
	for i := range count {
		part.items = append(part.items, v.items[start+i*step])
	}
	return part
}

// place returns where among n items an index is, which may count from the end.
func (m *machine) place(index, n int) int {
	if index < -n || index >= n {
		panic(m.invalid("numpy.index", "index", index, "length", n))
	}
	return (index + n) % n
}

// span returns the items that a slice takes out of n.
func (m *machine) span(slice value, n int) (start, count, step int) {
	step = 1
	if slice.items[2].given() {
		step = m.integer(slice.items[2])
	}
	first, end := 0, n
	if step < 0 {
		first, end = n-1, -1
	}
	bound := func(v value, otherwise int) int {
		if !v.given() {
			return otherwise
		}
		i := m.integer(v)
		if i < 0 {
			i += n
		}
		return min(max(i, min(first, end)), max(first, end))
	}
	start = bound(slice.items[0], first)
	return start, m.steps(float64(bound(slice.items[1], end)-start), float64(step)), step
}

// selection is the numbers that indices pick out of an array.
type selection struct {
	start          int
	shape, strides []int // of the axes that slices and None give
	offsets        Array // from start, for each number that the other indices pick together
	at             int   // where among shape the axes of offsets go
}

// pick indexes an array with slices, None, ..., whole numbers, arrays of them and masks.
func (m *machine) pick(a Array, indices []value) Array {
	s := m.selection(a, indices)
	before, after := s.shape[:s.at], s.shape[s.at:]
	result := m.zeros(a.Kind, slices.Concat(s.offsets.Shape, before, after)...)
	n := size(s.shape)
	for i, offset := range s.offsets.Data {
		gather(result.Data[i*n:(i+1)*n], a.Data, s.start+int(offset), s.shape, s.strides)
	}
	order, picked := allAxes(result), len(s.offsets.Shape)
	return m.permute(result, slices.Concat(order[picked:picked+s.at], order[:picked], order[picked+s.at:]))
}

func (m *machine) selection(a Array, indices []value) selection {
	indices, spare := m.readIndices(a, indices)
	s := selection{offsets: Integer(0)}
	axis, strides, lastArray := 0, a.strides(), -1
	keep := func(length, stride int) {
		s.shape = append(s.shape, length)
		s.strides = append(s.strides, stride)
	}
	for i, index := range indices {
		switch index.class {
		case none:
			keep(1, 0)
		case ellipsis:
			for range spare {
				keep(a.Shape[axis], strides[axis])
				axis++
			}
		case aSlice:
			start, count, step := m.span(index, a.Shape[axis])
			s.start += start * strides[axis]
			keep(count, step*strides[axis])
			axis++
		default:
			if lastArray < 0 {
				s.at = len(s.shape)
			} else if lastArray != i-1 {
				s.at = 0 // NumPy's rule for arrays that stand apart
			}
			lastArray = i
			s.offsets = m.zip(s.offsets, m.offsets(index.Array, a.Shape[axis:]), operators["+"])
			axis += axesTaken(index)
		}
	}
	return s
}

// readIndices returns indices that have arrays for lists and one ellipsis, and the axes that it stands for.
func (m *machine) readIndices(a Array, written []value) (indices []value, spare int) {
	spare, ellipses := len(a.Shape), 0
	for _, index := range written {
		switch index.class {
		case ellipsis:
			ellipses++
		case anArray, aList, aTuple, aType:
			empty := index.isSequence() && len(index.items) == 0
			index = of(m.array(index))
			if empty {
				index.Kind = Int
			}
			if index.Kind == Float {
				panic(m.invalid("numpy.want.integer"))
			}
		}
		spare -= axesTaken(index)
		indices = append(indices, index)
	}
	if spare < 0 || ellipses > 1 {
		panic(m.invalid("numpy.indices", "n", len(a.Shape)))
	}
	if ellipses == 0 {
		indices = append(indices, value{class: ellipsis})
	}
	return indices, spare
}

func axesTaken(index value) int {
	switch {
	case index.class == none || index.class == ellipsis:
		return 0
	case index.class == anArray && index.Kind == Bool:
		return len(index.Shape)
	}
	return 1
}

// offsets returns where in Data an array of indices or a mask points, along the first axes of a shape.
func (m *machine) offsets(index Array, shape []int) Array {
	if index.Kind == Int {
		stride := size(shape[1:])
		return m.apply(index, Int, func(i float64) float64 { return float64(m.place(int(i), shape[0]) * stride) })
	}
	if !slices.Equal(index.Shape, shape[:len(index.Shape)]) {
		panic(mismatch("numpy.shapes", m.doing, shape, index.Shape))
	}
	m.spend(len(index.Data))
	var offsets []float64
	for i, x := range index.Data {
		if x != 0 {
			offsets = append(offsets, float64(i*size(shape[len(index.Shape):])))
		}
	}
	return Vector(offsets...)
}
