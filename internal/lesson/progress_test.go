package lesson

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"perceptronlab/internal/document"
	"perceptronlab/internal/stored"
	"perceptronlab/sim/problem"
)

type blocked struct{}

func (blocked) Load(string) []byte                            { return nil }
func (blocked) Update(string, func([]byte) map[string][]byte) {}

// Later versions must go on reading this.
const progressInVersion1 = `{"version":1,"done":["1.1","1.3","123456.2"],"last":"1.3"}`

func TestProgressInVersion1(t *testing.T) {
	storage := stored.Memory{progressFormat.Key: []byte(progressInVersion1)}
	p := OpenProgress(storage)
	if done, next := p.Of(Builtin()[0]); done != 2 || next.Number != 2 || p.Last() != "1.3" || p.FirstVisit() {
		t.Errorf("%d done, next %v, %+v", done, next, p)
	}
	if p.EndFirstVisit(); string(storage[progressFormat.Key]) != progressInVersion1 {
		t.Errorf("stored again as %s", storage[progressFormat.Key])
	}
}

func TestProgressGoesOnWhateverTheStorageHolds(t *testing.T) {
	at := Place{Builtin()[1], 2}
	storages := []stored.Storage{blocked{}}
	for _, damage := range []string{"{", "null", "[]", "\xff", `{"version":1,"done":7}`, `{"version":"x"}`, progressInVersion1[:30]} {
		storages = append(storages, stored.Memory{progressFormat.Key: []byte(damage), "lesson-files": []byte(damage)})
	}
	for _, storage := range storages {
		p := OpenProgress(storage)
		p.Finish(at)
		if _, isBlocked := storage.(blocked); !p.Done(at) || OpenProgress(storage).Done(at) == isBlocked || OpenShelf(storage).Lessons() != nil {
			t.Errorf("%q", storage)
		}
	}
}

func TestANewerVersionsProgressIsLeftAlone(t *testing.T) {
	const newer = `{"version":2,"done":{"1":[1]}}`
	storage, at := stored.Memory{progressFormat.Key: []byte(newer)}, Place{Builtin()[0], 1}
	p := OpenProgress(storage)
	p.Reset()
	p.Visit(at)
	if p.Finish(at); !problem.Is(p.Err(), "lessons.newer") || !p.Done(at) || string(storage[progressFormat.Key]) != newer {
		t.Errorf("%+v, with %s stored", p, storage[progressFormat.Key])
	}
}

func TestProgressThatAnotherTabHasUpgradedIsLeftAlone(t *testing.T) {
	const newer = `{"version":2}`
	storage := stored.Memory{}
	p := OpenProgress(storage)
	storage[progressFormat.Key] = []byte(newer)
	p.Finish(Place{Builtin()[0], 1})
	if p.Refresh(); !problem.Is(p.Err(), "lessons.newer") || string(storage[progressFormat.Key]) != newer {
		t.Errorf("%+v, with %s stored", p, storage[progressFormat.Key])
	}
}

func TestTheShelfReplacesByTitleAndKeepsWhatItCannotRead(t *testing.T) {
	_, example := manual(t)
	storage := stored.Memory{"lesson-files": []byte(`["{\"lesson-format\":2}"]`)}
	add := func(from, to string) error {
		_, err := OpenShelf(storage).Add([]byte(strings.Replace(example, from, to, 1)), nil)
		return err
	}
	for i := range document.ShelfRoom - 1 {
		if err := add("Homework 1", fmt.Sprint("Homework ", i)); err != nil {
			t.Fatal(err)
		}
	}
	if err := add("Homework 1", "One more"); !problem.Is(err, "lesson.shelf-full") {
		t.Error(err)
	}
	if err := add("Four points", "Revised"); err != nil {
		t.Error(err)
	}
	kept := string(storage["lesson-files"])
	if n := len(OpenShelf(storage).Lessons()); n != document.ShelfRoom-1 || !strings.Contains(kept, "Revised") || !strings.Contains(kept, `:2}`) {
		t.Errorf("%d lessons are kept", n)
	}
}

// The file is frozen. Its number must not change either, since teachers' links hold it.
func TestALessonFileInFormat1(t *testing.T) {
	file, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	if l, err := load(string(file)); err != nil || len(l.Steps) != 3 || l.ID != "871761596" {
		t.Errorf("%+v, %v", l, err)
	}
}
