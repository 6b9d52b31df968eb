package dataset

import (
	"slices"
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
	var numbers []int
	for _, name := range s.Features {
		n, ok := numberIn(name)
		if !ok || slices.Contains(numbers, n) {
			return j + 1
		}
		numbers = append(numbers, n)
	}
	if j >= len(numbers) { // an axis that the points lack comes after those that they have
		return slices.Max(numbers) + 1 + j - len(numbers)
	}
	return numbers[j]
}

// numberIn returns the 2 of x₂ or x2.
func numberIn(name string) (n int, ok bool) {
	digits, ok := strings.CutPrefix(name, "x")
	digits = strings.Map(func(r rune) rune {
		if r >= '₀' && r <= '₉' {
			return r - '₀' + '0'
		}
		return r
	}, digits)
	number, err := strconv.ParseUint(digits, 10, 16)
	return int(number), ok && err == nil
}

// numbered returns a name such as x₁₂.
func numbered(letter string, n int) string {
	return letter + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(n))
}
