package interview

import (
	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (s *Screen) explainButton(t *drill.Turn) ui.Button {
	advance := func() {
		s.turn().Stage++
		s.progress.Save()
		s.focusWork()
	}
	switch t.Stage {
	case drill.Asked:
		return s.PrimaryButton("mock.answered", advance)
	case drill.FollowedUp:
		return s.PrimaryButton("mock.compare", advance)
	}
	return s.Button("mock.said", func() { s.markTurn(true) }) // no answer is the default
}

// drawExplaining asks a card and its follow-up, with each model answer once the candidate has given their own.
func (s *Screen) drawExplaining(c *ui.Column, t *drill.Turn) {
	card := t.Subject().AsCard()
	answer := func(c *ui.Column, text string, from int) {
		if t.Stage >= from {
			addModelAnswer(c, text, scene.Reading)
		}
	}
	c.Announce = [...]string{card.Ask(s.Lang), card.Answer(s.Lang) + "\n" + card.FollowUp(s.Lang), card.FollowUpAnswer(s.Lang)}[t.Stage]
	c.Card(func(c *ui.Column) {
		headline(c, s.T("mock.explain"), s.turnPlace(), card.Ask(s.Lang), s.largeFont())
		answer(c, card.Answer(s.Lang), drill.FollowedUp) // which the follow-up builds on
		if t.Stage >= drill.FollowedUp {
			c.Y += c.Gap
			headline(c, s.T("mock.follow-up"), "", card.FollowUp(s.Lang), scene.Title)
			answer(c, card.FollowUpAnswer(s.Lang), drill.Compared)
		}
		switch {
		case t.Marked:
			c.Write(widget.TickOrCross(t.Right)+"  "+s.verdictWord(t.Right), scene.Strong, c.Theme.Ink)
			c.Buttons(s.primary(), s.Button("mock.open-card", func() { s.takeCard(card) }))
		case t.Stage == drill.Compared:
			c.Write(s.T("mock.judge"), scene.Reading, c.Theme.Muted)
			c.Buttons(s.primary(), s.Button("mock.missed", func() { s.markTurn(false) }))
		default:
			c.Write(s.T("mock.aloud"), scene.Reading, c.Theme.Muted)
			c.Buttons(s.primary())
		}
	})
}
