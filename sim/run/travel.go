package run

import (
	"perceptronlab/sim"
)

// paceWork is the work between calls of a Pace.
const paceWork = 1 << 19

// goal says where a journey ends: at whichever comes first.
type goal struct {
	step, work int
	fitsAfter  int // if not 0, also where the model first fits, from this step on
}

// journey takes a private state forward along a run's script.
type journey struct {
	*State
	run    *Run
	goal   goal
	record bool // keep checkpoints and history on the way

	pace      sim.Pace
	start     sim.Counts
	startWork int
	paceDue   int // work
}

func (r *Run) newJourney(from int, to goal, pace sim.Pace) *journey {
	s := r.checkpoints.nearest(from, r.recent[:]).clone()
	return &journey{State: s, run: r, goal: to, pace: pace, start: s.Counts(), startWork: s.work, paceDue: s.work + paceWork}
}

// travel moves the run to a goal.
func (r *Run) travel(to goal, pace sim.Pace) error {
	to.step = min(to.step, r.end, MaxStep)
	if to.fitsAfter > 0 && r.fitted >= to.fitsAfter {
		to.step = min(to.step, r.fitted)
	}
	j := r.newJourney(to.step, to, pace)
	j.record = true
	err := j.proceed()
	if j.outcome == sim.Diverged {
		r.end, r.diverged = j.Step(), true
		return r.travel(goal{step: r.end, work: unknown}, unstoppable(pace))
	}
	j.settle()
	if whole := j.applied == r.script.editsBy(j.Step()); whole && (j.outcome != sim.Updated || j.Step() == MaxStep) {
		r.end = j.Step()
	}
	// The last good step is told from any other only by trying the next.
	if err == nil && r.end == unknown && j.Step() >= r.furthest && j.ahead(j.paced()).outcome == sim.Diverged {
		r.end, r.diverged = j.Step(), true
	}
	r.State, r.furthest = j.State, max(r.furthest, j.Step())
	r.recent[previous], r.recent[current] = r.recent[current], j.State
	return err
}

// proceed goes to the goal, or as far as updates can be made.
func (j *journey) proceed() error {
	r := j.run
	for {
		if err := j.makeEdits(); err != nil {
			return err
		}
		if err := j.solve(j.paced()); err != nil {
			return err
		}
		step, work := min(j.goal.step, r.script.stepOf(j.applied)), min(j.goal.work, j.paceDue)
		if j.record {
			j.note()
			step, work = min(step, j.goal.step, r.history.due), min(work, r.checkpoints.due())
		}
		if j.Step() >= j.goal.step || j.work >= j.goal.work || j.outcome != sim.Updated {
			return nil
		}
		if j.work >= j.paceDue {
			if !j.keepPace() {
				return sim.ErrStopped
			}
			continue
		}
		if j.advance(step, work, unstoppable(j.paced())); j.outcome == sim.Diverged {
			return nil
		}
	}
}

func (j *journey) makeEdits() error {
	edits := j.run.script.edits
	for j.run.script.stepOf(j.applied) == j.Step() {
		if j.record && j.applied == len(edits)-1 {
			j.run.recent[beforeLastEdit] = j.clone()
		}
		if err := j.apply(edits[j.applied], j.paced()); err != nil {
			return err
		}
		if j.run.script.stepOf(j.applied) == j.Step() && j.work >= j.paceDue && !j.keepPace() {
			return sim.ErrStopped
		}
	}
	return nil
}

// note adds what is due to the history and the checkpoints.
func (j *journey) note() {
	r := j.run
	if j.Step() == r.history.due {
		j.settle()
		sample := j.Sample()
		r.history.add(sample)
		j.paceDue -= min(glanceWork, j.world.points.Len()*j.learner.pointWork())
		if sample.fits && r.fitted == unknown && j.Step() >= r.script.sinceEdit() {
			if r.fitted = j.Step(); j.goal.fitsAfter > 0 && r.fitted >= j.goal.fitsAfter {
				j.goal.step = r.fitted
			}
		}
	}
	if j.work >= r.checkpoints.due() {
		r.checkpoints.add(j.clone())
	}
}

func (j *journey) keepPace() bool {
	j.paceDue = j.work + paceWork
	return j.pace.Continue(j.done())
}

// paced returns the pace for a part of the journey, which reports the progress of the whole.
func (j *journey) paced() sim.Pace {
	if j.pace == nil {
		return nil
	}
	return func(float64) bool { return j.pace(j.done()) }
}

func (j *journey) done() float64 {
	share := func(now, from, to int) float64 { return float64(now-from) / float64(max(1, to-from)) }
	now := j.Counts()
	return min(1, max(
		share(now.Updates, j.start.Updates, j.goal.step),
		share(now.Epochs, j.start.Epochs, epochLimit(j.settings)),
		share(j.work, j.startWork, j.goal.work),
	))
}

// Peek returns the state at a step without going there, or the last state if the run ends sooner.
func (r *Run) Peek(step int, pace sim.Pace) (*State, error) {
	step = max(0, min(step, r.end, MaxStep))
	j := r.newJourney(step, goal{step: step, work: unknown}, pace)
	if err := j.proceed(); err != nil {
		return nil, err
	}
	if j.outcome == sim.Diverged {
		return r.Peek(j.Step(), pace)
	}
	j.settle()
	return j.State, nil
}

// Walk shows visit the state at each step from one to another, or to the run's end, without going
// there: the rows of a table, or the frames of a film. A state is good only until visit returns.
func (r *Run) Walk(from, to int, pace sim.Pace, visit func(*State)) error {
	j := r.newJourney(max(0, from), goal{work: unknown}, pace)
	for step := max(0, from); step <= min(to, MaxStep); step++ {
		j.goal.step = step
		if err := j.proceed(); err != nil || j.Step() < step {
			return err
		}
		j.settle()
		visit(j.State)
		if j.pace != nil && !j.pace(float64(step-from)/float64(to-from+1)) {
			return sim.ErrStopped
		}
	}
	return nil
}

// ahead returns the state after one more update, before any edit there.
func (s *State) ahead(pace sim.Pace) *State {
	next := s.clone()
	next.advance(s.Step()+1, unknown, unstoppable(pace))
	return next
}
