// Package marking is the rule by which lessons and the drill judge a typed number.
package marking

import (
	"math"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"perceptronlab/render/locale"
)

// tolerance is what three significant digits always achieve.
const tolerance = 0.005 + 1e-12

var thousands = regexp.MustCompile(`^\s*[-−+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?\s*$`)

// Read returns the number that was typed for an answer. "1,200" is 1200 to some and 1.2 to others,
// so it is read as whichever is nearer to the answer.
func Read(text string, answer float64) (float64, bool) {
	text = width.Narrow.String(text)
	if !thousands.MatchString(text) {
		return locale.Parse(text)
	}
	grouped, ok := locale.Parse(strings.ReplaceAll(text, ",", ""))
	decimal, isDecimal := locale.Parse(strings.ReplaceAll(text, ",", "."))
	if isDecimal && math.Abs(decimal-answer) < math.Abs(grouped-answer) {
		return decimal, true
	}
	return grouped, ok
}

// Equal allows for the rounding of floating point, and no more.
func Equal(a, b float64) bool { return math.Abs(a-b) <= 1e-12+1e-9*max(math.Abs(a), math.Abs(b)) }

// Exact reports whether an answer must be given in full, since two decimals can write it.
func Exact(answer float64) bool { return Equal(answer, math.Round(answer*100)/100) }

// Right reports whether a typed number is the answer: exactly if that is Exact, and otherwise to
// three significant digits.
func Right(typed, answer float64) bool {
	return Equal(typed, answer) || !Exact(answer) && math.Abs(typed-answer) <= tolerance*math.Abs(answer)
}

// Close reports whether a typed number is Right, or else is the answer rounded to too few places.
// A whole number of one digit is more likely a guess than a rounding.
func Close(typed, answer float64) bool {
	if Right(typed, answer) {
		return true
	}
	if typed == math.Trunc(typed) && math.Abs(typed) < 10 {
		return false
	}
	const mostPlaces = 12
	for places := range mostPlaces {
		scale := math.Pow10(places)
		if digits := math.Round(typed * scale); digits != 0 && Equal(typed*scale, digits) {
			return math.Abs(digits-answer*scale) <= 0.5+1e-9
		}
	}
	return false
}
