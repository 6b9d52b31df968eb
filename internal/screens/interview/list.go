package interview

import (
	"strconv"

	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// listRow is a line of the list beside the drill.
type listRow struct {
	id, label string
	status    string // short, and may be toned
	spoken    string // the status in words
	current   bool
	open      func() // nil if it cannot be opened yet
}

// drawList lists what the part on show holds, with how each stands.
func (s *Screen) drawList(c *ui.Column) {
	switch s.progress.Mode {
	case planMode:
		s.listDue(c)
	case cardsMode:
		s.listCards(c)
	case practiceMode:
		s.listKinds(c)
	case writeMode:
		s.listExercises(c)
	default:
		s.listMock(c)
	}
	c.Buttons(s.Button("drill.reset", s.confirmReset))
}

func (s *Screen) drawRow(c *ui.Column, row listRow) {
	t, r := c.Theme, c.Row().Inset(-6, 0)
	c.Y -= c.Gap
	fill, font, ink := scene.Color{}, scene.Body, t.Ink
	if row.current {
		fill, font = t.Well, scene.Strong
		if s.follow {
			s.follow = false
			c.Reveal(r.Inset(0, -r.H))
		}
	}
	control := scene.Control{ID: row.id, Role: scene.RoleChoice, Bounds: r, Label: row.label, Checked: row.current, Disabled: row.open == nil}
	if row.spoken != "" {
		control.Label += s.T("drill.comma") + row.spoken
	}
	if control.Disabled {
		ink = t.Muted
	} else {
		fill = c.Touched(row.id, fill)
	}
	c.Fill(r, ui.Corner, fill)
	c.Clickable(control, row.open)
	r = r.Inset(6, 0)
	c.Text(r.CutRight(scene.Small.Measure(row.status)), row.status, scene.Small, t.Muted, scene.Right)
	c.Text(r, row.label, font, ink, scene.Left)
}

func outOf(some, all int) string { return strconv.Itoa(some) + "\u00a0/\u00a0" + strconv.Itoa(all) }

// drawTally heads a list with how much of it has been done.
func drawTally(c *ui.Column, text string, done, all int) {
	c.Write(text, scene.Strong, c.Theme.Ink)
	c.Bar(c.Next(6), float64(done)/float64(max(1, all)), c.Theme.Good)
}

func (s *Screen) listKinds(c *ui.Column) {
	d := &s.progress
	total, tally := d.Total(), s.T("drill.untried")
	if total.Asked > 0 {
		tally = s.T("drill.tally", "right", total.Right, "asked", total.Asked)
	}
	drawTally(c, tally, total.Right, total.Asked)
	s.drawRow(c, listRow{id: "kind.mixed", label: s.T("drill.mixed"), current: d.Topic == "", open: func() { s.practise("") }})
	for _, kind := range drill.Kinds() {
		row := listRow{id: "kind." + string(kind), label: kind.Title(s.Lang), current: d.Topic == kind, open: func() { s.practise(kind) }}
		if r := d.Records[kind]; r.Asked > 0 {
			row.status, row.spoken = outOf(r.Right, r.Asked), s.T("drill.tally", "right", r.Right, "asked", r.Asked)
			if r.Due() {
				row.status, row.spoken = scene.ToneMistake.Mark("↻ ")+row.status, row.spoken+s.T("drill.comma")+s.T("drill.owed")
			}
		}
		s.drawRow(c, row)
	}
	c.Y += c.Gap
	c.Aside(s.T("drill.mixed.about"))
}
