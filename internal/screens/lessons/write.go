package lessons

import (
	"slices"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// after returns the exercise that follows a built-in one.
func after(ex *exercise.Exercise) *exercise.Exercise {
	all := exercise.Builtin()
	return all[(slices.Index(all, ex)+1)%len(all)]
}

// writingPage shows a step's exercise beside its words or, where there is no room, under them.
func (l *Screen) writingPage(m lab.Moment, s *attempt) screens.Page {
	if !s.solved {
		l.UI.Announce += "\n" + l.Desk.News(s.Writing)
	}
	check := l.PrimaryButton("write.check", func() {
		if l.Desk.Check(s.Writing) && !s.solved {
			l.takeMark(s, lesson.Mark{Right: true})
		}
	})
	return screens.Page{Whole: func(r scene.Rect) {
		margin := l.Margin()
		desk := r.Inset(margin.X, margin.Y)
		desk.CutRight(widget.SetupWidth + 6*ui.Gutter)
		beside := writing.HasRoom(desk)
		if beside {
			l.Desk.Draw(desk, s.Writing, check)
			r.CutLeft(desk.W + ui.Gutter)
		}
		l.UI.Scroll("story/"+lab.LessonsScreen, r, margin, func(c *ui.Column) {
			l.addFaults(c)
			l.addWarnings(c, s)
			c.Card(func(c *ui.Column) { l.drawStep(c, m, s) })
			if s.solved {
				c.Buttons(l.Button("lesson.write-on", func() { l.Lab.Follow("exercise=" + after(s.Writing).ID) }))
			}
			if !beside {
				l.Desk.Add(c, s.Writing, check)
			}
			l.addOutline(c, s)
		})
	}}
}
