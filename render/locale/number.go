package locale

import (
	"math"
	"strconv"
	"strings"
)

// Missing stands for a number that does not exist or has not been computed.
const Missing = "—"

// Num writes x to four significant digits.
func Num(x float64) string { return Digits(x, 4) }

// Digits writes x to n significant digits with a real minus sign and no trailing zeros. Whole
// digits are kept up to a million; beyond that, and for tiny numbers, it uses powers of ten.
func Digits(x float64, n int) string {
	if x == 0 {
		return "0"
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return Missing
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', n-1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	if power >= max(6, n) || power < -4 {
		return minus(trimZeros(mantissa)) + "×10" + Superscript(power)
	}
	return minus(trimZeros(strconv.FormatFloat(x, 'f', max(0, n-1-power), 64)))
}

// Fixed writes x with a set number of decimals, so that a changing value keeps its width.
func Fixed(x float64, decimals int) string {
	if !(math.Abs(x) < 1e6) {
		return Digits(x, 3)
	}
	text := strconv.FormatFloat(x, 'f', decimals, 64)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	return minus(text)
}

// Factor writes x as Num does, in parentheses when it could be misread after an operator.
func Factor(x float64) string { return FactorTo(x, 4) }

// FactorTo is Factor to n significant digits.
func FactorTo(x float64, n int) string {
	text := Digits(x, n)
	if x < 0 || strings.Contains(text, "×") {
		return "(" + text + ")"
	}
	return text
}

// Signed writes x with its sign, as labels are written: +1, −1.
func Signed(x float64) string {
	if x > 0 {
		return "+" + Num(x)
	}
	return Num(x)
}

// Vector writes (x₁, x₂, …), leaving out the middle of a long one.
func Vector(v []float64) string { return VectorTo(v, 4) }

// VectorTo is Vector to n significant digits.
func VectorTo(v []float64, n int) string {
	const most = 6
	var parts []string
	for i, x := range v {
		switch {
		case len(v) <= most || i < most-2 || i == len(v)-1:
			parts = append(parts, Digits(x, n))
		case i == most-2:
			parts = append(parts, "…")
		}
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// Count writes a whole number with its thousands set apart.
func Count(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return minus(digits)
}

// Percent writes a fraction as a percentage, with a decimal within 1% of none or all. Only exactly 1 becomes 100%.
func Percent(fraction float64) string {
	switch {
	case fraction > 0.99 && fraction < 1:
		return Num(math.Floor(fraction*1000)/10) + "%"
	case fraction > 0 && fraction < 0.01:
		return Num(math.Round(fraction*1000)/10) + "%"
	}
	return Fixed(fraction*100, 0) + "%"
}

// FinePercent is Percent to three digits, for a share that may be small.
func FinePercent(fraction float64) string { return Digits(fraction*100, 3) + "%" }

// PointName names point i, counted from 0. It is not x₁, which is an axis.
func PointName(i int) string { return "P" + Subscript(i+1) }

// Subscript writes n in lowered digits.
func Subscript(n int) string { return inDigits(n, []rune("₀₁₂₃₄₅₆₇₈₉₋")) }

// Superscript writes n in raised digits.
func Superscript(n int) string { return inDigits(n, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")) }

func inDigits(n int, digits []rune) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return digits[10]
		}
		return digits[r-'0']
	}, strconv.Itoa(n))
}

func minus(text string) string { return strings.Replace(text, "-", "−", 1) }

func trimZeros(text string) string {
	if !strings.Contains(text, ".") {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
