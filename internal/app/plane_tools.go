package app

import (
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// toolsInPanel reports whether the plot is too small to carry its own toolbar.
func (a *App) toolsInPanel() bool { return a.cramped() && !a.ui.Embedded }

// classOptions returns an option for each class, the positive one first, in its colour and shape.
// The value is the class's index.
func (a *App) classOptions(label func(name string) string) []ui.Option {
	points := a.run.Points()
	var options []ui.Option
	for k := range points.Classes {
		class := k
		if len(points.Classes) == 2 {
			class = (points.Positive + k) % 2
		}
		look := plot.Look(points, class, a.run.Network() != nil)
		name := scene.Body.Shorten(points.Classes[class], 110)
		if len(points.Classes) == 2 {
			name = locale.Signed(float64(1 - 2*look))
		}
		options = append(options, ui.Option{Value: strconv.Itoa(class), Label: label(name), Swatch: a.swatch(look)})
	}
	return options
}

func (a *App) swatch(look int) func(scene.Point) {
	return func(at scene.Point) { a.ui.ClassPoints([]scene.Point{at}, look, 6) }
}

func (a *App) toolChoice(short bool) ui.Choice {
	p := &a.plane
	choice := a.choice("tool", p.tool, func(tool string) {
		if p.tool, p.selected = tool, -1; tool == "move" {
			p.tool = ""
		}
	}, "move", eraseTool)
	if p.tool == "" {
		choice.Value = "move"
	}
	label := func(name string) string {
		if short {
			return name
		}
		return a.t("tool.add", "class", name)
	}
	adders := a.classOptions(label)
	if a.run.Points().Regression() {
		adders = []ui.Option{
			{Value: "0", Label: label(a.t("tool.high")), Swatch: a.swatch(0)},
			{Value: "1", Label: label(a.t("tool.low")), Swatch: a.swatch(1)},
		}
	}
	for i := range adders {
		adders[i].Hint = a.t("tool.add.hint")
	}
	choice.Options = slices.Insert(choice.Options, 1, adders...)
	return choice
}

func (a *App) undoButtons() []ui.Button {
	undo, redo := a.iconButton("undo", ui.IconUndo, ui.Quiet, a.undo), a.iconButton("redo", ui.IconRedo, ui.Quiet, a.redo)
	undo.Disabled, redo.Disabled = len(a.session.undo) == 0, len(a.session.redo) == 0
	return []ui.Button{undo, redo}
}

// drawTools draws the editing tools, undo and the camera's buttons, as many as fit.
func (a *App) drawTools(r scene.Rect) {
	u := a.ui
	buttons := a.undoButtons()
	if r.W > 330+5*u.Size() {
		buttons = append(buttons,
			a.iconButton("zoom-out", ui.IconMinus, ui.Quiet, func() { a.zoomPlane(0.8) }),
			a.iconButton("zoom-in", ui.IconPlus, ui.Quiet, func() { a.zoomPlane(1.25) }))
	}
	buttons = append(buttons, a.iconButton("fit", ui.IconFit, ui.Quiet, a.fit))
	room := r.W - u.Size()*float64(len(buttons))
	tools := a.toolChoice(false)
	if tools.Width(6) > room {
		tools = a.toolChoice(true)
	}
	width := min(room, tools.Width(12))
	if tools.Width(6) > room {
		width = min(room, tools.SelectWidth())
	}
	if !a.hides("editing") {
		u.Segments(r.CutLeft(width), tools)
	}
	u.ButtonsFromRight(&r, 0, buttons...)
}

// toolsCard adds the plot's tools to a panel, where the plot has no room for them.
func (a *App) toolsCard(c *ui.Column) {
	if a.toolsInPanel() && !a.hides("tools") {
		a.drawTools(c.Row())
	}
}
