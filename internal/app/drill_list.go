package app

import (
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// drillRow is a line of the list beside the drill.
type drillRow struct {
	id, label string
	status    string // short, and may be toned
	spoken    string // the status in words
	current   bool
	open      func() // nil if it cannot be opened yet
}

// drawDrillList lists the cards, the kinds of question or the mock interview, with how each stands.
func (a *App) drawDrillList(c *ui.Column) {
	switch a.drill.Mode {
	case cardsMode:
		a.listCards(c)
	case practiceMode:
		a.listKinds(c)
	default:
		a.listMock(c)
	}
	c.Buttons(a.button("drill.reset", a.confirmDrillReset))
}

func (a *App) drawDrillRow(c *ui.Column, row drillRow) {
	t, r := c.Theme, c.Row().Inset(-6, 0)
	c.Y -= c.Gap
	fill, font, ink := scene.Color{}, scene.Body, t.Ink
	if row.current {
		if fill, font = t.Well, scene.Strong; a.drill.follow {
			a.drill.follow = false
			c.Reveal(r.Inset(0, -r.H))
		}
	}
	control := scene.Control{ID: row.id, Role: scene.RoleChoice, Bounds: r, Label: row.label, Checked: row.current, Disabled: row.open == nil}
	if row.spoken != "" {
		control.Label += a.t("drill.comma") + row.spoken
	}
	if control.Disabled {
		ink = t.Muted
	} else {
		fill = c.Touched(row.id, fill)
	}
	c.Fill(r, ui.Corner, fill)
	c.Clickable(control, row.open)
	r = r.Inset(6, 0)
	c.Text(r.CutRight(scene.Small.Measure(row.status)), row.status, scene.Small, t.Muted, scene.Right)
	c.Text(r, row.label, font, ink, scene.Left)
}

// drawTally heads a list with how much of it has been done.
func drawTally(c *ui.Column, text string, done, all int) {
	c.Write(text, scene.Strong, c.Theme.Ink)
	c.Bar(c.Next(6), float64(done)/float64(max(1, all)), c.Theme.Good)
}

func (a *App) listCards(c *ui.Column) {
	cards, known := drill.Cards(), 0
	for _, card := range cards {
		if a.drill.Knows(card) {
			known++
		}
	}
	drawTally(c, a.t("cards.tally", "known", known, "all", len(cards)), known, len(cards))
	for i, card := range cards {
		if i == 0 || card.Group != cards[i-1].Group {
			if i > 0 {
				c.Y += c.Gap
				c.Fill(c.Next(1), 0, c.Theme.Border)
			}
			c.Heading(a.t("cards." + card.Group))
			c.Y -= c.Gap / 2
		}
		row := drillRow{id: "card." + card.ID, label: card.Title(a.lang), current: card.ID == a.card().ID, open: func() { a.takeCard(card) }}
		if a.drill.Knows(card) {
			row.status, row.spoken = scene.ToneGood.Mark("✓"), a.t("label.cards.known")
		}
		a.drawDrillRow(c, row)
	}
	c.Y += c.Gap
}

func (a *App) listKinds(c *ui.Column) {
	d := &a.drill
	total, tally := d.Total(), a.t("drill.untried")
	if total.Asked > 0 {
		tally = a.t("drill.tally", "right", total.Right, "asked", total.Asked)
	}
	drawTally(c, tally, total.Right, total.Asked)
	a.drawDrillRow(c, drillRow{id: "kind.mixed", label: a.t("drill.mixed"), current: d.Topic == "", open: func() { a.practise("") }})
	for _, kind := range drill.Kinds() {
		row := drillRow{id: "kind." + string(kind), label: kind.Title(a.lang), current: d.Topic == kind, open: func() { a.practise(kind) }}
		if r := d.Records[kind]; r.Asked > 0 {
			row.status, row.spoken = strconv.Itoa(r.Right)+" / "+strconv.Itoa(r.Asked), a.t("drill.tally", "right", r.Right, "asked", r.Asked)
			if r.Owed > 0 {
				row.status, row.spoken = scene.ToneMistake.Mark("↻ ")+row.status, row.spoken+a.t("drill.comma")+a.t("drill.owed")
			}
		}
		a.drawDrillRow(c, row)
	}
	c.Y += c.Gap
	c.Aside(a.t("drill.mixed.about"))
}

func (a *App) listMock(c *ui.Column) {
	d, answered := &a.drill, 0
	for answered < len(d.Mock) && d.Mock[answered].Marked {
		answered++
	}
	drawTally(c, a.t("drill.mock.tally", "done", answered, "all", len(d.Mock)), answered, len(d.Mock))
	for i := range len(d.Mock) + 1 {
		row := drillRow{id: "mock." + strconv.Itoa(i+1), label: a.t("drill.summary"), current: i == d.MockAt}
		if i < len(d.Mock) {
			row.label = strconv.Itoa(i+1) + ".  " + d.Mock[i].Kind.Title(a.lang)
		}
		if i < answered {
			row.status, row.spoken = tickOrCross(d.Mock[i].Right), a.verdictWord(d.Mock[i].Right)
		}
		if i <= answered {
			row.open = func() { a.goToMockQuestion(i) }
		}
		a.drawDrillRow(c, row)
	}
	c.Y += c.Gap
	c.Aside(a.t("drill.mock.about"))
	c.Buttons(a.button("drill.restart", a.restartMock))
}
