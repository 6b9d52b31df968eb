package app

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// A control's label is the message "label.<ID>", and its tooltip "hint.<ID>" if there is one.
func (a *App) words(id string) (label, hint string) {
	if a.lang.Has("hint." + id) {
		hint = a.t("hint." + id)
	}
	return a.t("label." + id), hint
}

func (a *App) button(id string, do func()) ui.Button {
	b := ui.Button{ID: id, Do: do}
	b.Label, b.Hint = a.words(id)
	return b
}

func (a *App) primaryButton(id string, do func()) ui.Button {
	b := a.button(id, do)
	b.Style = ui.Primary
	return b
}

func (a *App) iconButton(id string, icon ui.Icon, style ui.Style, do func()) ui.Button {
	b := a.button(id, do)
	b.Icon, b.Style = icon, style
	return b
}

func (a *App) choice(id, value string, set func(string), values ...string) ui.Choice {
	c := ui.Choice{ID: id, Value: value, Set: set, Options: make([]ui.Option, len(values))}
	c.Label, c.Hint = a.words(id)
	for i, v := range values {
		c.Options[i].Value = v
		c.Options[i].Label, c.Options[i].Hint = a.words(id + "." + v)
	}
	return c
}

// settingChoice offers values of a setting, or all that it has. Choosing one trains afresh.
func (a *App) settingChoice(name string, values ...string) ui.Choice {
	if values == nil {
		values = run.Choices(name)
	}
	return a.choice(name, a.run.Settings().Get(name), func(value string) { a.set("", name, value) }, values...)
}

func (a *App) toggle(id string, on bool, set func(bool)) ui.Switch {
	s := ui.Switch{ID: id, On: on, Set: set}
	s.Label, s.Hint = a.words(id)
	return s
}

func (a *App) shows(overlay string) bool { return a.view.Has("show", overlay) }

func (a *App) setOverlay(overlay string, on bool) {
	list := slices.DeleteFunc(a.view.List("show"), func(item string) bool { return item == overlay })
	if on {
		list = append(list, overlay)
	}
	if len(list) == 0 {
		list = []string{run.None}
	}
	a.setView("show", strings.Join(list, ","))
}

func (a *App) overlaySwitch(overlay string) ui.Switch {
	return a.toggle("show."+overlay, a.shows(overlay), func(on bool) { a.setOverlay(overlay, on) })
}

// numberField is a field for a number. Anything else typed into it gets a message and changes nothing.
func (a *App) numberField(id, label string, value float64, set func(float64)) ui.Field {
	return ui.Field{ID: id, Label: label, Text: locale.Digits(value, 6), Numeric: true, Set: func(text string) {
		if x, ok := locale.Parse(text); ok && math.Abs(x) <= dataset.MaxValue {
			set(x)
		} else {
			a.complain(problem.New("number.bad", "text", text))
		}
	}}
}

// dial adds a number that can be typed, over a slider through its usual values. set is given the
// gesture to pass on to change.
func (a *App) dial(c *ui.Column, id string, value float64, stops []float64, set func(gesture string, value float64)) {
	label, hint := a.words(id)
	field := a.numberField(id+".typed", label, value, func(x float64) { set("", x) })
	field.Hint = hint
	c.Field(c.Labelled(label, max(64, scene.Body.Measure(field.Text)+2*ui.Gap+2)), field)
	at, exact := slices.BinarySearch(stops, value)
	if !exact && at > 0 && (at == len(stops) || value-stops[at-1] < stops[at]-value) {
		at--
	}
	c.Track(ui.Slider{
		ID: id, Label: label, Value: field.Text, At: at, Last: len(stops) - 1,
		Set: func(position int) { set(id, stops[position]) },
	})
}

// settingDial adds a dial for a setting. Changing it trains afresh.
func (a *App) settingDial(c *ui.Column, name string, stops []float64) {
	a.dial(c, name, a.run.Settings().Float(name), stops, func(gesture string, value float64) {
		a.set(gesture, name, settingText(value))
	})
}

func settingText(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < 1e15 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}

// openSheet shows a sheet titled "title.<id>" until it is closed.
func (a *App) openSheet(id string, width float64, content func(c *ui.Column)) {
	a.showSheet(func() ui.Sheet {
		return ui.Sheet{ID: id + "/sheet", Title: a.t("title." + id), Width: width, Close: a.closeSheet, Content: content}
	})
}

// confirm asks the question under the message id. keep and goAhead are the IDs of its two buttons.
func (a *App) confirm(id, keep, goAhead string, do func()) {
	a.openSheet(id, 420, func(c *ui.Column) {
		c.Body(a.t(id))
		c.Buttons(a.button(keep, a.closeSheet), a.primaryButton(goAhead, func() {
			a.closeSheet()
			do()
		}))
	})
}

// showSheet opens a sheet, and clears away any message that would cover its top.
func (a *App) showSheet(sheet func() ui.Sheet) {
	a.dismiss()
	a.sheet = sheet
}

func (a *App) closeSheet() { a.sheet = nil }

// settingSwitch offers a setting that has two values.
func (a *App) settingSwitch(name, on, off string) ui.Switch {
	return a.toggle(name, a.run.Settings().Get(name) == on, func(now bool) { a.set("", name, map[bool]string{true: on, false: off}[now]) })
}

// sheetTabs adds the tabs at the top of a sheet.
func (a *App) sheetTabs(c *ui.Column, tabs ui.Choice) {
	row := c.Row()
	c.Fill(scene.R(row.X, row.Bottom()-1, row.W, 1), 0, c.Theme.Border)
	c.Tabs(row.CutLeft(min(row.W, tabs.Width(14))), tabs)
	c.Y += c.Gap / 2
}

// namesChoice offers the user's own names, such as those of columns, by their place in the list.
func (a *App) namesChoice(id string, names []string, chosen int, set func(int)) ui.Choice {
	choice := a.choice(id, strconv.Itoa(chosen), func(value string) {
		index, _ := strconv.Atoi(value) // one of the values below
		set(index)
	})
	for i, name := range names {
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(i), Label: scene.Strong.Shorten(name, 185)})
	}
	return choice
}
