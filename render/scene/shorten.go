package scene

import (
	"slices"
	"strconv"
	"strings"
)

// Shorten returns text that fits in a width, with its end cut off if need be. An exponent is never
// cut, since what was left would be another number: its mantissa loses digits, or it goes whole.
func (f Font) Shorten(text string, width float64) string {
	fits := func(text string) bool { return f.Measure(text) <= width+0.5 }
	if fits(text) {
		return text
	}
	if strings.Contains(text, timesTen) {
		for decimals := 4; decimals >= -1; decimals-- {
			if short := roundPowers(text, decimals); fits(short) {
				return short
			}
		}
	}
	end := 0
	for i := range text {
		if f.Measure(text[:i]+"…") > width {
			break
		}
		end = i
	}
	for p, found := nextPower(text, 0); found; p, found = nextPower(text, p.end) {
		if p.start <= end && end < p.end {
			end = len(strings.TrimSuffix(text[:p.start], "−"))
		}
	}
	return text[:end] + "…"
}

const timesTen = "×10"

var raisedDigits = []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")

// power is a number such as 2.935×10⁶, without its sign, at text[start:end].
type power struct {
	start, end int
	mantissa   float64
	exponent   int
}

// nextPower finds the first power of ten at or after text[from].
func nextPower(text string, from int) (p power, found bool) {
	for {
		i := strings.Index(text[from:], timesTen)
		if i < 0 {
			return p, false
		}
		times := from + i
		from = times + len(timesTen)
		rest := strings.TrimLeft(text[from:], "⁻"+string(raisedDigits))
		p.start = len(strings.TrimRight(text[:times], "0123456789."))
		p.end = len(text) - len(rest)
		var badMantissa, badExponent error
		p.mantissa, badMantissa = strconv.ParseFloat(text[p.start:times], 64)
		p.exponent, badExponent = strconv.Atoi(strings.Map(lower, text[from:p.end]))
		if badMantissa == nil && badExponent == nil {
			return p, true
		}
	}
}

// roundPowers gives each power of ten so many decimals at most. With fewer than none it is written as 3e6.
func roundPowers(text string, decimals int) string {
	var out strings.Builder
	done := 0
	for p, found := nextPower(text, 0); found; p, found = nextPower(text, p.end) {
		mantissa, carry, _ := strings.Cut(strconv.FormatFloat(p.mantissa, 'e', max(0, decimals), 64), "e")
		shift, _ := strconv.Atoi(carry)
		if decimals > 0 {
			mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
		}
		exponent := strconv.Itoa(p.exponent + shift)
		out.WriteString(text[done:p.start] + mantissa)
		if decimals < 0 {
			out.WriteString("e" + strings.Replace(exponent, "-", "−", 1))
		} else {
			out.WriteString(timesTen + strings.Map(raise, exponent))
		}
		done = p.end
	}
	return out.String() + text[done:]
}

func raise(r rune) rune {
	if r == '-' {
		return '⁻'
	}
	return raisedDigits[r-'0']
}

func lower(r rune) rune {
	if r == '⁻' {
		return '-'
	}
	return '0' + rune(slices.Index(raisedDigits, r))
}
