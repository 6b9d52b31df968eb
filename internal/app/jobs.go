package app

import (
	"iter"
	"slices"
	"time"

	"perceptronlab/sim"
)

// Goroutines do not help in a browser, where nothing else happens until Go returns. So work that
// can be long runs as a coroutine, a slice of each frame.
const (
	workSlice = 20 * time.Millisecond
	lookSlice = 5 * time.Millisecond // for what a figure wants while it is being drawn

	showWorkAfter = 300 * time.Millisecond
)

// task is work that the user has asked for. Tasks run one at a time, in order, and only they move the run.
type task struct {
	label string // the message key for its progress bar
	work  func(pace sim.Pace) error
	// done, if set, runs afterwards, whatever happened. Without it, an error is shown to the user.
	done func(err error)
	// brief marks a task that any later one makes pointless, such as a seek.
	brief bool
}

type job struct {
	task
	resume   func() (struct{}, bool)
	stop     func()
	deadline time.Time
	progress float64
	age      time.Duration
	err      error
	over     bool
}

func newJob(t task) *job {
	j := &job{task: t, err: sim.ErrStopped}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		going := true
		j.err = t.work(func(done float64) bool {
			if j.progress = done; going && time.Now().After(j.deadline) {
				going = yield(struct{}{})
			}
			return going
		})
	})
	return j
}

// run works until the deadline, and reports whether the job is over.
func (j *job) run(deadline time.Time) bool {
	j.deadline = deadline
	_, more := j.resume()
	j.over = !more
	return j.over
}

func (j *job) cancel() {
	j.stop()
	j.over = true
}

type jobs struct {
	queue   []*job
	looks   []*job // see lazy
	errands []*job // see runErrand
	running bool   // a task or its done is on the stack
}

func (j *jobs) idle() bool { return len(j.queue) == 0 && len(j.looks) == 0 && len(j.errands) == 0 }

// long returns the task, or else the errand, that has gone on long enough to be shown, or nil.
func (j *jobs) long() *job {
	for _, waiting := range [][]*job{j.queue, j.errands} {
		if len(waiting) > 0 && waiting[0].age >= showWorkAfter {
			return waiting[0]
		}
	}
	return nil
}

// do starts a task. Most finish before it returns.
func (a *App) do(t task) {
	if n := len(a.jobs.queue); n > 0 && a.jobs.queue[n-1].brief && !a.jobs.running {
		a.endTask(n - 1)
	}
	a.jobs.queue = append(a.jobs.queue, newJob(t))
	if len(a.jobs.queue) == 1 {
		a.runTasks()
	}
}

// whenStill runs then once the tasks that move the run have ended.
func (a *App) whenStill(then func()) {
	a.do(task{label: "work.training", work: func(sim.Pace) error {
		then()
		return nil
	}})
}

// runErrand starts work on a copy of the run, such as an export. It holds up no task, and no change
// of the run stops it.
func (a *App) runErrand(t task) { a.jobs.errands = append(a.jobs.errands, newJob(t)) }

func (a *App) tickErrands(elapsed, slice time.Duration) {
	if len(a.jobs.errands) == 0 {
		return
	}
	j := a.jobs.errands[0]
	if j.age += elapsed; j.over || j.run(time.Now().Add(slice)) {
		a.jobs.errands = slices.Delete(a.jobs.errands, 0, 1)
		a.complain(j.err)
	}
	a.ui.Invalidate()
}

func (a *App) runTasks() {
	if a.jobs.running {
		return
	}
	a.jobs.running = true
	deadline := time.Now().Add(workSlice + a.playback.turboSlice())
	for len(a.jobs.queue) > 0 && a.jobs.queue[0].run(deadline) {
		a.endTask(0)
	}
	a.jobs.running = false
	a.ui.Invalidate()
}

func (a *App) endTask(i int) {
	j := a.jobs.queue[i]
	j.cancel()
	a.jobs.queue = slices.Delete(a.jobs.queue, i, i+1)
	a.noticeScript()
	if j.done != nil {
		j.done(j.err)
	} else {
		a.complain(j.err)
	}
}

// stopTasks gives up all that is waiting. The run stays where it has got to.
func (a *App) stopTasks() {
	for len(a.jobs.queue) > 0 {
		a.endTask(len(a.jobs.queue) - 1)
	}
}

func (a *App) tickJobs(elapsed time.Duration) {
	started := time.Now()
	if len(a.jobs.queue) > 0 {
		a.jobs.queue[0].age += elapsed
		a.runTasks()
		a.noticeScript()
	}
	// They share one slice, but none goes without.
	left := func() time.Duration { return max(lookSlice, workSlice-time.Since(started)) }
	a.tickErrands(elapsed, left())
	a.tickLooks(left())
}

func (a *App) tickLooks(slice time.Duration) {
	a.jobs.looks = slices.DeleteFunc(a.jobs.looks, func(j *job) bool { return j.over })
	for _, j := range a.jobs.looks {
		if !j.over && j.run(time.Now().Add(slice/time.Duration(len(a.jobs.looks)))) {
			a.ui.Invalidate()
		}
	}
}
