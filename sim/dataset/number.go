package dataset

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// form is what a cell looks like.
type form uint8

const (
	formPlain       form = iota // 12
	formPoint                   // 1.5 or 1,234.5
	formComma                   // 1,5 or 1.234,5
	formEitherPoint             // 1.234: a decimal point, or thousands
	formEitherComma             // 1,234: a decimal comma, or thousands
	formMissing                 // empty, NA, ?
	formNone                    // - or none: missing among numbers, but possibly the name of a class
	formWord
	formCount
)

func (f form) number() bool { return f < formMissing }

// classify returns a cell's form, and its value if it is a number. A mark that could be either a
// decimal mark or a thousands mark is taken as a decimal mark, until the whole table has been seen.
func classify(cell string) (float64, form) {
	if x, f, ok := simpleNumber(cell); ok {
		return x, f
	}
	if len(cell) <= longestNumber && strings.ContainsFunc(cell, isDigit) {
		if x, f, ok := dressedNumber(cell); ok && !outOfRange(x) {
			return x, f
		}
	}
	return 0, wordForm(cell)
}

const longestNumber = 400

func isDigit(r rune) bool { return r >= '0' && r <= '9' || r >= '０' && r <= '９' }

func isNumber(cell string) bool {
	_, f := classify(cell)
	return f.number()
}

// simpleNumber reads the numbers that nearly every table is made of: -12.5, 12,5 or 1.25e+01.
func simpleNumber(cell string) (x float64, f form, ok bool) {
	start := 0
	if cell != "" && (cell[0] == '-' || cell[0] == '+') {
		start = 1
	}
	var mantissa uint64
	end, mark := start, -1
	for ; end < len(cell); end++ {
		if c := cell[end]; c-'0' <= 9 {
			mantissa = mantissa*10 + uint64(c-'0')
		} else if (c == '.' || c == ',') && mark < 0 {
			mark = end
		} else {
			break
		}
	}
	digits, decimals := end-start, 0
	if mark >= 0 {
		digits--
		decimals = end - mark - 1
		f = formPoint
		if cell[mark] == ',' {
			f = formComma
		}
	}
	switch {
	case digits == 0 || f == formComma && decimals == 0 || end < len(cell) && cell[end]|0x20 != 'e':
		return 0, f, false
	case end < len(cell) || digits > 15:
		if f == formComma {
			cell = cell[:mark] + "." + cell[mark+1:]
		}
		x, err := strconv.ParseFloat(cell, 64)
		return x, f, err == nil && !outOfRange(x)
	case decimals == 3 && digits > 3 && digits <= 6 && cell[start] != '0':
		f += formEitherPoint - formPoint
	}
	x = float64(mantissa) / math.Pow10(decimals) // both are exact, so the quotient is correctly rounded
	if cell[0] == '-' && x != 0 {
		x = -x
	}
	return x, f, true
}

// undress removes currency signs and makes signs and spaces plain.
var undress = strings.NewReplacer(
	"−", "-", "–", "-", "‐", "-", "‑", "-", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "’", "'",
	"$", "", "€", "", "£", "", "¥", "", "₹", "", "D+", "e+", "D-", "e-",
)

// dressedNumber reads numbers as spreadsheets show them: 1,234.5, 1 234,5, −3, (3), $3, 30% or '3.
func dressedNumber(cell string) (x float64, f form, ok bool) {
	cell = strings.Trim(undress.Replace(width.Narrow.String(cell)), ` '"=`)
	cell, percent := strings.CutSuffix(cell, "%")
	sign := ""
	if inner, ok := strings.CutPrefix(cell, "("); ok && strings.HasSuffix(inner, ")") {
		sign = "-"
		cell = inner[:len(inner)-1]
	} else if rest, ok := strings.CutSuffix(cell, "-"); ok {
		sign = "-"
		cell = rest
	} else if cell != "" && (cell[0] == '-' || cell[0] == '+') {
		sign = cell[:1]
		cell = cell[1:]
	}
	cell = strings.TrimSpace(cell)
	x, f, ok = simpleNumber(sign + cell)
	if !ok {
		cell, f = ungroup(cell)
		x, _, ok = simpleNumber(sign + cell)
	}
	if ok && percent {
		// Moving the point in the text makes 5.1% exactly 0.051. A percentage has no thousands.
		x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'f', -1, 64)+"e-2", 64)
		f = formPlain
	}
	return x, f, ok
}

// ungroup removes the marks that set thousands apart. It returns "" if they are not where they belong.
func ungroup(cell string) (string, form) {
	first := strings.IndexAny(cell, ".,' ")
	if first < 1 || first > 3 || cell[0] == '0' {
		return "", formWord
	}
	mark := cell[first : first+1]
	whole, f, decimalMarks := cell, formPlain, ".,"
	switch mark {
	case ",":
		f = formPoint
		decimalMarks = "."
	case ".":
		f = formComma
		decimalMarks = ","
	}
	if i := strings.IndexAny(cell, decimalMarks); i >= 0 {
		whole = cell[:i]
	}
	groups := strings.Split(whole, mark)
	for i, group := range groups[1:] {
		lakh := mark == "," && len(group) == 2 && i < len(groups)-2 // 12,34,567 in India
		if len(group) != 3 && !lakh {
			return "", formWord
		}
	}
	if decimals := cell[len(whole):]; strings.Contains(decimals, mark) {
		return "", formWord
	}
	return strings.Join(groups, "") + cell[len(whole):], f
}

func wordForm(cell string) form {
	if len(cell) > len("#value!") {
		return formWord
	}
	var lower [len("#value!")]byte
	for i, c := range []byte(cell) {
		lower[i] = c
		if c >= 'A' && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	switch string(lower[:len(cell)]) {
	case "", "?", "？", ".", "..", "--", "—", "–", "na", "n/a", "n.a.", "nan", "-nan", "<na>", "null", "missing", `\n`,
		"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!", "缺失":
		return formMissing
	case "-", "none", "nil", "无":
		return formNone
	}
	return formWord
}
