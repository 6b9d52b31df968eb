package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Notation returns how the moment's labels and updates are written.
func Notation(m lab.Moment) plot.Notation { return plot.NotationOf(m.Settings()) }

// Say returns a message as it is worded for the moment's Notation.
func (s *Set) Say(m lab.Moment, key string, args ...any) string {
	return Notation(m).T(s.Lang, key, args...)
}

// LabelRule says what the labels are, and what a score of 0 means.
func (s *Set) LabelRule(m lab.Moment) string {
	return s.T("sentences", "first", s.Say(m, "update.labels"), "second", s.Say(m, "tie."+m.Settings().Tie().String()))
}

// planeText writes w, and b if there is one.
func (*Set) planeText(m lab.Moment, p sim.Plane) string {
	text := "w = " + scene.ToneStrong.Mark(locale.Vector(p.W))
	if Notation(m).NoBias {
		return text
	}
	return text + ", b = " + scene.ToneStrong.Mark(locale.Num(p.B))
}
