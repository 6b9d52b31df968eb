package app

import (
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	drillScreen = "drill"
	drillScroll = "drill/page"

	// The screen's three parts.
	cardsMode    = "cards"
	practiceMode = "practice"
	mockMode     = "mock"
)

// drillState is the learner's progress, and what is worked out from it for the screen.
type drillState struct {
	drill.Progress
	loaded bool
	fault  error // why the stored progress was not used

	question *drill.Question
	made     questionKey
	nudged   bool   // Check was pressed with a blank still to fill
	program  string // which of a card's programs is shown
	turned   bool   // the page is to go back to its top
	follow   bool   // the list is to scroll to its current row
}

func (a *App) drillScreen() screen {
	return screen{
		name:   drillScreen,
		page:   func() page { return page{whole: a.drawDrill} },
		enter:  a.startDrill,
		opened: func(bool) { a.startDrill() },
		key:    a.drillShortcut,
	}
}

// startDrill reads the stored progress, the first time, and carries on from it.
func (a *App) startDrill() {
	if d := &a.drill; !d.loaded {
		d.loaded = true
		d.Progress, d.fault = drill.Load(a.host)
	}
	a.setDrillMode(a.drill.Mode)
}

func (a *App) saveDrill() {
	if err := a.drill.Save(a.host); err != nil {
		a.drill.fault = err
	}
}

func (a *App) setDrillMode(mode string) {
	d := &a.drill
	switch d.Mode = mode; {
	case mode == practiceMode && d.Practice.Kind == "":
		d.NextPractice(uint64(a.now))
	case mode == mockMode && len(d.Mock) == 0:
		d.StartMock(uint64(a.now))
	case mode != practiceMode && mode != mockMode:
		d.Mode = cardsMode
		a.previewCard()
	}
	a.turnDrillPage()
}

// turnDrillPage follows any move to another card or question.
func (a *App) turnDrillPage() {
	d := &a.drill
	d.nudged, d.follow, d.turned, a.sheet = false, true, true, nil
	a.saveDrill()
	a.focusDrill()
}

// focusDrill puts the keyboard where the work goes on. A phone's keyboard would hide the question,
// so there it waits to be asked for.
func (a *App) focusDrill() {
	if t := a.attempt(); t == nil || t.Marked {
		a.ui.SetFocus(a.drillPrimary().ID)
	} else if !a.ui.Env.Touch {
		a.focusBlank(max(0, a.question().Unreadable(t.Typed[:])))
	}
}

// drillPrimary returns the button that Enter presses.
func (a *App) drillPrimary() ui.Button {
	switch d, t := &a.drill, a.attempt(); {
	case d.Mode == cardsMode && !d.Revealed:
		return a.primaryButton("cards.reveal", a.revealCard)
	case d.Mode == cardsMode:
		return a.primaryButton("cards.next", func() { a.moveCard(1) })
	case t == nil:
		return a.primaryButton("drill.again", a.restartMock)
	case !t.Marked:
		return a.primaryButton("drill.check", a.checkAnswer)
	case d.Mode == mockMode && d.MockAt == drill.MockLength-1:
		return a.primaryButton("drill.finish", a.nextQuestion)
	}
	return a.primaryButton("drill.next", a.nextQuestion)
}

func (a *App) drillShortcut(key string) bool {
	switch cards := a.drill.Mode == cardsMode; {
	case !a.drill.loaded: // a key now would save over what has yet to be read
		return false
	case key == "enter":
		a.drillPrimary().Do()
	case cards && (key == "arrowright" || key == "pagedown"):
		a.moveCard(1)
	case cards && (key == "arrowleft" || key == "pageup"):
		a.moveCard(-1)
	case key == "y" || key == "n":
		return a.ui.Apply(ui.Action{ID: yesNoID + "." + map[string]string{"y": drill.Yes, "n": drill.No}[key]})
	default:
		return false
	}
	return true
}

func (a *App) confirmDrillReset() {
	a.confirm("drill.reset", "drill.keep", "drill.erase", func() {
		mode := a.drill.Mode
		a.drill = drillState{loaded: true}
		a.setDrillMode(mode)
	})
}

func (a *App) drawDrill(r scene.Rect) {
	d, u := &a.drill, a.ui
	if !d.loaded { // for the moment between leaving another screen and arriving here
		return
	}
	margin := a.margin()
	modes := a.choice("drill.mode", d.Mode, a.setDrillMode, cardsMode, practiceMode, mockMode)
	var list scene.Rect
	if a.layout() == wideLayout {
		list = r.CutLeft(setupWidth+4*ui.Gutter).Inset(0, margin.Y)
		list.CutLeft(margin.X)
		u.Segments(list.CutTop(u.Size()), modes)
		list.CutTop(ui.Gap)
		u.Panel(list)
		u.Scroll("drill/list/"+d.Mode, list.Inset(1, 1), scene.Pt(ui.Padding, ui.Gutter), a.drawDrillList)
	} else {
		r.CutTop(margin.Y)
		bar := r.CutTop(u.Size()).Inset(margin.X, 0)
		r.CutTop(2)
		u.Segments(scene.R(bar.X, bar.Y, min(420, bar.W-u.ButtonWidth(a.drillListButton())-ui.Gap), bar.H), modes)
		u.ButtonsFromRight(&bar, 0, a.drillListButton())
	}
	u.Scroll(drillScroll, r, margin, func(c *ui.Column) {
		if d.fault != nil {
			c.Note(a.lang.Problem(d.fault), c.Theme.Warn, c.Theme.WarnWash)
		}
		switch {
		case d.Mode == cardsMode:
			a.drawCard(c)
		case a.attempt() == nil:
			a.drawMockSummary(c)
		default:
			a.drawQuestion(c)
		}
	})
	if d.turned { // only now, since a figure may have scrolled itself into view
		u.ScrollTo(drillScroll, 0)
		d.turned = len(a.jobs.queue) > 0
	}
}

func (a *App) drillListButton() ui.Button {
	return a.button("drill.list", func() {
		a.drill.follow = true
		a.openSheet("drill.list", 420, a.drawDrillList)
	})
}

func (a *App) lessonButton(id string, lesson int) ui.Button {
	return ui.Button{ID: id, Label: a.t("drill.lesson", "number", lesson), Hint: a.t("drill.lesson.hint"), Do: func() {
		a.followFromDrill("lesson=" + strconv.Itoa(lesson))
	}}
}

// followFromDrill opens a link to another screen, so that the browser's Back button returns here.
func (a *App) followFromDrill(link string) {
	a.Save()
	a.keeper.push = true
	a.openLink(link)
}
