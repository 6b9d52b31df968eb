package dataset

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// tidy returns a name or label as it is shown: on one line, with single spaces, and without the
// apostrophe that keeps a spreadsheet from reading it as a formula.
func tidy(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || notText(r) }), " ")
	if len(text) > 1 && text[0] == '\'' && strings.IndexByte("=+-@'", text[1]) >= 0 {
		return text[1:]
	}
	return text
}

// fold makes equal the spellings that differ only in case, spaces, width or lowered digits.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= '₀' && r <= '₉' {
			return r - '₀' + '0'
		}
		return unicode.ToLower(r)
	}, width.Fold.String(tidy(text)))
}

// clip shortens a user's text for a message.
func clip(text string) string {
	const most = 40
	runes := []rune(tidy(strings.ToValidUTF8(text[:min(len(text), 8*most)], "")))
	if len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return string(runes)
}

// vocabulary is a list of folded words.
type vocabulary []string

func (v vocabulary) has(text string) bool { return len(text) < 64 && slices.Contains(v, fold(text)) }

var (
	yesWords = vocabulary{"yes", "true", "是", "+", "正", "正类", "正例"}

	// labelNames are in order of trust.
	labelNames = vocabulary{
		"label", "labels", "标签", "target", "目标", "outcome", "survived", "diagnosis", "species", "class",
		"classes", "类别", "分类", "好瓜", "y", "output", "out", "result", "结果",
	}
	// classNames promise classes; other label names may head the target of a regression.
	classNames = vocabulary{"label", "labels", "标签", "species", "class", "classes", "类别", "分类"}

	keyEndings = []string{"_id", " id", ".id", "-id", "_ID", " ID", ".ID", "Id", "编号", "序号", "学号"}
	// counterNames head row numbers, unless the values repeat.
	counterNames = vocabulary{
		"index", "idx", "no", "no.", "nr", "nr.", "#", "number", "row", "rowid", "row number", "row_number", "rownumber",
		"rownames", "row.names", "obs", "unnamed: 0", "id number", "sample code number", "serial no.", "s.no", "sample", "case",
	}

	numericTypes = vocabulary{"numeric", "real", "integer"} // ARFF's

	units = vocabulary{
		"mm", "cm", "m", "km", "in", "mg", "g", "kg", "lb", "ms", "s", "min", "h", "ml", "l", "%", "°c", "usd",
		"eur", "years", "unit", "units", "int", "float", "double", "numeric", "string", "continuous", "discrete",
	}
	subtotalWords = vocabulary{"subtotal", "小计"}
	summaryWords  = vocabulary{
		"total", "totals", "grand total", "sum", "mean", "average", "avg", "median", "min", "max", "std", "count",
		"summe", "gesamt", "合计", "总计", "总和", "平均", "平均值", "均值",
	}
)

// notText reports whether r is a control character or one that Unicode keeps for a program's own use.
func notText(r rune) bool {
	return unicode.IsControl(r) || r >= '\ufdd0' && unicode.Is(unicode.Noncharacter_Code_Point, r)
}
