package lessons_test

import (
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/writing"
	"perceptronlab/render/ui"
)

// writeStep checks a step's exercise with its lines wrong, and then right.
func writeStep(d *apptest.Driver, s *step) {
	d.TB.Helper()
	for _, suffix := range []string{" + 1", ""} {
		for _, l := range s.Writing.Blanks() {
			d.Apply(ui.Action{ID: writing.FieldID(l), Kind: ui.SetText, Text: l.Answer.String() + suffix})
		}
		d.Click("write.check")
		d.Settle()
		if done := lesson.OpenProgress(d.Host).Done(s.at); done != (suffix == "") {
			d.TB.Fatalf("with %q added, done is %v", suffix, done)
		}
		d.CheckLayout(s.at.String())
	}
	d.Sees(s.solve(d))
}

func TestALessonSharesItsExerciseWithTheInterview(t *testing.T) {
	d := apptest.Start(t, "lesson=14.7")
	writeStep(d, onScreen(d))
	d.Click("lesson.write-on")
	d.FinishWork()
	d.Sees("1 of 9 written", "alpha has a coefficient")
}
