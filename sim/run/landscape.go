package run

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/marginloss"
)

// Landscape is a run's training loss over a slice of its parameters. It is measured as
// [State.Metrics] is, so it has no penalty in it, and of many points it takes the same sample.
// It is for one goroutine at a time.
type Landscape struct {
	Slice sim.Slice

	state  *State
	sample sim.Data
	net    *sim.Network    // working memory
	loss   marginloss.Loss // of a linear model
}

// Landscape returns the loss on a state's points. The slice passes through that state's parameters
// if it is Exact or moved there, and otherwise through those at the route's End.
func (route *Route) Landscape(s *State, moved bool) *Landscape {
	through := route.end
	if moved || route.Exact {
		through = s
	}
	l := &Landscape{Slice: route.slice.Through(through.parameters()), state: s, sample: s.data.train}
	if n, ok := s.learner.(*network); ok {
		l.net = through.Network().Clone() // with its running statistics, if it is normalised
		l.sample = n.measured(n.train, quickWork)
	} else {
		l.loss = s.settings.Model().Loss
		l.sample = sample(l.sample, quickWork/s.learner.pointWork())
	}
	return l
}

// Points returns how many of the training points a height is measured on.
func (l *Landscape) Points() int { return l.sample.Len() }

// Quick reports whether a height takes about a tenth of a millisecond or less.
func (l *Landscape) Quick() bool { return l.heightWork() < quickWork/16 }

func (l *Landscape) heightWork() int {
	const lossWork = 30 // an exponential and a logarithm
	return l.sample.Len()*(l.state.learner.pointWork()+lossWork) + 10*len(l.Slice.Origin)
}

// Height returns the loss at a place, in a few milliseconds at most.
func (l *Landscape) Height(at sim.Point) float64 {
	w := l.Slice.At(at)
	if l.net != nil {
		l.net.SetFlat(w)
		fit, _ := l.net.Score(l.sample, nil, nil) // only a Pace can stop it
		return finite(fit.Loss)
	}
	loss := l.loss.Mean(sim.Plane{W: w[1:], B: w[0]}, l.sample)
	if l.loss == marginloss.Perceptron { // which is reported as a sum
		loss *= float64(l.state.data.train.Len())
	}
	return finite(loss)
}

// Survey measures the heights on a grid, whose sides are 1 more than a multiple of 8. It does every
// eighth row and column first, then every fourth, and so on, and shows each of those grids as it is done.
func (l *Landscape) Survey(g sim.Grid, pace sim.Pace, show func(g sim.Grid, heights []float64) error) error {
	var coarser []float64
	meter := vec.Meter{Report: pace}
	for stride := 8; stride >= 1; stride /= 2 {
		part := g
		part.Cols, part.Rows = (g.Cols-1)/stride+1, (g.Rows-1)/stride+1
		heights := make([]float64, part.Cols*part.Rows)
		for i := range heights {
			col, row := i%part.Cols, i/part.Cols
			if coarser != nil && col%2 == 0 && row%2 == 0 {
				heights[i] = coarser[row/2*(part.Cols/2+1)+col/2]
				continue
			}
			if !meter.Spend(l.heightWork(), float64(i)/float64(g.Cols*g.Rows)) {
				return sim.ErrStopped
			}
			heights[i] = l.Height(part.At(col, row))
		}
		if err := show(part, heights); err != nil {
			return err
		}
		coarser = heights
	}
	return nil
}

var compass = []sim.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

func strode(from, way sim.Point, stride float64) sim.Point {
	return sim.Point{X: from.X + float64(stride*way.X), Y: from.Y + float64(stride*way.Y)}
}

// doublingReach returns about how far from a place the loss first doubles, or 0 if it never does.
func (l *Landscape) doublingReach(from sim.Point, pace sim.Pace) (float64, error) {
	height, meter := l.Height(from), vec.Meter{Report: pace}
	for reach := 1e-6; reach < 100; reach *= 2 {
		for _, way := range compass {
			if !meter.Spend(l.heightWork(), 1) {
				return 0, sim.ErrStopped
			}
			if l.Height(strode(from, way, reach)) >= 2*height {
				return reach, nil
			}
		}
	}
	return 0, nil
}

// lowGround walks downhill from a place until it is near the bottom, or has lost nearly all of its
// height: on separable points there is no bottom. It uses no gradient, so no rate can throw it.
func (l *Landscape) lowGround(at sim.Point, pace sim.Pace) (sim.Point, error) {
	const rounds, nearlyAll = 80, 0.1
	height, stride := l.Height(at), 0.01
	enough, meter := nearlyAll*height, vec.Meter{Report: pace}
	for round := 0; round < rounds && (height > enough || l.isBowl()); round++ {
		from := at
		for _, way := range compass {
			if !meter.Spend(l.heightWork(), float64(round)/rounds) {
				return at, sim.ErrStopped
			}
			next := strode(from, way, stride)
			if h := l.Height(next); h < height-1e-6*math.Abs(height) {
				at, height = next, h
			}
		}
		if at == from {
			stride /= 2
		} else {
			stride *= 1.5
		}
	}
	return at, nil
}

// isBowl reports whether the loss is a mean of squares of linear outputs, which always has a bottom.
func (l *Landscape) isBowl() bool {
	return l.state.settings.Model().Levels || l.net != nil && l.net.Loss == sim.SquaredLinear
}
