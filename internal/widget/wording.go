package widget

import (
	"strings"

	"perceptronlab/render/scene"
)

var unbroken = strings.NewReplacer(
	" + ", "\u00a0+\u00a0", " − ", "\u00a0−\u00a0", " = ", "\u00a0=\u00a0", " ≤ ", "\u00a0≤\u00a0", " > ", "\u00a0>\u00a0",
	" < ", "\u00a0<\u00a0", " ← ", "\u00a0←\u00a0")

// Unbroken keeps each sum or comparison in a sentence from being split between lines.
func Unbroken(text string) string { return unbroken.Replace(text) }

// TickOrCross returns ✓ or ✗ in its colour.
func TickOrCross(right bool) string {
	if right {
		return scene.ToneGood.Mark("✓")
	}
	return scene.ToneMistake.Mark("✗")
}

// SpokenRow reads a table's row out, each cell after its column's title.
func SpokenRow(titles, cells []string) string {
	parts := make([]string, len(cells))
	for i, cell := range cells {
		parts[i] = titles[i] + " " + cell
	}
	return strings.Join(parts, ", ")
}
