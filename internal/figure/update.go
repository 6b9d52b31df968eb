package figure

import (
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// linearUpdate is the arithmetic of an update of a perceptron or of logistic regression.
type linearUpdate struct{ *Set }

func (f linearUpdate) Draw(c *ui.Column, m lab.Moment) {
	f.addUpdateHeading(c, m)
	f.addPhases(c, m, plot.LinearPhases(f.Lang, m.Updated()))
	perceptron, tie := m.Model().Perceptron, m.Settings().Tie()
	if m.Speed == lab.Explain && perceptron {
		f.addPseudoCode(c, m)
	}
	switch u, made := m.Updated().LastUpdate(); {
	case !made:
		c.Aside(f.T("sentences", "first", f.T("update.labels"), "second", f.T("tie."+tie.String())))
	case m.Phase.UnderWay() || m.Racing:
	case m.EditedSinceUpdate():
		c.Aside(f.T("update.edited"))
	case perceptron && tie.Mistake(u.Y, u.Y*u.ScoreAfter):
		c.Aside(f.T("update.still-wrong", "value", locale.Num(u.Y*u.ScoreAfter)))
	}
}

// addPseudoCode writes the algorithm, with the line that is being explained lit.
func (f linearUpdate) addPseudoCode(c *ui.Column, m lab.Moment) {
	score, move := "(w·x + b)", "w ← w + η y x,  b ← b + η y"
	if m.Model().DualForm {
		score, move = "f(x)", "αᵢ ← αᵢ + η,  b ← b + η y"
	}
	test := "y " + score + " ≤ 0"
	if tie := m.Settings().Tie(); tie != sim.TieMistake {
		test = f.T("code.tie", "score", score, "y", locale.Signed(tie.Predict(0)))
	}
	lines := []string{f.T("code.repeat"), f.T("code.pick"), f.T("code.if", "test", test), move}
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

// addUpdateHeading titles a card with the update's number, and says where its point came from.
func (s *Set) addUpdateHeading(c *ui.Column, m lab.Moment) {
	updated, title := m.Updated(), "timeline.at"
	if updated.Step() == 0 {
		c.Heading(s.T("update.first"))
		return
	}
	if m.Phase.UnderWay() {
		title = "update.under-way"
	}
	room := c.Heading(s.T(title, "step", locale.Count(updated.Step())))
	switch points := updated.LastPoints(); {
	case len(updated.LastPointsThen()) > 1:
		c.Label(room, s.T("update.batch", "n", locale.Count(len(updated.LastPointsThen()))), scene.Small, c.Theme.Muted, scene.Right)
	case len(points) == 1:
		c.Label(room, s.T("update.point", "n", locale.Count(points[0]+1)), scene.Small, c.Theme.Muted, scene.Right)
	}
}

// addPhases lays out the three parts of an update. The one being explained is lit, those still to
// come are blank, and clicking one stops there.
func (s *Set) addPhases(c *ui.Column, m lab.Moment, parts []plot.Phase) {
	t, made, current := c.Theme, m.Updated().Step() > 0, m.Phase.Index
	font := scene.Reading
	if c.W < 330 {
		font = scene.Body
	}
	wide := c.Column(scene.R(c.X-6, c.Y, c.W+12, 0))
	wide.Gap = 0
	for i, part := range parts {
		id, top := s.ID("phase."+strconv.Itoa(i)), wide.Y
		var wash scene.Color
		if made && i == current {
			wash = t.AccentWash
		}
		text := strings.Join(part.Lines, "\n")
		wide.Inset(c.Touched(id, wash), scene.Color{}, ui.Corner, scene.Pt(ui.Gap, 5), func(c *ui.Column) {
			c.Gap = 0
			c.Write(strconv.Itoa(i+1)+" · "+part.Title, scene.Small, t.Muted)
			if made && i > current {
				c.Text(scene.R(c.X, c.Y, c.W, font.LineHeight()), "…", font, t.Muted, scene.Left)
				c.Next(c.TextHeight(text, font, c.W))
			} else {
				c.Write(text, font, t.Ink)
			}
		})
		if made {
			bounds := scene.R(wide.X, top, wide.W, wide.Y-top)
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: bounds, Label: part.Title, Checked: i == current}, func() { m.Do.ShowPhase(i) })
		}
	}
	c.Y = wide.Y + c.Gap - 4
}
