package sim

import (
	"math"

	"perceptronlab/sim/internal/portable"
)

// MarginLoss is what a point costs, as a function of its functional margin m = y(w·x + b). The
// perceptron, the SVM and logistic regression share a model and differ in this.
type MarginLoss int

// The three losses, and the count of mistakes that they stand in for.
const (
	PerceptronLoss MarginLoss = iota // max(0, −m)
	HingeLoss                        // max(0, 1 − m)
	LogisticLoss                     // ln(1 + e^(−m))
	ZeroOneLoss                      // 1 if m ≤ 0, else 0
)

// At returns the loss at the functional margin m.
func (l MarginLoss) At(m float64) float64 {
	switch l {
	case PerceptronLoss:
		return max(0, -m)
	case HingeLoss:
		return max(0, 1-m)
	case LogisticLoss:
		return max(0, -m) + logOnePlus(portable.Exp(-math.Abs(m)))
	case ZeroOneLoss:
		if m <= 0 {
			return 1
		}
	}
	return 0
}

// Mean returns the average loss of p over d, or 0 if there are no points.
func (l MarginLoss) Mean(p Plane, d Data) float64 {
	sum := 0.0
	for i := range d.Len() {
		sum += l.At(p.FunctionalMargin(d.Row(i), d.Y[i]))
	}
	return sum / float64(max(d.Len(), 1))
}

// logOnePlus returns ln(1 + x), keeping the digits of a small x (Kahan's correction).
func logOnePlus(x float64) float64 {
	u := 1 + x
	if u == 1 {
		return x
	}
	return portable.Log(u) * x / (u - 1)
}
