package figure

import (
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// CircuitHeight is the room that DrawCircuit needs.
const CircuitHeight = 250

// circuit is a gate's wiring over its truth table.
type circuit struct{ *Set }

func (f circuit) Draw(c *ui.Column, m lab.Moment) {
	g, _ := AsGate(m.State)
	f.DrawCircuit(c.Next(CircuitHeight), m, g)
	f.AddTruthTable(c, m, g, nil)
}

// DrawCircuit draws a gate's neurons and wires, with a switch for each input.
func (s *Set) DrawCircuit(r scene.Rect, m lab.Moment, g Gate) {
	row := s.gateRow(m)
	wiring := plot.Wiring{Layers: [][]sim.Plane{g.Neurons}, Inputs: sim.GateInputs(row)}
	if g.IsCircuit() {
		wiring.Layers = [][]sim.Plane{g.Neurons[:2], g.Neurons[2:]}
	}
	s.UI.Say(r, scene.RoleImage, s.T("gates.circuit", "x", locale.Vector(wiring.Inputs), "y", g.Got().Output(row)))
	for j, at := range s.Pen().Circuit(r, wiring) {
		name := "x" + locale.Subscript(j+1)
		s.bitSwitch(scene.Around(at, 46, 46), s.ID("input."+strconv.Itoa(j+1)), name, s.T("gates.input.hint"), int(wiring.Inputs[j]), func() { s.gateInputs.row = row ^ (2 >> j) })
	}
}

// bitSwitch draws a 0 or a 1 that can be flipped.
func (s *Set) bitSwitch(r scene.Rect, id, label, hint string, bit int, flip func()) {
	u := s.UI
	fill, ink := u.Theme.Card, u.Theme.Ink
	if bit == 1 {
		fill, ink = u.Theme.Ink, u.Theme.OnInk
	}
	u.Box(r.Inset(1, 2), ui.Corner, u.Touched(id, fill), u.Theme.Outline, 1)
	u.Text(r, strconv.Itoa(bit), scene.Strong, ink, scene.Center)
	u.Clickable(scene.Control{ID: id, Role: scene.RoleSwitch, Bounds: r, Label: label, Hint: hint, Checked: bit == 1}, flip)
}

// AddTruthTable adds a gate's truth table. With flip, each row's wanted output is a switch.
func (s *Set) AddTruthTable(c *ui.Column, m lab.Moment, g Gate, flip func(row int)) {
	titles := []string{"x₁", "x₂", s.T("gates.score"), "y", ""}
	if g.IsCircuit() {
		titles = []string{"x₁", "x₂", "h₁", "h₂", s.T("gates.score"), "y", ""}
	}
	const wantedWidth = 60
	write := func(r scene.Rect, cells []string, font scene.Font, color scene.Color) {
		unit := r.W / float64(len(cells)+1)
		for i, text := range cells {
			width := unit
			if i == len(cells)-3 { // the score
				width *= 2
			}
			c.Text(r.CutLeft(width), font.Shorten(text, width), font, color, scene.Center)
		}
	}
	head := c.Next(18)
	c.Text(head.CutRight(wantedWidth), s.T("gates.wanted"), scene.Small, c.Theme.Muted, scene.Center)
	write(head, titles, scene.Small, c.Theme.Muted)
	for row := range sim.GateRows {
		c.Y -= c.Gap - 2
		x, r, id := sim.GateInputs(row), c.Row(), s.ID("truth."+strconv.Itoa(row))
		cells, last := []string{locale.Num(x[0]), locale.Num(x[1])}, x
		if g.IsCircuit() {
			last = g.Circuit().HiddenPoint(x)
			cells = append(cells, locale.Num(last[0]), locale.Num(last[1]))
		}
		mark := widget.TickOrCross(!g.Wrong(row))
		cells = append(cells, locale.Digits(g.Neurons[len(g.Neurons)-1].Score(last), 3), scene.ToneStrong.Mark(strconv.Itoa(g.Got().Output(row))), mark)
		wanted, wash, chosen := r.CutRight(wantedWidth), scene.Color{}, row == s.gateRow(m)
		if chosen && !m.Racing {
			wash = c.Theme.AccentWash
		}
		c.Fill(r, ui.Corner, c.Touched(id, wash))
		write(r, cells, scene.Reading, c.Theme.Ink)
		c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: widget.SpokenRow(titles, cells), Checked: chosen}, func() { s.gateInputs.row = row })
		wanted = wanted.Inset(7, 0)
		if flip == nil {
			c.Label(wanted, strconv.Itoa(g.Wanted.Output(row)), scene.Reading, c.Theme.Ink, scene.Center)
			continue
		}
		s.bitSwitch(wanted, s.ID("wanted."+strconv.Itoa(row)), s.T("gates.wanted.for", "x", locale.Vector(x)), s.T("gates.wanted.hint"), g.Wanted.Output(row),
			func() { flip(row) })
	}
	convention := s.T("gates.convention")
	if g.Tie == sim.TieMistake && !g.IsCircuit() {
		convention = s.T("sentences", "first", convention, "second", s.T("gates.convention.strict"))
	}
	c.Aside(convention)
}
