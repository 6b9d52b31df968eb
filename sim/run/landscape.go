package run

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Landscape is a run's training loss over a slice of its parameters. It is measured as
// [State.Metrics] is, so it has no penalty in it, and of many points it takes the same sample.
// It is for one goroutine at a time.
type Landscape struct {
	Slice sim.Slice

	state *State
	gauge gauge
	net   *sim.Network // working memory
}

// Landscape returns the loss on a state's points. The slice passes through that state's parameters
// if it is Exact or moved there, and otherwise through those at the route's End.
func (route *Route) Landscape(s *State, moved bool) *Landscape {
	through := route.end
	if moved || route.Exact {
		through = s
	}
	l := &Landscape{Slice: route.slice.Through(through.parameters()), state: s, gauge: s.gauge()}
	if net := through.Network(); net != nil {
		l.net = net.Clone() // with its running statistics, if it is normalised
	}
	return l
}

// Points returns how many of the training points a height is measured on.
func (l *Landscape) Points() int { return l.gauge.sample.Len() }

// Quick reports whether a height takes about a tenth of a millisecond or less.
func (l *Landscape) Quick() bool { return l.Points()*l.gauge.pointWork+l.placeWork() < quickWork/16 }

// placeWork is the work of setting the parameters.
func (l *Landscape) placeWork() int { return 10 * len(l.Slice.Origin) }

// Height returns the loss at a place. The only error is sim.ErrStopped.
func (l *Landscape) Height(at sim.Point, pace sim.Pace) (float64, error) {
	return l.height(at, &vec.Meter{Report: pace}, 0)
}

// height is Height within longer work, of which a fraction is done.
func (l *Landscape) height(at sim.Point, meter *vec.Meter, done float64) (float64, error) {
	w := l.Slice.At(at)
	if l.net != nil {
		l.net.SetFlat(w)
	}
	meter.Spend(l.placeWork(), done)
	loss := l.gauge.measure(l.net, w, meter, done)
	if meter.Stopped() {
		return 0, sim.ErrStopped
	}
	return loss, nil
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
			height, err := l.height(part.At(col, row), &meter, float64(i)/float64(g.Cols*g.Rows))
			if err != nil {
				return err
			}
			heights[i] = height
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

// doublingReach returns about how far from a place of some height the loss first doubles, or 0 if it never does.
func (l *Landscape) doublingReach(from sim.Point, height float64, pace sim.Pace) (float64, error) {
	meter := vec.Meter{Report: pace}
	for reach := 1e-6; reach < 100; reach *= 2 {
		for _, way := range compass {
			if h, err := l.height(strode(from, way, reach), &meter, 1); err != nil || h >= 2*height {
				return reach, err
			}
		}
	}
	return 0, nil
}

// lowGround walks downhill from a place until it is near the bottom, or has lost nearly all of its
// height: on separable points there is no bottom. It uses no gradient, so no rate can throw it.
func (l *Landscape) lowGround(at sim.Point, pace sim.Pace) (low sim.Point, height float64, err error) {
	const rounds, nearlyAll = 80, 0.1
	meter := vec.Meter{Report: pace}
	if height, err = l.height(at, &meter, 0); err != nil {
		return at, 0, err
	}
	enough, stride := nearlyAll*height, 0.01
	for round := 0; round < rounds && (height > enough || l.isBowl()); round++ {
		from := at
		for _, way := range compass {
			next := strode(from, way, stride)
			h, err := l.height(next, &meter, float64(round)/rounds)
			if err != nil {
				return at, 0, err
			}
			if h < height-1e-6*math.Abs(height) {
				at, height = next, h
			}
		}
		if at == from {
			stride /= 2
		} else {
			stride *= 1.5
		}
	}
	return at, height, nil
}

// isBowl reports whether the loss is a mean of squares of linear outputs, which always has a bottom.
func (l *Landscape) isBowl() bool {
	return l.state.settings.Model().Levels || l.net != nil && l.net.Loss == sim.SquaredLinear
}
