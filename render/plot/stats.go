package plot

import (
	"perceptronlab/render/scene"
)

// Stat is a headline number.
type Stat struct{ Value, Label string }

// StatsHeight is the room that Stats needs.
const StatsHeight = 46.0

// Stats writes headline numbers side by side, each over its label.
func (p Pen) Stats(r scene.Rect, stats ...Stat) {
	font, widths := scene.Display, make([]float64, len(stats))
	var total float64
	for ; ; font.Size -= 3 {
		total = 0
		for i, s := range stats {
			widths[i] = max(font.Measure(s.Value), scene.Small.Measure(s.Label), font.Size*2.9) + 10
			total += widths[i]
		}
		if total <= r.W+10 || font.Size <= scene.Small.Size {
			break
		}
	}
	for i, s := range stats {
		cell := r.CutLeft(widths[i] + min(24, (r.W-total)/float64(len(stats)-i)))
		total -= widths[i]
		p.Say(cell, scene.RoleText, s.Value+" "+s.Label)
		p.Text(cell.CutTop(27), s.Value, font, p.Theme.Ink, scene.Left)
		p.Text(cell.CutTop(17), s.Label, scene.Small, p.Theme.Muted, scene.Left)
	}
}
