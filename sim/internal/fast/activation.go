package fast

import "perceptronlab/sim/internal/portable"

// Leak is the slope of the leaky ReLU below zero.
const Leak = 0.01

// Function is what a layer applies to its weighted sums.
type Function int

// The functions. Softmax and Logistic serve an output under cross-entropy, and set no Slope.
const (
	Tanh Function = iota
	ReLU
	Leaky
	Sigmoid
	Sign
	Linear
	Logistic // the sigmoid
	Softmax
)

// At returns a = f(z) and f′(z), for any function but Softmax.
func (f Function) At(z float64) (a, slope float64) {
	switch f {
	case Tanh:
		a = portable.Tanh(z)
		return a, 1 - float64(a*a)
	case Sigmoid, Logistic:
		a = portable.Sigmoid(z)
		return a, a * (1 - a)
	case ReLU:
		if z <= 0 {
			return 0, 0
		}
	case Leaky:
		if z <= 0 {
			return Leak * z, Leak
		}
	case Sign:
		if z < 0 {
			return -1, 0
		}
		return 1, 0
	}
	return z, 1
}

func (f Function) plain() func(*Layer) {
	if f == Softmax {
		return softmax
	}
	return activate
}

func activate(l *Layer) {
	for s := range l.Samples() {
		a, slope := l.A.Row(s), l.Slope.Row(s)
		for j, z := range l.Z.Row(s) {
			a[j], slope[j] = l.f.At(z)
		}
	}
}

// softmax sets a = eᶻ/Σeᶻ. Subtracting the largest z changes nothing and prevents overflow.
func softmax(l *Layer) {
	for s := range l.Samples() {
		z, a := l.Z.Row(s), l.A.Row(s)
		largest, sum := z[Argmax(z)], 0.0
		for j := range z {
			a[j] = portable.Exp(z[j] - largest)
			sum += a[j]
		}
		for j := range a {
			a[j] /= sum
		}
	}
}

// Argmax returns the index of the first of the largest values.
func Argmax(values []float64) int {
	top := 0
	for j, v := range values {
		if v > values[top] {
			top = j
		}
	}
	return top
}
