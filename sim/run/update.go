package run

import (
	"slices"

	"perceptronlab/sim"
)

// Update is the update of a perceptron, of logistic regression or of Adaline. Its embedded numbers are as the
// learner saw them, so that they add up: State.InFileUnits converts its planes.
//
// Point and the embedded Point, which is a row of Train, are as they are numbered now. Both are −1
// if the point has been erased since.
type Update struct {
	sim.Update
	Number int // from 1
	Point  int // among all the points, from 0
}

// sinceUpdate is what a state knows of the time since its last update.
type sinceUpdate struct {
	rows   []int // the point of each training row when the update was made
	erased []int // the points erased since, in order, each by the number that it had by then
	edited bool  // points or weights have been edited
}

// follow returns the number that a point of the update's time has now, or −1 if it is erased.
func (u sinceUpdate) follow(point int) int {
	for _, erased := range u.erased {
		switch {
		case point == erased:
			return -1
		case point > erased:
			point--
		}
	}
	return point
}

// EditedSinceUpdate reports whether points or weights have been edited at this step.
func (s *State) EditedSinceUpdate() bool { return s.since.edited }

// Forced returns the point that the user chose for the next update, if the update will be on it.
func (s *State) Forced() (point int, ok bool) {
	if s.forced < 0 || s.outcome != sim.Updated || !s.learner.wants(s.forced) {
		return -1, false
	}
	return s.data.rows[s.forced], true
}

// WouldLearn reports whether the model would make an update on a point, if that came next.
func (s *State) WouldLearn(point int) bool {
	row, trains := s.Row(point)
	return trains && s.learner.wants(row)
}

// LastUpdate returns the update that led to this step. Step 0, a network and an SVM have none.
func (s *State) LastUpdate() (u Update, ok bool) {
	if s.Learner() == nil || s.Step() == 0 {
		return u, false
	}
	u = Update{Update: s.Learner().Last(), Number: s.Step()}
	u.Point = s.since.follow(s.since.rows[u.Update.Point])
	u.Update.Point = -1
	if u.Point >= 0 {
		u.Update.Point, _ = s.Row(u.Point) // no edit holds a point out
	}
	return u, true
}

// LastError returns t − y of the last update, or its mean over a batch, if the settings are Binary.
func (s *State) LastError() (_ float64, ok bool) {
	if !s.settings.Binary() {
		return 0, false
	}
	u, ok := s.LastUpdate()
	return u.Step / u.Rate, ok
}

// Next returns the state after one more update, before any edit made there, if an update can follow and
// the pace does not stop it.
func (s *State) Next(pace sim.Pace) (next *State, ok bool) {
	if s.outcome != sim.Updated {
		return nil, false
	}
	next, err := s.ahead(pace)
	return next, err == nil && next.Step() > s.Step()
}

// NextUpdate returns the update that would come next, if one can.
func (s *State) NextUpdate() (u Update, ok bool) {
	if s.Learner() == nil {
		return u, false
	}
	if next, ok := s.Next(nil); ok {
		return next.LastUpdate()
	}
	return u, false
}

// LastPoints returns the points that the last update learned from, as they are numbered now. Those
// erased since are left out.
func (s *State) LastPoints() []int {
	points := s.LastPointsThen()
	for i, point := range points {
		points[i] = s.since.follow(point)
	}
	return slices.DeleteFunc(points, func(point int) bool { return point < 0 })
}

// LastPointsThen returns all the points that the last update learned from, as they were numbered
// when it was made. That suits a record of updates, such as a table or a trace.
func (s *State) LastPointsThen() []int {
	if s.Step() == 0 {
		return nil
	}
	var points []int
	for _, row := range s.learner.lastRows() {
		points = append(points, s.since.rows[row])
	}
	return points
}
