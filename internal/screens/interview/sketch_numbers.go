package interview

import (
	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const sketchLine = 20 // the height of a line of words

// drawPanels draws groups of bars side by side.
func (s *sketcher) drawPanels(r scene.Rect) {
	r = scene.Around(r.Center(), min(r.W, 900), r.H)
	for i, panel := range s.Panels {
		scale := s.Panels[i : i+1]
		if s.OneScale {
			scale = s.Panels
		}
		s.drawBars(r.Column(i, len(s.Panels), ui.Gap), panel, scale)
	}
}

// drawBars draws a row for each bar: its name, its length from zero, and its number.
func (s *sketcher) drawBars(r scene.Rect, panel drill.Panel, scale []drill.Panel) {
	t := s.Theme
	var low, high, names, numbers float64
	for _, p := range scale {
		for _, b := range p.Bars {
			if b.Given || s.solved {
				low, high = min(low, b.Value), max(high, b.Value)
				numbers = max(numbers, scene.Strong.Measure(b.Text))
			}
			names = max(names, scene.Body.Measure(b.Label))
		}
	}
	rowHeight := min(max(56, r.H/7), (r.H-sketchLine-2*ui.Gap)/float64(len(panel.Bars)))
	r.H = sketchLine + 2*ui.Gap + rowHeight*float64(len(panel.Bars)) // at the top, since a long solution makes r tall
	s.Box(r, ui.Corner, scene.Color{}, t.Border, 1)
	r = r.Inset(min(ui.Gutter, r.W/24), ui.Gap)
	s.Text(r.CutTop(sketchLine), panel.Title, scene.Strong, t.Muted, scene.Center)
	for _, b := range panel.Bars {
		row := r.CutTop(rowHeight)
		s.Text(row.CutLeft(names+4), b.Label, scene.Body, t.Ink, scene.Left)
		if !b.Given && !s.solved {
			s.Text(row, "?", scene.Strong, t.Muted, scene.Right)
			continue
		}
		s.Text(row.CutRight(numbers+4), b.Text, scene.Strong, t.Ink, scene.Right)
		along := func(x float64) float64 { return row.X + row.W*(x-low)/(high-low) }
		from, to := along(min(0, b.Value)), along(max(0, b.Value))
		s.Fill(scene.R(from, row.Y+row.H/5, to-from, row.H*3/5), 2, t.Signed(b.Value))
		s.Line(scene.Pt(along(0), row.Y), scene.Pt(along(0), row.Y+row.H), t.Outline, 1)
	}
}

// drawProducts draws each product of matrices on a line, with a cell for each number.
func (s *sketcher) drawProducts(r scene.Rect) {
	const sign, least = 24, 56 // the widths of a sign, and of a name
	rowHeight, cell := r.H/float64(len(s.Products)), 24.0
	for _, p := range s.Products {
		columns := 0
		for _, m := range p {
			columns += max(m.Columns, 4)
			cell = min(cell, (rowHeight-2*sketchLine-ui.Gap)/float64(m.Rows))
		}
		cell = min(cell, (r.W-2*sign-least)/float64(columns))
	}
	width := func(m drill.Matrix) float64 { return max(least, cell*float64(m.Columns)) }
	for _, p := range s.Products {
		row := scene.Around(r.CutTop(rowHeight).Center(), width(p[0])+width(p[1])+width(p[2])+2*sign, rowHeight)
		for i, m := range p {
			s.drawMatrix(row.CutLeft(width(m)), m, cell, i == len(p)-1)
			s.Text(row.CutLeft(sign), []string{"·", "=", ""}[i], scene.Title, s.Theme.Muted, scene.Center)
		}
	}
}

func (s *sketcher) drawMatrix(r scene.Rect, m drill.Matrix, cell float64, asked bool) {
	fill, edge, ink := s.Theme.Well, s.Theme.Outline, s.Theme.Ink
	if asked {
		fill, edge, ink = s.Theme.AccentWash, s.Theme.Accent, s.Theme.Accent
	}
	box := scene.Around(r.Center(), cell*float64(m.Columns), cell*float64(m.Rows))
	for i := range m.Rows * m.Columns {
		s.Box(scene.R(box.X+cell*float64(i%m.Columns), box.Y+cell*float64(i/m.Columns), cell, cell), 0, fill, edge.Fade(0.3), 1)
	}
	s.Box(box, 0, scene.Color{}, edge, 1.5)
	s.Text(scene.R(r.X, box.Y-sketchLine, r.W, sketchLine), m.Name, scene.Strong, ink, scene.Center)
	s.Text(scene.R(r.X, box.Y+box.H, r.W, sketchLine), m.Shape(), scene.Body, ink, scene.Center)
}
