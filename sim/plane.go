package sim

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Classifier is a trained two-class model: it predicts +1 where its score is 0 or more.
type Classifier interface {
	Score(x []float64) float64
}

// Plane is the hyperplane w·x + b = 0, a line when there are two features.
type Plane struct {
	W []float64
	B float64
}

// A score within its own rounding error counts as 0. Learners allow more than a Plane does, so a
// point that a learner finds right is still right after w and b are scaled by η and rounded.
const (
	planeSlack   = 1
	learnerSlack = 4
)

// LearnerSlack is how many times a score's rounding error a perceptron takes for a tie.
const LearnerSlack = learnerSlack

// ScoreRoundoff returns the rounding error of a score of so many features, as a share of Σ|wⱼxⱼ| + |b|.
func ScoreRoundoff(features int) float64 { return vec.Roundoff * float64(features+3) }

// Score returns w·x + b. A score that is 0 on paper, such as 0.1 + 0.2 − 0.3, is exactly 0.
func (p Plane) Score(x []float64) float64 { return vec.Score(p.W, p.B, x, planeSlack) }

// ScoreRow is Score for sample i of d. It skips a picture's zeros, so w must be finite.
func (p Plane) ScoreRow(d *Data, i int) float64 { return d.score(i, p.W, p.B, planeSlack) }

// Predict returns sign(w·x + b), with sign(0) = +1.
func (p Plane) Predict(x []float64) float64 { return TieMistake.Predict(p.Score(x)) }

// FunctionalMargin returns y(w·x + b). The point is a mistake when that is 0 or less.
func (p Plane) FunctionalMargin(x []float64, y float64) float64 { return signed(y, p.Score(x)) }

// GeometricMargin returns y(w·x + b)/‖w‖, the point's distance from the plane, negative on the
// wrong side. It is 0 when w = 0.
func (p Plane) GeometricMargin(x []float64, y float64) float64 {
	return p.distance(p.FunctionalMargin(x, y))
}

// Norm returns ‖w‖.
func (p Plane) Norm() float64 { return vec.Norm(p.W) }

// Exists reports whether there is a plane to draw, which takes w ≠ 0.
func (p Plane) Exists() bool { return vec.MaxAbs(p.W) > 0 }

// Clone returns a copy that shares nothing with p.
func (p Plane) Clone() Plane { return Plane{slices.Clone(p.W), p.B} }

// Tally measures the plane against d. For another rule than TieMistake see [Tie.Tally].
func (p Plane) Tally(d Data) Fit { return TieMistake.Tally(p, d) }

// distance turns a score into a length.
func (p Plane) distance(score float64) float64 {
	if !p.Exists() {
		return 0
	}
	return score / p.Norm()
}

// signed returns y·v for a label y, and never −0.
func signed(y, v float64) float64 { return float64(y*v) + 0 }
