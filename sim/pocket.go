package sim

import (
	"slices"

	"perceptronlab/sim/internal/boxtree"
	"perceptronlab/sim/internal/vec"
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
	suspects []int32   // without points, the rows in the order in which count tries them
	rounded  []float64 // room for count
}

// NewPocket returns a pocket perceptron at w = 0, b = 0.
func NewPocket(d Data, rate float64) *Pocket {
	p := &Pocket{Perceptron: NewPerceptron(d, rate), best: newWeights(d.Dim), mistakes: d.Len(), rounded: make([]float64, d.Dim)}
	p.index(d)
	return p
}

// index prepares the points for count.
func (p *Pocket) index(d Data) {
	p.points = nil
	p.suspects = nil
	if d.Rows == nil && d.Dim <= boxtree.MaxDim {
		p.points = boxtree.New(d.Dim, d.X, d.Y)
		return
	}
	p.suspects = make([]int32, d.Len())
	for i := range p.suspects {
		p.suspects[i] = int32(i)
	}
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
	found, isFlat := 0, vec.MaxAbs(p.rounded) == 0 // as at the start, where no pace can suspend this
	for k := 0; k < len(p.suspects) && found < enough; k++ {
		p.pause(k)
		i, score := p.suspects[k], v.b.Hi
		if !isFlat {
			score = p.data.score(int(i), p.rounded, v.b.Hi, learnerSlack)
		}
		if y := p.data.Y[i]; p.tie.Mistake(y, y*score) {
			found++
			// The points that are often wrong gather at the front, and later counts stop sooner.
			p.suspects[k], p.suspects[k/2] = p.suspects[k/2], i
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
	p.index(d)
	p.mistakes = p.count(p.best, d.Len())
	p.keepIfBetter()
}

// Clone returns an independent copy.
func (p *Pocket) Clone() Learner {
	return &Pocket{p.clone(), p.best.clone(), p.mistakes, p.points, slices.Clone(p.suspects), slices.Clone(p.rounded)}
}
