package app

import (
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// shortcutSheet lists the keys, by the group they work in. Their meanings are "keys.<name>".
var shortcutSheet = []struct {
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
	{"diagram", [][2]string{{"← ↑ → ↓", "unit"}, {"Shift+↑ ↓", "weight"}, {"+  −", "nudge"}, {"Enter", "type"}}},
	{"drill", [][2]string{{"Enter", "drill.enter"}, {"Y  N", "drill.choose"}, {"←  →", "drill.turn"}}},
}

func (a *App) openHelp() {
	a.openSheet("help", 560, func(c *ui.Column) {
		theme := "system"
		if a.view.Given("theme") {
			theme = a.view.Get("theme")
		}
		themes := a.choice("theme", theme, func(value string) { a.setView("theme", strings.TrimPrefix(value, "system")) }, "system", "light", "dark")
		c.Segments(c.Labelled(themes.Label, themes.Width(12)), themes)
		c.Buttons(a.button("demo", a.startDemo))
		c.Body(a.t("help.pointer"))
		for _, section := range shortcutSheet {
			c.Heading(a.t("keys." + section.group))
			for _, row := range section.keys {
				const keysWidth = 130
				meaning := a.t("keys." + row[1])
				r := c.Next(c.TextHeight(meaning, scene.Body, c.W-keysWidth))
				c.Say(r, scene.RoleText, row[0]+": "+meaning)
				c.Lines(r.CutLeft(keysWidth), row[0], scene.Strong, c.Theme.Ink, scene.Left)
				c.Lines(r, meaning, scene.Body, c.Theme.Ink, scene.Left)
				c.Y -= c.Gap / 2
			}
			c.Y += c.Gap
		}
		c.Aside(a.t("help.private"))
	})
}
