package app

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// networkState is what the network's figures remember.
type networkState struct {
	picked   sim.Param // see App.picked
	diagram  diagramState
	update   updateState
	inside   insideState
	seeds    seedsState
	staged   []string // the figures that the stage shows in this scene
	enlarged bool     // the diagram has the stage, and the plot is in the panel
}

func (a *App) networkScreen() screen {
	return screen{name: networkScreen, page: func() page {
		return page{
			stage: a.drawNetworkStage,
			story: a.drawNetworkStory,
			setup: func(c *ui.Column) {
				a.toolsCard(c)
				a.dataCard(c, "xor", "circle", "quadrants", "spiral", "mazur", "bumps")
				if a.run.Network() != nil {
					c.Card(a.drawTrainingCard)
					c.Card(a.drawFineTuningCard)
				}
			},
			timeline: true, verdict: !a.stageHasSide() && (!a.cramped() || a.verdictIsNews()),
		}
	}}
}

func (a *App) networkFigures() []figure {
	return []figure{
		{"network", func(s run.Settings) bool { return s.Model().Network }, func(c *ui.Column) { a.drawDiagram(c.Rest(a.diagramHeight()), false) }},
		{"update", func(s run.Settings) bool { return s.Model().Network }, a.drawNetworkUpdate},
		{"hidden", func(s run.Settings) bool { return s.Model().Network }, a.drawHiddenFigure},
		{"gradients", func(s run.Settings) bool { return s.Model().Network }, a.drawGradientsFigure},
		{"seeds", func(s run.Settings) bool { return s.Model().Network }, a.drawSeedsFigure},
		{"activations", func(s run.Settings) bool { return s.Model().Network }, a.drawActivationsFigure},
	}
}

// verdictIsNews reports whether the verdict is worth the room in a small panel.
func (a *App) verdictIsNews() bool {
	v := a.verdict()
	return len(v.actions) > 0 || v.text != a.t("verdict.training")
}

// stageHasSide reports whether there is room beside the plot for the verdict and the hidden space.
func (a *App) stageHasSide() bool {
	return a.layout() == wideLayout && a.ui.Width >= 1340 && a.ui.Height >= 780 && !a.network.enlarged
}

func (a *App) drawNetworkStage(r scene.Rect) {
	n := &a.network
	n.staged = n.staged[:0]
	if a.run.Network() == nil || a.cramped() || r.H < 520 || r.W < 480 {
		a.drawPlane(r, true)
		return
	}
	n.staged = append(n.staged, "network")
	diagram := r
	if !n.enlarged {
		diagram = r.CutBottom(max(230, r.H*0.365))
		r.CutBottom(ui.Gutter)
		var side scene.Rect
		if a.stageHasSide() {
			side = r.CutRight(r.W * 0.345)
			r.CutRight(ui.Gutter)
		}
		a.drawPlane(r, true)
		if !side.Empty() {
			a.drawStageSide(side)
		}
	}
	a.ui.Panel(diagram)
	a.drawDiagram(diagram.Inset(ui.Gap+2, ui.Gap), true)
}

func (a *App) drawStageSide(r scene.Rect) {
	if !a.hides("verdict") {
		c, v := a.ui.Column(r), a.verdict()
		ink, wash := v.colors(c.Theme)
		c.Inset(wash, c.Theme.Border, ui.Rounded, scene.Pt(ui.Padding, ui.Gap+2), func(c *ui.Column) {
			c.Write(v.text, scene.Small, ink)
			c.Buttons(v.actions...)
		})
		r.CutTop(c.Used() + ui.Gutter)
	}
	name := "hidden"
	if a.run.Network().Layers() == 1 {
		name = "activations"
	}
	a.network.staged = append(a.network.staged, name)
	a.drawFigure(r, name)
}

func (a *App) drawNetworkStory(c *ui.Column) {
	n := &a.network
	if a.run.Network() == nil {
		return
	}
	// The arithmetic can be long, so it only comes before the chart when it is what is being read.
	reading := a.speed() == explainSpeed || a.dataName() == "mazur"
	names := []string{"network", "progress", "update", "hidden", "gradients", "seeds", "activations"}
	if reading {
		names[1], names[2] = names[2], names[1]
	}
	if len(n.staged) == 0 {
		if !a.cramped() {
			c.Card(func(c *ui.Column) { a.drawDiagram(c.Next(a.diagramHeight()), false) })
			names = names[1:]
		}
		a.inspector(c, names...)
		return
	}
	if n.enlarged {
		a.drawPlane(c.Next(min(c.W, 340)), false)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "update" || slices.Contains(n.staged, name) })
	if reading || a.view.Get("figure") == "update" {
		a.updateCard(c)
		a.inspector(c, names...)
		return
	}
	const shortestUpdate = 396
	upper := c.Column(restAbove(c, shortestUpdate, 330))
	a.inspector(upper, names...)
	c.Y = upper.Y
	a.updateCard(c)
}
