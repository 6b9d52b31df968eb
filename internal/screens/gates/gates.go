// Package gates is the Gates screen. It shows an ordinary run on the four corners of the square: a
// perceptron, or a 2-2-1 network of sign units that stands for a circuit of three gates. So undo,
// links and the timeline work as they do anywhere else.
package gates

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Screen is the Gates screen.
type Screen struct {
	*screens.Env
	screens.Plain
	neuron int  // whose weights are being edited
	tuned  bool // the user has set some of the weights
}

// Rules slows the run down unless the user has chosen a speed, since a gate is learned in a few updates.
func (s *Screen) Rules(*run.State) lab.Rules {
	if s.Lab.View().Given("speed") {
		return lab.Rules{}
	}
	return lab.Rules{Speed: lab.Slow}
}

// Enter starts on AND.
func (s *Screen) Enter() {
	s.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		neuron, _ := sim.AND.Neuron()
		return s.Lab.GoTo(lab.Place{Script: gateScript(sim.AND, neuron), Screen: lab.GatesScreen}, pace)
	}})
}

// Opened starts on AND if the link has no run, and shows one that is no gate where it can be seen.
func (s *Screen) Opened(bool) {
	m := s.Lab.Moment()
	if m.Script().Equal(run.Script{}) {
		s.Enter()
	} else if _, ok := figure.AsGate(m.State); !ok {
		s.Lab.SetView("screen", lab.ScreenOf(m.Script()))
	}
}

// Page returns the square, beside the truth table.
func (s *Screen) Page(m lab.Moment) screens.Page {
	g, ok := figure.AsGate(m.State)
	if !ok { // for the moment between leaving another screen and arriving here
		return screens.Page{Story: func(*ui.Column) {}}
	}
	circuitOnStage := !s.Cramped() && s.UI.Height >= 760
	return screens.Page{
		Stage: func(r scene.Rect) { s.drawStage(r, m, g, circuitOnStage) },
		Story: func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				c.Label(c.Heading(s.T("gates.table")), s.T("gates.asked", "gate", g.Wanted), scene.Small, c.Theme.Muted, scene.Right)
				s.Figures.AddTruthTable(c, m, g, func(row int) { s.setGate("", g.Wanted.Toggle(row), g.Neurons) })
			})
			s.drawVerdict(c, m, g)
			if !circuitOnStage {
				c.Card(func(c *ui.Column) { s.Figures.DrawCircuit(c.Next(figure.CircuitHeight), m, g) })
			}
			if m.Updated().Step() > 0 && !g.IsCircuit() {
				s.Figures.AddUpdateCard(c, m)
			}
			c.Card(func(c *ui.Column) { s.drawReasons(c, g) })
		},
		Setup: func(c *ui.Column) {
			c.Card(func(c *ui.Column) { s.drawChoices(c, g) })
			c.Card(func(c *ui.Column) { s.drawWeights(c, m, g) })
		},
		Timeline: !g.IsCircuit(),
	}
}

func (s *Screen) drawStage(r scene.Rect, m lab.Moment, g figure.Gate, withCircuit bool) {
	var below scene.Rect
	if withCircuit {
		below = r.CutBottom(figure.CircuitHeight + 2*ui.Gap)
		r.CutBottom(ui.Gap)
	}
	s.Figures.Pane(r, m, figure.PlotName)
	if withCircuit {
		s.UI.Panel(below)
		s.Figures.DrawCircuit(below.Inset(ui.Padding, ui.Gap), m, g)
	}
}
