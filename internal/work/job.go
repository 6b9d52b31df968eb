package work

import (
	"iter"
	"time"

	"perceptronlab/sim"
)

// Task is a piece of work that may be long.
type Task struct {
	Label string // the message key for its progress bar; with none it is never shown
	Work  func(pace sim.Pace) error
	// Done, if set, runs afterwards, whatever happened. Without it, an error is shown to the user.
	Done func(err error)
	// Brief marks a task that any later one makes pointless, such as a seek.
	Brief bool
	// Extra is how much longer than the usual slice it may hold a frame.
	Extra time.Duration
}

// Job is a task under way.
type Job struct {
	Task
	Progress float64 // from 0 to 1

	resume func() (struct{}, bool)
	stop   func()
	now    func() time.Time

	deadline time.Time
	age      time.Duration // since it was first made to wait for a frame
	spent    time.Duration
	ration   time.Duration // the most that it gets of a frame, or 0 for a fair share
	scene    int           // the last to ask for its value, or 0 if it is not a lazy value's
	err      error
	begun    bool // it has run, or is the rest of an action that has
	over     bool
}

func newJob(t Task, now func() time.Time) *Job {
	j := &Job{Task: t, now: now, err: sim.ErrStopped}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		going := true
		j.err = t.Work(func(done float64) bool {
			j.Progress = done
			if going && now().After(j.deadline) {
				going = yield(struct{}{})
			}
			return going
		})
	})
	return j
}

// run works until the deadline, and reports whether the job is over.
func (j *Job) run(deadline time.Time) bool {
	started := j.now()
	j.begun = true
	j.deadline = deadline
	_, more := j.resume()
	j.spent += j.now().Sub(started)
	j.over = !more
	return j.over
}

// Cancel makes the job's pace say no, and returns once the work has given up.
func (j *Job) Cancel() {
	j.stop()
	j.over = true
}

// Running reports whether the job has yet to end. A nil job is not running.
func (j *Job) Running() bool { return j != nil && !j.over }
