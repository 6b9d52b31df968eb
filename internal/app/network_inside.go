package app

import (
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// insideState is what the figures that look inside a network remember.
type insideState struct {
	hidden   lazy[hiddenKey, *plot.Hidden]
	fromLast int // the layer shown, counted back from the last hidden one
	unbent   int // notches of the slider, from its end
	class    int
	health   lazy[*run.State, []sim.LayerHealth]
}

type hiddenKey struct {
	state         *run.State
	axes          plot.Axes
	layer, output int
}

const bendNotches = 50

func (a *App) drawHiddenFigure(c *ui.Column) {
	n, s := &a.network.inside, a.shown()
	layers, classes := s.Network().Layers()-1, s.Points().Classes
	if layers == 0 {
		c.Note(a.t("hidden.none"), c.Theme.Ink, c.Theme.Well, a.button("hidden.add", func() { a.resizeLayer(0, 2) }))
		return
	}
	key := hiddenKey{s, a.axes(), max(0, layers-1-n.fromLast), min(a.plane.output, s.Network().Outputs()-1)}
	var choices []ui.Choice
	if layers > 1 {
		names := make([]string, layers)
		for l := range names {
			names[l] = a.t("gradients.layer", "n", l+1)
		}
		choices = append(choices, a.namesChoice("hidden.layer", names, key.layer, func(layer int) { n.fromLast = layers - 1 - layer }))
	}
	if len(classes) > 2 {
		key.output = min(n.class, len(classes)-1)
		choices = append(choices, a.namesChoice("hidden.class", classes, key.output, func(class int) { n.class = class }))
	}
	tools := !a.hides("tools")
	if len(choices) > 0 && tools {
		row := c.Row()
		for i, choice := range choices {
			cell := row.Column(i, len(choices), ui.Gap)
			for k := range choice.Options {
				choice.Options[k].Label = scene.Body.Shorten(choice.Options[k].Label, cell.W-34)
			}
			c.Select(cell, choice)
		}
	}
	caption := a.hiddenCaption(key)
	below := c.TextHeight(caption, scene.Small, c.W) + c.Gap
	if tools {
		below += c.Size()
	}
	r := restAbove(c, below, 120)
	c.Say(r, scene.RoleImage, a.t("hidden.image"))
	bend := 1 - float64(n.unbent)/bendNotches
	if hidden, _ := n.hidden.get(a, key, func(pace sim.Pace) (*plot.Hidden, error) {
		return plot.SurveyHidden(s, key.axes, key.layer, key.output, pace)
	}); hidden != nil {
		a.pen().Hidden(r, hidden, bend)
	}
	c.Aside(caption)
	if tools {
		c.Y -= c.Gap
		slider := ui.Slider{ID: "bend", Value: locale.Percent(bend), At: bendNotches - n.unbent, Last: bendNotches}
		slider.Label, slider.Hint = a.words("bend")
		slider.Set = func(at int) { n.unbent = bendNotches - at }
		row := c.Row()
		c.Text(row.CutLeft(scene.Body.Measure(slider.Label)+ui.Gap), slider.Label, scene.Body, c.Theme.Ink, scene.Left)
		c.Text(row.CutRight(46), slider.Value, scene.Strong, c.Theme.Ink, scene.Right)
		c.Slider(row, slider)
	}
}

// hiddenCaption says whether the view is exact, and what its line is.
func (a *App) hiddenCaption(key hiddenKey) string {
	net := key.state.Network()
	view := a.t("hidden.exact")
	if units := net.Sizes()[key.layer+1]; units > 2 {
		view = a.t("hidden.projection", "n", units)
	}
	line := "hidden.line"
	switch {
	case key.layer < net.Layers()-2:
		line = "hidden.more"
	case !plot.HasOutputLine(key.state, key.layer):
		return view
	case key.state.Points().Regression():
		line = "hidden.regression"
	case net.Outputs() > 1:
		line = "hidden.classes"
	}
	return a.t(line, "view", view)
}

func (a *App) drawGradientsFigure(c *ui.Column) {
	s := a.shown()
	health, _ := a.network.inside.health.get(a, s, func(pace sim.Pace) ([]sim.LayerHealth, error) { return s.Network().Health(s.Train(), pace) })
	c.Aside(a.t("gradients.about"))
	if len(health) == 0 {
		return
	}
	dead := 0
	for _, layer := range health {
		dead += plot.DeadUnits(layer)
	}
	note := a.t("gradients.alive")
	if dead > 0 {
		note = a.t("gradients.dead", "n", dead)
	}
	if share := health[0].Gradient / health[len(health)-1].Gradient; share < 0.01 {
		note = a.t("gradients.vanishing", "share", locale.Digits(share, 2), "dead", note)
	}
	if len(health) == 1 {
		note = a.t("hidden.none")
	}
	height := float64(len(health)) * plot.GradientRow
	r := restAbove(c, c.TextHeight(note, scene.Small, c.W)+c.Gap, height+20)
	r.H = min(r.H, 4*height)
	c.Y = r.Bottom() + c.Gap
	a.pen().Gradients(r, health)
	c.Aside(note)
}

func (a *App) drawActivationsFigure(c *ui.Column) {
	t, current := c.Theme, a.run.Network().Activation
	about := a.t("hint.activation." + current.String())
	r := restAbove(c, c.TextHeight(about, scene.Small, c.W)+c.Gap, 170)
	a.pen().KeyRows(&r, []plot.Key{plot.Stroke("f(z)", t.Ink, 0), plot.Stroke(a.t("activations.slope"), t.Accent, 4)})
	r.CutTop(4)
	tile := tileGrid(r, len(sim.Activations), 1.2, 6)
	for i, f := range sim.Activations {
		id, box := "activations."+f.String(), tile(i)
		label, hint := a.words("activation." + f.String())
		c.Tile(box, id, t.Card, f == current)
		a.learnerTile(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: box, Label: label, Hint: hint, Checked: f == current},
			func() { a.set("", "activation", f.String()) })
		box = box.Inset(4, 4)
		c.Text(box.CutTop(18), label, scene.Small, t.Ink, scene.Center)
		a.pen().Activation(box, f)
	}
	c.Aside(about)
}

// learnerTile makes a picture a way to change the model, or only describes it where that is not allowed.
func (a *App) learnerTile(control scene.Control, choose func()) {
	if a.hides("learner") {
		a.ui.Say(control.Bounds, scene.RoleImage, control.Label)
	} else {
		a.ui.Clickable(control, choose)
	}
}
