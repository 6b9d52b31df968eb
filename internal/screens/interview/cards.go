package interview

import (
	"slices"

	"perceptronlab/assets"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// codeWidth holds the longest line of any card's code.
const codeWidth = 390.0

// cardsView is how the cards are being looked at. It is not stored.
type cardsView struct {
	unfolded drill.Topic // in the list
	followUp bool        // its answer is shown
	program  string      // which of a card's programs is shown
	staged   string      // the card whose demonstration is the screen's run
}

func (s *Screen) card() drill.Card { return drill.Cards()[drill.CardIndex(s.progress.Card)] }

func (s *Screen) takeCard(card drill.Card) {
	s.progress.Card, s.progress.Revealed = card.ID, false
	s.setMode(cardsMode)
}

// openCard takes up the card that a link names, if it names one.
func (s *Screen) openCard(id string) {
	switch card, found := drill.FindCard(id); {
	case id == "":
	case !found:
		s.setMode(cardsMode)
		s.Complain(problem.New("cards.unknown", "id", run.Excerpt(id)))
	case id == s.card().ID: // as on a reload, which keeps the answer out
		s.setMode(cardsMode)
	default:
		s.takeCard(card)
	}
}

// linkCard makes the address and the list follow the card on show.
func (s *Screen) linkCard() {
	card := s.card()
	if s.progress.Mode != cardsMode {
		card = drill.Card{}
	}
	s.cards.unfolded = card.Topic
	s.cards.followUp = false
	s.Lab.SetView("card", card.ID)
}

func (s *Screen) moveCard(by int) {
	cards := drill.Cards()
	s.takeCard(cards[(drill.CardIndex(s.progress.Card)+by+len(cards))%len(cards)])
}

func (s *Screen) revealCard() {
	s.progress.Revealed = true
	s.setMode(cardsMode)
}

// hasFoot reports whether the card's buttons leave it, so that an upright phone has room for its demonstration.
func (s *Screen) hasFoot() bool {
	return s.progress.Mode == cardsMode && s.progress.Revealed && s.Cramped() && s.UI.Width < s.UI.Height
}

// drawFoot cuts a row from the bottom of r for the two that end a card, which so stay in reach.
func (s *Screen) drawFoot(r *scene.Rect) {
	u := s.UI
	foot := r.CutBottom(u.Size() + 2*ui.Gap)
	u.Fill(foot, 0, u.Theme.Card)
	u.Fill(scene.R(foot.X, foot.Y, foot.W, 1), 0, u.Theme.Border)
	row := foot.Inset(ui.Padding, ui.Gap)
	u.ButtonsFromRight(&row, ui.Gap, s.primary())
	known, width := s.knownSwitch()
	u.Switch(row.CutLeft(min(row.W, width)), known)
}

// drawCard draws the card over its demonstration. Its code stands beside both, or else between them.
func (s *Screen) drawCard(c *ui.Column, m lab.Moment) {
	card := s.card()
	code := func(c *ui.Column) { c.Card(func(c *ui.Column) { s.drawCardCode(c, card.Code) }) }
	switch {
	case !s.progress.Revealed || card.Code == nil:
		s.drawCardFace(c, card)
		s.drawCardPreview(c, m, card)
	case widget.RoomForTwo(c):
		widget.Abreast(c, 1-codeWidth/c.W, ui.Gutter, func(c *ui.Column) {
			s.drawCardFace(c, card)
			s.drawCardPreview(c, m, card)
		}, code)
	default:
		s.drawCardFace(c, card)
		code(c)
		s.drawCardPreview(c, m, card)
	}
	if s.hasFoot() {
		c.Y += ui.Gutter - c.Gap
		c.Card(func(c *ui.Column) {
			c.Buttons(s.studyButtons(card)...)
			row := c.Row()
			s.drawArrows(&row)
		})
	}
}

func (s *Screen) drawCardFace(c *ui.Column, card drill.Card) {
	question, answer := s.largeFont(), scene.Reading
	switch {
	case s.hasFoot():
		question, answer = scene.Strong, scene.Body
	case !widget.RoomForTwo(c):
		question = scene.Title
	}
	c.Card(func(c *ui.Column) {
		place := s.T("drill.place", "at", drill.CardIndex(card.ID)+1, "all", len(drill.Cards()))
		headline(c, card.Topic.Title(s.Lang), place, card.Ask(s.Lang), question)
		c.Announce = card.Ask(s.Lang)
		if s.progress.Revealed {
			c.Announce = card.Answer(s.Lang)
			addModelAnswer(c, card.Answer(s.Lang), answer)
			s.drawFollowUp(c, card, answer)
		} else {
			c.Write(s.T("cards.think"), scene.Reading, c.Theme.Muted)
		}
		if !s.hasFoot() {
			c.Y += c.Gap / 2
			s.drawCardButtons(c, card)
		}
	})
}

func addModelAnswer(c *ui.Column, text string, font scene.Font) {
	c.Inset(c.Theme.AccentWash, scene.Color{}, ui.Corner, scene.Pt(ui.Gutter, ui.Gap), func(c *ui.Column) {
		c.Write(widget.Unbroken(text), font, c.Theme.Ink)
	})
}

func (s *Screen) drawFollowUp(c *ui.Column, card drill.Card, font scene.Font) {
	question := widget.Unbroken(s.T("cards.follow-up", "question", card.FollowUp(s.Lang)))
	if !s.cards.followUp {
		c.WriteBeside(question, scene.Strong, c.Theme.Ink, 0, s.Button("cards.follow-up", func() {
			s.cards.followUp = true
			s.focusWork()
		}))
		return
	}
	c.Announce = card.FollowUpAnswer(s.Lang)
	c.Write(question, scene.Strong, c.Theme.Ink)
	c.Write(widget.Unbroken(card.FollowUpAnswer(s.Lang)), font, c.Theme.Ink)
}

func (s *Screen) drawCardButtons(c *ui.Column, card drill.Card) {
	buttons := []ui.Button{s.primary()}
	if s.progress.Revealed {
		buttons = append(buttons, s.studyButtons(card)...)
	}
	beside := widget.RoomForTwo(c)
	widget.Abreast(c, 0.6, ui.Gutter, func(c *ui.Column) { c.Buttons(buttons...) }, func(c *ui.Column) {
		row := c.Row()
		known, width := s.knownSwitch()
		if beside { // it joins the arrows
			row.CutLeft(row.W - width - 2*(c.Size()+ui.Gap) - ui.Gutter)
		}
		c.Switch(row.CutLeft(width), known)
		s.drawArrows(&row)
	})
}

func (s *Screen) studyButtons(card drill.Card) []ui.Button {
	return []ui.Button{s.Button("cards.demonstrate", s.openDemonstration), s.lessonButton("cards.lesson", card.Lesson)}
}

func (s *Screen) knownSwitch() (_ ui.Switch, width float64) {
	card := s.card()
	known := s.Toggle("cards.known", s.progress.Knows(card), func(on bool) {
		s.progress.SetKnown(card, on)
		s.progress.Save()
	})
	return known, scene.Body.Measure(known.Label) + 48
}

func (s *Screen) drawArrows(row *scene.Rect) {
	s.UI.ButtonsFromRight(row, ui.Gap,
		s.IconButton("cards.previous", ui.IconLeft, ui.Outlined, func() { s.moveCard(-1) }),
		s.IconButton("cards.skip", ui.IconRight, ui.Outlined, func() { s.moveCard(1) }))
}

// drawCardPreview shows the demonstration's plot and, once the answer is out, its figures.
func (s *Screen) drawCardPreview(c *ui.Column, m lab.Moment, card drill.Card) {
	if s.cards.staged != card.ID { // the run is still another card's
		widget.LastCards(c, func(*ui.Column) {})
		return
	}
	caption := func(c *ui.Column) {
		if s.progress.Revealed {
			c.Write(widget.Unbroken(card.Look(s.Lang)), scene.Strong, c.Theme.Ink)
		} else {
			c.Heading(s.T("cards.start"))
		}
	}
	name := figure.OrPlot(m, m.View.Get("figure"))
	panes := m.View.List("panes")
	beside := func(name string) func(c *ui.Column) { return func(c *ui.Column) { s.Figures.Add(c, m, name) } }
	captioned := func(c *ui.Column) {
		caption(c)
		s.Figures.Add(c, m, name)
		// A short figure, such as a table, leaves room for the run's progress.
		rest := c.Rest(0)
		c.Y = rest.Y
		if rest.H >= 280 && panes == nil && name != "progress" && m.Step() > 0 {
			c.Fill(c.Next(1), 0, c.Theme.Border)
			s.Figures.Add(c, m, "progress")
		}
	}
	switch {
	case name == figure.OrPlot(m, figure.PlotName) || card.Code != nil:
		widget.LastCards(c, captioned)
	case card.Twins:
		widget.LastCards(c, func(c *ui.Column) {
			caption(c)
			s.Figures.AddTwins(c, m, name, card.TwinTitles(s.Lang))
		})
	case len(panes) == 2:
		s.Figures.Staged = panes
		bare := m
		bare.Rules.Hidden = []string{"tools", "editing", "verdict"}
		widget.LastCards(c, captioned, func(c *ui.Column) { s.Figures.Add(c, bare, panes[1]) })
	case name == "update" && m.Model().Network:
		widget.LastCards(c, captioned, beside("network"))
	default:
		widget.LastCards(c, captioned, beside(figure.PlotName))
	}
}

func (s *Screen) drawCardCode(c *ui.Column, programs []string) {
	name := programs[max(0, slices.Index(programs, s.cards.program))]
	row := c.Row()
	choice := s.Choice("cards.code", name, func(name string) { s.cards.program = name }, programs...)
	c.Tabs(row.CutLeft(choice.Width(ui.Gap)), choice)
	c.ButtonsFromRight(&row, 0, s.Button("cards.copy", func() { s.CopyText(assets.Code(name), "cards.copied") }))
	c.Code(assets.Code(name))
}
