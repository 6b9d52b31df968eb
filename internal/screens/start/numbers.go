package start

import (
	"math"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// followed returns the fruit whose numbers are shown: at first, the visitor's last plum.
func (s *Screen) followed(m lab.Moment) int {
	n := m.Points().Len()
	return ((n-1+s.chosen)%n + n) % n
}

// numbers writes out all that the network does with one fruit.
func (s *Screen) numbers(m lab.Moment) string {
	point, w := s.followed(m), m.Network().Weights()
	x := m.Points().Row(point)
	value := func(v float64) string { return scene.ToneAccent.Mark(locale.Fixed(v, 2)) }
	sum := func(layer, unit int, input string) string {
		var terms []string
		for from, row := range w.W[layer] {
			terms = append(terms, signed(row[unit])+"\u00a0"+input+locale.Subscript(from+1))
		}
		text := strings.Join(append(terms, signed(w.B[layer][unit])), " ")
		if rest, negative := strings.CutPrefix(text, "−\u00a0"); negative {
			return "−" + rest
		}
		return strings.TrimPrefix(text, "+\u00a0")
	}
	lines := []string{s.T("start.inputs", "size", value(x[0]), "darkness", value(x[1]))}
	for unit, h := range m.Network().TraceSample(x, m.Points().Target(point)).Layers[0].A {
		lines = append(lines, "h"+locale.Subscript(unit+1)+" = tanh("+sum(0, unit, "x")+") = "+value(h))
	}
	prediction := m.Predict(x)
	answer := s.T(map[int]string{orange: "start.answer.orange", plum: "start.answer.plum"}[prediction.Class])
	lines = append(lines, "p = σ("+sum(1, 0, "h")+") = "+value(prediction.Outputs[0]), answer)
	return strings.Join(lines, "\n")
}

func signed(weight float64) string {
	sign := "+\u00a0"
	if weight < 0 {
		sign = "−\u00a0"
	}
	return sign + scene.ToneStrong.Mark(locale.Fixed(math.Abs(weight), 2))
}

func (s *Screen) numbersFont() scene.Font {
	if s.Cramped() {
		return scene.Body
	}
	return scene.Font{Size: 17}
}

var numbersPadding = scene.Pt(ui.Gutter, ui.Gap)

func (s *Screen) numbersHeight(c *ui.Column, m lab.Moment) float64 {
	return c.TextHeight(s.numbers(m), s.numbersFont(), c.W-2*numbersPadding.X) + 2*numbersPadding.Y + c.Gap + c.TextHeight(s.T("start.signs"), scene.Small, c.W)
}

func (s *Screen) addNumbers(c *ui.Column, m lab.Moment) {
	c.Inset(c.Theme.Page, scene.Color{}, ui.Corner, numbersPadding, func(c *ui.Column) { c.Write(s.numbers(m), s.numbersFont(), c.Theme.Ink) })
	c.Aside(s.T("start.signs"))
}
