package run

import (
	"fmt"

	"perceptronlab/sim"
)

// errTorn is sim.ErrStopped from the middle of an update, which leaves its state of no use.
var errTorn = fmt.Errorf("%w", sim.ErrStopped)

// abandonable does work that has no way to stop part way, such as an update on a large batch. If the
// pace says to stop, a panic unwinds the work, which spares every learner's loops a way out. So the
// work must change nothing but a private state, which is thrown away after errTorn.
func abandonable(pace sim.Pace, work func(sim.Pace)) (err error) {
	if pace == nil {
		work(nil)
		return nil
	}
	defer func() {
		if err != nil {
			_ = recover()
		}
	}()
	work(func(done float64) bool {
		if !pace(done) {
			err = errTorn
			panic(err)
		}
		return true
	})
	return nil
}

// unstoppable returns a pace that lets p follow or suspend some work, but not stop it.
func unstoppable(p sim.Pace) sim.Pace {
	if p == nil {
		return nil
	}
	return func(done float64) bool {
		p(done)
		return true
	}
}
