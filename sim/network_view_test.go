package sim_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/internal/vec"
)

var everyInput = sim.InputMap{Terms: []sim.Term{
	{I: 0}, {I: 1}, {Kind: sim.TermProduct}, {Kind: sim.TermProduct, I: 1, J: 1}, {Kind: sim.TermProduct, J: 1},
	{Kind: sim.TermSine}, {Kind: sim.TermSine, I: 1},
}}

func gridPoint(g sim.Grid, rest []float64, i int) []float64 {
	return g.Place(rest, g.At(i%g.Cols, i/g.Cols))
}

// squareGrid has the cells of a square about the origin, with a point at the first corner of each.
func squareGrid(reach float64, cols, rows int) sim.Grid {
	last := sim.Point{X: reach - 2*reach/float64(cols), Y: reach - 2*reach/float64(rows)}
	return sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -reach, Y: -reach}, Last: last, Cols: cols, Rows: rows}
}

func TestSurveyorAgreesWithTheForwardPass(t *testing.T) {
	var surveyor sim.Surveyor // shared, so that what one network leaves behind meets the next
	rapid.Check(t, func(t *rapid.T) {
		net, _ := anyNetwork(t, 35)
		features, inputs := net.Inputs(), sim.InputMap{}
		if rapid.Bool().Draw(t, "derived") {
			features = 3
			for k := range net.Inputs() {
				inputs.Terms = append(inputs.Terms, sim.Term{Kind: sim.TermKind(k % 3), I: k / 3 % 3, J: k % 2})
			}
		}
		_, d := randomNetwork(1, []int{features, 1}, sim.Tanh, sim.CrossEntropy, 3)
		rest, middle := d.Row(0), 0.0
		vec.Scale(rest, 0.3)
		if rapid.Bool().Draw(t, "standardised") {
			middle = 1e9
			inputs.Mean, inputs.Spread = slices.Repeat(list(middle), features), slices.Repeat(list(2), features)
			vec.AddScaled(rest, 1, inputs.Mean)
		}
		grid := sim.Grid{
			Axes:  rapid.SampledFrom([][2]int{{0, 1}, {1, 0}, {2, 0}, {0, -1}}).Draw(t, "axes"),
			First: sim.Point{X: middle - 1.3, Y: middle + 2}, Last: sim.Point{X: middle + 1.7, Y: middle - 0.9},
			Cols: rapid.IntRange(1, 11).Draw(t, "cols"), Rows: rapid.IntRange(1, 7).Draw(t, "rows"),
		}
		var logits [][]float32
		for _, z := range surveyor.Logits(net, inputs, grid, rest) {
			logits = append(logits, slices.Clone(z))
		}
		units := surveyor.Units(net, inputs, grid, rest)
		for i := range grid.Cols * grid.Rows {
			s := net.TraceSample(inputs.Append(nil, gridPoint(grid, rest, i)), make([]float64, net.Outputs()))
			check := func(maps [][]float32, want []float64) {
				for j, w := range want {
					if got := float64(maps[j][i]); !(math.Abs(got-w) <= 2e-4*(1+math.Abs(w))) {
						t.Fatalf("point %d, unit %d of %d: %v, want %v", i, j, len(want), got, w)
					}
				}
			}
			if net.Activation == sim.Sign && slices.ContainsFunc(s.Layers, nearJump) {
				continue
			}
			check(units[0], s.Input)
			for l, layer := range s.Layers[:net.Layers()-1] {
				check(units[l+1], layer.A)
			}
			check(units[net.Layers()], s.Layers[net.Layers()-1].Z)
			check(logits, s.Layers[net.Layers()-1].Z)
		}
	})
}

func nearJump(layer sim.LayerTrace) bool {
	return slices.ContainsFunc(layer.Z, func(z float64) bool { return math.Abs(z) < 1e-4 })
}

// builtinData returns a built-in set with one output for two classes, or else one for each.
func builtinData(name string, outputs int) sim.Data {
	builtin, _ := dataset.Find(name)
	set := unstopped(builtin.Generate(300, 0.05, 1, nil))
	d := sim.Data{Dim: 2, X: set.X, Outputs: outputs, Y: set.Y}
	if outputs > 1 {
		d.Y = make([]float64, outputs*d.Len())
		for i, class := range set.Y {
			d.Target(i)[int(class)] = 1
		}
	}
	return d
}

func TestRefinedSurveyorPutsEveryPointInItsClass(t *testing.T) {
	for _, c := range []struct {
		data    string
		outputs int
		f       sim.Activation
		loss    sim.Loss
		inputs  sim.InputMap
	}{
		{"spiral", 1, sim.ReLU, sim.CrossEntropy, sim.InputMap{}},
		{"spiral", 1, sim.Tanh, sim.CrossEntropy, sim.InputMap{}},
		{"spiral", 1, sim.Tanh, sim.CrossEntropy, everyInput},
		{"three", 3, sim.ReLU, sim.SoftmaxCrossEntropy, sim.InputMap{}},
		{"circle", 1, sim.Sign, sim.CrossEntropy, sim.InputMap{}},
	} {
		net, _ := randomNetwork(2, []int{c.inputs.Width(2), 32, 32, 20, c.outputs}, c.f, c.loss, 0)
		d := unstopped(c.inputs.Apply(builtinData(c.data, c.outputs), nil))
		trainer := sim.NewTrainer(net, sim.Descent{Optimiser: sim.Adam, Rate: 0.01})
		var refined, exact sim.Surveyor
		for _, grid := range []sim.Grid{squareGrid(7, 128, 97), squareGrid(7, 97, 128)} {
			for range 500 {
				_ = trainer.Update(d, cyclicRows(10*trainer.Updates, 10, d.Len()), nil)
			}
			got, want := refined.Logits(net, c.inputs, grid, nil), exact.Units(net, c.inputs, grid, nil)[net.Layers()]
			for i := range want[0] {
				if a, lead := classAt(want, i); lead > 1e-3 && a != firstOf(classAt(got, i)) {
					t.Fatalf("%s, %v: point %d is not in class %d", c.data, c.f, i, a)
				}
			}
		}
	}
}

func firstOf[A, B any](a A, _ B) A { return a }

// classAt returns the winning class at a point, and its lead.
func classAt(logits [][]float32, i int) (class int, lead float32) {
	var z []float32
	for _, m := range logits {
		z = append(z, m[i])
	}
	if len(z) == 1 {
		z = append(z, 0)
	}
	class = slices.Index(z, slices.Max(z))
	slices.Sort(z)
	return class, z[len(z)-1] - z[len(z)-2]
}

func TestSurveyorKeepsTheClassBeyondFloat32(t *testing.T) {
	var surveyor sim.Surveyor
	for _, f := range sim.Activations {
		for _, inputs := range []sim.InputMap{{}, {Terms: everyInput.Terms[:5]}} {
			for _, reach := range list(1e19, 1e37, 1e90) {
				net, _ := randomNetwork(4, []int{inputs.Width(2), 6, 5, 3}, f, sim.SoftmaxCrossEntropy, 0)
				grid := squareGrid(reach, 7, 9)
				logits := surveyor.Logits(net, inputs, grid, nil)
				for i := range logits[0] {
					a := net.Predict(inputs.Append(nil, gridPoint(grid, list(0, 0), i)))
					if class, _ := classAt(logits, i); a[class] != slices.Max(a) {
						t.Fatalf("%v over ±%g: point %d is in class %d, but the outputs are %v", f, reach, i, class, a)
					}
				}
			}
		}
	}
}

func TestSurveyorIsFiniteAndAllocatesNothing(t *testing.T) {
	for _, sizes := range [][]int{{2, 5, 3, 3, 1}, {2, 32, 32, 32, 3}} {
		net, _ := randomNetwork(1, sizes, sim.ReLU, sim.SoftmaxCrossEntropy, 0)
		for at, w := range net.All() {
			net.Set(at, w*1e14)
		}
		var surveyor sim.Surveyor
		grid := squareGrid(6, 96, 96)
		for _, z := range slices.Concat(surveyor.Logits(net, sim.InputMap{}, grid, nil)...) {
			if !(math.Abs(float64(z)) < 2e30) {
				t.Fatalf("%v: z = %v", sizes, z)
			}
		}
		small := squareGrid(6, 9, 9)
		if n := testing.AllocsPerRun(1, func() {
			surveyor.Logits(net, sim.InputMap{}, grid, nil)
			surveyor.Units(net, sim.InputMap{}, small, nil)
		}); n != 0 {
			t.Errorf("%v: %v allocations", sizes, n)
		}
	}
}

func TestInputMapStandardisesAndThenDerives(t *testing.T) {
	d := sim.Data{Dim: 3, X: list(1, 10, 0.1, 3, 50, 0.1)}
	inputs := unstopped(sim.Standardise(d, nil))
	agree(t, "standardised", 0, unstopped(inputs.Apply(d, nil)).X, list(-1, -1, 0, 1, 1, 0))
	inputs.Terms = []sim.Term{{I: 1}, {Kind: sim.TermProduct}, {Kind: sim.TermProduct, J: 1}, {Kind: sim.TermSine, I: 1}}
	agree(t, "derived", 1e-15, inputs.Append(nil, list(5, -10, 0)), list(-2, 9, -6, math.Sin(-2)))
	agree(t, "largest square", 0, inputs.Append(nil, list(dataset.MaxValue, 30, 0)), list(0, dataset.MaxValue, 0, 0))
}

func TestHiddenSpaceKeepsTheOutput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 6)
		for layer := range net.Layers() - 1 {
			h, units := net.HiddenSpace(d, layer, 0), net.Sizes()[layer+1]
			agree(t, "axes", 1e-9, list(vec.Norm(h.U), vec.Norm(h.V), vec.Dot(h.U, h.V)), list(1, float64(min(units-1, 1)), 0))
			uv := unstopped(net.Place(nil, h, sim.Data{Dim: d.Dim, X: d.X}, nil))
			for i := range d.Len() {
				s, place := net.TraceSample(d.Row(i), d.Target(i)), uv[2*i:2*i+2]
				if h.Exact {
					agree(t, "place", 0, place[:units], s.Layers[layer].A)
				}
				if h.HasLine && (net.Outputs() == 1 || net.Loss == sim.CrossEntropy) {
					agreeToRounding(t, "line", list(vec.Dot(place, h.Line[:])+h.Line[2]), s.Layers[layer+1].Z[:1])
				}
			}
		}
	})
}

func TestHiddenSpaceNeverFlips(t *testing.T) {
	net, _ := randomNetwork(1, []int{2, 8, 8, 1}, sim.Tanh, sim.CrossEntropy, 0)
	d, trainer := builtinData("circle", 1), sim.NewTrainer(net, sim.Descent{Rate: 0.03})
	before := net.HiddenSpace(d, 1, 0)
	for range 300 {
		_ = trainer.Update(d, cyclicRows(10*trainer.Updates, 10, d.Len()), nil)
		after := net.HiddenSpace(d, 1, 0)
		if turn := min(vec.Dot(before.U, after.U), vec.Dot(before.V, after.V)); turn < 0.95 {
			t.Fatalf("update %d turned an axis by %.0f°", trainer.Updates, math.Acos(turn)*180/math.Pi)
		}
		before = after
	}
}

func TestHealthFindsDeadUnitsAndFadingGradients(t *testing.T) {
	net, d := randomNetwork(1, []int{2, 3, 1}, sim.ReLU, sim.CrossEntropy, 70)
	for unit, bias := range list(0, -100, 0) {
		net.Set(sim.Param{From: sim.Bias, To: unit}, bias)
	}
	health, squares := unstopped(net.Health(d, nil)), 0.0
	if !slices.Equal(health[0].Dead, []bool{false, true, false}) || health[1].Dead != nil {
		t.Errorf("dead units: %+v", health)
	}
	for i := range d.Len() {
		for at, g := range unstopped(sim.NewTrainer(net, sim.Descent{}).Trace(d, []int{i}, nil)).Gradient.All() {
			if at.Layer == 0 && at.From != sim.Bias {
				squares += g * g / float64(d.Len()*net.Sizes()[0]*net.Sizes()[1])
			}
		}
	}
	agree(t, "gradient size", 1e-12, list(health[0].Gradient), list(math.Sqrt(squares)))

	deep, _ := randomNetwork(1, []int{2, 4, 4, 4, 4, 4, 4, 1}, sim.Sigmoid, sim.CrossEntropy, 0)
	if health := unstopped(deep.Health(d, nil)); health[0].Gradient > health[6].Gradient/100 {
		t.Errorf("six sigmoid layers: %+v", health)
	}
}
