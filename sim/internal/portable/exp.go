// Package portable holds the elementary functions that feed training and generated data.
//
// The standard library's versions differ in their last bits between wasm, amd64 and arm64, and
// training magnifies that into visibly different networks. These use only +, −, ×, ÷ and √, which
// IEEE 754 fixes exactly, and are good to a few ulp. Every product is wrapped in float64(), which
// stops the compiler from fusing it with the addition that follows.
package portable

import "math"

// The constants of [Tanh] and [Sigmoid], which the vector kernels repeat operation for operation.
const (
	// For |r| ≤ ½, 2ʳ = (q+p)/(q−p) to within 4e-17, where p = r(P0 + P1r² + P2r⁴) and
	// q = Q0 + Q1r² + r⁴. They interpolate tanh(r·ln2/2) at Chebyshev nodes.
	P0 = 1513.860750670445
	P1 = 20.2016706494636
	P2 = 0.023094399453830353
	Q0 = 4368.078795177389
	Q1 = 233.1777519752325

	// Rounder rounds what is added to it to a whole number k, and leaves the exponent field of 2ᵏ
	// in the low bits of the sum.
	Rounder = 3<<51 + 1023

	// MaxExponent keeps 2ᵏ, and its products with p and q, well inside the normal numbers.
	MaxExponent = 500
)

// ln 2 in two parts, the first short enough for its product with an exponent to be exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

// ratio returns the odd and even parts of 2ʳ = (q+p)/(q−p).
func ratio(r float64) (p, q float64) {
	u := float64(r * r)
	p = float64(r * (P0 + float64(u*(P1+float64(u*P2)))))
	q = Q0 + float64(u*(Q1+u))
	return p, q
}

// split writes 2ʸ as s(q+p)/(q−p), with s a power of two.
func split(y float64) (s, p, q float64) {
	if math.Abs(y) > MaxExponent {
		// Only the high 32 bits are replaced, which vectors can do in two instructions.
		y = math.Float64frombits(math.Float64bits(math.Copysign(MaxExponent, y)) | math.Float64bits(y)&math.MaxUint32)
	}
	k := y + Rounder
	p, q = ratio(y - (k - Rounder))
	return math.Float64frombits(math.Float64bits(k) << 52), p, q
}

// Tanh returns the hyperbolic tangent of x.
func Tanh(x float64) float64 {
	s, p, q := split(float64(x * (2 * math.Log2E)))
	below, above := s-1, s+1
	return (float64(below*q) + float64(above*p)) / (float64(above*q) + float64(below*p))
}

// Sigmoid returns 1/(1+e⁻ˣ). It falls no lower than about 2⁻⁵⁰⁰.
func Sigmoid(x float64) float64 {
	s, p, q := split(float64(x * math.Log2E))
	top := float64(s * (q + p))
	return top / (top + (q - p))
}

// Exp returns eˣ.
func Exp(x float64) float64 {
	switch {
	case x > 710:
		return math.Inf(1)
	case x < -746:
		return 0
	}
	k := (float64(x*math.Log2E) + Rounder) - Rounder
	p, q := ratio(float64((x - float64(k*ln2High) - float64(k*ln2Low)) * math.Log2E))
	y := 1 + (p+p)/(q-p)
	if k > -1000 && k < 1000 {
		return float64(y * math.Float64frombits(math.Float64bits(k+Rounder)<<52))
	}
	return math.Ldexp(y, int(k))
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	if !(x > 0 && x <= math.MaxFloat64) {
		return math.Log(x) // ±Inf or NaN
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, e = m+m, e-1
	}
	// ln m = 2(s + s³/3 + s⁵/5 + …) with s = (m−1)/(m+1).
	s := (m - 1) / (m + 1)
	u := float64(s * s)
	tail := float64(float64(s*u) * logSeries(u))
	k := float64(e)
	return float64(k*ln2High) + ((s + s) + (tail + float64(k*ln2Low)))
}

// logSeries is a polynomial written out, since in wasm the loop would take most of its time.
func logSeries(u float64) float64 {
	sum := 2./19 + float64(u*(2./21))
	sum = 2./15 + float64(u*(2./17+float64(u*sum)))
	sum = 2./11 + float64(u*(2./13+float64(u*sum)))
	sum = 2./7 + float64(u*(2./9+float64(u*sum)))
	return 2./3 + float64(u*(2./5+float64(u*sum)))
}

// polynomial evaluates coefficients, highest power first, at x.
func polynomial(x float64, coefficients []float64) float64 {
	sum := 0.0
	for _, c := range coefficients {
		sum = float64(sum*x) + c
	}
	return sum
}

// Log1p returns ln(1 + x), keeping the digits of a small x (Kahan's correction).
func Log1p(x float64) float64 {
	u := 1 + x
	if u == 1 {
		return x
	}
	return Log(u) * x / (u - 1)
}
