package interview

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (s *Screen) restartMock() {
	s.progress.StartMock(s.seed())
	s.turnPage()
}

func (s *Screen) goToMockQuestion(i int) {
	s.progress.MockAt = i
	s.turnPage()
}

// drawMockSummary gives the score, and then a tile for each question, the weak spots first.
func (s *Screen) drawMockSummary(c *ui.Column) {
	d := &s.progress
	var weak, sound []int
	var names []string
	for i, t := range d.Mock {
		if t.Right {
			sound = append(sound, i)
		} else {
			weak, names = append(weak, i), append(names, t.Kind.Title(s.Lang))
		}
	}
	score, advice := s.T("drill.tally", "right", d.MockScore(), "asked", len(d.Mock)), s.T("drill.flawless")
	if weak != nil {
		advice = s.T("drill.advice", "n", len(weak))
	}
	c.Announce = strings.Join(append([]string{score, advice}, names...), "\n")
	c.Card(func(c *ui.Column) {
		headline(c, s.T("drill.summary"), "", score, scene.Display)
		strip := c.Next(28)
		for i, t := range d.Mock {
			cell := strip.Column(i, len(d.Mock), 4)
			c.Fill(cell, 6, map[bool]scene.Color{true: c.Theme.GoodWash, false: c.Theme.MistakeWash}[t.Right])
			c.Text(cell, widget.TickOrCross(t.Right), scene.Body, c.Theme.Ink, scene.Center)
		}
		c.Write(advice, scene.Reading, c.Theme.Ink)
		c.Buttons(s.primary())
	})
	s.drawMockTiles(c, s.T("drill.weak"), weak)
	s.drawMockTiles(c, s.T("drill.sound"), sound)
}

func (s *Screen) drawMockTiles(c *ui.Column, title string, questions []int) {
	if questions == nil {
		return
	}
	c.Heading(title)
	across := max(1, int(c.W/320))
	for group := range slices.Chunk(questions, across) {
		row, tipHeight := scene.R(c.X, c.Y, c.W, 0), 0.0
		for _, i := range group {
			width := row.Column(0, across, ui.Gutter).W - 2*ui.Padding
			tipHeight = max(tipHeight, c.TextHeight(s.progress.Mock[i].Tip(s.Lang), scene.Body, width))
		}
		for n, i := range group {
			tile := c.Column(row.Column(n, across, ui.Gutter))
			tile.Card(func(c *ui.Column) { s.drawMockTile(c, i, tipHeight) })
			c.Y = max(c.Y, tile.Y)
		}
	}
}

func (s *Screen) drawMockTile(c *ui.Column, i int, tipHeight float64) {
	kind, number := s.progress.Mock[i].Kind, strconv.Itoa(i+1)
	title := kind.Title(s.Lang)
	c.Write(widget.TickOrCross(s.progress.Mock[i].Right)+"  "+title, scene.Strong, c.Theme.Ink)
	record := s.progress.Records[kind]
	c.Y -= c.Gap / 2
	c.Aside(s.T("drill.record", "number", number, "right", record.Right, "asked", record.Asked))
	c.Paragraph(c.Next(tipHeight), s.progress.Mock[i].Tip(s.Lang), scene.Body, c.Theme.Ink, scene.Left)
	practise, review := s.Button("drill.practise", func() { s.practise(kind) }), s.Button("drill.review", func() { s.goToMockQuestion(i) })
	buttons := []ui.Button{practise, s.lessonButton("drill.lesson", kind.Lesson()), review}
	for j := range buttons {
		buttons[j].ID, buttons[j].Hint = buttons[j].ID+"."+string(kind), title
	}
	c.Buttons(buttons...)
}
