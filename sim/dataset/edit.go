package dataset

import "slices"

// Add returns the set with one more point at its end. y is a row of Y.
func (s *Set) Add(x, y []float64) *Set {
	next := *s
	next.X = slices.Concat(s.X, x)
	next.Y = slices.Concat(s.Y, y)
	return &next
}

// Move returns the set with point i at x.
func (s *Set) Move(i int, x []float64) *Set {
	next := *s
	next.X = slices.Clone(s.X)
	copy(next.Row(i), x)
	return &next
}

// Relabel returns the set with y, a row of Y, as the target of point i.
func (s *Set) Relabel(i int, y []float64) *Set {
	next := *s
	next.Y = slices.Clone(s.Y)
	copy(next.Target(i), y)
	return &next
}

// Erase returns the set without point i. Its class remains, even with no point left in it.
func (s *Set) Erase(i int) *Set {
	next := *s
	next.X = withoutRow(s.X, i, s.Dim())
	next.Y = withoutRow(s.Y, i, len(s.Labels))
	return &next
}

func withoutRow(rows []float64, i, width int) []float64 {
	return slices.Concat(rows[:i*width], rows[(i+1)*width:])
}
