package decimal

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

func exact(n Number) *big.Rat {
	hi := new(big.Rat).SetFloat64(n.Hi)
	return hi.Add(hi, new(big.Rat).SetFloat64(n.Lo))
}

// typed draws a decimal of up to 15 digits, as a Number and exactly.
func typed(t *rapid.T) (Number, *big.Rat) {
	text := fmt.Sprintf("%de%d", rapid.Int64Range(1, 1e15-1).Draw(t, "digits"), rapid.IntRange(-22, 20).Draw(t, "exponent"))
	want, _ := new(big.Rat).SetString(text)
	x, _ := want.Float64()
	return Of(x), want
}

func TestArithmeticKeepsThirtyDigits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, p := typed(t)
		b, q := typed(t)
		check := func(what string, got Number, want *big.Rat) {
			miss, _ := new(big.Rat).Sub(exact(got), want).Float64()
			if !(math.Abs(miss) <= 1e-30*got.Hi) {
				t.Errorf("%s = %v, off by %v", what, got, miss)
			}
		}
		sum := []Number{a}
		AddScaled(sum, b, []Number{one()})
		check("a", a, p)
		check("a + b", a.Plus(b), new(big.Rat).Add(p, q))
		check("AddScaled", sum[0], new(big.Rat).Add(p, q))
		check("a·b", a.Times(b), new(big.Rat).Mul(p, q))
		check("Dot", Dot([]Number{a}, []Number{b}), new(big.Rat).Mul(p, q))
		check("a/b", a.Over(b), new(big.Rat).Quo(p, q))
		check("√(a·a)", a.Times(a).Sqrt(), p)
		if a.Over(a) != one() {
			t.Errorf("a/a = %v", a.Over(a))
		}
	})
}

func one() Number { return Number{Hi: 1} }

func TestTenthsCancel(t *testing.T) {
	var sum Number
	for range 1_000_000 {
		sum = sum.Plus(Of(0.1)).Plus(Of(0.2)).Plus(Of(-0.3))
	}
	if sum != (Number{}) {
		t.Errorf("the sum is %v", sum)
	}
}

func TestOtherNumbersAreLeftAlone(t *testing.T) {
	for _, x := range []float64{1.0 / 3, math.Pi, 5e-324, 1e-200, 1e300, math.MaxFloat64} {
		if got := Of(x); got != (Number{Hi: x}) {
			t.Errorf("Of(%v) = %v", x, got)
		}
	}
}
