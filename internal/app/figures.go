package app

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// figure is a view of the run that can stand on a card, in a lesson, in an embed or in an export.
// Its name is a value of the setting "figure". Several may share a name if they suit different models.
type figure struct {
	name  string
	suits func(s run.Settings) bool
	// draw fills a column. A picture takes what room is left with c.Rest.
	draw func(c *ui.Column)
}

const plotFigure = "plot"

func anyModel(run.Settings) bool       { return true }
func makesUpdates(s run.Settings) bool { return !s.Model().Solved }

func (a *App) commonFigures() []figure {
	return []figure{
		{"progress", makesUpdates, a.drawProgressFigure},
		{"table", makesUpdates, a.drawTable},
		{plotFigure, anyModel, func(c *ui.Column) { a.drawPlane(c.Rest(240), false) }},
	}
}

// figureCalled returns the figure of that name for the current model, if there is one.
func (a *App) figureCalled(name string) (figure, bool) {
	for _, f := range a.figures {
		if f.name == name && f.suits(a.run.Settings()) {
			return f, true
		}
	}
	return figure{}, false
}

func (a *App) lacksFigure(name string) bool {
	_, ok := a.figureCalled(name)
	return !ok
}

// drawFigure draws one figure on a card that fills r. It is the plot if the model has no such figure.
func (a *App) drawFigure(r scene.Rect, name string) {
	f, ok := a.figureCalled(name)
	if !ok || name == plotFigure {
		a.drawPlane(r, true)
		return
	}
	a.ui.Panel(r)
	a.ui.Scroll("figure/"+name, r.Inset(1, 1), scene.Pt(ui.Padding, ui.Gutter), func(c *ui.Column) { a.drawTitledFigure(c, f) })
}

func (a *App) drawTitledFigure(c *ui.Column, f figure) {
	if f.name != "update" {
		c.Heading(a.t("label.figure." + f.name))
	}
	f.draw(c)
}

// inviting adds to a caption the message that says what to try, unless the figure is only to be looked at.
func (a *App) inviting(caption, invitation string) string {
	if a.hides("editing") {
		return caption
	}
	return a.t("sentences", "first", caption, "second", a.t(invitation))
}

// figureChoice offers those of the named figures that suit the model. Its value is the setting
// "figure" if that is among them, and otherwise the first.
func (a *App) figureChoice(names ...string) ui.Choice {
	names = slices.DeleteFunc(names, a.lacksFigure)
	chosen := names[max(0, slices.Index(names, a.view.Get("figure")))]
	return a.choice("figure", chosen, func(name string) { a.setView("figure", name) }, names...)
}

// inspector adds a card that shows one of the named figures and takes the rest of the column.
func (a *App) inspector(c *ui.Column, names ...string) {
	c.Card(func(c *ui.Column) {
		choice := a.figureChoice(names...)
		c.Y -= 4
		row := c.Row()
		if choice.Width(5) <= row.W+8 {
			c.Tabs(row.Inset(-4, 0), choice)
		} else {
			c.Select(row, choice)
		}
		f, _ := a.figureCalled(choice.Value)
		f.draw(c)
	})
}

// updateCard adds the card with the arithmetic of the last update.
func (a *App) updateCard(c *ui.Column) {
	if f, ok := a.figureCalled("update"); ok {
		c.Card(func(c *ui.Column) { a.steady("update", c, func() { f.draw(c) }) })
	}
}

// figureNames returns the figures that suit the run, in the order of the settings' table.
func (a *App) figureNames() []string { return slices.DeleteFunc(run.Choices("figure"), a.lacksFigure) }
