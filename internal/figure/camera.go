package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
)

// Axes returns the two features that are plotted wherever a figure shows columns.
func Axes(m lab.Moment) plot.Axes {
	if axes, named := namedAxes(m); named {
		return axes
	}
	if m.Model().EachClass() && m.Points().Dim() == 4 && m.DataName() == "iris" {
		return plot.Axes{2, 3} // the petals: a slice through the sepals misses the third species
	}
	return plot.Axes{0, 1}
}

func namedAxes(m lab.Moment) (axes plot.Axes, ok bool) {
	chosen := m.View.Ints("axes")
	if len(chosen) != 2 || chosen[0] == chosen[1] || max(chosen[0], chosen[1]) > m.Points().Dim() {
		return axes, false
	}
	return plot.Axes{chosen[0] - 1, chosen[1] - 1}, true
}

// fitKey tells one data set from another, whatever points have been edited in it.
type fitKey struct {
	own      *dataset.Set
	settings [5]string
	axes     plot.Axes
}

func keyToFit(m lab.Moment) fitKey {
	key := fitKey{own: m.Script().OwnPoints(), axes: Axes(m)}
	for i, name := range []string{"data", "points", "noise", "points-seed", "features"} {
		key.settings[i] = m.Script().Settings().Get(name)
	}
	return key
}

// Window returns the part of the plane on view, which is fitted afresh to each new data set.
func (s *Set) Window(m lab.Moment) plot.Window {
	if key := keyToFit(m); s.fitted != key {
		s.fitted = key
		s.Output = 0
		s.Plot.hand = hand{}
		if s.sketched == nil || key.own != s.sketched { // a sketch stays where it was drawn
			s.fit(m)
		}
	}
	if onCurve(m) && s.fittedOutput != s.Output {
		s.fit(m)
	}
	return s.window
}

// Refit makes the next scene treat its points as a new data set.
func (s *Set) Refit() { s.fitted = fitKey{} }

func (s *Set) fit(m lab.Moment) {
	s.window = Axes(m).Fit(m.Points())
	s.sketched = nil
	s.fittedOutput = s.Output
	if onCurve(m) {
		s.window = plot.FitCurve(m.Points(), s.Output)
	}
	if _, ok := m.Target(); ok && !m.Script().HasEditedPoints() { // its error is measured all over the square
		s.window = plot.Enclose(scene.Pt(-1, -1), scene.Pt(1, 1))
	}
	s.whole = s.window
	s.bestWindow = plot.BestWindow
}

// Reveal fits the view if any point lies outside it.
func (p *Plot) Reveal(m lab.Moment) {
	whole, view := Axes(m).Fit(m.Points()), p.view
	reach := whole.Half.Mul(0.85)
	if !view.Rect.Contains(view.At(whole.Center.Add(reach))) || !view.Rect.Contains(view.At(whole.Center.Sub(reach))) {
		p.fit(m)
	}
}

func (p *Plot) zoom(factor float64) {
	p.move(p.view.Rect.Center(), factor, scene.Point{})
}

// move zooms what is on view about a pivot, and pans it.
func (p *Plot) move(pivot scene.Point, factor float64, shift scene.Point) {
	window := &p.window
	if p.inBest {
		window = &p.bestWindow
	}
	*window = window.Moved(p.view, pivot, factor, shift)
}
