package figure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	moveTool  = "move"
	eraseTool = "erase"
)

// TakeAddTool puts the tool for adding points in hand.
func (p *Plot) TakeAddTool(m lab.Moment) {
	p.Window(m) // or a new data set would put it down again
	p.tool = strconv.Itoa(m.Points().Positive)
}

// toolTarget returns the label that the current tool gives a point: its class or, in regression,
// one end of the targets' range.
func (p *Plot) toolTarget(m lab.Moment) []float64 {
	points := m.Points()
	class, err := strconv.Atoi(p.tool)
	if !points.Regression() {
		if err != nil || class >= len(points.Classes) {
			class = points.Positive
		}
		return []float64{float64(class)}
	}
	targets := make([]float64, len(points.Labels))
	for output := range targets {
		middle, half := plot.TargetRange(points, output)
		targets[output] = middle + half*float64(1-2*class)
	}
	return targets
}

// ClassOptions returns an option for each class, the positive one first, in its colour and shape.
// The value is the class's index.
func (s *Set) ClassOptions(m lab.Moment, label func(name string) string) []ui.Option {
	points := m.Points()
	var options []ui.Option
	for k := range points.Classes {
		class := k
		if len(points.Classes) == 2 {
			class = (points.Positive + k) % 2
		}
		look := plot.Look(points, class, m.Model().EachClass())
		name := scene.Body.Shorten(points.Classes[class], 110)
		if len(points.Classes) == 2 {
			name = Notation(m).Label(float64(1 - 2*look))
		}
		options = append(options, ui.Option{Value: strconv.Itoa(class), Label: label(name), Swatch: s.swatch(look)})
	}
	return options
}

func (s *Set) swatch(look int) func(scene.Point) {
	return func(at scene.Point) { s.UI.ClassPoints([]scene.Point{at}, look, 6) }
}

func (p *Plot) toolChoice(m lab.Moment, short bool) ui.Choice {
	choice := p.Choice("tool", cmp.Or(p.tool, moveTool), func(tool string) {
		p.tool = strings.TrimPrefix(tool, moveTool)
		p.deselect()
	}, moveTool, eraseTool)
	label := func(name string) string {
		if short {
			return name
		}
		return p.T("tool.add", "class", name)
	}
	adders := p.ClassOptions(m, label)
	if m.Points().Regression() {
		adders = []ui.Option{
			{Value: "0", Label: label(p.T("tool.high")), Swatch: p.swatch(0)},
			{Value: "1", Label: label(p.T("tool.low")), Swatch: p.swatch(1)},
		}
	}
	for i := range adders {
		adders[i].Hint = p.T("tool.add.hint")
	}
	choice.Options = slices.Insert(choice.Options, 1, adders...)
	return choice
}

// UndoButtons returns Undo and Redo.
func (s *Set) UndoButtons(m lab.Moment) []ui.Button {
	undo := s.IconButton("undo", ui.IconUndo, ui.Quiet, m.Do.Undo)
	redo := s.IconButton("redo", ui.IconRedo, ui.Quiet, m.Do.Redo)
	undo.Disabled, redo.Disabled = !m.CanUndo, !m.CanRedo
	return []ui.Button{undo, redo}
}

// DrawTools draws the editing tools and as many of the camera's buttons as fit. Undo and Fit come once
// they have anything to do.
func (p *Plot) DrawTools(r scene.Rect, m lab.Moment) {
	u, window := p.UI, p.Window(m)
	var buttons []ui.Button
	if m.CanUndo || m.CanRedo {
		buttons = p.UndoButtons(m)
	}
	room := r.W - 3*u.Size()
	if room > 330+2*u.Size() {
		room -= 2 * u.Size()
		buttons = append(buttons,
			p.IconButton("zoom-out", ui.IconMinus, ui.Quiet, func() { p.zoom(0.8) }),
			p.IconButton("zoom-in", ui.IconPlus, ui.Quiet, func() { p.zoom(1.25) }))
	}
	if window != p.whole || p.bestWindow != plot.BestWindow || m.Script().HasEditedPoints() {
		buttons = slices.Insert(buttons, 0, p.IconButton("fit", ui.IconFit, ui.Quiet, func() { p.fit(m) }))
	}

	tools := p.toolChoice(m, false)
	if tools.Width(6) > room && u.Finger {
		tools = p.toolChoice(m, true)
	}
	width := min(room, tools.Width(12))
	if tools.Width(6) > room || !u.Finger && tools.Width(12) > room {
		width = min(room, tools.SelectWidth())
	}
	if !m.Hides("editing") {
		u.Segments(r.CutLeft(width), tools)
	}
	u.ButtonsFromRight(&r, 0, buttons...)
}
