package locale_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

func TestNumbersAreWrittenAsInATextbook(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{locale.Num(-1.82), "−1.82"},
		{locale.Num(0.1 + 0.2), "0.3"},
		{locale.Num(math.Copysign(0, -1)), "0"},
		{locale.Num(123456.7), "123457"},
		{locale.Num(9.99996), "10"},
		{locale.Num(-3.2e-7), "−3.2×10⁻⁷"},
		{locale.Num(1e12), "1×10¹²"},
		{locale.Num(math.NaN()), locale.Missing},
		{locale.Fixed(math.Inf(1), 2), locale.Missing},
		{locale.Fixed(-0.0001, 2), "0.00"},
		{locale.Factor(-2), "(−2)"},
		{locale.Signed(1), "+1"},
		{locale.Count(1234567), "1,234,567"},
		{locale.Count(-123), "−123"},
		{locale.Percent(0.9996), "99.9%"},
		{locale.Percent(1), "100%"},
		{locale.Percent(0.0031), "0.3%"},
		{locale.Percent(0.0099), "1%"},
		{locale.Percent(1e-9), "0%"},
		{locale.Vector([]float64{1, 2, 3, 4, 5, 6, 7, 8}), "(1, 2, 3, 4, …, 8)"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestParseReadsWhatPeopleType(t *testing.T) {
	for text, want := range map[string]float64{
		" −3 ": -3, "1/4": 0.25, "-1 / 2": -0.5, "0,5": 0.5, "0,125": 0.125, "－１．５": -1.5, "2。5": 2.5, "1e-3": 0.001, "+.5": 0.5,
	} {
		if got, ok := locale.Parse(text); !ok || got != want {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "abc", "1/0", "1,000", "NaN", "inf", "1/inf", "1/2/3", "1 2"} {
		if got, ok := locale.Parse(text); ok {
			t.Errorf("Parse(%q) = %v, want a refusal", text, got)
		}
	}
}

func TestAWrittenNumberCanBeTypedBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-1e15, 1e15).Draw(t, "x")
		got, ok := locale.Parse(locale.Num(x))
		if !ok || math.Abs(got-x) > 5.001e-4*math.Abs(x) {
			t.Fatalf("%v was written %q and read as %v", x, locale.Num(x), got)
		}
	})
}

func TestAUsersTextIsNotSearchedForPlaceholders(t *testing.T) {
	got := locale.English.Problem(problem.New("number.bad", "text", "{text}"))
	if want := "“{text}” is not a number. Type it like 2, −0.5 or 1/3."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
