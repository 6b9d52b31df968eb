package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/ui"
)

// classUpdate is the arithmetic of an update of the multiclass perceptron.
type classUpdate struct{ *Set }

func (f classUpdate) Draw(c *ui.Column, m lab.Moment) {
	const wholeHeight = 300
	f.addUpdateHeading(c, m)
	f.addPhases(c, m, plot.ClassPhases(f.Lang, m.Updated(), f.Staged != nil && c.Left() < wholeHeight), 0)
	switch u, made := m.Updated().LastClassUpdate(); {
	case !made || m.Phase.UnderWay() || m.Racing:
	case m.EditedSinceUpdate():
		c.Aside(f.T("update.edited"))
	default:
		if class := m.Predict(m.Points().Row(u.Point)).Class; class != u.Right.Class {
			c.Aside(f.T("classes.still-wrong", "class", m.Points().Classes[class]))
		}
	}
}
