package sim

import "slices"

// ClassUpdate is the arithmetic of one update of a [Multiclass].
type ClassUpdate struct {
	Point  int // its row at the time, from 0
	X      []float64
	Rate   float64
	Scores []float64 // of every class, before the update

	Right ClassMove // the point's own class, which gains ηx
	Wrong ClassMove // the predicted class, which loses it
}

// ClassMove is what an update does to one class.
type ClassMove struct {
	Class         int
	Before, After Plane
}

// begin starts the record of an update, in the memory of the last one.
func (u *ClassUpdate) begin(point int, x []float64, rate float64, scores []float64) {
	u.Point = point
	u.X = append(u.X[:0], x...)
	u.Rate = rate
	u.Scores = append(u.Scores[:0], scores...)
}

func (u *ClassUpdate) clone() ClassUpdate {
	return ClassUpdate{u.Point, slices.Clone(u.X), u.Rate, slices.Clone(u.Scores), u.Right.clone(), u.Wrong.clone()}
}

func (m ClassMove) clone() ClassMove { return ClassMove{m.Class, m.Before.Clone(), m.After.Clone()} }

// set makes p a copy of another plane, in its own memory.
func (p *Plane) set(to Plane) {
	p.W = append(p.W[:0], to.W...)
	p.B = to.B
}
