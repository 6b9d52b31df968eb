package lessons_test

import (
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
)

func TestEachLectureFigureIsUsedInALesson(t *testing.T) {
	for place, says := range map[string]string{
		"10.7": "the network’s curve", "9.7": "in three dimensions", "12.7": "A contour map of the loss", "5.1": "A chart against the updates", "15.5": "widest remaining spread",
	} {
		d := apptest.Start(t, "lesson="+place)
		answerStep(d, *onScreen(d).Solution)
		d.Frames(1200)
		if d.Settle(); !strings.Contains(d.Text()+strings.Join(d.Written(), "\n"), says) {
			t.Errorf("step %s ends with %q", place, d.Text())
		}
	}
}
