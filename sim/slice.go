package sim

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Slice is a plane through the space of a model's parameters, which are listed in the order of
// [Parameters.All]. Its axes have length 1 and are at right angles.
type Slice struct {
	Origin []float64
	Axes   [2][]float64
}

// At returns the parameters at a place in the slice.
func (s Slice) At(p Point) []float64 {
	w := slices.Clone(s.Origin)
	vec.AddScaled(w, p.X, s.Axes[0])
	vec.AddScaled(w, p.Y, s.Axes[1])
	return w
}

// Project returns the place in the slice that is nearest to w.
func (s Slice) Project(w []float64) Point {
	offset := slices.Clone(w)
	vec.AddScaled(offset, -1, s.Origin)
	return s.along(offset)
}

func (s Slice) along(v []float64) Point { return Point{vec.Dot(v, s.Axes[0]), vec.Dot(v, s.Axes[1])} }

// Through returns the parallel slice that holds w. Everything projects to the same place in both.
func (s Slice) Through(w []float64) Slice {
	at := s.Project(w)
	s.Origin = Slice{w, s.Axes}.At(Point{-at.X, -at.Y})
	return s
}

// Share returns how much of a path's variance lies along the slice, from 0 to 1. All of a path that
// stands still does. The only error is ErrStopped.
func (s Slice) Share(path [][]float64, pace Pace) (float64, error) {
	mean := make([]float64, len(s.Origin))
	for _, w := range path {
		vec.AddScaled(mean, 1/float64(len(path)), w)
	}
	middle, held, all := s.along(mean), 0.0, 0.0
	err := pace.EachRow(len(path), 4*len(mean), func(i int) {
		at := s.along(path[i])
		held += vec.SquaredDistance([]float64{at.X, at.Y}, []float64{middle.X, middle.Y})
		all += vec.SquaredDistance(path[i], mean)
	})
	if all <= 1e-24*vec.Dot(mean, mean) { // only the mean's rounding
		return 1, err
	}
	return min(1, held/all), err
}

// SetFlat replaces every parameter, given in the order of All.
func (n *Network) SetFlat(values []float64) {
	n.work.sound = n.work.sound && !slices.ContainsFunc(values, outOfBounds)
	for l, layer := range n.layers {
		if l < len(n.norms) {
			values = values[copy(n.norms[l].beta, values):]
			values = values[copy(n.norms[l].gamma, values):]
		}
		values = values[copy(layer.B, values):]
		for from := range layer.W.Rows {
			values = values[copy(layer.W.Row(from), values):]
		}
	}
}

// SliceTrainer trains a network that may move only within a slice. Where the slice holds all of
// the parameters that are trained, it makes the very updates of a [Trainer].
type SliceTrainer struct {
	slice Slice
	whole *Trainer // finds the gradient
	place *Trainer // has the two coordinates as its parameters, and the optimiser
}

// NewSliceTrainer returns a trainer that starts at a place in the slice. It uses net as working memory.
func NewSliceTrainer(net *Network, descent Descent, slice Slice, start Point) *SliceTrainer {
	place := NewNetwork([]int{1, 1}, Identity, SquaredLinear)
	place.SetFlat([]float64{start.X, start.Y})
	t := &SliceTrainer{slice, NewTrainer(net, descent), NewTrainer(place, Descent{Optimiser: descent.Optimiser, Rate: descent.Rate})}
	t.place.gradient = place.zeros()
	return t
}

// Place returns where the trainer has got to.
func (t *SliceTrainer) Place() Point {
	place := t.place.Net.Flat()
	return Point{place[0], place[1]}
}

// Update is [Trainer.Update] with the part of the gradient that lies along the slice.
func (t *SliceTrainer) Update(d Data, rows []int, pace Pace) error {
	t.whole.Net.SetFlat(t.slice.At(t.Place()))
	if err := t.whole.backpropagate(&d, rows, true, pace); err != nil {
		return err
	}
	t.whole.penalise()
	t.whole.Updates++ // which chooses the units that drop out
	slope := t.slice.along(t.whole.gradient.Flat())
	clear(t.whole.gradient.all)
	t.place.gradient.Set(Param{From: Bias}, slope.X)
	t.place.gradient.Set(Param{}, slope.Y)
	return t.place.descend()
}
