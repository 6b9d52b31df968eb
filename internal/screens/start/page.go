package start

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	storyID      = "start.story"
	margin       = 14.0
	barHeight    = 44.0
	buttonHeight = 48.0
	leastMachine = 56.0 // its height
	widestTable  = 1.25 // its width over its height
)

// Page fills the window with the step.
func (s *Screen) Page(m lab.Moment) screens.Page {
	return screens.Page{Bare: true, Whole: func(r scene.Rect) {
		s.UI.Fill(r, 0, s.Theme().Card)
		if !suits(m, stepOf(m.View)) { // its run is on the way
			return
		}
		st := s.story(m)
		s.UI.Announce = scene.Plain(s.T("start."+st.key+".title", "neurons", neurons(m)))
		if !learning(m) {
			s.UI.Announce += "\n" + scene.Plain(st.status)
		}
		if r.W > 1.2*r.H {
			s.drawSideways(r, m, st)
		} else {
			s.drawUpright(r, m, st)
		}
	}}
}

// drawUpright puts the table under the words. It keeps its place from step to step, until the last
// needs the room.
func (s *Screen) drawUpright(r scene.Rect, m lab.Moment, st story) {
	const wordsHeight, statusHeight, machineHeight = 100, 22, 72
	r = scene.Around(r.Center(), min(r.W, 600), min(r.H, 1000))
	s.drawBar(r.CutTop(barHeight+4).Inset(4, 2), m)
	buttons := r.CutBottom(buttonHeight+2*ui.Gap+2).Inset(margin, ui.Gap+1)
	s.UI.Scroll(storyID, r, scene.Pt(margin, 0), func(c *ui.Column) {
		top := c.Y
		s.addWords(c, m, st, scene.Reading)
		c.Y = max(c.Y, top+wordsHeight+c.Gap)
		height := r.H - wordsHeight - statusHeight - machineHeight - 3*c.Gap
		if stepOf(m.View) == counting {
			height = r.H - wordsHeight - 2*c.Gap - s.numbersHeight(c, m)
		}
		row := c.Next(max(200, min(c.W, height)))
		s.drawTable(scene.Around(row.Center(), min(row.W, 1.6*row.H), row.H), m)
		s.addWorkings(c, m, st, scene.Reading, machineHeight)
	})
	s.drawButtons(buttons, st)
}

// drawSideways puts the table beside everything else.
func (s *Screen) drawSideways(r scene.Rect, m lab.Moment, st story) {
	font, gap := scene.Reading, margin
	if !s.Cramped() {
		font, gap = scene.Font{Size: 20}, 2*margin
	}
	r = scene.Around(r.Center(), min(r.W, 1240), min(r.H, 760)).Inset(gap, gap*0.7)
	words := 310.0
	if stepOf(m.View) == counting {
		words = 350 // a neuron's sum fits on one line
		if s.Cramped() {
			font = scene.Body
		}
	}
	table := r.CutLeft(max(r.W/3, min(r.H*widestTable, r.W*0.55, r.W-words-gap)))
	r.CutLeft(gap)
	s.drawBar(r.CutTop(barHeight).Inset(-ui.Gap, 0), m)
	buttons := r.CutBottom(buttonHeight)
	r = r.Inset(-ui.Gap, (gap-ui.Gap)/2)
	s.drawTable(scene.Around(table.Center(), table.W, min(table.H, table.W*1.1)), m)
	s.UI.Scroll(storyID, r, scene.Pt(ui.Gap, 0), func(c *ui.Column) {
		c.Gap = gap / 2
		top := c.Y
		s.addWords(c, m, st, font)
		if !s.Cramped() && stepOf(m.View) != counting { // so that what follows holds still
			c.Y = max(c.Y, top+5.3*font.LineHeight())
		}
		s.addWorkings(c, m, st, font, leastMachine)
	})
	s.drawButtons(buttons, st)
}

// drawBar shows how far the visitor has got, with the ways back and out.
func (s *Screen) drawBar(r scene.Rect, m lab.Moment) {
	const pitch = 15
	u, t, step := s.UI, s.Theme(), stepOf(m.View)
	back := s.IconButton("start.back", ui.IconLeft, ui.Quiet, func() { s.turnTo(step - 1) })
	back.Disabled = step == sorting
	u.Button(scene.Around(r.CutLeft(u.Size()).Center(), u.Size(), u.Size()), back)
	dots := r.CutLeft(counting * pitch)
	u.Say(dots, scene.RoleText, s.T("lesson.step-of-own", "step", step, "steps", counting))
	for i := range counting {
		fill := t.Card
		if i < step {
			fill = t.Muted
		}
		u.Circle(dots.Column(i, counting, 0).Center(), 4.5, fill, t.Muted, 1.2)
	}
	language, skip := s.LanguageButton(), s.Button("start.skip", s.skip)
	language.Style, skip.Style = ui.Quiet, ui.Quiet
	u.ButtonsFromRight(&r, 0, language, skip)
}

func (s *Screen) addWords(c *ui.Column, m lab.Moment, st story, font scene.Font) {
	title := s.T("start."+st.key+".title", "neurons", neurons(m))
	height := c.Lines(scene.R(c.X, c.Y, c.W, 0), title, scene.Font{Size: 2*font.Size - 8, Bold: true}, c.Theme.Ink, scene.Left)
	c.Say(c.Next(height-c.Gap+2), scene.RoleHeading, title)
	c.Write(s.T("start."+st.key), font, c.Theme.Ink)
}

// addWorkings adds how the sorting stands and the machine that does it, or in the end its numbers.
func (s *Screen) addWorkings(c *ui.Column, m lab.Moment, st story, font scene.Font, leastHeight float64) {
	step := stepOf(m.View)
	switch {
	case step == counting:
		s.addNumbers(c, m)
		leastHeight = 0
	case st.status == "":
		c.Next(font.LineHeight())
	default:
		c.Write(st.status, font, c.Theme.Ink)
	}
	if step == sorting {
		return
	}
	r, caption := c.Rest(leastHeight), s.T("start.connections")
	if r.H < leastMachine {
		c.Y -= c.Gap
		return
	}
	r.H = min(r.H, 240)
	if height := c.TextHeight(caption, scene.Small, r.W); r.H >= 90+height {
		c.Lines(r.CutBottom(height), caption, scene.Small, c.Theme.Muted, scene.Center)
	}
	weights, _ := m.Weights() // both machines have them
	s.Pen().Machine(r, weights, []string{s.T("start.size"), s.T("start.darkness")}, s.T("start.which"))
	c.Say(r, scene.RoleImage, caption)
}

func (s *Screen) drawButtons(r scene.Rect, st story) {
	last := len(st.buttons) - 1
	for _, b := range st.buttons[:last] {
		s.UI.Button(r.CutLeft(s.UI.ButtonWidth(b)), b)
		r.CutLeft(ui.Gap)
	}
	onward := st.buttons[last]
	onward.ID = onwardID
	s.UI.Button(r, onward)
}
