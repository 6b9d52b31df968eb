package interview

import (
	"slices"
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/exercise"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// exercise returns the one in hand: this tab's, which its link names, or else the last of any tab.
func (s *Screen) exercise() *exercise.Exercise {
	store := s.Desk.Store()
	if ex := exercise.Find(store.All(), s.Lab.View().Get("exercise")); ex != nil {
		return ex
	}
	return store.Last()
}

func (s *Screen) takeExercise(ex *exercise.Exercise) {
	s.Lab.SetView("exercise", ex.ID)
	s.setMode(writeMode)
}

// openExercise goes to the exercise that a link names, if it names one.
func (s *Screen) openExercise(id string) {
	if id == "" {
		return
	}
	ex := exercise.Find(s.Desk.Store().All(), id)
	if ex == nil {
		ex = s.Desk.Store().Last()
		s.Complain(problem.New("exercise.unknown", "id", run.Excerpt(id)))
	}
	s.takeExercise(ex)
}

// linkExercise keeps the exercise in hand, if there is one, in the link.
func (s *Screen) linkExercise() {
	id := ""
	if s.progress.Mode == writeMode {
		id = s.exercise().ID
		s.Desk.Store().Visit(s.exercise())
	}
	s.Lab.SetView("exercise", id)
}

// OpenExercise keeps a teacher's exercise and goes to it. A faulty one changes nothing.
func (s *Screen) OpenExercise(name string, file []byte) {
	s.Work.Do(work.Task{Label: "work.exercise", Work: func(pace sim.Pace) error {
		added, err := s.Desk.Store().Add(file, pace)
		if err == nil {
			s.CloseSheet()
			s.Dismiss()
			s.Lab.Pause()
			s.Lab.Show(lab.DrillScreen)
			s.Work.AfterTasks(func() { s.takeExercise(added) })
		} else if pace(1) {
			err = problem.New("exercise.faulty", "file", name, "cause", err)
		}
		return err
	}})
}

// focusLine puts the keyboard in the first empty line, unless that would raise a phone's over the exercise.
func (s *Screen) focusLine(ex *exercise.Exercise, typed exercise.Typed) {
	if empty := slices.DeleteFunc(ex.Blanks(), typed.Has); len(empty) > 0 && !s.UI.Env.Touch {
		s.UI.SetFocus(writing.FieldID(empty[0]))
	}
}

func (s *Screen) checkButton() ui.Button {
	return s.PrimaryButton("write.check", func() { s.Desk.Check(s.exercise()) })
}

func (s *Screen) drawExercise(r scene.Rect) {
	ex := s.exercise()
	s.UI.Announce = s.Desk.News(ex)
	button := s.checkButton()
	if next := s.onward(drill.Subject{Exercise: ex.ID}, nil); next != nil && s.Desk.Store().Done(ex.ID) {
		button = s.PrimaryButton("plan.next", next)
	}
	if room := r.Inset(s.Margin().X, s.Margin().Y); writing.HasRoom(room) {
		s.Desk.Draw(room, ex, button)
	} else {
		s.UI.Scroll("write/page/"+ex.ID, r, s.Margin(), func(c *ui.Column) { s.Desk.Add(c, ex, button) })
	}
}

func (s *Screen) listExercises(c *ui.Column) {
	store, current := s.Desk.Store(), s.exercise()
	all := store.All()
	done := len(slices.DeleteFunc(slices.Clone(all), func(ex *exercise.Exercise) bool { return !store.Done(ex.ID) }))
	drawTally(c, s.T("write.done", "done", done, "all", len(all)), done, len(all))
	for i, ex := range all {
		row := listRow{
			id: "exercise." + ex.ID, label: scene.Strong.Shorten(strconv.Itoa(i+1)+".  "+ex.Title.In(s.Lang), c.W-24),
			current: ex == current, open: func() { s.takeExercise(ex) },
		}
		if store.Done(ex.ID) {
			row.status, row.spoken = widget.TickOrCross(true), s.T("write.finished")
		}
		s.drawRow(c, row)
	}
	c.Y += c.Gap
	c.Aside(s.T("write.about"))
	c.Buttons(s.Button("write.open", s.Host.PickFile))
	if !slices.Contains(exercise.Builtin(), current) {
		c.Buttons(s.Button("write.remove", func() {
			store.Remove(current)
			s.setMode(writeMode)
		}))
	}
}
