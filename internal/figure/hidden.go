package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// hidden is the plane as a hidden layer sees it.
type hidden struct {
	*Set
	space work.Lazy[hiddenKey, *plot.Hidden]
}

type hiddenView struct {
	fromLast int // the layer shown, counted back from the last hidden one
	unbent   int // notches of the slider, from its end
	class    int
}

type hiddenKey struct {
	state         *run.State
	axes          plot.Axes
	layer, output int
}

const bendNotches = 50

func (f *hidden) Draw(c *ui.Column, m lab.Moment) {
	n, s := &f.hiddenView, m.State
	layers, classes := s.Network().Layers()-1, s.Points().Classes
	if layers == 0 {
		c.Note(f.T("hidden.none"), c.Theme.Ink, c.Theme.Well, f.Button("hidden.add", func() { f.ResizeLayer(m, 0, 2) }))
		return
	}
	key := hiddenKey{s, Axes(m), max(0, layers-1-n.fromLast), min(f.Output, s.Network().Outputs()-1)}
	var choices []ui.Choice
	if layers > 1 {
		names := make([]string, layers)
		for l := range names {
			names[l] = f.T("gradients.layer", "n", l+1)
		}
		choices = append(choices, f.NamesChoice("hidden.layer", names, key.layer, func(layer int) { n.fromLast = layers - 1 - layer }))
	}
	if len(classes) > 2 {
		key.output = min(n.class, len(classes)-1)
		choices = append(choices, f.NamesChoice("hidden.class", classes, key.output, func(class int) { n.class = class }))
	}
	tools := !m.Hides("tools")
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
	caption := f.hiddenCaption(key)
	below := c.TextHeight(caption, scene.Small, c.W) + c.Gap
	if tools {
		below += c.Size()
	}
	r := widget.RestAbove(c, below, 120)
	c.Say(r, scene.RoleImage, f.T("hidden.image"))
	bend := 1 - float64(n.unbent)/bendNotches
	if space, _ := f.space.Get(f.Work, key, func(pace sim.Pace) (*plot.Hidden, error) {
		return plot.SampleHidden(s, key.axes, key.layer, key.output, pace)
	}); space != nil {
		f.Pen().Hidden(r, space, bend)
	}
	c.Aside(caption)
	if tools {
		c.Y -= c.Gap
		slider := ui.Slider{ID: f.ID("bend"), Value: locale.Percent(bend), At: bendNotches - n.unbent, Last: bendNotches}
		slider.Label, slider.Hint = f.Words("bend")
		slider.Set = func(at int) { n.unbent = bendNotches - at }
		row := c.Row()
		c.Text(row.CutLeft(scene.Body.Measure(slider.Label)+ui.Gap), slider.Label, scene.Body, c.Theme.Ink, scene.Left)
		c.Text(row.CutRight(46), slider.Value, scene.Strong, c.Theme.Ink, scene.Right)
		c.Slider(row, slider)
	}
}

// hiddenCaption says whether the view is exact, and what its line is.
func (f *hidden) hiddenCaption(key hiddenKey) string {
	net := key.state.Network()
	view := f.T("hidden.exact")
	if units := net.Sizes()[key.layer+1]; units > 2 {
		view = f.T("hidden.projection", "n", units)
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
	return f.T(line, "view", view)
}
