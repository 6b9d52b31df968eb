package gates

import (
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
)

func (s *Screen) drawVerdict(c *ui.Column, m lab.Moment, g figure.Gate) {
	t := c.Theme
	text, ink, wash := s.T("gates.differs", "got", g.Got(), "gate", g.Wanted), t.Ink, t.Card
	var offers []ui.Button
	switch _, _, impossible := gateproof.Contradiction(g.Wanted); {
	case g.Right():
		text = s.T("gates.right", "gate", g.Wanted)
		ink = t.Good
		wash = t.GoodWash
	case g.Got() == g.Wanted:
		text = s.T("gates.tied", "gate", g.Wanted)
	case g.IsCircuit():
	case impossible:
		text = s.T("gates.impossible", "gate", g.Wanted)
		ink = t.Mistake
		wash = t.MistakeWash
		offers = append(offers, s.Button("gate.build", func() { s.buildCircuit(g.Wanted) }))
	case !m.Playing:
		offers = append(offers, s.Button("gate.solve", func() { s.pickGate(g.Wanted) }))
	}
	if m.Racing {
		text = s.T("say.playing")
		ink = t.Ink
		wash = t.Card
	}
	c.Announce = text
	s.Steady("gate", c, m.Playing, func() { c.Note(text, ink, wash, offers...) })
}

// hiddenSpaceText says what the hidden neurons do to the four inputs, with the weights as they are.
func (s *Screen) hiddenSpaceText(g figure.Gate) string {
	text := s.T("gates.hidden.why")
	meeting := ""
	for second := range sim.GateRows {
		for first := range second {
			a, b := sim.GateInputs(first), sim.GateInputs(second)
			if !slices.Equal(g.Circuit().HiddenPoint(a), g.Circuit().HiddenPoint(b)) {
				continue
			}
			args := []any{"h1", g.Neurons[0].Gate(), "h2", g.Neurons[1].Gate(), "first", locale.Vector(a), "second", locale.Vector(b), "gate", g.Wanted}
			if g.Wanted.Output(first) != g.Wanted.Output(second) {
				return s.T("sentences", "first", text, "second", s.T("gates.hidden.clash", args...))
			}
			meeting = s.T("gates.hidden.meet", args...)
		}
	}
	if meeting == "" {
		return text
	}
	return s.T("sentences", "first", text, "second", meeting)
}

// drawReasons gives the four inequalities that one neuron must meet, or says what the circuit does instead.
func (s *Screen) drawReasons(c *ui.Column, g figure.Gate) {
	if g.IsCircuit() {
		c.Heading(s.T("gates.how"))
		c.Write(s.T("gates.formula", "first", g.Neurons[0].Gate(), "second", g.Neurons[1].Gate(), "output", g.Neurons[2].Gate()), scene.Reading, c.Theme.Ink)
		c.Body(s.hiddenSpaceText(g))
		c.Aside(s.T("gates.hidden.sign"))
		return
	}
	c.Heading(s.T("gates.needs"))
	above, below, impossible := gateproof.Contradiction(g.Wanted)
	for row, q := range gateproof.Inequalities(g.Wanted) {
		r, mark := c.Next(scene.Reading.LineHeight()), scene.ToneGood.Mark(s.T("gates.holds"))
		if !q.Holds(g.Neurons[0]) {
			mark = scene.ToneMistake.Mark(s.T("gates.fails"))
		}
		tone := []scene.Tone{scene.ToneNegative, scene.TonePositive}[g.Wanted.Output(row)]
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
		c.Body(s.T("gates.sum", append(rows(above), "sum", scene.TonePositive.Mark("w₁ + w₂ + 2b > 0"))...) + "\n" +
			s.T("gates.sum", append(rows(below), "sum", scene.ToneNegative.Mark("w₁ + w₂ + 2b ≤ 0"))...) + "\n" + s.T("gates.contradiction"))
	} else {
		c.Aside(s.T("gates.many"))
	}
}
