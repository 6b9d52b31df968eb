package work

import (
	"errors"
	"slices"
	"testing"
	"time"

	"perceptronlab/sim"
)

// bench is a queue on a clock that only its work moves.
type bench struct {
	*Queue
	clock  time.Time
	errors []error
}

func newBench() *bench {
	b := &bench{}
	b.Queue = NewQueue(func() time.Time { return b.clock }, func() {}, func(err error) { b.errors = append(b.errors, err) })
	return b
}

// taking returns work that lasts so many milliseconds.
func (b *bench) taking(ms int) func(sim.Pace) error {
	return func(pace sim.Pace) error {
		for i := range ms {
			b.clock = b.clock.Add(time.Millisecond)
			if !pace.Continue(float64(i) / float64(ms)) {
				return sim.ErrStopped
			}
		}
		return nil
	}
}

// frame ticks once, and returns how long that took.
func (b *bench) frame() time.Duration {
	started := b.clock
	b.Tick(time.Second / 60)
	return b.clock.Sub(started)
}

// scene asks a lazy value for twice its key, which takes so many milliseconds to find.
func (b *bench) scene(l *Lazy[int, int], key, ms int) (int, bool) {
	b.NewScene()
	return l.Get(b.Queue, key, func(pace sim.Pace) (int, error) { return 2 * key, b.taking(ms)(pace) })
}

func TestATaskMayLengthenItsLaterSlices(t *testing.T) {
	b := newBench()
	started := b.clock
	b.Do(Task{Work: func(pace sim.Pace) error {
		b.Lengthen(30 * time.Millisecond)
		return b.taking(500)(pace)
	}})
	atOnce := b.clock.Sub(started)
	want := slice + 31*time.Millisecond // it sees that its time is up a step later
	if first, next := atOnce+b.frame(), b.frame(); atOnce != slice+time.Millisecond || first != want || next != want {
		t.Errorf("%v at once, and frames of %v and %v; want %v", atOnce, first, next, want)
	}
}

func TestASceneDoesNotWaitInAFrameThatATaskHasUsedUp(t *testing.T) {
	b := newBench()
	var l Lazy[int, int]
	b.Do(Task{Extra: 35 * time.Millisecond, Work: b.taking(52)})
	started := b.clock
	if b.scene(&l, 1, 25); b.clock.Sub(started) > time.Millisecond {
		t.Errorf("the scene waited %v", b.clock.Sub(started))
	}
	if _, ready := b.scene(&l, 2, 25); !ready {
		t.Error("the next scene does not wait")
	}
}

func TestTasksRunInOrderASliceAtATime(t *testing.T) {
	b := newBench()
	var ended []int
	for i, ms := range []int{500, 1, 30} {
		b.Do(Task{Label: "long", Work: b.taking(ms), Done: func(error) { ended = append(ended, i) }})
	}
	b.Start(Task{Work: b.taking(200)})
	shown := false
	for !b.Idle() {
		if took := b.frame(); took > slice+leastSlice+2*time.Millisecond {
			t.Fatalf("a frame took %v", took)
		}
		j, isTask := b.Long()
		shown = shown || j != nil && isTask
	}
	if !slices.Equal(ended, []int{0, 1, 2}) || !shown {
		t.Errorf("ended %v, shown %v", ended, shown)
	}
}

func TestABriefTaskGivesWayToTheNext(t *testing.T) {
	b := newBench()
	var first error
	b.Do(Task{Brief: true, Work: b.taking(1000), Done: func(err error) { first = err }})
	b.Do(Task{Work: b.taking(1)})
	if !errors.Is(first, sim.ErrStopped) || !b.Idle() {
		t.Errorf("the first ended with %v, and idle is %v", first, b.Idle())
	}
}

func TestAnErrorThatNobodyTakesIsReported(t *testing.T) {
	b, fault := newBench(), errors.New("full")
	b.Do(Task{Work: func(sim.Pace) error { return fault }})
	b.Start(Task{Work: func(sim.Pace) error { return fault }})
	b.frame()
	if !slices.Equal(b.errors, []error{fault, fault}) {
		t.Errorf("reported %v", b.errors)
	}
}

func TestALazyValueIsNeverAnotherKeys(t *testing.T) {
	b := newBench()
	var l Lazy[int, int]
	if value, ready := b.scene(&l, 1, 25); !ready || value != 2 {
		t.Fatalf("quick work gave %d, %v", value, ready)
	}
	for frames := 0; ; frames++ {
		value, ready := b.scene(&l, 2, 200)
		if ready && value == 4 && frames > 0 {
			break
		}
		if ready || value != 0 || frames > 20 {
			t.Fatalf("after %d frames: %d, %v", frames, value, ready)
		}
		b.frame()
	}
}

func TestWorkThatNoSceneAsksForIsGivenUp(t *testing.T) {
	b := newBench()
	var l Lazy[int, int]
	b.scene(&l, 1, 1000)
	b.NewScene()
	if took := b.frame(); took > time.Millisecond || !b.Idle() {
		t.Errorf("a frame took %v, and idle is %v", took, b.Idle())
	}
	if value, ready := b.scene(&l, 1, 1); !ready || value != 2 {
		t.Errorf("asked again, it gave %d, %v", value, ready)
	}
}

func TestScenesStopWaitingForAValueThatIsAlwaysLate(t *testing.T) {
	b := newBench()
	var l Lazy[int, int]
	for key := 1; key <= mostMisses; key++ {
		b.scene(&l, key, 1000)
	}
	started := b.clock
	b.scene(&l, 10, 1000)
	if took := b.clock.Sub(started); took > 2*time.Millisecond {
		t.Errorf("the scene waited %v", took)
	}

	b.scene(&l, 11, 10) // quick again, as the next frame finds
	b.frame()
	if _, ready := b.scene(&l, 12, 10); !ready {
		t.Error("the scene does not wait for quick work")
	}
}

func TestAStoppedWaitGivesUpEverything(t *testing.T) {
	b := newBench()
	b.Do(Task{Work: b.taking(1000)})
	job := b.Start(Task{Work: b.taking(1000)})
	calls := 0
	err := b.Wait(func(float64) bool {
		calls++
		return calls < 3
	})
	if !errors.Is(err, sim.ErrStopped) || !b.Idle() || job.Running() {
		t.Errorf("%v, idle %v, running %v", err, b.Idle(), job.Running())
	}
}

func TestTricklingWorkTakesLittleOfAnyFrame(t *testing.T) {
	b := newBench()
	var l Lazy[int, int]
	for ready := false; !ready; {
		started := b.clock
		b.NewScene()
		_, ready = l.Trickle(b.Queue, 1, func(pace sim.Pace) (int, error) { return 1, b.taking(100)(pace) })
		b.frame()
		if took := b.clock.Sub(started); took > 3*time.Millisecond || !ready && took == 0 {
			t.Fatalf("a frame took %v", took)
		}
	}
}
