package run

import (
	"math"
	"math/rand/v2"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// The seed drives separate streams, so that changing one choice leaves the others alone.
const (
	splitStream   = 0x73706c6974
	flipStream    = 0x666c6970
	weightsStream = 0x696e6974
)

// runData is the points as they stand between two edits, and what a learner sees of them.
// Once it is made, only what is worked out on demand is filled in.
type runData struct {
	points *dataset.Set
	held   []bool // for each point: it is a test point
	rows   []int  // for each training row, its point

	// The scales are fitted at the start and kept, or a later edit would move the model.
	inputs, targets sim.InputMap
	network         bool
	multiclass      bool
	convention      sim.Convention

	train, test sim.Data
	proofs      *proofs
	means       []float64
	baseline    float64 // see constantLoss
}

func newRunData(script Script, pace sim.Pace) (*runData, error) {
	settings := script.settings
	points, err := script.firstPoints(pace)
	if err != nil {
		return nil, err
	}
	if points.Regression() && !settings.Model().Network {
		return nil, problem.New("run.regression-needs-network", "model", settings.Model().Name)
	}
	data := &runData{points: points, network: settings.Model().Network, multiclass: settings.Model().Multiclass, proofs: &proofs{}}
	data.convention = settings.Convention()
	data.held = points.Held
	if data.held == nil {
		data.held = holdOut(points.Len(), settings.Float("test"), settings.PointsSeed())
	}
	if settings.Get("scale") != None {
		var edits []*Edit
		if script.scalesAsEdited() {
			edits = script.firstPointEdits()
		}
		if err := data.fitScales(settings, edits, pace); err != nil {
			return nil, err
		}
	}
	if t := settings.training(); t != nil && settings.Get("scale") != None {
		data.inputs = t.FeatureScale.or(data.inputs)
		data.targets = t.TargetScale.or(data.targets)
	}
	if data.convention.NoBias && data.inputs.Mean != nil { // centring would move the origin
		data.inputs.Mean = make([]float64, len(data.inputs.Mean))
	}
	if data.network && settings.Given("inputs") || settings.Curved() {
		data.inputs.Terms, err = terms(settings.List("inputs"), points.Dim())
		if err != nil {
			return nil, err
		}
	}
	return data, data.prepare(pace)
}

// firstPoints returns the points before any edit.
func (s Script) firstPoints(pace sim.Pace) (*dataset.Set, error) {
	points, settings := s.points, s.settings
	if points == nil {
		var err error
		points, err = settings.builtin().Generate(settings.Int("points"), settings.Float("noise"), settings.PointsSeed(), pace)
		if err != nil {
			return nil, err
		}
		if share := settings.Float("flip"); share > 0 && s.Applies("flip") {
			count := int(math.Round(float64(points.Len()) * share))
			points = points.Flip(drawLots(points.Len(), count, rand.NewPCG(settings.PointsSeed(), flipStream)))
		}
	}
	points, err := points.Keep(settings.List("classes"))
	if err != nil {
		return nil, err
	}
	points, err = points.Choose(settings.List("features"), "")
	if err != nil {
		return nil, err
	}
	points, err = settings.training().arrange(points)
	if err != nil {
		return nil, err
	}
	return points.Choose(nil, settings.Get("positive"))
}

func heldCount(n int, fraction float64) int { return int(float64(float64(n)*fraction) + 1e-9) }

func holdOut(n int, fraction float64, seed uint64) []bool {
	return drawLots(n, heldCount(n, fraction), rand.NewPCG(seed, splitStream))
}

// drawLots marks count of n points.
func drawLots(n, count int, random *rand.PCG) []bool {
	drawn := make([]bool, n)
	for i := 0; count > 0; i++ {
		drawn[i] = int(random.Uint64()>>32*uint64(n-i)>>32) < count
		if drawn[i] {
			count--
		}
	}
	return drawn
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
func (data *runData) prepare(pace sim.Pace) (err error) {
	data.rows = data.side(false)
	data.train, err = data.gather(false, data.inputs, pace)
	if err != nil {
		return err
	}
	data.test, err = data.gather(true, data.inputs, pace)
	if err != nil {
		return err
	}
	data.means, err = data.points.Means(pace)
	return err
}

// side returns the test or the training points, by number.
func (data *runData) side(held bool) []int {
	points := make([]int, 0, len(data.held))
	for point, side := range data.held {
		if side == held {
			points = append(points, point)
		}
	}
	return points
}

// gather returns the test or the training points through a map, with the learner's targets.
func (data *runData) gather(held bool, inputs sim.InputMap, pace sim.Pace) (sim.Data, error) {
	d, points := data.points.Data(), data.side(held)
	if len(points) < d.Len() {
		d = d.Pick(points)
	}
	d.Outputs = data.outputs()
	d.Y = make([]float64, 0, len(points)*d.Outputs)
	if err := pace.EachRow(len(points), d.Outputs, func(i int) { d.Y = data.appendTarget(d.Y, points[i]) }); err != nil {
		return d, err
	}
	// Scaling a row at each visit would halve a linear model's speed, so it gets a copy unless that is huge.
	if data.network || data.points.Len()*d.Dim > sim.MostCopied {
		return inputs.View(d, pace)
	}
	return inputs.Apply(d, pace)
}

func (data *runData) outputs() int {
	if data.multiclass {
		return len(data.points.Classes)
	}
	if data.network {
		return networkOutputs(data.points)
	}
	return len(data.points.Labels)
}

func networkOutputs(points *dataset.Set) int {
	if classes := len(points.Classes); classes > 2 {
		return classes
	}
	return len(points.Labels)
}

func (data *runData) appendTarget(targets []float64, point int) []float64 {
	switch outputs := data.outputs(); {
	case data.points.Regression():
		return data.targets.Append(targets, data.points.Target(point))
	case !data.network && !data.multiclass:
		return append(targets, data.sign(point))
	case outputs == 1:
		return append(targets, max(0, data.sign(point)))
	default:
		targets = append(targets, make([]float64, outputs)...)
		targets[len(targets)-outputs+data.points.Class(point)] = 1
		return targets
	}
}

func (data *runData) sign(point int) float64 {
	if data.points.Y[point] == float64(data.points.Positive) {
		return 1
	}
	return -1
}

// row returns a point's place among the training rows, if it is one.
func (data *runData) row(point int) (int, bool) { return slices.BinarySearch(data.rows, point) }

// byPoint spreads a value for each training row over all the points, with 0 for held-out ones.
func (data *runData) byPoint(values []float64) []float64 {
	all := make([]float64, len(data.held))
	for row, value := range values {
		all[data.rows[row]] = value
	}
	return all
}

// edited returns the data after an edit of the points.
func (data *runData) edited(e *Edit, pace sim.Pace) (*runData, error) {
	next := *data
	next.proofs = &proofs{}
	next.baseline = 0
	next.points, next.held = withEdit(data.points, data.held, e)
	return &next, next.prepare(pace)
}

func (data *runData) bytes() int {
	return data.points.Data().Bytes() + data.train.Bytes() + data.test.Bytes() + 17*len(data.held)
}

// toFile returns a plane over the learner's inputs as one over the file's units. One over derived
// inputs stays as it is.
func (data *runData) toFile(p sim.Plane) sim.Plane {
	if data.inputs.Mean == nil || data.inputs.Terms != nil || p.W == nil {
		return p
	}
	p = p.Clone()
	for j := range p.W {
		p.W[j] /= data.inputs.Spread[j]
		p.B -= float64(p.W[j] * data.inputs.Mean[j])
	}
	return p
}

// fromFile is the inverse of toFile, for the values w₁ … wₙ, b. With no bias, b is 0 whatever they say.
func (data *runData) fromFile(values []float64) sim.Plane {
	dim := len(values) - 1
	p := sim.Plane{W: slices.Clone(values[:dim]), B: values[dim]}
	if data.convention.NoBias {
		p.B = 0
	}
	if data.inputs.Terms != nil {
		return p
	}
	for j, mean := range data.inputs.Mean {
		p.B += float64(p.W[j] * mean)
		p.W[j] *= data.inputs.Spread[j]
	}
	return p
}
