package dataset

import (
	"math"
	"strconv"
	"strings"
)

// Symbol returns the symbol for feature j in formulas: x and its Subscript.
func (s *Set) Symbol(j int) string { return "x" + s.Subscript(j) }

// Subscript returns feature j's Number in lowered digits, which names its weight too.
func (s *Set) Subscript(j int) string { return numbered("", s.Number(j)) }

// Number returns the number by which formulas know feature j. Where every feature is named like x₂
// or x2, each with a number of its own, it is the number in the name. Otherwise it is j + 1.
func (s *Set) Number(j int) int {
	var seen [(math.MaxUint16 + 1) / 64]uint64 // every label asks, in every frame, so nothing is allocated
	own, highest := 0, 0
	for k, name := range s.Features {
		n, ok := numberIn(name)
		if !ok || seen[n/64]&(1<<(n%64)) != 0 {
			return j + 1
		}
		seen[n/64] |= 1 << (n % 64)
		highest = max(highest, n)
		if k == j {
			own = n
		}
	}
	if j >= s.Dim() { // an axis that the points lack comes after those that they have
		return highest + 1 + j - s.Dim()
	}
	return own
}

// numberIn returns the 2 of x₂ or x2.
func numberIn(name string) (n int, ok bool) {
	digits, ok := strings.CutPrefix(name, "x")
	for _, digit := range digits {
		if digit >= '₀' {
			digit -= '₀' - '0'
		}
		n = 10*n + int(digit-'0')
		if digit < '0' || digit > '9' || n > math.MaxUint16 {
			return 0, false
		}
	}
	return n, ok && digits != ""
}

// numbered returns a name such as x₁₂.
func numbered(letter string, n int) string {
	return letter + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(n))
}
