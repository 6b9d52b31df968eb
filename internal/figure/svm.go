package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// svmCard stands in for the update, which an SVM does not have: it is solved at once.
type svmCard struct{ *Set }

func (f svmCard) Draw(c *ui.Column, m lab.Moment) {
	c.Heading(f.T("svm.title"))
	if m.Settings().Given("c") {
		c.Body(f.Say(m, "svm.soft", "c", locale.Num(m.Settings().Float("c"))))
	} else {
		c.Body(f.Say(m, "svm.hard"))
	}
	if svm := m.SVM(); svm != nil && svm.Plane.Exists() {
		strong := scene.ToneStrong.Mark
		plane, _ := m.Plane()
		c.Write(f.T("svm.answer", "w", strong(locale.Vector(plane.W)), "b", strong(locale.Num(plane.B)),
			"margin", strong(locale.Num(PlottedMargin(m))), "n", locale.Count(len(svm.Support))), scene.Reading, c.Theme.Ink)
		if m.Settings().Curved() {
			f.noteUnits(c, m)
		} else if m.Inputs().Mean != nil {
			c.Aside(f.T("svm.scaled", "w", locale.Vector(svm.Plane.W), "b", locale.Num(svm.Plane.B), "margin", locale.Num(svm.Margin)))
		}
	}
	c.Aside(f.T("svm.no-steps"))
}

// PlottedMargin returns the half width of the SVM's band, in the plot's units.
func PlottedMargin(m lab.Moment) float64 {
	plane, _ := m.Plane()
	if m.Inputs().Mean == nil || !plane.Exists() {
		return m.SVM().Margin
	}
	return 1 / plane.Norm()
}
