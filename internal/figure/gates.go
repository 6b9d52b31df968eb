package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
	"perceptronlab/sim/run"
)

// Gate is a state read as a gate.
type Gate struct {
	Wanted  sim.Gate
	Neurons []sim.Plane // one; or the two hidden ones and then the output
	Tie     sim.Tie
}

// IsCircuit reports whether it is three gates, and not one.
func (g Gate) IsCircuit() bool { return len(g.Neurons) > 1 }

// Circuit returns the three gates.
func (g Gate) Circuit() sim.Circuit {
	return sim.Circuit{Hidden: [2]sim.Plane(g.Neurons), Output: g.Neurons[2]}
}

// Got returns the function that the neurons compute.
func (g Gate) Got() sim.Gate {
	if g.IsCircuit() {
		return g.Circuit().Gate()
	}
	return g.Neurons[0].Gate()
}

// Wrong reports whether a row of the truth table is a mistake. Under sim.TieMistake a lone neuron's
// score of 0 is one, whatever it outputs.
func (g Gate) Wrong(row int) bool {
	tied := !g.IsCircuit() && g.Tie == sim.TieMistake && g.Neurons[0].Score(sim.GateInputs(row)) == 0
	return tied || g.Got().Output(row) != g.Wanted.Output(row)
}

// Right reports whether no row is a mistake.
func (g Gate) Right() bool { return !slices.ContainsFunc([]int{0, 1, 2, 3}, g.Wrong) }

// AsGate reads a state as a gate, if it is one. A neuron that fires at a score of 0 is not, nor is one
// with no bias or with other inputs.
func AsGate(s *run.State) (g Gate, ok bool) {
	points := s.Points()
	g.Tie = s.Settings().Tie()
	if g.Tie == sim.TiePositive || !slices.Equal(points.X, sim.AND.Data().X) || len(points.Classes) != 2 || points.Dim() != 2 {
		return g, false
	}
	if s.Settings().Curved() || s.Settings().Convention().NoBias {
		return g, false
	}
	for row := range sim.GateRows {
		if s.Sign(row) > 0 {
			g.Wanted = g.Wanted.Toggle(row)
		}
	}
	if neuron, linear := s.Plane(); linear {
		g.Neurons = []sim.Plane{neuron}
	} else if net := s.Network(); net != nil && !net.TrainsDifferently() && net.Activation == sim.Sign && slices.Equal(net.Sizes(), []int{2, 2, 1}) && s.Inputs().Mean == nil {
		c := sim.CircuitOf(net.Weights())
		g.Neurons = []sim.Plane{c.Hidden[0], c.Hidden[1], c.Output}
	}
	return g, g.Neurons != nil
}

func isGate(m lab.Moment) bool {
	_, ok := AsGate(m.State)
	return ok
}

func onGates(m lab.Moment) bool { return m.Screen() == lab.GatesScreen && isGate(m) }

// IsCircuit reports whether the moment is three gates on the Gates screen. The network that stands
// for them has other weights and a loss, which that screen never shows.
func IsCircuit(m lab.Moment) bool { return m.Model().Network && onGates(m) }

func (s *Set) gateStats(m lab.Moment) []plot.Stat {
	g, _ := AsGate(m.State)
	return []plot.Stat{{Value: g.Wanted.String(), Label: s.T("stat.wanted")}, {Value: g.Got().String(), Label: s.T("stat.computed")}}
}

// gateInputs is the row of the truth table that the inputs are set to, as of an update.
type gateInputs struct{ row, update int }

// gateRow returns the row of the truth table that is switched on: the user's, or while a neuron
// is learning the one that it learns from.
func (s *Set) gateRow(m lab.Moment) int {
	in, updated := &s.gateInputs, m.Updated()
	if in.update != updated.Step() {
		in.update = updated.Step()
		if points := updated.LastPoints(); len(points) == 1 {
			in.row = points[0]
		}
	}
	return in.row
}

// gatePlanes is the plot of the Gates screen: the four inputs and, for a circuit, its hidden space too.
type gatePlanes struct {
	*Set
	boundary *boundary
}

func newGatePlanes(s *Set) Figure {
	f := &gatePlanes{s, s.newBoundary()}
	return Figure{Draw: f.Draw, Fill: f.Fill}
}

func (f *gatePlanes) Draw(c *ui.Column, m lab.Moment) { f.Fill(c.Rest(240), m, true) }

func (f *gatePlanes) Fill(r scene.Rect, m lab.Moment, framed bool) {
	if !framed {
		r = r.Inset(ui.Gap, ui.Gap)
	}
	g, _ := AsGate(m.State)
	if g.IsCircuit() {
		f.drawPlane(r.Column(0, 2, ui.Gap), m, g, false)
		f.drawPlane(r.Column(1, 2, ui.Gap), m, g, true)
	} else {
		f.drawPlane(r, m, g, false)
	}
}

// drawPlane draws the four inputs and the lines between them or, in hidden space, where the
// first two neurons send them and the output's line there.
func (f *gatePlanes) drawPlane(r scene.Rect, m lab.Moment, g Gate, hidden bool) {
	u, frame := f.UI, r
	u.Fill(r, ui.Rounded, u.Theme.Card)
	title := f.T("gates.inputs")
	switch {
	case hidden:
		title = f.T("gates.hidden")
	case !g.IsCircuit():
		title = plot.Equation(f.Lang, g.Neurons[0], m.Points())
	}
	head := r.CutTop(36).Inset(ui.Gap, 0)
	u.ShortLabel(head, title, scene.Strong, u.Theme.Ink, scene.Center)
	r = r.Inset(1, 0)
	r.CutBottom(1)
	plane := plot.Plane{Pen: f.Pen(), View: plot.GateWindow.In(r), Axes: plot.Axes{0, 1}, State: m.State, Labels: plot.Labels{Within: r}}
	points := f.points(m, g, hidden)
	u.Within(r, func() {
		names := []string{"x₁", "x₂"}
		switch {
		case hidden:
			names = []string{"h₁", "h₂"}
			plane.NeuronRegions(g.Neurons[2])
		case g.IsCircuit():
			plane.CircuitRegions(g.Circuit())
		default:
			if f.boundary.follow(f.Set, m, plane.View, plane.Axes) {
				f.boundary.draw(plane.Pen, m, ui.Rounded)
			}
		}
		plane.Grid(plane.View)
		if above, below, impossible := gateproof.Contradiction(g.Wanted); impossible && !g.IsCircuit() {
			for look, rows := range [][2]int{above, below} {
				u.Path([]scene.Point{plane.Place(rows[0]), plane.Place(rows[1])}, u.Theme.Classes[look], 1.5, 5)
			}
		}
		plane.GatePoints(points, names[0], names[1])
	})
	u.Box(frame, ui.Rounded, scene.Color{}, u.Theme.Border, 1)
	u.Say(r, scene.RoleImage, f.T("gates.picture", "gate", g.Got()))
}

func (f *gatePlanes) points(m lab.Moment, g Gate, hidden bool) []plot.GatePoint {
	var points []plot.GatePoint
	for row := range sim.GateRows {
		x := sim.GateInputs(row)
		point := plot.GatePoint{
			At: x, Wanted: g.Wanted.Output(row), Wrong: g.Wrong(row),
			Selected: row == f.gateRow(m) && !m.Racing,
		}
		if hidden {
			point.At, point.Label = g.Circuit().HiddenPoint(x), locale.Vector(x)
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
