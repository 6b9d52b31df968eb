package app

import (
	"slices"
	"strconv"
	"strings"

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

func (a *App) shapeText() string { return joinSizes(a.run.Network().Sizes(), "–") }

func (a *App) hiddenSizes() []int { return a.run.Settings().Ints("hidden") }

// resizeLayer gives a hidden layer so many units. None removes it, and a layer past the last is added.
func (a *App) resizeLayer(layer, units int) {
	hidden := a.hiddenSizes()
	if layer >= len(hidden) {
		layer, hidden = len(hidden), append(hidden, 0)
	}
	hidden[layer] = units
	if hidden = slices.DeleteFunc(hidden, func(units int) bool { return units == 0 }); len(hidden) == 0 {
		a.set("", "hidden", run.None)
	} else {
		a.set("", "hidden", joinSizes(hidden, ","))
	}
}

// shapeBarSlots returns how many of the bar's controls go in a row: the inputs, each layer, and one more.
func (a *App) shapeBarSlots(width float64) (inRow, all int) {
	all = a.run.Network().Layers() + 1
	if float64(all)*a.ui.Size() > width {
		return (all + 1) / 2, all
	}
	return all, all
}

func (a *App) shapeBarHeight(width float64) float64 {
	if inRow, all := a.shapeBarSlots(width); inRow < all {
		return 2 * a.ui.Size()
	}
	return a.ui.Size()
}

// drawShapeBar draws the controls for the layers, each as near over its column as its neighbours allow.
func (a *App) drawShapeBar(r scene.Rect, withInputs bool) {
	u, hidden := a.ui, a.hiddenSizes()
	inRow, all := a.shapeBarSlots(r.W)
	width := min(3*u.Size()+ui.Gap, r.W/float64(inRow))
	slots, left := make([]scene.Rect, all), r.X
	if !withInputs {
		left -= width
	}
	for i := range slots {
		x := max(left, min(a.network.diagram.Layout.Column(i).Center().X-width/2, r.Right()-float64(all-i)*width))
		if i == 0 {
			x = left
		}
		if left = x + width; inRow < all {
			width = r.W / float64(inRow)
			x = r.X + float64(i%inRow)*width
		}
		slots[i] = scene.R(x, r.Y+float64(i/inRow)*u.Size(), width, u.Size())
	}
	// fit shortens a button's label to a sign where its slot is narrow.
	fit := func(slot scene.Rect, b ui.Button, short ui.Icon) (scene.Rect, ui.Button) {
		if b.Style = ui.Quiet; scene.Body.Measure(b.Label)+ui.Gap > slot.W {
			b.Icon = short
		}
		slot.W = min(slot.W, u.ButtonWidth(b))
		return slot, b
	}
	if withInputs {
		at, b := fit(slots[0], a.button("inputs", nil), ui.IconMenu)
		u.MenuButton(at, b, a.inputsMenu())
	}
	for layer, units := range hidden {
		a.drawLayerStepper(slots[layer+1], layer, units)
	}
	units := 4
	if len(hidden) > 0 {
		units = hidden[len(hidden)-1]
	}
	at, add := fit(slots[all-1], a.button("layer.add", func() { a.resizeLayer(run.MaxLayers, units) }), ui.IconPlus)
	at.X, add.Disabled = slots[all-1].Right()-at.W, len(hidden) == run.MaxLayers
	u.Button(at, add)
}

func (a *App) drawLayerStepper(slot scene.Rect, layer, units int) {
	u, id := a.ui, "layer"+strconv.Itoa(layer+1)
	resize := func(verb string, icon ui.Icon, to int) ui.Button {
		return ui.Button{
			ID: id + "." + verb, Label: a.t("network.layer."+verb, "n", layer+1), Icon: icon, Style: ui.Quiet,
			Disabled: to > run.MaxUnits, Do: func() { a.resizeLayer(layer, to) },
		}
	}
	menu := ui.Choice{ID: id, Label: a.t("network.layer", "n", layer+1), Hint: a.t("network.layer.hint"), Value: strconv.Itoa(units)}
	menu.Set = func(value string) {
		to, _ := strconv.Atoi(value) // one of the values below
		a.resizeLayer(layer, to)
	}
	menu.Options = append(make([]ui.Option, 0, run.MaxUnits+1), ui.Option{Value: "0", Label: a.t("network.layer.remove")})
	for n := 1; n <= run.MaxUnits; n++ {
		menu.Options = append(menu.Options, ui.Option{Value: strconv.Itoa(n), Label: strconv.Itoa(n)})
	}
	middle := scene.Around(slot.Center(), u.Size(), u.Size())
	wide := slot.W >= 3*u.Size()
	if wide {
		u.Button(scene.R(middle.X-middle.W, middle.Y, middle.W, middle.H), resize("fewer", ui.IconMinus, units-1))
	}
	if !wide && slot.W >= menu.SelectWidth()+2 {
		u.Select(scene.Around(slot.Center(), menu.SelectWidth(), u.Size()), menu)
	} else {
		u.MenuButton(middle, ui.Button{Label: menu.Value, Hint: menu.Hint}, menu)
		u.Controls[len(u.Controls)-1].Label, u.Controls[len(u.Controls)-1].Value = menu.Label, menu.Value
	}
	if wide {
		u.Button(scene.R(middle.Right(), middle.Y, middle.W, middle.H), resize("more", ui.IconPlus, units+1))
	}
}

const inputChipHeight = 26.0

// inputNames returns the values of the setting "inputs" that the points have the features for.
func (a *App) inputNames() []string {
	return slices.DeleteFunc(run.Choices("inputs"), func(name string) bool {
		return a.run.Points().Dim() < 2 && strings.Contains(name, "x2")
	})
}

func (a *App) toggleInput(name string) {
	settings := a.run.Settings()
	inputs := slices.DeleteFunc(a.inputNames(), func(other string) bool { return settings.Has("inputs", other) == (other == name) })
	if len(inputs) == 0 {
		inputs = []string{run.None}
	}
	a.set("", "inputs", strings.Join(inputs, ","))
}

func (a *App) drawInputChips(r scene.Rect) {
	u, names := a.ui, a.inputNames()
	height := min(u.Size(), r.H/float64(len(names)))
	r.CutTop((r.H - height*float64(len(names))) / 2)
	for _, name := range names {
		id, chip, on := "inputs."+name, r.CutTop(height), a.run.Settings().Has("inputs", name)
		fill, ink, font := u.Theme.Well, u.Theme.Muted, scene.Body
		if on {
			fill, ink, font = u.Theme.Ink, u.Theme.OnInk, scene.Strong
		}
		label := a.t("label." + id)
		u.Fill(chip.Inset(0, 2), ui.Corner-2, u.Touched(id, fill))
		u.Text(chip, label, font, ink, scene.Center)
		u.Clickable(scene.Control{
			ID: id, Role: scene.RoleSwitch, Bounds: chip, Label: a.t("network.input", "name", label), Hint: a.t("hint.inputs"), Checked: on,
		}, func() { a.toggleInput(name) })
	}
}

func (a *App) inputsMenu() ui.Choice {
	menu := a.choice("inputs", "", a.toggleInput, a.inputNames()...)
	for i := range menu.Options {
		o, key := &menu.Options[i], "network.input.add"
		if a.run.Settings().Has("inputs", o.Value) {
			key = "network.input.remove"
		}
		o.Label = a.t(key, "name", o.Label)
	}
	return menu
}
