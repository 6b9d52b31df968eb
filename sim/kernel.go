package sim

import (
	"math"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Kernel is an inner product in some richer space of features: a [Polynomial] or an [RBF].
type Kernel interface {
	// At returns K(a, b).
	At(a, b []float64) float64

	// roundings returns how many roundings' worth of error At may carry, for dim features.
	roundings(dim int) int

	// sample adds Σ coefficient·K(term, x) to the scores of a grid.
	sample(scores []float64, terms Data, g Grid, rest []float64, work *vec.Meter)
}

// Polynomial is the kernel (a·b + Offset)^Degree. Degree 2 with offset 1 solves XOR and the circle.
type Polynomial struct {
	Degree int
	Offset float64
}

// At returns K(a, b).
func (k Polynomial) At(a, b []float64) float64 {
	return k.power(vec.Score(a, k.Offset, b, planeSlack))
}

func (k Polynomial) power(base float64) float64 {
	result := 1.0
	for range k.Degree {
		result = float64(result * base)
	}
	return result
}

func (k Polynomial) roundings(dim int) int { return 1 + k.Degree*(dim+3) }

// RBF is the Gaussian kernel exp(−Gamma·‖a − b‖²). It can separate any distinct points.
type RBF struct{ Gamma float64 }

// At returns K(a, b).
func (k RBF) At(a, b []float64) float64 { return portable.Exp(-k.Gamma * vec.SquaredDistance(a, b)) }

func (RBF) roundings(dim int) int { return dim + 6 }

// KernelSum is the classifier f(x) = Σ αᵢyᵢK(xᵢ, x) + b.
type KernelSum struct {
	Kernel Kernel
	Terms  Data // the points with α > 0; Y holds αᵢyᵢ
	B      float64
}

// Score returns f(x). As for a plane, a score within its rounding error is exactly 0.
func (f KernelSum) Score(x []float64) float64 {
	var sum termSum
	for i, coefficient := range f.Terms.Y {
		sum.add(float64(coefficient * f.Kernel.At(f.Terms.Row(i), x)))
	}
	return sum.score(f.B, planeSlack*f.Kernel.roundings(len(x)))
}

// Tally measures f against d, at the cost of a kernel for each term and point.
func (f KernelSum) Tally(d Data, pace Pace) (Fit, error) { return TieMistake.TallySum(f, d, pace) }

// TallySum is [KernelSum.Tally] under the rule.
func (t Tie) TallySum(f KernelSum, d Data, pace Pace) (Fit, error) {
	scores, work := make([]float64, d.Len()), vec.Meter{Report: pace}
	for i := range scores {
		if !work.Spend(f.Terms.Len()*(d.Dim+expCost), float64(i)/float64(len(scores))) {
			return Fit{}, ErrStopped
		}
		scores[i] = f.Score(d.Row(i))
	}
	return t.fitOf(d, func(some []float64, first int) { copy(some, scores[first:]) }), nil
}

// expCost is the cost of an exponential, in multiplications.
const expCost = 20

// termSum is a sum that does not drift and knows how large its terms were.
type termSum struct{ sum, lost, size float64 }

func (t *termSum) add(term float64) {
	s := decimal.Sum(t.sum, term)
	t.sum = s.Hi
	t.lost += s.Lo
	t.size += math.Abs(term)
}

// score returns the sum plus b, or 0 if that is within so many roundings of its terms.
func (t *termSum) score(b float64, roundings int) float64 {
	score := t.sum + b + t.lost
	if math.Abs(score) < float64(roundings)*vec.Roundoff*(t.size+math.Abs(b)) {
		return 0
	}
	return score
}
