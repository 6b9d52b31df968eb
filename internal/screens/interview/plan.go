package interview

import (
	"slices"
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// step is a line of the plan.
type step struct {
	listRow
	done bool
}

func (s *Screen) plan() [drill.Days]drill.Day { return s.progress.Plan(s.Desk.Store().Done) }

// steps returns a day's three tasks, its mock interview and what it leaves to go over.
func (s *Screen) steps(day drill.Day) (steps []step) {
	id := "plan." + strconv.Itoa(day.Number) + "."
	for i, task := range day.Tasks {
		activity, done := string(drill.Activities[i]), len(task.Subjects)-len(task.Left)
		steps = append(steps, step{done: len(task.Left) == 0, listRow: listRow{
			id: id + activity, label: s.T("plan." + activity), status: outOf(done, len(task.Subjects)),
			open: func() { s.followPlan(slices.Concat(task.Left, task.Subjects)[0]) },
		}})
	}
	mock := step{done: day.Best.Asked > 0, listRow: listRow{
		id: id + "mock", label: s.T("mock.whole"), open: func() { s.openMock(drill.Round{Day: day.Number}) },
	}}
	if mock.done {
		mock.status = outOf(day.Best.Right, day.Best.Asked)
	}
	review := step{done: mock.done && day.Due == 0, listRow: listRow{id: id + "review", label: s.T("label.mock.go-over")}}
	if day.Due > 0 {
		review.status = scene.ToneMistake.Mark("↻ ") + strconv.Itoa(day.Due)
		review.open = func() { s.openMock(drill.Round{Day: day.Number, Review: true}) }
	}
	return append(steps, mock, review)
}

// nextStep returns the first line of the plan that is not done, and its day. After the last day it is another interview.
// An interview's misses are gone over on its own day, and do not send the candidate back to an earlier one.
func (s *Screen) nextStep() (day int, next listRow) {
	days, reached := s.plan(), 0
	for reached+1 < len(days) && days[reached].Best.Asked > 0 && days[reached+1].Best.Asked > 0 {
		reached++
	}
	for _, d := range slices.Concat(days[reached:], days[:reached]) {
		for _, step := range s.steps(d) {
			if !step.done {
				return d.Number, step.listRow
			}
		}
	}
	return 0, listRow{label: s.T("mock.whole"), open: func() { s.openMock(drill.Round{}) }}
}

func (s *Screen) planButton() ui.Button {
	_, next := s.nextStep()
	button := s.PrimaryButton("plan.go", next.open)
	button.Label = s.T("plan.go", "step", next.label)
	return button
}

// study opens a card, a kind of question or an exercise.
func (s *Screen) study(subject drill.Subject) {
	switch subject.Activity() {
	case drill.Explain:
		s.takeCard(subject.AsCard())
	case drill.Write:
		s.takeExercise(subject.AsExercise())
	default:
		s.practise(subject.Kind)
	}
}

// followPlan is study, after which Next keeps to the plan.
func (s *Screen) followPlan(subject drill.Subject) {
	s.study(subject)
	s.planned = subject
}

// onward returns what Next does: the usual, unless the plan led here. Then it goes on to what is left of the
// task, round and round, and back to the plan once nothing is.
func (s *Screen) onward(inHand drill.Subject, usual func()) func() {
	if s.planned == (drill.Subject{}) || s.planned != inHand {
		return usual
	}
	return func() {
		for _, day := range s.plan() {
			for _, task := range day.Tasks {
				if at := slices.Index(task.Subjects, s.planned); at >= 0 && len(task.Left) > 0 {
					later := slices.IndexFunc(task.Left, func(t drill.Subject) bool { return slices.Index(task.Subjects, t) > at })
					s.followPlan(task.Left[max(0, later)])
					return
				}
			}
		}
		s.setMode(planMode)
	}
}

func (s *Screen) drawPlan(c *ui.Column) {
	today, next := s.nextStep()
	title := s.T("plan.finished")
	if today > 0 {
		title = s.dayName(today)
	}
	c.Announce = title
	c.Card(func(c *ui.Column) {
		headline(c, s.T("plan.title"), "", title, s.largeFont())
		c.Write(s.T("plan.about"), scene.Reading, c.Theme.Muted)
		c.Buttons(s.primary())
	})
	days := s.plan()
	across := 1
	if c.W >= 260*drill.Days {
		across = drill.Days
	}
	drawTiles(c, len(days), across, func(c *ui.Column, i int) {
		c.Write(s.dayName(i+1), scene.Strong, c.Theme.Ink)
		for _, step := range s.steps(days[i]) {
			step.current, step.spoken = step.id == next.id, scene.Plain(step.status)
			if step.done {
				step.status += scene.ToneGood.Mark("  ✓")
				step.spoken += " " + s.T("plan.done")
			}
			s.drawRow(c, step.listRow)
		}
		c.Y += c.Gap
	})
	s.drawScores(c)
}

func (s *Screen) dayName(day int) string { return s.T("plan.day." + strconv.Itoa(day)) }

// listDue lists all that was missed when it last came up.
func (s *Screen) listDue(c *ui.Column) {
	due := s.progress.Due(0)
	c.Write(s.T("plan.due"), scene.Strong, c.Theme.Ink)
	for i, subject := range due {
		activity := s.T("mock." + string(subject.Activity()))
		s.drawRow(c, listRow{id: "due." + strconv.Itoa(i+1), label: subject.Title(s.Lang), status: activity, spoken: activity, open: func() { s.study(subject) }})
	}
	if len(due) == 0 {
		c.Aside(s.T("plan.nothing-due"))
		return
	}
	c.Y += c.Gap
	if slices.ContainsFunc(due, func(subject drill.Subject) bool { return subject.Activity() == drill.Write }) {
		c.Aside(s.T("plan.due.exercises"))
	}
	c.Buttons(s.Button("mock.go-over", s.goOverMisses))
}
