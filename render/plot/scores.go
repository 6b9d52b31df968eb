package plot

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// Scores is a reading with the names of its classes. With no Scores it stands for a blank page.
type Scores struct {
	run.Reading
	Names  []string
	Marked int // the place of the class that stands out, or −1
}

// Value writes one class's score.
func (s Scores) Value(k int) string {
	switch {
	case s.Scores == nil:
		return locale.Missing
	case s.Chances:
		return locale.Percent(s.Scores[k])
	}
	return locale.Digits(s.Scores[k], 3)
}

// span returns where a class's bar starts and ends, as shares of the way from the least to the greatest.
func (s Scores) span(k int) (from, to float64) {
	if s.Scores == nil {
		return 0, 0
	}
	low, high := min(0, slices.Min(s.Scores)), max(0, slices.Max(s.Scores))
	if s.Chances {
		high = 1
	}
	if !(high > low) {
		return 0, 0
	}
	return (min(0, s.Scores[k]) - low) / (high - low), (max(0, s.Scores[k]) - low) / (high - low)
}

func (s Scores) look(t *scene.Theme, k int) (bar scene.Color, font scene.Font, ink scene.Color) {
	bar, font, ink = t.Outline.Fade(0.55), scene.Small, t.Muted
	switch {
	case s.Scores == nil:
	case s.Read < 0: // they are weights
		bar = t.Signed(s.Scores[k])
	case k == s.Read:
		bar = t.Classes[0]
	}
	if k == s.Marked {
		font.Bold = true
		ink = t.Ink
	}
	return bar, font, ink
}

// ScoreColumns draws an upright bar for each class, over its name, in equal columns of r.
func (p Pen) ScoreColumns(r scene.Rect, s Scores) {
	names := r.CutBottom(20)
	for k, name := range s.Names {
		color, font, ink := s.look(p.Theme, k)
		cell := r.Column(k, len(s.Names), 0)
		cell = scene.Around(cell.Center(), min(44, cell.W*0.7), cell.H)
		from, to := s.span(k)
		p.Fill(scene.R(cell.X, cell.Bottom()-1-to*(cell.H-1), cell.W, 1+(to-from)*(cell.H-1)), 2, color)
		under := names.Column(k, len(s.Names), 0)
		p.Text(under, font.Shorten(name, under.W), font, ink, scene.Center)
	}
}

// ScoreRows draws each class's name, bar and score in a row of r.
func (p Pen) ScoreRows(r scene.Rect, s Scores) {
	nameWidth, height := 0.0, r.H/float64(len(s.Names))
	for _, name := range s.Names {
		nameWidth = min(r.W/3, max(nameWidth, scene.Strong.Measure(name)))
	}
	for k, name := range s.Names {
		color, font, ink := s.look(p.Theme, k)
		row := r.CutTop(height)
		p.Text(row.CutLeft(nameWidth+5), font.Shorten(name, nameWidth), font, ink, scene.Left)
		if row.W > 90 {
			p.Text(row.CutRight(52), s.Value(k), font, ink, scene.Right)
		}
		from, to := s.span(k)
		row = scene.Around(row.Center(), row.W, min(18, row.H*0.7))
		p.Fill(scene.R(row.X+from*(row.W-1), row.Y, 1+(to-from)*(row.W-1), row.H), 2, color)
	}
}
