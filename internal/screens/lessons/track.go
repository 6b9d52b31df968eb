package lessons

import (
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// courseWith returns the lessons among which the learner is taking this one.
func (l *Screen) courseWith(les *lesson.Lesson) []*lesson.Lesson {
	if track := lesson.ShortTrack(); l.Progress().OnShortTrack() && slices.Contains(track, les) {
		return track
	}
	return lesson.Builtin()
}

// drawWaysIn offers the two quick ways: the opening and the short track.
func (l *Screen) drawWaysIn(c *ui.Column) {
	var numbers []string
	for _, les := range lesson.ShortTrack() {
		numbers = append(numbers, les.ID)
	}
	card := func(title, about string, b ui.Button) func(*ui.Column) {
		return func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				c.Say(c.Text(c.Next(20), title, scene.Title, c.Theme.Ink, scene.Left), scene.RoleHeading, title)
				c.Write(about, scene.Body, c.Theme.Muted)
				c.Buttons(b)
			})
		}
	}
	opening := l.Button("lessons.opening", func() { l.Lab.Show(lab.StartScreen) })
	widget.Abreast(c, 0.5, ui.Gutter,
		card(l.T("label.screen.start"), l.T("lessons.start.about"), opening),
		card(l.T("lessons.short"), l.T("lessons.short.about", "lessons", strings.Join(numbers, " → ")), l.trackButton()))
}

func (l *Screen) trackButton() ui.Button {
	if l.Progress().OnShortTrack() {
		leave := l.Button("lessons.short", func() { l.Progress().SetShortTrack(false) })
		leave.Label = l.T("lessons.short.leave")
		return leave
	}
	return l.Button("lessons.short", func() {
		l.Progress().SetShortTrack(true)
		next, unfinished := l.nextIn(lesson.ShortTrack())
		if !unfinished {
			next = lesson.Place{Lesson: lesson.ShortTrack()[0], Number: 1}
		}
		l.goToStep(next)
	})
}
