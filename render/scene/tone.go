package scene

import (
	"strings"
	"unicode"
)

// Tone is a meaning given to part of a text. Tones travel inside the string, as Unicode
// noncharacters, so that toned numbers can fill a translated sentence's placeholders.
type Tone uint8

// The tones.
const (
	ToneNone Tone = iota
	ToneStrong
	ToneAccent
	ToneMistake
	ToneGood
	ToneMuted
	TonePositive
	ToneNegative
	toneCount
)

const firstToneMark = '\ufdd0'

// Mark returns text in this tone. Marks do not nest.
func (t Tone) Mark(text string) string {
	return string(firstToneMark+rune(t)) + text + string(firstToneMark)
}

func isToneMark(r rune) bool { return r >= firstToneMark && r < firstToneMark+rune(toneCount) }

// Plain returns text without its tones.
func Plain(text string) string {
	if strings.IndexByte(text, string(firstToneMark)[0]) < 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		if isToneMark(r) {
			return -1
		}
		return r
	}, text)
}

// Literal returns a user's text as one line with no tones, so that it is only ever shown.
func Literal(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, Plain(strings.ToValidUTF8(text, "")))
}

func (t Tone) font(base Font) Font {
	base.Bold = base.Bold || t != ToneNone && t != ToneMuted
	return base
}

func (t Tone) color(theme *Theme, base Color) Color {
	return [toneCount]Color{
		base, base, theme.Accent, theme.Mistake, theme.Good, theme.Muted, theme.PositiveText, theme.NegativeText,
	}[t]
}

// eachRun calls visit for every stretch of one tone in text, which starts in the given tone.
// It returns the tone in force at the end.
func eachRun(text string, tone Tone, visit func(run string, tone Tone)) Tone {
	start := 0
	for i, r := range text {
		if isToneMark(r) {
			if i > start {
				visit(text[start:i], tone)
			}
			tone, start = Tone(r-firstToneMark), i+len(string(firstToneMark))
		}
	}
	if start < len(text) {
		visit(text[start:], tone)
	}
	return tone
}

// Measure returns the width of one line of text that may hold tones.
func (f Font) Measure(text string) float64 {
	width := 0.0
	eachRun(text, ToneNone, func(run string, tone Tone) { width += tone.font(f).Width(run) })
	return width
}
