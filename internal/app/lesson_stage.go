package app

import (
	"slices"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// lessonFigures returns those of the step's figures that suit the model, and at least one.
func (a *App) lessonFigures(s *sitting) []string {
	names := slices.DeleteFunc(slices.Clone(s.display().Figures), func(name string) bool {
		_, suits := a.figureCalled(name)
		return !suits && name != lesson.CodeFigure
	})
	if len(names) == 0 {
		return []string{plotFigure}
	}
	return names
}

// drawLessonStage draws the first figure, and the second too if there is room for it.
func (a *App) drawLessonStage(r scene.Rect, s *sitting) {
	names := a.lessonFigures(s)
	var second scene.Rect
	switch {
	case len(names) < 2:
	case r.W >= 860 && slices.ContainsFunc(names, isTall):
		second = r.CutRight(r.W * 0.44)
		r.CutRight(ui.Gutter)
	case r.H >= 660:
		second = r.CutBottom(max(330, r.H*0.44))
		r.CutBottom(ui.Gutter)
	}
	a.drawStagedFigure(r, s, names[0])
	if s.staged = 1; !second.Empty() {
		s.staged = 2
		a.drawStagedFigure(second, s, names[1])
	}
}

// isTall reports whether a figure is better beside another than under it.
func isTall(figure string) bool {
	return !slices.Contains([]string{plotFigure, "network", "progress", "gradients", "activations"}, figure)
}

func (a *App) drawStagedFigure(r scene.Rect, s *sitting, name string) {
	if name != lesson.CodeFigure {
		a.drawFigure(r, name)
		return
	}
	a.ui.Box(r, ui.Rounded, a.theme().Card, a.theme().Border, 1)
	a.ui.Scroll("figure/code", r.Inset(1, 1), scene.Pt(ui.Gap, ui.Gap), func(c *ui.Column) { c.Code(s.display().Code) })
}

// drawFigureCard adds a figure for which the stage had no room.
func (a *App) drawFigureCard(c *ui.Column, s *sitting, name string) {
	switch f, _ := a.figureCalled(name); name {
	case lesson.CodeFigure:
		c.Code(s.display().Code)
	case plotFigure:
		a.drawPlane(c.Next(min(c.W, 320)), true)
	default:
		c.Card(func(c *ui.Column) { a.drawTitledFigure(c, f) })
	}
}

// ringsOnePoint reports whether the step speaks of "the ringed point", which no other may then be.
func (a *App) ringsOnePoint() bool { return a.sitting() != nil && len(a.sitting().display().Named) == 1 }

// namePoints labels the points that the step speaks of. A lone one is ringed as well.
func (a *App) namePoints(figure *plot.Plane) {
	s := a.sitting()
	if s == nil {
		return
	}
	named, points := s.display().Named, figure.State.Points()
	for _, number := range named {
		if number > points.Len() {
			continue
		}
		at, ink := figure.Place(number-1), figure.Theme.Ink
		ring := a.plane.dots.Radius*1.3 + 7
		if a.ringsOnePoint() {
			ink = figure.Theme.Accent
			figure.Circle(at, ring, scene.Color{}, ink, 3)
		}
		text := a.t("lesson.point-label", "n", number, "x", locale.Vector(points.Row(number-1)))
		figure.Note(at.Add(scene.Pt(0, ring*0.8)), scene.Pt(0, 1), text, scene.Strong, ink)
	}
}
