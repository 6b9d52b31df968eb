// Package playground holds the free lab's screens: Perceptron, Network and Digits.
package playground

import (
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Playground is what the three screens share: the choice of data and of settings.
type Playground struct {
	*screens.Env
	// Preview adds the way back to the preview of the table in use. It may be nil.
	Preview func(c *ui.Column, m lab.Moment)
	// OpenRecent shows the sheet of recent runs.
	OpenRecent func()
	// Offer returns the way to the two-minute start, and whether this is a first visit.
	Offer func() (ui.Button, bool)
}

var (
	rateStops  = []float64{0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 0.5, 1, 2, 3, 10}
	powerStops = []float64{0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100}
)

// withLifted brings that figure forward among a page's own, for a run that it has most to say of.
func withLifted(m lab.Moment, figures ...string) []string {
	switch {
	case m.Points().Dim() == 3 && m.Network() == nil:
		return slices.Insert(figures, 1, "lifted")
	case m.Points().Dim() == 3 || m.Settings().Curved(): // a tab, which takes no pane from another
		return slices.Insert(figures, 3, "lifted")
	}
	return figures
}

// SettingChoice offers values of a setting, or all that it has. Choosing one trains afresh.
func (g *Playground) SettingChoice(m lab.Moment, name string, values ...string) ui.Choice {
	if values == nil {
		values = run.Choices(name)
	}
	return g.Choice(name, m.Settings().Get(name), func(value string) { g.Lab.Set("", name, value) }, values...)
}

// settingDial adds a dial for a setting. Changing it trains afresh.
func (g *Playground) settingDial(c *ui.Column, m lab.Moment, name string, stops []float64) {
	g.Dial(c, name, m.Settings().Float(name), stops, func(gesture string, value float64) {
		g.Lab.Set(gesture, name, lab.SettingText(value))
	})
}

// settingSwitch offers a setting that has two values.
func (g *Playground) settingSwitch(m lab.Moment, name, on, off string) ui.Switch {
	return g.Toggle(name, m.Settings().Get(name) == on, func(now bool) {
		if now {
			g.Lab.Set("", name, on)
		} else {
			g.Lab.Set("", name, off)
		}
	})
}

func (g *Playground) setOverlay(m lab.Moment, overlay string, on bool) {
	list := slices.DeleteFunc(m.View.List("show"), func(item string) bool { return item == overlay })
	if on {
		list = append(list, overlay)
	}
	if len(list) == 0 {
		list = []string{run.None}
	}
	g.Lab.SetView("show", strings.Join(list, ","))
}

func (g *Playground) overlaySwitch(m lab.Moment, overlay string) ui.Switch {
	toggle := g.Toggle("show."+overlay, m.Shows(overlay), func(on bool) { g.setOverlay(m, overlay, on) })
	if toggle.Hint != "" {
		toggle.Hint = g.Figures.Say(m, "hint.show."+overlay)
	}
	return toggle
}

// setRate changes η. A perceptron's run is made again with it, which shows that η only rescales; once
// the user has edited the run on its way, or for any other model, it applies from here on.
func (g *Playground) setRate(gesture string, rate float64) {
	if g.Lab.Moment().Comparing() {
		g.Lab.Set(gesture, "rate", lab.SettingText(rate))
		return
	}
	g.Lab.Change(gesture, func(p lab.Place) (lab.Place, error) {
		editedOnTheWay := slices.ContainsFunc(p.Script.Edits(), func(e run.Edit) bool { return e.Step > 0 || e.Kind >= run.SetsWeight })
		if !editedOnTheWay && (p.Step == 0 || p.Script.Settings().Model().Perceptron) {
			return p.With("rate", lab.SettingText(rate))
		}
		p.Script = p.Script.Edit(p.Step, run.SetRate(rate))
		return p, nil
	})
}
