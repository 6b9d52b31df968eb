package run

import (
	"slices"
	"sort"
)

const (
	mostCheckpoints = 2048
	checkpointBytes = 40 << 20 // which leaves room under 64 MB for the history
	leastSpacing    = 1 << 19  // work
)

// checkpoints are states to replay from, about evenly spaced in work. When they grow too many the
// spacing doubles and every other one goes.
type checkpoints struct {
	states  []*State // in order, from the origin
	spacing int
	bytes   int
}

func newCheckpoints(origin *State) checkpoints {
	return checkpoints{states: []*State{origin}, spacing: leastSpacing + 8*origin.learner.bytes()}
}

func (c *checkpoints) last() *State { return c.states[len(c.states)-1] }

// due returns the work at which the next checkpoint is wanted.
func (c *checkpoints) due() int { return c.last().work + c.spacing }

func (c *checkpoints) add(s *State) {
	c.bytes += bytesAfter(c.last(), s)
	c.states = append(c.states, s)
	for len(c.states) > mostCheckpoints || c.bytes > checkpointBytes {
		c.spacing *= 2
		c.keep(func(last, s *State) bool { return s.work >= last.work+c.spacing })
	}
}

// keep drops the checkpoints after the origin that wanted refuses, given the last one kept.
func (c *checkpoints) keep(wanted func(last, s *State) bool) {
	all := c.states
	c.states = all[:1]
	c.bytes = 0
	for _, s := range all[1:] {
		if wanted(c.last(), s) {
			c.bytes += bytesAfter(c.last(), s)
			c.states = append(c.states, s)
		}
	}
	clear(all[len(c.states):])
}

// bytesAfter returns the memory that s holds and last does not.
func bytesAfter(last, s *State) int {
	if s.data == last.data {
		return s.learner.bytes()
	}
	return s.learner.bytes() + s.data.bytes()
}

// nearest returns the latest of the checkpoints and the other states that is not past a step.
func (c *checkpoints) nearest(step int, others []*State) *State {
	best := c.states[sort.Search(len(c.states), func(i int) bool { return c.states[i].Step() > step })-1]
	for _, s := range slices.Backward(others) {
		if s != nil && s.Step() <= step && (s.Step() > best.Step() || s.Step() == best.Step() && s.applied > best.applied) {
			best = s
		}
	}
	return best
}
