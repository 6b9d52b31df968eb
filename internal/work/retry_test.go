package work_test

import (
	"errors"
	"testing"
	"time"

	"perceptronlab/internal/work"
	"perceptronlab/sim"
)

type offline struct{ error }

func (offline) Temporary() bool { return true }

func TestOnlyAnErrorThatMayPassOffersAnotherTry(t *testing.T) {
	lasting := errors.New("damaged")
	outcomes := []error{offline{errors.New("offline")}, lasting}
	var told error
	q := work.NewQueue(time.Now, func() {}, func(err error) { told = err })
	q.Do(work.Task{Work: func(sim.Pace) error {
		next := outcomes[0]
		outcomes = outcomes[1:]
		return next
	}})
	var failed interface{ Retry() }
	if !errors.As(told, &failed) {
		t.Fatalf("%v cannot be retried", told)
	}
	failed.Retry()
	if !errors.Is(told, lasting) || errors.As(told, &failed) {
		t.Errorf("the second try gives %#v", told)
	}
}
