package sim

import (
	"perceptronlab/sim/internal/convex"
	"perceptronlab/sim/internal/vec"
)

// FitLogistic returns the plane that [Logistic] is heading for, with a penalty on w: the minimum of
//
//	‖w‖²/2 + C Σ ln(1 + e^(−yᵢ(w·xᵢ + b)))
//
// C = 1 is scikit-learn's default. C = +Inf leaves the penalty out; on separable points w then grows
// without end, and the plane returned is one far along the way. The only error is ErrStopped.
func FitLogistic(d Data, c float64, pace Pace) (Plane, error) {
	if !d.hasBothClasses() {
		return constantPlane(d), nil
	}
	work := vec.Meter{Report: pace}
	w, b := convex.Logistic(d.points(), c, &work)
	if work.Stopped() {
		return Plane{}, ErrStopped
	}
	return Plane{w, b}, nil
}

// Ending is where one run of the perceptron stopped.
type Ending struct {
	Seed    uint64 // with the Shuffled order, it repeats the run
	Plane   Plane
	Counts  Counts
	Outcome Outcome
}

// Fan trains a perceptron from zero in each of runs shuffled orders, with seeds from seed upwards,
// for at most epochLimit epochs. On separable points every order ends on a plane of its own. The
// only error is ErrStopped.
func Fan(d Data, runs int, seed uint64, epochLimit int, pace Pace) ([]Ending, error) {
	return Convention{}.Fan(d, runs, seed, epochLimit, pace)
}

// Fan is the function [Fan] under the convention.
func (c Convention) Fan(d Data, runs int, seed uint64, epochLimit int, pace Pace) ([]Ending, error) {
	var endings []Ending
	for k := range runs {
		part := pace.Part(float64(k)/float64(runs), float64(k+1)/float64(runs))
		p := NewPerceptron(d, 1)
		p.SetTie(c.Tie)
		p.noBias = c.NoBias
		trainer := NewOnlineTrainer(p, Shuffled, seed+uint64(k))
		outcome, err := trainer.Run(epochLimit, part)
		if err != nil || !part.Continue(1) {
			return nil, ErrStopped
		}
		endings = append(endings, Ending{seed + uint64(k), p.Plane(), trainer.Counts(), outcome})
	}
	return endings, nil
}
