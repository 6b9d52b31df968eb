// Package interview is the Drill screen: cards, questions to do on paper, exercises in NumPy, a mock
// interview, and a plan that leads through them.
package interview

import (
	"slices"
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

const (
	pageScroll = "drill/page"

	// The screen's parts.
	planMode     = "plan"
	cardsMode    = "cards"
	practiceMode = "practice"
	writeMode    = "write"
	mockMode     = "mock"
)

var modes = []string{planMode, cardsMode, practiceMode, writeMode, mockMode}

// Screen is the Drill screen.
type Screen struct {
	*screens.Env
	screens.Plain
	Desk *writing.Desk
	state
}

// state is the learner's progress, and what is worked out from it for the screen.
type state struct {
	progress drill.Tracker
	loaded   bool

	followed *drill.Conventions // the Perceptron screen's, when they were last looked at

	cards   cardsView
	clock   clock
	paper   paper
	planned drill.Subject // what the plan last led to

	inHand *drill.Question
	made   questionKey
	nudged bool // Check was pressed with a blank still to fill
	turned bool // the page is to go back to its top
	follow bool // the list is to scroll to its current row
}

// Page returns the list, beside the card or the question.
func (s *Screen) Page(m lab.Moment) screens.Page {
	return screens.Page{Whole: func(r scene.Rect) { s.draw(r, m) }}
}

// Opened carries on from the stored progress, under any conventions that the link names.
func (s *Screen) Opened(bool) {
	settings := s.Lab.Moment().Settings()
	view := s.Lab.View()
	s.cards.staged = ""
	s.Enter()
	s.openCard(view.Get("card"))
	s.openExercise(view.Get("exercise"))
	s.followLab()
	if slices.ContainsFunc(run.Conventions(), settings.Given) {
		s.adopt(drill.ConventionsOf(settings))
	}
	s.openQuestion(view.Get("question"))
}

// followLab takes on the conventions of the Perceptron screen, whenever they are new to it.
func (s *Screen) followLab() {
	settings, known := s.Lab.PerceptronSettings()
	if c := drill.ConventionsOf(settings); known && (s.followed == nil || *s.followed != c) {
		s.followed = &c
		s.adopt(c)
	}
}

func (s *Screen) adopt(c drill.Conventions) {
	s.progress.Follow(c)
	s.linkQuestion()
	s.progress.Save()
}

// seed returns a number that no learner will have twice.
func (s *Screen) seed() uint64 { return uint64(s.UI.Now()) }

// headline writes where the learner is, and under it the question.
func headline(c *ui.Column, title, place, question string, font scene.Font) {
	c.Label(c.Heading(title), place, scene.Small, c.Theme.Muted, scene.Right)
	c.Write(widget.Unbroken(question), font, c.Theme.Ink)
}

// Enter reads the stored progress, the first time, and carries on from it.
func (s *Screen) Enter() {
	if !s.loaded {
		s.loaded = true
		s.progress = drill.Open(s.Host)
	}
	s.setMode(s.progress.Mode)
}

// Refresh shows what another tab has done.
func (s *Screen) Refresh() {
	if !s.loaded {
		return
	}
	d := &s.progress
	if dealt := d.Refresh(); dealt {
		s.clock.running = false // or the new interview would start unasked
	}
	if d.Mode == mockMode && len(d.Mock) == 0 { // it has reset the progress
		d.StartMock(drill.Round{}, s.seed())
		d.Save()
	}
}

func (s *Screen) setMode(mode string) {
	d := &s.progress
	if mode != d.Mode {
		s.clock.running = false
		s.planned = drill.Subject{}
	}
	d.Mode = mode
	switch {
	case mode == practiceMode && d.Practice.Kind == "":
		d.NextPractice(s.seed())
	case mode == mockMode && len(d.Mock) == 0:
		d.StartMock(drill.Round{}, s.seed())
	case mode == cardsMode || !slices.Contains(modes, mode):
		d.Mode = cardsMode
		s.previewCard()
	}
	s.turnPage()
}

// turnPage follows any move to another card or question.
func (s *Screen) turnPage() {
	s.linkCard()
	s.linkQuestion()
	s.linkExercise()
	s.nudged = false
	s.follow = true
	s.turned = true
	s.CloseScreenSheet()
	s.progress.Save()
	s.focusWork()
}

// focusWork puts the keyboard where the work goes on.
func (s *Screen) focusWork() {
	switch t, turn := s.attempt(), s.turn(); {
	case s.progress.Mode == writeMode:
		s.focusLine(s.exercise(), s.Desk.Store().Typed(s.exercise()))
	case turn != nil && !turn.Marked && turn.Activity() == drill.Write:
		s.focusLine(turn.Subject().AsExercise(), turn.Lines)
	case s.waitsForChoice():
		s.UI.SetFocus("drill.mode." + mockMode) // where Enter does no harm
	case t == nil || t.Marked:
		s.UI.SetFocus(s.primary().ID)
	default:
		s.offerBlank(max(0, s.question().Unreadable(t.Typed[:])))
	}
}

// waitsForChoice reports whether one Enter too many would cost something, and so must do nothing.
func (s *Screen) waitsForChoice() bool {
	t := s.turn()
	return s.showsScore() || t != nil && !t.Marked && (t.Stage == drill.Compared || t.Activity() == drill.Write)
}

// Tick runs the clock of a mock interview, and plays the training of an exercise.
func (s *Screen) Tick() (waiting bool) {
	s.tickClock()
	return s.progress.Mode == writeMode && s.Desk.Tick()
}

func (s *Screen) largeFont() scene.Font {
	if s.Cramped() {
		return scene.Title
	}
	return scene.Display
}

// primary returns the button that Enter presses.
func (s *Screen) primary() ui.Button {
	switch d := &s.progress; {
	case d.Mode == planMode:
		return s.planButton()
	case d.Mode == mockMode:
		return s.mockButton()
	case d.Mode == writeMode:
		return s.checkButton()
	case d.Mode == cardsMode && !d.Revealed:
		return s.PrimaryButton("cards.reveal", s.revealCard)
	case d.Mode == cardsMode:
		return s.PrimaryButton("cards.next", s.onward(drill.Subject{Card: s.card().ID}, func() { s.moveCard(1) }))
	case !d.Practice.Marked:
		return s.PrimaryButton("drill.check", s.checkAnswer)
	}
	return s.PrimaryButton("drill.next", s.onward(drill.Subject{Kind: s.progress.Topic}, s.nextQuestion))
}

// Key presses the main button on Enter, turns cards, and answers yes or no.
func (s *Screen) Key(key string) bool {
	switch cards := s.progress.Mode == cardsMode; {
	case !s.loaded: // a key now would save over what has yet to be read
		return false
	case key == "enter" && !s.waitsForChoice():
		s.primary().Do()
	case cards && (key == "arrowright" || key == "pagedown"):
		s.moveCard(1)
	case cards && (key == "arrowleft" || key == "pageup"):
		s.moveCard(-1)
	case (key == "y" || key == "n") && s.attempt() == nil:
		return s.UI.Apply(ui.Action{ID: map[string]string{"y": "mock.said", "n": "mock.missed"}[key]})
	case key == "y" || key == "n":
		return s.UI.Apply(ui.Action{ID: yesNoID + "." + map[string]string{"y": drill.Yes, "n": drill.No}[key]})
	default:
		return false
	}
	return true
}

func (s *Screen) confirmReset() {
	s.Confirm("drill.reset", "drill.keep", "drill.erase", func() {
		mode := s.progress.Mode
		s.progress.Reset()
		s.Desk.Reset()
		s.state = state{progress: s.progress, loaded: true}
		s.setMode(mode)
	})
}

func (s *Screen) draw(r scene.Rect, m lab.Moment) {
	d, u := &s.progress, s.UI
	if !s.loaded { // for the moment between leaving another screen and arriving here
		return
	}
	s.followLab()
	margin := s.Margin()
	choice := s.Choice("drill.mode", d.Mode, s.setMode, modes...)
	var list scene.Rect
	if s.Layout() == widget.Wide {
		list = r.CutLeft(widget.SetupWidth+4*ui.Gutter).Inset(0, margin.Y)
		list.CutLeft(margin.X)
		u.Segments(list.CutTop(u.Size()), choice)
		list.CutTop(ui.Gap)
		u.Panel(list)
		u.Scroll("drill/list/"+d.Mode, list.Inset(1, 1), scene.Pt(ui.Padding, ui.Gutter), s.drawList)
	} else {
		r.CutTop(margin.Y)
		bar := r.CutTop(u.Size()).Inset(margin.X, 0)
		r.CutTop(2)
		u.Segments(scene.R(bar.X, bar.Y, min(420, bar.W-u.ButtonWidth(s.listButton())-ui.Gap), bar.H), choice)
		u.ButtonsFromRight(&bar, 0, s.listButton())
	}
	if d.Mode == writeMode {
		s.drawExercise(r)
		return
	}
	s.drawClock(&r)
	if s.hasFoot() {
		s.drawFoot(&r)
	}
	u.Scroll(pageScroll, r, margin, func(c *ui.Column) {
		if err := d.Err(); err != nil {
			c.Note(s.Lang.Problem(err), c.Theme.Warn, c.Theme.WarnWash)
		}
		switch d.Mode {
		case planMode:
			s.drawPlan(c)
		case cardsMode:
			s.drawCard(c, m)
		case mockMode:
			s.drawMock(c)
		default:
			s.drawQuestion(c)
		}
	})
	if s.turned { // only now, since a figure may have scrolled itself into view
		u.ScrollTo(pageScroll, 0)
		s.turned = s.Work.Busy()
	}
}

func (s *Screen) listButton() ui.Button {
	return s.Button("drill.list", func() {
		s.follow = true
		s.OpenSheet("drill.list", 420, s.drawList)
	})
}

func (s *Screen) lessonButton(id string, lesson int) ui.Button {
	return ui.Button{ID: id, Label: s.T("drill.lesson", "number", lesson), Hint: s.T("drill.lesson.hint"), Do: func() {
		s.Lab.Follow("lesson=" + strconv.Itoa(lesson))
	}}
}
