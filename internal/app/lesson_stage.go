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
		return a.lacksFigure(name) && name != lesson.CodeFigure
	})
	if len(names) == 0 {
		return []string{plotFigure}
	}
	return names
}

// heightUnder gives the figures that can go under another, and the height that each needs there.
var heightUnder = map[string]float64{"proof": 230, "gram": 270, "table": 290, "progress": 300, "network": 330, "gradients": 330}

// drawLessonStage draws the first figure, and the second too if there is room for it. Of two, the
// plot gets the most room, unless it is beside a listing.
func (a *App) drawLessonStage(r scene.Rect, s *sitting) {
	const leastPair = 800
	names := a.lessonFigures(s)
	large, small := names[0], names[len(names)-1]
	if small == plotFigure && large != lesson.CodeFigure {
		large, small = small, large
	}
	var second scene.Rect
	height, above := heightUnder[small], 400.0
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
	if s.staged = 1; second.Empty() {
		a.drawStagedFigure(r, s, names[0])
		return
	}
	s.staged = 2
	a.drawStagedFigure(r, s, large)
	a.drawStagedFigure(second, s, small)
}

func (a *App) drawStagedFigure(r scene.Rect, s *sitting, name string) {
	if name != lesson.CodeFigure {
		a.drawFigure(r, name)
		return
	}
	a.ui.Panel(r)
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
func (a *App) ringsOnePoint() bool {
	return a.sitting() != nil && len(a.sitting().display().Named) == 1
}

// namePoints labels the places and points that the step speaks of. A lone point is ringed as well.
func (a *App) namePoints(figure *plot.Plane) {
	s := a.sitting()
	if s == nil {
		return
	}
	for _, pin := range s.display().Pins {
		if x, err := s.Pinned(pin); err == nil && len(x) == figure.State.Points().Dim() {
			at := figure.View.At(figure.Axes.Of(x))
			figure.Circle(at, 5, figure.Theme.Card, figure.Theme.Accent, 3)
			figure.Note(at, scene.Pt(-1, 1), pin.Name+" "+locale.Vector(x), scene.Strong, figure.Theme.Accent)
		}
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
