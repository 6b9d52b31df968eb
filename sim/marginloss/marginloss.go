// Package marginloss holds what a point costs a linear model, as a function of its functional margin
// m = y(w·x + b). The perceptron, the SVM and logistic regression share a model and differ in this.
package marginloss

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/portable"
)

// Loss is a function of the functional margin.
type Loss int

// The losses, and the count of mistakes that they stand in for.
const (
	Perceptron Loss = iota // max(0, −m)
	Hinge                  // max(0, 1 − m)
	Logistic               // ln(1 + e^(−m))
	ZeroOne                // 1 if m ≤ 0, else 0
	Squared                // (1 − m)²/2, which is (y − score)²/2
)

// At returns the loss at the functional margin m.
func (l Loss) At(m float64) float64 {
	switch l {
	case Perceptron:
		return max(0, -m)
	case Hinge:
		return max(0, 1-m)
	case Logistic:
		return max(0, -m) + portable.Log1p(portable.Exp(-math.Abs(m)))
	case Squared:
		return float64((1 - m) * (1 - m) / 2)
	case ZeroOne:
		if m <= 0 {
			return 1
		}
	}
	return 0
}

// Mean returns the average loss of p over d, or 0 if there are no points.
func (l Loss) Mean(p sim.Plane, d sim.Data) float64 {
	mean, _ := l.Measure(p, d, nil) // only a Pace can stop it
	return mean
}

// Measure is Mean at a pace. The only error is sim.ErrStopped.
func (l Loss) Measure(p sim.Plane, d sim.Data, pace sim.Pace) (float64, error) {
	sum := 0.0
	err := pace.EachRow(d.Len(), d.Dim, func(i int) { sum += l.At(d.Y[i] * p.ScoreRow(&d, i)) })
	return sum / float64(max(d.Len(), 1)), err
}
