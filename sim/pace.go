package sim

import "perceptronlab/sim/internal/errs"

// Pace lets a caller follow, interleave or stop long work. The work calls it every millisecond or
// so with the fraction done, and gives up with ErrStopped when it returns false. Nil never stops.
type Pace func(done float64) bool

// ErrStopped is returned by work whose Pace returned false.
var ErrStopped = errs.ErrStopped

// Continue reports progress and says whether to go on.
func (p Pace) Continue(done float64) bool { return p == nil || p(done) }

// Part returns the Pace for the stretch of a job between two fractions of it.
func (p Pace) Part(from, to float64) Pace {
	if p == nil {
		return nil
	}
	return func(done float64) bool { return p(from + float64(done*(to-from))) }
}

// EachRow visits so many rows of so many numbers, at this pace. The only error is ErrStopped.
func (p Pace) EachRow(rows, width int, visit func(row int)) error {
	stride := 1 + 50_000/(width+10)
	for row := range rows {
		if (row+1)%stride == 0 && !p.Continue(float64(row)/float64(rows)) {
			return ErrStopped
		}
		visit(row)
	}
	return nil
}

// pauser lets a Pace suspend a pass over the points that is part of one update, and so cannot be stopped.
type pauser struct{ pace Pace }

func (p *pauser) setPace(pace Pace) { p.pace = pace }

// pause is called before the k-th point of the pass.
func (p *pauser) pause(k int) {
	if p.pace != nil && k%256 == 255 {
		p.pace(0)
	}
}
