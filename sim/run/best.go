package run

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Best is the line with the fewest training mistakes that a perceptron has met, in the file's units.
type Best struct {
	Update   int       `json:"update"`
	W        []float64 `json:"w"`
	B        float64   `json:"b"`
	Mistakes int       `json:"mistakes"`
	Accuracy float64   `json:"accuracy"`
}

// What the search for the best line may cost: some work whatever the points, and more for each.
const (
	searchWork       = 30_000_000 // for replaying updates, and as much again for scoring them
	searchedPerPoint = 5          // updates that are replayed
	scoredPerUpdate  = 32         // points, on average
)

// Best returns the best line met since the points last changed, up to this step, or nil for a model
// that has no use for one. The earliest of equals wins.
//
// It tries each of the first updates, as many as the search can afford, and from then on the samples
// of the history. So its cost is linear in the points, however long the run.
func (r *Run) Best(pace sim.Pace) (*Best, error) {
	if !r.HasBest() {
		return nil, nil
	}
	train, first := r.data.train, r.script.pointsChangedBy(r.Step())
	visit, update := r.Learner().Cost(train.Len(), train.Dim)
	replayed := min(r.Step(), first+searchedPerPoint*train.Len()+searchWork/(update+4*visit))

	search := newLineSearch(train, r.Learner().Tie(), pace)
	p := r.newReplay(first, goal{work: unknown}, pace)
	for step := first; step <= replayed; step++ {
		p.goal.step = step
		if p.reachGoal() != nil {
			return nil, sim.ErrStopped
		}
		if err := search.offer(step, p.Learner().Current(), update); err != nil {
			return nil, err
		}
	}
	search.allowance = max(search.allowance, 0) + searchWork/planeWork(train.Dim)
	for _, sample := range between(r.history.samples, min(replayed+1, r.Step()), r.Step()) {
		if sample.Train.Mistakes < search.mistakes {
			plane := r.data.fromFile(SetLine(sample.Plane.W, sample.Plane.B).Values)
			if err := search.offer(sample.Updates, plane, 0); err != nil {
				return nil, err
			}
		}
	}

	there, err := r.Peek(search.step, pace)
	if err != nil {
		return nil, err
	}
	best, err := there.asBest(pace)
	if err != nil {
		return nil, err
	}
	if now, err := r.asBest(pace); err != nil || now.Mistakes < best.Mistakes {
		return now, err
	}
	return best, nil
}

// HasBest reports whether the model's answer is just the last line that it met, and may be a poor one.
func (s *State) HasBest() bool {
	model := s.settings.Model()
	return model.Perceptron && model.Linear && !model.KeepsAnswer && s.data.train.Len() > 0 && s.outcome != sim.Converged
}

func (s *State) asBest(pace sim.Pace) (*Best, error) {
	fit, err := s.learner.measure(s.data.train, true, math.MaxInt, pace)
	if err != nil {
		return nil, err
	}
	plane, _ := s.Plane()
	line := lineOf(plane)
	return &Best{Update: s.Step(), W: line.W, B: *line.B, Mistakes: fit.Mistakes, Accuracy: fit.Accuracy()}, nil
}

// pointsChangedBy returns the step of the last edit of the points up to a step, or 0.
func (s Script) pointsChangedBy(step int) int {
	for i := s.editsBy(step) - 1; i >= 0; i-- {
		if s.edits[i].ChangesPoints() {
			return s.edits[i].Step
		}
	}
	return 0
}

// lineSearch keeps the best of the planes that it is offered, and scores most on a few points only.
type lineSearch struct {
	train     sim.Data
	tie       sim.Tie
	stride    int // visits every point once, and any few of them are spread over the table
	allowance int // the points that may still be scored
	meter     vec.Meter

	step, mistakes int // of the best so far
}

func newLineSearch(train sim.Data, tie sim.Tie, pace sim.Pace) *lineSearch {
	n := train.Len()
	stride := max(1, int(float64(n)/math.Phi))
	for gcd(stride, n) > 1 {
		stride++
	}
	return &lineSearch{
		train: train, tie: tie, stride: stride, allowance: searchWork / planeWork(train.Dim), meter: vec.Meter{Report: pace}, mistakes: n + 1,
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// offer tries the plane of a step, which took so much work to reach, unless the allowance is spent.
func (s *lineSearch) offer(step int, plane sim.Plane, work int) error {
	s.allowance += scoredPerUpdate
	if s.allowance > 0 {
		mistakes, scored := s.score(plane)
		if scored == s.train.Len() && mistakes < s.mistakes {
			s.step = step
			s.mistakes = mistakes
		}
		s.allowance -= scored
	}
	if !s.meter.Spend(work, 0) {
		return sim.ErrStopped
	}
	return nil
}

// score counts a plane's mistakes, but gives up once it is plainly no better than the best: when it
// has made as many, or four standard deviations more than the best would have on so many points.
func (s *lineSearch) score(plane sim.Plane) (mistakes, scored int) {
	n := s.train.Len()
	rate := float64(s.mistakes) / float64(n)
	for row := 0; scored < n && s.meter.Spend(planeWork(s.train.Dim), 0); row = (row + s.stride) % n {
		scored++
		if y := s.train.Y[row]; !s.tie.Mistake(y, y*plane.ScoreRow(&s.train, row)) {
			continue
		}
		mistakes++
		expected := float64(rate * float64(scored))
		excess := float64(mistakes-2) - expected
		if mistakes >= s.mistakes || excess > 0 && excess*excess > 16*expected {
			break
		}
	}
	return mistakes, scored
}
