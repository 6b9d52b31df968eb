package stage

import (
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// leastSentence is the narrowest pane that can have the sentence to itself.
const leastSentence = 530

// verdict returns the sentence, with the offers that can be taken up from here.
func (s *stage) verdict() screens.Verdict {
	if s.Caption != "" {
		return screens.Verdict{Text: scene.ToneStrong.Mark(s.Caption)}
	}
	v := s.Verdict(s.m)
	if s.UI.Embedded { // it has no tabs to come back by
		v.Actions = slices.DeleteFunc(v.Actions, func(b ui.Button) bool {
			return b.ID == "offer.why" || b.ID == "offer.network" || s.m.Hides("learner")
		})
	}
	return v
}

// cutSentence takes the sentence's room from the foot of r. That does not depend on its words, so
// the figures hold still.
func (s *stage) cutSentence(r *scene.Rect) scene.Rect {
	if s.m.Hides("verdict") {
		return scene.Rect{}
	}
	height := 76.0
	switch {
	case r.W >= 1000:
		height = s.UI.Size() + 8
	case r.W >= 760:
		height = 48
	case r.W >= 640:
		height = 58
	}
	sentence := r.CutBottom(height)
	r.CutBottom(s.gap)
	return sentence
}

// drawSentence draws the sentence in r. Offers that leave it too little room go into a menu, and if
// it is still too long its box grows upwards, over the foot of the figure.
func (s *stage) drawSentence(r scene.Rect) {
	if r.Empty() {
		return
	}
	const margin = 2
	u, v := s.UI, s.verdict()
	buttons, font := v.Actions, scene.Reading
	width := func() float64 { return max(60, r.W-2*ui.Padding-u.ButtonsWidth(buttons...)) }
	excess := func() float64 { return u.TextHeight(v.Text, font, width()) + 2*margin - r.H }
	for excess() > 0 && font.Size > scene.Small.Size {
		font.Size--
	}
	menu := s.Button("offers", nil)
	folded := excess() > 0 && u.ButtonsWidth(menu) < u.ButtonsWidth(buttons...)
	if folded {
		buttons = []ui.Button{menu}
	}
	growth := max(0, excess())
	r.Y -= growth
	r.H += growth

	ink, wash := v.InkAndWash(u.Theme)
	u.Box(r, ui.Rounded, wash, u.Theme.Border, 1)
	top := r.Center().Y - u.TextHeight(v.Text, font, width())/2
	u.Paragraph(scene.R(r.X+ui.Padding, top, width(), 0), v.Text, font, ink, scene.Left)
	r = r.Inset(ui.Padding, margin)
	s.drawTrend(&r, v)
	if folded {
		at := r.CutRight(u.ButtonWidth(menu))
		u.MenuButton(scene.Around(at.Center(), at.W, u.Size()), menu, asChoice(menu, v.Actions))
	} else {
		u.ButtonsFromRight(&r, ui.Gap, buttons...)
	}
}

// asChoice returns the options of a menu that stands in for some buttons.
func asChoice(menu ui.Button, buttons []ui.Button) ui.Choice {
	choice := ui.Choice{ID: menu.ID, Label: menu.Label}
	for _, b := range buttons {
		choice.Options = append(choice.Options, ui.Option{Value: b.ID, Label: b.Label, Hint: b.Hint})
	}
	choice.Set = func(id string) {
		buttons[slices.IndexFunc(buttons, func(b ui.Button) bool { return b.ID == id })].Do()
	}
	return choice
}

// drawTrend draws a network's loss so far at the right of r, if no pane charts it and there is room.
func (s *stage) drawTrend(r *scene.Rect, v screens.Verdict) {
	const width = 240
	spare := r.W - scene.Reading.Measure(v.Text) - s.UI.ButtonsWidth(v.Actions...)
	if s.m.Model().Network && figure.MakesUpdates(s.m) && !slices.Contains(s.names, "progress") && spare > width+3*ui.Gap {
		s.Figures.DrawTrend(scene.Around(r.CutRight(width).Center(), width, 28), s.m)
		r.CutRight(2 * ui.Gap)
	}
}

// addSentence writes the sentence at the top of room with all its offers, and takes what it needs.
func (s *stage) addSentence(room *scene.Rect) {
	if s.m.Hides("verdict") || s.setupInPane() || s.page.Story != nil { // those need all the room
		room.CutTop(s.gap)
		return
	}
	u, v := s.UI, s.verdict()
	ink, wash := v.InkAndWash(u.Theme)
	c := u.Column(*room)
	c.Gap = 4
	s.Steady("sentence", c, s.m.Playing, func() {
		c.Inset(wash, scene.Color{}, 0, scene.Pt(ui.Gutter, 2), func(c *ui.Column) {
			c.Gap = 2
			c.WriteBeside(v.Text, scene.Small, ink, u.Size(), v.Actions...)
		})
	})
	room.CutTop(c.Y - room.Y)
}
