package playground

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
)

// bar returns the settings that stand above the stage: the data, and then those of the learner.
func (g *Playground) bar(m lab.Moment, learner ...ui.Choice) (choices []ui.Choice) {
	if !m.Hides("data") && (m.DataName() != "" || !g.UI.Embedded) {
		choices = append(choices, g.dataChoice(m))
	}
	if !m.Hides("learner") {
		choices = append(choices, learner...)
	}
	for i := range choices {
		if !g.UI.Embedded { // the set-up may be in view too
			choices[i].ID = "bar." + choices[i].ID
		}
	}
	return choices
}

// dataChoice leads to the sheet of all data. An embed has no room for that, and lists the built-in sets.
func (g *Playground) dataChoice(m lab.Moment) ui.Choice {
	choice := g.SettingChoice(m, "data")
	choice.Set = g.ChooseData
	if !g.UI.Embedded {
		choice.Open = g.openDataSheet
	}
	if m.DataName() == "" || m.Settings().Int("points") == 0 && m.Settings().Given("points") {
		choice.Value = ""
		choice.Options = []ui.Option{{Label: g.T("data.yours")}}
	}
	return choice
}

// rateChoice offers the usual learning rates, and the one in use.
func (g *Playground) rateChoice(m lab.Moment) ui.Choice {
	rate := m.Settings().Float("rate")
	rates := slices.Compact(slices.Sorted(slices.Values(append([]float64{rate}, rateStops...))))
	names := make([]string, len(rates))
	for i, rate := range rates {
		names[i] = locale.Num(rate)
	}
	return g.NamesChoice("rate", names, slices.Index(rates, rate), func(i int) { g.setRate("", rates[i]) })
}
