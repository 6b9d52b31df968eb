package lessons

import (
	"cmp"
	"strings"

	"perceptronlab/internal/lesson"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// cover is the small picture of a lesson, after the first figure of its cover step.
type cover struct {
	ending  work.Lazy[bool, *run.State]
	state   *run.State
	picture *plot.Miniature
}

func (l *Screen) drawCover(r scene.Rect, les *lesson.Lesson) {
	l.UI.Fill(r, 6, l.Theme().Page)
	display := les.Cover.After
	if display.Figures[0] == lesson.CodeFigure {
		l.drawCodeCover(r.Inset(9, 9), display.Code)
		return
	}
	if digits, network := les.Cover.OnDigits(); digits {
		l.drawDigitCover(r.Inset(9, 9), network)
		return
	}
	switch k := l.coverOf(les); {
	case k.state == nil:
	case display.Figures[0] == "network" && k.state.Network() != nil:
		l.drawNetworkCover(r.Inset(4, 4), k.state.Network())
	default:
		l.Pen().Miniature(r, k.picture)
	}
}

// coverOf returns a lesson's cover. They are trained one to a scene, so that the page comes at once.
func (l *Screen) coverOf(les *lesson.Lesson) *cover {
	if l.covers == nil {
		l.covers = map[*lesson.Lesson]*cover{}
	}
	k := cmp.Or(l.covers[les], &cover{})
	l.covers[les] = k
	if k.state != nil || l.covering {
		return k
	}
	state, known := k.ending.Poll(l.Work, true, les.Cover.Ending)
	l.covering = !known || state != nil
	if state != nil {
		k.state, k.picture = state, plot.NewMiniature(state, plot.Axes{0, 1})
		l.UI.Invalidate()
	}
	return k
}

func (l *Screen) drawNetworkCover(r scene.Rect, net *sim.Network) {
	t, sizes := l.Theme(), net.Sizes()
	place := func(layer, unit int) scene.Point {
		return scene.Pt(r.Column(layer, len(sizes), 0).Center().X, r.Y+r.H*(float64(unit)+0.5)/float64(sizes[layer]))
	}
	for at, weight := range net.All() {
		if at.IsWeight() {
			dash := 0.0
			if weight < 0 {
				dash = 3
			}
			l.UI.Path([]scene.Point{place(at.Layer, at.From), place(at.Layer+1, at.To)}, t.Signed(weight), 1.5, dash)
		}
	}
	for layer, units := range sizes {
		for unit := range units {
			l.UI.Circle(place(layer, unit), min(7, r.H/float64(units)/3), t.Card, t.Ink, 1.5)
		}
	}
}

// drawDigitCover draws a digit and, for a network, the units that it feeds.
func (l *Screen) drawDigitCover(r scene.Rect, network bool) {
	const units = 4
	t, tile := l.Theme(), r
	if network {
		tile = scene.R(r.X, r.Center().Y-r.W/4, r.W/2, r.W/2)
		for unit := range units {
			at := scene.Pt(r.Right()-7, r.Y+r.H*(float64(unit)+0.5)/units)
			l.UI.Line(scene.Pt(tile.Right(), tile.Center().Y), at, t.Outline, 1.5)
			l.UI.Circle(at, 6, t.Card, t.Ink, 1.5)
		}
	}
	l.UI.Box(tile, 6, t.Card, t.Border, 1)
	l.Pen().AnyDigit(tile)
}

// drawCodeCover draws a listing's first lines as bars.
func (l *Screen) drawCodeCover(r scene.Rect, code string) {
	const pitch, columns = 6, 40
	for line := range strings.Lines(code) {
		text := strings.TrimSpace(line)
		if text == "" || r.H < pitch {
			continue
		}
		bar, color := r.CutTop(pitch).Inset(0, 1.5), l.Theme().Outline
		if !strings.HasPrefix(line, " ") {
			color = l.Theme().Ink
		}
		bar.CutLeft(r.W * min(0.5, float64(strings.Index(line, text))/columns))
		bar.W = min(bar.W, r.W*float64(len(text))/columns)
		l.UI.Fill(bar, 1.5, color)
	}
}
