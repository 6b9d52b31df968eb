package run

import (
	"math/rand/v2"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// NormBatch is the value of the setting "norm" for batch normalisation.
const NormBatch = "batch"

// MaxNormBatch is the largest batch that is normalised. All of it goes through the network at once.
const MaxNormBatch = 1024

// normBatch is the default batch under batch normalisation, which has no variance to work with in a batch of one.
const normBatch = "16"

func (s Settings) hasHiddenUnits() bool { return s.Model().Network && s.Get("hidden") != None }

// Normalised reports whether the model has hidden units with batch normalisation.
func (s Settings) Normalised() bool { return s.Get("norm") == NormBatch && s.hasHiddenUnits() }

// Drops reports whether the model has hidden units with dropout.
func (s Settings) Drops() bool { return s.Float("dropout") > 0 && s.hasHiddenUnits() }

// CheckNormBatch says why batches of a size, from so many points, cannot be normalised.
func CheckNormBatch(batch, points int) error {
	switch {
	case batch == 1:
		return problem.New("run.norm-lone", "batch", normBatch)
	case min(batch, points) > MaxNormBatch:
		return problem.New("run.norm-large", "limit", MaxNormBatch, "n", min(batch, points))
	}
	return nil
}

// startNetwork gives a new network its first weights, its normalisation and its dropout.
func startNetwork(net *sim.Network, settings Settings) (*sim.Network, error) {
	if start, ok := settings.Start(); !ok {
		net.Initialise(named(sim.Inits, settings.Get("init")), rand.New(rand.NewPCG(settings.StartSeed(), weightsStream)))
	} else if err := net.SetWeights(start); err != nil {
		return nil, err
	}
	switch {
	case !settings.Normalised():
		net = net.Folded() // so that weights which were trained with it give the same answers
	case !net.Normalised():
		net.Normalise()
	}
	if settings.Drops() {
		net.SetDropout(sim.Dropout{Share: settings.Float("dropout"), Seed: uint32(settings.OrderSeed())})
	}
	return net, nil
}

// LastMask returns dropout's m for each hidden unit, for the point at a place in the last update's batch, or for
// its last point. It is nil without dropout, and at step 0.
func (s *State) LastMask(place int) [][]float64 {
	if s.Network() == nil || s.Step() == 0 {
		return nil
	}
	return s.Network().Mask(s.Step()-1, min(place, len(s.learner.lastRows())-1))
}
