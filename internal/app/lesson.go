package app

import (
	"slices"
	"strings"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

const lessonsScreen = "lessons"

// course is the state of the Lessons screen.
type course struct {
	builtin  lazy[bool, []*lesson.Lesson]
	progress *lesson.Progress
	shelf    *lesson.Shelf
	sitting  *sitting
	offered  bool // the lab is offering lesson 1
	covers   map[*lesson.Lesson]*cover
	covering bool // a cover has had its turn in this scene
}

// sitting is the step on screen, and how far the learner has got with it.
type sitting struct {
	*lesson.Exercise
	at lesson.Place

	typed  []string
	tried  []int        // the options chosen so far; once solved, the last is the right one
	mark   *lesson.Mark // of the last attempt
	hinted bool
	solved bool
	shown  bool // the answer did not come from the learner just now

	watching bool // what happens is being played, and the explanation waits for its end
	speed    string
	stride   int // updates in a frame

	staged int  // how many of its figures the stage has room for
	reveal bool // there is news to scroll into view
}

// lessonShortcut lets Enter go on from a finished step, as it does in the drill.
func (a *App) lessonShortcut(key string) bool {
	s := a.sitting()
	return key == "enter" && s != nil && s.solved && a.ui.Apply(ui.Action{ID: goButton})
}

func (a *App) lessonsScreen() screen {
	return screen{name: lessonsScreen, opened: a.lessonLinkOpened, key: a.lessonShortcut, page: func() page {
		s := a.sitting()
		if s == nil {
			return page{story: a.drawContents}
		}
		a.ui.Announce = a.lessonAnnouncement(s)
		a.ui.Title = a.t("app.window", "screen", scene.Plain(s.at.Title.In(a.lang)))
		return page{
			stage:    func(r scene.Rect) { a.drawLessonStage(r, s) },
			story:    a.drawLessonStory,
			timeline: s.Has(lesson.TransportControl) || s.solved && s.until() > s.From && s.Phase == 0,
		}
	}}
}

func (a *App) progress() *lesson.Progress {
	if a.course.progress == nil {
		a.course.progress = lesson.LoadProgress(a.host)
	}
	return a.course.progress
}

func (a *App) shelf() *lesson.Shelf {
	if a.course.shelf == nil {
		a.course.shelf = lesson.OpenShelf(a.host)
	}
	return a.course.shelf
}

// sitting returns the step on screen, or nil if something else is.
func (a *App) sitting() *sitting {
	if s := a.course.sitting; s != nil && a.screenName() == lessonsScreen && a.view.Get("lesson") == s.at.String() {
		return s
	}
	return nil
}

// openLesson goes to the step that a value of the setting "lesson" names, from any screen.
func (a *App) openLesson(name string) {
	a.do(task{label: "work.lesson", work: func(pace sim.Pace) error {
		at, err := a.shelf().Find(name, pace)
		if err == nil {
			a.goToStep(at)
		}
		return err
	}})
}

// openLessonFile keeps a teacher's lesson and starts it. A faulty one changes nothing.
func (a *App) openLessonFile(name string, file []byte) {
	a.do(task{label: "work.lesson", work: func(pace sim.Pace) error {
		l, err := a.shelf().Add(file, pace)
		if err == nil {
			a.sheet = nil
			a.dismiss()
			a.goToStep(lesson.Place{Lesson: l, Number: 1})
		} else if pace(1) {
			err = problem.New("lesson.faulty", "file", name, "cause", err)
		}
		return err
	}})
}

func (a *App) goToStep(at lesson.Place) {
	a.pause()
	a.show(lessonsScreen)
	a.do(task{label: "work.lesson", work: func(pace sim.Pace) error {
		a.keeper.push = true
		return a.beginStep(at, false, pace)
	}})
}

// lessonLinkOpened begins the step that a link names. A run in the link is the learner's work on it.
func (a *App) lessonLinkOpened(hasRun bool) {
	name := a.view.Get("lesson")
	if a.course.sitting = nil; name == "" {
		return
	}
	a.do(task{label: "work.opening", work: func(pace sim.Pace) error {
		at, err := a.shelf().Find(name, pace)
		if err == nil {
			err = a.beginStep(at, hasRun, pace)
		}
		if err != nil {
			a.setView("lesson", "")
		}
		return err
	}})
}

// beginStep asks a step's question. Only a task may call it.
func (a *App) beginStep(at lesson.Place, keepRun bool, pace sim.Pace) error {
	begun, err := at.Step().Begin(pace)
	if err != nil {
		return err
	}
	s := &sitting{Exercise: begun, at: at, typed: make([]string, len(begun.Fields))}
	bare, view := splitView(s.Start)
	step := s.Start.Step()
	// A run of its own, so that no chart or table remembers a future that is about to be asked for.
	fresh, err := run.New(bare, pace)
	if err == nil {
		err = fresh.Seek(step, pace)
	}
	if err != nil {
		return err
	}
	if !keepRun {
		a.run = fresh
		a.restoreView(view, "show", "axes")
	} else if s.Controls == nil && s.Offers == nil && (a.run.Step() != fresh.Step() || a.run.Checksum() != fresh.Checksum()) {
		s.fillIn(s.Answer()) // nothing but an answer could have moved the run
		s.solved, s.shown = true, true
	}
	s.setSpeed(view, max(fresh.Step(), s.until()))
	a.course.sitting, a.course.offered = s, false
	a.setView("lesson", at.String())
	a.session.undo, a.session.redo, a.session.gesture, a.plane.fitted = nil, nil, "", nil
	a.playback.settle()
	if a.aimFigures(s); s.solved {
		a.endShowing(s)
	}
	a.progress().Visit(at)
	a.ui.ScrollTo("story/"+lessonsScreen, 0)
	a.followWithFocus(s.firstControl())
	return nil
}

// aimFigures turns the figures to what the step speaks of.
func (a *App) aimFigures(s *sitting) {
	a.network.picked, a.chart.metric = s.display().Weight, s.display().Curve
}

func (a *App) showContents() {
	a.pause()
	a.setView("lesson", "")
	a.keeper.push = true
	a.followWithFocus("lessons.continue")
}

// followWithFocus moves the focus for those who use the keyboard. For a finger it would raise a
// keyboard over the question.
func (a *App) followWithFocus(id string) {
	if a.ui.Focused(a.ui.Focus) {
		a.ui.SetFocus(id)
	}
}

// lessonHides reports whether the step on screen does without a group of controls.
func (a *App) lessonHides(group string) bool {
	s := a.sitting()
	if s == nil {
		return false
	}
	switch group {
	case lesson.LineControl, lesson.PointsControl:
		return !s.Has(group)
	case "editing":
		return !s.Has(lesson.PointsControl) && (!s.Has(lesson.LineControl) || a.run.Network() != nil)
	}
	return slices.Contains([]string{"tools", "verdict", "speed", "learner", "data"}, group)
}

// lessonAllows reports whether an edit is within the rules of the step on screen, if there is one.
func (a *App) lessonAllows(e run.Edit) bool {
	s := a.sitting()
	return s == nil || e.Kind == run.Moves && s.Has(lesson.PointsControl) || e.Kind == run.SetsLine && s.Has(lesson.LineControl)
}

// lessonText returns a lesson's words with their **emphasis** as a tone.
func lessonText(text string) string {
	parts := strings.Split(unbroken.Replace(text), "**")
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = scene.ToneStrong.Mark(parts[i])
	}
	return strings.Join(parts, "")
}

func (a *App) lessonWords(s *sitting, text lesson.Text) string {
	return lessonText(s.Fill(text, a.lang))
}

func (a *App) lessonAnnouncement(s *sitting) string {
	if news := a.lessonNews(s); news != "" {
		return scene.Plain(news)
	}
	return scene.Plain(a.stepName(s.at) + "\n" + a.lessonWords(s, s.Ask) + "\n" + a.lessonWords(s, s.Given))
}

func (a *App) stepName(at lesson.Place) string {
	key := "lesson.step-of-own"
	if slices.Contains(lesson.Builtin(), at.Lesson) {
		key = "lesson.step-of"
	}
	return a.t(key, "lesson", at.ID, "step", at.Number, "steps", len(at.Steps))
}

func (a *App) openStepInLab(s *sitting) {
	view := a.view.Without("figure")
	for _, name := range s.display().Figures {
		if name != plotFigure && name != lesson.CodeFigure {
			view, _ = view.With("figure", name) // checked when the lesson was read
		}
	}
	a.toLab(a.run.Script(), a.run.Step(), view)
}

func (a *App) copyStepLink(s *sitting) {
	confirmation := "lesson.copied"
	if a.site() == "" {
		confirmation = "share.copied.command"
	}
	a.copyText(a.linkTo("#lesson="+s.at.String()), confirmation)
}
