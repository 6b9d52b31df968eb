package run

import (
	"errors"
	"reflect"
	"testing"

	"perceptronlab/sim"
)

// longUpdates are runs whose every update takes a pass over a large table.
var longUpdates = []string{
	"model=logistic&batch=8500", "model=adaline&batch=8500&epochs=9&rate=0.001", "model=mlp&hidden=3&batch=8500&optimizer=adam",
	"model=pocket", "model=perceptron&order=worst-mistake", "model=kernel",
}

func TestAStopWithinAnUpdateIsPromptAndLeavesNoMark(t *testing.T) {
	points := noisyPoints(8500, 250)
	for _, link := range longUpdates {
		origin := startOn(t, points, link)
		whole := origin.Fork()
		check(t, whole.Seek(4, nil))
		for _, allowed := range []int{0, 7, 45} {
			r, calls := origin.Fork(), 0
			check(t, r.Seek(1, nil))
			err := r.Seek(4, func(float64) bool {
				calls++
				return calls <= allowed
			})
			if refused := calls - allowed; refused > 2 || errors.Is(err, sim.ErrStopped) != (refused > 0) || r.Step() < 1 {
				t.Errorf("%s: %v at step %d, after %d refusals", link, err, r.Step(), refused)
			}
			there, err := whole.Peek(r.Step(), nil)
			check(t, err)
			if r.Checksum() != there.Checksum() || r.Counts() != there.Counts() {
				t.Errorf("%s: stopped at %+v with other weights than at %+v", link, r.Counts(), there.Counts())
			}
			check(t, r.Seek(4, nil))
			if r.Checksum() != whole.Checksum() || !reflect.DeepEqual(r.History(), whole.History()) {
				t.Errorf("%s: a stop after %d calls changed the run", link, allowed)
			}
		}
	}
}

func TestTurboGetsOnWhenNoUpdateFitsAFrame(t *testing.T) {
	r := startOn(t, noisyPoints(8500, 250), longUpdates[0])
	for step := 1; step <= 3; step++ {
		_, err := r.Play(Stint{Updates: MaxStep, Enough: func() bool { return true }}, stopAfter(1000))
		if !errors.Is(err, sim.ErrStopped) || r.Step() != step {
			t.Fatalf("frame %d gave %v at step %d", step, err, r.Step())
		}
	}
}

func TestAStopDuringTheProofDoesNotSkipGivingUp(t *testing.T) {
	points := noisyPoints(600, 40)
	for i := range points.Y {
		points.Y[i] = float64(i % 2)
	}
	r := startOn(t, points, "model=perceptron")
	check(t, r.Seek(r.patience()-1, nil))
	if _, err := r.Advance(1, stopAfter(0)); !errors.Is(err, sim.ErrStopped) {
		t.Fatalf("the proof was not stopped: %v", err)
	}
	if stop, err := r.Advance(10, nil); !stop || err != nil || r.Step() != r.patience() {
		t.Errorf("stop is %v at step %d, not %d: %v", stop, r.Step(), r.patience(), err)
	}
}
