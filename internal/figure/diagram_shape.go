package figure

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func joinSizes(sizes []int, between string) string {
	texts := make([]string, len(sizes))
	for i, units := range sizes {
		texts[i] = strconv.Itoa(units)
	}
	return strings.Join(texts, between)
}

func (f *Diagram) shapeText(m lab.Moment) string { return joinSizes(m.Network().Sizes(), "–") }

func (s *Set) hiddenSizes(m lab.Moment) []int { return m.Settings().Ints("hidden") }

// ResizeLayer gives a hidden layer so many units. None removes it, and a layer past the last is added.
func (s *Set) ResizeLayer(m lab.Moment, layer, units int) {
	hidden := s.hiddenSizes(m)
	if layer >= len(hidden) {
		layer, hidden = len(hidden), append(hidden, 0)
	}
	hidden[layer] = units
	hidden = slices.DeleteFunc(hidden, func(units int) bool { return units == 0 })
	if len(hidden) == 0 {
		m.Do.Set("", "hidden", run.None)
	} else {
		m.Do.Set("", "hidden", joinSizes(hidden, ","))
	}
}

// shapeBarSlots returns how many of the bar's controls go in a row: the inputs, each layer, and one more.
func (f *Diagram) shapeBarSlots(m lab.Moment, width float64) (inRow, all int) {
	all = m.Network().Layers() + 1
	if float64(all)*f.UI.Size() > width {
		return (all + 1) / 2, all
	}
	return all, all
}

func (f *Diagram) shapeBarHeight(m lab.Moment, width float64) float64 {
	if inRow, all := f.shapeBarSlots(m, width); inRow < all {
		return 2 * f.UI.Size()
	}
	return f.UI.Size()
}

// neuronsWidth is the room for a layer's size in words.
const neuronsWidth = 96

// drawShapeBar draws the controls for the layers, each as near over its column as its neighbours allow.
func (f *Diagram) drawShapeBar(r scene.Rect, m lab.Moment, withInputs bool) {
	u, hidden := f.UI, f.hiddenSizes(m)
	inRow, all := f.shapeBarSlots(m, r.W)
	width := min(2*u.Size()+neuronsWidth+ui.Gap, r.W/float64(inRow))
	slots, left := make([]scene.Rect, all), r.X
	if !withInputs {
		left -= width
	}
	for i := range slots {
		x := max(left, min(f.picture.Layout.Column(i).Center().X-width/2, r.Right()-float64(all-i)*width))
		if i == 0 {
			x = left
		}
		left = x + width
		if inRow < all {
			width = r.W / float64(inRow)
			x = r.X + float64(i%inRow)*width
		}
		slots[i] = scene.R(x, r.Y+float64(i/inRow)*u.Size(), width, u.Size())
	}
	if withInputs {
		at, menu := slots[0], f.inputsMenu(m)
		if menu.SelectWidth() <= at.W {
			u.Select(at.CutLeft(menu.SelectWidth()), menu)
		} else {
			u.MenuButton(at.CutLeft(u.Size()), f.IconButton("inputs", ui.IconMenu, ui.Quiet, nil), menu)
		}
	}
	for layer, units := range hidden {
		f.drawLayerStepper(m, slots[layer+1], layer, units)
	}
	units := 4
	if len(hidden) > 0 {
		units = hidden[len(hidden)-1]
	}
	at, add := slots[all-1], f.Button("layer.add", func() { f.ResizeLayer(m, run.MaxLayers, units) })
	add.Style = ui.Quiet
	add.Disabled = len(hidden) == run.MaxLayers
	if scene.Body.Measure(add.Label)+ui.Gap > at.W {
		add.Icon = ui.IconPlus
	}
	u.Button(at.CutRight(min(at.W, u.ButtonWidth(add))), add)
}

func (f *Diagram) drawLayerStepper(m lab.Moment, slot scene.Rect, layer, units int) {
	u, id := f.UI, f.ID("layer"+strconv.Itoa(layer+1))
	resize := func(verb string, icon ui.Icon, to int) ui.Button {
		return ui.Button{
			ID: id + "." + verb, Label: f.T("network.layer."+verb, "n", layer+1), Icon: icon, Style: ui.Quiet,
			Disabled: to > run.MaxUnits, Do: func() { f.ResizeLayer(m, layer, to) },
		}
	}
	menu := ui.Choice{ID: id, Label: f.T("network.layer", "n", layer+1), Hint: f.T("network.layer.hint"), Value: strconv.Itoa(units)}
	menu.Set = func(value string) {
		to, _ := strconv.Atoi(value) // one of the values below
		f.ResizeLayer(m, layer, to)
	}
	menu.Options = []ui.Option{{Value: "0", Label: f.T("network.layer.remove")}}
	for n := 1; n <= run.MaxUnits; n++ {
		if n <= 32 || n%16 == 0 || n == units { // the buttons beside it reach the rest
			menu.Options = append(menu.Options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
		}
	}
	middle, label := scene.Around(slot.Center(), u.Size(), u.Size()), menu.Value
	if slot.W >= 2*u.Size()+neuronsWidth {
		middle = scene.Around(slot.Center(), neuronsWidth, u.Size())
		label = f.T("network.neurons", "n", units)
	}
	wide := slot.W >= 3*u.Size()
	if wide {
		u.Button(scene.R(middle.X-u.Size(), middle.Y, u.Size(), u.Size()), resize("fewer", ui.IconMinus, units-1))
	}
	if !wide && slot.W >= menu.SelectWidth()+2 {
		u.Select(scene.Around(slot.Center(), menu.SelectWidth(), u.Size()), menu)
	} else {
		u.MenuButton(middle, ui.Button{Label: label, Hint: menu.Hint}, menu)
		u.Controls[len(u.Controls)-1].Label, u.Controls[len(u.Controls)-1].Value = menu.Label, menu.Value
	}
	if wide {
		u.Button(scene.R(middle.Right(), middle.Y, u.Size(), u.Size()), resize("more", ui.IconPlus, units+1))
	}
}

const inputChipHeight = 26.0

// inputNames returns the values of the setting "inputs" that the points have the features for.
func (f *Diagram) inputNames(m lab.Moment) []string {
	return slices.DeleteFunc(run.Choices("inputs"), func(name string) bool {
		return m.Points().Dim() < 2 && strings.Contains(name, "x2")
	})
}

// inputLabel writes a value of the setting "inputs" with the features' own symbols.
func (f *Diagram) inputLabel(m lab.Moment, name string) string {
	points, parts := m.Points(), strings.Split(f.T("label.inputs."+name), "x₁")
	for i := range parts {
		parts[i] = strings.ReplaceAll(parts[i], "x₂", points.Symbol(min(1, points.Dim()-1)))
	}
	return strings.Join(parts, points.Symbol(0))
}

func (f *Diagram) toggleInput(m lab.Moment, name string) {
	settings := m.Settings()
	inputs := slices.DeleteFunc(f.inputNames(m), func(other string) bool { return settings.Has("inputs", other) == (other == name) })
	if len(inputs) == 0 {
		inputs = []string{run.None}
	}
	value := strings.Join(inputs, ",")
	if value == settings.Without("inputs").Get("inputs") { // back as it was, with any starting weights that go with that
		value = ""
	}
	m.Do.Set("", "inputs", value)
}

func (f *Diagram) drawInputChips(r scene.Rect, m lab.Moment) {
	names := f.inputNames(m)
	height := min(f.UI.Size(), r.H/float64(len(names)))
	r.CutTop((r.H - height*float64(len(names))) / 2)
	for _, name := range names {
		f.drawInputChip(r.CutTop(height), m, name)
	}
}

// AddInputChips adds the switches for the inputs in rows, for a model that has no diagram.
func (f *Diagram) AddInputChips(c *ui.Column, m lab.Moment) {
	const across = 4
	for names := range slices.Chunk(f.inputNames(m), across) {
		row := c.Row()
		c.Y -= c.Gap
		for i, name := range names {
			f.drawInputChip(row.Column(i, across, 4), m, name)
		}
	}
	c.Y += c.Gap
}

func (f *Diagram) drawInputChip(chip scene.Rect, m lab.Moment, name string) {
	u, id, on := f.UI, f.ID("inputs."+name), m.Settings().Has("inputs", name)
	fill, ink, font := u.Theme.Well, u.Theme.Muted, scene.Body
	if on {
		fill = u.Theme.Ink
		ink = u.Theme.OnInk
		font = scene.Strong
	}
	label := f.inputLabel(m, name)
	u.Fill(chip.Inset(0, 2), ui.Corner-2, u.Touched(id, fill))
	u.Text(chip, label, font, ink, scene.Center)
	u.Clickable(scene.Control{
		ID: id, Role: scene.RoleSwitch, Bounds: chip, Label: f.T("network.input", "name", label), Hint: f.T("hint.inputs"), Checked: on,
	}, func() { f.toggleInput(m, name) })
}

func (f *Diagram) inputsMenu(m lab.Moment) ui.Choice {
	menu := f.Choice("inputs", "", func(name string) { f.toggleInput(m, name) }, f.inputNames(m)...)
	for i := range menu.Options {
		o, key := &menu.Options[i], "network.input.add"
		if m.Settings().Has("inputs", o.Value) {
			key = "network.input.remove"
		}
		o.Label = f.T(key, "name", f.inputLabel(m, o.Value))
	}
	return menu
}
