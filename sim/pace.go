package sim

import "errors"

// Pace lets a caller follow, interleave or stop long work. The work calls it every millisecond or
// so with the fraction done, and gives up with ErrStopped when it returns false. Nil never stops.
type Pace func(done float64) bool

// ErrStopped is returned by work whose Pace returned false.
var ErrStopped = errors.New("stopped")

// Continue reports progress and says whether to go on.
func (p Pace) Continue(done float64) bool { return p == nil || p(done) }
