package vec

// Meter turns a count of work into a progress report about every millisecond, without a clock.
type Meter struct {
	Report func(done float64) bool // returns false to stop the work; may be nil

	spent   int
	done    float64
	stopped bool
}

// workPerReport is about a millisecond of multiplications in wasm.
const workPerReport = 200_000

// Spend records work, in multiplications, and the fraction done. It says whether to go on; once it
// has said no it always does. Reported progress never goes back.
func (m *Meter) Spend(work int, done float64) bool {
	m.spent += work
	if m.spent >= workPerReport && m.Report != nil && !m.stopped {
		m.spent, m.done = 0, max(m.done, done)
		m.stopped = !m.Report(m.done)
	}
	return !m.stopped
}

// Stopped reports whether the work was told to stop.
func (m *Meter) Stopped() bool { return m.stopped }
