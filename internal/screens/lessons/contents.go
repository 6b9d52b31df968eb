package lessons

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// courseParts gives the index of the lesson that each part of the course starts with.
var courseParts = []struct {
	name  string
	first int
}{{"perceptron", 0}, {"network", 7}, {"code", 13}, {"digits", 14}, {"deep", 16}}

func (l *Screen) drawContents(c *ui.Column) {
	course, ready := l.builtin.Poll(l.Work, true, lesson.ReadBuiltin)
	if !ready {
		return
	}
	l.covering = false
	c.Y += 2
	c.Card(l.drawCourseCard)
	l.drawWaysIn(c)
	for i, part := range courseParts {
		end := len(course)
		if i+1 < len(courseParts) {
			end = courseParts[i+1].first
		}
		c.Heading(l.T("lessons.part." + part.name))
		l.drawTiles(c, course[part.first:end])
	}
	c.Heading(l.T("lessons.part.own"))
	own := l.shelf().Lessons()
	l.drawTiles(c, own)
	c.Card(func(c *ui.Column) {
		c.Body(l.T("lessons.own"))
		buttons := []ui.Button{l.Button("lessons.open", l.Host.PickFile)}
		if len(own) > 0 {
			buttons = append(buttons, l.Button("lessons.remove", l.openShelf))
		}
		c.Buttons(buttons...)
	})
}

func (l *Screen) drawCourseCard(c *ui.Column) {
	p, done, steps := l.Progress(), 0, 0
	for _, les := range lesson.Builtin() {
		n, _ := p.Of(les)
		done, steps = done+n, steps+len(les.Steps)
	}
	c.Y += 4
	title := l.T("lessons.title")
	c.Say(c.Next(c.Lines(scene.R(c.X, c.Y, c.W, 0), title, scene.Display, c.Theme.Ink, scene.Left)), scene.RoleHeading, title)
	c.Write(l.T("lessons.about", "n", len(lesson.Builtin())), scene.Reading, c.Theme.Muted)
	row := c.Next(24)
	count := l.T("lessons.count", "done", done, "n", steps)
	c.Label(row.CutRight(scene.Small.Measure(count)+ui.Gutter), count, scene.Small, c.Theme.Muted, scene.Right)
	c.Bar(row.Inset(0, 9), float64(done)/float64(steps), c.Theme.Good)
	l.addFaults(c)

	next, unfinished := l.nextStep()
	onward := l.PrimaryButton("lessons.continue", func() { l.goToStep(next) })
	switch {
	case !unfinished:
		onward.Label, onward.Do = l.T("lessons.to-drill"), func() { l.Lab.Show(lab.DrillScreen) }
	case done == 0 && next.String() == "1.1":
		onward.Label = l.T("label.lessons.start")
	default:
		onward.Label = l.T("lessons.resume", "place", l.stepName(next))
	}
	if done == 0 {
		c.Buttons(onward)
	} else {
		c.Buttons(onward, l.Button("lessons.reset", l.confirmReset))
	}
}

// nextStep returns where the learner is to go on, along the short track for as long as they are on it.
func (l *Screen) nextStep() (_ lesson.Place, unfinished bool) {
	if next, unfinished := l.nextIn(lesson.ShortTrack()); unfinished && l.Progress().OnShortTrack() {
		return next, true
	}
	return l.nextIn(lesson.Builtin())
}

// nextIn returns the first step not yet done, looking from the lesson that was last open.
func (l *Screen) nextIn(course []*lesson.Lesson) (_ lesson.Place, unfinished bool) {
	last, _ := l.shelf().Find(l.Progress().Last(), nil) // with none, from the first
	from := max(0, slices.Index(course, last.Lesson))
	for _, les := range slices.Concat(course[from:], course[:from]) {
		if done, next := l.Progress().Of(les); done < len(les.Steps) {
			return next, true
		}
	}
	return lesson.Place{}, false
}

const coverSize = 90.0

func (l *Screen) drawTiles(c *ui.Column, lessons []*lesson.Lesson) {
	across := max(1, int(c.W/380))
	width := scene.R(0, 0, c.W, 0).Column(0, across, ui.Gutter).W - coverSize - 3*ui.Gutter
	for row := range slices.Chunk(lessons, across) {
		height := coverSize
		for _, les := range row {
			height = max(height, c.TextHeight(l.title(les), scene.Title, width)+c.TextHeight(les.Summary.In(l.Lang), scene.Small, width)+14)
		}
		r := c.Next(height + 2*ui.Gutter)
		c.Y += ui.Gutter - c.Gap
		for i, les := range row {
			l.drawTile(r.Column(i, len(row), ui.Gutter), les)
		}
	}
}

func (l *Screen) title(les *lesson.Lesson) string {
	if slices.Contains(lesson.Builtin(), les) {
		return les.ID + "  " + les.Title.In(l.Lang)
	}
	return les.Title.In(l.Lang)
}

func (l *Screen) drawTile(r scene.Rect, les *lesson.Lesson) {
	u, t, id := l.UI, l.Theme(), "lessons."+les.ID
	done, next := l.Progress().Of(les)
	u.Box(r, ui.Rounded, u.Touched(id, t.Card), t.Border, 1)
	u.Clickable(scene.Control{
		ID: id, Role: scene.RoleButton, Bounds: r, Label: l.title(les),
		Value: les.Summary.In(l.Lang) + " " + l.T("lessons.count", "done", done, "n", len(les.Steps)),
	}, func() { l.goToStep(next) })
	if !u.Shows(r) {
		return
	}
	r = r.Inset(ui.Gutter, ui.Gutter)
	picture := scene.Around(r.CutLeft(coverSize).Center(), coverSize, coverSize)
	l.drawCover(picture, les)
	if done == len(les.Steps) {
		l.drawBadge(scene.Pt(picture.Right()-4, picture.Y+4), 11, "", scene.Small, true)
	}
	r.CutLeft(ui.Gutter)
	pips := r.CutBottom(5)
	for i := range les.Steps {
		color := t.Border
		if l.Progress().Done(lesson.Place{Lesson: les, Number: i + 1}) {
			color = t.Good
		}
		u.Fill(pips.Column(i, len(les.Steps), 3), 2.5, color)
	}
	r.Y += u.Lines(r, l.title(les), scene.Title, t.Ink, scene.Left)
	u.Lines(r, les.Summary.In(l.Lang), scene.Small, t.Muted, scene.Left)
}

func (l *Screen) confirmReset() {
	l.Confirm("lessons.reset", "lessons.keep", "lessons.forget", l.Progress().Reset)
}

// openShelf lists the lessons from files, so that they can be reset or removed.
func (l *Screen) openShelf() {
	l.OpenSheet("lessons.remove", 480, func(c *ui.Column) {
		c.Aside(l.T("lessons.remove"))
		for _, les := range l.shelf().Lessons() {
			row := c.Row()
			remove := l.IconButton("lessons.remove", ui.IconClose, ui.Outlined, func() {
				l.shelf().Remove(les)
				l.Progress().Forget(les)
			})
			remove.ID, remove.Label = "lessons.remove."+les.ID, l.T("lessons.remove-one", "title", les.Title.In(l.Lang))
			reset := l.IconButton("lessons.restart", ui.IconRestart, ui.Outlined, func() { l.Progress().Forget(les) })
			reset.ID, reset.Label = "lessons.restart."+les.ID, l.T("lessons.restart-one", "title", les.Title.In(l.Lang))
			done, _ := l.Progress().Of(les)
			reset.Disabled = done == 0
			c.ButtonsFromRight(&row, ui.Gap, reset, remove)
			c.ShortLabel(row, les.Title.In(l.Lang), scene.Body, c.Theme.Ink, scene.Left)
		}
	})
}
