package sim

import "slices"

// updateLog keeps enough of a perceptron's latest update to tell its arithmetic when asked, so that
// the update itself allocates nothing.
type updateLog struct {
	point   int
	x       keptRow
	y, rate float64

	before weights
	after  *weights // nil while the perceptron still has them; never written to
	backup weights  // from the start of the update under way, which may yet be undone
}

// keptRow is the row of an update. One that was unpacked from Rows is soon overwritten, and is read again.
type keptRow struct {
	x    []float64
	rows *Rows
}

func (k keptRow) copy(point int) []float64 {
	if k.rows != nil {
		return slices.Clone(k.rows.read(point, nil))
	}
	return slices.Clone(k.x)
}

func newUpdateLog(dim int) updateLog {
	return updateLog{point: -1, before: newWeights(dim), backup: newWeights(dim)}
}

// record notes that the update under way has been made.
func (l *updateLog) record(point int, x keptRow, y, rate float64) {
	l.point = point
	l.x = x
	l.y = y
	l.rate = rate
	l.before, l.backup = l.backup, l.before
	l.after = nil
}

// keepResult takes over the perceptron's weights, which are about to be replaced by hand.
func (l *updateLog) keepResult(current weights) {
	if l.after == nil {
		l.after = &current
	}
}

func (l *updateLog) update(current weights, eta *stepSize) Update {
	if l.point < 0 {
		return Update{Point: -1}
	}
	if l.after != nil {
		current = *l.after
	}
	before, after := l.before.plane(eta), current.plane(eta)
	x := l.x.copy(l.point)
	return Update{
		Point: l.point, X: x, Y: l.y, Rate: l.rate, Step: l.rate * l.y,
		Score: before.Score(x), ScoreAfter: after.Score(x), Before: before, After: after,
	}
}

func (l *updateLog) clone() updateLog {
	c := *l
	c.before = l.before.clone()
	c.backup = l.backup.clone()
	return c
}
