package exercise

import (
	"encoding/json"
	"strings"
	"testing"

	"perceptronlab/internal/stored"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
)

func TestVersion1KeepsEveryLineTickAndFile(t *testing.T) {
	s := Open(stored.Memory{"exercises": testenv.Released(t, "v1/work.json"), "exercise-files": testenv.Released(t, "v1/exercise-files.json")})
	if kept := Find(s.All(), "adaline"); kept == nil || kept.Verify(nil) != nil {
		t.Errorf("the stored shelf gives %+v", kept)
	}
	adaline, err := s.Add(testenv.Released(t, "v1/adaline.json"), nil)
	if err != nil || s.Err() != nil {
		t.Fatal(err, s.Err())
	}
	if marks, _ := adaline.Judge(s.Typed(adaline), nil); !strings.Contains(marks["dw"].Why(locale.English), "n times too large") {
		t.Errorf("the teacher's exercise is marked %+v", marks)
	}
	momentum, last := builtinNamed(t, "momentum"), s.Last()
	if !s.Done("momentum") || momentum.Score(s.Typed(momentum)) != 2 || s.Done("perceptron") {
		t.Errorf("momentum has %q", s.Typed(momentum))
	}
	if last.ID != "perceptron" || s.Typed(last)["score"] != "w @ (" || last.Score(s.Typed(last)) != 1 {
		t.Errorf("the last is %s, with %q", last.ID, s.Typed(last))
	}
}

// Typed lines are stored under their exercise's ID and their own names, so what was right must stay right.
func TestReleasedAnswersStayRight(t *testing.T) {
	var answers map[string]Typed
	if err := json.Unmarshal(testenv.Released(t, "v1/answers.json"), &answers); err != nil {
		t.Fatal(err)
	}
	for id, typed := range answers {
		if score := builtinNamed(t, id).Score(typed); score != len(typed) {
			t.Errorf("%s has %d right of %q", id, score, typed)
		}
	}
	for _, ex := range Builtin() {
		if answers[ex.ID] == nil {
			t.Errorf("no fixture answers %s", ex.ID)
		}
	}
}

func TestLinesFromALaterVersionAreLeftAlone(t *testing.T) {
	const later = `{"version": 2, "typed": []}`
	storage := stored.Memory{"exercises": []byte(later)}
	s, ex := Open(storage), Builtin()[0]
	s.Type(ex, "y", "1")
	if s.Err() == nil || string(storage["exercises"]) != later || s.Typed(ex)["y"] != "1" {
		t.Errorf("%v, %s", s.Err(), storage["exercises"])
	}
}
