package lessons

import (
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// figureNames returns those of the step's figures that suit the model, and at least one.
func (l *Screen) figureNames(m lab.Moment, s *attempt) []string {
	names := slices.DeleteFunc(slices.Clone(s.display().Figures), func(name string) bool {
		return figure.Find(m, name) == nil && name != lesson.CodeFigure
	})
	if len(names) == 0 {
		return []string{figure.OrPlot(m, figure.PlotName)}
	}
	return names
}

// heightUnder returns the height that a figure needs under another, or 0 if it must go beside.
func heightUnder(m lab.Moment, name string) float64 {
	if spec := figure.Find(m, name); spec != nil {
		return spec.Under
	}
	return 0
}

// drawStage draws the first figure, and the second too if there is room for it. Of two, the
// plot gets the most room, unless it is beside a listing.
func (l *Screen) drawStage(r scene.Rect, m lab.Moment, s *attempt) {
	const leastPair = 800
	names := l.figureNames(m, s)
	large, small := names[0], names[len(names)-1]
	if small == figure.PlotName && large != lesson.CodeFigure {
		large, small = small, large
	}
	var second scene.Rect
	height, above := heightUnder(m, small), 400.0
	if large == "network" { // the diagram needs the width, whatever goes with it
		height, above = 450, 290
	}
	switch {
	case large == small:
	case height > 0 && r.H >= height+above:
		second = r.CutBottom(height)
		r.CutBottom(ui.Gutter)
	case r.W >= leastPair:
		second = r.CutRight(r.W * 0.44)
		r.CutRight(ui.Gutter)
	}
	s.staged = 1
	if second.Empty() {
		l.drawStagedFigure(r, m, s, names[0])
		return
	}
	s.staged = 2
	l.drawStagedFigure(r, m, s, large)
	l.drawStagedFigure(second, m, s, small)
}

func (l *Screen) drawStagedFigure(r scene.Rect, m lab.Moment, s *attempt, name string) {
	if name != lesson.CodeFigure {
		l.Figures.Pane(r, m, name)
		return
	}
	l.UI.Panel(r)
	l.UI.Scroll("figure/code", r.Inset(1, 1), scene.Pt(ui.Gap, ui.Gap), func(c *ui.Column) { c.Code(s.display().Code) })
}

// drawFigureCard adds a figure for which the stage had no room.
func (l *Screen) drawFigureCard(c *ui.Column, m lab.Moment, s *attempt, name string) {
	switch name {
	case lesson.CodeFigure:
		c.Code(s.display().Code)
	case figure.PlotName:
		l.Figures.Pane(c.Next(min(c.W, 320)), m, name)
	default:
		c.Card(func(c *ui.Column) { l.Figures.AddTitled(c, m, name) })
	}
}
