package drill

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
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
	if p.Mode != "mock" || p.MockAt != 8 || p.Score().Total() != (Tally{6, 10}) || p.Total() != (Record{Asked: 9, Right: 7}) ||
		p.Records[p.Mock[7].Kind].Owed != 2 || p.Topic != "gate" || p.Practice.Kind != "gate" || !p.Practice.Right {
		t.Errorf("the questions stand as %+v", p)
	}
	for _, attempt := range append(slices.Clone(p.Mock[:8]), Turn{Attempt: p.Practice}) {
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

func TestAnInterviewOfVersion1IsFinishedAndItsScoreKept(t *testing.T) {
	storage := stored.Memory{"drill": testenv.Released(t, "v1/drill.json")}
	p := Open(storage)
	sit(&p.Progress, func(Turn) bool { return true })
	p.Save()
	p.StartMock(Round{}, 1)
	p.Save()
	if past := Open(storage).Past; len(past) != 1 || past[0].Parts[Calculate.index()] != (Tally{8, 10}) {
		t.Errorf("the past scores are %+v", past)
	}
}

func TestProgressOfVersion2IsKeptWhole(t *testing.T) {
	p := Open(stored.Memory{"drill": testenv.Released(t, "v2/drill.json")})
	if err := p.Err(); err != nil {
		t.Fatal(err)
	}
	past := Score{At: 1800000000, Day: 1, Seconds: 1900, Late: 1, Parts: [3]Tally{{3, 4}, {2, 4}, {0, 2}}}
	due := []Subject{{Card: "svm"}, {Kind: "adam"}, {Exercise: "dual"}}
	if !slices.Equal(p.Past, []Score{past}) || !slices.Equal(p.Due(0), due) || p.MockOf != (Round{Day: 3}) || p.Mode != "plan" {
		t.Errorf("it stands as %+v", p.Progress)
	}
	if m := p.Mock; m.Answered() != 2 || m.Spent() != 215 || m[0].Stage != Compared || m[2].Lines["dZ2"] != "(P - Y) / n" {
		t.Errorf("the interview is %+v", m)
	}
}

// Links and progress name a card by its ID.
func TestReleasedCardsKeepTheirIDs(t *testing.T) {
	released := strings.Fields(string(testenv.Released(t, "v2/cards.txt")))
	for _, id := range released {
		if !slices.ContainsFunc(Cards(), func(c Card) bool { return c.ID == id }) {
			t.Errorf("the card %s is gone", id)
		}
	}
	for _, card := range Cards() {
		if !slices.Contains(released, card.ID) {
			t.Errorf("no fixture names the card %s", card.ID)
		}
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
