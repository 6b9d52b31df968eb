// Package help is the Help sheet: the theme, the tour and the keys.
package help

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// shortcuts lists the keys, by the group they work in. Their meanings are "keys.<name>".
var shortcuts = []struct {
	group string
	keys  [][2]string
}{
	{"anywhere", [][2]string{
		{"Space", "play"}, {"→", "step"}, {"←", "back"}, {"Page Down  Up", "clicker"}, {"Home  End", "ends"},
		{"Ctrl+Z  Ctrl+Y", "undo"}, {"Tab", "tab"}, {"Esc", "escape"}, {"?", "help"},
	}},
	{"plot", [][2]string{
		{"N  P", "select"}, {"← ↑ → ↓", "move"}, {"A", "add"}, {"R", "relabel"}, {"Delete", "erase"}, {"Enter", "force"},
		{"+  −  0", "zoom"}, {"Shift+← ↑ → ↓", "pan"},
	}},
	{"curve", [][2]string{{"Enter", "curve.sketch"}, {"← ↑ → ↓", "pad.move"}, {"N  P", "curve.pick"}, {"←  →", "curve.move"}}},
	{"diagram", [][2]string{{"← ↑ → ↓", "unit"}, {"Shift+↑ ↓", "weight"}, {"+  −", "nudge"}, {"Enter", "type"}}},
	{"pad", [][2]string{{"← ↑ → ↓", "pad.move"}, {"Enter", "pad.lower"}, {"Delete", "pad.clear"}}},
	{"drill", [][2]string{{"Enter", "drill.enter"}, {"Y  N", "drill.choose"}, {"←  →", "drill.turn"}}},
}

// Open shows the sheet.
func Open(e *screens.Env, startTour func()) {
	e.ShowAppSheet(e.PlainSheet("help", 560, func(c *ui.Column) {
		theme := "system"
		if e.Lab.View().Given("theme") {
			theme = e.Lab.View().Get("theme")
		}
		themes := e.Choice("theme", theme, func(value string) { e.Lab.SetView("theme", strings.TrimPrefix(value, "system")) }, "system", "light", "dark")
		c.Segments(c.Labelled(themes.Label, themes.Width(12)), themes)
		c.Buttons(e.Button("screen.start", func() {
			e.CloseSheet()
			e.Lab.Show(lab.StartScreen)
		}), e.Button("demo", startTour))
		c.Body(e.T("help.pointer"))
		for _, section := range shortcuts {
			c.Heading(e.T("keys." + section.group))
			for _, row := range section.keys {
				const keysWidth = 130
				meaning := e.T("keys." + row[1])
				r := c.Next(c.TextHeight(meaning, scene.Body, c.W-keysWidth))
				c.Say(r, scene.RoleText, row[0]+": "+meaning)
				c.Lines(r.CutLeft(keysWidth), row[0], scene.Strong, c.Theme.Ink, scene.Left)
				c.Lines(r, meaning, scene.Body, c.Theme.Ink, scene.Left)
				c.Y -= c.Gap / 2
			}
			c.Y += c.Gap
		}
		c.Aside(e.T("help.private"))
	}))
}
