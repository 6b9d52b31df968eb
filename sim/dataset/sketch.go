package dataset

import (
	"math"
	"slices"
)

// Stroke is the places (x, y) that a pen has been through, in order.
type Stroke [][2]float64

// Width returns how far the stroke reaches along x.
func (s Stroke) Width() float64 {
	low, high := s.span()
	return max(0, high-low)
}

func (s Stroke) span() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, p := range s {
		low, high = min(low, p[0]), max(high, p[0])
	}
	return low, high
}

// heightAt returns y where the pen last passed x, since a curve has one value there.
func (s Stroke) heightAt(x float64) float64 {
	for i, to := range slices.Backward(s[1:]) {
		if from := s[i]; from[0] != to[0] && min(from[0], to[0]) <= x && x <= max(from[0], to[0]) {
			return from[1] + (to[1]-from[1])*(x-from[0])/(to[0]-from[0])
		}
	}
	return s[0][1]
}

// Curve returns evenly spaced points along a stroke that has some Width. round shortens each.
func (s Stroke) Curve(feature, label string, round func(x, y float64) (float64, float64)) *Set {
	const points = 150
	set := &Set{Features: []string{feature}, Labels: []string{label}}
	low, high := s.span()
	for i := range points {
		at := min(high, low+(high-low)*float64(i)/(points-1))
		x, y := round(at, s.heightAt(at))
		set.X = append(set.X, max(-MaxValue, min(MaxValue, x)))
		set.Y = append(set.Y, max(-MaxValue, min(MaxValue, y)))
	}
	return set
}
