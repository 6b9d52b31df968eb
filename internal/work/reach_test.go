package work

import (
	"testing"
	"time"

	"perceptronlab/sim"
)

func TestASceneWaitsOnlyForAValueInReach(t *testing.T) {
	for takes, wantReady := range map[int]bool{20: true, 200: false} { // milliseconds
		var clock time.Time
		q := NewQueue(func() time.Time { return clock }, func() {}, func(error) {})
		var value Lazy[int, int]
		_, ready := value.Get(q, 1, func(pace sim.Pace) (int, error) {
			for done := 1; done <= takes && pace(float64(done)/float64(takes)); done++ {
				clock = clock.Add(time.Millisecond)
			}
			return takes, nil
		})
		if waited := clock.Sub(time.Time{}); ready != wantReady || !ready && waited > sceneBudget/2 {
			t.Errorf("for work of %d ms the scene waited %v, and it is ready: %v", takes, waited, ready)
		}
	}
}
