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

// checkNormBatch refuses batches that cannot be normalised.
func checkNormBatch(settings Settings, points int) error {
	switch batch := settings.Batch(); {
	case !settings.Normalised():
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
