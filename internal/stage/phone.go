package stage

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// leastFirst is the least height of an upright phone's first figure, and wholeSecond what the
// sentence, the row of controls and a whole second figure need.
const leastFirst, wholeSecond = 216, 322

// drawPhone gives the first figure the screen's whole width or height. One row of controls serves
// both panes, and the set-up takes the second's place, so that its effect stays in view.
func (s *stage) drawPhone() {
	room, first := s.Room, s.Side
	pane, enlarged := s.enlarged()
	switch {
	case first.Empty():
		s.drawPhoneWelcome(&room)
		if !enlarged {
			first = room.CutTop(min(room.W, max(leastFirst, room.H-wholeSecond)))
			s.drawFirst(first)
		}
		s.addSentence(&room)
	case enlarged:
		s.drawBare(first.Inset(s.gap, s.gap), pane)
		s.addSentence(&room)
		pane = 1 - pane
	default:
		s.drawPhoneWelcome(&first)
		sentence := s.cutSentence(&first)
		first.H = min(s.Side.Bottom()-first.Y, first.H+s.gap)
		s.drawFirst(first)
		s.drawSentence(sentence.Inset(4, 4))
		room.CutTop(s.gap)
	}
	room = room.Inset(s.gap, 0)
	room.CutBottom(s.gap)
	if s.page.Story == nil || s.setupInPane() { // a story has its own way out
		s.drawPhoneControls(room.CutTop(s.UI.Size()))
		room.CutTop(4)
	}
	s.cutNotice(&room)
	switch {
	case enlarged:
		s.drawBare(room, pane)
	case s.setupInPane():
		s.UI.Scroll("setup", room.Inset(-s.gap, 0), scene.Pt(s.gap, 0), s.addPhoneSetup)
	case s.page.Story != nil:
		s.drawSecond(room)
	default:
		s.drawBare(room, 1)
	}
}

func (s *stage) drawPhoneWelcome(room *scene.Rect) {
	if s.page.Welcome != nil {
		inner := room.Inset(s.gap, 2)
		s.drawWelcome(&inner)
		room.CutTop(inner.Y - room.Y - 2)
	}
}

// drawFirst lets a picture run to the edges of the screen.
func (s *stage) drawFirst(r scene.Rect) {
	if f := s.Figures.Figure(s.m, s.names[0]); f.Fill != nil {
		f.Fill(r, s.m, false)
		return
	}
	s.UI.Fill(r, 0, s.Theme().Card)
	s.Figures.Fill(r, s.m, s.names[0])
}

// drawBare draws a pane with no controls of its own.
func (s *stage) drawBare(r scene.Rect, pane int) {
	s.UI.Panel(r)
	s.Figures.Fill(r, s.m, s.names[pane])
}

// drawPhoneControls draws the choice of the second figure, the speed, and the ways to the set-up
// and to more room.
func (s *stage) drawPhoneControls(r scene.Rect) {
	const gap = 4
	u, pane := s.UI, 1
	if enlarged, ok := s.enlarged(); ok {
		pane = enlarged
	}
	buttons := []ui.Button{s.enlargeButton(pane)}
	if s.presenting() {
		buttons = append(buttons, *s.Leave)
	}
	choices := []ui.Choice{s.choice(pane)}
	if s.Speed != nil {
		choices = append(choices, *s.Speed)
	}
	width := 0.0
	for _, choice := range choices {
		width += choice.SelectWidth() + gap
	}
	if s.page.Setup != nil {
		setup := s.setupButton("settings.short")
		if width+u.ButtonWidth(setup)+u.Size() > r.W {
			setup.Icon = ui.IconSettings
		}
		buttons = append([]ui.Button{setup}, buttons...)
	}
	end := r.CutRight(u.ButtonsWidth(buttons...) - ui.Gap*float64(len(buttons)))
	for _, choice := range choices {
		u.Select(r.CutLeft(min(r.W, (choice.SelectWidth()+gap)*(end.X-s.Room.X-s.gap)/width)-gap), choice)
		r.CutLeft(gap)
	}
	u.ButtonsFromRight(&end, 0, buttons...)
}

// addPhoneSetup puts what the first figure has no room for before the page's set-up.
func (s *stage) addPhoneSetup(c *ui.Column) {
	for _, name := range s.names {
		if drawTools := s.toolsOf(name); drawTools != nil {
			drawTools(c.Row(), s.m)
		}
	}
	s.Figures.AddAbout(c, s.m, s.names[0])
	s.page.Setup(c)
	c.Card(func(c *ui.Column) { c.SelectRow(s.choice(0)) })
}
