package interview

import (
	"slices"
	"time"

	"perceptronlab/assets"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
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

// demonstration returns the place and the view that a card's link names.
func demonstration(card drill.Card) (lab.Place, run.Settings) {
	script, _ := run.Parse(card.Link, nil) // the tests open every one
	return lab.Split(script)
}

// previewCard makes the card's demonstration this screen's run: its start while the learner thinks,
// and its outcome once the answer is shown.
func (s *Screen) previewCard() {
	card := s.card()
	place, view := demonstration(card)
	place.Screen = lab.DrillScreen
	if !s.progress.Revealed {
		place, view = place.Starting(place.Script), run.Settings{}
	}
	s.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		if s.Lab.ScreenName() != lab.DrillScreen || s.card().ID != card.ID {
			return nil
		}
		s.Lab.ForgetChanges()
		s.Lab.CopyFigures(view, "pins")
		s.Figures.Metric = card.Curve
		s.Figures.Weight = card.Weight
		return s.Lab.GoTo(place, pace)
	}})
}

func (s *Screen) openDemonstration() {
	card := s.card()
	s.Dismiss()
	if place, view := demonstration(card); view.Given("screen") {
		s.Lab.Follow(card.Link)
	} else {
		s.Lab.ToFreeLab(place, view)
		s.Work.AfterTasks(func() { s.pinBeside(view) })
	}
	if !s.Cramped() { // or a notice would take the figure's room
		s.Work.AfterTasks(func() { s.tellLook(card) })
	}
}

// tellLook says what a demonstration shows, and then whatever opening it has had to say.
func (s *Screen) tellLook(card drill.Card) {
	other := s.Notice()
	if other.Bad || s.Lab.ScreenName() == lab.DrillScreen { // it has not opened
		return
	}
	s.Notify(widget.Notice{
		Text: func() string {
			if other.Text == nil {
				return card.Look(s.Lang)
			}
			return s.T("sentences", "first", card.Look(s.Lang), "second", other.Text())
		},
		Left: 12 * time.Second,
		Actions: func() (buttons []ui.Button) {
			if other.Actions != nil {
				buttons = other.Actions()
			}
			return append(buttons, s.Button("cards.back", func() {
				s.Dismiss()
				s.Lab.Show(lab.DrillScreen)
			}))
		},
	})
}

// pinBeside adds a demonstration's pins to the user's own in the free lab, in place of any other card's.
func (s *Screen) pinBeside(view run.Settings) {
	m := s.Lab.Moment()
	if !lab.IsFree(m.Screen()) {
		return
	}
	pins := run.SplitPins(m.View.Get("pins"))
	for _, card := range drill.Cards() {
		_, other := demonstration(card)
		pins = slices.DeleteFunc(pins, func(pin string) bool { return slices.Contains(run.SplitPins(other.Get("pins")), pin) })
	}
	pins = append(pins, run.SplitPins(view.Get("pins"))...)
	s.Lab.SetView("pins", run.JoinPins(pins[:min(len(pins), run.MaxPins)]))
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
}

func (s *Screen) drawCardFace(c *ui.Column, card drill.Card) {
	revealed := s.progress.Revealed
	font := s.largeFont()
	if !widget.RoomForTwo(c) {
		font = scene.Title
	}
	c.Card(func(c *ui.Column) {
		place := s.T("drill.place", "at", drill.CardIndex(card.ID)+1, "all", len(drill.Cards()))
		headline(c, card.Topic.Title(s.Lang), place, card.Ask(s.Lang), font)
		c.Announce = card.Ask(s.Lang)
		if revealed {
			c.Announce = card.Answer(s.Lang)
			c.Inset(c.Theme.AccentWash, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gutter), func(c *ui.Column) {
				c.Write(widget.Unbroken(card.Answer(s.Lang)), scene.Reading, c.Theme.Ink)
			})
			s.drawFollowUp(c, card)
		} else {
			c.Write(s.T("cards.think"), scene.Reading, c.Theme.Muted)
		}
		c.Y += c.Gap / 2
		s.drawCardButtons(c, card)
	})
}

func (s *Screen) drawFollowUp(c *ui.Column, card drill.Card) {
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
	c.Write(widget.Unbroken(card.FollowUpAnswer(s.Lang)), scene.Reading, c.Theme.Ink)
}

func (s *Screen) drawCardButtons(c *ui.Column, card drill.Card) {
	d := &s.progress
	buttons := []ui.Button{s.primary()}
	if d.Revealed {
		buttons = append(buttons, s.Button("cards.demonstrate", s.openDemonstration), s.lessonButton("cards.lesson", card.Lesson))
	}
	beside := widget.RoomForTwo(c)
	widget.Abreast(c, 0.6, ui.Gutter, func(c *ui.Column) { c.Buttons(buttons...) }, func(c *ui.Column) {
		row := c.Row()
		known := s.Toggle("cards.known", d.Knows(card), func(on bool) {
			d.SetKnown(card, on)
			s.progress.Save()
		})
		width, arrows := scene.Body.Measure(known.Label)+48, 2*(c.Size()+ui.Gap)
		if beside { // it joins the arrows
			row.CutLeft(row.W - width - arrows - ui.Gutter)
		}
		c.Switch(row.CutLeft(width), known)
		c.ButtonsFromRight(&row, ui.Gap,
			s.IconButton("cards.previous", ui.IconLeft, ui.Outlined, func() { s.moveCard(-1) }),
			s.IconButton("cards.skip", ui.IconRight, ui.Outlined, func() { s.moveCard(1) }))
	})
}

// drawCardPreview shows the demonstration's plot and, once the answer is out, its figures.
func (s *Screen) drawCardPreview(c *ui.Column, m lab.Moment, card drill.Card) {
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
