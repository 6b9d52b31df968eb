package numpy

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// lookalikes are what phones, Chinese keyboards and pasted maths give for Python's signs.
var lookalikes = strings.NewReplacer(
	"——", "_", "……", "^", "、", "/", // a Chinese keyboard's keys for these three
	"−", "-", "–", "-", "—", "-", "×", "*", "∗", "*", "⊙", "*", "÷", "/", "≤", "<=", "≥", ">=", "≠", "!=",
	"。", ".", "【", "[", "】", "]", "「", "[", "」", "]", "《", "<", "》", ">", "…", "...",
	"‘", "'", "’", "'", "“", "'", "”", "'", `"`, "'", "²", "**2", "ᵀ", ".T", "₁", "1", "₂", "2",
	"\u200b", "", "\ufeff", "",
)

// plain returns what was typed in Python's own signs, without a comment or a last semicolon.
func plain(typed string) string {
	code, _, _ := strings.Cut(lookalikes.Replace(width.Fold.String(typed)), "#")
	return strings.TrimSuffix(strings.TrimSpace(code), ";")
}

var assignments = []string{"=", "+=", "-=", "*=", "/="}

var longSigns = []string{"...", "**", "//", "<=", ">=", "==", "!=", "<<", ">>", "&&", "||", "+=", "-=", "*=", "/=", ":="}

// pythonToken returns the length of the token that text starts with.
func pythonToken(text string) int {
	if n := numberLength(text); n > 0 {
		return n
	}
	if n := span(text, inName); n > 0 {
		return n
	}
	if i := slices.IndexFunc(longSigns, func(sign string) bool { return strings.HasPrefix(text, sign) }); i >= 0 {
		return len(longSigns[i])
	}
	_, n := utf8.DecodeRuneInString(text)
	return n
}

// formulaToken is pythonToken for a formula, where a word may hold dots.
func formulaToken(text string) int {
	if n := span(text, inWord); n > 0 {
		return n
	}
	_, n := utf8.DecodeRuneInString(text)
	if strings.HasPrefix(text[n:], "=") && strings.ContainsAny(text[:n], "<>!") {
		n++
	}
	return n
}

// numberLength returns the length of the number that text starts with, or 0.
func numberLength(text string) int {
	n := span(text, isDigit)
	if strings.HasPrefix(text[n:], ".") {
		n += 1 + span(text[n+1:], isDigit)
	}
	if n == 0 || text[:n] == "." {
		return 0
	}
	for _, mark := range []string{"e", "e-", "e+", "E", "E-", "E+"} {
		if exponent, ok := strings.CutPrefix(text[n:], mark); ok && span(exponent, isDigit) > 0 {
			return n + len(mark) + span(exponent, isDigit)
		}
	}
	return n
}

func span(text string, in func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, in))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
func inName(r rune) bool  { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
func inWord(r rune) bool  { return inName(r) || r == '.' }

// scanner hands out tokens one at a time. The last is "".
type scanner struct {
	token, rest string
	length      func(text string) int
}

func (s *scanner) advance() (was string) {
	was = s.token
	text := strings.TrimSpace(s.rest)
	n := s.length(text)
	s.token, s.rest = text[:n], text[n:]
	return was
}

func (s *scanner) accept(token string) bool {
	found := s.token == token
	if found {
		s.advance()
	}
	return found
}

func (s *scanner) expect(token string) {
	switch {
	case s.accept(token):
	case s.token == "":
		panic(refusal(Syntax, "numpy.missing", token))
	default:
		panic(s.unexpected())
	}
}

// peek returns the token after this one.
func (s *scanner) peek() string {
	ahead := *s
	ahead.advance()
	return ahead.token
}

// otherKeywords are the words and signs of Python that no expression here may have.
var otherKeywords = strings.Fields(`for in is lambda import from as def class return yield await async while with
	try except finally raise assert del pass break continue global nonlocal elif << >> := { ;`)

func (s *scanner) unexpected() *Error {
	switch s.token {
	case "":
		return refusal(Syntax, "numpy.unfinished", "")
	case "for":
		return refusal(Unsupported, "numpy.loop", s.token)
	case "·", "⋅", "•":
		return refusal(Syntax, "numpy.dot", s.token)
	case "&&", "||", "!":
		return refusal(Syntax, "numpy.logic", s.token)
	}
	if slices.Contains(assignments, s.token) {
		return refusal(Syntax, "numpy.assignment", s.token)
	}
	if slices.Contains(otherKeywords, s.token) {
		return unsupported(s.token)
	}
	return refusal(Syntax, "numpy.unexpected", s.token)
}
