package run

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/internal/vec"
	"perceptronlab/sim/marginloss"
)

// RaceFromStart is the value of the setting "race" for a race from where the run began.
const RaceFromStart = "start"

// The limits of a race.
const (
	mostRaceSteps = 1 << 15
	raceWork      = 1 << 28 // for each optimiser
)

// Racer is one optimiser's way over a landscape.
type Racer struct {
	Optimiser sim.Optimiser
	Path      []sim.Point // the place after each number of updates
	Diverged  bool        // no update can follow the last
}

// Reached returns how many updates the racer has made by a step of the run.
func (r Racer) Reached(step int) int { return min(step, len(r.Path)-1) }

// RaceValue returns the value of the setting "race" for a race from a place.
func RaceValue(start sim.Point) string { return formatNumber(start.X) + "," + formatNumber(start.Y) }

// RacePlace returns the place that the setting "race" names, if it names one.
func (s Settings) RacePlace() (sim.Point, bool) { return parsePlace(s.Get("race")) }

func parsePlace(value string) (sim.Point, bool) {
	parts := splitList(value)
	if len(parts) != 2 {
		return sim.Point{}, false
	}
	x, errX := strconv.ParseFloat(parts[0], 64)
	y, errY := strconv.ParseFloat(parts[1], 64)
	return sim.Point{X: x, Y: y}, errX == nil && errY == nil && math.Abs(x) <= dataset.MaxValue && math.Abs(y) <= dataset.MaxValue
}

// Descends reports whether the model goes down the gradient of a loss that a network can have too,
// so that the optimisers can race on it.
func (m *Model) Descends() bool {
	return m.Network || m.Linear && !m.Solved && (m.Loss == marginloss.Logistic || m.Loss == marginloss.Squared)
}

// Race runs every optimiser from one place for so many updates, or as many as the limits allow. All
// stay within the slice, and have the rate, the penalties and the batches of the landscape's state.
func (l *Landscape) Race(start sim.Point, updates int, pace sim.Pace) ([]Racer, error) {
	updates = min(updates, mostRaceSteps, max(16, raceWork/l.raceStepWork()))
	var racers []Racer
	for i, optimiser := range sim.Optimisers {
		share := 1 / float64(len(sim.Optimisers))
		racer, err := l.race(optimiser, start, updates, pace.Part(float64(i)*share, float64(i+1)*share))
		if err != nil {
			return nil, err
		}
		racers = append(racers, racer)
	}
	return racers, nil
}

func (l *Landscape) raceStepWork() int { return l.state.updateWork() + 30*len(l.Slice.Origin) + 300 }

func (l *Landscape) race(optimiser sim.Optimiser, start sim.Point, updates int, pace sim.Pace) (Racer, error) {
	s, train := l.state, l.state.networkTrain()
	net, descent := s.asNetwork().Clone(), s.descent()
	descent.Optimiser = optimiser
	trainer := sim.NewSliceTrainer(net, descent, l.Slice, start)
	order := s.settings.Order()
	if !order.InTurn() {
		order = sim.Cyclic
	}
	dealer := network{trainer: &sim.Trainer{Net: net}, sampler: order.Sampler(train.Len(), s.settings.OrderSeed()), batch: s.learner.batchSize()}
	racer := Racer{Optimiser: optimiser, Path: []sim.Point{start}}
	meter := vec.Meter{Report: pace}
	for len(racer.Path) <= updates && train.Len() > 0 {
		done := float64(len(racer.Path)) / float64(updates+1)
		if !meter.Spend(l.raceStepWork(), done) {
			return racer, sim.ErrStopped
		}
		dealer.deal(-1)
		if err := trainer.Update(train, dealer.rows, pace.Part(done, done)); errors.Is(err, sim.ErrDiverged) {
			racer.Diverged = true
			break
		} else if err != nil {
			return racer, err
		}
		racer.Path = append(racer.Path, trainer.Place())
	}
	return racer, nil
}

// asNetwork returns the state's network, or for a linear model one with no hidden layer, all of
// whose weights are 0. That has the model's loss if it Descends.
func (s *State) asNetwork() *sim.Network {
	if net := s.Network(); net != nil {
		return net
	}
	loss := sim.SquaredLinear
	if s.settings.Model().Loss == marginloss.Logistic {
		loss = sim.CrossEntropy
	}
	return sim.NewNetwork([]int{s.data.train.Dim, 1}, sim.Identity, loss)
}

// descent returns the settings by which asNetwork would be trained as the state's model is.
func (s *State) descent() sim.Descent {
	if t := s.Trainer(); t != nil {
		return t.Descent
	}
	return sim.Descent{Rate: s.settings.Float("rate"), FreezeBiases: s.data.convention.NoBias}
}

// networkTrain returns Train with the targets that asNetwork needs.
func (s *State) networkTrain() sim.Data {
	train := s.data.train
	if s.Network() == nil && s.asNetwork().Loss == sim.CrossEntropy {
		train.Y = slices.Clone(train.Y)
		for i, y := range train.Y {
			train.Y[i] = max(0, y)
		}
	}
	return train
}
