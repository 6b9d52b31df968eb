package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// linearUpdate is the arithmetic of an update of a perceptron, of logistic regression or of Adaline.
type linearUpdate struct{ *Set }

func (f linearUpdate) Draw(c *ui.Column, m lab.Moment) {
	top, tight := c.Y, f.Staged != nil && f.Cramped()
	if !tight {
		f.addUpdateHeading(c, m)
	}
	perceptron, tie := m.Model().Perceptron, m.Settings().Tie()
	withCode, spare := m.Speed == lab.Explain && perceptron, 26.0 // for a remark
	if withCode {
		spare += 100
	}
	f.addPhases(c, m, plot.LinearPhases(f.Lang, m.Updated()), spare)
	if title := f.updateTitle(m); tight { // it shares a line with the first phase's
		c.Say(c.Text(scene.R(c.X, top+2, c.W, 18), title, scene.Small, c.Theme.Muted, scene.Right), scene.RoleHeading, title)
	}
	if withCode {
		f.addPseudoCode(c, m)
	}
	switch u, made := m.Updated().LastUpdate(); {
	case !made:
		c.Aside(f.LabelRule(m))
	case m.Phase.UnderWay() || m.Racing:
	case m.EditedSinceUpdate():
		c.Aside(f.T("update.edited"))
	case perceptron && tie.Mistake(u.Y, u.Y*u.ScoreAfter):
		c.Aside(f.Say(m, "update.still-wrong", "value", locale.Num(u.Y*u.ScoreAfter), "score", locale.Num(u.ScoreAfter)))
	}
}

// addPseudoCode writes the algorithm, with the line that is being explained lit.
func (f linearUpdate) addPseudoCode(c *ui.Column, m lab.Moment) {
	notation := Notation(m)
	score := notation.ScoreFactor()
	if m.Model().DualForm {
		score = "f(x)"
	}
	test := "y " + score + " ≤ 0"
	switch {
	case notation.Binary:
		test = f.T("code.output."+notation.Tie.String(), "score", notation.Score())
	case notation.Tie != sim.TieMistake:
		test = f.T("code.tie", "score", score, "y", locale.Signed(notation.Tie.Predict(0)))
	}
	lines := []string{f.T("code.repeat"), f.T("code.pick", "y", notation.Target()), f.T("code.if", "test", test), notation.Rule()}
	c.Inset(c.Theme.Well, scene.Color{}, ui.Corner, scene.Pt(ui.Gap, 6), func(c *ui.Column) {
		c.Gap = 0
		for i, line := range lines {
			row := c.Next(20)
			if m.Updated().Step() > 0 && i == m.Phase.Index+1 {
				c.Fill(row.Inset(-3, 0), 4, c.Theme.Card)
				line = scene.ToneAccent.Mark(line)
			}
			row.CutLeft([]float64{0, 16, 16, 32}[i])
			c.Label(row, line, scene.Small, c.Theme.Ink, scene.Left)
		}
	})
}
