package interview

import (
	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// topicIndent is the room for a topic's arrow, by which its cards are set in.
const topicIndent = 20

// listCards lists the topics, and the cards of the one that is unfolded.
func (s *Screen) listCards(c *ui.Column) {
	known, all := s.countKnown(drill.Cards()), len(drill.Cards())
	drawTally(c, s.T("cards.tally", "known", known, "all", all), known, all)
	for _, topic := range drill.Topics() {
		s.drawTopic(c, topic)
		if topic != s.cards.unfolded {
			continue
		}
		inner := c.Column(scene.R(c.X+topicIndent, c.Y, c.W-topicIndent, 0))
		for _, card := range topic.Cards() {
			row := listRow{id: "card." + card.ID, label: card.Title(s.Lang), current: card.ID == s.card().ID, open: func() { s.takeCard(card) }}
			if s.progress.Knows(card) {
				row.status, row.spoken = scene.ToneGood.Mark("✓"), s.T("label.cards.known")
			}
			s.drawRow(inner, row)
		}
		c.Y = inner.Y
	}
	c.Y += c.Gap
}

func (s *Screen) countKnown(cards []drill.Card) (known int) {
	for _, card := range cards {
		if s.progress.Knows(card) {
			known++
		}
	}
	return known
}

// drawTopic draws the row that unfolds a topic, or folds it away.
func (s *Screen) drawTopic(c *ui.Column, topic drill.Topic) {
	t, r := c.Theme, c.Row()
	c.Y -= c.Gap
	id, title, cards := "topic."+string(topic), topic.Title(s.Lang), topic.Cards()
	known, unfolded := s.countKnown(cards), topic == s.cards.unfolded
	icon, next := ui.IconRight, topic
	if unfolded {
		icon, next = ui.IconDown, ""
	}
	label := title + s.T("drill.comma") + s.T("cards.tally", "known", known, "all", len(cards))
	c.Fill(r.Inset(-6, 0), ui.Corner, c.Touched(id, scene.Color{}))
	c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r.Inset(-6, 0), Label: label, Checked: unfolded}, func() { s.cards.unfolded = next })

	tally := outOf(known, len(cards))
	if known == len(cards) {
		tally = scene.ToneGood.Mark(tally)
	}
	c.Icon(scene.Pt(r.X+6, r.Center().Y), icon, t.Muted)
	r.CutLeft(topicIndent)
	c.Text(r.CutRight(scene.Small.Measure(tally)), tally, scene.Small, t.Muted, scene.Right)
	c.Text(r, title, scene.Strong, t.Ink, scene.Left)
}
