// Package work runs long work a slice of each frame.
//
// Goroutines do not help in a browser, where nothing else happens until Go returns. So each piece
// of work is a coroutine, which its [sim.Pace] suspends when the frame's time is up.
package work

import (
	"cmp"
	"slices"
	"time"

	"perceptronlab/sim"
)

const (
	slice      = 20 * time.Millisecond // of each frame
	leastSlice = 5 * time.Millisecond  // for the background, however long the tasks took
	showAfter  = 300 * time.Millisecond
)

// Queue holds the work under way. Tasks run one at a time, in order, and only they move a run.
// Background jobs share what time is left.
type Queue struct {
	now     func() time.Time
	changed func()
	failed  func(error)

	tasks      []*Job
	background []*Job
	running    bool          // a task or its Done is on the stack
	taskTime   time.Duration // since the last Tick
	overtime   time.Duration // by which tasks have outlasted a slice since the last scene

	scene      int
	sceneSpent time.Duration
}

// NewQueue returns an empty queue on the clock now. It calls changed when work may have changed
// what is on screen, and failed with the error of a task that has no Done.
func NewQueue(now func() time.Time, changed func(), failed func(error)) *Queue {
	return &Queue{now: now, changed: changed, failed: failed, scene: 1}
}

// Now reads the queue's clock.
func (q *Queue) Now() time.Time { return q.now() }

// Do starts a task. Most finish before it returns. One that another task starts is the rest of the same
// action, so it comes before whatever the user has asked for since.
func (q *Queue) Do(t Task) {
	if q.running {
		j := newJob(t, q.now)
		j.begun = true
		next := slices.IndexFunc(q.tasks, func(j *Job) bool { return !j.begun })
		if next < 0 {
			next = len(q.tasks)
		}
		q.tasks = slices.Insert(q.tasks, next, j)
		return
	}
	if n := len(q.tasks); n > 0 && q.tasks[n-1].Brief {
		q.endTask(n - 1)
	}
	q.tasks = append(q.tasks, newJob(t, q.now))
	if len(q.tasks) == 1 {
		q.runTasks(0)
	}
}

// Lengthen adds to the Extra of the task that calls it, from its next slice on.
func (q *Queue) Lengthen(extra time.Duration) { q.tasks[0].Extra += extra }

// AfterTasks runs then once the tasks that are waiting have ended.
func (q *Queue) AfterTasks(then func()) {
	q.Do(Task{Work: func(sim.Pace) error {
		then()
		return nil
	}})
}

// Start begins work in the background, from the next frame on. It holds up no task, so it must
// not read what tasks change.
func (q *Queue) Start(t Task) *Job {
	j := newJob(t, q.now)
	q.background = append(q.background, j)
	return j
}

// Busy reports whether any task is waiting, so that the run may be on its way somewhere.
func (q *Queue) Busy() bool { return len(q.tasks) > 0 }

// Doing reports whether a task with that label is waiting.
func (q *Queue) Doing(label string) bool {
	return slices.ContainsFunc(q.tasks, func(j *Job) bool { return j.Label == label })
}

// Idle reports whether there is no work of any kind.
func (q *Queue) Idle() bool { return len(q.tasks) == 0 && len(q.background) == 0 }

// Long returns the job that has gone on long enough to be shown, or nil, and whether it is a task.
func (q *Queue) Long() (j *Job, isTask bool) {
	long := func(j *Job) bool { return j.Label != "" && j.age >= showAfter }
	if q.Busy() && long(q.tasks[0]) {
		return q.tasks[0], true
	}
	if i := slices.IndexFunc(q.background, long); i >= 0 {
		return q.background[i], false
	}
	return nil, false
}

// StopTasks gives up every task. The run stays where it has got to.
func (q *Queue) StopTasks() {
	for q.Busy() {
		q.endTask(len(q.tasks) - 1)
	}
}

// Wait does all the work there is, at another's pace. If that stops it, the work is given up.
func (q *Queue) Wait(pace sim.Pace) error {
	for pace.Continue(0) {
		if q.Idle() {
			return nil
		}
		q.Tick(0)
	}
	q.StopTasks()
	for _, j := range q.background {
		j.Cancel()
	}
	q.background = nil
	return sim.ErrStopped
}

// Tick does a frame's share of the work.
func (q *Queue) Tick(elapsed time.Duration) {
	if q.Busy() {
		q.tasks[0].age += elapsed
		q.runTasks(q.taskTime) // one that began in this frame has had some of its slice
	}
	left := slice - q.taskTime
	q.taskTime = 0
	if len(q.background) > 0 {
		q.runBackground(elapsed, max(leastSlice, left))
	}
}

func (q *Queue) runTasks(used time.Duration) {
	if q.running {
		return
	}
	q.running = true
	started, first := q.now(), q.tasks[0]
	deadline := started.Add(slice + first.Extra - used)
	for q.Busy() && q.tasks[0].run(deadline) {
		q.endTask(0)
	}
	q.running = false
	took := q.now().Sub(started)
	q.taskTime += took
	if !first.Brief { // figures would flicker while a run plays, and playback allows for their time
		q.overtime = max(q.overtime, used+took-slice)
	}
	q.changed()
}

func (q *Queue) endTask(i int) {
	j := q.tasks[i]
	j.Cancel()
	q.tasks = slices.Delete(q.tasks, i, i+1)
	q.report(j)
}

func (q *Queue) report(j *Job) {
	if MayPass(j.err) {
		j.err = retryable{j.err, q, j.Task}
	}
	switch {
	case j.Done != nil:
		j.Done(j.err)
	case j.err != nil:
		q.failed(j.err)
	}
}

func (q *Queue) runBackground(elapsed, budget time.Duration) {
	running := 0
	for _, j := range q.background {
		if j.scene != 0 && j.scene != q.scene { // nothing on screen wants it any more
			j.Cancel()
		}
		if j.Running() {
			running++
		}
	}
	for _, j := range slices.Clone(q.background) {
		j.age += elapsed
		if j.Running() {
			j.run(q.now().Add(cmp.Or(j.ration, budget/time.Duration(running))))
		}
		if j.Label != "" || j.over && j.scene == q.scene {
			q.changed()
		}
		if j.over {
			q.background = slices.DeleteFunc(q.background, func(other *Job) bool { return other == j })
			q.report(j)
		}
	}
}
