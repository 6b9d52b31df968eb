package app

import (
	"errors"
	"time"

	"perceptronlab/sim"
)

// lazy is something that a figure needs and that may take a while to work out.
type lazy[K comparable, V any] struct {
	key     K // of value
	value   V
	has     bool
	edition int
	job     *job
}

// get returns the value for key and true, working it out now if that is quick. Otherwise the work
// goes on in later frames, and get returns false with the last value, which is the zero value if
// the script has been replaced since. work may read the run, but not move it.
func (l *lazy[K, V]) get(a *App, key K, work func(pace sim.Pace) (V, error)) (V, bool) {
	if l.edition != a.session.edition {
		*l = lazy[K, V]{edition: a.session.edition}
	}
	if (!l.has || l.key != key) && (l.job == nil || l.job.over) {
		l.job = newJob(task{work: func(pace sim.Pace) error {
			value, err := work(pace)
			if !errors.Is(err, sim.ErrStopped) {
				l.key, l.value, l.has = key, value, true
			}
			return err
		}})
		if !l.job.run(time.Now().Add(lookSlice)) {
			a.jobs.looks = append(a.jobs.looks, l.job)
		}
	}
	return l.value, l.has && l.key == key
}
