package figure

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// drawWeightBar draws the editor of the picked weight or bias and, if there is room, a caption.
func (f *Diagram) drawWeightBar(r scene.Rect, m lab.Moment) {
	u, picked := f.UI, f.picked(m)
	value := m.Network().At(picked)
	f.drawParamChoice(&r, m, "pick")
	field := f.NumberField("weight", f.paramName(m, picked), value, func(x float64) { f.setParam(m, "", picked, x) })
	field.Text, field.Hint = locale.Num(value), f.T("hint.weight")
	u.Field(r.CutLeft(min(r.W, 84)), field)
	r.CutLeft(ui.Gap)
	const reach, notches = 5, 10 // the slider runs from −reach to reach, in tenths
	if r.W >= 60 {
		u.Slider(r.CutLeft(min(r.W, 130)), ui.Slider{
			ID: f.ID("weight.slider"), Label: field.Label, Value: field.Text, Last: 2 * reach * notches,
			At:  int(math.Round((max(-reach, min(reach, value)) + reach) * notches)),
			Set: func(at int) { f.setParam(m, "weight "+field.Label, picked, float64(at-reach*notches)/notches) },
		})
	}
	f.drawCaption(r.Inset(ui.Gap, 0), m)
}

func (f *Diagram) drawCaption(r scene.Rect, m lab.Moment) {
	settings := m.Settings()
	rule := f.T("label.activation."+settings.Get("activation")) + " · " + f.T("label.loss."+settings.Get("loss"))
	captions := []string{f.shapeText(m) + " · " + rule, rule}
	if plot.Thinned(m.Network()) {
		thinned := f.T("network.thinned")
		captions = []string{captions[0] + " · " + thinned, rule + " · " + thinned, thinned}
	}
	if i := slices.IndexFunc(captions, func(text string) bool { return scene.Small.Measure(text) <= r.W }); i >= 0 {
		f.UI.Label(r, captions[i], scene.Small, f.Theme().Muted, scene.Right)
	}
}

// drawParamChoice draws menus for the two ends of the picked weight, and cuts their room from the left of r.
func (s *Set) drawParamChoice(r *scene.Rect, m lab.Moment, id string) {
	u, picked, names, sizes := s.UI, s.picked(m), plot.NamesOf(m.State), m.Network().Sizes()
	from := s.Choice("pick.from", strconv.Itoa(picked.From), func(value string) {
		picked.From, _ = strconv.Atoi(value) // one of the values below
		s.pick(picked)
	})
	from.Options = append(from.Options, ui.Option{Value: strconv.Itoa(sim.Bias), Label: s.T("network.bias")})
	for source := sim.Gamma; source >= m.Network().FirstFrom(picked.Layer); source-- {
		from.Options = append(from.Options, ui.Option{Value: strconv.Itoa(source), Label: plot.Symbol(sim.Param{From: source})})
	}
	sources := make([]int, sizes[picked.Layer])
	for index := range sources {
		sources[index] = index
	}
	if picked.Layer == 0 && hasPixelWeights(m) { // the others are picked on the picture
		sources = []int{s.pickedPixel(m).From}
	}
	for _, index := range sources {
		from.Options = append(from.Options, ui.Option{Value: strconv.Itoa(index), Label: names.Unit(plot.Unit{Column: picked.Layer, Index: index})})
	}
	place := func(layer, to int) string { return strconv.Itoa(layer*run.MaxUnits + to) }
	to := s.Choice("pick.to", place(picked.Layer, picked.To), func(value string) {
		n, _ := strconv.Atoi(value) // one of the values below
		layer := n / run.MaxUnits
		at := sim.Param{Layer: layer, From: nearestFrom(m.Network(), layer, picked.From), To: n % run.MaxUnits}
		if layer != picked.Layer && hasPixelWeights(m) { // stay with the pixel, or with its unit
			pixel := s.pickedPixel(m)
			at.From = []int{pixel.From, pixel.To, 0}[min(2, layer)]
		}
		s.pick(at)
	})
	for layer, units := range sizes[1:] {
		for index := range units {
			to.Options = append(to.Options, ui.Option{Value: place(layer, index), Label: names.Unit(plot.Unit{Column: layer + 1, Index: index})})
		}
	}
	from.ID, to.ID = s.ID(id+".from"), s.ID(id+".to")
	u.Select(r.CutLeft(from.SelectWidth()), from)
	u.Text(r.CutLeft(20), "→", scene.Body, u.Theme.Muted, scene.Center)
	u.Select(r.CutLeft(to.SelectWidth()), to)
	r.CutLeft(ui.Gap)
}

// nearestFrom returns the From in a layer that is most like one in another.
func nearestFrom(net *sim.Network, layer, from int) int {
	return max(net.FirstFrom(layer), min(from, net.Sizes()[layer]-1))
}

// picked returns the weight or bias whose update is spelt out: the first, unless the user has
// chosen another that this network has.
func (s *Set) picked(m lab.Moment) sim.Param {
	switch pictures := hasPixelWeights(m); {
	case m.Network().Has(s.Weight) && (!pictures || s.chosen || s.Weight != sim.Param{}):
		return s.Weight
	case pictures:
		return s.tellingWeight(m)
	}
	return sim.Param{}
}

func (s *Set) setParam(m lab.Moment, gesture string, at sim.Param, value float64) {
	m.Do.Edit(gesture, run.SetParam(at, value))
}

func (s *Set) paramName(m lab.Moment, at sim.Param) string {
	return s.T("network."+plot.Symbol(at), "link", plot.NamesOf(m.State).Link(at))
}
