// Package decimal does sums the way they come out on paper. It reads a float64 as the short decimal
// that was typed, 0.1 and not 0.1000000000000000055, and carries about 32 digits, so rounding
// cannot pile up over millions of updates.
//
// Every product is wrapped in float64(…), which forbids a fused multiply-add.
package decimal

import "math"

// Number is the unevaluated sum Hi + Lo. Hi is the float64 nearest to it.
type Number struct{ Hi, Lo float64 }

const (
	maxDigits = 15 // every decimal this short has a float64 of its own
	maxPower  = 22 // the last power of ten that a float64 holds exactly

	// cancelled is the fraction of its terms below which a sum is only what is left of rounding.
	cancelled = 1e-22
)

// Of returns the decimal of up to 15 digits and 22 places that rounds to x, or else x itself.
func Of(x float64) Number {
	if x == math.Trunc(x) && math.Abs(x) < 1<<53 {
		return Number{Hi: x}
	}
	binary := int(math.Float64bits(x)>>52&0x7ff) - 1023
	magnitude := binary * 78913 >> 18 // ⌊log₁₀|x|⌋, or one less
	places := min(maxDigits-1-magnitude, maxPower)
	if places > 0 && math.Abs(x)*math.Pow10(places) >= 1e15 {
		places--
	}
	if places < 0 {
		return ofLarge(x, -places)
	}
	scale := math.Pow10(places)
	scaled := product(x, scale)
	digits := math.RoundToEven(scaled.Hi)
	if digits/scale != x {
		return Number{Hi: x}
	}
	return Number{x, (digits - scaled.Hi - scaled.Lo) / scale}
}

// ofLarge is Of for a decimal that ends in the given number of zeros.
func ofLarge(x float64, zeros int) Number {
	scale := math.Pow10(min(zeros, maxPower))
	if n := product(math.RoundToEven(x/scale), scale); n.Hi == x && zeros <= maxPower {
		return n
	}
	return Number{Hi: x}
}

// Plus returns a + b. Terms that cancel on paper give exactly 0.
func (a Number) Plus(b Number) Number {
	s := Sum(a.Hi, b.Hi)
	s = Sum(s.Hi, s.Lo+(a.Lo+b.Lo))
	if math.Abs(s.Hi) < cancelled*math.Abs(b.Hi) {
		return Number{}
	}
	return s
}

// Times returns a·b.
func (a Number) Times(b Number) Number {
	if a.Lo == 0 && math.Abs(a.Hi) == 1 {
		return b.Signed(a.Hi)
	}
	p := product(a.Hi, b.Hi)
	return Sum(p.Hi, p.Lo+(float64(a.Hi*b.Lo)+float64(a.Lo*b.Hi)))
}

// Over returns a / b.
func (a Number) Over(b Number) Number {
	q := a.Hi / b.Hi
	rest := a.Plus(Number{Hi: -q}.Times(b))
	return Sum(q, rest.Hi/b.Hi)
}

// Signed returns a times sign, which is ±1.
func (a Number) Signed(sign float64) Number {
	return Number{float64(a.Hi * sign), float64(a.Lo * sign)}
}

// Sum returns a + b exactly (Knuth's two-sum).
func Sum(a, b float64) Number {
	s := a + b
	fromB := s - a
	return Number{s, (a - (s - fromB)) + (b - fromB)}
}

// product returns a·b exactly (Dekker's method; math.FMA is slow software in wasm).
func product(a, b float64) Number {
	p := float64(a * b)
	a1, a2 := split(a)
	b1, b2 := split(b)
	return Number{p, float64(a1*b1) - p + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)}
}

// split cuts x into two halves of 26 bits, whose products are exact.
func split(x float64) (high, low float64) {
	c := float64(x * (1<<27 + 1))
	high = c - (c - x)
	return high, x - high
}

// Sqrt returns √a for a > 0.
func (a Number) Sqrt() Number {
	root := math.Sqrt(a.Hi)
	square := product(root, root)
	return Sum(root, (a.Hi-square.Hi-square.Lo+a.Lo)/(root+root))
}

// Dot returns a·b.
func Dot(a, b []Number) Number {
	b = b[:len(a)]
	var sum, lost float64
	for j, v := range a {
		p := product(v.Hi, b[j].Hi)
		s := Sum(sum, p.Hi)
		sum, lost = s.Hi, lost+(s.Lo+p.Lo+(float64(v.Hi*b[j].Lo)+float64(v.Lo*b[j].Hi)))
	}
	return Sum(sum, lost)
}

// AddScaled adds k·x to y.
func AddScaled(y []Number, k Number, x []Number) {
	y = y[:len(x)]
	for j, v := range x {
		p := product(k.Hi, v.Hi)
		s := Sum(y[j].Hi, p.Hi)
		y[j] = Sum(s.Hi, s.Lo+p.Lo+y[j].Lo+(float64(k.Hi*v.Lo)+float64(k.Lo*v.Hi)))
	}
}

// Scale multiplies x by k.
func Scale(x []Number, k Number) {
	for j, v := range x {
		x[j] = k.Times(v)
	}
}
