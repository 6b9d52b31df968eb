package gates

import (
	"slices"
	"strconv"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
)

func (s *Screen) learnButton(g figure.Gate) ui.Button {
	return s.Button("gate.learn", func() {
		s.ShowsSetup = false
		s.replaceGate(g.Wanted, nil, s.Lab.Play)
	})
}

var namedGates = []sim.Gate{sim.AND, sim.OR, sim.NAND, sim.XOR}

func (s *Screen) drawChoices(c *ui.Column, g figure.Gate) {
	c.Heading(s.T("gates.function"))
	mode := "neuron"
	if g.IsCircuit() {
		mode = "circuit"
	}
	c.Segments(c.Row(), s.Choice("gate.mode", mode, func(mode string) {
		if mode == "circuit" {
			s.buildCircuit(g.Wanted)
		} else {
			s.pickGate(g.Wanted)
		}
	}, "neuron", "circuit"))
	named := ui.Choice{ID: "gate", Label: s.T("gates.function"), Value: g.Wanted.String(), Set: func(name string) {
		s.pickGate(namedGates[slices.IndexFunc(namedGates, func(gate sim.Gate) bool { return gate.String() == name })])
	}}
	for _, gate := range namedGates {
		named.Options = append(named.Options, ui.Option{Value: gate.String(), Label: gate.String()})
	}
	if !g.IsCircuit() {
		c.Segments(c.Row(), named)
	}
	var row scene.Rect
	for gate := range sim.Gate(sim.GateCount) {
		if gate%4 == 0 {
			row = c.Next(46)
			c.Y -= c.Gap - 4
		}
		s.drawTile(row.Column(int(gate%4), 4, 4), gate, g)
	}
	c.Y += c.Gap - 4
	c.Aside(s.T("gates.sixteen"))
}

func (s *Screen) drawTile(r scene.Rect, gate sim.Gate, g figure.Gate) {
	u, id := s.UI, "function."+strconv.Itoa(int(gate))
	fill, label := u.Theme.Card, gate.String()
	_, _, impossible := gateproof.Contradiction(gate)
	if impossible {
		fill, label = u.Theme.MistakeWash, s.T("gates.impossible", "gate", gate)
	}
	u.Tile(r, id, fill, gate == g.Wanted)
	for row := range sim.GateRows {
		x := sim.GateInputs(row)
		u.ClassPoints([]scene.Point{r.Center().Add(scene.Pt(x[0]-0.5, 0.5-x[1]).Mul(22))}, 1-gate.Output(row), 5.5)
	}
	if impossible {
		u.Icon(r.Center(), ui.IconClose, u.Theme.Mistake)
	}
	u.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: label, Hint: label, Checked: gate == g.Wanted}, func() {
		switch {
		case !g.IsCircuit():
			s.pickGate(gate)
		case impossible:
			s.buildCircuit(gate)
		default:
			s.setGate("", gate, g.Neurons)
		}
	})
}

// tenths are the stops of a weight's slider.
var tenths = func() (stops []float64) {
	for k := -20; k <= 20; k++ {
		stops = append(stops, float64(k)/10)
	}
	return stops
}()

func (s *Screen) drawWeights(c *ui.Column, m lab.Moment, g figure.Gate) {
	c.Heading(s.T("gates.weights"))
	unit := min(s.neuron, len(g.Neurons)-1)
	if g.IsCircuit() {
		c.Segments(c.Row(), s.NamesChoice("gate.neuron", []string{"h₁", "h₂", "y"}, unit, func(unit int) { s.neuron = unit }))
	}
	values := append(slices.Clone(g.Neurons[unit].W), g.Neurons[unit].B)
	for k, id := range []string{"gate.w1", "gate.w2", "gate.b"} {
		s.Dial(c, id, values[k], tenths, func(gesture string, value float64) {
			changed, neurons := slices.Clone(values), slices.Clone(g.Neurons)
			changed[k] = value
			neurons[unit] = sim.Plane{W: changed[:2], B: changed[2]}
			s.setGate(gesture, g.Wanted, neurons, func() { s.tuned = true })
		})
	}
	row := c.Row()
	first := s.learnButton(g)
	if g.IsCircuit() {
		first = s.Button("gate.reset", func() { s.buildCircuit(g.Wanted) })
	}
	c.Button(row.CutLeft(row.W-2*c.Size()-ui.Gap), first)
	c.ButtonsFromRight(&row, 0, s.Figures.UndoButtons(m)...)
}
