package drill

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"perceptronlab/internal/stored"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
)

func TestProgressOfVersion1IsKeptWhole(t *testing.T) {
	storage := stored.Memory{"drill": testenv.Released(t, "v1/drill.json")}
	p := Open(storage)
	if err := p.Err(); err != nil {
		t.Fatal(err)
	}
	if p.Mode != "mock" || p.MockAt != 8 || p.MockScore() != 6 || p.Total() != (Record{Asked: 9, Right: 7}) ||
		p.Records[p.Mock[7].Kind].Owed != 2 || p.Topic != "gate" || p.Practice.Kind != "gate" || !p.Practice.Right {
		t.Errorf("the questions stand as %+v", p)
	}
	for _, attempt := range append(p.Mock[:8:8], p.Practice) {
		if !attempt.Marked || attempt.Question(locale.English).Mark(attempt.Typed[:]).Right != attempt.Right {
			t.Errorf("%+v is now marked otherwise", attempt)
		}
	}
	known := slices.DeleteFunc(slices.Clone(Cards()), func(c Card) bool { return !p.Knows(c) })
	if len(known) != 33 || Cards()[CardIndex(p.Card)].ID != "svm" || !p.Revealed {
		t.Errorf("%d cards are known, and %q is in hand", len(known), p.Card)
	}
	p.Revealed = false
	p.Save()
	if again := Open(storage); again.Err() != nil || !reflect.DeepEqual(again.Progress, p.Progress) {
		t.Errorf("stored again it is %+v, %v", again.Progress, again.Err())
	}
}

// Only a kind and a seed are stored, so they must go on meaning the same question.
func TestQuestionsOfVersion1KeepTheirAnswers(t *testing.T) {
	var attempts []Attempt
	if err := json.Unmarshal(testenv.Released(t, "v1/questions.json"), &attempts); err != nil {
		t.Fatal(err)
	}
	for _, attempt := range attempts {
		if key := attempt.Question(locale.English).Key(); !slices.Equal(key, attempt.Typed[:len(key)]) {
			t.Errorf("%+v now has the answer %q", attempt, key)
		}
	}
	for _, kind := range Kinds() {
		if !slices.ContainsFunc(attempts, func(a Attempt) bool { return a.Kind == kind }) {
			t.Errorf("no fixture is of kind %s", kind)
		}
	}
}

func TestAWorksheetOfVersion1KeepsItsFirstRound(t *testing.T) {
	const released = 12
	texts := func(kinds []Kind) (all []string) {
		for _, q := range Worksheet(kinds, 7, released, locale.English) {
			all = append(all, q.Text())
		}
		return all
	}
	if got := texts(Kinds()); !slices.Equal(got, texts(Kinds()[:released])) {
		t.Errorf("it now starts with %q", got)
	}
}
