package widget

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
)

// Words returns a control's label and its tooltip, which may be empty.
func (k *Kit) Words(id string) (label, hint string) {
	if k.wordsLang != k.Lang {
		k.words, k.wordsLang = map[string]words{}, k.Lang
	}
	w, known := k.words[id]
	if !known {
		w.label = k.T("label." + id)
		if k.Lang.Has("hint." + id) {
			w.hint = k.T("hint." + id)
		}
		k.words[strings.Clone(id)] = w // so that callers need not put id on the heap
	}
	return w.label, w.hint
}

type words struct{ label, hint string }

// Button returns a plain button.
func (k *Kit) Button(id string, do func()) ui.Button {
	b := ui.Button{ID: k.ID(id), Do: do}
	b.Label, b.Hint = k.Words(id)
	return b
}

// PrimaryButton returns the button that stands out among its neighbours.
func (k *Kit) PrimaryButton(id string, do func()) ui.Button {
	b := k.Button(id, do)
	b.Style = ui.Primary
	return b
}

// IconButton returns a button that shows an icon in place of its label.
func (k *Kit) IconButton(id string, icon ui.Icon, style ui.Style, do func()) ui.Button {
	b := k.Button(id, do)
	b.Icon, b.Style = icon, style
	return b
}

// Choice offers values, each with the words of "<id>.<value>".
func (k *Kit) Choice(id, value string, set func(string), values ...string) ui.Choice {
	c := ui.Choice{ID: k.ID(id), Value: value, Set: set, Options: make([]ui.Option, len(values))}
	c.Label, c.Hint = k.Words(id)
	for i, v := range values {
		c.Options[i].Value = v
		c.Options[i].Label, c.Options[i].Hint = k.Words(id + "." + v)
	}
	return c
}

// NamesChoice offers the user's own names, such as those of columns, by their place in the list.
func (k *Kit) NamesChoice(id string, names []string, chosen int, set func(int)) ui.Choice {
	choice := k.Choice(id, strconv.Itoa(chosen), func(value string) {
		index, _ := strconv.Atoi(value) // one of the values below
		set(index)
	})
	for i, name := range names {
		choice.Options = append(choice.Options, ui.Option{Value: strconv.Itoa(i), Label: scene.Strong.Shorten(name, 185)})
	}
	return choice
}

// Toggle returns a switch.
func (k *Kit) Toggle(id string, on bool, set func(bool)) ui.Switch {
	s := ui.Switch{ID: k.ID(id), On: on, Set: set}
	s.Label, s.Hint = k.Words(id)
	return s
}

// NumberField is a field for a number. Anything else typed into it gets a message and changes nothing.
func (k *Kit) NumberField(id, label string, value float64, set func(float64)) ui.Field {
	return ui.Field{ID: k.ID(id), Label: label, Text: locale.Digits(value, 6), Numeric: true, Set: func(text string) {
		if x, ok := locale.Parse(text); ok && math.Abs(x) <= dataset.MaxValue {
			set(x)
		} else {
			k.Complain(problem.New("number.bad", "text", text))
		}
	}}
}

// Dial adds a number that can be typed, over a slider through its usual values. set is told the
// name of the gesture while the slider is dragged, so that the whole drag can be one change.
func (k *Kit) Dial(c *ui.Column, id string, value float64, stops []float64, set func(gesture string, value float64)) {
	label, hint := k.Words(id)
	field := k.NumberField(id+".typed", label, value, func(x float64) { set("", x) })
	field.Hint = hint
	c.Field(c.Labelled(label, max(64, scene.Body.Measure(field.Text)+2*ui.Gap+2)), field)

	at, exact := slices.BinarySearch(stops, value)
	if !exact && at > 0 && (at == len(stops) || value-stops[at-1] < stops[at]-value) {
		at--
	}
	c.Track(ui.Slider{
		ID: k.ID(id), Label: label, Value: field.Text, At: at, Last: len(stops) - 1,
		Set: func(position int) { set(id, stops[position]) },
	})
}
