package numpy

import "slices"

// Kind is an array's dtype.
type Kind uint8

// The kinds. Arithmetic on two gives the earlier one.
const (
	Float Kind = iota
	Int
	Bool
)

// Array is NumPy's ndarray, or a lone number. A result may share its Data and Shape with an input,
// so nothing may change them while the other is in use.
type Array struct {
	Shape []int     // none for a lone number
	Data  []float64 // row by row; True is 1
	Kind  Kind
	Plain bool // a number of Python's own, which has no .T and cannot be divided by zero
}

// New returns floats in a shape, which they must fill.
func New(data []float64, shape ...int) Array { return Array{Shape: shape, Data: data} }

// Vector returns floats along one axis.
func Vector(data ...float64) Array { return New(data, len(data)) }

// Number returns a Python float.
func Number(x float64) Array { return plainNumber(Float, x) }

// Integer returns a Python int.
func Integer(n int) Array { return plainNumber(Int, float64(n)) }

func plainNumber(kind Kind, x float64) Array {
	return Array{Data: []float64{x}, Kind: kind, Plain: true}
}

// Map returns the floats that f makes of a's numbers.
func (a Array) Map(f func(float64) float64) Array {
	data := make([]float64, len(a.Data))
	for i, x := range a.Data {
		data[i] = f(x)
	}
	return New(data, a.Shape...)
}

// Zip returns the floats that f makes of each pair of numbers, once a and b are broadcast.
func Zip(a, b Array, f func(x, y float64) float64) (_ Array, err error) {
	defer catch(&err)
	return new(machine).zip(a, b, f), nil
}

func (a Array) withShape(shape ...int) Array { return Array{Shape: shape, Data: a.Data, Kind: a.Kind} }

func size(shape []int) int {
	n := 1
	for _, length := range shape {
		n *= length
	}
	return n
}

// strides returns how far apart in Data the neighbours along each axis are.
func (a Array) strides() []int {
	strides := make([]int, len(a.Shape))
	for axis := range strides {
		strides[axis] = size(a.Shape[axis+1:])
	}
	return strides
}

// gather fills to with the numbers that lie from start, at strides along the axes of a shape.
func gather(to, from []float64, start int, shape, strides []int) {
	switch {
	case len(to) == 0:
	case len(shape) == 0:
		to[0] = from[start]
	case len(shape) == 1:
		stride := strides[0]
		for i := range to {
			to[i] = from[start+i*stride]
		}
	default:
		n := len(to) / shape[0]
		for i := range shape[0] {
			gather(to[i*n:(i+1)*n], from, start+i*strides[0], shape[1:], strides[1:])
		}
	}
}

// permute returns a with its axes in another order.
func (m *machine) permute(a Array, order []int) Array {
	if slices.IsSorted(order) {
		return a.withShape(a.Shape...)
	}
	shape, strides, old := make([]int, len(order)), make([]int, len(order)), a.strides()
	for i, axis := range order {
		shape[i], strides[i] = a.Shape[axis], old[axis]
	}
	result := m.zeros(a.Kind, shape...)
	gather(result.Data, a.Data, 0, shape, strides)
	return result
}

func (m *machine) transpose(a Array) Array {
	order := allAxes(a)
	slices.Reverse(order)
	return m.permute(a, order)
}

func allAxes(a Array) []int {
	axes := make([]int, len(a.Shape))
	for i := range axes {
		axes[i] = i
	}
	return axes
}

// broadcast returns the shape that two shapes both stretch to.
func (m *machine) broadcast(a, b []int) []int {
	long, short := a, b
	if len(a) < len(b) {
		long, short = b, a
	}
	shape := slices.Clone(long)
	for i, n := range short {
		switch length := &shape[len(long)-len(short)+i]; {
		case *length == 1:
			*length = n
		case n != 1 && n != *length:
			panic(mismatch("numpy.broadcast", m.doing, a, b))
		}
	}
	return shape
}

// stretch returns a's numbers, repeated to fill a shape that it broadcasts to.
func (m *machine) stretch(a Array, shape []int) []float64 {
	if len(a.Data) == m.fit(shape) {
		return a.Data
	}
	strides := make([]int, len(shape))
	for axis, stride := range a.strides() {
		if a.Shape[axis] != 1 {
			strides[len(shape)-len(a.Shape)+axis] = stride
		}
	}
	data := m.zeros(a.Kind, shape...).Data
	gather(data, a.Data, 0, shape, strides)
	return data
}

func (m *machine) zip(a, b Array, f func(x, y float64) float64) Array {
	result := m.zeros(Float, m.broadcast(a.Shape, b.Shape)...)
	switch {
	case len(a.Data) == 1:
		for i, y := range b.Data {
			result.Data[i] = f(a.Data[0], y)
		}
	case len(b.Data) == 1:
		for i, x := range a.Data {
			result.Data[i] = f(x, b.Data[0])
		}
	default:
		ys := m.stretch(b, result.Shape)
		for i, x := range m.stretch(a, result.Shape) {
			result.Data[i] = f(x, ys[i])
		}
	}
	return result
}
