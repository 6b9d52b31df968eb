package interview

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// drawSummary gives the score, a tile for each weak spot, and the scores so far.
func (s *Screen) drawSummary(c *ui.Column) {
	d := &s.progress
	var weak []int
	var names []string
	for i, t := range d.Mock {
		if !t.Right {
			weak, names = append(weak, i), append(names, t.Subject().Title(s.Lang))
		}
	}
	score := d.Score()
	title, advice := s.T("drill.tally", "right", score.Total().Right, "asked", len(d.Mock)), s.T("drill.flawless")
	if weak != nil {
		advice = s.T("drill.advice", "n", len(weak))
	}
	if score.Late > 0 {
		advice = s.T("mock.late", "n", score.Late) + "\n" + advice
	}
	c.Announce = strings.Join(append([]string{title, advice}, names...), "\n")
	c.Card(func(c *ui.Column) {
		headline(c, s.roundName(d.MockOf), "", title, scene.Display)
		strip := c.Next(28)
		for i, t := range d.Mock {
			cell := strip.Column(i, len(d.Mock), 4)
			c.Fill(cell, 6, s.markWash(i))
			c.Text(cell, widget.TickOrCross(t.Right), scene.Body, c.Theme.Ink, scene.Center)
		}
		c.Aside(s.parts(score))
		c.Write(advice, scene.Reading, c.Theme.Ink)
		buttons := []ui.Button{s.primary()}
		if len(d.Due(0)) > 0 {
			buttons = append(buttons, s.Button("drill.again", s.restartMock))
		}
		if d.MockOf.Day > 0 {
			buttons = append(buttons, s.Button("plan.back", func() { s.setMode(planMode) }))
		}
		c.Buttons(buttons...)
	})
	if weak != nil {
		c.Heading(s.T("drill.weak"))
		drawTiles(c, len(weak), max(1, int(c.W/320)), func(c *ui.Column, i int) { s.drawWeakSpot(c, weak[i]) })
	}
	s.drawScores(c)
}

func (s *Screen) markWash(i int) scene.Color {
	switch mock := s.progress.Mock; {
	case !mock[i].Right:
		return s.Theme().MistakeWash
	case mock.Late(i):
		return s.Theme().WarnWash
	}
	return s.Theme().GoodWash
}

// drawTiles lays out n cards, so many across.
func drawTiles(c *ui.Column, n, across int, tile func(c *ui.Column, i int)) {
	var row scene.Rect
	for i := range n {
		if i%across == 0 {
			row = scene.R(c.X, c.Y, c.W, 0)
		}
		column := c.Column(row.Column(i%across, across, ui.Gutter))
		column.Card(func(c *ui.Column) { tile(c, i) })
		c.Y = max(c.Y, column.Y)
	}
}

func (s *Screen) drawWeakSpot(c *ui.Column, i int) {
	t, number := s.progress.Mock[i], strconv.Itoa(i+1)
	title := t.Subject().Title(s.Lang)
	c.Write(widget.TickOrCross(false)+"  "+title, scene.Strong, c.Theme.Ink)
	c.Y -= c.Gap / 2
	c.Aside(s.T("mock.spot", "number", number, "activity", s.T("mock."+string(t.Activity()))))
	buttons := []ui.Button{s.Button("drill.practise", func() { s.study(t.Subject()) }), s.Button("drill.review", func() { s.goToTurn(i) })}
	switch t.Activity() {
	case drill.Calculate:
		buttons = slices.Insert(buttons, 1, s.lessonButton("drill.lesson", t.Kind.Lesson()))
	case drill.Explain:
		buttons = slices.Insert(buttons, 1, s.lessonButton("drill.lesson", t.Subject().AsCard().Lesson))
	}
	for j := range buttons {
		buttons[j].ID, buttons[j].Hint = buttons[j].ID+"."+number, title
	}
	c.Buttons(buttons...)
}
