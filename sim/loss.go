package sim

import (
	"math"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Loss pairs the output layer's function with the error E of outputs a against targets t.
type Loss int

// The losses.
const (
	CrossEntropy        Loss = iota // sigmoid outputs, t of 0 or 1: E = −Σ t·ln a + (1−t)·ln(1−a)
	SoftmaxCrossEntropy             // softmax outputs, t one-hot: E = −Σ t·ln a
	SquaredSigmoid                  // sigmoid outputs: E = Σ (t−a)²/2
	SquaredLinear                   // linear outputs, for regression: E = Σ (t−a)²/2
)

var losses = [...]struct {
	f       function // of the outputs; softmax is no function of one z, and has none
	vector  *fast.Activation
	squared bool
	total   func(z, a, t *fast.Matrix) float64 // E, summed over the rows
}{
	CrossEntropy:        {f: activations[Sigmoid].at, vector: fast.Logistic, total: crossEntropy},
	SoftmaxCrossEntropy: {vector: fast.PlainOutput(softmax), total: softmaxCrossEntropy},
	SquaredSigmoid:      {f: activations[Sigmoid].at, vector: fast.Sigmoid, squared: true, total: squaredError},
	SquaredLinear:       {f: activations[Identity].at, vector: fast.Identity, squared: true, total: squaredError},
}

// softmax sets a = eᶻ/Σeᶻ. Subtracting the largest z changes nothing and prevents overflow.
func softmax(layer *fast.Layer) {
	for s := range layer.Samples() {
		z, a := layer.Z.Row(s), layer.A.Row(s)
		largest, sum := z[vec.Argmax(z)], 0.0
		for j := range z {
			a[j] = portable.Exp(z[j] - largest)
			sum += a[j]
		}
		for j := range a {
			a[j] /= sum
		}
	}
}

// crossEntropy takes the logarithm only of the likelier of a and 1−a, which never rounds to zero.
// The other's logarithm is less by |z|.
func crossEntropy(z, a, t *fast.Matrix) float64 {
	sum, likelihood := 0.0, logProduct{product: 1}
	for s := range z.Rows {
		for i := s * z.Stride; i < s*z.Stride+z.Cols; i++ {
			if zi := z.Data[i]; zi >= 0 {
				sum += float64((1 - t.Data[i]) * zi)
				likelihood.times(a.Data[i])
			} else {
				sum -= float64(t.Data[i] * zi)
				likelihood.times(1 - a.Data[i])
			}
		}
	}
	return sum - likelihood.log()
}

// softmaxCrossEntropy likewise uses ln aⱼ = ln a_top − (z_top − zⱼ).
func softmaxCrossEntropy(z, a, t *fast.Matrix) float64 {
	sum, likelihood := 0.0, logProduct{product: 1}
	for s := range z.Rows {
		logits := z.Row(s)
		top := vec.Argmax(logits)
		for j, tj := range t.Row(s) {
			sum += float64(tj * (logits[top] - logits[j]))
		}
		likelihood.times(a.Row(s)[top])
	}
	return sum - likelihood.log()
}

func squaredError(_, a, t *fast.Matrix) float64 {
	sum := 0.0
	for s := range a.Rows {
		for i := s * a.Stride; i < s*a.Stride+a.Cols; i++ {
			miss := t.Data[i] - a.Data[i]
			sum += float64(miss * miss)
		}
	}
	return float64(sum / 2)
}

// logProduct sums the logarithms of probabilities at the price of one logarithm for many.
type logProduct struct{ product, taken float64 }

func (p *logProduct) times(probability float64) {
	p.product *= probability
	if p.product < 1e-200 {
		p.product, p.taken = 1, p.log()
	}
}

func (p *logProduct) log() float64 { return p.taken + portable.Log(p.product) }

// weightPenalty returns one weight's part of the penalty.
func weightPenalty(w, l1, l2 float64) float64 {
	return float64(l1*math.Abs(w)) + float64(l2*w*w/2)
}
