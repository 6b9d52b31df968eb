package run

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"slices"

	"perceptronlab/sim"
)

// Learner returns the perceptron, logistic regression or Adaline being trained, or nil for another model.
// It works on Train.
func (s *State) Learner() sim.Learner {
	if o, ok := s.learner.(*online); ok {
		return o.Learner()
	}
	return nil
}

// Trainer returns the network's trainer, or nil for another model.
func (s *State) Trainer() *sim.Trainer {
	if n, ok := s.learner.(*network); ok {
		return n.trainer
	}
	return nil
}

// Network returns the network, which works on Inputs, or nil for another model.
func (s *State) Network() *sim.Network {
	if t := s.Trainer(); t != nil {
		return t.Net
	}
	return nil
}

// Plane returns a linear model's answer, in the file's units. If the settings are Curved it is over
// the inputs of Train, as is every plane that is said to be in those units.
func (s *State) Plane() (p sim.Plane, ok bool) {
	if svm, ok := s.learner.(*solved); ok {
		return s.data.toFile(svm.plane), true
	}
	if o, ok := s.learner.(*online); ok && o.model.Linear {
		return s.data.toFile(o.Learner().Model().(sim.Plane)), true
	}
	return p, false
}

// CurrentPlane returns the w and b being trained, in the file's units. That is the Plane, unless
// the model keeps an answer apart from them.
func (s *State) CurrentPlane() (p sim.Plane, ok bool) {
	if o, ok := s.learner.(*online); ok && o.model.Linear {
		return s.data.toFile(o.Learner().Current()), true
	}
	return s.Plane()
}

// PlanePoints returns a linear model's training points in the units of its Plane.
func (s *State) PlanePoints(pace sim.Pace) (sim.Data, error) {
	if s.data.inputs.Terms != nil {
		return s.data.train, nil
	}
	return s.data.gather(false, sim.InputMap{}, pace)
}

// Alpha returns a perceptron's αᵢ = nᵢη for each point, 0 for held-out ones; nil for another model.
func (s *State) Alpha() []float64 {
	if s.Learner() == nil {
		return nil
	}
	alpha := s.Learner().Alpha()
	if alpha == nil {
		return nil
	}
	return s.data.byPoint(alpha)
}

// Weights returns the weights of a network or a linear model, in the form of the setting "weights".
func (s *State) Weights() (w sim.Weights, ok bool) {
	if net := s.Network(); net != nil {
		return net.Weights(), true
	}
	if planes := s.Planes(); planes != nil {
		return planes.Weights(), true
	}
	p, ok := s.Plane()
	return LineWeights(p.W, p.B), ok
}

// Checksum returns a hash of the weights' bits, which is the same on every platform.
func (s *State) Checksum() string {
	var values []float64
	if w, ok := s.Weights(); ok {
		values = flatten(w)
		for _, norm := range w.Norm {
			values = slices.Concat(values, norm.Mean, norm.Variance)
		}
	} else {
		values = append(s.Alpha(), s.kernelSum().B)
	}
	hash := fnv.New64a()
	for _, value := range values {
		_, _ = hash.Write(binary.LittleEndian.AppendUint64(nil, math.Float64bits(value+0))) // a hash takes all
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

func (s *State) kernelSum() sim.KernelSum { return s.Learner().Model().(sim.KernelSum) }

// Spreads returns the values of a network's units at up to 400 of the training points.
func (s *State) Spreads(pace sim.Pace) (*sim.Spreads, error) {
	return s.Network().Spreads(sample(s.data.train, 400), s.learner.batchSize(), pace)
}

// NextTrace returns every number of a network's next update, or nil if none can follow.
// Its Rows are rows of Train.
func (s *State) NextTrace(pace sim.Pace) (*sim.Trace, error) {
	n, ok := s.learner.(*network)
	if !ok || s.outcome != sim.Updated {
		return nil, nil
	}
	next := network{trainer: n.trainer, sampler: n.sampler.Clone(), batch: n.batch}
	next.deal(s.forced)
	trace, err := n.trainer.Trace(n.train, next.rows, pace)
	if err != nil {
		return nil, err
	}
	for k := range trace.Samples {
		source, point := &trace.Samples[k].Source, s.Rows()[trace.Rows[k]]
		source.Point = s.Points().Row(point)
		source.Target = s.Points().Target(point)
		source.InputMap = s.Inputs()
		source.TargetMap = s.Targets()
	}
	return trace, nil
}

// LastTrace returns every number of the network's update that led to this step, or nil at step 0.
func (r *Run) LastTrace(pace sim.Pace) (*sim.Trace, error) {
	if r.Step() == 0 {
		return nil, nil
	}
	before, err := r.Peek(r.Step()-1, pace)
	if err != nil {
		return nil, err
	}
	return before.NextTrace(pace)
}
