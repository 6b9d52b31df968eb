package app

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/drill"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	yesNoID       = "drill.choose"
	longestAnswer = 24 // characters
)

type questionKey struct {
	kind drill.Kind
	seed uint32
	lang locale.Lang
}

// attempt returns the question in hand, or nil if there is none.
func (a *App) attempt() *drill.Attempt {
	switch d := &a.drill; {
	case d.Mode == practiceMode:
		return &d.Practice
	case d.Mode == mockMode && d.MockAt < len(d.Mock):
		return &d.Mock[d.MockAt]
	}
	return nil
}

func (a *App) question() *drill.Question {
	d, t := &a.drill, a.attempt()
	if key := (questionKey{t.Kind, t.Seed, a.lang}); key != d.made {
		d.made, d.question = key, t.Question(a.lang)
	}
	return d.question
}

// practise starts on questions of one kind, or of every kind if it is empty.
func (a *App) practise(kind drill.Kind) {
	a.drill.Topic = kind
	a.drill.NextPractice(uint64(a.now))
	a.setDrillMode(practiceMode)
}

func (a *App) nextQuestion() {
	if d := &a.drill; d.Mode == mockMode {
		a.goToMockQuestion(d.MockAt + 1)
	} else {
		a.practise(d.Topic)
	}
}

func blankID(i int) string { return "drill.blank" + strconv.Itoa(i+1) }

func (a *App) focusBlank(i int) {
	if a.question().Blanks[i].YesNo {
		a.ui.SetFocus(yesNoID + "." + drill.Yes)
	} else {
		a.ui.SetFocus(blankID(i))
	}
}

func (a *App) fillBlank(i int, text string) {
	letters := []rune(strings.TrimSpace(scene.Plain(text)))
	if a.attempt().Typed[i] = string(letters); len(letters) > longestAnswer {
		a.attempt().Typed[i] = string(letters[:longestAnswer-1]) + "…" // which is no number, as a stump might be
	}
	a.drill.nudged = false
	a.saveDrill()
}

// checkAnswer marks the answer if it is whole. Otherwise it points to the gap, which costs nothing.
func (a *App) checkAnswer() {
	if i := a.question().Unreadable(a.attempt().Typed[:]); i >= 0 {
		a.drill.nudged = true
		a.focusBlank(i)
	} else {
		a.submitAnswer()
	}
}

// leaveBlank is Enter in a blank: on to the next empty one, and after the last, Check.
func (a *App) leaveBlank(from int) {
	typed := a.attempt().Typed[:]
	if i := a.question().Unreadable(typed); i >= 0 && i != from && typed[i] == "" {
		a.focusBlank(i)
	} else {
		a.checkAnswer()
	}
}

func (a *App) submitAnswer() {
	a.drill.Submit(a.attempt(), a.question())
	a.saveDrill()
	a.focusDrill()
}

func (a *App) drawQuestion(c *ui.Column) {
	d, t, q := &a.drill, a.attempt(), a.question()
	place := a.t("drill.mixed")
	if d.Mode == mockMode {
		place = a.t("drill.place", "at", d.MockAt+1, "all", len(d.Mock))
	} else if d.Topic != "" {
		place = ""
	}
	c.Announce = q.Text()
	mark := q.Mark(t.Typed[:])
	c.Card(func(c *ui.Column) {
		font := scene.Title
		if a.cramped() {
			font.Size = scene.Reading.Size
		}
		drillHeadline(c, q.Kind.Title(a.lang), place, q.Ask, font)
		abreast(c, 0.48, 2*ui.Padding, func(c *ui.Column) {
			c.Inset(c.Theme.Well, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gap), func(c *ui.Column) {
				c.Gap = 2
				for _, line := range q.Given {
					c.Write(line, scene.Font{Size: font.Size}, c.Theme.Ink)
				}
			})
			c.Write(unbroken.Replace(q.Rules), scene.Body, c.Theme.Muted)
		}, func(c *ui.Column) {
			if t.Marked {
				a.drawMark(c, q, mark)
			} else {
				a.drawBlanks(c, q)
			}
		})
	})
	sketch := func(c *ui.Column) { a.drawSketch(c.Rest(260), q, t.Marked, mark.Plane) }
	if t.Marked {
		lastCards(c, func(c *ui.Column) { a.drawSolution(c, q) }, sketch)
	} else {
		lastCards(c, sketch)
	}
}

// drawBlanks lays the blanks out as they are asked: numbers share a row, and yes or no takes its own.
func (a *App) drawBlanks(c *ui.Column, q *drill.Question) {
	typed := a.attempt().Typed[:]
	asked := q.Asked(typed)
	for first := 0; first < len(asked); {
		if asked[first].YesNo {
			a.drawYesNo(c, first, asked[first].Label)
			first++
			continue
		}
		n := slices.IndexFunc(asked[first:], func(b drill.Blank) bool { return b.YesNo })
		if n < 0 {
			n = len(asked) - first
		}
		a.drawFields(c, first, asked[first:first+n])
		first += n
	}
	if i := q.Unreadable(typed); a.drill.nudged && i >= 0 {
		c.Announce = a.t("drill.unreadable", "blank", asked[i].Label)
		if asked[i].YesNo {
			c.Announce = a.t("drill.unchosen")
		}
		c.Note(c.Announce, c.Theme.Warn, c.Theme.WarnWash)
	}
	c.Y += c.Gap / 2
	c.Buttons(a.drillPrimary(), a.button("drill.give-up", func() {
		a.attempt().Typed = drill.Attempt{}.Typed
		a.submitAnswer()
	}))
	c.Aside(a.t("drill.tolerance", "tolerance", drill.Tolerance))
}

func (a *App) drawYesNo(c *ui.Column, i int, label string) {
	choice := a.choice(yesNoID, a.attempt().Typed[i], func(value string) {
		a.fillBlank(i, value)
		if gap := a.question().Unreadable(a.attempt().Typed[:]); gap < 0 {
			a.ui.SetFocus(a.drillPrimary().ID)
		} else {
			a.focusDrill()
		}
	}, drill.Yes, drill.No)
	row := c.Row()
	c.Label(row.CutLeft(scene.Strong.Measure(label)+ui.Gutter), label, scene.Strong, c.Theme.Ink, scene.Left)
	c.Segments(row.CutLeft(min(row.W, 180)), choice)
}

// drawFields draws labelled fields in one row, each as wide as its label needs and a share of the rest.
func (a *App) drawFields(c *ui.Column, first int, blanks []drill.Blank) {
	const widest = 180
	least := func(b drill.Blank) float64 { return max(56, scene.Strong.Measure(b.Label)) }
	spare := c.W + ui.Gap
	for _, b := range blanks {
		spare -= least(b) + ui.Gap
	}
	if spare < 0 && len(blanks) > 1 {
		a.drawFields(c, first, blanks[:len(blanks)-1])
		a.drawFields(c, first+len(blanks)-1, blanks[len(blanks)-1:])
		return
	}
	row := c.Next(22 + c.Size())
	for j, b := range blanks {
		i, cell := first+j, row.CutLeft(min(widest, least(b)+spare/float64(len(blanks))))
		row.CutLeft(ui.Gap)
		c.Text(cell.CutTop(22), b.Label, scene.Strong, c.Theme.Ink, scene.Left)
		c.Field(cell, ui.Field{
			ID: blankID(i), Label: b.Label, Text: a.attempt().Typed[i], Numeric: true,
			Set: func(text string) { a.fillBlank(i, text) }, Enter: func() { a.leaveBlank(i) },
		})
	}
}

func (a *App) verdictWord(right bool) string {
	if right {
		return a.t("drill.right")
	}
	return a.t("drill.missed")
}

// drawMark says how each part of the answer did and, for a miss, what the answer is.
func (a *App) drawMark(c *ui.Column, q *drill.Question, mark drill.Mark) {
	typed := a.attempt().Typed[:]
	ink, wash := c.Theme.Good, c.Theme.GoodWash
	var yours, more []string
	for i, right := range mark.Blanks {
		if part := q.SpellBlank(i, typed[i]); part != "" {
			yours = append(yours, tickOrCross(right)+strings.ReplaceAll(" "+part, " ", "\u00a0"))
		}
	}
	if mark.Why != "" {
		more = append(more, mark.Why)
	}
	if !mark.Right {
		ink, wash = c.Theme.Mistake, c.Theme.MistakeWash
		more = append(more, a.t("drill.answer", "answer", scene.ToneStrong.Mark(unbroken.Replace(q.Answer()))))
	}
	c.Inset(wash, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gap), func(c *ui.Column) {
		c.Gap = 4
		c.Write(a.verdictWord(mark.Right), scene.Title, ink)
		if yours != nil {
			c.Write(strings.Join(yours, "     "), scene.Reading, c.Theme.Ink)
		}
		for _, line := range more {
			c.Write(line, scene.Reading, c.Theme.Ink)
		}
	})
	c.Announce = scene.Plain(strings.Join(append([]string{a.verdictWord(mark.Right)}, more...), "\n"))
	c.Buttons(a.drillPrimary(), a.lessonButton("drill.lesson", q.Kind.Lesson()))
}

// sumBreaks keeps a result on the line of its sign.
var sumBreaks = strings.NewReplacer("= ", "=\u00a0", " > 0", "\u00a0>\u00a00", " ≤ 0", "\u00a0≤\u00a00")

func (a *App) drawSolution(c *ui.Column, q *drill.Question) {
	c.Heading(a.t("drill.solution"))
	title, sums, space := scene.Strong, scene.Reading, 4.0
	if c.W >= 480 && c.Height >= 820 && len(q.Steps) <= 4 { // there is room to spare
		title.Size, sums.Size, space = scene.Reading.Size, scene.Title.Size, ui.Padding
		c.Y += space / 2
	}
	for n, step := range q.Steps {
		const indent = 30
		badge := scene.R(c.X, c.Y, 21, 21)
		c.Fill(badge, badge.H/2, c.Theme.AccentWash)
		c.Text(badge, strconv.Itoa(n+1), scene.Small, c.Theme.Accent, scene.Center)
		text := c.Column(scene.R(c.X+indent, c.Y, c.W-indent, 0))
		text.Gap = 3
		text.Write(step.Title, title, c.Theme.Ink)
		for _, line := range step.Lines {
			text.Write(sumBreaks.Replace(line), sums, c.Theme.Ink)
		}
		c.Next(text.Used() + space)
	}
	c.Inset(c.Theme.AccentWash, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gutter), func(c *ui.Column) {
		c.Gap = 2
		c.Write(a.t("drill.remember"), scene.Strong, c.Theme.Accent)
		c.Write(q.Kind.Tip(a.lang), sums, c.Theme.Ink)
	})
}
