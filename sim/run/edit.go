package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// EditKind says what an edit does. The numbers are part of the link format.
type EditKind int

// The kinds of edit.
const (
	Adds EditKind = iota
	Moves
	Relabels
	Erases
	SetsLine
	SetsWeight
	SetsBias
	SetsWeights
	Forces
	SetsRate
	SetsL1
	SetsL2
	SetsGamma
	SetsBeta
	editKinds
)

// Edit is a change made by hand after Step updates. Make one with the functions below.
// Points are numbered from 0 among all the points there are then, held-out ones too.
type Edit struct {
	Kind   EditKind
	Step   int
	At     [3]int // a point; or a layer, from and to
	Values []float64
}

// AddPoint adds a training point at x, in the file's units. y is its class's index, or its targets.
func AddPoint(x []float64, y ...float64) Edit { return Edit{Kind: Adds, Values: slices.Concat(x, y)} }

// MovePoint moves a point to x, in the file's units.
func MovePoint(point int, x []float64) Edit {
	return Edit{Kind: Moves, At: [3]int{point}, Values: slices.Clone(x)}
}

// RelabelPoint gives a point another class, by its index, or other targets.
func RelabelPoint(point int, y ...float64) Edit {
	return Edit{Kind: Relabels, At: [3]int{point}, Values: slices.Clone(y)}
}

// ErasePoint removes a point. Later points move down by one.
func ErasePoint(point int) Edit { return Edit{Kind: Erases, At: [3]int{point}} }

// SetLine sets a linear model's w and b, in the file's units.
func SetLine(w []float64, b float64) Edit {
	return Edit{Kind: SetsLine, Values: append(slices.Clone(w), b)}
}

// SetWeight sets a network's W[layer][from][to].
func SetWeight(layer, from, to int, value float64) Edit {
	return Edit{Kind: SetsWeight, At: [3]int{layer, from, to}, Values: []float64{value}}
}

// SetBias sets a network's b[layer][to].
func SetBias(layer, to int, value float64) Edit {
	return Edit{Kind: SetsBias, At: [3]int{layer, 0, to}, Values: []float64{value}}
}

// SetParam sets any one parameter of a network.
func SetParam(at sim.Param, value float64) Edit {
	for kind, from := range unitParams {
		if from == at.From {
			return Edit{Kind: kind, At: [3]int{at.Layer, 0, at.To}, Values: []float64{value}}
		}
	}
	return SetWeight(at.Layer, at.From, at.To, value)
}

// unitParams has the From of each parameter that belongs to one unit, by the kind of edit that sets it.
var unitParams = map[EditKind]int{SetsBias: sim.Bias, SetsGamma: sim.Gamma, SetsBeta: sim.Beta}

// SetWeights sets all of a network's weights and biases, and any γ and β.
func SetWeights(w sim.Weights) Edit { return Edit{Kind: SetsWeights, Values: flatten(w)} }

// Force makes a point the next update's. A perceptron ignores it unless the point is a mistake.
func Force(point int) Edit { return Edit{Kind: Forces, At: [3]int{point}} }

// SetRate changes η from here on.
func SetRate(rate float64) Edit { return Edit{Kind: SetsRate, Values: []float64{rate}} }

// SetL1 changes a network's L1 penalty from here on.
func SetL1(strength float64) Edit { return Edit{Kind: SetsL1, Values: []float64{strength}} }

// SetL2 changes a network's L2 penalty from here on.
func SetL2(strength float64) Edit { return Edit{Kind: SetsL2, Values: []float64{strength}} }

// ChangesPoints reports whether the edit adds, moves, relabels or erases a point.
func (e Edit) ChangesPoints() bool { return e.Kind <= Erases }

func (e *Edit) namesPoint() bool { return e.Kind == Forces || e.ChangesPoints() && e.Kind != Adds }

// following returns e renumbered to come after some edits. ok is false if they erase its own point.
func (e Edit) following(edits []*Edit) (_ Edit, ok bool) {
	for _, other := range edits {
		switch {
		case other.Kind != Erases || !e.namesPoint():
		case other.At[0] == e.At[0]:
			return e, false
		case other.At[0] < e.At[0]:
			e.At[0]--
		}
	}
	return e, true
}

func (e *Edit) setsWeights() bool {
	return e.Kind >= SetsLine && e.Kind <= SetsWeights || e.Kind == SetsGamma || e.Kind == SetsBeta
}

func (e Edit) madeAt(step int) *Edit {
	e.Step = step
	return &e
}

// alike reports whether two edits do the same, at whatever step.
func (e *Edit) alike(other *Edit) bool { return e == other || e.equal(other.madeAt(e.Step)) }

// Setting returns the name of the setting that the edit changes, or "".
func (e Edit) Setting() string {
	return editedSettings[e.Kind]
}

var editedSettings = map[EditKind]string{SetsRate: "rate", SetsL1: "l1", SetsL2: "l2"}

// Param returns the parameter that an edit from SetParam sets.
func (e Edit) Param() sim.Param {
	if from, ok := unitParams[e.Kind]; ok {
		return sim.Param{Layer: e.At[0], From: from, To: e.At[2]}
	}
	return sim.Param{Layer: e.At[0], From: e.At[1], To: e.At[2]}
}

func (e *Edit) equal(other *Edit) bool {
	return e == other ||
		e.Kind == other.Kind && e.Step == other.Step && e.At == other.At && slices.EqualFunc(e.Values, other.Values, sameBits)
}

// sameBits tells 0 from −0, which a link keeps apart too.
func sameBits(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }
