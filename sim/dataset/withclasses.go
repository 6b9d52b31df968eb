package dataset

import "slices"

// WithClasses returns the set with another list of classes, which holds all of its own in any order.
// A list of the same length may also have other names for them, if no shared name changes its place.
func (s *Set) WithClasses(classes []string) (_ *Set, ok bool) {
	places := make([]int, len(s.Classes))
	inPlace := len(classes) == len(s.Classes)
	for i, name := range s.Classes {
		places[i] = slices.IndexFunc(classes, func(other string) bool { return classOf(other) == classOf(name) })
		if exact := slices.Index(classes, name); exact >= 0 {
			places[i] = exact
		}
		inPlace = inPlace && (places[i] == i || places[i] < 0)
	}
	next := *s
	if inPlace {
		return &next, true
	}
	if slices.Contains(places, -1) {
		return nil, false
	}
	next.Classes = classes
	next.Positive = places[s.Positive]
	next.Y = make([]float64, len(s.Y))
	for i := range next.Y {
		next.Y[i] = float64(places[s.Class(i)])
	}
	return &next, true
}
