package app

import (
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// unbroken keeps a sum or a comparison in a sentence from being split between lines.
var unbroken = strings.NewReplacer(
	" + ", "\u00a0+\u00a0", " − ", "\u00a0−\u00a0", " = ", "\u00a0=\u00a0", " ≤ ", "\u00a0≤\u00a0", " > ", "\u00a0>\u00a0",
	" < ", "\u00a0<\u00a0", " ← ", "\u00a0←\u00a0")

// drillHeadline writes where the learner is, and under it the question.
func drillHeadline(c *ui.Column, title, place, question string, font scene.Font) {
	c.Label(c.Heading(title), place, scene.Small, c.Theme.Muted, scene.Right)
	c.Write(unbroken.Replace(question), font, c.Theme.Ink)
}

func tickOrCross(right bool) string {
	if right {
		return scene.ToneGood.Mark("✓")
	}
	return scene.ToneMistake.Mark("✗")
}

// spokenRow reads a table's row out, each cell after its column's title.
func spokenRow(titles, cells []string) string {
	parts := make([]string, len(cells))
	for i, cell := range cells {
		parts[i] = titles[i] + " " + cell
	}
	return strings.Join(parts, ", ")
}
