package app

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// drawWeightBar draws the editor of the picked weight or bias and, if there is room, a caption.
func (a *App) drawWeightBar(r scene.Rect, staged bool) {
	u, picked := a.ui, a.picked()
	value := a.shown().Network().At(picked)
	var enlarge scene.Rect
	if staged {
		enlarge = r.CutRight(u.Size())
	}
	a.drawParamChoice(&r, "pick")
	field := a.numberField("weight", a.paramName(picked), value, func(x float64) { a.setParam("", picked, x) })
	field.Text, field.Hint = locale.Num(value), a.t("hint.weight")
	u.Field(r.CutLeft(min(r.W, 84)), field)
	r.CutLeft(ui.Gap)
	const reach, notches = 5, 10 // the slider runs from −reach to reach, in tenths
	if r.W >= 60 {
		u.Slider(r.CutLeft(min(r.W, 130)), ui.Slider{
			ID: "weight.slider", Label: field.Label, Value: field.Text, Last: 2 * reach * notches,
			At:  int(math.Round((max(-reach, min(reach, value)) + reach) * notches)),
			Set: func(at int) { a.setParam("weight "+field.Label, picked, float64(at-reach*notches)/notches) },
		})
	}
	a.drawDiagramCaption(r.Inset(ui.Gap, 0))
	if staged {
		id, icon := "enlarge", ui.IconFit
		if a.network.enlarged {
			id, icon = "shrink", ui.IconClose
		}
		b := a.iconButton(id, icon, ui.Quiet, func() { a.network.enlarged = !a.network.enlarged })
		b.ID = "enlarge"
		u.Button(enlarge, b)
	}
}

func (a *App) drawDiagramCaption(r scene.Rect) {
	settings := a.run.Settings()
	rule := a.t("label.activation."+settings.Get("activation")) + " · " + a.t("label.loss."+settings.Get("loss"))
	captions := []string{a.shapeText() + " · " + rule, rule}
	if a.network.diagram.Thinned() {
		thinned := a.t("network.thinned")
		captions = []string{captions[0] + " · " + thinned, rule + " · " + thinned, thinned}
	}
	if i := slices.IndexFunc(captions, func(text string) bool { return scene.Small.Measure(text) <= r.W }); i >= 0 {
		a.ui.Label(r, captions[i], scene.Small, a.theme().Muted, scene.Right)
	}
}

// drawParamChoice draws menus for the two ends of the picked weight, and cuts their room from the left of r.
func (a *App) drawParamChoice(r *scene.Rect, id string) {
	u, picked, names, sizes := a.ui, a.picked(), plot.NamesOf(a.run.State), a.run.Network().Sizes()
	from := a.choice("pick.from", strconv.Itoa(picked.From), func(value string) {
		picked.From, _ = strconv.Atoi(value) // one of the values below
		a.network.picked = picked
	})
	from.Options = append(from.Options, ui.Option{Value: strconv.Itoa(sim.Bias), Label: a.t("network.bias")})
	for index := range sizes[picked.Layer] {
		from.Options = append(from.Options, ui.Option{Value: strconv.Itoa(index), Label: names.Unit(plot.Unit{Column: picked.Layer, Index: index})})
	}
	place := func(layer, to int) string { return strconv.Itoa(layer*run.MaxUnits + to) }
	to := a.choice("pick.to", place(picked.Layer, picked.To), func(value string) {
		n, _ := strconv.Atoi(value) // one of the values below
		layer := n / run.MaxUnits
		a.network.picked = sim.Param{Layer: layer, From: min(picked.From, sizes[layer]-1), To: n % run.MaxUnits}
	})
	for layer, units := range sizes[1:] {
		for index := range units {
			to.Options = append(to.Options, ui.Option{Value: place(layer, index), Label: names.Unit(plot.Unit{Column: layer + 1, Index: index})})
		}
	}
	from.ID, to.ID = id+".from", id+".to"
	u.Select(r.CutLeft(from.SelectWidth()), from)
	u.Text(r.CutLeft(20), "→", scene.Body, u.Theme.Muted, scene.Center)
	u.Select(r.CutLeft(to.SelectWidth()), to)
	r.CutLeft(ui.Gap)
}

// picked returns the weight or bias whose update is spelt out: the first, unless the user has
// chosen another that this network has.
func (a *App) picked() sim.Param {
	if a.run.Network().Has(a.network.picked) {
		return a.network.picked
	}
	return sim.Param{}
}

func (a *App) setParam(gesture string, at sim.Param, value float64) {
	if at.From == sim.Bias {
		a.edit(gesture, run.SetBias(at.Layer, at.To, value))
	} else {
		a.edit(gesture, run.SetWeight(at.Layer, at.From, at.To, value))
	}
}

func (a *App) paramName(at sim.Param) string {
	return a.t("network."+plot.Symbol(at), "link", plot.NamesOf(a.run.State).Link(at))
}
