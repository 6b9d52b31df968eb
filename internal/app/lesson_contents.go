package app

import (
	"slices"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// courseParts gives the index of the lesson that each part of the course starts with.
var courseParts = []struct {
	name  string
	first int
}{{"perceptron", 0}, {"network", 7}, {"code", 13}}

func (a *App) drawContents(c *ui.Column) {
	course, ready := a.course.builtin.get(a, true, lesson.ReadBuiltin)
	if !ready {
		return
	}
	a.course.covering = false
	c.Y += 2
	c.Card(a.drawCourseCard)
	for i, part := range courseParts {
		end := len(course)
		if i+1 < len(courseParts) {
			end = courseParts[i+1].first
		}
		c.Heading(a.t("lessons.part." + part.name))
		a.drawLessonTiles(c, course[part.first:end])
	}
	c.Heading(a.t("lessons.part.own"))
	own := a.shelf().Lessons()
	a.drawLessonTiles(c, own)
	c.Card(func(c *ui.Column) {
		c.Body(a.t("lessons.own"))
		buttons := []ui.Button{a.button("lessons.open", a.host.PickFile)}
		if len(own) > 0 {
			buttons = append(buttons, a.button("lessons.remove", a.openShelf))
		}
		c.Buttons(buttons...)
	})
}

func (a *App) drawCourseCard(c *ui.Column) {
	p, done, steps := a.progress(), 0, 0
	for _, l := range lesson.Builtin() {
		n, _ := p.Of(l)
		done, steps = done+n, steps+len(l.Steps)
	}
	c.Y += 4
	title := a.t("lessons.title")
	c.Say(c.Next(c.Lines(scene.R(c.X, c.Y, c.W, 0), title, scene.Display, c.Theme.Ink, scene.Left)), scene.RoleHeading, title)
	c.Write(a.t("lessons.about", "n", len(lesson.Builtin())), scene.Reading, c.Theme.Muted)
	row := c.Next(24)
	count := a.t("lessons.count", "done", done, "steps", steps)
	c.Label(row.CutRight(scene.Small.Measure(count)+ui.Gutter), count, scene.Small, c.Theme.Muted, scene.Right)
	c.Bar(row.Inset(0, 9), float64(done)/float64(steps), c.Theme.Good)
	if p.Newer {
		c.Note(a.t("lessons.newer"), c.Theme.Warn, c.Theme.WarnWash)
	}

	next, unfinished := a.nextStep()
	onward := a.primaryButton("lessons.continue", func() { a.goToStep(next) })
	switch {
	case !unfinished:
		onward.Label, onward.Do = a.t("lessons.to-drill"), func() { a.show(drillScreen) }
	case done == 0 && next.String() == "1.1":
		onward.Label = a.t("label.lessons.start")
	default:
		onward.Label = a.t("lessons.resume", "place", a.stepName(next))
	}
	if done == 0 {
		c.Buttons(onward)
	} else {
		c.Buttons(onward, a.button("lessons.reset", a.confirmReset))
	}
}

// nextStep returns the first step not yet done, looking from the lesson that was last open.
func (a *App) nextStep() (_ lesson.Place, unfinished bool) {
	course := lesson.Builtin()
	last, _ := a.shelf().Find(a.progress().Last(), nil) // with none, from the first
	from := max(0, slices.Index(course, last.Lesson))
	for _, l := range slices.Concat(course[from:], course[:from]) {
		if done, next := a.progress().Of(l); done < len(l.Steps) {
			return next, true
		}
	}
	return lesson.Place{}, false
}

const coverSize = 90.0

func (a *App) drawLessonTiles(c *ui.Column, lessons []*lesson.Lesson) {
	across := max(1, int(c.W/380))
	width := scene.R(0, 0, c.W, 0).Column(0, across, ui.Gutter).W - coverSize - 3*ui.Gutter
	for row := range slices.Chunk(lessons, across) {
		height := coverSize
		for _, l := range row {
			height = max(height, c.TextHeight(a.lessonTitle(l), scene.Title, width)+c.TextHeight(l.Summary.In(a.lang), scene.Small, width)+14)
		}
		r := c.Next(height + 2*ui.Gutter)
		c.Y += ui.Gutter - c.Gap
		for i, l := range row {
			a.drawLessonTile(r.Column(i, len(row), ui.Gutter), l)
		}
	}
}

func (a *App) lessonTitle(l *lesson.Lesson) string {
	if slices.Contains(lesson.Builtin(), l) {
		return l.ID + "  " + l.Title.In(a.lang)
	}
	return l.Title.In(a.lang)
}

func (a *App) drawLessonTile(r scene.Rect, l *lesson.Lesson) {
	u, t, id := a.ui, a.theme(), "lessons."+l.ID
	done, next := a.progress().Of(l)
	u.Box(r, ui.Rounded, u.Touched(id, t.Card), t.Border, 1)
	u.Clickable(scene.Control{
		ID: id, Role: scene.RoleButton, Bounds: r, Label: a.lessonTitle(l),
		Value: l.Summary.In(a.lang) + " " + a.t("lessons.count", "done", done, "steps", len(l.Steps)),
	}, func() { a.goToStep(next) })
	if !u.Shows(r) {
		return
	}
	r = r.Inset(ui.Gutter, ui.Gutter)
	picture := scene.Around(r.CutLeft(coverSize).Center(), coverSize, coverSize)
	a.drawCover(picture, l)
	if done == len(l.Steps) {
		a.drawBadge(scene.Pt(picture.Right()-4, picture.Y+4), 11, "", scene.Small, true)
	}
	r.CutLeft(ui.Gutter)
	pips := r.CutBottom(5)
	for i := range l.Steps {
		color := t.Border
		if a.progress().Done(lesson.Place{Lesson: l, Number: i + 1}) {
			color = t.Good
		}
		u.Fill(pips.Column(i, len(l.Steps), 3), 2.5, color)
	}
	r.Y += u.Lines(r, a.lessonTitle(l), scene.Title, t.Ink, scene.Left)
	u.Lines(r, l.Summary.In(a.lang), scene.Small, t.Muted, scene.Left)
}

func (a *App) confirmReset() {
	a.confirm("lessons.reset", "lessons.keep", "lessons.forget", a.progress().Reset)
}

// openShelf lists the lessons from files, so that they can be removed.
func (a *App) openShelf() {
	a.openSheet("lessons.remove", 480, func(c *ui.Column) {
		c.Aside(a.t("lessons.remove"))
		for _, l := range a.shelf().Lessons() {
			row := c.Row()
			remove := a.iconButton("lessons.remove", ui.IconClose, ui.Outlined, func() { a.shelf().Remove(l) })
			remove.ID, remove.Label = "lessons.remove."+l.ID, a.t("lessons.remove-one", "title", l.Title.In(a.lang))
			c.ButtonsFromRight(&row, ui.Gap, remove)
			c.Label(row, scene.Body.Shorten(l.Title.In(a.lang), row.W), scene.Body, c.Theme.Ink, scene.Left)
		}
	})
}

// drawLessonOffer points a first visit to lesson 1, beside the plot and never over it.
func (a *App) drawLessonOffer(c *ui.Column) {
	if !a.course.offered || !isLab(a.screenName()) {
		return
	}
	c.Inset(c.Theme.AccentWash, scene.Color{}, ui.Rounded, scene.Pt(ui.Gap, 6), func(c *ui.Column) {
		start := a.primaryButton("lessons.start", func() { a.openLesson("1") })
		decline := a.iconButton("lessons.decline", ui.IconClose, ui.Quiet, func() {
			a.course.offered = false
			a.progress().Save()
		})
		text, room := a.t("lessons.offer"), scene.R(c.X+6, c.Y, c.W-6-c.ButtonWidth(start)-c.Size()-ui.Gap, 0)
		height := c.TextHeight(text, scene.Body, room.W)
		row := c.Next(max(c.Size(), height))
		room.Y += (row.H - height) / 2
		c.Paragraph(room, text, scene.Body, c.Theme.Ink, scene.Left)
		c.ButtonsFromRight(&row, 2, start, decline)
	})
}
