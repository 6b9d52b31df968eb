package export

import (
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/runfile"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (s *Sheet) drawTables(c *ui.Column, m lab.Moment) {
	_, hasWeights := m.Weights()
	kinds := runfile.Tables()
	if figure.IsCircuit(m) {
		kinds = runfile.CircuitTables()
	}
	for _, kind := range kinds {
		needsUpdates := slices.Contains([]string{runfile.Updates.Name, runfile.History.Name}, kind.Name)
		if needsUpdates && !figure.MakesUpdates(m) || kind.Name == runfile.Weights.Name && !hasWeights {
			continue
		}
		save := s.Button("export."+kind.Name, func() {
			s.Work.AfterTasks(func() {
				m := s.Lab.Moment()
				s.SaveFile(s.fileStem(m)+"-"+kind.File, s.fileOf(m, kind))
			})
		})
		about := s.T("export.about."+kind.Name, "step", locale.Count(m.Step()), "runs", locale.Count(m.View.Int("repeat")))
		if c.W < 520 {
			c.Button(c.Row(), save)
			c.Aside(about)
			c.Y += c.Gap / 2
			continue
		}
		const buttonWidth = 200
		height := c.TextHeight(about, scene.Body, c.W-buttonWidth-ui.Padding)
		row := c.Next(max(c.Size(), height))
		c.Button(scene.Around(row.CutLeft(buttonWidth).Center(), buttonWidth, c.Size()), save)
		row.CutLeft(ui.Padding)
		c.Paragraph(row.Inset(0, (row.H-height)/2), about, scene.Body, c.Theme.Muted, scene.Left)
	}
}
