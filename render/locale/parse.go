package locale

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

var typedSigns = strings.NewReplacer(
	"−", "-", "–", "-", "。", ".", "｡", ".", "×10", "e",
	"⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

// Parse reads a number as people type it: 0.5, −3, 1e-3 or 1/3, also in full-width characters.
// A comma is a decimal mark, except where it could be setting thousands apart.
func Parse(text string) (float64, bool) {
	if strings.ContainsAny(text, "⁰¹²³⁴⁵⁶⁷⁸⁹") != strings.Contains(text, "×10") {
		return 0, false // neither 2³ nor 2×105 is a power of ten as Num writes it
	}
	text = typedSigns.Replace(width.Narrow.String(text))
	top, bottom, isFraction := strings.Cut(text, "/")
	x := parseDecimal(top)
	if isFraction {
		x /= parseDecimal(bottom)
	}
	return x, !math.IsNaN(x) && !math.IsInf(x, 0)
}

func parseDecimal(text string) float64 {
	text = strings.TrimSpace(text)
	whole, decimals, hasComma := strings.Cut(text, ",")
	if hasComma && (len(decimals) != 3 || strings.TrimLeft(whole, "+-0") == "") {
		text = whole + "." + decimals
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(x, 0) {
		return math.NaN()
	}
	return x
}
