package lessons

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (l *Screen) drawStory(c *ui.Column, m lab.Moment) {
	s := l.attempt()
	c.Card(func(c *ui.Column) { l.drawStep(c, m, s) })
	for _, name := range l.figureNames(m, s)[s.staged:] {
		l.drawFigureCard(c, m, s, name)
	}
	l.addOutline(c, s)
}

func (l *Screen) addOutline(c *ui.Column, s *attempt) {
	c.Card(func(c *ui.Column) {
		l.drawOutline(c, s.at)
		c.Buttons(
			l.Button("lesson.lab", func() { l.openStepInLab(s) }),
			l.Button("lesson.link", func() { l.copyStepLink(s) }),
			l.Button("lesson.again", func() { l.goToStep(s.at) }))
	})
}

func (l *Screen) drawStep(c *ui.Column, m lab.Moment, s *attempt) {
	l.drawStepHeader(c, s.at)
	c.Write(l.filled(s, s.Ask), scene.Reading, c.Theme.Ink)
	if !s.Given.Empty() {
		l.Steady("given", c, m.Playing, func() {
			c.Write(emphasised(s.Live(s.Given, l.Lang, m.State)), scene.Font{Size: scene.Reading.Size, Bold: true}, c.Theme.Accent)
		})
	}
	c.Y += 2
	l.drawStepControls(c, m, s)
	for i := range s.Options {
		if !s.solved || i+1 == s.Tried[len(s.Tried)-1] {
			l.drawOption(c, s, i+1)
		}
	}
	l.drawAnswerFields(c, s)

	top := c.Y
	if news := l.news(s); news != "" {
		wash := c.Theme.AccentWash
		if s.solved {
			wash = c.Theme.GoodWash
		} else if l.feedback(s) != nil {
			wash = c.Theme.WarnWash
		}
		c.Inset(wash, scene.Color{}, ui.Corner, scene.Pt(ui.Gutter, ui.Gap+2), func(c *ui.Column) { c.Write(news, scene.Reading, c.Theme.Ink) })
	}
	if s.solved || s.Kind != lesson.Write { // the desk has its own
		l.drawStepButtons(c, s)
	}
	if s.reveal {
		s.reveal = false
		c.Reveal(scene.R(c.X, top, c.W, c.Y-top))
	}
}

func (l *Screen) drawStepHeader(c *ui.Column, at lesson.Place) {
	step := func(id string, icon ui.Icon, to int) ui.Button {
		b := l.IconButton(id, icon, ui.Quiet, func() { l.goToStep(lesson.Place{Lesson: at.Lesson, Number: to}) })
		b.Disabled = to < 1 || to > len(at.Steps)
		return b
	}
	room := scene.R(c.X, c.Y-2, c.W+ui.Gap, fingerRow)
	buttons := []ui.Button{
		step("lesson.back", ui.IconLeft, at.Number-1), step("lesson.forward", ui.IconRight, at.Number+1),
		l.IconButton("lesson.contents", ui.IconContents, ui.Quiet, l.showContents),
	}
	bar := room.CutRight(c.Size() * float64(len(buttons)))
	height := c.Paragraph(room, l.stepName(at), scene.Small, c.Theme.Muted, scene.Left)
	room.Y += height
	title := l.stepTitle(at)
	room.H = c.Lines(room, title, scene.Title, c.Theme.Ink, scene.Left)
	c.Say(room, scene.RoleHeading, title)
	c.ButtonsFromRight(&bar, 0, buttons...)
	c.Next(max(fingerRow, height+room.H) - 4)
}

const fingerRow = 44.0

func (l *Screen) stepTitle(at lesson.Place) string {
	if title := at.Step().Title; !title.Empty() {
		return title.In(l.Lang)
	}
	return l.T("lesson.untitled", "step", at.Number)
}

func (l *Screen) drawStepControls(c *ui.Column, m lab.Moment, s *attempt) {
	for _, offer := range s.Offers {
		name := offer.Setting
		choice := ui.Choice{
			ID: offerID(name), Label: l.labelOr(name, "lesson.set."+name, name), Value: m.Settings().Get(name),
			Set: func(value string) { l.setOffered(s, name, value) },
		}
		for _, value := range offer.Values {
			label := scene.Body.Shorten(l.labelOr(value, "lesson.set."+name+"."+value, name+"."+value), 180)
			choice.Options = append(choice.Options, ui.Option{Value: value, Label: label})
		}
		c.Segments(c.Labelled(choice.Label, choice.Width(10)), choice)
	}
	line, err := lesson.Line(m.State)
	if err != nil || !s.Has(lesson.LineControl) {
		return
	}
	fields := make([]ui.Field, len(line))
	for i, value := range line {
		name := "b"
		if i < len(line)-1 {
			name = "w" + locale.Subscript(i+1)
		}
		fields[i] = l.NumberField(lineID(i), name, value, func(x float64) { l.setLinePart(i, x) })
	}
	drawEquations(c, fields)
}

// labelOr returns the label of the first of the IDs that has one, or else the fallback.
func (l *Screen) labelOr(fallback string, ids ...string) string {
	for _, id := range ids {
		if l.Lang.Has("label." + id) {
			return l.T("label." + id)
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

func (l *Screen) drawAnswerFields(c *ui.Column, s *attempt) {
	var fields []ui.Field
	answers := ""
	for i, name := range s.Fields {
		answers += name + " = " + s.Typed[i] + "    "
		fields = append(fields, ui.Field{
			ID: fieldID(i), Label: name, Text: s.Typed[i], Numeric: true, Live: true,
			Set: func(text string) { l.typeAnswer(s, i, text) }, Enter: func() { l.nextField(s, i) },
		})
	}
	if s.solved && answers != "" {
		c.Write(scene.ToneGood.Mark("✓  "+answers), scene.Reading, c.Theme.Ink)
	} else {
		drawEquations(c, fields)
	}
}

func (l *Screen) drawOption(c *ui.Column, s *attempt, option int) {
	t, id, text := c.Theme, optionID(option), l.filled(s, s.Options[option-1].Text)
	fill, border, ink, icon, state := c.Touched(id, t.Card), t.Outline.Fade(0.55), t.Ink, ui.NoIcon, ""
	if s.solved {
		fill = t.Card
		border = t.Good
		ink = t.Good
		icon = ui.IconCheck
	} else if slices.Contains(s.Tried, option) {
		fill = t.Well
		ink = t.Muted
		icon = ui.IconClose
		state = l.T("lesson.tried")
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
	c.Clickable(scene.Control{ID: id, Role: scene.RoleButton, Bounds: r, Label: scene.Plain(text), Value: state}, func() { l.chooseOption(s, option) })
}

func (l *Screen) drawStepButtons(c *ui.Column, s *attempt) {
	row := c.Next(max(38, c.Size()))
	if !s.solved {
		help := l.Button("lesson.hint", func() { l.showHint(s) })
		if s.Hinted || s.Hint.Empty() {
			help = l.Button("lesson.show", func() { l.showAnswer(s) })
			help.ID = "lesson.hint"
		}
		c.Button(row.CutLeft(max(c.ButtonWidth(help), row.W*0.36)), help)
		row.CutLeft(ui.Gap)
	}
	if s.solved || s.Kind != lesson.Choose {
		b := l.onwardButton(s)
		b.ID = goButton
		c.Button(row, b)
	}
}

func (l *Screen) onwardButton(s *attempt) ui.Button {
	course := l.courseWith(s.at.Lesson)
	switch i := slices.Index(course, s.at.Lesson); {
	case !s.solved:
		return l.PrimaryButton("lesson.check", func() { l.checkStep(s) })
	case s.Watching:
		return l.Button("lesson.skip", func() { l.skipShowing(s) })
	case s.at.Number < len(s.at.Steps):
		return l.PrimaryButton("lesson.next", func() { l.goToStep(lesson.Place{Lesson: s.at.Lesson, Number: s.at.Number + 1}) })
	case i >= 0 && i+1 < len(course):
		return l.PrimaryButton("lesson.next-lesson", func() { l.goToStep(lesson.Place{Lesson: course[i+1], Number: 1}) })
	}
	return l.PrimaryButton("lesson.finish", func() {
		if slices.Contains(lesson.ShortTrack(), s.at.Lesson) { // its end
			l.Progress().SetShortTrack(false)
		}
		l.showContents()
	})
}

// drawOutline lists the lesson's steps, with a tick on those that are done.
func (l *Screen) drawOutline(c *ui.Column, here lesson.Place) {
	top, title := c.Y, here.Title.In(l.Lang)
	c.Say(c.Next(c.Lines(scene.R(c.X, top, c.W, 0), title, scene.Strong, c.Theme.Muted, scene.Left)), scene.RoleHeading, title)
	for i := range here.Steps {
		at := lesson.Place{Lesson: here.Lesson, Number: i + 1}
		id, row, font, wash := "lesson.step."+strconv.Itoa(at.Number), c.Row().Inset(-6, 0), scene.Body, scene.Color{}
		c.Y -= c.Gap
		if at == here {
			font, wash = scene.Strong, c.Theme.Well
		}
		c.Fill(row, ui.Corner, c.Touched(id, wash))
		control := scene.Control{ID: id, Role: scene.RoleChoice, Bounds: row, Label: l.stepTitle(at), Checked: at == here}
		done := l.Progress().Done(at)
		if done {
			control.Label = l.T("lesson.done", "title", control.Label)
		}
		c.Clickable(control, func() { l.goToStep(at) })
		l.drawBadge(row.CutLeft(36).Center(), 11, strconv.Itoa(at.Number), scene.Small, done)
		c.Text(row, font.Shorten(l.stepTitle(at), row.W), font, c.Theme.Ink, scene.Left)
	}
	c.Y += c.Gap
}

// drawBadge draws a number in a circle, or a tick in its place.
func (l *Screen) drawBadge(center scene.Point, radius float64, number string, font scene.Font, done bool) {
	u, t := l.UI, l.Theme()
	if done {
		u.Circle(center, radius, t.Good, scene.Color{}, 0)
		u.Icon(center, ui.IconCheck, t.Card)
		return
	}
	u.Circle(center, radius, t.Card, t.Outline, 1)
	u.Text(scene.Around(center, 2*radius, 2*radius), number, font, t.Ink, scene.Center)
}
