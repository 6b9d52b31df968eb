package interview

import (
	"slices"
	"strings"

	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// parts spells out a score by activity, and the time that it took.
func (s *Screen) parts(score drill.Score) string {
	var parts []string
	for i, part := range score.Parts {
		if part.Asked > 0 {
			parts = append(parts, s.T("mock."+string(drill.Activities[i]))+"\u00a0"+outOf(part.Right, part.Asked))
		}
	}
	if score.Seconds > 0 {
		parts = append(parts, minutes(score.Seconds))
	}
	return strings.Join(parts, " · ")
}

// drawScores lists the finished interviews, the latest first.
func (s *Screen) drawScores(c *ui.Column) {
	scores := s.progress.Scores()
	if len(scores) == 0 {
		return
	}
	c.Card(func(c *ui.Column) {
		c.Heading(s.T("mock.scores"))
		for _, score := range slices.Backward(scores) {
			total, name := score.Total(), s.roundName(drill.Round{Day: score.Day})
			if score.At != 0 {
				name += " · " + s.Ago(score.At)
			}
			row := c.Next(20)
			c.Label(row.CutLeft(64), outOf(total.Right, total.Asked), scene.Strong, c.Theme.Ink, scene.Left)
			c.Bar(row.Inset(0, 7), float64(total.Right)/float64(max(1, total.Asked)), c.Theme.Good)
			c.Y -= c.Gap
			c.Aside(name + " · " + s.parts(score))
		}
	})
}
