package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// State is a run at one step, with that step's edits made. One that a Run has handed out never
// changes, so it can be kept, say to animate from. Nor may callers change what its methods return.
type State struct {
	settings Settings // in force
	data     *runData
	learner  learner
	applied  int // edits
	work     int // done since step 0, which spaces the checkpoints
	trained  int // the work of the updates since the last edit
	forced   int // the training row of the next update, or −1
	since    sinceUpdate
	leg      leg

	outcome sim.Outcome // sim.Updated while another update can follow
	metrics *Metrics
}

// Step returns the number of updates made.
func (s *State) Step() int { return s.learner.counts().Updates }

// EditsMade returns how many of the script's edits have been made.
func (s *State) EditsMade() int { return s.applied }

// Counts returns the updates, visits and epochs so far.
func (s *State) Counts() sim.Counts { return s.learner.counts() }

// Settings returns the settings in force, which edits of the rate and penalties have changed.
// For the view settings see Run.Script.
func (s *State) Settings() Settings { return s.settings }

// Points returns all the points, held-out ones too, in the file's units.
func (s *State) Points() *dataset.Set { return s.data.points }

// Held reports whether a point is held out for testing.
func (s *State) Held(point int) bool { return s.data.held[point] }

// Sign returns +1 for a point of the positive class and −1 for any other.
func (s *State) Sign(point int) float64 { return s.data.sign(point) }

// Train returns the training points as the learner sees them: scaled, with derived inputs, and with
// ±1 labels for a linear model or the output layer's targets for a network.
func (s *State) Train() sim.Data { return s.data.train }

// Test is Train for the held-out points.
func (s *State) Test() sim.Data { return s.data.test }

// Rows returns, for each row of Train, its point.
func (s *State) Rows() []int { return s.data.rows }

// Row returns a point's row in Train, unless it is held out.
func (s *State) Row(point int) (row int, ok bool) { return s.data.row(point) }

// Inputs returns the map from a point in the file's units to what the learner sees.
func (s *State) Inputs() sim.InputMap { return s.data.inputs }

// Targets returns the map that standardises a regression's targets, or one that changes nothing.
func (s *State) Targets() sim.InputMap { return s.data.targets }

// InFileUnits turns a plane over the learner's inputs into the same plane over the file's units.
func (s *State) InFileUnits(p sim.Plane) sim.Plane { return s.data.toFile(p) }

func (s *State) clone() *State {
	c := *s
	c.learner = s.learner.clone()
	return &c
}

// advance makes updates until the step or the work is reached, or none can follow.
// Its pace must never say no: see abandonable.
func (s *State) advance(step, work int, pace sim.Pace) {
	defer s.suspendBy(pace)()
	before := s.Step()
	spent, outcome := s.learner.advance(step-before, work-s.work, s.forced, pace)
	s.work += spent
	s.trained += spent
	s.outcome = outcome
	s.metrics = nil
	if s.Step() > before {
		s.forced = -1
		s.since = sinceUpdate{rows: s.data.rows}
	}
}

// suspendBy lets a pace suspend the passes of a linear model over a large table, until the function
// that it returns is called.
func (s *State) suspendBy(pace sim.Pace) (end func()) {
	l, pauses := s.learner.(interface{ SetPace(sim.Pace) })
	if !pauses || pace == nil || s.data.train.Len()*s.data.train.Dim < 4*paceWork {
		return func() {}
	}
	l.SetPace(pace)
	return func() { l.SetPace(nil) }
}

// checkEnd finds out whether the run ends here. It comes before and after each edit and wherever the
// timeline stops, and changes nothing that a later update could see, so the path to a step leaves no mark.
func (s *State) checkEnd(pace sim.Pace) {
	defer s.suspendBy(pace)()
	if s.outcome != sim.Diverged {
		s.outcome = s.learner.checkEnd()
	}
	if s.outcome != sim.Updated {
		s.metrics = nil // an averaged perceptron's last passes move its answer
	}
}

// apply makes an edit that checkEdits has passed. If stopped it has changed nothing.
func (s *State) apply(e *Edit, pace sim.Pace) error {
	s.checkEnd(pace)
	defer s.suspendBy(pace)()
	switch row, training := s.data.row(e.At[0]); {
	case e.ChangesPoints():
		next, err := s.data.edited(e, pace)
		if err != nil {
			return err
		}
		if e.Kind == Erases && training {
			s.learner.setData(next.train, sim.Without(len(s.data.rows), row))
		} else if e.Kind == Adds || training {
			s.learner.setData(next.train, nil)
		}
		if e.Kind == Erases {
			s.since.erased = append(slices.Clip(s.since.erased), e.At[0])
		}
		s.data = next
		s.work += next.bytes()
		s.forced = -1
		s.since.edited = true
	case e.Kind == Forces && training:
		s.forced = row
	case e.Setting() != "":
		s.settings = s.settings.set(e.Setting(), formatNumber(e.Values[0]))
		s.learner.setRates(s.settings)
	case e.Kind != Forces:
		s.learner.setWeights(e, s.data)
		s.since.edited = true
	}
	if e.Kind != Forces {
		s.startLeg()
	}
	s.applied++
	s.trained = 0
	s.work += s.learner.bytes()
	s.outcome = s.learner.checkEnd()
	s.metrics = nil
	return nil
}
