// Package lessons is the Lessons screen: the contents, and a step at a time on the live model.
package lessons

import (
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// Screen is the Lessons screen.
type Screen struct {
	*screens.Env
	screens.Plain
	Desk *writing.Desk
	// LinkTo returns what opens a link's "#…" part, and whether that is a command and not an address.
	LinkTo func(fragment string) (link string, isCommand bool)

	builtin  work.Lazy[bool, []*lesson.Lesson]
	stored   *lesson.Progress
	own      *lesson.Shelf
	current  *attempt
	opened   openedFile
	covers   map[*lesson.Lesson]*cover
	covering bool // a cover has had its turn in this scene
}

// openedFile is the lesson whose file was opened last.
type openedFile struct {
	first      lesson.Place
	characters []rune
}

// Page returns the contents, or the step that is open.
func (l *Screen) Page(m lab.Moment) screens.Page {
	s := l.attempt()
	if s == nil {
		return screens.Page{Story: l.drawContents}
	}
	l.UI.Announce = l.announcement(s)
	l.UI.Title = l.T("app.window", "screen", scene.Plain(s.at.Title.In(l.Lang)))
	if s.Kind == lesson.Write {
		return l.writingPage(m, s)
	}
	return screens.Page{
		Stage: func(r scene.Rect) { l.drawStage(r, m, s) },
		Story: func(c *ui.Column) {
			l.addFaults(c)
			l.addWarnings(c, s)
			l.drawStory(c, m)
		},
		Timeline: s.Has(lesson.TransportControl) || s.solved && s.until() > s.From && s.Phase == 0,
	}
}

// Rules returns what the step on screen allows, hides and points at.
func (l *Screen) Rules(state *run.State) lab.Rules {
	s := l.attempt()
	if s == nil {
		return lab.Rules{}
	}
	points, line := s.Has(lesson.PointsControl), s.Has(lesson.LineControl)
	rules := lab.Rules{
		Hidden: []string{"tools", "verdict", "speed", "learner", "data"},
		Allows: func(e run.Edit) bool { return e.Kind == run.Moves && points || e.Kind == run.SetsLine && line },
		Speed:  s.speed, Stride: s.stride, Named: s.display().Named,
	}
	if !points {
		rules.Hidden = append(rules.Hidden, lesson.PointsControl)
	}
	if !line {
		rules.Hidden = append(rules.Hidden, lesson.LineControl)
	}
	if !points && (!line || state.Network() != nil) {
		rules.Hidden = append(rules.Hidden, "editing")
	}
	for _, pin := range s.display().Pins {
		if x, err := s.Pinned(pin); err == nil {
			rules.Pins = append(rules.Pins, lab.Pin{Name: pin.Name, X: x})
		}
	}
	return rules
}

// attempt is the step on screen, and how far the learner has got with it.
type attempt struct {
	*lesson.Exercise
	lesson.Standing
	at lesson.Place

	mark    *lesson.Mark // of the last attempt
	checked lab.Place    // the run that it is of, in a step of kind Do
	solved  bool

	speed  string
	stride int // updates in a frame

	staged int  // how many of its figures the stage has room for
	reveal bool // there is news to scroll into view
}

// Key lets Enter go on from a finished step, as it does in the drill.
func (l *Screen) Key(key string) bool {
	s := l.attempt()
	return key == "enter" && s != nil && s.solved && l.UI.Apply(ui.Action{ID: goButton})
}

// Progress returns what the learner has done on this device.
func (l *Screen) Progress() *lesson.Progress {
	if l.stored == nil {
		l.stored = lesson.OpenProgress(l.Host)
	}
	return l.stored
}

func (l *Screen) shelf() *lesson.Shelf {
	if l.own == nil {
		l.own = lesson.OpenShelf(l.Host)
	}
	return l.own
}

// Refresh shows what another tab has done.
func (l *Screen) Refresh() {
	if l.stored != nil {
		l.stored.Refresh()
	}
	if l.own != nil {
		l.own.Refresh()
	}
}

// addFaults says why anything that was stored is not in use.
func (l *Screen) addFaults(c *ui.Column) {
	for _, err := range []error{l.Progress().Err(), l.shelf().Err()} {
		if err != nil {
			c.Note(l.Lang.Problem(err), c.Theme.Warn, c.Theme.WarnWash)
		}
	}
}

// attempt returns the step on screen, or nil if something else is.
func (l *Screen) attempt() *attempt {
	if s := l.current; s != nil && l.Lab.ScreenName() == lab.LessonsScreen && l.Lab.View().Get("lesson") == s.at.String() {
		return s
	}
	return nil
}

// OpenFile keeps a teacher's lesson and starts it. A faulty one changes nothing.
func (l *Screen) OpenFile(name string, file []byte) {
	l.Work.Do(work.Task{Label: "work.lesson", Work: func(pace sim.Pace) error {
		kept := l.shelf().Lessons()
		added, err := l.shelf().Add(file, pace)
		if err == nil {
			var replaced *lesson.Lesson
			if i := slices.IndexFunc(kept, func(old *lesson.Lesson) bool { return old.ID == added.ID }); i >= 0 {
				replaced = kept[i]
			}
			l.Progress().Replace(replaced, added)
			l.opened = openedFile{lesson.Place{Lesson: added, Number: 1}, added.Characters()}
			l.CloseSheet()
			l.Dismiss()
			l.goToStep(l.opened.first)
		} else if pace(1) {
			err = problem.New("lesson.faulty", "file", name, "cause", err)
		}
		return err
	}})
}

func (l *Screen) goToStep(at lesson.Place) {
	l.Lab.Pause()
	l.Lab.Show(lab.LessonsScreen)
	l.Work.Do(work.Task{Label: "work.lesson", Work: func(pace sim.Pace) error {
		l.Lab.NewAddress()
		return l.beginStep(at, false, pace)
	}})
}

// Opened begins the step that a link names. A run in the link is the learner's work on it.
func (l *Screen) Opened(hasRun bool) {
	name := l.Lab.View().Get("lesson")
	l.current = nil
	if name == "" {
		return
	}
	l.Work.Do(work.Task{Label: lab.OpeningLabel, Work: func(pace sim.Pace) error {
		at, err := l.shelf().Find(name, pace)
		if err == nil {
			err = l.beginStep(at, hasRun, pace)
		}
		if err != nil {
			l.Lab.SetView("lesson", "")
		}
		return err
	}})
}

// beginStep asks a step's question or, with keepRun, takes it up as it was left. Only a task may call it.
func (l *Screen) beginStep(at lesson.Place, keepRun bool, pace sim.Pace) error {
	begun, err := at.Step().Begin(pace)
	if err != nil {
		return err
	}
	s := &attempt{Exercise: begun, at: at, Standing: lesson.Standing{}.Fitted(at.Step())}
	start, view := lab.Split(s.Start)
	// A run of its own, so that no chart or table remembers a future that is about to be asked for.
	fresh, err := run.New(start.Script, pace)
	if err == nil {
		err = fresh.Seek(start.Step, pace)
	}
	if err != nil {
		return err
	}
	s.setSpeed(view, max(fresh.Step(), s.until()))
	if !keepRun {
		l.Lab.Replace(fresh)
		l.Lab.CopyView(view, "show", "axes", "surface", "slice", "race")
	} else if err := l.resume(s, pace); err != nil {
		return err
	}
	l.current = s
	l.Lab.SetView("lesson", at.String())
	l.Lab.ForgetChanges()
	l.Figures.Refit()
	l.aimFigures(s)
	l.Progress().Visit(at)
	l.remember(s)
	l.UI.ScrollTo("story/"+lab.LessonsScreen, 0)
	l.followWithFocus(s.firstControl())
	if s.Watching {
		return l.startShowing(s, false, pace)
	}
	return nil
}

// resume puts the attempt back as it was left.
func (l *Screen) resume(s *attempt, pace sim.Pace) error {
	left := l.Progress().Left(s.at)
	if !left.Marked {
		s.Standing = left
		s.Watching = false
		return nil
	}
	mark, err := s.Remark(left, pace)
	if err != nil {
		return err
	}
	s.Standing = left
	s.mark = &mark
	s.solved = mark.Right
	s.Watching = s.Watching && s.solved
	s.reveal = true
	if s.solved {
		s.setSpeed(s.End.Settings(), s.until()-s.From)
	}
	place := l.Lab.Moment().Place()
	if link, _ := s.judged(place).Link(nil); link == s.Checked { // a lesson's run is short, and fits a link
		s.checked = place
	}
	return nil
}

// remember stores how the step stands.
func (l *Screen) remember(s *attempt) {
	s.Marked = s.mark != nil
	l.Progress().Leave(s.at, s.Standing)
}

// aimFigures turns the figures to what the step speaks of.
func (l *Screen) aimFigures(s *attempt) {
	l.Figures.Weight, l.Figures.Metric = s.display().Weight, s.display().Curve
}

func (l *Screen) showContents() {
	l.Lab.Pause()
	l.Lab.SetView("lesson", "")
	l.Lab.NewAddress()
	l.followWithFocus("lessons.continue")
}

// followWithFocus moves the focus for those who use the keyboard. For a finger it would raise a
// keyboard over the question.
func (l *Screen) followWithFocus(id string) {
	if l.UI.Focused(l.UI.Focus) {
		l.UI.SetFocus(id)
	}
}

// emphasised returns a lesson's words with their **emphasis** as a tone.
func emphasised(text string) string {
	parts := strings.Split(widget.Unbroken(text), "**")
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = scene.ToneStrong.Mark(parts[i])
	}
	return strings.Join(parts, "")
}

func (l *Screen) filled(s *attempt, text lesson.Text) string {
	return emphasised(s.Fill(text, l.Lang))
}

func (l *Screen) announcement(s *attempt) string {
	if news := l.news(s); news != "" {
		return scene.Plain(news)
	}
	return scene.Plain(l.stepName(s.at) + "\n" + l.filled(s, s.Ask) + "\n" + l.filled(s, s.Given))
}

func (l *Screen) stepName(at lesson.Place) string {
	key := "lesson.step-of-own"
	if slices.Contains(lesson.Builtin(), at.Lesson) {
		key = "lesson.step-of"
	}
	return l.T(key, "lesson", at.ID, "step", at.Number, "steps", len(at.Steps))
}

func (l *Screen) openStepInLab(s *attempt) {
	view := l.Lab.View().Without("figure")
	for _, name := range s.display().Figures {
		if name != figure.PlotName && name != lesson.CodeFigure {
			view, _ = view.With("figure", name) // checked when the lesson was read
		}
	}
	l.Lab.ToFreeLab(l.Lab.Moment().Place(), view)
}

func (l *Screen) copyStepLink(s *attempt) {
	link, isCommand := l.LinkTo("#lesson=" + s.at.String())
	if isCommand {
		l.CopyText(link, "share.copied.command")
	} else {
		l.CopyText(link, "lesson.copied")
	}
}
