package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// LiftKind says where a Lift takes a point.
type LiftKind int

// The kinds of lift.
const (
	Unlifted  LiftKind = iota // two features, and nothing that would raise them
	ByInputs                  // straight up, by the derived inputs
	ByBend                    // straight up, by the score of a kernel or of a network
	ByFeature                 // straight up, by the third feature
	ByUnits                   // to the outputs of a last hidden layer of three units
)

// Lift puts a classifier's points in three dimensions, where flat planes part the classes.
type Lift struct {
	Kind LiftKind

	// Planes score a lifted point as the model scores the point itself: one for two classes, or else
	// one for each. There are none where three dimensions cannot make the boundary flat.
	Planes sim.Planes

	// Height holds, for ByInputs, each input's part in the height: their weights in the model, scaled
	// so that the largest is ±1. The features' own parts are 0.
	Height []float64

	state *State
}

// Lift returns the one that suits the model. Its points must have two or three features, unless it
// is a network whose last hidden layer has three units.
func (s *State) Lift() Lift {
	l, planes, dim := Lift{state: s}, s.lastPlanes(), s.Points().Dim()
	linear := planes != nil && !s.hasHiddenLayer()
	derived := slices.ContainsFunc(s.Inputs().Terms, func(t sim.Term) bool { return t.Kind != sim.TermFeature })
	switch {
	case s.hasHiddenLayer() && len(planes[0].W) == 3:
		l.Kind = ByUnits
		l.Planes = planes
		return l
	case dim > 2:
		l.Kind = ByFeature
		linear = linear && !derived
	case len(planes) > 1:
		linear = linear && !derived
	case !linear:
		l.Kind = ByBend
		l.Planes = sim.Planes{{W: []float64{0, 0, 1}}}
	case derived:
		l.Kind = ByInputs
	}
	for k := 0; linear && k < len(planes); k++ {
		l.Planes = append(l.Planes, l.inSpace(planes[k]))
	}
	return l
}

// inSpace returns a plane over the inputs as one over the lifted points. Derived inputs set the Height.
func (l *Lift) inSpace(p sim.Plane) sim.Plane {
	lifted, terms := sim.Plane{W: make([]float64, 3), B: p.B}, l.state.Inputs().Terms
	if terms == nil {
		copy(lifted.W, p.W)
		return lifted
	}
	var derived []int
	var largest, sum float64
	for k, term := range terms {
		if term.Kind == sim.TermFeature {
			lifted.W[term.I] = p.W[k]
			continue
		}
		derived = append(derived, k)
		largest = max(largest, math.Abs(p.W[k]))
		sum += p.W[k]
	}
	unit := math.Copysign(largest, sum) // so that squares make a bowl, and not a dome
	lifted.W[2] += unit
	l.Height = make([]float64, len(terms))
	for _, k := range derived {
		l.Height[k] = 1
		if unit != 0 {
			l.Height[k] = p.W[k] / unit
		}
	}
	return lifted
}

// Place returns where each row of d, which is in the file's units, is lifted to. The only error is
// sim.ErrStopped.
func (l Lift) Place(d sim.Data, pace sim.Pace) ([][3]float64, error) {
	places, inputs := make([][3]float64, d.Len()), l.state.Inputs()
	scaled, features := sim.InputMap{Mean: inputs.Mean, Spread: inputs.Spread}, []float64(nil)
	err := l.state.eachScored(d, pace, func(row int, point scored) {
		at := &places[row]
		if l.Kind == ByUnits {
			copy(at[:], point.read)
		} else {
			features = scaled.Append(features[:0], d.Row(row))
			copy(at[:], features)
		}
		switch l.Kind {
		case ByInputs:
			at[2] = vec.Dot(l.Height, point.inputs)
		case ByBend:
			at[2] = point.scores[0]
		default:
		}
		for i, x := range at {
			at[i] = Tamed(x)
		}
	})
	return places, err
}

// Lead returns by how much the k-th of the Planes wins at a lifted point. Its boundary is where that is 0.
func (l Lift) Lead(k int, at [3]float64) float64 {
	var room [10]float64
	scores := room[:0]
	for _, p := range l.Planes {
		scores = append(scores, p.Score(at[:]))
	}
	if len(scores) == 1 {
		return scores[0]
	}
	return leadAmong(scores, k)
}
