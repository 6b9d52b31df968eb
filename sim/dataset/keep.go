package dataset

import (
	"slices"

	"perceptronlab/sim/problem"
)

// Keep returns the set with only the points of the named classes, or as it is if none are named.
func (s *Set) Keep(names []string) (*Set, error) {
	if len(names) == 0 {
		return s, nil
	}
	next, _, err := s.keep(names)
	return next, err
}

// keep is Keep, and also returns the points that remain.
func (s *Set) keep(names []string) (_ *Set, points []int, err error) {
	if len(names) == 0 {
		names = s.Classes
	}
	kept, err := s.findClasses(names)
	if err != nil {
		return nil, nil, err
	}
	for i := range s.Len() {
		if slices.Contains(kept, s.Class(i)) {
			points = append(points, i)
		}
	}
	if len(kept) == len(s.Classes) {
		return s, points, nil
	}
	next := s.Pick(points)
	for i := range next.Y {
		next.Y[i] = float64(slices.Index(kept, next.Class(i)))
	}
	next.Classes = nil
	for _, class := range kept {
		next.Classes = append(next.Classes, s.Classes[class])
	}
	next.Positive = max(0, slices.Index(kept, s.Positive))
	if len(kept) == 2 {
		next.Positive = positiveOf(classOf(next.Classes[0]), classOf(next.Classes[1]))
	}
	return next, points, nil
}

// findClasses returns the places of two or more named classes, in order.
func (s *Set) findClasses(names []string) (places []int, err error) {
	if s.Regression() {
		return nil, problem.New("data.no-classes-to-keep")
	}
	for _, name := range names {
		place, err := s.findClass(name)
		if err != nil {
			return nil, err
		}
		places = append(places, place)
	}
	slices.Sort(places)
	places = slices.Compact(places)
	if len(places) > MaxClasses {
		return nil, problem.New("data.keep-few", "limit", MaxClasses)
	}
	if len(places) < min(2, len(s.Classes)) {
		return nil, problem.New("data.keep-two", "names", listed(s.Classes))
	}
	return places, nil
}

func (s *Set) findClass(name string) (int, error) {
	wanted := classOf(name)
	place := slices.IndexFunc(s.Classes, func(name string) bool { return classOf(name) == wanted })
	if place < 0 {
		return 0, problem.New("data.no-class", "name", clip(name), "names", listed(s.Classes))
	}
	return place, nil
}
