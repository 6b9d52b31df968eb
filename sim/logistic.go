package sim

import "perceptronlab/sim/internal/portable"

// Logistic is logistic regression by stochastic gradient descent on log(1 + e^(−y(w·x + b))):
//
//	for every point, right or wrong:
//		g ← σ(−yᵢ(w·xᵢ + b))
//		w ← w + ηgyᵢxᵢ
//		b ← b + ηgyᵢ
//
// It is the perceptron's rule with the hard test y·score ≤ 0 softened into the weight g.
type Logistic struct{ *lineDescent }

// NewLogistic returns logistic regression at w = 0, b = 0.
func NewLogistic(d Data, rate float64) *Logistic {
	return &Logistic{newLineDescent(d, rate, logisticStep)}
}

// logisticStep returns ηgy.
func logisticStep(rate, y, score float64) float64 { return float64(rate * y * Probability(-y*score)) }

// Probability returns σ(score) = 1/(1 + e^(−score)), the chance that logistic regression gives to +1.
func Probability(score float64) float64 { return 1 / (1 + portable.Exp(-score)) }

// Clone returns an independent copy.
func (l *Logistic) Clone() Learner { return &Logistic{l.clone()} }
