package work

import "errors"

// MayPass reports whether err is one that another try may not meet, such as a failed download.
func MayPass(err error) bool {
	_, temporary := errors.AsType[interface {
		error
		Temporary() bool
	}](err)
	return temporary
}

// retryable is how a task reports an error that MayPass.
type retryable struct {
	error
	queue *Queue
	task  Task
}

func (r retryable) Unwrap() error { return r.error }

// Retry does the task again.
func (r retryable) Retry() { r.queue.Do(r.task) }
