package sim

import (
	"slices"

	"perceptronlab/sim/internal/boxtree"
)

// Pocket is a perceptron that keeps the best plane it has met, for data that no plane separates:
//
//	after each update:
//		if (w, b) makes fewer mistakes than the pocket: pocket ← (w, b)
type Pocket struct {
	*Perceptron
	best     weights
	mistakes int // of best
	points   *boxtree.Tree
	rounded  []float64 // room for count
}

// NewPocket returns a pocket perceptron at w = 0, b = 0.
func NewPocket(d Data, rate float64) *Pocket {
	return &Pocket{
		Perceptron: NewPerceptron(d, rate), best: newWeights(d.Dim), mistakes: d.Len(),
		points: boxesOf(d), rounded: make([]float64, d.Dim),
	}
}

// boxesOf returns nil for pictures and views, which are too wide for boxes to help.
func boxesOf(d Data) *boxtree.Tree {
	if d.Rows != nil {
		return nil
	}
	return boxtree.New(d.Dim, d.X, d.Y)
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
	if mistakes := p.count(p.weights, p.mistakes); mistakes < p.mistakes {
		p.best.copyFrom(p.weights)
		p.mistakes = mistakes
	}
}

// count returns the mistakes of v, but stops counting at enough.
func (p *Pocket) count(v weights, enough int) int {
	for j, w := range v.w {
		p.rounded[j] = w.Hi
	}
	if p.points != nil {
		return p.points.Mistakes(p.rounded, v.b.Hi, learnerSlack, p.tie.Excuses(), enough)
	}
	found := 0
	for i := 0; i < len(p.data.Y) && found < enough; i++ {
		if y := p.data.Y[i]; p.tie.Mistake(y, y*p.data.score(i, p.rounded, v.b.Hi, learnerSlack)) {
			found++
		}
	}
	return found
}

// Cost adds the counting of mistakes to each update.
func (p *Pocket) Cost(points, features int) (visit, update int) {
	visit, update = p.Perceptron.Cost(points, features)
	return visit, update + points*(features+2)/2
}

// Plane returns the plane in the pocket.
func (p *Pocket) Plane() Plane { return p.best.plane(&p.eta) }

// Model returns the Plane.
func (p *Pocket) Model() Classifier { return p.Plane() }

// Tally measures the Plane against the training points.
func (p *Pocket) Tally() Fit { return p.tie.Tally(p.Plane(), p.data) }

// SetTie chooses the rule for a score of 0, before training.
func (p *Pocket) SetTie(t Tie) {
	p.tie = t
	p.mistakes = p.count(p.best, p.data.Len())
}

// SetPlane replaces the current plane, which enters the pocket only on merit.
func (p *Pocket) SetPlane(to Plane) {
	p.Perceptron.SetPlane(to)
	p.keepIfBetter()
}

// SetData replaces the points, and judges the pocket and the current plane afresh on them.
func (p *Pocket) SetData(d Data, from []int) {
	p.Perceptron.SetData(d, from)
	p.points = boxesOf(d)
	p.mistakes = p.count(p.best, d.Len())
	p.keepIfBetter()
}

// Clone returns an independent copy.
func (p *Pocket) Clone() Learner {
	return &Pocket{p.clone(), p.best.clone(), p.mistakes, p.points, slices.Clone(p.rounded)}
}
