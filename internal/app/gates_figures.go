package app

import (
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
)

// gateRow returns the row of the truth table that is switched on: the user's, or while a neuron
// is learning the one that it has just learned from.
func (a *App) gateRow() int {
	if a.gates.step != a.run.Step() {
		if a.gates.step = a.run.Step(); len(a.run.LastPoints()) == 1 {
			a.gates.row = a.run.LastPoints()[0]
		}
	}
	return a.gates.row
}

// gateSwitches is what the Gates screen remembers besides its run.
type gateSwitches struct {
	row, step int // the row of the truth table that the inputs are set to, as of that step
	neuron    int // whose weights are being edited
}

func (a *App) drawGateStage(r scene.Rect, g gateView, withCircuit bool) {
	var below scene.Rect
	if withCircuit {
		below = r.CutBottom(circuitHeight + 2*ui.Gap)
		r.CutBottom(ui.Gap)
	}
	if g.isCircuit() {
		a.drawGatePlane(r.Column(0, 2, ui.Gap), g, false)
		a.drawGatePlane(r.Column(1, 2, ui.Gap), g, true)
	} else {
		a.drawGatePlane(r, g, false)
	}
	if withCircuit {
		a.ui.Panel(below)
		a.drawCircuit(below.Inset(ui.Padding, ui.Gap), g)
	}
}

// drawGatePlane draws the four inputs and the lines between them or, in hidden space, where the
// first two neurons send them and the output's line there.
func (a *App) drawGatePlane(r scene.Rect, g gateView, hidden bool) {
	u, frame := a.ui, r
	u.Fill(r, ui.Rounded, u.Theme.Card)
	title := a.t("gates.inputs")
	switch {
	case hidden:
		title = a.t("gates.hidden")
	case !g.isCircuit():
		title = plot.Equation(a.lang, g.neurons[0], a.run.Points())
	}
	head := r.CutTop(36).Inset(ui.Gap, 0)
	u.Label(head, scene.Strong.Shorten(title, head.W), scene.Strong, u.Theme.Ink, scene.Center)
	r = r.Inset(1, 0)
	r.CutBottom(1)
	figure := plot.Plane{Pen: a.pen(), View: plot.GateWindow.In(r), Axes: plot.Axes{0, 1}, State: a.shown(), Labels: plot.Labels{Within: r}}
	points := a.gatePoints(g, hidden)
	u.Within(r, func() {
		names := []string{"x₁", "x₂"}
		switch {
		case hidden:
			names = []string{"h₁", "h₂"}
			figure.NeuronRegions(g.neurons[2])
		case g.isCircuit():
			figure.CircuitRegions(g.circuit())
		default:
			a.plane.view, a.plane.drawn, a.plane.weight = figure.View, true, a.plane.weightAim
			a.drawRegions(&figure, ui.Rounded)
		}
		figure.Grid(figure.View)
		if above, below, impossible := gateproof.Contradiction(g.wanted); impossible && !g.isCircuit() {
			for look, rows := range [][2]int{above, below} {
				u.Path([]scene.Point{figure.Place(rows[0]), figure.Place(rows[1])}, u.Theme.Classes[look], 1.5, 5)
			}
		}
		figure.GatePoints(points, names[0], names[1])
	})
	u.Box(frame, ui.Rounded, scene.Color{}, u.Theme.Border, 1)
	u.Say(r, scene.RoleImage, a.t("gates.picture", "gate", g.got()))
}

func (a *App) gatePoints(g gateView, hidden bool) []plot.GatePoint {
	var points []plot.GatePoint
	for row := range sim.GateRows {
		x := sim.GateInputs(row)
		point := plot.GatePoint{
			At: x, Wanted: g.wanted.Output(row), Wrong: g.got().Output(row) != g.wanted.Output(row),
			Selected: row == a.gateRow() && !a.racing(),
		}
		if hidden {
			point.At, point.Label = g.circuit().HiddenPoint(x), locale.Vector(x)
		}
		// Inputs that land together are drawn once, as a mistake if any of them is one.
		if i := slices.IndexFunc(points, func(p plot.GatePoint) bool { return slices.Equal(p.At, point.At) }); i >= 0 {
			points[i].Label += " " + point.Label
			points[i].Wrong, points[i].Selected = points[i].Wrong || point.Wrong, points[i].Selected || point.Selected
		} else {
			points = append(points, point)
		}
	}
	return points
}

func (a *App) drawCircuit(r scene.Rect, g gateView) {
	row := a.gateRow()
	wiring := plot.Wiring{Layers: [][]sim.Plane{g.neurons}, Inputs: sim.GateInputs(row)}
	if g.isCircuit() {
		wiring.Layers = [][]sim.Plane{g.neurons[:2], g.neurons[2:]}
	}
	a.ui.Say(r, scene.RoleImage, a.t("gates.circuit", "x", locale.Vector(wiring.Inputs), "y", g.got().Output(row)))
	for j, at := range a.pen().Circuit(r, wiring) {
		name := "x" + locale.Subscript(j+1)
		a.bitSwitch(scene.Around(at, 46, 46), "input."+strconv.Itoa(j+1), name, a.t("gates.input.hint"), int(wiring.Inputs[j]), func() { a.gates.row = row ^ (2 >> j) })
	}
}

// bitSwitch draws a 0 or a 1 that can be flipped.
func (a *App) bitSwitch(r scene.Rect, id, label, hint string, bit int, flip func()) {
	u := a.ui
	fill, ink := u.Theme.Card, u.Theme.Ink
	if bit == 1 {
		fill, ink = u.Theme.Ink, u.Theme.OnInk
	}
	u.Box(r.Inset(1, 2), ui.Corner, u.Touched(id, fill), u.Theme.Outline, 1)
	u.Text(r, strconv.Itoa(bit), scene.Strong, ink, scene.Center)
	u.Clickable(scene.Control{ID: id, Role: scene.RoleSwitch, Bounds: r, Label: label, Hint: hint, Checked: bit == 1}, flip)
}

func (a *App) drawTruthTable(c *ui.Column, g gateView) {
	titles := []string{"x₁", "x₂", a.t("gates.score"), "y", ""}
	if g.isCircuit() {
		titles = []string{"x₁", "x₂", "h₁", "h₂", a.t("gates.score"), "y", ""}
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
	c.Text(head.CutRight(wantedWidth), a.t("gates.wanted"), scene.Small, c.Theme.Muted, scene.Center)
	write(head, titles, scene.Small, c.Theme.Muted)
	for row := range sim.GateRows {
		c.Y -= c.Gap - 2
		x, r, id := sim.GateInputs(row), c.Row(), "truth."+strconv.Itoa(row)
		cells, last := []string{locale.Num(x[0]), locale.Num(x[1])}, x
		if g.isCircuit() {
			last = g.circuit().HiddenPoint(x)
			cells = append(cells, locale.Num(last[0]), locale.Num(last[1]))
		}
		mark := tickOrCross(g.got().Output(row) == g.wanted.Output(row))
		cells = append(cells, locale.Digits(g.neurons[len(g.neurons)-1].Score(last), 3), scene.ToneStrong.Mark(strconv.Itoa(g.got().Output(row))), mark)
		wanted, wash, chosen := r.CutRight(wantedWidth), scene.Color{}, row == a.gateRow()
		if chosen && !a.racing() {
			wash = c.Theme.AccentWash
		}
		c.Fill(r, ui.Corner, c.Touched(id, wash))
		write(r, cells, scene.Reading, c.Theme.Ink)
		c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: spokenRow(titles, cells), Checked: chosen}, func() { a.gates.row = row })
		if wanted = wanted.Inset(7, 0); a.screenName() != gatesScreen {
			c.Label(wanted, strconv.Itoa(g.wanted.Output(row)), scene.Reading, c.Theme.Ink, scene.Center)
			continue
		}
		a.bitSwitch(wanted, "wanted."+strconv.Itoa(row), a.t("gates.wanted.for", "x", locale.Vector(x)), a.t("gates.wanted.hint"), g.wanted.Output(row),
			func() { a.setGate("", g.wanted.Toggle(row), g.neurons) })
	}
	c.Aside(a.t("gates.convention"))
}
