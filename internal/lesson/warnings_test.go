package lesson

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

func oneStep(fields string) string {
	return `{"lesson-format": 1, "title": "作业", "steps": [{"explain": "!", "choose": [{"text": "a", "right": true}], ` + fields + `}]}`
}

func TestWhatHasNoEffectIsNamedAndTheLessonStillOpens(t *testing.T) {
	for fields, want := range map[string]string{
		`"settings": {"epochs": 5}`:                           "“settings.epochs”: This does not move the run",
		`"then": {"settings": {"epochs": 5}}`:                 "“then.settings.epochs”",
		`"settings": {"data": "textbook", "kernel": "rbf"}`:   "“settings.kernel”: The setting kernel does not apply",
		`"settings": {"data": "xor", "noise": 0.1}`:           "“settings.noise”",
		`"runs": {"other": {"settings": {"kernel": "rbf"}}}`:  "“runs.other.settings.kernel”",
		`"offer": {"degree": [2, 3]}`:                         "“offer.degree”",
		`"settings": {"data": "textbook"}, "named": [3, 4]`:   "There is no point 4",
		`"then": {"settings": {"data": "xor"}, "named": [5]}`: "“then.named”: There is no point 5",
		`"figures": ["plot", "network"]`:                      "“network” does not suit",
		`"weight": [1, 1, 1]`:                                 "no such weight",
		`"settings": {"data": "mazur"}, "weight": [3, 1, 1]`:  "no such weight",
	} {
		l, err := load(oneStep(`"ask": "?", ` + fields))
		if err != nil {
			t.Errorf("%s: %v", fields, err)
		} else if w := l.Warnings; len(w) != 1 || !strings.Contains(w[0].Error(), want) || strings.Contains(problem.Text(w[0], "zh"), "⟦") {
			t.Errorf("%s: %v, want %s", fields, w, want)
		}
	}
	_, example := manual(t)
	if l, _ := load(example); l.Warnings != nil {
		t.Error(errors.Join(l.Warnings...))
	}
}

func TestALessonInUTF16OpensAndIsKept(t *testing.T) {
	var little, big []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + oneStep(`"ask": "?"`))) {
		little = append(little, byte(unit), byte(unit>>8))
		big = append(big, byte(unit>>8), byte(unit))
	}
	for _, file := range [][]byte{little, big} {
		storage := stored.Memory{}
		if _, err := OpenShelf(storage).Add(file, nil); err != nil || !Is(file) {
			t.Fatal(err)
		}
		if kept := OpenShelf(storage).Lessons(); len(kept) != 1 || kept[0].Title.In(locale.Chinese) != "作业" {
			t.Errorf("the shelf holds %v", kept)
		}
	}
}

func TestADoubledBraceIsABrace(t *testing.T) {
	for text, want := range map[string]string{"y ∈ {{−1, +1}}": "y ∈ {−1, +1}", "{{{1 + 1}}}": "{2}", "{{ {3}": "{ 3", "a}} {3}}": "a}} 3}"} {
		l, err := load(oneStep(fmt.Sprintf(`"ask": %q`, text)))
		if err != nil {
			t.Fatal(err)
		}
		if ex, _ := l.Steps[0].Begin(nil); ex.Fill(ex.Ask, locale.English) != want {
			t.Errorf("%s is written %s", text, ex.Fill(ex.Ask, locale.English))
		}
	}
}
