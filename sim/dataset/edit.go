package dataset

import (
	"slices"

	"perceptronlab/sim"
)

// Add returns the set with one more point at its end. y is a row of Y.
func (s *Set) Add(x, y []float64) *Set {
	next := s.withRows(s.Data().WithRow(s.Len(), x))
	next.Y = slices.Concat(s.Y, y)
	if s.Held != nil {
		next.Held = append(slices.Clip(s.Held), false)
	}
	return next
}

// Move returns the set with point i at x.
func (s *Set) Move(i int, x []float64) *Set { return s.withRows(s.Data().WithRow(i, x)) }

// Relabel returns the set with y, a row of Y, as the target of point i.
func (s *Set) Relabel(i int, y []float64) *Set {
	next := *s
	next.Y = slices.Clone(s.Y)
	copy(next.Target(i), y)
	return &next
}

// Erase returns the set without point i. Its class remains, even with no point left in it.
func (s *Set) Erase(i int) *Set { return s.Pick(sim.Without(s.Len(), i)) }

// Pick returns the set with only the listed points. It copies no wide rows.
func (s *Set) Pick(points []int) *Set {
	all := s.Data()
	all.Outputs, all.Y = len(s.Labels), s.Y
	some := all.Pick(points)
	next := s.withRows(some)
	next.Y = some.Y
	if s.Held != nil {
		next.Held = make([]bool, len(points))
		for i, point := range points {
			next.Held[i] = s.Held[point]
		}
	}
	return next
}

func (s *Set) withRows(d sim.Data) *Set {
	next := *s
	next.X, next.Rows = d.X, d.Rows
	return &next
}
