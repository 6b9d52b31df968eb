package lesson

import (
	"strings"

	"perceptronlab/internal/document"
	"perceptronlab/internal/marking"
	"perceptronlab/render/locale"
)

// Text is words in one language or both, with formulas where the numbers go.
type Text struct {
	english, chinese []piece
}

// piece is some words, and then perhaps a placeholder.
type piece struct {
	words       string
	placeholder string // as written between the braces
	formula     formula
	format      func(float64) string
}

// formats are what may follow a colon in a placeholder.
var formats = map[string]func(float64) string{
	"":   locale.Num,
	"%":  locale.Percent,
	"+":  locale.Signed,
	"()": locale.Factor,
	"2":  func(x float64) string { return locale.Digits(x, 2) },
	"3":  func(x float64) string { return locale.Digits(x, 3) },
	"6":  func(x float64) string { return locale.Digits(x, 6) },
}

// Empty reports whether the text was left out.
func (t Text) Empty() bool { return t.english == nil && t.chinese == nil }

// pieces returns the text in a language, or in the other if it has only that.
func (t Text) pieces(lang locale.Lang) []piece {
	if t.english == nil || lang == locale.Chinese && t.chinese != nil {
		return t.chinese
	}
	return t.english
}

// In returns a text that has no placeholders, such as a title.
func (t Text) In(lang locale.Lang) string { return t.fill(lang, nil) }

func (t Text) fill(lang locale.Lang, number func(piece) string) string {
	var out strings.Builder
	for _, p := range t.pieces(lang) {
		if out.WriteString(p.words); p.placeholder != "" {
			out.WriteString(number(p))
		}
	}
	return out.String()
}

// write returns the placeholder's value. One that does not exist just now is a dash.
func (p piece) write(s scope) string {
	v, err := p.formula.value(s)
	if err != nil {
		return locale.Missing
	}
	const longest = 12
	var numbers []string
	for _, x := range v[:min(len(v), longest)] {
		if marking.Equal(x, 0) {
			x = 0
		}
		numbers = append(numbers, p.format(x))
	}
	if len(v) > longest {
		numbers = append(numbers, "…")
	}
	if len(v) == 1 {
		return numbers[0]
	}
	return "(" + strings.Join(numbers, ", ") + ")"
}

func readPlainText(n *document.Node) Text {
	return bothLanguages(n, func(n *document.Node) []piece { return []piece{{words: n.Word()}} })
}

func readText(n *document.Node, runs []string) Text {
	return bothLanguages(n, func(n *document.Node) (pieces []piece) {
		escapes := strings.Contains(n.Word(), "{{") // in any other text, "}}" is two braces
		for rest := n.Word(); ; {
			words, after, opened := strings.Cut(rest, "{")
			if escapes {
				words = strings.ReplaceAll(words, "}}", "}")
			}
			if !opened {
				return append(pieces, piece{words: words})
			}
			if strings.HasPrefix(after, "{") {
				pieces = append(pieces, piece{words: words + "{"})
				rest = after[1:]
				continue
			}
			placeholder, after, closed := strings.Cut(after, "}")
			source, format, _ := strings.Cut(placeholder, ":")
			if !closed || formats[format] == nil {
				n.Fail("lesson.formula", "formula", "{"+placeholder)
			}
			pieces, rest = append(pieces, piece{words, placeholder, compileFormula(n, source, runs), formats[format]}), after
		}
	})
}

func bothLanguages(n *document.Node, read func(*document.Node) []piece) (t Text) {
	english, chinese := n.Languages()
	if english != nil {
		t.english = read(english)
	}
	if chinese != nil {
		t.chinese = read(chinese)
	}
	return t
}
