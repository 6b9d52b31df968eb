package scene

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks text into lines no wider than width, at its own line ends and where Unicode's rules
// allow. Each line starts with the tone that is in force there.
func (f Font) Wrap(text string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		if f.Measure(paragraph) <= width {
			lines = append(lines, paragraph)
		} else {
			lines = f.breakLines(lines, paragraph, width)
		}
	}
	return lines
}

// WrappedWidth returns the width of a box that holds text, wrapped to no more than most.
func (f Font) WrappedWidth(text string, most float64) (width float64) {
	for _, line := range f.Wrap(text, most) {
		width = max(width, f.Measure(line)+1)
	}
	return width
}

func (f Font) breakLines(lines []string, text string, width float64) []string {
	// Breaks are found in the plain text, so that a tone mark neither makes nor hides one.
	plain, state := Plain(text), -1
	line := ""
	flush := func() {
		lines = append(lines, strings.TrimRight(line, " "))
		tone := eachRun(line, ToneNone, func(string, Tone) {})
		line = ""
		if tone != ToneNone {
			line = string(firstToneMark + rune(tone))
		}
	}
	fits := func(piece string) bool { return f.Measure(strings.TrimRight(line+piece, " ")) <= width }
	for plain != "" {
		var segment, word string
		segment, plain, _, state = uniseg.FirstLineSegmentInString(plain, state)
		for plain != "" && (splitsPair(segment, plain) || splitsFormula(segment, plain)) {
			var more string
			more, plain, _, state = uniseg.FirstLineSegmentInString(plain, state)
			segment += more
		}
		word, text = cutRunes(text, utf8.RuneCountInString(segment))
		if !fits(word) && Plain(line) != "" {
			flush()
		}
		if fits(word) {
			line += word
			continue
		}
		for _, r := range word { // a word wider than the line, such as a link
			if !fits(string(r)) && Plain(line) != "" {
				flush()
			}
			line += string(r)
		}
	}
	flush()
	return lines
}

// splitsPair reports whether a break between head and tail would fall inside a short bracket, such as (1, 0).
func splitsPair(head, tail string) bool {
	const short = 10 // bytes
	return strings.LastIndexByte(head, '(') > strings.LastIndexByte(head, ')') && strings.Contains(tail[:min(short, len(tail))], ")")
}

// splitsFormula reports whether a break would come after a sign, not before it, or part a result from its tick.
// Nor may it part a sum, a function, a root, a bar or a product from what it applies to.
func splitsFormula(head, tail string) bool {
	bracketFollows := strings.HasPrefix(tail, "(") && (strings.HasSuffix(head, ")") || strings.HasSuffix(head, "′"))
	if bracketFollows || strings.HasSuffix(head, "Σ ") || strings.HasSuffix(head, "/") && strings.HasPrefix(tail, "‖") {
		return true
	}
	if strings.HasSuffix(head, "|") || strings.HasSuffix(head, "√k ") {
		return true
	}
	return head == "= " || head == "+ " || head == "− " || head == "× " || strings.HasPrefix(tail, "✓")
}

// cutRunes splits text after n characters, not counting tone marks.
func cutRunes(text string, n int) (head, tail string) {
	for i, r := range text {
		if n == 0 {
			return text[:i], text[i:]
		}
		if !isToneMark(r) {
			n--
		}
	}
	return text, ""
}

// wrapCache remembers the paragraphs of this frame and the last, since most do not change.
type wrapCache struct{ now, before map[wrapKey][]string }

type wrapKey struct {
	text  string
	font  Font
	width float64
}

func (c *wrapCache) nextFrame() {
	if c.now == nil {
		c.now, c.before = map[wrapKey][]string{}, map[wrapKey][]string{}
	}
	c.now, c.before = c.before, c.now
	clear(c.now)
}

func (c *wrapCache) wrap(text string, font Font, width float64) []string {
	key := wrapKey{text, font, width}
	lines, ok := c.now[key]
	if !ok {
		lines, ok = c.before[key]
		if !ok {
			lines = font.Wrap(text, width)
		}
		c.now[key] = lines
	}
	return lines
}
