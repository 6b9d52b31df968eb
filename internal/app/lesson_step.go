package app

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lesson"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (a *App) drawLessonStory(c *ui.Column) {
	s := a.sitting()
	c.Card(func(c *ui.Column) { a.drawStep(c, s) })
	for _, name := range a.lessonFigures(s)[s.staged:] {
		a.drawFigureCard(c, s, name)
	}
	c.Card(func(c *ui.Column) {
		a.drawOutline(c, s.at)
		c.Buttons(
			a.button("lesson.lab", func() { a.openStepInLab(s) }),
			a.button("lesson.link", func() { a.copyStepLink(s) }),
			a.button("lesson.again", func() { a.goToStep(s.at) }))
	})
}

func (a *App) drawStep(c *ui.Column, s *sitting) {
	a.drawStepHeader(c, s.at)
	c.Write(a.lessonWords(s, s.Ask), scene.Reading, c.Theme.Ink)
	if !s.Given.Empty() {
		a.steady("given", c, func() {
			c.Write(lessonText(s.Live(s.Given, a.lang, a.shown())), scene.Font{Size: scene.Reading.Size, Bold: true}, c.Theme.Accent)
		})
	}
	c.Y += 2
	a.drawStepControls(c, s)
	for i := range s.Options {
		if !s.solved || i+1 == s.tried[len(s.tried)-1] {
			a.drawOption(c, s, i+1)
		}
	}
	a.drawAnswerFields(c, s)

	top := c.Y
	if news := a.lessonNews(s); news != "" {
		wash := c.Theme.AccentWash
		if s.solved {
			wash = c.Theme.GoodWash
		} else if s.mark != nil {
			wash = c.Theme.WarnWash
		}
		c.Inset(wash, scene.Color{}, ui.Corner, scene.Pt(ui.Gutter, ui.Gap+2), func(c *ui.Column) { c.Write(news, scene.Reading, c.Theme.Ink) })
	}
	a.drawStepButtons(c, s)
	if s.reveal {
		s.reveal = false
		c.Reveal(scene.R(c.X, top, c.W, c.Y-top))
	}
}

func (a *App) drawStepHeader(c *ui.Column, at lesson.Place) {
	step := func(id string, icon ui.Icon, to int) ui.Button {
		b := a.iconButton(id, icon, ui.Quiet, func() { a.goToStep(lesson.Place{Lesson: at.Lesson, Number: to}) })
		b.Disabled = to < 1 || to > len(at.Steps)
		return b
	}
	room := scene.R(c.X, c.Y-2, c.W+ui.Gap, fingerRow)
	buttons := []ui.Button{
		step("lesson.back", ui.IconLeft, at.Number-1), step("lesson.forward", ui.IconRight, at.Number+1),
		a.iconButton("lesson.contents", ui.IconContents, ui.Quiet, a.showContents),
	}
	bar := room.CutRight(c.Size() * float64(len(buttons)))
	height := c.Paragraph(room, a.stepName(at), scene.Small, c.Theme.Muted, scene.Left)
	room.Y += height
	title := a.stepTitle(at)
	room.H = c.Lines(room, title, scene.Title, c.Theme.Ink, scene.Left)
	c.Say(room, scene.RoleHeading, title)
	c.ButtonsFromRight(&bar, 0, buttons...)
	c.Next(max(fingerRow, height+room.H) - 4)
}

const fingerRow = 44.0

func (a *App) stepTitle(at lesson.Place) string {
	if title := at.Step().Title; !title.Empty() {
		return title.In(a.lang)
	}
	return a.t("lesson.untitled", "step", at.Number)
}

func (a *App) drawStepControls(c *ui.Column, s *sitting) {
	for _, offer := range s.Offers {
		name := offer.Setting
		choice := ui.Choice{
			ID: offerID(name), Label: a.labelOr(name, "lesson.set."+name, name), Value: a.run.Settings().Get(name),
			Set: func(value string) { a.setOffered(s, name, value) },
		}
		for _, value := range offer.Values {
			label := scene.Body.Shorten(a.labelOr(value, "lesson.set."+name+"."+value, name+"."+value), 180)
			choice.Options = append(choice.Options, ui.Option{Value: value, Label: label})
		}
		c.Segments(c.Labelled(choice.Label, choice.Width(10)), choice)
	}
	line, err := lesson.Line(a.run.State)
	if err != nil || !s.Has(lesson.LineControl) {
		return
	}
	fields := make([]ui.Field, len(line))
	for i, value := range line {
		name := "b"
		if i < len(line)-1 {
			name = "w" + locale.Subscript(i+1)
		}
		fields[i] = a.numberField(lineID(i), name, value, func(x float64) { a.setLinePart(i, x) })
	}
	drawEquations(c, fields)
}

// labelOr returns the label of the first of the IDs that has one, or else the fallback.
func (a *App) labelOr(fallback string, ids ...string) string {
	for _, id := range ids {
		if a.lang.Has("label." + id) {
			return a.t("label." + id)
		}
	}
	return fallback
}

// drawEquations adds fields as "name = …", as many to a row as fit.
func drawEquations(c *ui.Column, fields []ui.Field) {
	const narrowest = 56
	labels, widest := make([]string, len(fields)), 0.0
	for i, f := range fields {
		labels[i] = scene.Reading.Shorten(f.Label, c.W/2) + " ="
		widest = max(widest, scene.Reading.Measure(labels[i])+6)
	}
	across := max(1, min(len(fields), int((c.W+ui.Gap)/(widest+narrowest+ui.Gap))))
	if len(fields) == across+1 && across > 2 {
		across-- // two and two, not three and one
	}
	var row scene.Rect
	for i, f := range fields {
		if i%across == 0 {
			row = c.Row()
		}
		cell := row.Column(i%across, across, ui.Gap)
		c.Text(cell.CutLeft(widest).Inset(3, 0), labels[i], scene.Reading, c.Theme.Ink, scene.Right)
		c.Field(cell, f)
	}
}

func (a *App) drawAnswerFields(c *ui.Column, s *sitting) {
	var fields []ui.Field
	answers := ""
	for i, name := range s.Fields {
		answers += name + " = " + s.typed[i] + "    "
		fields = append(fields, ui.Field{
			ID: fieldID(i), Label: name, Text: s.typed[i], Numeric: true,
			Set: func(text string) { s.typed[i] = text }, Enter: func() { a.nextField(s, i) },
		})
	}
	if s.solved && answers != "" {
		c.Write(scene.ToneGood.Mark("✓  "+answers), scene.Reading, c.Theme.Ink)
	} else {
		drawEquations(c, fields)
	}
}

func (a *App) drawOption(c *ui.Column, s *sitting, option int) {
	t, id, text := c.Theme, optionID(option), a.lessonWords(s, s.Options[option-1].Text)
	fill, border, ink, icon, state := c.Touched(id, t.Card), t.Outline.Fade(0.55), t.Ink, ui.NoIcon, ""
	if s.solved {
		fill, border, ink, icon = t.Card, t.Good, t.Good, ui.IconCheck
	} else if slices.Contains(s.tried, option) {
		fill, ink, icon, state = t.Well, t.Muted, ui.IconClose, a.t("lesson.tried")
	}
	const margin = 38
	height := c.TextHeight(text, scene.Reading, c.W-margin-ui.Gap)
	r := c.Next(max(c.Size(), height+2*ui.Gap))
	c.Y -= 2
	c.Box(r, ui.Corner, fill, border, 1)
	if badge := scene.R(r.X, r.Y, margin, r.H); icon == ui.NoIcon {
		c.Text(badge, string(rune('A'+option-1)), scene.Strong, t.Muted, scene.Center)
	} else {
		c.Icon(badge.Center(), icon, ink)
	}
	c.Lines(scene.R(r.X+margin, r.Center().Y-height/2, r.W-margin-ui.Gap, 0), text, scene.Reading, ink, scene.Left)
	if s.solved {
		c.Say(r, scene.RoleText, text)
		return
	}
	c.Clickable(scene.Control{ID: id, Role: scene.RoleButton, Bounds: r, Label: scene.Plain(text), Value: state}, func() { a.chooseOption(s, option) })
}

func (a *App) drawStepButtons(c *ui.Column, s *sitting) {
	row := c.Next(max(38, c.Size()))
	if !s.solved {
		help := a.button("lesson.hint", func() { s.hinted, s.mark, s.reveal = true, nil, true })
		if s.hinted || s.Hint.Empty() {
			help = a.button("lesson.show", func() { a.showAnswer(s) })
			help.ID = "lesson.hint"
		}
		c.Button(row.CutLeft(max(c.ButtonWidth(help), row.W*0.36)), help)
		row.CutLeft(ui.Gap)
	}
	if s.solved || s.Kind != lesson.Choose {
		b := a.onwardButton(s)
		b.ID = goButton
		c.Button(row, b)
	}
}

func (a *App) onwardButton(s *sitting) ui.Button {
	course := lesson.Builtin()
	switch i := slices.Index(course, s.at.Lesson); {
	case !s.solved:
		return a.primaryButton("lesson.check", func() { a.checkStep(s) })
	case s.watching:
		return a.button("lesson.skip", func() { a.skipShowing(s) })
	case s.at.Number < len(s.at.Steps):
		return a.primaryButton("lesson.next", func() { a.goToStep(lesson.Place{Lesson: s.at.Lesson, Number: s.at.Number + 1}) })
	case i >= 0 && i+1 < len(course):
		return a.primaryButton("lesson.next-lesson", func() { a.goToStep(lesson.Place{Lesson: course[i+1], Number: 1}) })
	}
	return a.primaryButton("lesson.finish", a.showContents)
}

// drawOutline lists the lesson's steps, with a tick on those that are done.
func (a *App) drawOutline(c *ui.Column, here lesson.Place) {
	top, title := c.Y, here.Title.In(a.lang)
	c.Say(c.Next(c.Lines(scene.R(c.X, top, c.W, 0), title, scene.Strong, c.Theme.Muted, scene.Left)), scene.RoleHeading, title)
	for i := range here.Steps {
		at := lesson.Place{Lesson: here.Lesson, Number: i + 1}
		id, row, font, wash := "lesson.step."+strconv.Itoa(at.Number), c.Row().Inset(-6, 0), scene.Body, scene.Color{}
		if c.Y -= c.Gap; at == here {
			font, wash = scene.Strong, c.Theme.Well
		}
		c.Fill(row, ui.Corner, c.Touched(id, wash))
		control := scene.Control{ID: id, Role: scene.RoleChoice, Bounds: row, Label: a.stepTitle(at), Checked: at == here}
		done := a.progress().Done(at)
		if done {
			control.Label = a.t("lesson.done", "title", control.Label)
		}
		c.Clickable(control, func() { a.goToStep(at) })
		a.drawBadge(row.CutLeft(36).Center(), 11, strconv.Itoa(at.Number), scene.Small, done)
		c.Text(row, font.Shorten(a.stepTitle(at), row.W), font, c.Theme.Ink, scene.Left)
	}
	c.Y += c.Gap
}

// drawBadge draws a number in a circle, or a tick in its place.
func (a *App) drawBadge(center scene.Point, radius float64, number string, font scene.Font, done bool) {
	u, t := a.ui, a.theme()
	if done {
		u.Circle(center, radius, t.Good, scene.Color{}, 0)
		u.Icon(center, ui.IconCheck, t.Card)
		return
	}
	u.Circle(center, radius, t.Card, t.Outline, 1)
	u.Text(scene.Around(center, 2*radius, 2*radius), number, font, t.Ink, scene.Center)
}
