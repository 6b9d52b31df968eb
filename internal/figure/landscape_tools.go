package figure

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// bowl is a run with two parameters, whose loss is a long bowl.
var bowl = []string{"data", "iris", "features", "4", "model", run.Adaline, "batch", "0", "rate", "0.1"}

// tools returns as many buttons as fit in a width, and the settings, which have them all.
func (f *landscape) tools(m lab.Moment, width float64, style ui.Style) []ui.Button {
	buttons := f.viewButtons(f.Kit, m)
	if route := f.surveyor.shown.route; route != nil && !route.Exact {
		buttons = append(buttons, f.modelButtons(f.Kit, m)...)
	}
	buttons = buttons[:min(len(buttons), 3)]
	for len(buttons) > 0 && f.UI.ButtonsWidth(buttons...)+f.UI.Size() > width {
		buttons = buttons[:len(buttons)-1]
	}
	buttons = append(buttons, f.IconButton("landscape.settings", ui.IconSettings, style, func() {
		f.OpenSheet("landscape", 440, f.addSettings)
	}))
	for i := range buttons {
		buttons[i].Style = style
	}
	return buttons
}

// viewButtons switch the picture. They each keep one ID whichever way they switch, and so the focus.
func (f *landscape) viewButtons(kit *widget.Kit, m lab.Moment) []ui.Button {
	toggle := func(name string, isOn bool, value, on, off string) ui.Button {
		b := kit.Button(on, func() { m.Do.SetView(name, value) })
		if isOn {
			b = kit.Button(off, func() { m.Do.SetView(name, "") })
		}
		b.ID = kit.ID(on)
		return b
	}
	buttons := []ui.Button{toggle("surface", m.View.Bool("surface"), "true", "landscape.surface", "landscape.map")}
	if m.Model().Descends() {
		buttons = append(buttons, toggle("race", m.View.Given("race"), run.RaceFromStart, "landscape.race", "landscape.end"))
	}
	return buttons
}

// modelButtons lead to a model with two parameters: on the same points if they allow one, and on the irises.
func (f *landscape) modelButtons(kit *widget.Kit, m lab.Moment) (buttons []ui.Button) {
	if m.Hides("learner") {
		return nil
	}
	afresh := func() {
		m.Do.SetView("slice", "")
		if m.View.Given("race") {
			m.Do.SetView("race", run.RaceFromStart)
		}
	}
	if pairs := twoParameters(m); pairs != nil {
		buttons = append(buttons, kit.Button("landscape.exact", func() {
			m.Do.Set("", pairs...)
			afresh()
		}))
	}
	if m.Hides("data") {
		return buttons
	}
	return append(buttons, kit.Button("landscape.bowl", func() {
		settings, _ := run.NewSettings(bowl...) // they are valid
		m.Do.Load(run.NewScript(settings, nil), 0, func() {
			m.Do.SetView("figure", "landscape")
			afresh()
		})
	}))
}

// twoParameters returns the settings that would leave the model two parameters, or nil if it has
// just two or cannot.
func twoParameters(m lab.Moment) (pairs []string) {
	train, settings := m.Train(), m.Settings()
	if train.Dim > 2 || train.Outputs > 1 || !m.Model().Takes("biases") {
		return nil
	}
	if m.Model().Network && settings.Get("hidden") != run.None {
		pairs = append(pairs, "hidden", run.None)
	}
	if biases := []string{"trained", "frozen"}[train.Dim-1]; settings.Get("biases") != biases {
		pairs = append(pairs, "biases", biases)
	}
	return pairs
}

func (f *landscape) addSettings(c *ui.Column) {
	m, kit := f.moment, f.Prefixed("landscape/")
	if route := f.surveyor.shown.route; route != nil && len(route.Movers) > 2 && f.surveyor.script.Equal(m.Script()) {
		c.SelectRow(f.axisChoice(m, route, 0, "landscape.across"))
		c.SelectRow(f.axisChoice(m, route, 1, "landscape.up"))
	}
	for _, buttons := range [][]ui.Button{f.viewButtons(kit, m), f.modelButtons(kit, m)} {
		for i, b := range buttons {
			buttons[i].Do = func() {
				f.CloseSheet()
				b.Do()
			}
		}
		c.Buttons(buttons...)
	}
	if !m.Model().Descends() {
		c.Aside(f.T("landscape.no-race"))
	}
}

// axisChoice offers an axis the path's main direction, and the parameters that moved most.
func (f *landscape) axisChoice(m lab.Moment, route *run.Route, axis int, id string) ui.Choice {
	choice := f.Choice(id, "", func(value string) { m.Do.SetView("slice", sliceWith(route, axis, value)) })
	choice.Options = []ui.Option{{Value: run.None, Label: f.T("landscape.direction", "n", axis+1)}}
	choice.Value = run.None
	if route.Params != nil {
		choice.Value = strconv.Itoa(route.Params[axis] + 1)
	}
	for _, number := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(route.Movers, route.Params)))) {
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(number + 1), Label: parameterName(m, number)})
	}
	return choice
}

// sliceWith returns the setting "slice" with a parameter along one axis. The other keeps its own if it can.
func sliceWith(route *run.Route, axis int, value string) string {
	if value == run.None {
		return ""
	}
	others := route.Movers
	if route.Params != nil {
		others = []int{route.Params[1-axis], route.Params[axis]}
	}
	other := strconv.Itoa(others[0] + 1)
	if other == value {
		other = strconv.Itoa(others[1] + 1)
	}
	return []string{value + "," + other, other + "," + value}[axis]
}
