package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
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
		c.Write(derivedInputsLine(m)+f.planeText(m, plane)+"\n"+f.T("squares.error", "error", loss), scene.Reading, c.Theme.Ink)
	}
	c.Aside(f.Say(m, "squares.how"))
	if m.Settings().Curved() {
		f.noteUnits(c, m)
	}
	c.Aside(f.T("svm.no-steps"))
}

// derivedInputsLine says which weight is for which input, if there are derived ones and they are few.
func derivedInputsLine(m lab.Moment) string {
	const most = 12
	names := make([]string, len(m.Inputs().Terms))
	if len(names) == 0 || len(names) > most {
		return ""
	}
	for j := range names {
		names[j] = plot.InputName(m.State, j)
	}
	return "x = (" + strings.Join(names, ", ") + ")\n"
}
