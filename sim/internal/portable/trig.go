package portable

import "math"

// π/2 in three parts, the first two short enough for their products with a count of quarter turns
// to be exact.
const (
	quarterHigh   = 0x1.921fb544p0
	quarterMiddle = 0x1.0b4611a6p-34
	quarterLow    = math.Pi/2 - quarterHigh - quarterMiddle
)

// Taylor's series, after their first terms.
var (
	sinSeries = []float64{
		1. / 355687428096000, -1. / 1307674368000, 1. / 6227020800, -1. / 39916800,
		1. / 362880, -1. / 5040, 1. / 120, -1. / 6,
	}
	cosSeries = []float64{
		1. / 20922789888000, -1. / 87178291200, 1. / 479001600, -1. / 3628800,
		1. / 40320, -1. / 720, 1. / 24, -1. / 2,
	}
)

// Sin returns the sine of x. Beyond ±10⁶ its error grows to about one ulp of x.
func Sin(x float64) float64 { return sinAhead(x, 0) }

// Cos returns the cosine of x. Beyond ±10⁶ its error grows to about one ulp of x.
func Cos(x float64) float64 { return sinAhead(x, 1) }

// sinAhead returns sin(x + quarters·π/2).
func sinAhead(x float64, quarters int) float64 {
	if math.Abs(x) > 1e6 {
		x = math.Mod(x, 2*math.Pi)
	}
	k := math.RoundToEven(x * (2 / math.Pi))
	r := x - float64(k*quarterHigh) - float64(k*quarterMiddle) - float64(k*quarterLow)
	u := float64(r * r)
	quarters += int(k)
	var y float64
	if quarters&1 == 0 {
		y = r + float64(float64(r*u)*polynomial(u, sinSeries))
	} else {
		y = 1 + float64(u*polynomial(u, cosSeries))
	}
	if quarters&2 != 0 {
		return -y
	}
	return y
}
