package figure

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// updateTitle says which update is being told.
func (s *Set) updateTitle(m lab.Moment) string {
	switch step := m.Updated().Step(); {
	case step == 0:
		return s.T("update.first")
	case m.Phase.UnderWay():
		return s.T("update.under-way", "step", locale.Count(step))
	default:
		return s.T("timeline.at", "step", locale.Count(step))
	}
}

// addUpdateHeading titles a card with the update's number, and says where its point came from.
func (s *Set) addUpdateHeading(c *ui.Column, m lab.Moment) {
	room, updated := c.Heading(s.updateTitle(m)), m.Updated()
	switch points := updated.LastPoints(); {
	case len(updated.LastPointsThen()) > 1:
		c.Label(room, s.T("update.batch", "n", locale.Count(len(updated.LastPointsThen()))), scene.Small, c.Theme.Muted, scene.Right)
	case len(points) == 1:
		c.Label(room, s.T("update.point", "n", locale.Count(points[0]+1)), scene.Small, c.Theme.Muted, scene.Right)
	}
}

// phaseStyle is a way to set an update's arithmetic.
type phaseStyle struct {
	size   float64
	joined bool // the steps of a sum share a line
	paired bool // the first two phases stand side by side
}

// phaseStyles runs from the roomiest to the tightest.
var phaseStyles = []phaseStyle{
	{size: 19}, {size: 18}, {size: 17}, {size: 16}, {size: 15},
	{size: 15, joined: true}, {size: 15, joined: true, paired: true}, {size: 14}, {size: 14, joined: true},
}

const phaseInset = 6 // how far a phase's wash reaches past the column

func (style phaseStyle) font() scene.Font { return scene.Font{Size: style.size} }

func (style phaseStyle) padding() float64 {
	if style.joined {
		return 2
	}
	return 5
}

// text returns a phase's lines. Those that go on with a sum join the one before, if the style says
// so and there is room.
func (style phaseStyle) text(part plot.Phase, width float64) string {
	var lines []string
	for _, line := range part.Lines {
		last := len(lines) - 1
		if style.joined && last >= 0 && strings.HasPrefix(line, "= ") && style.font().Measure(lines[last]+" "+line) <= width {
			lines[last] += " " + line
		} else {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// layOut returns the box of each phase, from the column's next row.
func (style phaseStyle) layOut(c *ui.Column, parts []plot.Phase) []scene.Rect {
	boxes := make([]scene.Rect, len(parts))
	row := scene.R(c.X-phaseInset, c.Y, c.W+2*phaseInset, 0)
	for i, part := range parts {
		box := row
		if style.paired && i == 0 {
			box = row.CutLeft(row.W * 0.42)
		}
		width := box.W - 2*ui.Gap
		box.H = c.TextHeight(phaseTitle(i, part), scene.Small, width) + c.TextHeight(style.text(part, width), style.font(), width) + 2*style.padding()
		box.H = max(box.H, c.Size())
		boxes[i] = box
		if !style.paired || i > 0 {
			row = scene.R(c.X-phaseInset, max(box.Bottom(), boxes[0].Bottom()), c.W+2*phaseInset, 0)
		}
	}
	return boxes
}

func phaseTitle(i int, part plot.Phase) string { return strconv.Itoa(i+1) + " · " + part.Title }

// styleFor returns the roomiest style that a pane has room for, with spare left under it. While the
// run plays it only ever tightens, so that the type holds still.
func (s *Set) styleFor(c *ui.Column, m lab.Moment, parts []plot.Phase, spare float64) phaseStyle {
	const lineLength, pairWidth = 24, 760 // in ems; in scene units
	switch {
	case s.Staged == nil && c.W < 330:
		return phaseStyle{size: scene.Body.Size}
	case s.Staged == nil:
		return phaseStyle{size: scene.Reading.Size}
	case !m.Playing:
		s.tightness = 0
	}
	untried := phaseStyles[s.tightness : len(phaseStyles)-1]
	fitting := slices.IndexFunc(untried, func(style phaseStyle) bool {
		if style.size*lineLength > c.W || style.paired && c.W < pairWidth {
			return false
		}
		return style.layOut(c, parts)[len(parts)-1].Bottom()+spare <= c.Y+c.Left()
	})
	if fitting < 0 {
		fitting = len(untried)
	}
	s.tightness += fitting
	return phaseStyles[s.tightness]
}

// addPhases lays out the three parts of an update, leaving spare for what follows if it can. The one
// being explained is lit, those still to come are blank, and clicking one stops there.
func (s *Set) addPhases(c *ui.Column, m lab.Moment, parts []plot.Phase, spare float64) {
	t, made, current := c.Theme, m.Updated().Step() > 0, m.Phase.Index
	style := s.styleFor(c, m, parts, spare)
	boxes := style.layOut(c, parts)
	for i, part := range parts {
		id := s.ID("phase." + strconv.Itoa(i))
		var wash scene.Color
		if made && i == current {
			wash = t.AccentWash
		}
		c.Fill(boxes[i], ui.Corner, c.Touched(id, wash))
		r := boxes[i].Inset(ui.Gap, style.padding())
		r.CutTop(c.Paragraph(r, phaseTitle(i, part), scene.Small, t.Muted, scene.Left))
		if made && i > current {
			c.Lines(r, "…", style.font(), t.Muted, scene.Left)
		} else {
			c.Lines(r, style.text(part, r.W), style.font(), t.Ink, scene.Left)
			c.Say(r, scene.RoleText, strings.Join(part.Lines, "\n"))
		}
		if made {
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: boxes[i], Label: part.Title, Checked: i == current}, func() { m.Do.ShowPhase(i) })
		}
	}
	c.Y = boxes[len(parts)-1].Bottom() + c.Gap - 4
}
