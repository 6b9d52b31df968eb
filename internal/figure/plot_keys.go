package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
)

// ArrowKeys gives the way that each points, with y upwards.
var ArrowKeys = map[string]scene.Point{"ArrowLeft": {X: -1}, "ArrowRight": {X: 1}, "ArrowUp": {Y: 1}, "ArrowDown": {Y: -1}}

func (p *Plot) key(m lab.Moment, key string, shift bool) bool {
	n := m.Points().Len()
	point, hasSelection := p.selected(m)
	if !hasSelection {
		point = -1
	}
	way, isArrow := ArrowKeys[key]
	if !isArrow {
		key = strings.ToLower(key)
	}
	switch {
	case key == "n" && n > 0:
		p.pointing = false
		p.choose((point+1)%n, n)
	case key == "p" && n > 0:
		p.pointing = false
		p.choose((max(0, point)+n-1)%n, n)
	case key == "+" || key == "=":
		p.zoom(1.25)
	case key == "-":
		p.zoom(0.8)
	case key == "0":
		p.fit(m)
	case key == "a" && !m.Hides("editing") && p.inBest:
		p.offerColumns(m)
	case key == "a" && !m.Hides("editing"):
		p.AddPoint(m, p.view.Snap(p.view.Rect.Center()), func() { p.choose(n, n+1) })
	case hasSelection:
		return p.selectedKey(m, point, key, shift)
	case isArrow && shift:
		p.move(p.view.Rect.Center(), 1, scene.Pt(-way.X, way.Y).Mul(40))
	default:
		return false
	}
	return true
}

func (p *Plot) selectedKey(m lab.Moment, point int, key string, shift bool) bool {
	switch way, isArrow := ArrowKeys[key]; {
	case key == "escape":
		p.deselect()
	case m.Hides("editing"):
		return false
	case isArrow && p.inBest:
		p.offerColumns(m)
	case isArrow:
		at, grain := Axes(m).Of(m.Points().Row(point)), p.view.Grain()
		if shift {
			way = way.Mul(10)
		}
		if way.X != 0 {
			at.X = plot.RoundTo(at.X+way.X*grain.X, grain.X)
		} else {
			at.Y = plot.RoundTo(at.Y+way.Y*grain.Y, grain.Y)
		}
		movePoint(m, m.Points(), point, at)
	case key == "r":
		relabel(m, point)
	case key == "delete" || key == "backspace":
		p.Erase(m, point)
	case key == "enter":
		learnNext(m, point)
	default:
		return false
	}
	return true
}
