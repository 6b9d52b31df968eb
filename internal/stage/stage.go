// Package stage lays out a run as two or three large figures, with the few settings that matter most
// above them and one sentence on how the run is doing below. The free lab's screens, Present and
// embeds all stand on it.
package stage

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// Frame is the room that the shell leaves for the stage, and what it asks the stage to carry.
type Frame struct {
	Room scene.Rect
	// Side, on a phone held sideways, is the room beside the header and the transport.
	Side scene.Rect

	Speed *ui.Choice // if the transport has no room for it
	Leave *ui.Button // the way out of Present
	// Caption, if set, stands in for the sentence.
	Caption string
}

// stage is one scene's stage.
type stage struct {
	*screens.Env
	Frame
	m    lab.Moment
	page screens.Page

	offered []string // the figures that a pane may show
	names   []string // of the figures, pane by pane
	gap     float64  // between panes
}

// Draw lays out a page that has Figures.
func Draw(env *screens.Env, m lab.Moment, page screens.Page, frame Frame) {
	s := &stage{Env: env, Frame: frame, m: m, page: page, gap: ui.Gutter}
	if s.UI.Embedded || s.presenting() {
		s.page.Setup = nil
		s.page.Welcome = nil
	}
	if s.Cramped() {
		s.gap = ui.Gap
	} else if s.UI.Height < 760 {
		s.gap = 6
	}
	s.offered = offered(m, page.Figures)
	s.names = arrange(m, s.offered, s.paneCount())
	s.Figures.Staged = s.names
	switch {
	case s.UI.Embedded:
		s.drawEmbedded()
	case s.Cramped():
		s.drawPhone()
	default:
		s.drawLarge()
	}
}

func (s *stage) presenting() bool { return s.Leave != nil }

// roomy reports whether the window keeps the whole set-up in view, and has a third pane.
func (s *stage) roomy() bool { return s.page.Setup != nil && s.Roomy() }

func (s *stage) paneCount() int {
	switch {
	case s.UI.Embedded:
		return max(1, min(2, len(s.m.View.List("panes"))))
	case s.roomy():
		return 3
	}
	return 2
}

// drawLarge lays out a laptop, a projector or a tablet.
func (s *stage) drawLarge() {
	room := s.Room
	if !s.roomy() && !s.presenting() { // over the set-up too, so that its button stays under the pointer
		bar := room.Inset(ui.Gutter, s.gap)
		s.drawBar(&bar)
		room.CutTop(bar.Y - s.gap - room.Y)
	}
	if s.roomy() || s.ShowsSetup && s.page.Setup != nil && !s.setupTakesPane() {
		s.drawSetup(room.CutLeft(widget.SetupWidth+2*ui.Gutter), scene.Pt(ui.Gutter, s.gap))
	} else {
		room.CutLeft(ui.Gutter)
	}
	room.CutRight(ui.Gutter)
	room = room.Inset(0, s.gap)
	s.drawWelcome(&room)
	s.drawPanes(room)
}

// setupTakesPane reports whether the set-up, when it is asked for, must take the second pane's place.
func (s *stage) setupTakesPane() bool { return s.UI.Width < 1200 || s.Cramped() }

func (s *stage) drawSetup(r scene.Rect, margin scene.Point) {
	s.UI.Scroll("setup", r, margin, s.page.Setup)
}

// drawPanes puts the panes side by side or, in an upright room, one over the other.
func (s *stage) drawPanes(room scene.Rect) {
	if pane, ok := s.enlarged(); ok {
		sentence := s.cutSentence(&room)
		s.cutNotice(&room)
		s.drawPane(room, pane)
		s.drawSentence(sentence)
		return
	}
	var first, sentence scene.Rect
	switch width := s.firstWidth(room.W); {
	case room.W < room.H:
		first = room.CutTop(room.H * 0.56)
		room.CutTop(s.gap)
		sentence = s.cutSentence(&first)
	case width >= leastSentence:
		first = room.CutLeft(width)
		room.CutLeft(s.gap)
		sentence = s.cutSentence(&first)
	default:
		sentence = s.cutSentence(&room)
		first = room.CutLeft(width)
		room.CutLeft(s.gap)
	}
	s.cutNotice(&room) // from the second pane, so that the first holds still
	third := s.cutThird(&first, &room)
	s.drawPane(first, 0)
	s.drawSecond(room)
	if !third.Empty() {
		s.drawPane(third, 2)
	}
	s.drawSentence(sentence)
}

// cutThird takes the third pane's room from under the second, unless that needs all its height.
func (s *stage) cutThird(first, second *scene.Rect) scene.Rect {
	if len(s.names) < 3 || s.page.Story != nil {
		return scene.Rect{}
	}
	column := second
	if figure.Find(s.m, s.names[1]).Tall {
		column = first
	}
	third := column.CutBottom(max(300, column.H*0.45))
	column.CutBottom(s.gap)
	return third
}

// drawSecond draws the second pane, or what has taken its place.
func (s *stage) drawSecond(r scene.Rect) {
	switch {
	case s.setupInPane():
		s.drawSetup(r, scene.Point{})
	case s.page.Story != nil:
		s.UI.Scroll("story/"+s.m.Screen(), r, scene.Point{}, s.page.Story)
	default:
		s.drawPane(r, 1)
	}
}

func (s *stage) setupInPane() bool { return s.ShowsSetup && s.page.Setup != nil && s.setupTakesPane() }

// cutNotice draws any message at the foot of room.
func (s *stage) cutNotice(room *scene.Rect) {
	margin := s.Margin()
	outer := room.Inset(-margin.X, 0)
	outer.H += margin.Y
	s.DrawNotice(&outer)
	room.H = min(room.H, outer.H)
}
