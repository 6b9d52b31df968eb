package numpy

import (
	"math"
	"slices"
)

// class is the Python type of a value.
type class uint8

const (
	absent   class = iota // an argument that was left out
	anArray               // or a number
	aTuple                // of items
	aList                 // of items
	aSlice                // of three items
	aType                 // the Kind of its Array
	none                  // None
	ellipsis              // ...
)

// value is whatever a part of an expression may stand for.
type value struct {
	Array
	class class
	items []value
}

func of(a Array) value { return value{Array: a, class: anArray} }

func typeOf(kind Kind) value { return value{Array: Array{Kind: kind}, class: aType} }

func (v value) given() bool      { return v.class != absent && v.class != none }
func (v value) isSequence() bool { return v.class == aTuple || v.class == aList }

var constants = map[string]value{
	"True": of(plainNumber(Bool, 1)), "False": of(plainNumber(Bool, 0)),
	"None": {class: none}, "np.newaxis": {class: none}, "...": {class: ellipsis},
	"np.pi": of(Number(math.Pi)), "np.e": of(Number(math.E)), "np.inf": of(Number(math.Inf(1))),
	"float": typeOf(Float), "np.float64": typeOf(Float), "np.float32": typeOf(Float),
	"int": typeOf(Int), "np.int64": typeOf(Int), "np.int32": typeOf(Int),
	"bool": typeOf(Bool), "np.bool_": typeOf(Bool),
}

// array is np.asarray.
func (m *machine) array(v value) Array {
	switch {
	case v.class == anArray:
		return v.withShape(v.Shape...)
	case !v.isSequence():
		panic(m.invalid("numpy.want.array"))
	case len(v.items) == 0:
		return Vector()
	}
	return m.stack(m.arrays(v), 0)
}

// arrays returns the items of a sequence, or the rows of an array.
func (m *machine) arrays(v value) (all []Array) {
	for _, item := range m.each(v) {
		all = append(all, m.array(item))
	}
	return all
}

// each returns what Python's loop over v would meet.
func (m *machine) each(v value) []value {
	if v.isSequence() {
		return v.items
	}
	m.spend(itemCost * m.length(v))
	rows, n := make([]value, v.Shape[0]), size(v.Shape[1:])
	for i := range rows {
		rows[i] = of(Array{Shape: v.Shape[1:], Data: v.Data[i*n : (i+1)*n], Kind: v.Kind})
	}
	return rows
}

func (m *machine) length(v value) int {
	switch {
	case v.isSequence():
		return len(v.items)
	case len(v.Shape) == 0:
		panic(m.invalid("numpy.want.axis"))
	}
	return v.Shape[0]
}

// truth is Python's bool(v).
func (m *machine) truth(v value) bool {
	switch {
	case v.isSequence():
		return len(v.items) > 0
	case v.class != anArray:
		return v.given()
	case len(v.Data) != 1:
		panic(m.invalid("numpy.ambiguous", "shape", ShapeText(v.Shape)))
	}
	return v.Data[0] != 0
}

func (m *machine) integer(v value) int {
	if v.class != anArray || v.Kind != Int || len(v.Shape) > 0 {
		panic(m.invalid("numpy.want.integer"))
	}
	return int(v.Data[0])
}

// integers reads a shape or some axes: one whole number, or a sequence of them.
func (m *machine) integers(v value) (all []int) {
	if !v.isSequence() && len(v.Shape) == 0 {
		return []int{m.integer(v)}
	}
	for _, item := range m.each(v) {
		all = append(all, m.integer(item))
	}
	return all
}

// axis returns the place among n axes of one that may count from the end.
func (m *machine) axis(axis, n int) int {
	if axis < -n || axis >= n {
		panic(m.invalid("numpy.axis", "axis", axis, "n", n))
	}
	return (axis + n) % n
}

// axes reads one axis or a tuple of different ones.
func (m *machine) axes(v value, n int) (axes []int) {
	if n == 0 { // some of NumPy's functions let a lone number have an axis, and others do not
		panic(refusal(Unsupported, "numpy.want.axis", m.doing))
	}
	if v.class != aTuple {
		return []int{m.axis(m.integer(v), n)}
	}
	for _, axis := range m.integers(v) {
		if slices.Contains(axes, m.axis(axis, n)) {
			panic(m.invalid("numpy.arguments"))
		}
		axes = append(axes, m.axis(axis, n))
	}
	return axes
}

// kind reads a dtype that may be left out.
func (m *machine) kind(dtype value, otherwise Kind) Kind {
	switch {
	case !dtype.given():
		return otherwise
	case dtype.class != aType:
		panic(m.invalid("numpy.want.type"))
	}
	return dtype.Kind
}

// cast is astype.
func (m *machine) cast(a Array, kind Kind) Array {
	if kind > a.Kind {
		m.spend(len(a.Data))
		return settle(a.Map(func(x float64) float64 { return x }), kind)
	}
	return Array{Shape: a.Shape, Data: a.Data, Kind: kind}
}

// maxInt is where floats stop holding every whole number.
const maxInt = 1 << 53

// settle turns floats that nothing else refers to into a kind.
func settle(a Array, kind Kind) Array {
	a.Kind = kind
	if kind == Float {
		return a
	}
	for i, x := range a.Data {
		switch {
		case kind == Bool:
			a.Data[i] = bit(x != 0)
		case math.Abs(x) < maxInt:
			a.Data[i] = float64(int64(x))
		default:
			panic(refusal(TooLarge, "numpy.integer", ""))
		}
	}
	return a
}

func bit(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
