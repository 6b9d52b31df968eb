package app

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The Gates screen shows an ordinary run on the four corners of the square: a perceptron, or a
// 2-2-1 network of sign units that stands for a circuit of three gates. So undo, links and the
// timeline work as they do anywhere else.

const (
	gatesScreen   = "gates"
	circuitHeight = 250
)

// gateView is a state read as a gate.
type gateView struct {
	wanted  sim.Gate
	neurons []sim.Plane // one; or the two hidden ones and then the output
}

func (g gateView) isCircuit() bool { return len(g.neurons) > 1 }

func (g gateView) circuit() sim.Circuit {
	return sim.Circuit{Hidden: [2]sim.Plane(g.neurons), Output: g.neurons[2]}
}

// got returns the function that the neurons compute.
func (g gateView) got() sim.Gate {
	if g.isCircuit() {
		return g.circuit().Gate()
	}
	return g.neurons[0].Gate()
}

// asGate reads a state as a gate, if it is one.
func asGate(s *run.State) (g gateView, ok bool) {
	points := s.Points()
	if !slices.Equal(points.X, sim.AND.Data().X) || len(points.Classes) != 2 || points.Dim() != 2 {
		return g, false
	}
	for row := range sim.GateRows {
		if s.Sign(row) > 0 {
			g.wanted = g.wanted.Toggle(row)
		}
	}
	if plane, linear := s.Plane(); linear {
		g.neurons = []sim.Plane{plane}
	} else if net := s.Network(); net != nil && net.Activation == sim.Sign && slices.Equal(net.Sizes(), []int{2, 2, 1}) && s.Inputs().Mean == nil {
		c := sim.CircuitOf(net.Weights())
		g.neurons = []sim.Plane{c.Hidden[0], c.Hidden[1], c.Output}
	}
	return g, g.neurons != nil
}

// gateScript returns a run that asks for a function, starting from the given neurons or from zero.
func gateScript(wanted sim.Gate, neurons ...sim.Plane) run.Script {
	base, name := sim.AND, "and"
	if named, ok := map[sim.Gate]string{sim.OR: "or", sim.NAND: "nand", sim.XOR: "xor"}[wanted]; ok {
		base, name = wanted, named
	}
	pairs := []string{"data", name}
	if g := (gateView{neurons: neurons}); g.isCircuit() {
		pairs = append(pairs, "model", run.MLP, "activation", "sign", "scale", run.None, "weights", run.WeightsJSON(g.circuit().Weights()))
	}
	settings, _ := run.NewSettings(pairs...) // all are valid
	script := run.NewScript(settings, nil)
	for row := range sim.GateRows {
		if base.Output(row) != wanted.Output(row) {
			script = script.Edit(0, run.RelabelPoint(row, float64(wanted.Output(row))))
		}
	}
	if len(neurons) == 1 {
		script = script.Edit(0, run.SetLine(neurons[0].W, neurons[0].B))
	}
	return script
}

func (a *App) setGate(gesture string, wanted sim.Gate, neurons []sim.Plane, then ...func()) {
	a.pause()
	a.change(gesture, func(m moment) (moment, error) { return moment{gateScript(wanted, neurons...), 0, m.screen}, nil }, then...)
}

// pickGate asks for a function, with weights that compute it if there are any.
func (a *App) pickGate(wanted sim.Gate) {
	neuron, possible := wanted.Neuron()
	if !possible { // the nearest that one line can come
		neuron, _ = wanted.Toggle(3).Neuron()
	}
	a.setGate("", wanted, []sim.Plane{neuron})
}

// buildCircuit makes XOR as AND(NAND, OR), or XNOR as NAND of the same two.
func (a *App) buildCircuit(wanted sim.Gate) {
	output := sim.NAND
	if wanted != sim.XNOR {
		wanted, output = sim.XOR, sim.AND
	}
	c, _ := sim.NewCircuit(output, sim.NAND, sim.OR) // each is one neuron
	a.setGate("", wanted, []sim.Plane{c.Hidden[0], c.Hidden[1], c.Output})
}

func (a *App) gatesScreen() screen {
	begin := func() {
		a.do(task{label: "work.training", work: func(pace sim.Pace) error {
			neuron, _ := sim.AND.Neuron()
			return a.goTo(moment{gateScript(sim.AND, neuron), 0, gatesScreen}, pace)
		}})
	}
	return screen{name: gatesScreen, page: a.gatesPage, enter: begin, opened: func(bool) {
		switch _, ok := asGate(a.run.State); {
		case a.run.Script().Equal(run.Script{}):
			begin()
		case !ok: // the link's run is no gate, so it is shown where it can be
			a.setView("screen", labScreen(a.run.Script()))
		}
	}}
}

func (a *App) gateFigures() []figure {
	isGate := func(run.Settings) bool {
		_, ok := asGate(a.run.State)
		return ok
	}
	return []figure{{"circuit", isGate, func(c *ui.Column) {
		if g, ok := asGate(a.shown()); ok {
			a.drawCircuit(c.Next(circuitHeight), g)
			a.drawTruthTable(c, g)
		}
	}}}
}

func (a *App) gatesPage() page {
	g, ok := asGate(a.shown())
	if !ok { // for the moment between leaving another screen and arriving here
		return page{story: func(*ui.Column) {}}
	}
	circuitOnStage := !a.cramped() && a.ui.Height >= 760
	return page{
		stage: func(r scene.Rect) { a.drawGateStage(r, g, circuitOnStage) },
		story: func(c *ui.Column) {
			c.Card(func(c *ui.Column) {
				c.Label(c.Heading(a.t("gates.table")), a.t("gates.asked", "gate", g.wanted), scene.Small, c.Theme.Muted, scene.Right)
				a.drawTruthTable(c, g)
			})
			a.gateVerdict(c, g)
			if !circuitOnStage {
				c.Card(func(c *ui.Column) { a.drawCircuit(c.Next(circuitHeight), g) })
			}
			if a.run.Step() > 0 && !g.isCircuit() {
				a.updateCard(c)
			}
			c.Card(func(c *ui.Column) { a.drawGateReasons(c, g) })
		},
		setup: func(c *ui.Column) {
			c.Card(func(c *ui.Column) { a.drawGateChoices(c, g) })
			c.Card(func(c *ui.Column) { a.drawGateWeights(c, g) })
		},
		timeline: !g.isCircuit(),
	}
}
