package run

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/problem"
)

// Route is the path of a run's parameters, seen in one slice of their space. Parameters are
// numbered from 0 in the order of [sim.Parameters.All], and are those that work on Train.
type Route struct {
	Steps []int       // every one at first, then ever fewer
	Path  []sim.Point // the place at each of the Steps

	// Frame holds the places that a picture should show: the path until it flies off, and the low
	// ground beyond it.
	Frame []sim.Point

	Params []int   // the two along the axes, or nil for the path's two main directions
	Exact  bool    // no other parameter is trained
	Share  float64 // of the path's variance that lies along the slice
	Movers []int   // the parameters that moved most, in order of number

	slice sim.Slice // through anywhere
	end   *State    // the last before the path flies off
}

const (
	mostRouteSteps   = 256
	mostRouteNumbers = 1 << 20
	mostMovers       = 40
	lookAheadWork    = 1 << 28
)

// Horizon returns how far to follow a run that has reached a step. It looks ahead, and changes
// seldom, so that a picture of the route holds still while the run plays.
func (s *State) Horizon(step int) int {
	const least, mostAtFirst, epochsAtFirst = 64, 2048, 32
	points := max(1, s.data.train.Len())
	batch := min(s.learner.batchSize(), points)
	if !s.settings.Model().Perceptron {
		step = max(step, min(mostAtFirst, epochsAtFirst*points/batch))
	}
	horizon, most := 1, max(1, lookAheadWork/s.updateWork())
	for horizon < max(step, min(least, most)) {
		horizon += min(horizon, most)
	}
	return min(horizon, MaxStep)
}

// updateWork is about the work of one update.
func (s *State) updateWork() int {
	return 3*s.learner.pointWork()*max(1, min(s.learner.batchSize(), s.data.train.Len())) + s.parameterCount()
}

// Route follows the run to a step. It slices along two parameters, if chosen has two different
// numbers that pass CheckSlice; otherwise along the path's two main directions.
func (r *Run) Route(horizon int, chosen []int, pace sim.Pace) (*Route, error) {
	route := &Route{}
	path, tame, err := route.follow(r.Fork(), horizon, pace.Part(0, 0.7))
	if err != nil {
		return nil, err
	}
	trained := r.trainedParameters()
	route.Exact = len(trained) <= 2
	route.Movers = movers(path[:tame], trained)
	switch {
	case len(trained) == 1: // a bias that is held makes the second axis
		route.Params = []int{trained[0], 0}
		route.Exact = false
	case route.Exact && trained[0] == 0:
		route.Params = []int{trained[1], 0} // b goes up the page
	case route.Exact:
		route.Params = trained
	case len(chosen) == 2 && chosen[0] != chosen[1] && r.CheckSlice(chosen) == nil:
		route.Params = []int{chosen[0] - 1, chosen[1] - 1}
	}
	if err := route.cut(path[:tame], pace.Part(0.7, 0.9)); err != nil {
		return nil, err
	}
	for _, w := range path {
		route.Path = append(route.Path, route.slice.Project(w))
	}
	route.Frame = append(slices.Clone(route.Path[:tame]), beyond(route.Path[0], route.Path[tame-1], 0.2))
	if route.Exact {
		err = route.frameBowl(route.Landscape(route.end, false), pace.Part(0.9, 1))
	}
	return route, err
}

// CheckSlice says why a landscape cannot be sliced along the parameters of those numbers, from 1.
func (s *State) CheckSlice(chosen []int) error {
	for _, number := range chosen {
		switch count := s.parameterCount(); {
		case number > count:
			return problem.New("run.slice-beyond", "number", number, "count", count)
		case s.descent().Holds(s.asNetwork(), s.Param(number-1)):
			return problem.New("run.slice-held", "number", number)
		}
	}
	return nil
}

// follow sets the Steps and returns the parameters at each, of which so many come before the loss
// soars. It needs a run of its own.
func (route *Route) follow(r *Run, horizon int, pace sim.Pace) (path [][]float64, tame int, err error) {
	const soaring, firstBounces = 4, 3
	count := max(16, min(mostRouteSteps, mostRouteNumbers/r.parameterCount()))
	highest, gauge, meter := 0.0, r.gauge(), vec.Meter{Report: pace}
	for i, step := range SpreadSteps(horizon, count) {
		done := float64(i) / float64(count)
		s, err := r.Peek(step, pace.Part(done, done))
		if err != nil {
			return nil, 0, err
		}
		if s.Step() < step && s.Step() == route.Steps[i-1] { // the run has ended
			break
		}
		r.recent[current] = s // for the next to start from
		route.Steps = append(route.Steps, s.Step())
		path = append(path, s.parameters())
		if gauge.data != s.data {
			gauge = s.gauge()
		}
		loss := gauge.measure(s.Network(), path[i], &meter, done)
		if i == 0 || r.script.lastEditOf(s) > route.Steps[i-1] {
			highest = max(highest, soaring*loss)
		}
		if i < firstBounces || loss <= highest || s.settings.Model().Perceptron { // whose loss starts at 0
			tame = i + 1
			route.end = s
		}
		if meter.Stopped() || !pace.Continue(done) {
			return nil, 0, sim.ErrStopped
		}
	}
	return path, tame, nil
}

// SpreadSteps returns 0 and up to count more steps, which end with last. They start one apart and
// spread out geometrically, since most is learned early.
func SpreadSteps(last, count int) []int {
	count = min(last, count)
	steps := make([]int, count+1)
	for i := 1; i <= count; i++ {
		growth := math.Pow(float64(last)/float64(count), float64(i)/float64(count))
		steps[i] = max(steps[i-1]+1, int(math.Round(float64(i)*growth)))
	}
	return steps
}

// cut sets the slice and its Share.
func (route *Route) cut(path [][]float64, pace sim.Pace) (err error) {
	first, last := path[0], path[len(path)-1]
	slice := sim.Slice{Origin: first}
	if route.Params == nil {
		main, err := sim.Principal(path, 2, pace)
		if err != nil {
			return err
		}
		slice.Axes = [2][]float64(main.Directions)
		if slice.Project(last).X < 0 { // the path is read from left to right
			vec.Scale(slice.Axes[0], -1)
		}
	} else {
		slice.Origin = make([]float64, len(first))
		for k, param := range route.Params {
			slice.Axes[k] = make([]float64, len(first))
			slice.Axes[k][param] = 1
		}
	}
	route.slice = slice
	route.Share, err = slice.Share(path, pace)
	return err
}

// frameBowl adds the bottom of the bowl to the Frame, with some of the far side.
func (route *Route) frameBowl(l *Landscape, pace sim.Pace) error {
	low, height, err := l.lowGround(route.Path[0], pace)
	if err != nil {
		return err
	}
	reach, err := l.doublingReach(low, height, pace)
	route.Frame = append(route.Frame, low, beyond(route.Path[0], low, 0.5),
		sim.Point{X: low.X - reach, Y: low.Y - reach}, sim.Point{X: low.X + reach, Y: low.Y + reach})
	return err
}

// beyond returns the place past to, by a share of the way that led there.
func beyond(from, to sim.Point, share float64) sim.Point {
	return sim.Point{X: to.X + float64(share*(to.X-from.X)), Y: to.Y + float64(share*(to.Y-from.Y))}
}

// End returns the step whose parameters the slice passes through, unless it is moved.
func (route *Route) End() int { return route.end.Step() }

// Place returns where a state's parameters are seen.
func (route *Route) Place(s *State) sim.Point { return route.slice.Project(s.parameters()) }

// Before returns the part of the Path that comes before a step.
func (route *Route) Before(step int) []sim.Point {
	n, _ := slices.BinarySearch(route.Steps, step)
	return route.Path[:n:n]
}

func movers(path [][]float64, trained []int) []int {
	first, last := path[0], path[len(path)-1]
	moved := func(param int) float64 { return math.Abs(last[param] - first[param]) }
	furthestFirst := func(a, b int) int { return cmp.Or(cmp.Compare(moved(b), moved(a)), a-b) }
	var most []int // sorting all the weights of a wide network would outlast a frame
	for _, param := range trained {
		if len(most) < mostMovers || furthestFirst(param, most[mostMovers-1]) < 0 {
			at, _ := slices.BinarySearchFunc(most, param, furthestFirst)
			most = slices.Insert(most, at, param)[:min(len(most)+1, mostMovers)]
		}
	}
	slices.Sort(most)
	return most
}

// parameters returns the weights and biases being trained.
func (s *State) parameters() []float64 {
	if net := s.Network(); net != nil {
		return net.Flat()
	}
	p := s.Learner().Current()
	return append([]float64{p.B}, p.W...)
}

func (s *State) parameterCount() int {
	if net := s.Network(); net != nil {
		return net.Count()
	}
	return 1 + s.data.train.Dim
}

// Param returns the weight or bias of that number. A linear model counts as a network of one unit.
func (s *State) Param(number int) sim.Param {
	if net := s.Network(); net != nil {
		for at := range net.All() {
			if number == 0 {
				return at
			}
			number--
		}
	}
	return sim.Param{From: number - 1}
}

// trainedParameters returns the numbers of those that updates may change.
func (s *State) trainedParameters() (trained []int) {
	net, descent, number := s.asNetwork(), s.descent(), 0
	for at := range net.All() {
		if !descent.Holds(net, at) {
			trained = append(trained, number)
		}
		number++
	}
	return trained
}
