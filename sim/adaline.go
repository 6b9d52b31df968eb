package sim

// Adaline is Widrow and Hoff's rule: stochastic gradient descent on (y − (w·x + b))²/2.
//
//	for every point, right or wrong:
//		e ← yᵢ − (w·xᵢ + b)
//		w ← w + ηexᵢ
//		b ← b + ηe
//
// The perceptron takes its error after the sign, and Adaline before it. So it heads for the plane of
// [LeastSquares], and diverges if η is too large.
type Adaline struct{ *lineDescent }

// NewAdaline returns Adaline at w = 0, b = 0.
func NewAdaline(d Data, rate float64) *Adaline { return &Adaline{newLineDescent(d, rate, adalineStep)} }

// adalineStep returns ηe.
func adalineStep(rate, y, score float64) float64 { return float64(rate * (y - score)) }

// Clone returns an independent copy.
func (a *Adaline) Clone() Learner { return &Adaline{a.clone()} }
