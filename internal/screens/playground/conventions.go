package playground

import (
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// addConventions adds the way to the menu of conventions, which names those that are not the usual ones.
func (g *Playground) addConventions(c *ui.Column, m lab.Moment) {
	taken := slices.DeleteFunc(run.Conventions(), func(name string) bool { return !m.Model().Takes(name) })
	if len(taken) == 0 {
		return
	}
	var unusual []string
	for _, name := range taken {
		if value := m.Settings().Get(name); value != m.Settings().Without(name).Get(name) {
			unusual = append(unusual, g.T("conventions."+name+"."+value))
		}
	}
	if unusual == nil {
		unusual = []string{g.T("conventions.usual")}
	}
	choice := g.Choice("conventions", "", nil)
	choice.Options = []ui.Option{{Label: strings.Join(unusual, ", ")}}
	choice.Open = func() { g.OpenSheet("conventions", 460, g.drawConventions) }
	c.SelectRow(choice)
}

func (g *Playground) drawConventions(c *ui.Column) {
	m := g.Lab.Moment()
	notation := figure.Notation(m)
	tie := g.SettingChoice(m, "tie")
	for i := range tie.Options {
		key := "tie." + tie.Options[i].Value
		tie.Options[i].Label = notation.T(g.Lang, "label."+key)
		tie.Options[i].Hint = notation.T(g.Lang, "hint."+key)
	}
	choices := map[string]ui.Choice{
		"biases": g.Choice("bias", m.Settings().Get("biases"), func(value string) { g.Lab.Set("", "biases", unlessUsual(m, "biases", value)) }, run.Choices("biases")...),
		"tie":    tie,
		// It changes no weight, so the run stays where it is.
		"notation": g.Choice("notation", m.Settings().Get("notation"), func(value string) { g.Lab.Amend("", "notation", unlessUsual(m, "notation", value)) }, run.Choices("notation")...),
	}
	for _, name := range run.Conventions() {
		if m.Model().Takes(name) {
			c.Write(choices[name].Label, scene.Strong, c.Theme.Ink)
			c.Y -= c.Gap / 2
			c.Segments(c.Row(), choices[name])
		}
	}
	if notation.Step() != "" {
		c.Inset(c.Theme.Well, scene.Color{}, ui.Corner, scene.Pt(ui.Gutter, ui.Gap), func(c *ui.Column) {
			c.Write(notation.Rule(), scene.Reading, c.Theme.Ink)
			c.Aside(g.Figures.LabelRule(m))
		})
	}
	c.Aside(g.T("conventions.about"))
}

// unlessUsual returns a value, or "" if it is the default, so that the run's link need not name it.
func unlessUsual(m lab.Moment, name, value string) string {
	if value == m.Settings().Without(name).Get(name) {
		return ""
	}
	return value
}
