package plot

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// NeuronHeight is the least room for a neuron's picture.
const NeuronHeight = 124

// Neuron is a linear model as the classic picture has it, with one point going through.
type Neuron struct {
	sim.Update      // its Point is among all the points
	Summed     bool // the sum and the output are known
	Moved      bool // the weights have gone from Before to After

	names    Names
	notation Notation
	smooth   bool // a sigmoid stands in place of the step
}

// NeuronOf returns the neuron as it made the update that led to a state, in the learner's units.
// Where there is none, or the run has been edited since, it returns the neuron as it stands, on a
// point in the file's units. The state must have a plane and a training point.
func NeuronOf(s *run.State) Neuron {
	n := Neuron{Summed: true, names: Names{points: s.Points(), terms: s.Inputs().Terms}, notation: NotationOf(s.Settings()), smooth: s.Settings().Model().Card == run.LogisticCard}
	u, made := s.LastUpdate()
	if made && !s.EditedSinceUpdate() {
		n.Update = u.Update
		n.Point = u.Point
		n.Moved = true
		return n
	}
	n.Point = s.Rows()[0]
	if made && u.Point >= 0 {
		n.Point = u.Point
	}
	n.X, n.Y = s.Points().Row(n.Point), s.Sign(n.Point)
	if n.notation.Curved {
		n.X = s.Inputs().Append(nil, n.X)
	}
	n.Before, _ = s.CurrentPlane()
	n.Score = n.Before.Score(n.X)
	return n
}

// Output returns what the neuron makes of a sum: a label, or the probability of the positive one.
func (n Neuron) Output(sum float64) string {
	if n.smooth {
		return locale.Digits(1/(1+math.Exp(-sum)), 2)
	}
	return n.notation.Label(n.notation.Tie.Predict(sum))
}

// neuronRow is an input and its weight. A row that stands for many has only what they add to the sum.
type neuronRow struct {
	name, value, label string
	weight             float64
}

// rows returns at most so many rows, with any bias last. Where not all the inputs fit, those that
// add the most to the sum are shown.
func (n Neuron) rows(l locale.Lang, most int) []neuronRow {
	share := func(j int) float64 { return n.Before.W[j] * n.X[j] }
	inputs := make([]int, len(n.X))
	for j := range inputs {
		inputs[j] = j
	}
	var others []int
	if len(inputs) >= most {
		slices.SortStableFunc(inputs, func(i, j int) int {
			return cmp.Or(cmp.Compare(math.Abs(share(j)), math.Abs(share(i))), cmp.Compare(math.Abs(n.X[j]), math.Abs(n.X[i])))
		})
		inputs, others = inputs[:most-2], inputs[most-2:]
		slices.Sort(inputs)
	}
	after := n.Before
	if n.Moved {
		after = n.After
	}
	var rows []neuronRow
	for _, j := range inputs {
		rows = append(rows, neuronRow{n.names.Unit(Unit{Index: j}), locale.Digits(n.X[j], 3), change(n.Before.W[j], after.W[j]), after.W[j]})
	}
	if len(others) > 0 {
		sum := 0.0
		for _, j := range others {
			sum += share(j)
		}
		rows = append(rows, neuronRow{name: l.T("neuron.others", "n", locale.Count(len(others))), label: l.T("neuron.adds", "sum", locale.Digits(sum, 3))})
	}
	if n.notation.NoBias {
		return rows
	}
	return append(rows, neuronRow{l.T("neuron.bias"), "1", change(n.Before.B, after.B), after.B})
}

// change writes a number, and what it has become if that reads differently.
func change(before, after float64) string {
	was, now := locale.Digits(before, 3), locale.Digits(after, 3)
	if was == now {
		return was
	}
	return was + " → " + accent(now)
}

// Neuron draws inputs, weights, sum, step and output from left to right.
func (p Pen) Neuron(r scene.Rect, n Neuron) {
	k := max(1, min(1.5, r.W/480, r.H/200))
	font, t := scene.Font{Size: math.Round(13 * k)}, p.Theme
	pitch := 26 * k
	rows := n.rows(p.Lang, max(4, min(9, int((r.H-20*k)/pitch))))
	r = scene.Around(r.Center(), min(r.W, 560*k), min(r.H, k*(20+62*float64(len(rows)))))
	head := r.CutTop(20 * k)

	// The columns depend on the room alone, so that nothing shifts as the numbers change.
	spare := max(0, r.W-320*k)
	inputs := r.CutLeft(76*k + spare*0.1)
	output := r.CutRight(52*k + spare*0.15)
	step := r.CutRight(42*k + spare*0.15)
	sum := r.CutRight(44*k + spare*0.15)
	radius := 16*k + max(0, min(8, spare/20, (r.H-104*k)/4))
	heading := func(column scene.Rect, text string) {
		p.Text(scene.Around(scene.Pt(column.Center().X, head.Center().Y), column.W+24, head.H), text, font, t.Muted, scene.Center)
	}
	heading(inputs, p.T("neuron.point", "n", locale.Count(n.Point+1)))
	heading(r, p.T("neuron.weights"))
	heading(sum, p.T("neuron.sum"))
	heading(step, p.T(map[bool]string{false: "neuron.step", true: "neuron.sigmoid"}[n.smooth]))
	p.Text(head.CutRight(output.W), p.T("neuron.output"), font, t.Muted, scene.Center)

	strongest := 0.0
	for _, row := range rows {
		strongest = max(strongest, math.Abs(row.weight))
	}
	for i, row := range rows {
		y := r.Y + r.H*(float64(i)+0.5)/float64(len(rows))
		p.weightLine([]scene.Point{{X: r.X, Y: y}, {X: r.Right() - 10*k, Y: y}, sum.Center()}, row.weight, strongest, k)
	}
	for i, row := range rows {
		y := r.Y + r.H*(float64(i)+0.5)/float64(len(rows))
		p.neuronInput(scene.R(inputs.X, y-11*k, inputs.W, 22*k), row, font)
		if _, now, changed := strings.Cut(row.label, "→"); changed && font.Measure(row.label) > r.W-10*k {
			row.label = "→" + now
		}
		label := scene.Around(scene.Pt(r.Center().X-5*k, y), font.Measure(row.label)+8, 19*k)
		p.Fill(label, 5, t.Card)
		p.Text(label, row.label, font, t.Ink, scene.Center)
	}

	box := scene.Around(step.Center(), 1.7*radius, 1.7*radius)
	p.Line(sum.Center(), step.Center(), t.Ink, 1.5*k)
	p.Arrow(step.Center(), output.Center().Sub(scene.Pt(radius+1, 0)), t.Ink, 1.5*k, 0)
	p.Circle(sum.Center(), radius, t.Card, t.Ink, 1.5*k)
	p.Text(scene.Around(sum.Center(), 2*radius, 2*radius), "Σ", scene.Font{Size: 17 * k}, t.Ink, scene.Center)
	p.Box(box, 6, t.Card, t.Ink, 1.5*k)
	p.stepSign(step.Center(), radius/2, n.smooth)
	p.neuronResult(n, sum.Center(), output.Center(), radius, font)
}

func (p Pen) neuronInput(r scene.Rect, row neuronRow, font scene.Font) {
	if row.value != "" {
		box := r.CutRight(max(r.W*0.58, font.Measure(row.value)+4))
		p.Box(box, 6, p.Theme.Well, p.Theme.Border, 1)
		p.Text(box, row.value, font, p.Theme.Ink, scene.Center)
	}
	r.CutRight(4)
	p.Text(r, font.Shorten(row.name, r.W), font, p.Theme.Ink, scene.Right)
}

// neuronResult writes the sum and the output, with what the point's label wants of them.
func (p Pen) neuronResult(n Neuron, sum, output scene.Point, radius float64, font scene.Font) {
	t, line := p.Theme, font.LineHeight()-2
	write := func(at scene.Point, lines float64, text string) {
		box := scene.Around(at.Add(scene.Pt(0, lines*line+math.Copysign(radius-line/2+2, lines))), font.Measure(text)+2, line)
		p.Fill(box, 4, t.Card)
		p.Text(box, text, font, t.Ink, scene.Center)
	}
	under := sum.Add(scene.Pt(radius/3, 0)) // clear of the lowest weight
	edge, answer, wanted := t.Outline, "…", p.T("neuron.wanted", "y", n.notation.Label(n.Y))
	if n.Summed {
		wrong := n.notation.Tie.Mistake(n.Y, n.Y*n.Score)
		edge, answer = t.Ink, n.Output(n.Score)
		if wrong {
			edge = t.Mistake
		}
		if wrong && n.notation.Tie.Predict(n.Score) == n.Y {
			write(output, 2, scene.ToneMistake.Mark(p.T("neuron.tie")))
		}
		write(under, 1, strong(locale.Digits(n.Score, 3)))
	}
	if n.Moved {
		write(under, 2, "→ "+accent(locale.Digits(n.ScoreAfter, 3)))
	}
	p.Circle(output, radius, t.Card, edge, radius/8)
	p.Text(scene.Around(output, 2*radius+40, 2*radius), strong(answer), font, t.Ink, scene.Center)
	write(output, 1, wanted)
}

// weightLine draws a weight: thicker the nearer it is to the strongest, and dashed if it is negative.
func (p Pen) weightLine(points []scene.Point, weight, strongest, scale float64) {
	if weight == 0 {
		p.Path(points, p.Theme.Outline, 1, 0)
		return
	}
	width, dash := scale*(1.2+3*math.Abs(weight)/strongest), 0.0
	if weight < 0 {
		dash = 3*scale + width
	}
	p.Path(points, p.Theme.Signed(weight), width, dash)
}

// stepSign draws the step function, or a sigmoid, reaching so far from a centre.
func (p Pen) stepSign(center scene.Point, reach float64, smooth bool) {
	points := []scene.Point{{X: -1, Y: 0.8}, {Y: 0.8}, {Y: -0.8}, {X: 1, Y: -0.8}}
	if smooth {
		points = nil
		for i := -6.0; i <= 6; i++ {
			points = append(points, scene.Pt(i/6, -0.8*math.Tanh(i/2)))
		}
	}
	for i, point := range points {
		points[i] = center.Add(point.Mul(reach))
	}
	p.Path(points, p.Theme.Ink, max(1.5, reach/6), 0)
}
