package start

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// basket is the fruit that every visitor is given, by size and darkness: a plum and an orange in turn.
var basket = []scene.Point{
	{X: -1.4, Y: 1.2}, {X: 1.5, Y: 0.6}, {X: -0.7, Y: 1.5}, {X: 1, Y: 0.1}, {X: 0.2, Y: 1.4}, {X: 1.5, Y: -0.4}, {X: -0.3, Y: 1},
	{X: 0.2, Y: -0.6}, {X: -1.1, Y: 0.7}, {X: 0.9, Y: -1}, {X: -1.5, Y: 0.1}, {X: -0.4, Y: -1.1}, {X: -0.7, Y: 0.2}, {X: -1, Y: -1.4},
}

// The classes.
const (
	orange = iota
	plum
)

const (
	mostPlums = 5    // of the visitor's own
	reach     = 1.8  // how far from the middle, along either axis, one may lie
	apart     = 0.34 // the least distance between two fruit
	grain     = 0.01
)

var (
	// awkward is a plum that no line can put with the others.
	awkward = scene.Pt(0.6, -1.6)

	visitorsLine = sim.Plane{W: []float64{-0.2, 1}, B: 0.2}
	machinesLine = sim.Plane{W: []float64{1.5, 1}, B: 1}
)

// fruit returns the basket with the visitor's plums after it.
func fruit(l locale.Lang, plums []scene.Point) *dataset.Set {
	set := &dataset.Set{
		Features: []string{l.T("start.size"), l.T("start.darkness")}, Labels: []string{l.T("start.fruit")},
		Classes: []string{l.T("start.orange"), l.T("start.plum")}, Positive: plum,
	}
	for i, at := range slices.Concat(basket, plums) {
		class := plum
		if i < len(basket) && i%2 == 1 {
			class = orange
		}
		set.X = append(set.X, at.X, at.Y)
		set.Y = append(set.Y, float64(class))
	}
	return set
}

// plumsIn returns the visitor's plums among the fruit.
func plumsIn(set *dataset.Set) (plums []scene.Point) {
	for i := len(basket); i < min(set.Len(), len(basket)+mostPlums); i++ {
		plums = append(plums, plot.Axes{0, 1}.Of(set.Row(i)))
	}
	return plums
}

// settle returns the free place nearest to where a plum is dropped. It rolls off other fruit,
// since no model could tell apart two that coincide.
func settle(at scene.Point, plums []scene.Point) scene.Point {
	const ways = 24
	others := slices.Concat(basket, plums)
	at = within(at)
	for distance := 0.0; ; distance += 2 * grain {
		for way := range ways {
			sin, cos := math.Sincos(2 * math.Pi * float64(way) / ways)
			place := within(at.Add(scene.Pt(cos, sin).Mul(distance)))
			if !slices.ContainsFunc(others, func(other scene.Point) bool { return other.Sub(place).Len() < apart }) {
				return place
			}
		}
	}
}

// within returns the nearest place that is on the table, in round numbers.
func within(at scene.Point) scene.Point {
	limit := func(x float64) float64 { return plot.RoundTo(max(-reach, min(reach, x)), grain) }
	return scene.Pt(limit(at.X), limit(at.Y))
}

func script(points *dataset.Set, pairs ...string) run.Script {
	var settings run.Settings
	for pair := range slices.Chunk(pairs, 2) {
		settings, _ = settings.With(pair[0], pair[1]) // all are valid
	}
	return run.NewScript(settings, points)
}

// perceptron returns the run of one neuron, which starts from a line.
func perceptron(points *dataset.Set, from sim.Plane) run.Script {
	return script(points, "rate", "0.25").Edit(0, run.SetLine(from.W, from.B))
}

// network returns the run of a hidden layer of so many neurons.
func network(points *dataset.Set, neurons int, seed uint64) run.Script {
	return script(points, "model", run.MLP, "hidden", strconv.Itoa(neurons), "seed", strconv.FormatUint(seed, 10),
		"scale", run.None, "optimizer", "adam", "rate", "0.1", "batch", "0")
}

// widths are the sizes that the hidden layer goes through as the visitor adds to it.
var widths = []int{2, 3, 4, 6, 8, 12}

// networkUpdates is how long a network is given.
const networkUpdates = 600

// bestNetwork tries a few random starts, since so small a network is often stuck where another
// start would learn. It returns the first that converges, or else the one with fewest mistakes.
func bestNetwork(points *dataset.Set, neurons int, pace sim.Pace) (best run.Script, _ error) {
	const starts = 10
	fewest := math.MaxInt
	for seed := uint64(1); seed <= starts; seed++ {
		r, err := run.New(network(points, neurons, seed), pace)
		if err == nil {
			_, err = r.Advance(networkUpdates, pace)
		}
		if err != nil {
			return best, err
		}
		if r.Verdict() == run.Converged {
			return r.Script(), nil
		}
		if mistakes := r.Metrics().Train.Mistakes; mistakes < fewest {
			best, fewest = r.Script(), mistakes
		}
	}
	return best, nil
}

// neurons returns the width of the hidden layer, or 0 if there is none.
func neurons(m lab.Moment) int {
	if m.Network() == nil {
		return 0
	}
	return m.Network().Sizes()[1]
}

// isFruit reports whether points are the basket and some plums, in whatever language.
func isFruit(points *dataset.Set) bool {
	if points == nil || points.Dim() != 2 || len(points.Classes) != 2 || points.Positive != plum {
		return false
	}
	want := fruit(locale.English, plumsIn(points))
	return slices.Equal(points.X, want.X) && slices.Equal(points.Y, want.Y)
}

// suits reports whether the run is one that a step could have made. A link may hold any other.
func suits(m lab.Moment, step int) bool {
	points, edits := m.Script().OwnPoints(), m.Script().Edits()
	switch {
	case !isFruit(points):
		return false
	case step >= growing:
		return slices.Contains(widths, neurons(m)) && m.Script().Equal(network(points, neurons(m), m.Settings().Seed()))
	case len(edits) != 1 || edits[0].Kind != run.SetsLine:
		return false
	}
	startsFrom := func(line sim.Plane) bool { return m.Script().Equal(perceptron(points, line)) }
	line, bare := sim.Plane{W: edits[0].Values[:2], B: edits[0].Values[2]}, points.Len() == len(basket)
	switch step {
	case sorting:
		return bare && m.Step() == 0 && startsFrom(line) && !startsFrom(machinesLine)
	case nudging:
		return bare && startsFrom(machinesLine)
	}
	return startsFrom(line)
}
