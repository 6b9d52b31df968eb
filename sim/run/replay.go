package run

import (
	"cmp"
	"errors"

	"perceptronlab/sim"
)

// paceWork is the work between calls of a Pace.
const paceWork = 1 << 19

// goal says where a replay ends: at whichever comes first.
type goal struct {
	step, work int
	stopsFrom  int // if not 0, also at the first ending from this step on
	epochs     int // if not 0, also at the first update by which so many are complete

	enough func() bool // see Stint
}

// replay takes a private state forward along a run's script.
type replay struct {
	*State
	run    *Run
	goal   goal
	record bool // keep checkpoints and history on the way

	pace      sim.Pace
	start     sim.Counts
	startWork int
	paceDue   int // work
}

func (r *Run) newReplay(from int, to goal, pace sim.Pace) *replay {
	s := r.checkpoints.nearest(from, r.recent[:]).clone()
	return &replay{State: s, run: r, goal: to, pace: pace, start: s.Counts(), startWork: s.work, paceDue: s.work + paceWork}
}

// moveTo moves the run to a goal.
func (r *Run) moveTo(to goal, pace sim.Pace) error {
	to.step = min(to.step, r.end, MaxStep)
	if to.stopsFrom > 0 {
		to.step = min(to.step, r.history.stopFrom(to.stopsFrom))
	}
	from := to.step
	if to.epochs > 0 {
		from = r.Step() // a later checkpoint may be past them
	}
	p := r.newReplay(from, to, pace)
	p.record = true
	err := p.arrive()
	r.furthest = max(r.furthest, p.Step())
	if errors.Is(err, errTorn) { // fall back on the last state that was kept
		p = r.newReplay(p.Step(), goal{work: unknown}, unstoppable(pace))
		p.goal.step = p.Step()
		p.record = true
		err = cmp.Or(p.arrive(), sim.ErrStopped)
	}
	if p.outcome == sim.Diverged {
		r.end = p.Step()
		r.diverged = true
		return r.moveTo(goal{step: r.end, work: unknown}, unstoppable(pace))
	}
	if whole := p.applied == r.script.editsBy(p.Step()); whole && (p.outcome != sim.Updated || p.Step() == MaxStep) {
		r.end = p.Step()
	}
	if err == nil && r.end == unknown && p.Step() >= r.furthest {
		err = r.tryNext(p.State, p.paced())
	}
	r.State = p.State
	r.recent[previous] = r.recent[current]
	r.recent[current] = p.State
	return err
}

// tryNext makes the update after a state, since only that tells the last good step from any other.
func (r *Run) tryNext(s *State, pace sim.Pace) error {
	switch next, err := s.ahead(pace); {
	case err != nil:
		return sim.ErrStopped
	case next.outcome == sim.Diverged:
		r.end = s.Step()
		r.diverged = true
	case next.outcome == sim.Updated:
		r.recent[tried] = next
	}
	return nil
}

// arrive is reachGoal, and then finds out whether the run ends there.
func (p *replay) arrive() error {
	err := p.reachGoal()
	if errors.Is(err, errTorn) {
		return err
	}
	return cmp.Or(abandonable(p.paced(), p.checkEnd), err)
}

// reachGoal goes to the goal, or as far as updates can be made.
func (p *replay) reachGoal() error {
	r, paced := p.run, p.paced()
	for {
		if err := p.makeEdits(); err != nil {
			return err
		}
		if err := p.solve(paced); err != nil {
			return err
		}
		step, work := min(p.goal.step, r.script.stepOf(p.applied)), min(p.goal.work, p.paceDue)
		if p.record {
			if err := abandonable(paced, p.recordDue); err != nil {
				return err
			}
			step = min(step, p.goal.step, r.history.due)
			work = min(work, r.checkpoints.due())
		}
		if p.Step() >= p.goal.step || p.work >= p.goal.work || p.outcome != sim.Updated {
			return nil
		}
		if p.goal.epochs > 0 {
			if p.Counts().Epochs >= p.goal.epochs {
				return nil
			}
			step = p.Step() + 1 // a perceptron's epoch may end with any update
		}
		if p.work >= p.paceDue {
			if !p.keepPace() {
				return sim.ErrStopped
			}
			continue
		}
		err := abandonable(paced, func(pace sim.Pace) { p.advance(step, work, pace) })
		if err != nil || p.outcome == sim.Diverged {
			return err
		}
	}
}

func (p *replay) makeEdits() error {
	const fewEdits = 8
	edits := p.run.script.edits
	for p.run.script.stepOf(p.applied) == p.Step() {
		if p.record && p.applied == len(edits)-1 {
			p.run.recent[beforeLastEdit] = p.clone()
		}
		// An edit that was stopped would be in the script, and so in the link, but not on screen.
		if err := p.apply(edits[p.applied], unstoppable(p.paced())); err != nil {
			return err
		}
		// So would the rest of this step's, which are given up only if they would keep the user waiting.
		stopped := p.run.script.stepOf(p.applied) == p.Step() && p.work >= p.paceDue && !p.keepPace()
		if stopped && p.run.script.stepOf(p.applied+fewEdits) == p.Step() {
			return sim.ErrStopped
		}
	}
	return nil
}

// recordDue adds what is due to the history and the checkpoints.
func (p *replay) recordDue(pace sim.Pace) {
	r := p.run
	if p.Step() == r.history.due {
		p.checkEnd(pace)
		p.confirmFit(pace)
		sample := p.Sample()
		sample.watch = p.watchAfter(r.history.samples, sample, r.script.lastEditOf(p.State))
		r.history.add(sample)
		p.paceDue -= min(quickWork, p.data.points.Len()*p.learner.pointWork())
		if p.goal.stopsFrom > 0 {
			p.goal.step = min(p.goal.step, r.history.stopFrom(p.goal.stopsFrom))
		}
	}
	if p.work >= r.checkpoints.due() {
		r.checkpoints.add(p.clone())
	}
}

// confirmFit measures a network on all its pictures once it fits a sample of them, so that it can end as converged.
func (p *replay) confirmFit(pace sim.Pace) {
	if p.Network() == nil || !p.data.train.HasPixels() {
		return
	}
	if w := p.run.sampleAt(p.Step()).watch; (!w.hasFitted || w.edits != p.applied) && p.isCloseFit(p.Metrics().Train) {
		_, _ = p.Measure(pace) // which never says no
	}
}

func (p *replay) keepPace() bool {
	p.paceDue = p.work + paceWork
	return p.pace.Continue(p.done()) && (p.goal.enough == nil || !p.goal.enough())
}

// paced returns the pace for a part of the replay, which reports the progress of the whole.
func (p *replay) paced() sim.Pace {
	if p.pace == nil {
		return nil
	}
	return func(float64) bool { return p.pace(p.done()) }
}

func (p *replay) done() float64 {
	share := func(now, from, to int) float64 { return float64(now-from) / float64(max(1, to-from)) }
	now := p.Counts()
	return min(1, max(
		share(now.Updates, p.start.Updates, p.goal.step),
		share(now.Epochs, p.start.Epochs, epochLimit(p.settings)),
		share(p.work, p.startWork, p.goal.work),
	))
}

// Peek returns the state at a step without going there, or the last state if the run ends sooner.
func (r *Run) Peek(step int, pace sim.Pace) (*State, error) {
	step = max(0, min(step, r.end, MaxStep))
	p := r.newReplay(step, goal{step: step, work: unknown}, pace)
	if err := p.arrive(); err != nil {
		return nil, err
	}
	if p.outcome == sim.Diverged {
		return r.Peek(p.Step(), pace)
	}
	return p.State, nil
}

// Walk shows visit the state at each step from one to another, or to the run's end, without going
// there: the rows of a table, or the frames of a GIF. A state is good only until visit returns.
func (r *Run) Walk(from, to int, pace sim.Pace, visit func(*State)) error {
	return r.walk(from, to, 1, pace, visit)
}

func (r *Run) walk(from, to, stride int, pace sim.Pace, visit func(*State)) error {
	p := r.newReplay(max(0, from), goal{work: unknown}, pace)
	for step := max(0, from); step <= min(to, MaxStep); step += stride {
		p.goal.step = step
		if err := p.arrive(); err != nil || p.Step() < step {
			return err
		}
		visit(p.State)
		if p.pace != nil && !p.pace(float64(step-from)/float64(to-from+1)) {
			return sim.ErrStopped
		}
	}
	return nil
}

// ahead returns the state after one more update, before any edit there.
func (s *State) ahead(pace sim.Pace) (*State, error) {
	next := s.clone()
	return next, abandonable(pace, func(pace sim.Pace) { next.advance(s.Step()+1, unknown, pace) })
}
