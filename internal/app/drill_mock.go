package app

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (a *App) restartMock() {
	a.drill.StartMock(uint64(a.now))
	a.turnDrillPage()
}

func (a *App) goToMockQuestion(i int) {
	a.drill.MockAt = i
	a.turnDrillPage()
}

// drawMockSummary gives the score, and then a tile for each question, the weak spots first.
func (a *App) drawMockSummary(c *ui.Column) {
	d := &a.drill
	var weak, sound []int
	var names []string
	for i, t := range d.Mock {
		if t.Right {
			sound = append(sound, i)
		} else {
			weak, names = append(weak, i), append(names, t.Kind.Title(a.lang))
		}
	}
	score, advice := a.t("drill.tally", "right", d.MockScore(), "asked", len(d.Mock)), a.t("drill.flawless")
	if weak != nil {
		advice = a.t("drill.advice", "n", len(weak))
	}
	c.Announce = strings.Join(append([]string{score, advice}, names...), "\n")
	c.Card(func(c *ui.Column) {
		drillHeadline(c, a.t("drill.summary"), "", score, scene.Display)
		strip := c.Next(28)
		for i, t := range d.Mock {
			cell := strip.Column(i, len(d.Mock), 4)
			c.Fill(cell, 6, map[bool]scene.Color{true: c.Theme.GoodWash, false: c.Theme.MistakeWash}[t.Right])
			c.Text(cell, tickOrCross(t.Right), scene.Body, c.Theme.Ink, scene.Center)
		}
		c.Write(advice, scene.Reading, c.Theme.Ink)
		c.Buttons(a.drillPrimary())
	})
	a.drawMockTiles(c, a.t("drill.weak"), weak)
	a.drawMockTiles(c, a.t("drill.sound"), sound)
}

func (a *App) drawMockTiles(c *ui.Column, title string, questions []int) {
	if questions == nil {
		return
	}
	c.Heading(title)
	across := max(1, int(c.W/320))
	for group := range slices.Chunk(questions, across) {
		row, tipHeight := scene.R(c.X, c.Y, c.W, 0), 0.0
		for _, i := range group {
			width := row.Column(0, across, ui.Gutter).W - 2*ui.Padding
			tipHeight = max(tipHeight, c.TextHeight(a.drill.Mock[i].Kind.Tip(a.lang), scene.Body, width))
		}
		for n, i := range group {
			tile := c.Column(row.Column(n, across, ui.Gutter))
			tile.Card(func(c *ui.Column) { a.drawMockTile(c, i, tipHeight) })
			c.Y = max(c.Y, tile.Y)
		}
	}
}

func (a *App) drawMockTile(c *ui.Column, i int, tipHeight float64) {
	kind, number := a.drill.Mock[i].Kind, strconv.Itoa(i+1)
	title := kind.Title(a.lang)
	c.Write(tickOrCross(a.drill.Mock[i].Right)+"  "+title, scene.Strong, c.Theme.Ink)
	record := a.drill.Records[kind]
	c.Y -= c.Gap / 2
	c.Aside(a.t("drill.record", "number", number, "right", record.Right, "asked", record.Asked))
	c.Paragraph(c.Next(tipHeight), kind.Tip(a.lang), scene.Body, c.Theme.Ink, scene.Left)
	practise, review := a.button("drill.practise", func() { a.practise(kind) }), a.button("drill.review", func() { a.goToMockQuestion(i) })
	buttons := []ui.Button{practise, a.lessonButton("drill.lesson", kind.Lesson()), review}
	for j := range buttons {
		buttons[j].ID, buttons[j].Hint = buttons[j].ID+"."+string(kind), title
	}
	c.Buttons(buttons...)
}
