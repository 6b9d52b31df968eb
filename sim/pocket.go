package sim

import "perceptronlab/sim/internal/boxtree"

// Pocket is a perceptron that keeps the best plane it has met, for data that no plane separates:
//
//	after each update:
//		if (w, b) makes fewer mistakes than the pocket: pocket ← (w, b)
type Pocket struct {
	*Perceptron
	best     weights
	mistakes int // of best
	points   *boxtree.Tree
}

// NewPocket returns a pocket perceptron at w = 0, b = 0.
func NewPocket(d Data, rate float64) *Pocket {
	return &Pocket{NewPerceptron(d, rate), newWeights(d.Dim), d.Len(), boxtree.New(d.Dim, d.X, d.Y)}
}

// Learn makes the perceptron's update and pockets the result if it is the best so far.
func (p *Pocket) Learn(i int) bool {
	if !p.Perceptron.Learn(i) {
		return false
	}
	p.keepIfBetter()
	return true
}

func (p *Pocket) keepIfBetter() {
	if mistakes := p.count(p.w, p.mistakes); mistakes < p.mistakes {
		p.best.copyFrom(p.w)
		p.mistakes = mistakes
	}
}

// count returns the mistakes of w, but stops counting at enough.
func (p *Pocket) count(w weights, enough int) int {
	plane := planeOf(w.rounded)
	return p.points.Mistakes(plane.W, plane.B, learnerSlack, enough)
}

// Plane returns the plane in the pocket.
func (p *Pocket) Plane() Plane { return p.best.plane(&p.eta) }

// Model returns the Plane.
func (p *Pocket) Model() Classifier { return p.Plane() }

// Tally measures the Plane against the training points.
func (p *Pocket) Tally() Fit { return p.Plane().Tally(p.data) }

// SetPlane replaces the current plane, which enters the pocket only on merit.
func (p *Pocket) SetPlane(to Plane) {
	p.Perceptron.SetPlane(to)
	p.keepIfBetter()
}

// SetData replaces the points, and judges the pocket and the current plane afresh on them.
func (p *Pocket) SetData(d Data, from []int) {
	p.Perceptron.SetData(d, from)
	p.points = boxtree.New(d.Dim, d.X, d.Y)
	p.mistakes = p.count(p.best, d.Len())
	p.keepIfBetter()
}

// Clone returns an independent copy.
func (p *Pocket) Clone() Learner { return &Pocket{p.clone(), p.best.clone(), p.mistakes, p.points} }
