package stage

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// drawBar draws the page's few settings at the top of room, as many as fit, and the way to the rest.
func (s *stage) drawBar(room *scene.Rect) {
	u, choices := s.UI, slices.Clone(s.page.Bar)
	if s.Speed != nil {
		choices = slices.Insert(choices, min(1, len(choices)), *s.Speed)
	}
	var buttons []ui.Button
	if s.page.Setup != nil {
		buttons = append(buttons, s.setupButton("settings"))
	}
	if len(choices)+len(buttons) == 0 {
		return
	}
	row := room.CutTop(u.Size())
	room.CutTop(s.gap)
	for _, choice := range fitChoices(choices, row.W-u.ButtonsWidth(buttons...)) {
		u.Select(row.CutLeft(choice.SelectWidth()), choice)
		row.CutLeft(ui.Gap)
	}
	for _, b := range buttons {
		u.Button(row.CutLeft(u.ButtonWidth(b)), b)
	}
}

// fitChoices names the choices if there is room, and otherwise keeps as many as fit.
func fitChoices(choices []ui.Choice, room float64) []ui.Choice {
	width := func(named bool) (total float64) {
		for i := range choices {
			choices[i].Named = named
			total += choices[i].SelectWidth() + ui.Gap
		}
		return total - ui.Gap
	}
	for width(true) > room && width(false) > room && len(choices) > 1 {
		choices = choices[:len(choices)-1]
	}
	return choices
}

// setupButton shows the whole set-up, or puts it away.
func (s *stage) setupButton(label string) ui.Button {
	b := s.Button(label, func() { s.ShowsSetup = true })
	if s.ShowsSetup {
		b = s.PrimaryButton(label+".hide", func() { s.ShowsSetup = false })
	}
	b.ID = "settings"
	return b
}

// drawWelcome says at the top of room what the page is for, beside the page's offer.
func (s *stage) drawWelcome(room *scene.Rect) {
	u, welcome := s.UI, s.page.Welcome
	if welcome == nil {
		return
	}
	var offers []ui.Button
	least := 0.0
	if welcome.Offer != nil {
		offers = append(offers, *welcome.Offer)
		least = u.Size()
	}
	width := room.W - u.ButtonsWidth(offers...)
	font := scene.Font{Size: 17}
	switch {
	case s.Cramped():
		font = scene.Small
	case font.Measure(welcome.Text) > width:
		font = scene.Reading
	}
	height := u.TextHeight(welcome.Text, font, width)
	row := room.CutTop(max(height, least))
	room.CutTop(s.gap / 2)
	u.Paragraph(scene.R(row.X+2, row.Center().Y-height/2, width, 0), welcome.Text, font, u.Theme.Ink, scene.Left)
	u.ButtonsFromRight(&row, ui.Gap, offers...)
}

// drawEmbedded shows the figures that a course page asks for, and the controls that it leaves.
func (s *stage) drawEmbedded() {
	room := s.Room
	if len(s.page.Bar) > 0 || s.Speed != nil {
		bar := room.CutTop(s.UI.Size()+ui.Gutter).Inset(6, 6)
		s.drawBar(&bar)
	}
	if len(s.names) > 1 {
		s.drawPanes(room.Inset(4, 4))
		return
	}
	s.DrawNotice(&room)
	var sentence scene.Rect
	if room.H > 400 {
		inner := room.Inset(4, 4)
		sentence = s.cutSentence(&inner)
		room.H = min(room.H, inner.H+8)
	}
	s.drawPane(room, 0)
	s.drawSentence(sentence)
}
