package lessons

import (
	"fmt"
	"slices"
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// addWarnings tells whoever has just opened a lesson's file what in it does not work.
func (l *Screen) addWarnings(c *ui.Column, s *attempt) {
	if s.at != l.opened.first {
		return
	}
	var lines []string
	if missing := missingGlyphs(l.opened.characters); missing != nil {
		lines = append(lines, l.T("lesson.idle.glyphs", "characters", strings.Join(missing, ", ")))
	}
	for _, warning := range s.at.Warnings {
		lines = append(lines, l.Lang.Problem(warning))
	}
	if lines != nil {
		c.Note(strings.Join(slices.Insert(lines, 0, l.T("lesson.warnings")), "\n"), c.Theme.Warn, c.Theme.WarnWash)
	}
}

// missingGlyphs names the characters that cannot be drawn. It gives their codes, since they cannot be drawn here either.
func missingGlyphs(characters []rune) (names []string) {
	const most = 20
	for _, r := range characters {
		if !scene.HasGlyph(r) {
			names = append(names, fmt.Sprintf("%#U", r))
		}
	}
	switch {
	case scene.ChineseFontWanted(): // it is on its way, and may have them
		return nil
	case len(names) > most:
		return append(names[:most], "…")
	}
	return names
}
