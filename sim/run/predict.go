package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Prediction is what a model says of a point.
type Prediction struct {
	// Outputs is a linear or kernel model's one score, a network's outputs, or a regression's
	// values in the file's units.
	Outputs []float64

	// Class is an index into the points' Classes. It is −1 in regression, and for "the rest" where a
	// two-class model takes one of several classes against them.
	Class int
}

// Predict returns what the model says of x, which is in the file's units.
func (s *State) Predict(x []float64) Prediction {
	points, net := s.world.points, s.Network()
	if net == nil {
		score := s.score(x)
		return Prediction{[]float64{score}, s.classOf(score >= 0)}
	}
	outputs := net.Predict(s.world.inputs.Append(nil, x))
	switch {
	case points.Regression():
		for j, mean := range s.world.targets.Mean {
			outputs[j] = outputs[j]*s.world.targets.Spread[j] + mean
		}
		return Prediction{outputs, -1}
	case len(outputs) == 1:
		return Prediction{outputs, s.classOf(outputs[0] >= 0.5)}
	}
	return Prediction{outputs, slices.Index(outputs, slices.Max(outputs))}
}

func (s *State) classOf(positive bool) int {
	switch points := s.world.points; {
	case positive:
		return points.Positive
	case len(points.Classes) == 2:
		return 1 - points.Positive
	}
	return -1
}

// score is for a model other than a network.
func (s *State) score(x []float64) float64 {
	if plane, ok := s.Plane(); ok {
		return plane.Score(x)
	}
	return s.kernelSum().Score(s.world.inputs.Append(nil, x))
}

// Mistakes says for each point, held-out ones too, whether the model gets it wrong. For a two-class
// model other than a network that is y·score ≤ 0.
func (s *State) Mistakes(pace sim.Pace) ([]bool, error) {
	wrong := make([]bool, 0, len(s.world.held))
	train, err := s.mistakesIn(s.world.train, true, pace)
	if err != nil {
		return nil, err
	}
	test, err := s.mistakesIn(s.world.test, false, pace)
	if err != nil {
		return nil, err
	}
	for _, held := range s.world.held {
		if held {
			wrong, test = append(wrong, test[0]), test[1:]
		} else {
			wrong, train = append(wrong, train[0]), train[1:]
		}
	}
	return wrong, nil
}

func (s *State) mistakesIn(d sim.Data, training bool, pace sim.Pace) ([]bool, error) {
	wrong := make([]bool, d.Len())
	var model sim.Classifier
	switch l := s.learner.(type) {
	case *network:
		if s.world.points.Regression() {
			return wrong, nil
		}
		_, err := l.trainer.Net.Score(d, wrong, pace)
		return wrong, err
	case *solved:
		model = l.plane
	case *online:
		model = l.Learner().Model()
	}
	margin, work := func(i int) float64 { return d.Y[i] * model.Score(d.Row(i)) }, s.scoreWork()
	if kernel, ok := s.Learner().(*sim.KernelPerceptron); ok && training {
		margin, work = kernel.Test, kernelWork
	}
	meter := vec.Meter{Report: pace}
	for i := range wrong {
		if wrong[i] = margin(i) <= 0; !meter.Spend(work, float64(i)/float64(len(wrong))) {
			return nil, sim.ErrStopped
		}
	}
	return wrong, nil
}

// scoreWork returns the work of scoring a new point.
func (s *State) scoreWork() int {
	if kernel, ok := s.Learner().(*sim.KernelPerceptron); ok {
		return 1 + kernel.Sum().Terms.Len()*(s.world.train.Dim+kernelWork)
	}
	return s.learner.pointWork()
}

// Means returns the mean of each feature over all the points.
func (s *State) Means() []float64 {
	if s.world.means == nil {
		s.world.means = s.world.points.Means()
	}
	return s.world.means
}

// Window is a view of two features, numbered from 0, and a grid of points over it with one on each
// corner. A feature number that the points lack is an axis along which nothing changes.
type Window struct {
	Across, Down             int
	Left, Right, Top, Bottom float64
	Cols, Rows               int
}

// Grid returns the window's points, with every other feature at its mean.
func (s *State) Grid(w Window) sim.Grid {
	dim := s.world.points.Dim()
	g := sim.Grid{Origin: slices.Clone(s.Means()), Across: make([]float64, dim), Down: make([]float64, dim), Cols: w.Cols, Rows: w.Rows}
	if w.Down < dim && w.Down != w.Across {
		g.Origin[w.Down], g.Down[w.Down] = w.Top, (w.Bottom-w.Top)/float64(max(1, w.Rows-1))
	}
	if w.Across < dim {
		g.Origin[w.Across], g.Across[w.Across] = w.Left, (w.Right-w.Left)/float64(max(1, w.Cols-1))
	}
	return g
}

// Surveyor scores any model over a grid, for pictures. The zero value is ready to use. It keeps its
// memory, so each call overwrites what the last returned.
type Surveyor struct {
	sim.Surveyor
	scores []float32
}

// Scores returns, for each output, a finite value at every point of a State.Grid, row after row. With
// one output the boundary is where it is 0; with several the largest wins; in regression it is the
// prediction in the file's units. Only a kernel perceptron calls the pace.
func (v *Surveyor) Scores(s *State, grid sim.Grid, pace sim.Pace) ([][]float32, error) {
	if net := s.Network(); net != nil {
		return s.inFileUnits(v.Logits(net, s.world.inputs, grid)), nil
	}
	v.scores = slices.Grow(v.scores[:0], grid.Cols*grid.Rows)
	if p, ok := s.Plane(); ok {
		normal := sim.Plane{W: p.W}
		origin, across, down := p.Score(grid.Origin), normal.Score(grid.Across), normal.Score(grid.Down)
		for row := range grid.Rows {
			for col := range grid.Cols {
				v.scores = append(v.scores, toFloat32(origin+float64(col)*across+float64(row)*down))
			}
		}
		return [][]float32{v.scores}, nil
	}
	scores, err := s.kernelScores(grid, pace)
	if err != nil {
		return nil, err
	}
	for _, score := range scores {
		v.scores = append(v.scores, toFloat32(score))
	}
	return [][]float32{v.scores}, nil
}

// kernelScores takes the grid, whose sides lie along two features, into the learner's units.
func (s *State) kernelScores(grid sim.Grid, pace sim.Pace) ([]float64, error) {
	corner := slices.Clone(grid.Origin)
	vec.AddScaled(corner, float64(grid.Cols-1), grid.Across)
	vec.AddScaled(corner, float64(grid.Rows-1), grid.Down)
	first, last := s.world.inputs.Append(nil, grid.Origin), s.world.inputs.Append(nil, corner)
	lattice := sim.Lattice{Cols: grid.Cols, Rows: grid.Rows}
	moves := func(step float64) bool { return step != 0 }
	lattice.Axes = [2]int{slices.IndexFunc(grid.Across, moves), slices.IndexFunc(grid.Down, moves)}
	if j := lattice.Axes[0]; j >= 0 {
		lattice.First.X, lattice.Last.X = first[j], last[j]
	}
	if j := lattice.Axes[1]; j >= 0 {
		lattice.First.Y, lattice.Last.Y = first[j], last[j]
	}
	return s.kernelSum().Sample(lattice, first, pace)
}

// inFileUnits turns the z of a regression's outputs into its predictions, in place.
func (s *State) inFileUnits(maps [][]float32) [][]float32 {
	squashed, targets := s.Network().Loss == sim.SquaredSigmoid, s.world.targets
	if !s.world.points.Regression() || !squashed && targets.Mean == nil {
		return maps
	}
	for j, values := range maps {
		for i, z := range values {
			y := float64(z)
			if squashed {
				y = sim.Probability(y)
			}
			if targets.Mean != nil {
				y = y*targets.Spread[j] + targets.Mean[j]
			}
			values[i] = toFloat32(y)
		}
	}
	return maps
}

func toFloat32(x float64) float32 {
	const most = 1e30
	if math.Abs(x) <= most {
		return float32(x)
	}
	return float32(math.Copysign(most, x))
}
