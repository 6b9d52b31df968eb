package lessons_test

import (
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
)

func TestARightGateThatScoresZeroHasNoRings(t *testing.T) {
	for step, line := range map[string][]float64{"8.2": {1, 1, -1}, "8.3": {0.5, 0.5, 0}, "8.4": {-0.1, -0.2, 0.3}, "9.3": {1, 1, -1}} {
		d := apptest.Start(t, "lesson="+step)
		d.Lab.Change("", func(p lab.Place) (lab.Place, error) {
			p.Script = lesson.WithLine(p.Script, 0, line)
			return p, nil
		})
		d.Settle()
		if rings, _ := d.Moment().Mistakes(nil); len(rings) != 4 || slices.Contains(rings, true) {
			t.Errorf("%s with %v rings %v", step, line, rings)
		}
	}
}
