package interview

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	yesNoID       = "drill.choose"
	longestAnswer = 24 // characters
)

type questionKey struct {
	kind        drill.Kind
	seed        uint32
	conventions drill.Conventions
	lang        locale.Lang
}

// attempt returns the question to calculate that is on show, or nil if none is.
func (s *Screen) attempt() *drill.Attempt {
	if s.progress.Mode == practiceMode {
		return &s.progress.Practice
	}
	if t := s.turn(); t != nil && t.Activity() == drill.Calculate {
		return &t.Attempt
	}
	return nil
}

func (s *Screen) question() *drill.Question {
	t := s.attempt()
	if key := (questionKey{t.Kind, t.Seed, t.Conventions, s.Lang}); key != s.made {
		s.made, s.inHand = key, t.Question(s.Lang)
	}
	return s.inHand
}

// practise starts on questions of one kind, or of every kind if it is empty.
func (s *Screen) practise(kind drill.Kind) {
	s.progress.Topic = kind
	s.progress.NextPractice(s.seed())
	s.setMode(practiceMode)
}

func (s *Screen) nextQuestion() {
	if s.waiting() != nil {
		s.resumeWaiting()
	} else {
		s.practise(s.progress.Topic)
	}
}

func blankID(i int) string { return "drill.blank" + strconv.Itoa(i+1) }

func (s *Screen) focusBlank(i int) {
	if s.question().Blanks[i].YesNo {
		s.UI.SetFocus(yesNoID + "." + drill.Yes)
	} else {
		s.UI.SetFocus(blankID(i))
	}
}

// offerBlank is focusBlank, unless that would raise a phone's keyboard over the question.
func (s *Screen) offerBlank(i int) {
	if !s.UI.Env.Touch {
		s.focusBlank(i)
	}
}

func (s *Screen) fillBlank(i int, text string) {
	letters := []rune(strings.TrimSpace(scene.Plain(text)))
	s.attempt().Typed[i] = string(letters)
	if len(letters) > longestAnswer {
		s.attempt().Typed[i] = string(letters[:longestAnswer-1]) + "…" // which is no number, as a stump might be
	}
	s.nudged = false
	s.progress.Save()
}

// slip returns the blank that keeps the answer from being marked, or −1, and what to say of it.
func (s *Screen) slip() (blank int, advice string) {
	q, typed := s.question(), s.attempt().Typed[:]
	switch gap, rounded := q.Unreadable(typed), q.Rounded(typed); {
	case gap >= 0 && q.Blanks[gap].YesNo:
		return gap, s.T("drill.unchosen")
	case gap >= 0:
		return gap, s.T("drill.unreadable", "blank", q.Blanks[gap].Label)
	case rounded >= 0:
		return rounded, s.T("drill.rounded", "blank", q.Blanks[rounded].Label)
	}
	return -1, ""
}

// checkAnswer marks the answer, or else points to a slip, which costs nothing.
func (s *Screen) checkAnswer() {
	if i, _ := s.slip(); i >= 0 {
		s.nudged = true
		s.offerBlank(i)
	} else {
		s.submitAnswer()
	}
}

// leaveBlank is Enter in a blank: on to the next empty one, and after the last, Check.
func (s *Screen) leaveBlank(from int) {
	typed := s.attempt().Typed[:]
	if i := s.question().Unreadable(typed); i >= 0 && i != from && typed[i] == "" {
		s.focusBlank(i)
	} else {
		s.checkAnswer()
	}
}

func (s *Screen) submitAnswer() {
	if s.progress.Mode == mockMode {
		s.markTurn(s.attempt().Mark(s.question()).Right)
		return
	}
	s.progress.Submit(s.attempt(), s.question())
	s.progress.Save()
	s.focusWork()
}

func (s *Screen) drawQuestion(c *ui.Column) {
	d, t, q := &s.progress, s.attempt(), s.question()
	place := s.T("drill.mixed")
	if d.Mode == mockMode {
		place = s.turnPlace()
	} else if d.Topic != "" {
		place = ""
	}
	c.Announce = q.Text()
	mark := t.Mark(q)
	c.Card(func(c *ui.Column) {
		font := scene.Title
		if s.Cramped() {
			font.Size = scene.Reading.Size
		}
		headline(c, q.Kind.Title(s.Lang), place, q.Ask, font)
		widget.Abreast(c, 0.48, 2*ui.Padding, func(c *ui.Column) {
			c.Inset(c.Theme.Well, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gap), func(c *ui.Column) {
				c.Gap = 2
				for _, line := range q.Given {
					c.Write(line, scene.Font{Size: font.Size}, c.Theme.Ink)
				}
			})
			c.Write(widget.Unbroken(q.Rules), scene.Body, c.Theme.Muted)
		}, func(c *ui.Column) {
			if t.Marked {
				s.drawMark(c, q, mark)
			} else {
				s.drawBlanks(c, q)
			}
		})
	})
	sketch := func(c *ui.Column) { s.drawSketch(c.Rest(260), q, t.Marked, mark.Plane) }
	if t.Marked {
		widget.LastCards(c, func(c *ui.Column) { s.drawSolution(c, q) }, sketch)
	} else {
		widget.LastCards(c, sketch)
	}
}

// drawBlanks lays the blanks out as they are asked: numbers share a row, and yes or no takes its own.
func (s *Screen) drawBlanks(c *ui.Column, q *drill.Question) {
	typed := s.attempt().Typed[:]
	asked := q.Asked(typed)
	for first := 0; first < len(asked); {
		if asked[first].YesNo {
			s.drawYesNo(c, first, asked[first].Label)
			first++
			continue
		}
		n := slices.IndexFunc(asked[first:], func(b drill.Blank) bool { return b.YesNo })
		if n < 0 {
			n = len(asked) - first
		}
		s.drawFields(c, first, asked[first:first+n])
		first += n
	}
	if i, advice := s.slip(); s.nudged && i >= 0 {
		c.Announce = advice
		c.Note(c.Announce, c.Theme.Warn, c.Theme.WarnWash)
	}
	c.Y += c.Gap / 2
	giveUp := s.Button("drill.give-up", func() {
		s.attempt().Typed = drill.Attempt{}.Typed
		s.submitAnswer()
	})
	if s.progress.Mode == mockMode { // where it costs a point, and so must not read as an offer of help
		giveUp.Label = s.T("label.mock.pass")
	}
	buttons := []ui.Button{s.primary(), giveUp}
	if s.waiting() != nil {
		buttons = append(buttons, s.Button("drill.resume", s.resumeWaiting))
	}
	c.Buttons(buttons...)
	c.Aside(s.T("drill.tolerance"))
}

func (s *Screen) drawYesNo(c *ui.Column, i int, label string) {
	choice := s.Choice(yesNoID, s.attempt().Typed[i], func(value string) {
		s.fillBlank(i, value)
		if gap := s.question().Unreadable(s.attempt().Typed[:]); gap < 0 {
			s.UI.SetFocus(s.primary().ID)
		} else {
			s.focusWork()
		}
	}, drill.Yes, drill.No)
	row := c.Row()
	c.Label(row.CutLeft(scene.Strong.Measure(label)+ui.Gutter), label, scene.Strong, c.Theme.Ink, scene.Left)
	c.Segments(row.CutLeft(min(row.W, 180)), choice)
}

// drawFields draws labelled fields in one row, each as wide as its label needs and a share of the rest.
func (s *Screen) drawFields(c *ui.Column, first int, blanks []drill.Blank) {
	const widest = 180
	least := func(b drill.Blank) float64 { return max(56, scene.Strong.Measure(b.Label)) }
	spare := c.W + ui.Gap
	for _, b := range blanks {
		spare -= least(b) + ui.Gap
	}
	if spare < 0 && len(blanks) > 1 {
		half := (len(blanks) + 1) / 2
		s.drawFields(c, first, blanks[:half])
		s.drawFields(c, first+half, blanks[half:])
		return
	}
	row := c.Next(22 + c.Size())
	for j, b := range blanks {
		i, cell := first+j, row.CutLeft(min(widest, least(b)+spare/float64(len(blanks))))
		row.CutLeft(ui.Gap)
		c.Text(cell.CutTop(22), b.Label, scene.Strong, c.Theme.Ink, scene.Left)
		c.Field(cell, ui.Field{
			ID: blankID(i), Label: b.Label, Text: s.attempt().Typed[i], Numeric: true, Live: true,
			Set: func(text string) { s.fillBlank(i, text) }, Enter: func() { s.leaveBlank(i) },
		})
	}
}

func (s *Screen) verdictWord(right bool) string {
	if right {
		return s.T("drill.right")
	}
	return s.T("drill.missed")
}

// drawMark says how each part of the answer did and, for a miss, what the answer is.
func (s *Screen) drawMark(c *ui.Column, q *drill.Question, mark drill.Mark) {
	typed := s.attempt().Typed[:]
	ink, wash := c.Theme.Good, c.Theme.GoodWash
	var yours, more []string
	for i, right := range mark.Blanks {
		if part := q.SpellBlank(i, typed[i]); part != "" {
			yours = append(yours, widget.TickOrCross(right)+strings.ReplaceAll(" "+part, " ", "\u00a0"))
		}
	}
	if mark.Why != "" {
		more = append(more, mark.Why)
	}
	if !mark.Right {
		ink, wash = c.Theme.Mistake, c.Theme.MistakeWash
		more = append(more, s.T("drill.answer", "answer", scene.ToneStrong.Mark(widget.Unbroken(q.Answer()))))
	}
	c.Inset(wash, scene.Color{}, ui.Corner, scene.Pt(ui.Padding, ui.Gap), func(c *ui.Column) {
		c.Gap = 4
		c.Write(s.verdictWord(mark.Right), scene.Title, ink)
		if yours != nil {
			c.Write(strings.Join(yours, "     "), scene.Reading, c.Theme.Ink)
		}
		for _, line := range more {
			c.Write(line, scene.Reading, c.Theme.Ink)
		}
	})
	c.Announce = scene.Plain(strings.Join(append([]string{s.verdictWord(mark.Right)}, more...), "\n"))
	c.Buttons(s.primary(), s.lessonButton("drill.lesson", q.Kind.Lesson()))
}

// sumBreaks keeps a result on the line of its sign.
var sumBreaks = strings.NewReplacer("= ", "=\u00a0", " > 0", "\u00a0>\u00a00", " ≤ 0", "\u00a0≤\u00a00")

func (s *Screen) drawSolution(c *ui.Column, q *drill.Question) {
	c.Heading(s.T("drill.solution"))
	title, sums, space := scene.Strong, scene.Reading, 4.0
	if c.W >= 480 && c.Height >= 820 && len(q.Steps) <= 4 { // there is room to spare
		title.Size = scene.Reading.Size
		sums.Size = scene.Title.Size
		space = ui.Padding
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
		c.Write(s.T("drill.remember"), scene.Strong, c.Theme.Accent)
		c.Write(s.attempt().Tip(s.Lang), sums, c.Theme.Ink)
	})
}
