package run

import (
	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/marginloss"
)

// gauge measures a training loss as [State.Metrics] does, on the same sample, but of any parameters
// and with pauses. It is good for all the states that share their points.
type gauge struct {
	data      *runData
	sample    sim.Data
	pointWork int
	loss      marginloss.Loss // of a linear model
}

func (s *State) gauge() gauge {
	const lossWork = 30 // an exponential and a logarithm
	return gauge{s.data, sample(s.data.train, s.quickPoints()), s.learner.pointWork() + lossWork, s.settings.Model().Loss}
}

// measure returns the loss of net or, if that is nil, of the linear model with the parameters w. It
// means nothing if the meter has Stopped.
func (g gauge) measure(net *sim.Network, w []float64, meter *vec.Meter, done float64) float64 {
	const partWork = 50_000
	points, stride, mean := g.sample.Len(), max(leastSample, partWork/g.pointWork), 0.0
	for from := 0; from < points && meter.Spend(min(stride, points-from)*g.pointWork, done); from += stride {
		part := g.sample.Span(from, min(from+stride, points))
		mean += float64(g.meanOn(part, net, w) * (float64(part.Len()) / float64(points)))
	}
	if net == nil && g.loss == marginloss.Perceptron { // which is reported as a sum
		mean *= float64(g.data.train.Len())
	}
	return finite(mean)
}

func (g gauge) meanOn(d sim.Data, net *sim.Network, w []float64) float64 {
	if net == nil {
		return g.loss.Mean(sim.Plane{W: w[1:], B: w[0]}, d)
	}
	fit, _ := net.Score(d, nil, nil) // only a Pace can stop it
	return fit.Loss
}
