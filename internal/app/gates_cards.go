package app

import (
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
)

func (a *App) learnGateButton(g gateView) ui.Button {
	return a.button("gate.learn", func() {
		if !a.view.Given("speed") {
			a.setSpeed(slowSpeed) // a gate is learned in a few updates
		}
		a.panel = "story"
		a.setGate("", g.wanted, nil, a.play)
	})
}

func (a *App) gateVerdict(c *ui.Column, g gateView) {
	t := c.Theme
	text, ink, wash := a.t("gates.differs", "got", g.got(), "gate", g.wanted), t.Ink, t.Card
	var offers []ui.Button
	switch _, _, impossible := gateproof.Contradiction(g.wanted); {
	case g.got() == g.wanted:
		text, ink, wash = a.t("gates.right", "gate", g.wanted), t.Good, t.GoodWash
	case g.isCircuit():
	case impossible:
		text, ink, wash = a.t("gates.impossible", "gate", g.wanted), t.Mistake, t.MistakeWash
		offers = append(offers, a.button("gate.build", func() { a.buildCircuit(g.wanted) }))
	case !a.playback.playing:
		offers = append(offers, a.button("gate.solve", func() { a.pickGate(g.wanted) }))
	}
	if a.racing() {
		text, ink, wash = a.t("say.playing"), t.Ink, t.Card
	}
	c.Announce = text
	a.steady("gate", c, func() { c.Note(text, ink, wash, offers...) })
}

// drawGateReasons gives the four inequalities that one neuron must meet, or says what the circuit does instead.
func (a *App) drawGateReasons(c *ui.Column, g gateView) {
	if g.isCircuit() {
		c.Heading(a.t("gates.how"))
		c.Write(a.t("gates.formula", "first", g.neurons[0].Gate(), "second", g.neurons[1].Gate(), "output", g.neurons[2].Gate()), scene.Reading, c.Theme.Ink)
		c.Body(a.t("gates.hidden.why"))
		c.Aside(a.t("gates.hidden.sign"))
		return
	}
	c.Heading(a.t("gates.needs"))
	above, below, impossible := gateproof.Contradiction(g.wanted)
	for row, q := range gateproof.Inequalities(g.wanted) {
		r, mark := c.Next(scene.Reading.LineHeight()), scene.ToneGood.Mark(a.t("gates.holds"))
		if !q.Holds(g.neurons[0]) {
			mark = scene.ToneMistake.Mark(a.t("gates.fails"))
		}
		tone := []scene.Tone{scene.ToneNegative, scene.TonePositive}[g.wanted.Output(row)]
		c.Say(r, scene.RoleText, locale.Vector(sim.GateInputs(row))+": "+q.String()+" "+mark)
		c.Text(r.CutLeft(64), locale.Vector(sim.GateInputs(row)), scene.Reading, c.Theme.Muted, scene.Left)
		c.Text(r.CutRight(80), mark, scene.Small, c.Theme.Ink, scene.Right)
		c.Text(r, tone.Mark(q.String()), scene.Reading, c.Theme.Ink, scene.Left)
		c.Y -= c.Gap / 2
	}
	c.Y += c.Gap / 2
	if impossible {
		rows := func(pair [2]int) []any {
			return []any{"first", locale.Vector(sim.GateInputs(pair[0])), "second", locale.Vector(sim.GateInputs(pair[1]))}
		}
		c.Body(a.t("gates.sum", append(rows(above), "sum", scene.TonePositive.Mark("w₁ + w₂ + 2b > 0"))...) + "\n" +
			a.t("gates.sum", append(rows(below), "sum", scene.ToneNegative.Mark("w₁ + w₂ + 2b ≤ 0"))...) + "\n" + a.t("gates.contradiction"))
	} else {
		c.Aside(a.t("gates.many"))
	}
}

var namedGates = []sim.Gate{sim.AND, sim.OR, sim.NAND, sim.XOR}

func (a *App) drawGateChoices(c *ui.Column, g gateView) {
	c.Heading(a.t("gates.function"))
	mode := "neuron"
	if g.isCircuit() {
		mode = "circuit"
	}
	c.Segments(c.Row(), a.choice("gate.mode", mode, func(mode string) {
		if mode == "circuit" {
			a.buildCircuit(g.wanted)
		} else {
			a.pickGate(g.wanted)
		}
	}, "neuron", "circuit"))
	named := ui.Choice{ID: "gate", Label: a.t("gates.function"), Value: g.wanted.String(), Set: func(name string) {
		a.pickGate(namedGates[slices.IndexFunc(namedGates, func(gate sim.Gate) bool { return gate.String() == name })])
	}}
	for _, gate := range namedGates {
		named.Options = append(named.Options, ui.Option{Value: gate.String(), Label: gate.String()})
	}
	if !g.isCircuit() {
		c.Segments(c.Row(), named)
	}
	var row scene.Rect
	for gate := range sim.Gate(sim.GateCount) {
		if gate%4 == 0 {
			row = c.Next(46)
			c.Y -= c.Gap - 4
		}
		a.drawGateTile(row.Column(int(gate%4), 4, 4), gate, g)
	}
	c.Y += c.Gap - 4
	c.Aside(a.t("gates.sixteen"))
}

func (a *App) drawGateTile(r scene.Rect, gate sim.Gate, g gateView) {
	u, id := a.ui, "function."+strconv.Itoa(int(gate))
	fill, label := u.Theme.Card, gate.String()
	_, _, impossible := gateproof.Contradiction(gate)
	if impossible {
		fill, label = u.Theme.MistakeWash, a.t("gates.impossible", "gate", gate)
	}
	u.Tile(r, id, fill, gate == g.wanted)
	for row := range sim.GateRows {
		x := sim.GateInputs(row)
		u.ClassPoints([]scene.Point{r.Center().Add(scene.Pt(x[0]-0.5, 0.5-x[1]).Mul(22))}, 1-gate.Output(row), 5.5)
	}
	if impossible {
		u.Icon(r.Center(), ui.IconClose, u.Theme.Mistake)
	}
	u.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: label, Hint: label, Checked: gate == g.wanted}, func() {
		switch {
		case !g.isCircuit():
			a.pickGate(gate)
		case impossible:
			a.buildCircuit(gate)
		default:
			a.setGate("", gate, g.neurons)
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

func (a *App) drawGateWeights(c *ui.Column, g gateView) {
	c.Heading(a.t("gates.weights"))
	unit := min(a.gates.neuron, len(g.neurons)-1)
	if g.isCircuit() {
		c.Segments(c.Row(), a.namesChoice("gate.neuron", []string{"h₁", "h₂", "y"}, unit, func(unit int) { a.gates.neuron = unit }))
	}
	values := append(slices.Clone(g.neurons[unit].W), g.neurons[unit].B)
	for k, id := range []string{"gate.w1", "gate.w2", "gate.b"} {
		a.dial(c, id, values[k], tenths, func(gesture string, value float64) {
			changed, neurons := slices.Clone(values), slices.Clone(g.neurons)
			changed[k] = value
			neurons[unit] = sim.Plane{W: changed[:2], B: changed[2]}
			a.setGate(gesture, g.wanted, neurons)
		})
	}
	row := c.Row()
	first := a.learnGateButton(g)
	if g.isCircuit() {
		first = a.button("gate.reset", func() { a.buildCircuit(g.wanted) })
	}
	c.Button(row.CutLeft(row.W-2*c.Size()-ui.Gap), first)
	c.ButtonsFromRight(&row, 0, a.undoButtons()...)
}
