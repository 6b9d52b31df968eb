package app

import (
	"cmp"
	"strings"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// cover is the small picture of a lesson, after the first figure of its cover step.
type cover struct {
	work    lazy[bool, *run.State]
	state   *run.State // outlives the lazy value, which goes with the run on screen
	picture *plot.Miniature
}

func (a *App) drawCover(r scene.Rect, l *lesson.Lesson) {
	a.ui.Fill(r, 6, a.theme().Page)
	display := l.Cover.After
	if display.Figures[0] == lesson.CodeFigure {
		a.drawCodeCover(r.Inset(9, 9), display.Code)
		return
	}
	switch k := a.coverOf(l); {
	case k.state == nil:
	case display.Figures[0] == "network" && k.state.Network() != nil:
		a.drawNetworkCover(r.Inset(4, 4), k.state.Network())
	default:
		a.pen().Miniature(r, k.picture)
	}
}

// coverOf returns a lesson's cover. They are trained one to a scene, so that the page comes at once.
func (a *App) coverOf(l *lesson.Lesson) *cover {
	c := &a.course
	if c.covers == nil {
		c.covers = map[*lesson.Lesson]*cover{}
	}
	k := cmp.Or(c.covers[l], &cover{})
	if c.covers[l] = k; k.state != nil || c.covering {
		return k
	}
	state, known := k.work.get(a, true, l.Cover.Ending)
	if c.covering = !known || state != nil; state != nil {
		k.state, k.picture = state, plot.NewMiniature(state, plot.Axes{0, 1})
		a.ui.Invalidate()
	}
	return k
}

func (a *App) drawNetworkCover(r scene.Rect, net *sim.Network) {
	t, sizes := a.theme(), net.Sizes()
	place := func(layer, unit int) scene.Point {
		return scene.Pt(r.Column(layer, len(sizes), 0).Center().X, r.Y+r.H*(float64(unit)+0.5)/float64(sizes[layer]))
	}
	for at, weight := range net.All() {
		if at.From != sim.Bias {
			a.ui.Line(place(at.Layer, at.From), place(at.Layer+1, at.To), t.Signed(weight), 1.5)
		}
	}
	for layer, units := range sizes {
		for unit := range units {
			a.ui.Circle(place(layer, unit), min(7, r.H/float64(units)/3), t.Card, t.Ink, 1.5)
		}
	}
}

// drawCodeCover draws a listing's first lines as bars.
func (a *App) drawCodeCover(r scene.Rect, code string) {
	const pitch, columns = 6, 40
	for line := range strings.Lines(code) {
		text := strings.TrimSpace(line)
		if text == "" || r.H < pitch {
			continue
		}
		bar, color := r.CutTop(pitch).Inset(0, 1.5), a.theme().Outline
		if !strings.HasPrefix(line, " ") {
			color = a.theme().Ink
		}
		bar.CutLeft(r.W * min(0.5, float64(strings.Index(line, text))/columns))
		bar.W = min(bar.W, r.W*float64(len(text))/columns)
		a.ui.Fill(bar, 1.5, color)
	}
}
