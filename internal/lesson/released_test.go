package lesson

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/stored"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
)

// transcript plays a lesson with its solutions, and writes down what a learner is shown.
func transcript(t *testing.T, l *Lesson) string {
	t.Helper()
	lines := []string{l.ID, l.Title.In(locale.English), l.Title.In(locale.Chinese), l.Summary.In(locale.English)}
	for _, s := range l.Steps {
		g, err := s.Begin(nil)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, "", s.Title.In(locale.English), g.Fill(s.Ask, locale.Chinese), g.Fill(s.Given, locale.English))
		if mark, err := g.try(*s.Solution, nil); !mark.Right {
			t.Errorf("the solution %+v fails: %v", s.Solution, err)
		}
		lines = append(lines, g.Fill(s.Explain, locale.English), strings.Join(s.After.Figures, ","), g.scope.runs[endRun].Checksum())
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestALessonOfVersion1PlaysAsItDid(t *testing.T) {
	file := testenv.Released(t, "v1/lesson.json")
	opened, err := load(string(file))
	if err != nil || !Is(file) {
		t.Fatal(err)
	}
	kept := OpenShelf(stored.Memory{"lesson-files": testenv.Released(t, "v1/lesson-files.json")}).Lessons()
	if len(kept) != 1 {
		t.Fatalf("the stored shelf holds %d lessons", len(kept))
	}
	for _, l := range []*Lesson{opened, kept[0]} {
		if got, want := transcript(t, l), string(testenv.Released(t, "v1/transcript.txt")); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

// The learner has done every step that there was but 1.2, so each must still be found by its number.
func TestProgressOfVersion1IsKeptWhole(t *testing.T) {
	storage := stored.Memory{"lesson-progress": testenv.Released(t, "v1/lesson-progress.json"), "lesson-files": testenv.Released(t, "v1/lesson-files.json")}
	var was struct{ Done []string }
	if err := json.Unmarshal(storage["lesson-progress"], &was); err != nil || len(was.Done) == 0 {
		t.Fatal(was, err)
	}
	for range 2 { // as it was, and as it is stored again
		p, shelf := OpenProgress(storage), OpenShelf(storage)
		if _, next := p.Of(Builtin()[0]); next.Number != 2 || p.Last() != "1.3" || p.FirstVisit() || p.Err() != nil {
			t.Errorf("next %v, %+v", next, p)
		}
		if i := slices.IndexFunc(was.Done, func(name string) bool {
			at, err := shelf.Find(name, nil)
			return err != nil || !p.Done(at)
		}); i >= 0 {
			t.Errorf("step %s is lost", was.Done[i])
		}
		p.EndFirstVisit()
	}
}
