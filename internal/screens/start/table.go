package start

import (
	"math"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// tableID is the control that the fruit lie on.
const tableID = "start.table"

var tableWindow = plot.Window{Half: scene.Pt(2.05, 2.05)}

// drawTable draws the fruit, over what the line or the machine makes of every place.
func (s *Screen) drawTable(r scene.Rect, m lab.Moment) {
	p, t, view, step := s.Pen(), s.Theme(), tableWindow.In(r), stepOf(m.View)
	radius := max(1, 0.15*min(view.Scale.X, view.Scale.Y))
	s.addSurface(view, m)
	p.Within(r, func() {
		s.Figures.Plot.DrawRegions(m, view, ui.Rounded)
		if m.Network() != nil {
			w := m.Network().Weights()
			for unit, b := range w.B[0] {
				p.Rule(view, plot.Line{W: scene.Pt(w.W[0][0][unit], w.W[0][1][unit]), B: b}, t.Ink.Fade(0.5), 1.2, 4)
			}
		}
		corner := r.Inset(ui.Gap, ui.Gap/2)
		p.Text(corner.CutTop(20), s.T("start.darker"), scene.Small, t.Muted, scene.Left)
		p.Text(corner.CutBottom(20), s.T("start.bigger"), scene.Small, t.Muted, scene.Right)
		s.drawFruit(view, radius, m)
		if step == beating && m.Points().Len() > len(basket) && !beaten(m) && !learning(m) {
			s.drawHint(view.At(awkward), radius)
		}
		if step == sorting {
			for _, end := range s.handles(m) {
				p.Circle(view.At(end), 14, t.Card, t.Ink, 2.5)
				p.Circle(view.At(end), 4, t.Ink, scene.Color{}, 0)
			}
		}
	})
	p.Box(r, ui.Rounded, scene.Color{}, t.Border, 1)
}

func (s *Screen) drawFruit(view plot.View, radius float64, m lab.Moment) {
	p, t, points, step := s.Pen(), s.Theme(), m.Points(), stepOf(m.View)
	wrong, _ := m.Mistakes(nil) // only a Pace can stop it
	ringed := -1
	if step == counting {
		ringed = s.followed(m)
	} else if next, ok := m.NextUpdate(); ok && step == nudging {
		ringed = next.Point
	}
	for i := range points.Len() {
		if s.holding && step != sorting && i == len(basket)+s.held {
			continue
		}
		place := plot.Axes{0, 1}.Of(points.Row(i))
		at := view.At(place)
		if i >= len(basket) { // the visitor's own stand out
			p.Circle(at, 1.6*radius, t.Card.Fade(0.75), scene.Color{}, 0)
		}
		p.Fruit(at.Sub(scene.Pt(0, radius*s.hop(place))), radius, m.Sign(i))
		if wrong[i] && (!m.Racing || m.Network() != nil) { // a racing perceptron's would flash
			p.Circle(at, 1.6*radius, scene.Color{}, t.Mistake, 2)
		}
		if i == ringed {
			p.Circle(at, 1.6*radius+5, scene.Color{}, t.Accent, 3.5)
		}
	}
	if s.holding && step != sorting {
		p.Fruit(view.At(within(s.pointer)), 1.35*radius, 1)
	}
}

// hop returns how high, from 0 to 1, the fruit at a place has jumped. A win sends a wave across the table.
func (s *Screen) hop(place scene.Point) float64 {
	if s.cheerUntil == 0 {
		return 0
	}
	through := 1 - float64(s.cheerUntil-s.UI.Now())/float64(cheerTime)
	phase := 3*through - (place.X+2)/2
	if phase <= 0 || phase >= 1 {
		return 0
	}
	return math.Sin(math.Pi * phase)
}

// drawHint marks a place to try, once a first plum has failed.
func (s *Screen) drawHint(at scene.Point, radius float64) {
	t := s.Theme()
	s.UI.Circle(at, 1.1*radius, t.Card.Fade(0.6), t.Classes[0], 1.5)
	s.UI.Text(scene.Around(at, 20, 20), "?", scene.Strong, t.PositiveText, scene.Center)
}
