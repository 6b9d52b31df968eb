package dataset

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// Target is the rule that has labelled points of the square [−1, 1]²: +1 where
//
//	w·x + b + Bend·‖x‖² ≥ 0
//
// It is a line if Bend is 0, and otherwise a circle around the origin.
type Target struct {
	W       sim.Point
	B, Bend float64
}

// Score returns the left side of the rule.
func (t Target) Score(at sim.Point) float64 {
	p := point{at.X, at.Y}
	return p.dot(point{t.W.X, t.W.Y}) + t.B + float64(t.Bend*p.dot(p))
}

// Radius returns that of a circle.
func (t Target) Radius() float64 { return math.Sqrt(-t.B / t.Bend) }

// Target returns the rule behind the points that a seed generates, if the set has one.
func (b Builtin) Target(seed uint64) (t Target, ok bool) {
	if b.shape.target == nil {
		return t, false
	}
	return b.shape.target(newDice(seed, 0)), true
}

// targetLine is the line through two random points, as in Caltech's Learning From Data.
func targetLine(d dice) Target {
	p, q := d.inSquare(1), d.inSquare(1)
	normal := point{p.y - q.y, q.x - p.x}
	return Target{W: sim.Point{X: normal.x, Y: normal.y}, B: -normal.dot(p)}
}

// targetCircle is sign(x₁² + x₂² − 0.6), from the same course.
func targetCircle(dice) Target { return Target{B: -0.6, Bend: 1} }

// labelledBy draws a target, and then uniform points for it to label. Noise shakes the place at
// which a point's label is read, so that the points stay uniform.
func labelledBy(draw func(dice) Target) shape {
	classes := [2][]float64{{0}, {1}}
	return shape{empty: plusMinus(), target: draw, start: func(d dice) sampler {
		target := draw(d)
		shaker := newDice(d.Uint64(), d.noise/5) // this square is a fifth as wide as the others
		return func(int) (point, []float64) {
			p := d.inSquare(1).rounded(10_000)
			read := p
			if d.noise > 0 {
				read = shaker.shaken(p)
			}
			if target.Score(sim.Point{X: read.x, Y: read.y}) >= 0 {
				return p, classes[1]
			}
			return p, classes[0]
		}
	}}
}

// Flip returns the set with each chosen point in the next class, which of two is the other.
func (s *Set) Flip(chosen []bool) *Set {
	next := *s
	next.Y = slices.Clone(s.Y)
	for i, flipped := range chosen {
		if flipped {
			next.Y[i] = float64((s.Class(i) + 1) % len(s.Classes))
		}
	}
	return &next
}
