package work

import (
	"errors"
	"time"

	"perceptronlab/sim"
)

const (
	// sceneBudget is how long a scene waits for its values in all, so that they do not flicker
	// while the run plays.
	sceneBudget = 30 * time.Millisecond
	// trial is how much of that a value gets before its progress is judged.
	trial = 8 * time.Millisecond
	// mostMisses is how many times in a row a value may outlast that before scenes stop waiting for it.
	mostMisses = 3
	// trickleSlice leaves room to overrun, and to draw, within 4 ms.
	trickleSlice = 1500 * time.Microsecond
)

// NewScene says that a scene is about to be built. Work on a lazy value that it does not ask for
// is given up. Tasks that have held this frame for long leave the scene less time to wait.
func (q *Queue) NewScene() {
	q.scene++
	q.sceneSpent = q.overtime
	q.overtime = 0
}

// Lazy is something that a scene needs and that may take a while to work out. It only ever gives
// the value for the key asked about, so a scene cannot show one moment's value beside another's.
// The zero value is ready to use.
type Lazy[K comparable, V any] struct {
	key    K
	value  V
	ready  bool
	job    *Job
	misses int
}

// Get returns the value for key and true, working it out now if the scene can wait that long.
// Otherwise it returns the zero value, and the work goes on for as long as scenes ask for it.
// key must tell apart all that the value depends on. A value that comes with an error is kept too.
func (l *Lazy[K, V]) Get(q *Queue, key K, work func(pace sim.Pace) (V, error)) (V, bool) {
	if l.misses >= mostMisses {
		return l.get(q, key, 0, work)
	}
	return l.get(q, key, sceneBudget-q.sceneSpent, work)
}

// Poll is Get for a value that the scene can do without for a few frames.
func (l *Lazy[K, V]) Poll(q *Queue, key K, work func(pace sim.Pace) (V, error)) (V, bool) {
	return l.get(q, key, leastSlice, work)
}

// Trickle is Poll for work that must not slow a run that is playing. It gets a small part of each frame.
func (l *Lazy[K, V]) Trickle(q *Queue, key K, work func(pace sim.Pace) (V, error)) (V, bool) {
	value, ready := l.get(q, key, 0, work)
	if l.job != nil {
		l.job.ration = trickleSlice
	}
	return value, ready
}

func (l *Lazy[K, V]) get(q *Queue, key K, wait time.Duration, work func(pace sim.Pace) (V, error)) (V, bool) {
	if key != l.key {
		if l.job.Running() {
			l.job.Cancel()
		}
		*l = Lazy[K, V]{key: key, misses: l.misses}
	}
	if !l.ready && !l.job.Running() {
		l.start(q, wait, work)
	}
	if l.job != nil {
		l.job.scene = q.scene
		l.job.ration = 0
	}
	return l.value, l.ready
}

func (l *Lazy[K, V]) start(q *Queue, wait time.Duration, work func(pace sim.Pace) (V, error)) {
	var j *Job
	j = newJob(Task{Work: func(pace sim.Pace) error {
		value, err := work(pace)
		if errors.Is(err, sim.ErrStopped) {
			return nil
		}
		l.value, l.ready = value, true
		if j.spent < sceneBudget {
			l.misses = 0
		}
		return nil
	}}, q.now)
	if !j.runIfInReach(wait) {
		l.job = j
		l.misses++
		q.background = append(q.background, j)
	}
	q.sceneSpent += j.spent
}

// runIfInReach works for so long, and reports whether the job is over. It gives up the wait early
// if the job's progress shows that twice the time would not do, as with a pass over a large table.
func (j *Job) runIfInReach(wait time.Duration) bool {
	started := j.now()
	if j.run(started.Add(min(wait, trial))) || wait <= trial {
		return j.over
	}
	outOfReach := j.Progress > 0 && j.Progress < float64(trial)/float64(2*wait)
	return !outOfReach && j.run(started.Add(wait))
}
