// Package vec is the vector arithmetic of the linear models. Sums run left to right and every
// product is wrapped in float64(…), which forbids a fused multiply-add: the bits are the same on
// every platform.
package vec

import "math"

// Roundoff is the largest relative error of one float64 operation.
const Roundoff = 0x1p-53

// Dot returns a·b.
func Dot(a, b []float64) float64 {
	b = b[:len(a)]
	sum := 0.0
	for j, v := range a {
		sum += float64(v * b[j])
	}
	return sum
}

// AddScaled adds k·x to y.
func AddScaled(y []float64, k float64, x []float64) {
	x = x[:len(y)]
	for j := range y {
		y[j] += float64(k * x[j])
	}
}

// Scale multiplies x by k.
func Scale(x []float64, k float64) {
	for j := range x {
		x[j] *= k
	}
}

// MaxAbs returns the largest |xⱼ|, or NaN if there is one.
func MaxAbs(x []float64) float64 {
	var largest magnitude
	for _, v := range x {
		largest = max(largest, magnitudeOf(v))
	}
	return largest.value()
}

// magnitude is the bits of an absolute value. They keep its order, with NaN on top, and compare with no jump.
type magnitude uint64

func magnitudeOf(v float64) magnitude { return magnitude(math.Float64bits(math.Abs(v))) }

func (m magnitude) value() float64 { return math.Float64frombits(uint64(m)) }

// AddScaledSized is AddScaled, and returns the MaxAbs that y and x had. In wasm each loop saved counts.
func AddScaledSized(y []float64, k float64, x []float64) (largestY, largestX float64) {
	var inY, inX magnitude
	for j, v := range x[:len(y)] {
		inY = max(inY, magnitudeOf(y[j]))
		inX = max(inX, magnitudeOf(v))
		y[j] += float64(k * v)
	}
	return inY.value(), inX.value()
}

// Norm returns ‖x‖, also where its square would overflow or vanish.
func Norm(x []float64) float64 {
	if square := Dot(x, x); square > 1e-280 && square < 1e280 {
		return math.Sqrt(square)
	}
	largest, sum := MaxAbs(x), 0.0
	if largest == 0 {
		return 0
	}
	for _, v := range x {
		sum += float64(v / largest * (v / largest))
	}
	return float64(largest * math.Sqrt(sum))
}

// Across takes out of v its parts along any others, which are at right angles and of length 1 or 0,
// and scales it to length 1. If next to nothing is left it zeroes v and reports false.
func Across(v []float64, others ...[]float64) bool {
	before := Norm(v)
	for _, other := range others {
		AddScaled(v, -Dot(v, other), other)
	}
	length := Norm(v)
	if !(length > max(1e-6*before, 1e-300) && length < math.MaxFloat64) {
		clear(v)
		return false
	}
	Scale(v, 1/length)
	return true
}

// SquaredDistance returns ‖a − b‖².
func SquaredDistance(a, b []float64) float64 {
	b = b[:len(a)]
	sum := 0.0
	for j, v := range a {
		sum += float64((v - b[j]) * (v - b[j]))
	}
	return sum
}

// Score returns w·x + b, or exactly 0 if that is within slack times its own rounding error. The
// error is measured against the terms of this very sum, so the test means the same at any scale.
func Score(w []float64, b float64, x []float64, slack float64) float64 {
	sum, size := sizedDot(w, x[:len(w)], math.Abs(b))
	return ZeroIfTie(sum+b, size, len(w), slack)
}

// Scores fills scores with the Score of rows of x, which are stride apart. It saves a call for each, which is half of the time.
func Scores(scores, w []float64, b float64, x []float64, stride int, slack float64) {
	for i := range scores {
		sum, size := sizedDot(w, x[i*stride:][:len(w)], math.Abs(b))
		scores[i] = ZeroIfTie(sum+b, size, len(w), slack)
	}
}

// sizedDot returns w·x, and size with the absolute values of its terms added.
func sizedDot(w, x []float64, size float64) (float64, float64) {
	sum := 0.0
	for j, v := range w {
		term := float64(v * x[j])
		sum += term
		size += math.Abs(term)
	}
	return sum, size
}

// ZeroIfTie returns a score, or exactly 0 if it is within slack times its rounding error. The score
// is a sum of so many products and a bias, whose absolute values add up to size.
func ZeroIfTie(score, size float64, products int, slack float64) float64 {
	if math.Abs(score) < slack*Roundoff*float64(products+3)*size {
		return 0
	}
	return score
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
