package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// leastSquaresCard stands in for the update, which least squares does not have: it is solved at once.
type leastSquaresCard struct{ *Set }

func (f leastSquaresCard) Draw(c *ui.Column, m lab.Moment) {
	c.Heading(f.T("label.model.least-squares"))
	c.Body(f.Say(m, "squares.goal"))
	if fit := m.Metrics().Train; fit.Points > 0 {
		plane, _ := m.Plane()
		loss := Roughly(fit) + scene.ToneStrong.Mark(locale.Num(2*fit.Loss))
		c.Write(f.planeText(m, plane)+"\n"+f.T("squares.error", "error", loss), scene.Reading, c.Theme.Ink)
	}
	c.Aside(f.Say(m, "squares.how"))
	if m.Settings().Curved() {
		f.noteUnits(c, m)
	}
	c.Aside(f.T("svm.no-steps"))
}
