package run

import (
	"math/rand/v2"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// The seed drives separate streams, so that changing one choice leaves the others alone.
const (
	splitStream   = 0x73706c6974
	weightsStream = 0x696e6974
)

// world is the points as they stand between two edits, and what a learner sees of them.
// Once it is made, only what is worked out on demand is filled in.
type world struct {
	points *dataset.Set
	held   []bool // for each point: it is a test point
	rows   []int  // for each training row, its point

	// The scales are fitted to the first world and kept, or an edit would move the model.
	inputs, targets sim.InputMap
	network         bool

	train, test sim.Data
	proofs      *proofs
	means       []float64
	baseline    float64 // see constantLoss
}

func newWorld(script Script, pace sim.Pace) (*world, error) {
	settings := script.settings
	points, err := script.firstPoints(pace)
	if err != nil {
		return nil, err
	}
	if points.Regression() && !settings.Model().Network {
		return nil, problem.New("run.regression-needs-network", "model", settings.Model().Name)
	}
	w := &world{points: points, network: settings.Model().Network, proofs: &proofs{}}
	w.held = holdOut(points.Len(), settings.Float("test"), settings.Seed())
	if settings.Get("scale") != None {
		raw, err := w.gather(false, sim.InputMap{}, pace)
		if err != nil {
			return nil, err
		}
		if w.inputs, err = sim.Standardise(raw, pace); err != nil {
			return nil, err
		}
		if points.Regression() && settings.Get("output") != "sigmoid" {
			if w.targets, err = sim.Standardise(sim.Data{Dim: raw.Outputs, X: raw.Y}, pace); err != nil {
				return nil, err
			}
		}
	}
	if w.network && settings.Given("inputs") {
		if w.inputs.Terms, err = terms(settings.List("inputs"), points.Dim()); err != nil {
			return nil, err
		}
	}
	return w, w.prepare(pace)
}

// firstPoints returns the points before any edit.
func (s Script) firstPoints(pace sim.Pace) (*dataset.Set, error) {
	points, settings := s.points, s.settings
	if points == nil {
		var err error
		points, err = settings.builtin().Generate(settings.Int("points"), settings.Float("noise"), settings.Seed(), pace)
		if err != nil {
			return nil, err
		}
	}
	return points.Choose(settings.List("features"), settings.Get("positive"))
}

func holdOut(n int, fraction float64, seed uint64) []bool {
	held := make([]bool, n)
	count := int(float64(float64(n)*fraction) + 1e-9)
	if count == 0 {
		return held
	}
	random := rand.NewPCG(seed, splitStream)
	for i := range held {
		if held[i] = int(random.Uint64()>>32*uint64(n-i)>>32) < count; held[i] {
			count--
		}
	}
	return held
}

var termsByName = map[string]sim.Term{
	"x1": {}, "x2": {I: 1},
	"x1x1": {Kind: sim.TermProduct}, "x2x2": {Kind: sim.TermProduct, I: 1, J: 1}, "x1x2": {Kind: sim.TermProduct, J: 1},
	"sinx1": {Kind: sim.TermSine}, "sinx2": {Kind: sim.TermSine, I: 1},
}

func terms(inputs []string, features int) ([]sim.Term, error) {
	var all []sim.Term
	for _, name := range inputs {
		if term := termsByName[name]; max(term.I, term.J) < features {
			all = append(all, term)
		}
	}
	for i := 2; i < features; i++ {
		all = append(all, sim.Term{I: i})
	}
	if len(all) == 0 {
		return nil, problem.New("run.no-inputs")
	}
	return all, nil
}

// prepare makes what the learner sees from the points.
func (w *world) prepare(pace sim.Pace) (err error) {
	w.rows = make([]int, 0, len(w.held))
	for point, held := range w.held {
		if !held {
			w.rows = append(w.rows, point)
		}
	}
	if w.train, err = w.gather(false, w.inputs, pace); err != nil {
		return err
	}
	if w.test, err = w.gather(true, w.inputs, pace); err != nil {
		return err
	}
	w.means, err = w.points.Means(pace)
	return err
}

// gather returns the test or the training points through a map, with the learner's targets.
func (w *world) gather(held bool, inputs sim.InputMap, pace sim.Pace) (sim.Data, error) {
	count := 0
	for _, side := range w.held {
		if side == held {
			count++
		}
	}
	d := sim.Data{Dim: inputs.Width(w.points.Dim()), Outputs: w.outputs(), X: w.points.X}
	shared := count == len(w.held) && inputs.Mean == nil && inputs.Terms == nil
	if d.Y = make([]float64, 0, count*d.Outputs); !shared {
		d.X = make([]float64, 0, count*d.Dim)
	}
	err := pace.EachRow(len(w.held), w.points.Dim(), func(point int) {
		if w.held[point] != held {
			return
		}
		if d.Y = w.appendTarget(d.Y, point); !shared {
			d.X = inputs.Append(d.X, w.points.Row(point))
		}
	})
	return d, err
}

func (w *world) outputs() int {
	if classes := len(w.points.Classes); w.network && classes > 2 {
		return classes
	}
	return len(w.points.Labels)
}

func (w *world) appendTarget(targets []float64, point int) []float64 {
	switch outputs := w.outputs(); {
	case w.points.Regression():
		return w.targets.Append(targets, w.points.Target(point))
	case !w.network:
		return append(targets, w.sign(point))
	case outputs == 1:
		return append(targets, max(0, w.sign(point)))
	default:
		oneHot := make([]float64, outputs)
		oneHot[w.points.Class(point)] = 1
		return append(targets, oneHot...)
	}
}

func (w *world) sign(point int) float64 {
	if w.points.Y[point] == float64(w.points.Positive) {
		return 1
	}
	return -1
}

// row returns a point's place among the training rows, if it is one.
func (w *world) row(point int) (int, bool) { return slices.BinarySearch(w.rows, point) }

// byPoint spreads a value for each training row over all the points, with 0 for held-out ones.
func (w *world) byPoint(values []float64) []float64 {
	all := make([]float64, len(w.held))
	for row, value := range values {
		all[w.rows[row]] = value
	}
	return all
}

// edited returns the world after an edit of the points. An added point is a training point, and
// every other keeps its side of the split.
func (w *world) edited(e *Edit, pace sim.Pace) (*world, error) {
	next, point := *w, e.At[0]
	next.proofs, next.baseline = &proofs{}, 0
	switch e.Kind {
	case Adds:
		next.points = w.points.Add(e.Values[:w.points.Dim()], e.Values[w.points.Dim():])
		next.held = append(slices.Clip(w.held), false)
	case Moves:
		next.points = w.points.Move(point, e.Values)
	case Relabels:
		next.points = w.points.Relabel(point, e.Values)
	default:
		next.points, next.held = w.points.Erase(point), slices.Concat(w.held[:point], w.held[point+1:])
	}
	return &next, next.prepare(pace)
}

func (w *world) bytes() int {
	numbers := len(w.points.X) + len(w.points.Y) + len(w.rows)
	for _, d := range []sim.Data{w.train, w.test} {
		numbers += cap(d.X) + cap(d.Y)
	}
	return 8*numbers + len(w.held)
}

// toFile returns a plane over the learner's inputs as one over the file's units.
func (w *world) toFile(p sim.Plane) sim.Plane {
	if w.inputs.Mean == nil || p.W == nil {
		return p
	}
	p = p.Clone()
	for j := range p.W {
		p.W[j] /= w.inputs.Spread[j]
		p.B -= float64(p.W[j] * w.inputs.Mean[j])
	}
	return p
}

// fromFile is the inverse of toFile, for the values w₁ … wₙ, b.
func (w *world) fromFile(values []float64) sim.Plane {
	dim := len(values) - 1
	p := sim.Plane{W: slices.Clone(values[:dim]), B: values[dim]}
	for j, mean := range w.inputs.Mean {
		p.B += float64(p.W[j] * mean)
		p.W[j] *= w.inputs.Spread[j]
	}
	return p
}
