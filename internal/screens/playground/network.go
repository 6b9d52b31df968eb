package playground

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// Network is the screen for the multilayer perceptron.
type Network struct {
	*Playground
	screens.Plain
	staged []string // the figures that the stage shows in this scene
}

// Page returns the plot over the diagram, with the update beside them.
func (s *Network) Page(m lab.Moment) screens.Page {
	if m.Network() == nil { // a link to this screen is on its way here
		return screens.Page{Story: func(*ui.Column) {}}
	}
	return screens.Page{
		Stage: func(r scene.Rect) { s.drawStage(r, m) },
		Story: func(c *ui.Column) { s.drawStory(c, m) },
		Setup: func(c *ui.Column) {
			s.Figures.Plot.AddTools(c, m)
			s.dataCard(c, m, "xor", "circle", "quadrants", "spiral", "mazur", "bumps")
			c.Card(func(c *ui.Column) { s.drawTrainingCard(c, m) })
			c.Card(func(c *ui.Column) { s.drawFineTuningCard(c, m) })
		},
		Timeline: true, Verdict: !s.stageHasSide() && (!s.Cramped() || s.verdictIsNews(m)),
	}
}

// verdictIsNews reports whether the verdict is worth the room in a small panel.
func (s *Network) verdictIsNews(m lab.Moment) bool {
	v := s.Verdict(m)
	return len(v.Actions) > 0 || v.Text != s.T("verdict.training")
}

// stageHasSide reports whether there is room beside the plot for the verdict and the hidden space.
func (s *Network) stageHasSide() bool {
	return s.Layout() == widget.Wide && s.UI.Width >= 1340 && s.UI.Height >= 780 && !s.Figures.Diagram.Enlarged
}

func (s *Network) drawStage(r scene.Rect, m lab.Moment) {
	s.staged = s.staged[:0]
	if s.Cramped() || r.H < 520 || r.W < 480 {
		s.Figures.Plot.Fill(r, m, true)
		return
	}
	s.staged = append(s.staged, "network")
	diagram := r
	if !s.Figures.Diagram.Enlarged {
		diagram = r.CutBottom(max(230, r.H*0.365))
		r.CutBottom(ui.Gutter)
		var side scene.Rect
		if s.stageHasSide() {
			side = r.CutRight(r.W * 0.345)
			r.CutRight(ui.Gutter)
		}
		s.Figures.Plot.Fill(r, m, true)
		if !side.Empty() {
			s.drawStageSide(side, m)
		}
	}
	s.UI.Panel(diagram)
	s.Figures.Diagram.DrawIn(diagram.Inset(ui.Gap+2, ui.Gap), m, true)
}

func (s *Network) drawStageSide(r scene.Rect, m lab.Moment) {
	if !m.Hides("verdict") {
		c, v := s.UI.Column(r), s.Verdict(m)
		ink, wash := v.InkAndWash(c.Theme)
		c.Inset(wash, c.Theme.Border, ui.Rounded, scene.Pt(ui.Padding, ui.Gap+2), func(c *ui.Column) {
			c.Write(v.Text, scene.Small, ink)
			c.Buttons(v.Actions...)
		})
		r.CutTop(c.Used() + ui.Gutter)
	}
	name := "hidden"
	if m.Network().Layers() == 1 {
		name = "activations"
	}
	s.staged = append(s.staged, name)
	s.Figures.Pane(r, m, name)
}

func (s *Network) drawStory(c *ui.Column, m lab.Moment) {
	// The arithmetic can be long, so it only comes before the chart when it is what is being read.
	reading := m.Speed == lab.Explain || m.DataName() == "mazur"
	names := []string{"network", "progress", "update", "hidden", "gradients", "seeds", "activations"}
	if reading {
		names[1], names[2] = names[2], names[1]
	}
	if len(s.staged) == 0 {
		if !s.Cramped() {
			c.Card(func(c *ui.Column) { s.Figures.Diagram.DrawIn(c.Next(s.Figures.Diagram.LeastHeight(m)), m, false) })
			names = names[1:]
		}
		s.inspector(c, m, names...)
		return
	}
	if s.Figures.Diagram.Enlarged {
		s.Figures.Plot.Fill(c.Next(min(c.W, 340)), m, false)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "update" || slices.Contains(s.staged, name) })
	if reading || m.View.Get("figure") == "update" {
		s.Figures.AddUpdateCard(c, m)
		s.inspector(c, m, names...)
		return
	}
	const shortestUpdate = 396
	upper := c.Column(widget.RestAbove(c, shortestUpdate, 330))
	s.inspector(upper, m, names...)
	c.Y = upper.Y
	s.Figures.AddUpdateCard(c, m)
}
