package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Best returns the best line that a perceptron has met, or nil until that is known.
func (s *Set) Best(m lab.Moment) *run.Best {
	best, _ := s.best.Get(s.Work, m.State, func(pace sim.Pace) (*run.Best, error) { return m.Fork().Best(pace) })
	return best
}
